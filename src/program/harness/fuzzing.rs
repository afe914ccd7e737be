//! What the fuzz targets do with their input, and the files that they start from.

use std::io;
use std::path::Path;
use std::time::{Duration, Instant};

use crossterm::event::{Event, KeyCode};

use super::{as_own, export};
use crate::board::{Level, OpenEdges, Shape, Size, Sketch};
use crate::cancel::NEVER;
use crate::formats::text::PositionText;
use crate::formats::{self, Format};
use crate::game::{Assist, GameChoice, Guesses, Rules};
use crate::program::export::Export;
use crate::program::library::{
    self, CoachScope, Coaching, Entry, Home, OwnNames, Selection, SimulationLimit,
};
use crate::program::play::{Course, Drills, Lesson, NextGame};
use crate::program::settings::Settings;
use crate::program::tui::{Decoder, Expecting};
use crate::replay::Plan;
use crate::{Cell, Layout};

/// Larger boards would slow the fuzzer down.
const QUICK_AREA: usize = 600;

/// Small files in every format, and a terminal's input, each with the name of its fuzz target.
pub fn sample_files() -> Vec<(String, Vec<u8>)> {
    let mut files: Vec<_> = formats::samples::all()
        .into_iter()
        .map(|(format, file)| (format.name().to_lowercase(), file))
        .collect();
    for seed in 0..4 {
        let mut plan = Plan::new(Rules::standard(Level::Beginner.shape()), seed);
        plan.rules.kind.guesses = Guesses::ALL[seed as usize % Guesses::ALL.len()];
        if seed == 3 {
            plan.rules.kind.assist = Assist::Obvious;
        }
        let mut game = crate::analysis::play_bot(&plan).expect("an ordinary board can be played");
        game.set_name("A name");
        game.set_note(1, "A note").expect("the game has a move");
        files.extend(["mtape", "rawvf", "evf", "json", "mbf"].map(|name| {
            (name.to_owned(), export(&game, &format!("game.{name}")).unwrap_or_default())
        }));
        let boards = game.layout().map(Layout::rows).into_iter().chain([game.view().rows()]);
        files.extend(boards.map(|rows| ("text".to_owned(), rows.join("\n").into_bytes())));
    }
    let evf_games: Vec<_> =
        files.iter().filter(|(name, _)| name == "evf").map(|(_, file)| file.clone()).collect();
    files.extend(
        [&evf_games[..1], &evf_games].map(|games| ("evfs".to_owned(), formats::evfs_of(games))),
    );
    let zipped = [("a/b.evf", &evf_games[0][..]), ("c.txt", b"notes"), ("d.rar", b"")];
    files.push(("zip".to_owned(), formats::zip_of(&zipped)));
    let dot_board =
        "# MINESWEEPER-BOARD v0.1\nrows: 1\ncolumns: 3\nmines: 1\n[real]\n*10\n[view]\nU1#\n";
    let texts = [
        ("code", "https://example.org/?b=43&m=g08 (start at row 1, column 2)"),
        ("game_id", "9x9:7,8,mc0d6254bc6da9d1f40490"),
        ("game_id", "https://example.org/mines.html#4x3n2%3A2%2C0%2Cu801"),
        ("position", "  1 2 3\n1 # 1 .\n2 F 1 .\n"),
        ("position", ".1..\n..2.\n"),
        ("position", "2 mines\nx x x -\n1 2 1 -\n"),
        ("position", "2\n⬜⬜🚩\n1️⃣:two:1️⃣\n"),
        ("position", "https://example.org/?board=3x2x2&analysis=adacaaacOS2d"),
        ("text", "||1️⃣||||:bomb:||\n||1️⃣||||1️⃣||\n"),
        ("mbf", "04 03 00 02 00 00 03 02"),
        ("text", "*1 \n11 \n"),
        ("text", dot_board),
        ("position", dot_board),
        ("position", "3x2x1\n1?H\n1F0\n"),
        (
            "settings",
            "# Mine\r\ntheme = 'dark' # at night\r\ntile_size = 24\r\naliases = ['Ada']\r\n",
        ),
        (
            "settings",
            "aliases = [\n 'Ada', # one\n 'Bo' # two\n]\n[keys]\nflag = ['z', 'ctrl-f']\n",
        ),
        ("settings", "player = 'Bo'\nassist = 'flags'\ndifficulty = 'hard'\nkeys.hint = 'b'"),
    ];
    files.extend(texts.map(|(name, text)| (name.to_owned(), text.into())));
    let input = "\x1b_Gi=1;OK\x1b\\\x1b[?1016;2$y\x1b[?1;0;16S\x1b[?2;0;999;999S\x1b[6;20;10t\x1b[4;480;800t\
        \x1b]11;rgb:ff/ff/ff\x07\x1b[?62;4c\x1b[<0;-3;7M\x1b[M !!\x1b[1;2A\x1b[97;5u\x1b[200~é\x1b[201~";
    files.push(("terminal".to_owned(), input.into()));
    files.extend(SideFiles::default().samples().map(|file| ("side_files".to_owned(), file)));
    files
}

