//! Random keys, clicks and resizes. MINETAPE_MONKEY sets how many.

use std::collections::HashSet;

use super::*;
use crate::board::Dice;
use crate::game::{Guesses, Kind};
use crate::render::Extent;
use crate::settings::{Context, TABLE};
use crate::tui::terminal::{Painter, PictureFormat, Protocol, SixelLimits};
use crate::tui::tile_size::PixelScreen;

const INPUTS_PER_RIG: u64 = 1000;
const INPUTS_PER_ROUTE: u64 = 125;
/// Painting pictures is slow without optimisation.
const INPUTS_PER_PAINT: u64 = 40;

/// Chance alone seldom gets far into the menus, so now and then one of these is followed from
/// wherever the monkey is. Each has what is on screen at its end.
const ROUTES: [(&str, &str, &str); 12] = [
    ("Saved games", "end m enter up enter", "minetape  Compare"),
    ("Saved games", "end v i", "minetape  Report"),
    ("Saved games", "end v tab ]", "wait"),
    ("Saved games", "end v tab tab ]", "idle flags"),
    ("Saved games", "end v home right c", "Note after"),
    ("Records", "tab tab", "minetape  Records"),
    ("Analysis board", "1 2 enter 1", "paint with"),
    ("Saved games", "end t", "minetape  Analysis"),
    ("Lessons", "enter", "minetape  Lesson"),
    ("Drills", "y", "minetape  Drill"),
    ("Settings", "down", "Your name"),
    ("New game", "left", "Size"),
];

/// Whether the route led where it should. It does not if the monkey has been at the library.
fn follow((item, keys, sight): (&str, &str, &str), rig: &mut Rig) -> bool {
    rig.app.resize(80, 24);
    rig.keys("esc esc m").text().contains(item)
        && rig.click_on(item).keys(keys).text().contains(sight)
}

/// Text for some seeds, and each kind of picture for others.
fn painter_for(seed: u64, rig: &mut Rig) -> Painter<std::io::Sink> {
    let (mut painter, character) = (Painter::new(std::io::sink()), Extent { width: 6, height: 12 });
    let protocol = [None, Some(Protocol::Kitty), Some(Protocol::Sixel(SixelLimits::default()))]
        [seed as usize % 3];
    painter.set_format(protocol.map(|protocol| PictureFormat { protocol, character }));
    rig.app.set_pixels(
        protocol.map(|_| PixelScreen { character, mouse_reports_pixels: seed.is_multiple_of(2) }),
    );
    painter
}

fn random_event(dice: &mut Dice, keys: &[Key], (width, height): (u16, u16)) -> Event {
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

#[test]
fn nothing_panics_and_every_saved_game_replays_to_the_board_on_screen() {
    let inputs = std::env::var("MINETAPE_MONKEY").map_or(6000, |count| count.parse().unwrap());
    let keys: Vec<Key> = TABLE
        .iter()
        .flat_map(|row| row.default_keys.split_whitespace())
        .map(|key| key.parse().unwrap())
        .collect();
    let (mut visited, mut moves_checked) = (HashSet::new(), 0);
    let mut reached = HashSet::new();
    for seed in 0..inputs / INPUTS_PER_RIG {
        let guesses = Guesses::ALL[seed as usize % Guesses::ALL.len()];
        let rules = Rules {
            kind: Kind { guesses, ..Kind::default() },
            ..Rules::standard(Level::Expert.shape())
        };
        let (mut rig, mut dice) = (Rig::new(Plan::new(rules, 3)).with_samples(), Dice::new(seed));
        let mut painter = painter_for(seed, &mut rig);
        let (mut size, mut checked) = ((80, 24), None);
        for input in 0..INPUTS_PER_RIG {
            if input.is_multiple_of(INPUTS_PER_PAINT) {
                painter.paint(rig.app.draw()).unwrap();
            }
            if input.is_multiple_of(INPUTS_PER_ROUTE) {
                let route =
                    (seed * INPUTS_PER_RIG + input) / INPUTS_PER_ROUTE % ROUTES.len() as u64;
                reached.extend(follow(ROUTES[route as usize], &mut rig).then_some(route));
                size = (80, 24);
                visited.extend(rig.app.context().map(|context| context as usize));
            }
            let event = random_event(&mut dice, &keys, size);
            size = event.as_resize_event().unwrap_or(size);
            rig.wait(dice.below(300) as u64);
            rig.app.handle(&event, rig.now);
            rig.app.take_task();
            visited.extend(rig.app.context().map(|context| context as usize));
            let session = rig.app.session().unwrap();
            let state = Some((session.replay().header.id, session.game().moves()));
            if session.has_begun() && std::mem::replace(&mut checked, state) != state {
                // A finished game that undo brings back may have been renamed or deleted meanwhile.
                let file =
                    session.library_file().filter(|file| session.is_under_way() || file.exists());
                if let Some(file) = file {
                    assert_eq!(
                        Replay::load(file).unwrap().view(),
                        session.game().view(),
                        "seed {seed}"
                    );
                    moves_checked += 1;
                }
                assert_eq!(session.save_problem(), None);
            }
        }
        // This fails on any file that cannot be read.
        rig.library();
    }
    assert_eq!(reached.len(), ROUTES.len(), "{reached:?}");
    assert!(
        visited.len() == Context::Menu as usize + 1 && moves_checked > inputs / 100,
        "{visited:?} {moves_checked}"
    );
}
