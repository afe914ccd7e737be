//! One small game, built in every version of every format.
//!
//! The board is 4x2 with a mine at 1 3. The player digs 1 1, flags 1 3, chords 1 2 and, at 2.5 s,
//! wins with a chord on 2 3.

use crate::formats::Format;

/// Milliseconds, the code that RMV and EVF use, x and y.
const EVENTS: [(u32, u8, i16, i16); 10] = [
    (0, 2, 8, 8),
    (0, 3, 8, 8),
    (300, 1, 40, -1),
    (500, 4, 40, 8),
    (600, 5, 40, 8),
    (900, 6, 24, 8),
    (1000, 7, 24, 8),
    (2300, 2, 40, 24),
    (2400, 4, 40, 24),
    (2500, 3, 40, 24),
];
const GBK_NAME: &[u8] = b"\xd5\xc5\xc8\xfd";
pub(crate) const NAME: &str = "张三";

fn u24(value: u32) -> [u8; 3] {
    let [_, bytes @ ..] = value.to_be_bytes();
    bytes
}

pub(crate) fn avf(freesweeper: bool) -> Vec<u8> {
    let mut file = vec![if freesweeper { 0 } else { 52 }, 9, 8, 9, 9, 6, 3, 1, 0, 1, 1, 3, b'[', 7];
    let summary = b"[3|W4H2M1|25.12.2026.18:4:31:1250|25.18:4:33:1750|B4T9.99]";
    file.extend([127, summary.len() as u8].iter().chain(summary).chain(b"noise"));
    for (time, code, x, y) in EVENTS {
        let ([x_high, x_low], [y_high, y_low]) = (x.to_be_bytes(), y.to_be_bytes());
        let code = [1, 3, 5, 9, 17, 33, 65][usize::from(code - 1)];
        file.extend([
            code,
            x_high,
            (time / 1000 + 1) as u8,
            x_low,
            (time % 1000 / 10) as u8,
            y_high,
            0,
            y_low,
        ]);
    }
    file.extend(b"\0\0\0\0\0\0\0\0fillcs=");
    file.extend(vec![0xf0; if freesweeper { EVENTS.len() } else { 0 }]);
    [&file, &[b'\r'; 17][..], b"RealTime: 9.99\rSkin: none\r", GBK_NAME, b"\rMinesweeper Arbiter"]
        .concat()
}

pub(crate) fn rmv(version: u8, mode: u8) -> Vec<u8> {
    let (name, (left, top), scale) =
        if version == 1 { (GBK_NAME, (12, 56), 1) } else { (NAME.as_bytes(), (0, 0), 2) };
    let mut events = Vec::new();
    for (time, code, x, y) in &EVENTS[1..] {
        events.extend(
            [
                &[*code][..],
                &u24(*time),
                &[0],
                &(x * scale + left).to_be_bytes(),
                &(y * scale + top).to_be_bytes(),
            ]
            .concat(),
        );
        events.extend(if version == 2 { &[28, 0, 0x7f][..] } else { &[18, 0, 0] });
    }
    events.extend([16, 0, 9, 196, 0, 0, 0, 0, 0]);
    let properties = if version == 1 { vec![0, 0, mode, 3] } else { vec![0, 0, mode, 3, 4, 0, 32] };
    let mut sections = vec![
        b"sample".to_vec(),
        [&[0, 1, name.len() as u8], name].concat(),
        vec![1, 2, 3, 4, 4, 2, 0, 1, 2, 0],
        vec![],
        properties,
    ];
    sections.insert(if version == 1 { 0 } else { 5 }, vec![0, 0]);
    let mut file =
        [&b"*rmv\0"[..], &[version], &vec![0; if version == 1 { 4 } else { 6 }]].concat();
    file.extend(sections.iter().flat_map(|section| (section.len() as u16).to_be_bytes()));
    [&file, &(events.len() as u32).to_be_bytes()[..], &[0, 1], &sections.concat(), &events, &[7]]
        .concat()
}

