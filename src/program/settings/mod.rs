//! The optional `config.toml`.

mod clock;
mod context;
mod editing;
mod graphics;
mod key_layouts;
mod key_table;
mod keymap;
mod keys;
mod live_measures;
mod migration;
mod panel;
mod screen_commands;
mod tile_size;

use std::collections::BTreeMap;
use std::path::Path;
use std::{env, io};

pub(crate) use clock::ClockStyle;
pub(crate) use context::Context;
pub(crate) use graphics::Graphics;
#[cfg(test)]
pub(crate) use key_table::TABLE;
pub(crate) use key_table::{Command, OfferedIn};
pub(crate) use keymap::Keymap;
pub(crate) use keys::Key;
pub(crate) use live_measures::LiveMeasure;
use panel::PanelMeasures;
pub(crate) use screen_commands::{
    AnalysisCommand, AppCommand, CursorCommand, DialogCommand, EndedCommand, GameCommand,
    LevelCommand, LibraryCommand, NotOnThisScreen, PageCommand, PlayCommand, PuzzleCommand,
    RecordsCommand, ReplayCommand, ReportCommand, WhyCommand,
};
use serde::de::IntoDeserializer;
use serde::{Deserialize, Deserializer};
use tile_size::TileSide;
use toml::Spanned;

use crate::board::{FirstDig, Level};
use crate::error::{Error, InFile, Result};
use crate::files;
use crate::formats::text::decode;
use crate::game::{Assist, Difficulty, GameChoice, Guesses, KindChoice, Rules};
use crate::program::render::ThemeName;
use crate::report::Measure;
use crate::text::user_text::clean_name;

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Settings {
    player: Option<String>,
    aliases: Vec<String>,
    #[serde(deserialize_with = "theme_or_auto")]
    pub theme: Option<ThemeName>,
    pub ascii: Option<bool>,
    pub graphics: Graphics,
    measures: PanelMeasures,
    pub live_measures: Vec<LiveMeasure>,
    pub clock: ClockStyle,
    tournament: Option<bool>,
    level: Option<Level>,
    first_dig: FirstDig,
    question_marks: bool,
    left_click_chords: Option<bool>,
    animations: Option<bool>,
    pub dim_finished: bool,
    tile_size: TileSide,
    no_guess: Option<bool>,
    guesses: Option<Guesses>,
    difficulty: Option<Difficulty>,
    assist: Option<Assist>,
    keys: BTreeMap<Spanned<String>, KeyNames>,
    #[serde(skip)]
    pub keymap: Keymap,
    /// The first key that two commands of one screen were given. A later release can bring any two
    /// commands together, so this must not stop the settings from loading.
    #[serde(skip)]
    key_clash: Option<Error>,
    /// Whether the file has names of an earlier release.
    #[serde(skip)]
    is_outdated: bool,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(untagged, expecting = "expected a key in quotes, or a list of them")]
enum KeyNames {
    One(String),
    Several(Vec<String>),
}

impl KeyNames {
    fn into_list(self) -> Vec<String> {
        match self {
            Self::One(name) => vec![name],
            Self::Several(names) => names,
        }
    }
}

impl Settings {
    pub(crate) fn load(path: &Path) -> Result<Self> {
        Self::parse(&Self::read(path)?).in_file(path)
    }

    /// A file that is missing is empty.
    fn read(path: &Path) -> Result<String> {
        let bytes = match files::read(path) {
            Err(error)
                if error.is_io(io::ErrorKind::NotFound)
                    || error.is_io(io::ErrorKind::NotADirectory) =>
            {
                Vec::new()
            }
            bytes => bytes?,
        };
        Ok(decode(&bytes).in_file(path)?.into_owned())
    }

