//! From bytes to text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::UTF_8;

use crate::error::{Error, Result};
use crate::locale;

/// The detector is slow, and a replay names its player well within so many bytes.
const SAMPLE_BYTES: usize = 1 << 12;

/// The text of a file, which is UTF-8 or what its byte order mark says.
pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>> {
    let (text, encoding, is_malformed) = UTF_8.decode(bytes);
    // UTF-16 without its mark passes for UTF-8 that is full of zeros.
    let malformed = || text.find(char::REPLACEMENT_CHARACTER).filter(|_| is_malformed);
    let Some(fault) = text.find('\0').or_else(malformed) else { return Ok(text) };
    let line = text[..fault].matches('\n').count() + 1;
    Err(Error::data(format_args!(
        "line {line}: this is not {} text; save the file as UTF-8",
        encoding.name()
    )))
}

/// The same with a mark in place of whatever is malformed. That is enough to tell formats apart.
pub(crate) fn decode_roughly(bytes: &[u8]) -> Cow<'_, str> {
    UTF_8.decode(bytes).0
}

/// Text in a format that does not say how it is encoded.
pub(crate) fn utf8_or_legacy(bytes: &[u8]) -> Cow<'_, str> {
    guess(bytes, Utf8Detection::Allow, locale::country())
}

/// Text in a Windows code page that nothing names.
pub(crate) fn legacy(bytes: &[u8]) -> Cow<'_, str> {
    guess(bytes, Utf8Detection::Deny, locale::country())
}

/// The detector takes `country` for the domain that the text came from.
pub(super) fn guess(bytes: &[u8], utf8: Utf8Detection, country: Option<[u8; 2]>) -> Cow<'_, str> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..bytes.len().min(SAMPLE_BYTES)], bytes.len() <= SAMPLE_BYTES);
    detector.guess(country.as_ref().map(|code| &code[..]), utf8).decode(bytes).0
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