/// The first press comes 700 ms before the first dig.
pub(crate) fn evf(version: u8, mode: u8) -> Vec<u8> {
    let mut file = [
        &[version, 0x88][..],
        &vec![0x80; usize::from(version >= 3)],
        &[2, 4, 0, 1, 16, 0, mode, 0, 4, 0, 0, 0],
    ]
    .concat();
    let times = EVENTS
        .iter()
        .enumerate()
        .map(|(number, event)| if number == 0 { 0 } else { event.0 + 700 });
    let events = times.zip(EVENTS).map(|(time, (_, code, x, y))| {
        let toggled = if version >= 3 && code > 1 { 9 + code / 2 } else { code };
        if y < 0 { (time, toggled, 64_i16, 32_i16) } else { (time, toggled, x, y) }
    });
    if version < 4 {
        file.extend(
            format!(
                "sample\0{NAME}\0\0\x001700000000000000\0\0XX\0{}\x20",
                if version >= 2 { "device\0" } else { "" }
            )
            .bytes(),
        );
        events.for_each(|(time, code, x, y)| {
            file.extend([&[code][..], &u24(time), &x.to_be_bytes(), &y.to_be_bytes()].concat())
        });
        return [file, vec![255]].concat();
    }
    file.extend(
        format!(
            "\0XX{}sample\0converter\0utf-8\0{NAME}\0\0\0\0\x01D\x20\0\x01speed\0",
            "\0".repeat(16)
        )
        .bytes(),
    );
    let mut last = (0, 0, 0);
    for (time, code, x, y) in events {
        file.extend(
            [
                &[255][..],
                &((time - last.0) as u16).to_be_bytes(),
                &[code, 0],
                &(x - last.1).to_be_bytes(),
                &(y - last.2).to_be_bytes(),
            ]
            .concat(),
        );
        file.extend(b"\x64\0\0\0\xc8\0\0\0double!!\xc9\0\0\0text\0");
        last = (time, x, y);
    }
    [file, vec![82, 0, 0, 0, 1, 7]].concat()
}

/// Each event as a state of the buttons: milliseconds, left, right and middle, x and y.
fn states() -> impl Iterator<Item = (u64, [u64; 3], u64, u64)> {
    EVENTS.into_iter().scan([0; 3], |held, (time, code, x, y)| {
        if code > 1 {
            held[usize::from(code / 2 - 1)] = (code % 2 == 0).into();
        }
        Some((time.into(), *held, x as u64, if y < 0 { 99 } else { y as u64 }))
    })
}

pub(crate) fn mvf(release: u8) -> Vec<u8> {
    let (start, len) = if release == b'5' { (74, 5) } else { (71, 6) };
    let mut file = vec![b' '; start];
    (file[0], file[1], file[27]) = (0x11, 0x4d, release);
    file.extend([12, 25, 7, 234, 18, 4, 31, 4, 1].into_iter().chain(vec![
        0;
        if len == 5 {
            13
        } else {
            3
        }
    ]));
    file.extend(
        [&[0, 4, 2, 0, 1, 3, 1, 4], GBK_NAME, &[0x30, 0x39, 0, 0, EVENTS.len() as u8]].concat(),
    );
    for (time, [left, right, middle], x, y) in states() {
        let fields = if len == 5 {
            y << 3 | x << 12 | (time % 1000 / 10) << 21 | (time / 1000) << 28
        } else {
            (y + 32) << 3 | (x + 32) << 14 | time << 25
        };
        let plain = fields | right | middle << 1 | left << 2;
        let stored: u64 = super::mvf::shuffle(0x3039, len)
            .iter()
            .enumerate()
            .map(|(bit, place)| (plain >> bit & 1) << place)
            .sum();
        file.extend(&stored.to_le_bytes()[..len]);
    }
    file
}

pub(crate) fn mvf_096(checksum: &[u8]) -> Vec<u8> {
    let mut file = vec![4, 2, 0, 1, 2, 0, 0, 0];
    for (time, [left, right, middle], x, y) in states() {
        file.extend(
            [time / 1000, time % 1000 / 10, left | middle << 1 | right << 2, 0, x, 0, y, 0]
                .map(|byte| byte as u8),
        );
    }
    [&file, &[9, 9, 9, 0, 2, 50][..], GBK_NAME, &[b' '; 96], checksum].concat()
}

pub(crate) fn rawvf() -> String {
    let mut text = format!(
        "Player: {NAME}\nHeight: 2\nSkin: none\nWidth: 4\nMines: 1\nBoard:\n00*0\n0000\nEvents:\n-0.50 mv (1 1)\n0.000 start\n"
    );
    for (time, code, x, y) in EVENTS {
        text += &format!(
            "{}.{:02} {} 1 1 ({x} {y})\npressed 5 4\n",
            time / 1000,
            time % 1000 / 10,
            super::RAWVF_NAMES[usize::from(code - 1)].0
        );
    }
    text
}

pub(crate) fn all() -> Vec<(Format, Vec<u8>)> {
    let mut files = vec![(Format::Rawvf, rawvf().into_bytes())];
    files.extend([false, true].map(|freesweeper| (Format::Avf, avf(freesweeper))));
    files.extend([1, 2].map(|version| (Format::Rmv, rmv(version, 0))));
    files.extend([0, 1, 2, 3, 4].map(|version| (Format::Evf, evf(version, 0))));
    files.extend(
        [mvf(b'5'), mvf(b'6'), mvf(b'7'), mvf_096(&[b'x'; 22]), mvf_096(b"0123456789")]
            .map(|file| (Format::Mvf, file)),
    );
    files
}