    pub(crate) fn parse(text: &str) -> Result<Self> {
        let migrated = migration::migrate(text);
        let text = migrated.as_ref().map_or(text, |migrated| &migrated.text);
        let at = |offset: usize, error: Error| {
            let line = text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1;
            error.at(format_args!("line {line}"))
        };
        let mut settings: Self = toml::from_str(text).map_err(|error| {
            at(
                error.span().map_or(0, |span| span.start),
                Error::data(error.message().replace('\n', "; ")),
            )
        })?;
        let mut bindings: Vec<_> = std::mem::take(&mut settings.keys).into_iter().collect();
        bindings.sort_by_key(|(name, _)| name.span().start);
        for (name, keys) in bindings {
            let on_its_line = |error| at(name.span().start, error);
            let command = settings.bind(name.get_ref(), keys).map_err(on_its_line)?;
            let clash = settings.keymap.clash(command).map(on_its_line);
            settings.key_clash = settings.key_clash.or(clash);
        }
        settings.is_outdated = migrated.is_some();
        Ok(settings)
    }

    fn bind(&mut self, name: &str, keys: KeyNames) -> Result<Command> {
        let keys = keys.into_list().iter().map(|key| key.parse()).collect::<Result<_>>()?;
        self.keymap.bind(name, keys)
    }

    /// The name that new games carry, if the player has set one.
    pub(crate) fn player(&self) -> Option<String> {
        self.player.as_deref().and_then(clean_name)
    }

    /// The names whose games are the player's. Those stored up to 0.2.0 may carry the login name.
    pub(crate) fn own_names(&self) -> Vec<String> {
        let aliases = self.aliases.iter().filter_map(|alias| clean_name(alias));
        self.given_names().into_iter().chain(aliases).collect()
    }

    /// The names among [`Self::own_names`] that count without being claimed.
    pub(crate) fn given_names(&self) -> Vec<String> {
        self.player().into_iter().chain(login_names()).collect()
    }

    pub(crate) fn left_click_chords(&self) -> bool {
        self.left_click_chords.unwrap_or(true)
    }

    pub(crate) fn animations(&self) -> bool {
        self.animations.unwrap_or(true)
    }

    /// The side of a tile in pixels, if it is fixed.
    pub(crate) fn tile_side(&self) -> Option<u16> {
        self.tile_size.0
    }

    /// What the panel beside a board shows, from the top.
    pub(crate) fn panel(&self) -> &[Measure] {
        &self.measures.beside_board
    }

    /// The measures at the top of a game's report.
    pub(crate) fn report_measures(&self) -> &[Measure] {
        &self.measures.in_report
    }

    /// The rules of a game about which nothing has been chosen.
    pub(crate) fn rules(&self) -> Rules {
        Rules {
            first_dig: self.first_dig,
            question_marks: self.question_marks,
            ..Rules::standard(Level::Beginner.shape())
        }
    }

    /// The settings' values for the options that can also be chosen on the screen.
    pub(crate) fn choice(&self) -> GameChoice {
        let kind = KindChoice {
            no_guess: self.no_guess,
            guesses: self.guesses,
            difficulty: self.difficulty,
            assist: self.assist,
        }
        .with_what_it_implies();
        let (shape, tournament) = (self.level.map(Level::shape), self.tournament);
        let choice = GameChoice { shape, kind, tournament, ..GameChoice::default() };
        if tournament == Some(true) { choice.for_tournaments() } else { choice }
    }
}

fn theme_or_auto<'de, D: Deserializer<'de>>(value: D) -> Result<Option<ThemeName>, D::Error> {
    match String::deserialize(value)? {
        name if name == "auto" => Ok(None),
        name => ThemeName::deserialize(name.into_deserializer()).map(Some),
    }
}

fn login_names() -> impl Iterator<Item = String> {
    ["USER", "USERNAME", "LOGNAME"].into_iter().filter_map(|name| clean_name(&env::var(name).ok()?))
}

