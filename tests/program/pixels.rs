//! Boards in pixels, on terminals that answer, stay silent, or answer late and in pieces.

use std::collections::HashMap;

use rustix::process::Signal;

use crate::sandbox::Sandbox;
use crate::terminal::{HOVER, LEFT, PLAIN, RIGHT, Terminal, click, press};

const CHARACTER: (u16, u16) = (10, 20);
const KITTY: &str =
    "\x1b_Gi=1;OK\x1b\\\x1bP>|kitty(0.40.1)\x1b\\\x1b[?1016;2$y\x1b[6;20;10t\x1b[?62;22c";
const SIXEL: &str = "\x1b[?1;0;256S\x1b[6;20;10t\x1b[?63;4c";
const SILENT: &str = "";
const START_OF_SIXELS: &str = "\x1bP";
const CLEAR: &str = "\x1b[2J";
/// The sandbox's board is 5x3.
const TILES: usize = 15;

fn start(sandbox: &Sandbox, command: &str, answer: &'static str) -> Terminal {
    let script = format!("unset TMUX STY ZELLIJ; exec env {command} play --board board.txt");
    let mut terminal = Terminal::shell(sandbox, &script, 80, 24);
    terminal.answer = answer;
    terminal.wait_for("? help");
    terminal
}

fn start_in_kitty(sandbox: &Sandbox) -> Terminal {
    let mut terminal = start(sandbox, "minetape", KITTY);
    terminal.wait_until(|terminal| placements(terminal).len() == TILES);
    terminal.settle();
    terminal
}

fn output(terminal: &Terminal) -> String {
    String::from_utf8_lossy(&terminal.received).into_owned()
}

/// The top left pixel of everything that a kitty terminal would now show, in reading order.
fn placements(terminal: &Terminal) -> Vec<(u16, u16)> {
    let output = output(terminal);
    let mut shown: HashMap<(&str, &str), (u16, u16)> = HashMap::new();
    let mut cursor = "";
    for sequence in output.split('\x1b') {
        cursor = sequence.strip_prefix('[').and_then(|at| at.strip_suffix('H')).unwrap_or(cursor);
        let Some(command) = sequence.strip_prefix("_G").filter(|text| text.ends_with("q=2")) else {
            continue;
        };
        let keys: HashMap<_, _> =
            command.split(',').filter_map(|key| key.split_once('=')).collect();
        match (keys["a"], keys.get("d").copied()) {
            ("p", _) => {
                let number = |text: &str| text.parse::<u16>().unwrap();
                let (row, column) = cursor.split_once(';').unwrap();
                let x = (number(column) - 1) * CHARACTER.0 + number(keys["X"]);
                let y = (number(row) - 1) * CHARACTER.1 + number(keys["Y"]);
                shown.insert((keys["i"], keys["p"]), (x, y));
            }
            ("d", Some("i")) => _ = shown.remove(&(keys["i"], keys["p"])),
            ("d", Some("I")) => shown.retain(|&(image, _), _| image != keys["i"]),
            ("d", Some("A")) => shown.clear(),
            other => panic!("{other:?}"),
        }
    }
    let mut corners: Vec<_> = shown.into_values().collect();
    corners.sort_by_key(|&(x, y)| (y, x));
    corners
}

#[test]
fn a_click_in_any_corner_of_a_tile_hits_that_tile() {
    let sandbox = Sandbox::new();
    let mut terminal = start_in_kitty(&sandbox);
    let corners = placements(&terminal);
    let side = corners[1].0 - corners[0].0;
    assert_eq!(corners[5].1 - corners[0].1, side, "tiles are square");
    let pixel = |tile: usize, x: u16, y: u16| (corners[tile].0 + x, corners[tile].1 + y);
    let last = side - 1;
    terminal.send(&click(LEFT, pixel(0, last, last)));
    terminal.send(&click(RIGHT, pixel(2, 0, last)));
    terminal.send(&click(LEFT, pixel(7, last, 0)));
    terminal.send(&click(LEFT, pixel(14, 0, 0)));
    terminal.wait_for("Won in");
    let steps = sandbox.run(&format!("show --all --json {}", sandbox.games()[0])).json();
    let cells: Vec<_> = steps[1..].iter().map(|step| step["cell"].to_string()).collect();
    assert_eq!(cells, ["[0,0]", "[0,2]", "[1,2]", "[2,4]"]);
}

