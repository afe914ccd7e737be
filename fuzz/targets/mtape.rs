#![no_main]

/// Gives each record its right checks, or mutations would never get past them.
fn sealed(bytes: &[u8]) -> Vec<u8> {
    let (mut file, mut at) = (bytes.to_vec(), 10);
    while let Some(&[kind, low, high, _, _]) = file.get(at..at + 5) {
        file[at + 3..at + 5].copy_from_slice(&crc32fast::hash(&[kind, low, high]).to_le_bytes()[..2]);
        let end = at + 5 + usize::from(u16::from_le_bytes([low, high]));
        if end + 4 > file.len() {
            break;
        }
        let crc = crc32fast::hash(&file[at..end]);
        file[end..end + 4].copy_from_slice(&crc.to_le_bytes());
        at = end + 4;
    }
    file
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    minetape::harness::exercise(bytes, "mtape");
    minetape::harness::exercise(&sealed(bytes), "mtape");
});
