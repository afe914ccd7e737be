//! Random keys, clicks and resizes, from every screen. MINETAPE_MONKEY sets how many.

use std::collections::BTreeSet;
use std::io::Sink;

use super::*;
use crate::board::SeededRng;
use crate::game::{Assist, Guesses, Kind};
use crate::program::render::Extent;
use crate::program::settings::TABLE;
use crate::program::tui::background::job::Jobs;
use crate::program::tui::drawing::tile_size::PixelScreen;
use crate::program::tui::terminal::{Painter, PictureFormat, Protocol, SixelLimits};

const FEWEST_INPUTS_PER_ROUTE: usize = 24;
const MOST_INPUTS_PER_ROUTE: usize = 100;
const ROUTES_PER_RIG: usize = 8;

/// Chance alone seldom gets far into the menus, so the monkey is led along each of these in turn,
/// and let loose at its end. A route starts at the menu. Commas part its steps: keys, or after `>`
/// a click on those words. A job that a step marked `(slow)` starts never ends.
/// Beside it is what must then be on screen.
const ROUTES: &[(&str, &str)] = &[
    ("esc n space", "^ Expert"),
    ("esc n space y", "^ Expert"),
    ("esc ?", "this help"),
    ("", "─ Menu"),
    (">New game...", "─ New game"),
    (">New game..., >Custom, down", "Width"),
    (">New game..., >Daily, down down", "Date"),
    (">New game..., >Code, down", "●Code"),
    (">New game..., >no guessing", "evil"),
    (">Settings", "─ Settings"),
    (">Settings, up up", "New games carry it"),
    (">Settings, >Other names, enter", "Which names are yours?"),
    (">Saved games", "^ Saved games"),
    (">Saved games, /", "─ Find"),
    (">Saved games, end ctrl-s", "Type a path for a file"),
    (">Saved games, end ctrl-s down", "..  up"),
    (">Saved games, end ctrl-s down enter, ctrl-s down enter", " exists"),
    ("esc n space ctrl-s down enter", "Saved "),
    ("esc n space ctrl-s . / a enter ctrl-o a tab enter", "Go on playing"),
    (">Saved games, end m, >Compare, up enter", "^ Compare"),
    (">Saved games, >open a file", "a game or a position"),
    (">Open..., >replays/", ".mtape"),
    (">Saved games, end r", "ghost"),
    (">Saved games, end i", "^ Report"),
    (">Saved games, / down right right enter y", "Y previous"),
    (">Saved games, end v", "Safety"),
    (">Saved games, / down right right enter enter", "Expert  lost"),
    (">Saved games, / down right right enter t", "^ Analysis"),
    (">Saved games, end v tab ]", "Usually"),
    (">Saved games, end v tab tab ]", "idle flags"),
    (">Saved games, end v home right c", "Note after"),
    (">Saved games, end v g", "─ Go to move"),
    (">Saved games, end e", "─ Share as"),
    (">Saved games, end e, >Picture", "─ Save"),
    (">Saved games, end e, >Web page, (slow) enter", "0% "),
    (">Saved games, end e, >Board code", "─ Result and board code"),
    (">Saved games, end e, >Other formats", "─ Other formats"),
    (">Saved games, end e, >GIF clip", "The whole game"),
    (">Saved games, end e, >GIF clip, >Other moves", "Two steps from"),
    (">Saved games, end e, >GIF clip, enter", "─ How fast"),
    (">Saved games, end t", "tab edit"),
    (">Saved games, end t ]", "^ Analysis"),
    (">Analysis board, 1 2 enter 1", "paint with"),
    (">Analysis board, 1 tab space", "random mines"),
    (">Analysis board, m, >Set the size", "─ Size"),
    (">Analysis board, m, >Set the mine count", "─ Mines"),
    (">Analysis board, m, >Set which sides", "Which sides are cut off?"),
    (">Analysis board, >Open...", "a game or a position"),
    (">Analysis board, e", "Copy as text"),
    (">Analysis board, e, >Text file", "position.txt"),
    (">Best times and coach", "Your last"),
    (">Best times and coach, enter", "next game"),
    (">Best times and coach, enter esc", "Safety"),
    (">Best times and coach, t", "^ Drill"),
    (">Best times and coach, tab", "enter watch"),
    (">Best times and coach, tab tab", "each win in turn"),
    (">Best times and coach, /", "─ Filter"),
    (">Learn", "^ Learn"),
    (">Learn, enter", "^ Lesson"),
    (">Learn, right enter y", "^ Drill"),
    (">Learn, right right enter", "^ Board"),
];