#[test]
fn help_a_pause_and_a_resize_leave_no_stale_picture() {
    let sandbox = Sandbox::new();
    let mut terminal = start_in_kitty(&sandbox);
    let before = placements(&terminal);
    for (away, back) in [("?", "q"), (" p", "p")] {
        terminal.send(away);
        terminal.wait_until(|terminal| placements(terminal).len() < TILES);
        terminal.send(back);
        terminal.wait_until(|terminal| placements(terminal) == before);
    }
    terminal.resize(120, 40);
    terminal.wait_until(|terminal| {
        let after = placements(terminal);
        // This window has room for the counters in pixels too.
        after.len() > TILES && !after.contains(&before[TILES - 1])
    });
}

#[test]
fn every_exit_takes_the_pictures_and_the_pixel_mouse_away() {
    for signal in [None, Some(Signal::TERM), Some(Signal::INT)] {
        let sandbox = Sandbox::new();
        let mut terminal = start_in_kitty(&sandbox);
        match signal {
            Some(signal) => terminal.signal(signal),
            None => terminal.send("q"),
        }
        terminal.finish();
        let output = output(&terminal);
        assert!(terminal.is_restored() && placements(&terminal).is_empty(), "{signal:?}");
        assert!(output.rfind("\x1b[?1016l") > output.rfind("\x1b[?1016h"), "{signal:?}");
    }
}

#[test]
fn suspending_takes_the_pictures_away_until_the_game_is_continued() {
    let sandbox = Sandbox::new();
    let mut terminal = start_in_kitty(&sandbox);
    terminal.send("\x1a");
    terminal.wait_until(|terminal| terminal.is_restored() && placements(terminal).is_empty());
    terminal.wait_until(|terminal| {
        terminal.signal(Signal::CONT);
        placements(terminal).len() == TILES
    });
}

#[test]
fn sixels_are_painted_and_then_cleared_on_exit() {
    let sandbox = Sandbox::new();
    let mut terminal = start(&sandbox, "minetape", SIXEL);
    terminal.wait_until(|terminal| output(terminal).contains(START_OF_SIXELS));
    terminal.quit();
    let output = output(&terminal);
    assert!(output.rfind(CLEAR) > output.rfind(START_OF_SIXELS));
    assert!(
        output.find("\x1b[?80l").is_some_and(|reset| Some(reset) < output.find(START_OF_SIXELS))
    );
}

#[test]
fn ctrl_l_paints_everything_again_and_keeps_the_mouse_on_pixels() {
    let sandbox = Sandbox::new();
    let mut terminal = start_in_kitty(&sandbox);
    let before = placements(&terminal);
    terminal.received.clear();
    terminal.parser.process(b"\x1b[2J");
    terminal.send("\x0c");
    terminal.wait_for("? help");
    terminal.wait_until(|terminal| placements(terminal) == before);
    let output = output(&terminal);
    assert!(output.rfind("\x1b[?1016h") > output.rfind("\x1b[?1006h"));
}

#[test]
fn the_cursor_leaves_no_placement_behind() {
    let sandbox = Sandbox::new();
    let mut terminal = start_in_kitty(&sandbox);
    for key in "hjlk".repeat(10).chars() {
        terminal.send(&key.to_string());
        terminal.pump(std::time::Duration::from_millis(5));
    }
    terminal.settle();
    assert_eq!(placements(&terminal).len(), TILES);
}

#[test]
fn the_help_says_what_was_chosen_and_why() {
    let sandbox = Sandbox::new();
    let mut terminal = start_in_kitty(&sandbox);
    terminal.send("?\x1b[D");
    terminal.wait_for("Board kitty pixels: that is known to suit this terminal");
    terminal.wait_for("Terminal kitty(0.40.1)");
}

