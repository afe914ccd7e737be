//! From bytes to text, however they were saved.

use std::borrow::Cow;

use encoding_rs::{Encoding, GB18030, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// The text of a file: UTF-8 or UTF-16, with or without a BOM, or else a Windows code page.
pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let unmarked = match bytes {
        [1..=255, 0, _, 0, ..] | [1..=255, 0] => Some((UTF_16LE, 0)),
        [0, 1..=255, 0, ..] | [0, 1..=255] => Some((UTF_16BE, 0)),
        _ => None,
    };
    match Encoding::for_bom(bytes).or(unmarked) {
        Some((encoding, bom)) => encoding.decode_without_bom_handling(&bytes[bom..]).0,
        None => utf8_or_legacy(bytes),
    }
}

pub(crate) fn utf8_or_legacy(bytes: &[u8]) -> Cow<'_, str> {
    str::from_utf8(bytes).map_or_else(|_| legacy(bytes), Cow::Borrowed)
}

/// Text in a Windows code page that nothing names.
pub(crate) fn legacy(bytes: &[u8]) -> Cow<'_, str> {
    let western = WINDOWS_1252.decode_without_bom_handling(bytes).0;
    // Most Western text is valid GB18030 too, so validity alone cannot decide.
    if western.split(|c: char| c.is_ascii() && !c.is_ascii_alphabetic()).all(could_be_western) {
        return western;
    }
    GB18030.decode_without_bom_handling_and_without_replacement(bytes).unwrap_or(western)
}

/// Whether a word that was read as Windows-1252 is spelt like one. Chinese comes out as a jumble of
/// signs and accented letters of either case, two to a character.
fn could_be_western(word: &str) -> bool {
    if word.is_ascii() {
        return true;
    }
    let letters: Vec<char> = word.chars().collect();
    if !letters.windows(2).any(|pair| !pair[0].is_ascii() && !pair[1].is_ascii()) {
        return true;
    }
    let is_common_chinese = |pair: &[char]| ('°'..='×').contains(&pair[0]) && !pair[1].is_ascii();
    let has_chinese_end =
        is_common_chinese(&letters[..2]) || is_common_chinese(&letters[letters.len() - 2..]);
    let has_regular_case = letters[1..].iter().all(|c| c.is_lowercase())
        || letters.iter().all(|&c| c.is_uppercase() || c == 'ß');
    has_regular_case && !has_chinese_end && letters.iter().any(char::is_ascii)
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
