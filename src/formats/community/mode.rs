//! The rules that other programs play under. One table serves every format, read or written.

use super::other_rules;
use crate::board::{FirstDig, Tile};
use crate::error::Result;
use crate::replay::Replay;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct GameMode {
    /// Its number in EVF and RMV.
    pub code: u16,
    mvf_code: Option<u8>,
    /// Its names in RAWVF. The first is the one to write.
    names: &'static [&'static str],
    pub first_dig: FirstDig,
    pub no_guess: bool,
    /// Whether the layout was known beforehand or changed during play, so that no record is set.
    pub given: bool,
    /// A needless guess loses, because the program adds a mine under it.
    pub punishes_guesses: bool,
    /// The rule of this mode, if any, that our engine cannot play.
    unplayable: Option<&'static str>,
}

const PLAIN: GameMode = GameMode {
    code: 0,
    mvf_code: None,
    names: &[],
    first_dig: FirstDig::Safe,
    no_guess: false,
    given: false,
    punishes_guesses: false,
    unplayable: None,
};
const MINES_MOVE: GameMode = GameMode { given: true, ..PLAIN };
const RECURSIVE: GameMode =
    GameMode { unplayable: Some("recursive chording or flagging"), ..PLAIN };

const TABLE: [GameMode; 18] = [
    GameMode::CLASSIC,
    GameMode::KNOWN_LAYOUT,
    GameMode {
        code: 2,
        mvf_code: Some(4),
        names: &["Cheat"],
        unplayable: Some("cheat mode"),
        ..PLAIN
    },
    GameMode { code: 3, mvf_code: Some(2), names: &["Density"], ..PLAIN },
    GameMode::OPENING,
    GameMode::NO_GUESS,
    GameMode { code: 6, no_guess: true, punishes_guesses: true, ..PLAIN },
    GameMode { code: 7, punishes_guesses: true, ..MINES_MOVE },
    GameMode { code: 8, ..MINES_MOVE },
    GameMode { code: 9, no_guess: true, ..MINES_MOVE },
    GameMode::LUCKY,
    GameMode { code: 11, ..RECURSIVE },
    GameMode { code: 12, ..RECURSIVE },
    GameMode { code: 13, ..RECURSIVE },
    GameMode { code: 14, ..RECURSIVE },
    GameMode { code: 15, ..RECURSIVE },
    GameMode { code: 16, ..RECURSIVE },
    GameMode { code: u16::MAX, unplayable: Some("no rules"), ..PLAIN },
];

impl GameMode {
    pub(super) const CLASSIC: Self = Self { mvf_code: Some(1), names: &["Classic"], ..PLAIN };
    const KNOWN_LAYOUT: Self =
        Self { code: 1, mvf_code: Some(3), names: &["UPK"], given: true, ..PLAIN };
    const OPENING: Self = Self { code: 4, first_dig: FirstDig::Opening, ..PLAIN };
    const NO_GUESS: Self =
        Self { code: 5, names: &["No Guess", "Classic NG", "NG"], no_guess: true, ..PLAIN };
    /// Every guess is forgiven.
    const LUCKY: Self = Self { code: 10, names: &["Lucky"], ..MINES_MOVE };

    pub(super) fn of_code(code: u16, format: &str) -> Result<Self> {
        Self::find(format, |mode| mode.code == code)
    }

    pub(super) fn of_mvf_code(code: u8) -> Result<Self> {
        Self::find("MVF", |mode| mode.mvf_code == Some(code))
    }

    /// Finds a mode by its RAWVF name, ignoring case, spaces and hyphens.
    pub(super) fn of_rawvf_name(name: &str) -> Result<Self> {
        let folded = |name: &str| name.replace([' ', '-', '_'], "").to_ascii_lowercase();
        let wanted = folded(name);
        Self::find("RAWVF", |mode| mode.names.iter().any(|name| folded(name) == wanted))
    }

    pub(super) fn of_freesweeper_bits(bits: u8) -> Self {
        if bits & 1 == 1 { Self::LUCKY } else { Self::CLASSIC }
    }

    /// Finds a playable mode. An unknown one may have helped the player, so it sets no record.
    fn find(format: &str, is_wanted: impl Fn(&Self) -> bool) -> Result<Self> {
        let mode = TABLE.into_iter().find(is_wanted).unwrap_or(Self::KNOWN_LAYOUT);
        mode.unplayable.map_or(Ok(mode), |rules| Err(other_rules(format, rules)))
    }

    /// The mode under which to export a game.
    pub(crate) fn of_game(replay: &Replay) -> Self {
        // A board that is too dense breaks the promise of an opening.
        let opened_an_area =
            replay.game().first_dig().is_some_and(|cell| replay.view().tile(cell) == Tile::Open(0));
        // No other program has our fair rules, and such a game must set no record there.
        if !replay.standing().is_ranked() || replay.header.rules.kind.guesses.moves_mines() {
            Self::KNOWN_LAYOUT
        } else if replay.header.rules.kind.no_guess {
            Self::NO_GUESS
        } else if replay.header.rules.first_dig == FirstDig::Opening && opened_an_area {
            Self::OPENING
        } else if replay.was_paused() {
            // No format keeps a pause, and a classic game without one passes for a tournament game.
            Self::KNOWN_LAYOUT
        } else {
            Self::CLASSIC
        }
    }

    /// RAWVF does not tell a guaranteed opening from the classic game.
    pub(crate) fn rawvf_name(self) -> &'static str {
        self.names.first().unwrap_or(&Self::CLASSIC.names[0])
    }
}