#[test]
fn pictures_under_tmux_are_refused_with_the_reason() {
    for (graphics, answer) in [("kitty", KITTY), ("sixel", SIXEL)] {
        let sandbox = Sandbox::new();
        let command = format!("TMUX=1 minetape --graphics {graphics}");
        let mut terminal = start(&sandbox, &command, answer);
        terminal.wait_for("The board is text: tmux, screen and Zellij lose a board's pictures.");
        terminal.quit();
        let output = output(&terminal);
        assert!(!output.contains("\x1b_G") && !output.contains(START_OF_SIXELS));
    }
}

#[test]
fn reports_that_are_on_their_way_at_the_end_do_not_reach_the_shell() {
    let sandbox = Sandbox::new();
    let script = "minetape play --board board.txt; echo ended; read line; echo \"got <$line>\"";
    let mut terminal = Terminal::shell(&sandbox, script, 80, 24);
    terminal.wait_for("? help");
    terminal.settle();
    // The link is slow: the terminal goes on reporting for a while after it was told to stop.
    terminal.answer = SILENT;
    terminal.send("\x03");
    terminal.wait_until(|terminal| output(terminal).contains("\x1b[?1003l"));
    terminal.settle();
    terminal.send(&format!("{}{PLAIN}", press(HOVER, (9, 9)).repeat(20)));
    terminal.wait_for("ended");
    terminal.send("ls\n");
    terminal.wait_for("got <ls>");
}

#[test]
fn nothing_is_written_while_idle() {
    let sandbox = Sandbox::new();
    let mut terminal = start_in_kitty(&sandbox);
    terminal.send("?");
    terminal.wait_until(|terminal| placements(terminal).len() < TILES);
    terminal.settle();
    assert!(!terminal.pump(std::time::Duration::from_millis(300)));
}

#[test]
fn a_silent_terminal_gets_a_game_in_text() {
    let sandbox = Sandbox::new();
    let mut terminal = start(&sandbox, "minetape", SILENT);
    terminal.send("ll kf");
    terminal.wait_for_counter(1);
    terminal.quit();
    assert!(!output(&terminal).contains("a=p"));
}

#[test]
fn an_answer_that_comes_late_and_in_pieces_is_not_taken_for_keys() {
    let sandbox = Sandbox::new();
    let mut terminal = start(&sandbox, "minetape", SILENT);
    terminal.send("ll kf");
    terminal.wait_for_counter(1);
    terminal.answer = KITTY;
    for piece in KITTY.as_bytes().chunks(3) {
        terminal.send(str::from_utf8(piece).unwrap());
        terminal.pump(std::time::Duration::from_millis(2));
    }
    terminal.wait_until(|terminal| placements(terminal).len() == TILES);
    terminal.quit();
    let game = sandbox.only_game();
    assert_eq!((&game["moves"], &game["hinted"]), (&2.into(), &false.into()));
}

#[test]
fn the_board_stays_text_where_pixels_are_unwanted() {
    for command in [
        "TMUX=1 minetape",
        "TERM=screen-256color minetape",
        "NO_COLOR=1 minetape",
        "minetape --graphics off",
    ] {
        let sandbox = Sandbox::new();
        let mut terminal = start(&sandbox, command, KITTY);
        terminal.send("ll kf");
        terminal.wait_for_counter(1);
        terminal.quit();
        assert!(!output(&terminal).contains("\x1b_G"), "{command}");
    }
}

#[test]
fn a_light_background_gets_the_light_theme() {
    let board_colour = |command: &str, answer| {
        let sandbox = Sandbox::new();
        let mut terminal = start(&sandbox, command, answer);
        terminal.send("f");
        terminal.settle();
        terminal.send("?");
        terminal.wait_for("new game");
        terminal.send("q");
        terminal.wait_for("? help");
        terminal.settle();
        let [left, top, ..] = terminal.board_area();
        let cell = terminal.parser.screen().cell(top + 1, left + 26).unwrap();
        (cell.fgcolor(), cell.bgcolor())
    };
    let white = "\x1b]11;rgb:ffff/ffff/ffff\x1b\\\x1b[?62;22c";
    assert_eq!(board_colour("minetape", white), board_colour("minetape --theme light", white));
    assert_ne!(board_colour("minetape", white), board_colour("minetape --theme dark", white));
}
