//! Names and paths from users and files, made safe to show.

/// The longest name, in characters.
pub(crate) const LONGEST_NAME: usize = 200;

/// Whether a character could steer a terminal or reorder the text around it.
pub(crate) fn is_unprintable(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// `text` with each unprintable character replaced by `?`.
pub(crate) fn printable(text: &str) -> String {
    text.chars().map(|c| if is_unprintable(c) { '?' } else { c }).collect()
}

/// A name fit to store and show, or `None` if nothing is left of it.
pub(crate) fn clean_name(name: &str) -> Option<String> {
    let kept: String = name.chars().filter(|&c| !is_unprintable(c)).take(LONGEST_NAME).collect();
    Some(kept.trim().to_owned()).filter(|name| !name.is_empty())
}

/// Running text fit to store and show. It keeps its line breaks, as `\n`.
pub(crate) fn clean_lines(text: &str) -> String {
    let kept = |c| match c {
        '\n' | '\r' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\t' => Some(' '),
        _ => (!is_unprintable(c)).then_some(c),
    };
    text.replace("\r\n", "\n").chars().filter_map(kept).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escape_codes_and_direction_marks_do_not_survive() {
        assert_eq!(printable("a\x1b[2J\u{9b}\u{202e}b\n"), "a?[2J??b?");
        assert_eq!(clean_name(" 王\x07 "), Some("王".to_owned()));
        assert_eq!(clean_name("\x1b\r\n"), None);
    }
}