struct Monkey {
    rig: Rig,
    seed: u64,
    dice: SeededRng,
    painter: Painter<Sink>,
    size: (u16, u16),
    /// The game and the move at which the file was last held against the screen.
    checked: Option<(Option<u64>, usize)>,
}

impl Monkey {
    fn new(seed: u64, protocol: Option<Protocol>) -> Self {
        let mut dice = SeededRng::new(seed);
        let guesses = Guesses::ALL[dice.below(Guesses::ALL.len())];
        let assist = Assist::ALL[dice.below(Assist::ALL.len())];
        let kind = Kind { guesses, assist, ..Kind::default() };
        let rules = Rules { kind, ..Rules::standard(Level::Expert.shape()) };
        let mut rig = Rig::new(Plan::new(rules, 3)).with_samples().with_a_history();

        let (mut painter, character) =
            (Painter::new(std::io::sink()), Extent { width: 6, height: 12 });
        painter.set_format(protocol.map(|protocol| PictureFormat { protocol, character }));
        let mouse_reports_pixels = dice.below(2) == 0;
        rig.app.set_pixels(protocol.map(|_| PixelScreen { character, mouse_reports_pixels }));
        Self { rig, seed, dice, painter, size: (80, 24), checked: None }
    }

    /// Whether the route led where it should. It may not once the monkey has been at the library.
    fn follow(&mut self, (steps, sight): (&str, &str)) -> bool {
        self.size = (80, 24);
        self.rig.app.resize(80, 24);
        self.rig.keys("esc esc esc esc m");
        for step in steps.split(", ").filter(|step| !step.is_empty()) {
            if step.starts_with("(slow) ") {
                self.rig.app.set_jobs(Jobs::Never);
            }
            let step = step.trim_start_matches("(slow) ");
            match step.strip_prefix('>') {
                Some(words) if !self.rig.text().contains(words) => return false,
                Some(words) => self.rig.click_on(words),
                None => self.rig.keys(step),
            };
        }
        self.rig.app.set_jobs(Jobs::AtOnce);
        // A sight that starts with `^` is the title.
        format!("^{}", self.rig.text()).contains(sight)
    }

    fn paint(&mut self) {
        self.painter.paint(self.rig.app.draw()).unwrap();
    }

    fn give_input(&mut self, keys: &[Key]) {
        let event = random_event(&mut self.dice, keys, self.size);
        self.size = event.as_resize_event().unwrap_or(self.size);
        self.rig.wait(self.dice.below(300) as u64);
        self.rig.app.handle(&event, self.rig.now);
        self.rig.app.take_task();
        self.keep_to_its_folder();
    }

    /// Or it could open, replace and write notes in the files of whoever runs the tests. No one input
    /// both chooses a path outside the folder and uses it.
    fn keep_to_its_folder(&mut self) {
        let has_strayed = |rig: &Rig| {
            rig.app.chosen_paths().iter().any(|path| !path.starts_with(rig._folder.path()))
        };
        if has_strayed(&self.rig) {
            self.size = (80, 24);
            self.rig.app.resize(80, 24);
            assert!(!has_strayed(self.rig.keys("esc")));
        }
    }

    /// True if there was a new move whose file could be held against the screen.
    fn check_the_saved_game(&mut self) -> bool {
        let session = self.rig.app.session().unwrap();
        let state = Some((session.replay().header.id, session.game().moves()));
        if !session.has_begun() || std::mem::replace(&mut self.checked, state) == state {
            return false;
        }
        assert_eq!(session.save_problem(), None);
        // A finished game that undo brings back may have been renamed or deleted meanwhile.
        let file = session.library_file().filter(|file| session.is_under_way() || file.exists());
        let Some(file) = file else { return false };
        assert_eq!(Replay::load(file).unwrap().view(), session.game().view(), "seed {}", self.seed);
        true
    }
}

