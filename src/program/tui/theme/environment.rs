//! What the environment tells of the terminal.

use std::env;

use super::{ColourDepth, GlyphSet};

/// Plain `xterm`, `screen` and `tmux` claim eight colours too, but all that use those names today
/// understand 256.
const EIGHT_COLOUR_FAMILIES: [&str; 10] =
    ["linux", "ansi", "pcansi", "cons25", "cygwin", "wsvt25", "vt100", "vt102", "vt220", "vt320"];
const EIGHT_COLOUR_VARIANTS: [&str; 4] = ["color", "8color", "16color", "88color"];
const CJK_LANGUAGES: [&str; 5] = ["zh", "ja", "ko", "yue", "cmn"];

pub(crate) struct TerminalEnvironment {
    term: String,
    locale: Option<String>,
    pub has_light_background: bool,
    pub colour_is_unwanted: bool,
    names_a_multiplexer: bool,
    has_true_colour: bool,
}

impl TerminalEnvironment {
    pub(crate) fn from_env() -> Self {
        Self::read(|name| env::var_os(name).map(|value| value.to_string_lossy().into_owned()))
    }

    fn read(variable: impl Fn(&str) -> Option<String>) -> Self {
        let set = |name| variable(name).filter(|value| !value.is_empty());
        let colours = set("COLORFGBG").unwrap_or_default();
        let locale = crate::text::locale::VARIABLES.into_iter().find_map(set);
        Self {
            term: set("TERM").unwrap_or_default(),
            locale: locale.map(|locale| locale.to_lowercase()),
            has_light_background: matches!(colours.rsplit(';').next(), Some("7" | "15")),
            has_true_colour: matches!(set("COLORTERM").as_deref(), Some("truecolor" | "24bit")),
            colour_is_unwanted: set("NO_COLOR").is_some(),
            names_a_multiplexer: ["TMUX", "STY", "ZELLIJ"].into_iter().find_map(set).is_some(),
        }
    }

    /// `screen.linux` is Screen on the console, so any part of the name counts.
    fn term_is_any_of(&self, names: &[&str]) -> bool {
        self.term.split(['-', '.']).any(|part| names.contains(&part))
    }

    /// Whether the program runs in a multiplexer such as tmux. Over ssh, only `TERM` shows that.
    pub(crate) fn is_multiplexed(&self) -> bool {
        self.names_a_multiplexer || self.term_is_any_of(&["screen", "tmux"])
    }

    pub(crate) fn depth(&self) -> ColourDepth {
        let has_eight = self.term_is_any_of(&EIGHT_COLOUR_FAMILIES)
            || self.term_is_any_of(&EIGHT_COLOUR_VARIANTS);
        if has_eight && !self.term.contains("256") {
            ColourDepth::Basic
        } else if self.has_true_colour {
            ColourDepth::True
        } else {
            ColourDepth::Full
        }
    }

    pub(super) fn is_utf8(&self) -> bool {
        let locale = self.locale.as_ref();
        locale.map_or(cfg!(windows), |locale| locale.replace('-', "").contains("utf8"))
    }

    /// What the terminal draws rightly, if it is sent more than ASCII.
    pub(super) fn repertoire(&self) -> GlyphSet {
        let language = self.locale.as_ref().and_then(|locale| locale.split(['_', '.', '-']).next());
        if self.term_is_any_of(&["linux"]) {
            GlyphSet::Console
        } else if language.is_some_and(|language| CJK_LANGUAGES.contains(&language)) {
            GlyphSet::Unambiguous
        } else {
            GlyphSet::Unicode
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_terminals_name_and_the_locale_decide() {
        use ColourDepth::*;
        use GlyphSet::*;
        for (term, lang, expected) in [
            ("xterm-256color", "en_GB.UTF-8", (Full, Unicode)),
            ("", "", (Full, Unicode)),
            ("xterm", "kok_IN.UTF-8", (Full, Unicode)),
            ("screen", "ja_JP.UTF-8", (Full, Unambiguous)),
            ("rxvt-16color", "ko_KR.utf8", (Basic, Unambiguous)),
            ("vt220", "C.UTF-8", (Basic, Unicode)),
            ("linux", "zh_CN.UTF-8", (Basic, Console)),
            ("screen.linux", "C.UTF-8", (Basic, Console)),
        ] {
            let found = TerminalEnvironment::read(|name| match name {
                "TERM" => Some(term.to_owned()),
                "LANG" => Some(lang.to_owned()),
                _ => None,
            });
            assert_eq!((found.depth(), found.repertoire()), expected, "{term} {lang}");
        }
    }
}
