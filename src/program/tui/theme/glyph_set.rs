//! Which glyphs a terminal can draw, and the fallbacks for the rest.

use unicode_width::UnicodeWidthChar;

/// What the Linux console's built-in font, code page 437, has beside ASCII and letters.
const CONSOLE_SIGNS: &str = "☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼⌂¢£¥₧¿⌐¬½¼¡«»░▒▓█▄▌▐▀■\
    │┤╡╢╖╕╣║╗╝╜╛┐└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌∞∩≡±≥≤⌠⌡÷≈°∙·√²";

/// Glyphs, and their fallbacks from the best down. The last is ASCII.
const FALLBACK_GLYPHS: &[(&str, &str)] = &[
    ("─", "╌-"),
    ("│", "╎|"),
    ("━", "═╍="),
    ("┃", "║╏#"),
    ("╭", "┌+"),
    ("╮", "┐+"),
    ("╰", "└+"),
    ("╯", "┘+"),
    ("┬┤", "+"),
    ("…", "-"),
    ("▁▂▃", "_"),
    ("▄▅▆▇", "▄="),
    ("█", "#"),
    ("■", "▪#"),
    ("·░", "∙."),
    ("⚑", "F"),
    ("●★✹", "*"),
    ("•", "∙'"),
    ("∘○°", "o"),
    ("✓", "√+"),
    ("✗", "!"),
    ("◎", "◉O"),
    ("◆", "@"),
    ("◇", "&"),
    ("¶", "N"),
    ("▸→", ">"),
    ("◂←", "<"),
    ("↑", "^"),
    ("▲", "▴^"),
    ("↓", "v"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GlyphSet {
    Unicode,
    /// Without the glyphs that Chinese, Japanese and Korean terminals may draw two columns wide.
    Unambiguous,
    /// The font of the Linux console.
    Console,
    Ascii,
}

impl GlyphSet {
    /// Letters come from users' names and paths, and outside ASCII they are kept where they can be:
    /// a console's font is chosen for its user's language.
    pub(super) fn has(self, glyph: char) -> bool {
        match self {
            _ if glyph.is_ascii() => true,
            Self::Unicode => true,
            Self::Unambiguous => glyph.is_alphabetic() || glyph.width() == glyph.width_cjk(),
            Self::Console if glyph.is_alphabetic() => glyph.width() == Some(1),
            Self::Console => CONSOLE_SIGNS.contains(glyph),
            Self::Ascii => false,
        }
    }

    /// The best fallback for `glyph`, one column wide.
    pub(crate) fn fallback_glyph(self, glyph: char) -> char {
        FALLBACK_GLYPHS
            .iter()
            .filter(|(glyphs, _)| glyphs.contains(glyph))
            .flat_map(|(_, stand_ins)| stand_ins.chars())
            .find(|&fallback_glyph| self.has(fallback_glyph))
            .unwrap_or('?')
    }
}