fn random_event(dice: &mut SeededRng, keys: &[Key], (width, height): (u16, u16)) -> Event {
    use MouseButton::{Left, Middle, Right};
    use MouseEventKind::*;
    let kinds = [
        Down(Left),
        Down(Left),
        Up(Left),
        Up(Left),
        Down(Right),
        Up(Right),
        Down(Middle),
        Up(Middle),
        Drag(Left),
        Moved,
        ScrollUp,
        ScrollDown,
    ];
    let key = |key: Key| Event::Key(KeyEvent::new(key.code, key.modifiers));
    match dice.below(100) {
        0 => Event::Resize(dice.below(60) as u16, dice.below(20) as u16),
        1..=2 => Event::Resize(20 + dice.below(200) as u16, 8 + dice.below(50) as u16),
        3 => Event::Paste(["王\x1b[2J 12", "4x3x2\n1###\n####\n####"][dice.below(2)].to_owned()),
        4..=5 => key(dice.below(10).to_string().parse().unwrap()),
        6..=25 => {
            key(["space", "enter", "down", "down", "m", "q", "esc"][dice.below(7)].parse().unwrap())
        }
        26..=60 => Event::Mouse(MouseEvent {
            kind: kinds[dice.below(kinds.len())],
            column: (dice.below(usize::from(width) + 2) as u16).wrapping_sub(1),
            row: (dice.below(usize::from(height) + 2) as u16).wrapping_sub(1),
            modifiers: KeyModifiers::NONE,
        }),
        _ => key(keys[dice.below(keys.len())]),
    }
}

/// Without `/`, so that a path that is typed seldom leads out of the monkey's folder.
fn keys_to_press() -> Vec<Key> {
    let names = TABLE.iter().flat_map(|row| row.default_keys.split_whitespace());
    names.filter(|&name| name != "/").map(|name| name.parse().unwrap()).collect()
}

/// Every type of screen and of form, from the source, so that a new one needs a route.
fn types_of_screen() -> BTreeSet<String> {
    let mut types = BTreeSet::new();
    for file in
        walkdir::WalkDir::new(concat!(env!("CARGO_MANIFEST_DIR"), "/src/program/tui/screens"))
    {
        let source = std::fs::read_to_string(file.unwrap().path()).unwrap_or_default();
        for line in source.lines() {
            let rest =
                line.strip_prefix("impl Screen for ").or(line.strip_prefix("impl FormModel for "));
            types.extend(rest.map(|rest| rest.trim_end_matches([' ', '{']).to_owned()));
        }
    }
    types
}

/// Nothing may panic, and every saved game must replay to the board on screen.
fn let_loose(protocols: &[Option<Protocol>], first_seed: u64) {
    let inputs: usize = std::env::var("MINETAPE_MONKEY").map_or(0, |count| count.parse().unwrap());
    let inputs_per_route =
        (inputs / ROUTES.len()).clamp(FEWEST_INPUTS_PER_ROUTE, MOST_INPUTS_PER_ROUTE);
    let turns = (inputs / inputs_per_route).max(ROUTES.len());
    let fresh = |turn: usize| {
        Monkey::new(first_seed + turn as u64, protocols[turn / ROUTES_PER_RIG % protocols.len()])
    };
    let (keys, mut monkey) = (keys_to_press(), fresh(0));
    let (mut reached, mut moves_checked, mut pictures) = (BTreeSet::new(), 0, 0);
    for (turn, &route) in ROUTES.iter().cycle().take(turns).enumerate() {
        if turn % ROUTES_PER_RIG == 0 || !monkey.follow(route) {
            // This fails on any file that cannot be read.
            monkey.rig.library();
            monkey = fresh(turn);
            assert!(monkey.follow(route), "{route:?} ends at\n{}", monkey.rig.text());
        }
        let type_name = monkey.rig.app.top_type_name().unwrap();
        reached.insert(type_name.trim_end_matches('>').rsplit("::").next().unwrap().to_owned());
        pictures += usize::from(monkey.rig.app.draw().board.is_some());
        // Painting pictures is too slow for every input.
        monkey.paint();
        for _ in 0..inputs_per_route {
            monkey.give_input(&keys);
            moves_checked += usize::from(monkey.check_the_saved_game());
        }
        monkey.paint();
    }
    monkey.rig.library();
    assert_eq!(reached, types_of_screen());
    assert_eq!(pictures > 0, protocols[0].is_some());
    assert!(moves_checked > turns / 4, "{moves_checked}");
}

#[test]
fn every_screen_takes_random_input_in_text() {
    let_loose(&[None], 0);
}

#[test]
fn every_screen_takes_random_input_in_pixels() {
    let_loose(&[Some(Protocol::Kitty), Some(Protocol::Sixel(SixelLimits::default()))], 1 << 32);
}
