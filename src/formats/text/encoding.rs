//! From bytes to text, however they were saved.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

/// The detector is slow, and has made up its mind long before so many bytes past the first that is not ASCII.
const SAMPLE_BYTES: usize = 1 << 16;

/// The text of a file. A byte order mark has the last word.
pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    utf16_of(bytes).unwrap_or_else(|| detect(bytes, Utf8Detection::Allow)).decode(bytes).0
}

/// The same with only its ASCII sure to be right, and up to where it is plainly not text. That is
/// enough to tell formats apart, and costs no guessing.
pub(crate) fn decode_roughly(bytes: &[u8]) -> Cow<'_, str> {
    match utf16_of(bytes) {
        Some(encoding) => encoding.decode(bytes).0,
        None => UTF_8.decode(bytes.split(|&byte| byte == 0).next().unwrap_or_default()).0,
    }
}

/// The detector knows no UTF-16, and settings in that have always opened even without a mark.
fn utf16_of(bytes: &[u8]) -> Option<&'static Encoding> {
    match bytes {
        [0xff, 0xfe, ..] | [1..=255, 0, _, 0, ..] | [1..=255, 0] => Some(UTF_16LE),
        [0xfe, 0xff, ..] | [0, 1..=255, 0, ..] | [0, 1..=255] => Some(UTF_16BE),
        _ => None,
    }
}

/// A name in a format that does not say how it is encoded.
pub(crate) fn utf8_or_legacy(bytes: &[u8]) -> Cow<'_, str> {
    detect(bytes, Utf8Detection::Allow).decode(bytes).0
}

/// Text in a Windows code page that nothing names.
pub(crate) fn legacy(bytes: &[u8]) -> Cow<'_, str> {
    detect(bytes, Utf8Detection::Deny).decode(bytes).0
}

fn detect(bytes: &[u8], utf8: Utf8Detection) -> &'static Encoding {
    // The detector would say the same, but takes far longer than reading the file does.
    if utf8 == Utf8Detection::Allow && str::from_utf8(bytes).is_ok() {
        return UTF_8;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES);
    detector.feed(&bytes[..end], end == bytes.len());
    detector.guess(None, utf8)
}

/// The ASCII twin of a character that an East Asian keyboard types.
pub(crate) fn fold_width(c: char) -> char {
    match c {
        '！'..='～' => char::from((u32::from(c) - 0xfee0) as u8),
        '、' => ',',
        '。' => '.',
        _ => c,
    }
}
