//! Decodes bytes as text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::UTF_8;

use crate::error::{Error, Result};
use crate::text::locale;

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

/// Decodes enough of a file to detect its format, replacing malformed bytes.
pub(crate) fn decode_roughly(bytes: &[u8]) -> Cow<'_, str> {
    UTF_8.decode(bytes).0
}

/// Decodes text whose format names no encoding, as UTF-8 or a guessed legacy code page.
pub(crate) fn utf8_or_legacy(bytes: &[u8]) -> Cow<'_, str> {
    guess(bytes, Utf8Detection::Allow, locale::country())
}

/// Decodes text in an unknown Windows code page, by guessing which.
pub(crate) fn legacy(bytes: &[u8]) -> Cow<'_, str> {
    guess(bytes, Utf8Detection::Deny, locale::country())
}

/// Guesses the encoding and decodes. `country` is passed to the detector as a top-level domain.
pub(super) fn guess(bytes: &[u8], utf8: Utf8Detection, country: Option<[u8; 2]>) -> Cow<'_, str> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..bytes.len().min(SAMPLE_BYTES)], bytes.len() <= SAMPLE_BYTES);
    detector.guess(country.as_ref().map(|code| &code[..]), utf8).decode(bytes).0
}

/// Converts a full-width character from an East Asian keyboard to ASCII.
pub(crate) fn fold_width(c: char) -> char {
    match c {
        '！'..='～' => char::from((u32::from(c) - 0xfee0) as u8),
        '、' => ',',
        '。' => '.',
        _ => c,
    }
}
