//! The frame around each payload, and telling an incomplete last record from damage.

use crate::error::{Error, Result};

pub(crate) const MAX_PAYLOAD: usize = u16::MAX as usize;
/// The length of a record's kind, length and their checksum, which keeps a damaged length from
/// passing for an incomplete record.
const HEAD: usize = 5;
const CRC: usize = 4;

pub(crate) enum Next<'a> {
    Record {
        kind: u8,
        payload: &'a [u8],
        len: usize,
    },
    /// Nothing is left, or only a record that was never written whole.
    End,
}

fn head_check(kind_and_len: &[u8]) -> [u8; 2] {
    (crc32fast::hash(kind_and_len) as u16).to_le_bytes()
}

pub(crate) fn append(bytes: &mut Vec<u8>, kind: u8, payload: &[u8]) {
    debug_assert!(payload.len() <= MAX_PAYLOAD);
    let start = bytes.len();
    bytes.push(kind);
    bytes.extend((payload.len() as u16).to_le_bytes());
    bytes.extend(head_check(&bytes[start..]));
    bytes.extend(payload);
    bytes.extend(crc32fast::hash(&bytes[start..]).to_le_bytes());
}

pub(crate) fn next(rest: &[u8]) -> Result<Next<'_>> {
    // After a power cut a file can have its new length, with zeros where the data never arrived.
    let torn_or = |len: usize, fault: &str| {
        if rest[len - 1..].iter().all(|&byte| byte == 0) {
            Ok(Next::End)
        } else {
            Err(Error::data(fault))
        }
    };
    let Some(&[kind, low, high, check_low, check_high]) = rest.first_chunk::<HEAD>() else {
        return Ok(Next::End);
    };
    if head_check(&[kind, low, high]) != [check_low, check_high] {
        return torn_or(HEAD, "a record's kind or length is damaged");
    }
    let len = HEAD + usize::from(u16::from_le_bytes([low, high])) + CRC;
    let Some((body, crc)) = rest.get(..len).and_then(<[u8]>::split_last_chunk::<CRC>) else {
        return Ok(Next::End);
    };
    if crc32fast::hash(body).to_le_bytes() != *crc {
        return torn_or(len, "a record is damaged (its checksum is wrong)");
    }
    Ok(Next::Record { kind, payload: &body[HEAD..], len })
}