/// A login name is private: a game that has one goes out under [`Settings::player`] instead.
pub(crate) fn is_login_name(name: &str) -> bool {
    login_names().any(|login| login == name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_binding_takes_its_key_from_the_defaults() {
        let settings = Settings::parse("\u{feff}[keys]\r\nflag = ['d', 'Ctrl-F']\r\n").unwrap();
        let command = |key: &str| settings.keymap.command(Context::Play, key.parse().unwrap());
        assert_eq!(
            ["d", "ctrl-f", "l", "f"].map(command),
            [Some(Command::Flag), Some(Command::Flag), Some(Command::Right), None]
        );
    }

    #[test]
    fn a_digit_that_the_player_has_bound_keeps_its_meaning() {
        let settings = Settings::parse("[keys]\nflag = '1'\nnew_game = '2'").unwrap();
        let command = |key: &str| settings.keymap.command(Context::Play, key.parse().unwrap());
        let expected = [Command::Flag, Command::NewGame, Command::Expert];
        assert_eq!(["1", "2", "3"].map(command), expected.map(Some));
        assert_eq!(settings.key_clash, None);
    }

    #[test]
    fn the_file_is_utf8_or_what_its_mark_says() {
        let text = "# Grüße\r\nplayer = 'Jörg Größer'\r\n";
        let marked = format!("\u{feff}{text}");
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("config.toml");
        for bytes in [
            marked.as_bytes().to_vec(),
            text.as_bytes().to_vec(),
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        ] {
            std::fs::write(&path, bytes).unwrap();
            assert_eq!(Settings::load(&path).unwrap().player().as_deref(), Some("Jörg Größer"));
        }
    }

    #[test]
    fn a_file_in_another_encoding_is_refused_and_left_alone() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("config.toml");
        for (bytes, line) in [(&b"# Mine\nplayer = 'Ren\xe9e'\n"[..], 2), (b"#\0 \0a\0", 1)] {
            std::fs::write(&path, bytes).unwrap();
            let error = Settings::load(&path).unwrap_err();
            let expected = format!("line {line}: this is not UTF-8 text; save the file as UTF-8");
            assert!(error.to_string().ends_with(&expected), "{error}");
            assert_eq!(Settings::default().claim(&["Ada".to_owned()], &path), Err(error));
            assert_eq!(std::fs::read(&path).unwrap(), bytes);
        }
    }

    #[test]
    fn each_mistake_is_reported_with_its_line() {
        for (text, expected) in [
            ("\nthem = 'dark'", "line 2: unknown field `them`"),
            ("theme = 'neon'", "line 1: unknown variant `neon`"),
            ("graphics = 'png'", "line 1: unknown variant `png`"),
            ("\nmeasures = ['qg', 'iq']", "line 2: there is no measure `iq`; try moves, time_ms"),
            ("live_measures = ['bbbv']", "line 1: `bbbv` would give away the layout"),
            ("live_measures = ['iq']", "line 1: there is no live measure `iq`; try moves"),
            ("clock = 'tenths'", "line 1: unknown variant `tenths`"),
            ("\n\nplayer = ", "line 3: "),
            ("[keys]\nflog = 'f'", "line 2: there is no command `flog`"),
            ("[keys]\nflag = 'hyper-f'", "line 2: `hyper-f` is not a key"),
            ("[keys]\nflag = 3", "line 2: expected a key in quotes"),
        ] {
            let error = Settings::parse(text).unwrap_err().to_string();
            assert!(error.starts_with(expected), "{error}");
        }
    }

    #[test]
    fn a_key_that_is_given_twice_is_reported_with_its_line() {
        let clash = Settings::parse("[keys]\nflag = 'z'\ndig = 'z'").unwrap().key_clash.unwrap();
        assert!(clash.to_string().starts_with("line 3: `z` is given to both `flag` and `dig`"));
    }

    #[test]
    fn the_example_in_the_manual_loads() {
        let manual = include_str!("../../../docs/settings.md");
        let example = manual.split("```toml").nth(1).unwrap().split("```").next().unwrap();
        assert_eq!(Settings::parse(example).unwrap().player().as_deref(), Some("Ada"));
    }
}
