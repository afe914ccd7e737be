//! Undoes a chat's markup, so that each cell is one character.

use std::borrow::Cow;

/// Discord hides what stands between two of these.
const SPOILER: &str = "||";
/// These make an emoji of the character before them, or a plain character of an emoji.
pub(super) const MODIFIERS: [char; 3] = ['\u{fe0e}', '\u{fe0f}', '\u{20e3}'];
const SHORTCODES: [(&str, &str); 19] = [
    (":zero:", "0️⃣"),
    (":one:", "1️⃣"),
    (":two:", "2️⃣"),
    (":three:", "3️⃣"),
    (":four:", "4️⃣"),
    (":five:", "5️⃣"),
    (":six:", "6️⃣"),
    (":seven:", "7️⃣"),
    (":eight:", "8️⃣"),
    (":bomb:", "💣"),
    (":boom:", "💥"),
    (":x:", "❌"),
    (":question:", "❓"),
    (":triangular_flag_on_post:", "🚩"),
    (":white_large_square:", "⬜"),
    (":black_large_square:", "⬛"),
    (":blue_square:", "🟦"),
    (":green_square:", "🟩"),
    (":brown_square:", "🟫"),
];

/// `text` without spoilers, shortcodes or emoji modifiers. Every line keeps its number.
pub(super) fn without_markup(text: &str) -> Cow<'_, str> {
    if text.is_ascii() && !text.contains(':') && !text.contains(SPOILER) {
        return text.into();
    }
    let mut text = Cow::from(text);
    for (code, emoji) in SHORTCODES {
        if text.contains(code) {
            text = text.replace(code, emoji).into();
        }
    }
    let mut plain = String::with_capacity(text.len());
    for line in text.split_inclusive(['\n', '\r']) {
        if has_cells_in_spoilers(line) {
            plain.extend(line.split(SPOILER).flat_map(visible).filter(|&c| c != '`'));
        } else {
            plain.extend(visible(line));
        }
    }
    plain.into()
}

fn visible(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|c| !MODIFIERS.contains(c))
}

/// Whether the double bars in `line` are spoilers. In a table they are empty cells.
fn has_cells_in_spoilers(line: &str) -> bool {
    let bars = line.matches(SPOILER).count();
    let hidden = || line.split(SPOILER).skip(1).step_by(2);
    let mut shown = line.split(SPOILER).step_by(2);
    bars > 0
        && bars.is_multiple_of(2)
        && hidden().all(|cell| visible(cell.trim_matches([' ', '`'])).count() == 1)
        && (hidden().all(|cell| !cell.is_ascii()) || shown.all(|gap| gap.trim().is_empty()))
}