/// Reads `bytes` as pasted text. Panics if a board that was accepted does not survive its code.
pub fn exercise_board_code(bytes: &[u8]) {
    if let Some(Ok(given)) = formats::Given::pasted(&formats::text::decode_roughly(bytes)) {
        let again = formats::Given::pasted(&formats::board_code::write(&given.layout));
        assert_eq!(again.and_then(Result::ok).map(|again| again.layout), Some(given.layout));
    }
}

/// Reads `bytes` as a zip archive, and every game in it.
pub fn exercise_zip(bytes: &[u8]) {
    let finds = crate::program::library::finds_in_zip(
        io::Cursor::new(bytes.to_vec()),
        Path::new("a.zip"),
        None,
    );
    for find in finds.into_iter().flatten() {
        if let crate::program::library::FileContents::Games(_, games) = find {
            for loaded in games.flatten() {
                assert!(loaded.replay.to_bytes().is_ok());
            }
        }
    }
}

/// Reads `bytes` as a pasted position, and solves it whole and as a fragment.
/// Panics if one that was accepted does not survive being copied.
pub fn exercise_position(bytes: &[u8]) {
    let Ok(PositionText { view, mines, .. }) =
        PositionText::read(&formats::text::decode_roughly(bytes))
    else {
        return;
    };
    let copy = PositionText::read(&PositionText::write(&view, mines));
    let copy = copy.expect("what is written can be read");
    assert_eq!((&copy.view, copy.mines), (&view, mines));
    if view.size().area() <= QUICK_AREA {
        let _ = Sketch::whole(view.clone(), mines.or(Some(bytes.len() / 5))).odds();
        let _ = Sketch { view, mines, open_edges: OpenEdges::ALL }.odds();
    }
}

/// Reads `bytes` as `config.toml`, and changes it as the Settings screen does.
/// Panics if a file that was accepted cannot be changed, or loses a comment or a name.
pub fn exercise_settings(bytes: &[u8]) {
    let Ok(text) = formats::text::decode(bytes) else { return };
    let Ok(mut settings) = Settings::parse(&text) else { return };
    let folder = tempfile::tempdir().expect("there is a folder for temporary files");
    let path = folder.path().join("config.toml");
    std::fs::write(&path, bytes).expect("it can be written to");
    let mut names = settings.own_names();

    settings.set("theme", "auto", &path).expect("a setting can be left to its default");
    settings.set("tile_size", 32, &path).expect("a setting can be changed");
    settings.claim(&["Cy".to_owned()], &path).expect("a name can be claimed");
    settings.disclaim("Ada", &path).expect("a claim can be taken back");

    let saved = Settings::load(&path).expect("what is written can be read");
    assert_eq!((saved.theme, saved.tile_side()), (None, Some(32)));
    names.retain(|name| name != "Ada");
    assert!(names.iter().all(|name| saved.own_names().contains(name)));
    let hashes = |text: &str| text.matches('#').count();
    assert_eq!(std::fs::read_to_string(&path).ok().as_deref().map(hashes), Some(hashes(&text)));
}

/// A small library, for trying the files that are kept beside its games.
pub struct SideFiles {
    home: Home,
    entries: Vec<Entry>,
    _folder: tempfile::TempDir,
}

impl Default for SideFiles {
    fn default() -> Self {
        let folder = tempfile::tempdir().expect("there is a folder for temporary files");
        let home = Home::at(folder.path());
        let shape = Size::new(6, 6).and_then(|size| Shape::new(size, 6)).expect("the mines fit");
        for age in 0..16 {
            let game = crate::analysis::play_bot(&Plan::new(Rules::standard(shape), age));
            let game = as_own(game.expect("an ordinary board can be played"), age);
            library::store::record(&home, &game).expect("the game can be saved");
        }
        let entries = library::scan(&home, NEVER).expect("the library can be read");
        Self { home, entries, _folder: folder }
    }
}

impl SideFiles {
    const NAMES: [&str; 5] =
        ["coach.cache", "guesses.cache", "drills.json", "lessons.json", "state.json"];

