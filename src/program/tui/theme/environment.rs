//! What the environment tells of the terminal.

use std::env;

use super::{ColourDepth, GlyphSet};

/// Plain `xterm`, `screen` and `tmux` claim eight colours too, but all that use those names today
/// understand 256.
const EIGHT_COLOUR_FAMILIES: [&str; 10] =
    ["linux", "ansi", "pcansi", "cons25", "cygwin", "wsvt25", "vt100", "vt102", "vt220", "vt320"];
const EIGHT_COLOUR_VARIANTS: [&str; 4] = ["color", "8color", "16color", "88color"];
const CJK_LANGUAGES: [&str; 5] = ["zh", "ja", "ko", "yue", "cmn"];

/// A terminal or multiplexer whose settings get in a player's way. The environment names it, even
/// where no query can be sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TerminalProgram {
    ITerm2,
    VsCode,
    Zellij,
}

impl TerminalProgram {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::ITerm2 => "iTerm2",
            Self::VsCode => "VS Code",
            Self::Zellij => "Zellij",
        }
    }
}

pub(crate) struct TerminalEnvironment {
    term: String,
    locale: Option<String>,
    pub has_light_background: bool,
    pub colour_is_unwanted: bool,
    names_a_multiplexer: bool,
    has_true_colour: bool,
    is_in_windows_terminal: bool,
    pub program: Option<TerminalProgram>,
    /// Whether the player sits at another computer.
    pub is_remote: bool,
}

impl TerminalEnvironment {
    pub(crate) fn from_env() -> Self {
        Self::read(|name| env::var_os(name).map(|value| value.to_string_lossy().into_owned()))
    }

    fn read(variable: impl Fn(&str) -> Option<String>) -> Self {
        let set = |name| variable(name).filter(|value| !value.is_empty());
        let colours = set("COLORFGBG").unwrap_or_default();
        let locale = crate::text::locale::VARIABLES.into_iter().find_map(set);
        let program = match set("TERM_PROGRAM").as_deref() {
            Some("iTerm.app") => Some(TerminalProgram::ITerm2),
            Some("vscode") => Some(TerminalProgram::VsCode),
            // ssh and tmux pass on only this variable of iTerm2's.
            None | Some("tmux") if set("LC_TERMINAL").as_deref() == Some("iTerm2") => {
                Some(TerminalProgram::ITerm2)
            }
            _ => set("ZELLIJ").map(|_| TerminalProgram::Zellij),
        };
        Self {
            program,
            is_in_windows_terminal: set("WT_SESSION").is_some(),
            is_remote: set("SSH_CONNECTION").is_some(),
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
        } else if self.has_true_colour || (self.is_in_windows_terminal && !self.is_multiplexed()) {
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

    fn with(variables: &str) -> TerminalEnvironment {
        TerminalEnvironment::read(|name| {
            let value = |pair: &str| Some(pair.strip_prefix(name)?.strip_prefix('=')?.to_owned());
            variables.split(' ').find_map(value)
        })
    }

    #[test]
    fn windows_terminal_has_true_colour_without_saying_so() {
        let session = "WT_SESSION=5720ee6d-6474-47b0-88db-fa7e10e60d37";
        assert_eq!(with(session).depth(), ColourDepth::True);
        assert_eq!(with(&format!("{session} TERM=xterm-256color")).depth(), ColourDepth::True);
        assert_eq!(with(&format!("{session} TERM=screen")).depth(), ColourDepth::Full);
    }

    #[test]
    fn a_program_is_known_by_the_variables_that_it_sets() {
        use TerminalProgram::*;
        for (variables, expected) in [
            ("TERM_PROGRAM=iTerm.app LC_TERMINAL=iTerm2", Some(ITerm2)),
            ("TERM_PROGRAM=tmux LC_TERMINAL=iTerm2", Some(ITerm2)),
            ("LC_TERMINAL=iTerm2", Some(ITerm2)),
            // These two were started from iTerm2.
            ("TERM_PROGRAM=vscode LC_TERMINAL=iTerm2", Some(VsCode)),
            ("TERM_PROGRAM=ghostty LC_TERMINAL=iTerm2", None),
            ("TERM_PROGRAM=ghostty ZELLIJ=0", Some(Zellij)),
        ] {
            assert_eq!(with(variables).program, expected, "{variables}");
        }
    }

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
            let found = with(&format!("TERM={term} LANG={lang}"));
            assert_eq!((found.depth(), found.repertoire()), expected, "{term} {lang}");
        }
    }
}