    /// The first byte chooses a file, and the rest are its contents.
    pub fn exercise(&self, bytes: &[u8]) {
        let Some((&choice, contents)) = bytes.split_first() else { return };
        // What is not JSON only starts afresh, which is slow.
        if serde_json::from_slice::<serde::de::IgnoredAny>(contents).is_err() {
            return;
        }
        let path = self.home.data_file(Self::NAMES[usize::from(choice) % Self::NAMES.len()]);
        let before = std::fs::read(&path).unwrap_or_default();
        std::fs::write(&path, contents).expect("the file can be written");
        self.use_them();
        std::fs::write(&path, before).expect("the file can be written");
    }

    fn use_them(&self) {
        let (Self { home, entries, .. }, me) = (self, OwnNames(Vec::new()));
        let level = CoachScope::usual_level(entries, &me, None).expect("the library has games");
        let brief = CoachScope {
            simulation: SimulationLimit::Budgeted,
            ..CoachScope::usual(Selection::whole(level))
        };
        assert!(Coaching::ask(home, entries, &me, brief, &|_, _| (), NEVER).is_ok());
        assert!(library::pattern_table(home, entries, &me, &|_, _| (), NEVER).is_ok());
        let drills = Drills::gather(home, entries, &me, None, NEVER).expect("nothing cancels it");
        let (dealt, _) = drills.deal(0, NEVER).expect("there is always a puzzle");
        drills.answer(&dealt, crate::analysis::PuzzleAnswer::GivenUp);
        Course::finish(home, Lesson::first());
        let settings = Settings::default();
        let mut next = NextGame::new(&settings, home);
        next.choose(
            GameChoice { shape: Some(next.plan().rules.shape), ..Default::default() },
            &settings,
            home,
        );
    }

    fn samples(&self) -> impl Iterator<Item = Vec<u8>> {
        self.use_them();
        (0..).zip(Self::NAMES).map(|(choice, name)| {
            let contents = std::fs::read(self.home.data_file(name)).expect("it has been written");
            [vec![choice], contents].concat()
        })
    }
}

/// Reads `bytes` as the format with this extension, and uses the result as the commands would.
/// Panics if something that was accepted does not survive being saved and read again.
pub fn exercise(bytes: &[u8], extension: &str) {
    let format = Format::of_extension(Path::new(&format!("file.{extension}")));
    let _ = Format::identify(bytes, Path::new("-"));
    let Some(format) = format.filter(|format| format.is_replay()) else {
        if let Ok(formats::Given { layout, .. }) = formats::parse_layout(bytes, format) {
            assert_eq!(layout.rows().join("\n").parse(), Ok(layout));
        }
        let text = formats::text::decode_roughly(bytes);
        let _ = crate::dig(&text.lines().collect::<Vec<_>>(), Cell::new(0, 0), crate::Flood::Eight);
        let view = text.parse::<crate::View>().ok().filter(|view| view.size().area() <= QUICK_AREA);
        let _ = view.map(|view| crate::solve(&view, bytes.len() / 5));
        return;
    };
    let Ok(formats::Loaded { replay, .. }) = formats::parse(bytes, format) else { return };
    let reread = |export: Export, format| {
        export
            .encode(&replay)
            .ok()
            .map(|file| formats::parse(&file, format).expect("what is written can be read").replay)
    };
    let saved = reread(Export::Mtape, Format::Mtape).expect("what is read can be saved");
    assert_eq!((saved.events(), &saved.header), (replay.events(), &replay.header));
    assert_eq!((saved.name(), saved.notes()), (replay.name(), replay.notes()));
    if replay.view().size().area() <= QUICK_AREA {
        assert!(replay.report().is_ok());
        let exports = [
            (Export::Json, Format::Json),
            (Export::Rawvf, Format::Rawvf),
            (Export::Evf, Format::Evf),
        ];
        for back in exports.into_iter().filter_map(|(export, format)| reread(export, format)) {
            assert_eq!(
                (back.outcome(), back.game().counts().score),
                (replay.outcome(), replay.game().counts().score)
            );
        }
    }
}

/// Reads `bytes` as a terminal's input, in pieces and with pauses that they decide themselves.
/// Panics if a key does not get through afterwards.
pub fn exercise_terminal_input(bytes: &[u8]) {
    let (mut decoder, mut now) = (Decoder::default(), Instant::now());
    for piece in bytes.split(|&byte| byte == u8::MAX) {
        let expecting = if piece.len() % 3 == 0 { Expecting::Keys } else { Expecting::Answers };
        now += Duration::from_millis(piece.len() as u64 % 4 * 100);
        decoder.feed(piece, now, expecting);
    }
    // This ends any sequence, and any paste.
    decoder.feed(b"\x03\x03\x03\x1b[201~", now, Expecting::Keys);
    assert_eq!(
        decoder.feed(b"q", now, Expecting::Keys),
        [Event::Key(KeyCode::Char('q').into()).into()]
    );
}
