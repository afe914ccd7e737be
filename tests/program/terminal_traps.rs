//! What players of other terminal games run into.

use std::thread::sleep;
use std::time::Duration;

use rustix::process::Signal;

use crate::sandbox::Sandbox;
use crate::terminal::{HOVER, LEFT, MIDDLE, RIGHT, Terminal, click, press, release};

const ROOMS_COLUMNS: u16 = 5;

/// A game with the left room open and the top mine flagged, so that 1 2 can be chorded.
fn under_way(sandbox: &Sandbox, prelude: &str) -> Terminal {
    let mut terminal = Terminal::shell(
        sandbox,
        &format!("{prelude} exec minetape play --board board.txt"),
        80,
        24,
    );
    terminal.wait_for("? help");
    terminal.send("hh llkf");
    terminal.wait_for_counter(1);
    terminal
}

#[test]
fn every_screen_survives_a_resize_to_one_cell() {
    let sandbox = Sandbox::new();
    sandbox.play("lost.mtape", "1 1\n1 3\n");
    for (args, keys) in [
        ("play --size 90x60 --mines 9", "LLLLJJJ"),
        ("play", "m"),
        ("play", "?"),
        ("watch", "\x1b[H"),
        ("watch", "g"),
    ] {
        let mut terminal = Terminal::start(&sandbox, args);
        terminal.send(keys);
        terminal.settle();
        let before = terminal.screen();
        terminal.resize(1, 1);
        terminal.settle();
        terminal.resize(80, 24);
        terminal.wait_until(|terminal| terminal.screen() == before);
    }
}

#[test]
fn a_game_in_a_window_that_is_too_small_takes_no_key() {
    let sandbox = Sandbox::new();
    let mut terminal = under_way(&sandbox, "");
    terminal.resize(23, 8);
    terminal.wait_for("too small");
    terminal.send("jj ");
    terminal.quit();
    assert_eq!(sandbox.only_game()["moves"], 2);
}

#[test]
fn a_signal_saves_the_game_and_restores_the_terminal() {
    for (signal, status) in [(Signal::TERM, 143), (Signal::INT, 130)] {
        let sandbox = Sandbox::new();
        let mut terminal = under_way(&sandbox, "");
        assert!(!terminal.is_restored());
        terminal.signal(signal);
        assert_eq!(terminal.finish(), Some(status));
        assert!(terminal.is_restored() && terminal.shows("Your game is saved"));
        assert_eq!(sandbox.only_game()["moves"], 2);
    }
}

/// The program cannot be made to panic, so this test runs it in a copy of itself that does.
#[test]
fn a_panic_saves_the_game_and_restores_the_terminal() {
    if std::env::var_os("PANIC_ON_CUE").is_some() {
        std::thread::spawn(|| {
            while !std::path::Path::new("cue").exists() {
                sleep(Duration::from_millis(10));
            }
            panic!("on cue");
        });
        assert_eq!(minetape::run(["minetape", "play", "--board", "board.txt"]), 101.into());
        return;
    }
    let sandbox = Sandbox::new();
    let this = std::env::current_exe().unwrap();
    let mut terminal = under_way(
        &sandbox,
        &format!(
            "RUST_BACKTRACE=0 PANIC_ON_CUE=1 exec '{}' --nocapture a_panic_saves;",
            this.display()
        ),
    );
    sandbox.write("cue", "");
    assert_eq!(terminal.finish(), Some(0));
    assert!(
        terminal.is_restored() && terminal.shows("on cue") && terminal.shows("Your game is saved")
    );
    assert_eq!(sandbox.only_game()["moves"], 2);
}

#[test]
fn the_program_ends_when_its_terminal_closes() {
    for prelude in ["", "trap '' HUP;"] {
        let sandbox = Sandbox::new();
        let mut terminal = under_way(&sandbox, prelude);
        terminal.hang_up();
        assert!(matches!(terminal.finish(), Some(1 | 129)));
        assert_eq!(sandbox.only_game()["moves"], 2);
    }
}

#[test]
fn ctrl_z_gives_a_working_shell_and_stops_the_clock() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::shell(&sandbox, "PS1='ready ' exec sh -i", 80, 24);
    terminal.send("minetape play --board board.txt\n");
    terminal.wait_for("? help");
    terminal.send("ll \x1a");
    terminal.wait_until(|terminal| terminal.is_restored() && terminal.shows("Stopped"));
    let stopped_at = sandbox.only_game()["time_ms"].clone();
    terminal.send("echo $((6 * 7)); sleep 0.3; fg\n");
    terminal.wait_for("flag mode");
    assert!(String::from_utf8_lossy(&terminal.received).contains("42\r\n") && terminal.shows("⚑"));
    assert_eq!(sandbox.only_game()["time_ms"], stopped_at);
    terminal.send("kf");
    terminal.wait_for_counter(1);
}

#[test]
fn a_click_after_a_burst_of_moves_lands_unprompted() {
    let sandbox = Sandbox::new();
    let mut terminal = under_way(&sandbox, "");
    let moves: String = (0..200)
        .map(|n| press(HOVER, terminal.spot(n % 3 + 1, n % 5 + 1, ROOMS_COLUMNS)))
        .collect();
    terminal.send(&(moves + &click(RIGHT, terminal.spot(3, 3, ROOMS_COLUMNS))));
    terminal.wait_for_counter(0);
}

#[test]
fn split_sequences_and_pasted_text_make_no_moves() {
    let sandbox = Sandbox::new();
    let mut terminal = under_way(&sandbox, "");
    for rest in ["[D", "[<0;40;12m", "[200~f nq\x1b[201~"] {
        terminal.send("\x1b");
        sleep(Duration::from_millis(30));
        terminal.send(rest);
    }
    sleep(Duration::from_millis(500));
    terminal.send("\x1b[200~f\r nq\x1b[201~jjf");
    terminal.wait_for_counter(0);
    let shown = sandbox.run(&format!("show --json {}", sandbox.games()[0])).json().remove(0);
    assert_eq!((&shown["step"], &shown["cell"]), (&3.into(), &serde_json::json!([2, 2])));
}

#[test]
fn every_way_to_chord_gives_one_chord_and_no_flag() {
    type Way = fn((u16, u16)) -> String;
    let ways: [Way; 7] = [
        |at| press(LEFT, at) + &press(RIGHT, at) + &release(LEFT, at) + &release(RIGHT, at),
        |at| press(LEFT, at) + &press(RIGHT, at) + &release(RIGHT, at) + &release(LEFT, at),
        |at| press(RIGHT, at) + &press(LEFT, at) + &release(LEFT, at) + &release(RIGHT, at),
        |at| press(RIGHT, at) + &press(LEFT, at) + &release(RIGHT, at) + &release(LEFT, at),
        |at| click(MIDDLE, at),
        |at| click(LEFT, at),
        |at| format!("\t{}", click(LEFT, at)),
    ];
    for way in ways {
        let sandbox = Sandbox::new();
        let mut terminal = under_way(&sandbox, "");
        terminal.send(&way(terminal.spot(1, 2, ROOMS_COLUMNS)));
        terminal.quit();
        let game = sandbox.only_game();
        assert_eq!(
            ["moves", "left_clicks", "right_clicks", "chord_clicks"]
                .map(|field| game[field].as_u64().unwrap()),
            [3, 1, 1, 1]
        );
    }
}

#[test]
fn the_left_button_alone_can_flag() {
    let sandbox = Sandbox::new();
    let mut terminal = under_way(&sandbox, "");
    terminal.wait_for("p pause m menu ? help q quit");
    let bar = terminal.screen().lines().last().unwrap().to_owned();
    let button = (bar.find("flag mode").unwrap() as u16 + 1, 24);
    terminal.send(&(click(LEFT, button) + &click(LEFT, terminal.spot(3, 3, ROOMS_COLUMNS))));
    terminal.wait_for_counter(0);
}

#[test]
fn far_columns_column_zero_and_key_releases_are_taken_rightly() {
    let sandbox = Sandbox::new();
    let mut terminal =
        Terminal::shell(&sandbox, "exec minetape play --size 140x10 --mines 700", 300, 24);
    terminal.wait_for("? help");
    let column = (250 - 1 - terminal.board_area()[0]) / 2;
    terminal.send(&(click(LEFT, (0, 0)) + &click(LEFT, (250, terminal.spot(1, 1, 140).1))));
    terminal.send("Jf\x1b[102;1:3u");
    terminal.quit();
    let steps = sandbox.run(&format!("show --all --json {}", sandbox.games()[0])).json();
    assert_eq!((steps.len(), &steps[1]["cell"]), (3, &serde_json::json!([0, column])));
}

#[test]
fn a_still_screen_gets_no_output_and_no_polling() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::start(&sandbox, "play --board board.txt");
    let (x, y) = terminal.spot(1, 1, ROOMS_COLUMNS);
    let with_cursor = terminal.screen();
    terminal.send(&press(HOVER, (x, y)));
    terminal.wait_until(|terminal| terminal.screen() != with_cursor);
    terminal.settle();
    terminal.send(&press(HOVER, (x + 1, y)));
    assert!(!terminal.pump(Duration::from_millis(300)));
    if cfg!(target_os = "linux") {
        let status = format!("/proc/{}/status", terminal.pid());
        let wake_ups = || {
            std::fs::read_to_string(&status)
                .unwrap()
                .lines()
                .find(|line| line.starts_with("voluntary"))
                .unwrap()
                .to_owned()
        };
        let before = wake_ups();
        sleep(Duration::from_millis(300));
        assert_eq!(wake_ups(), before);
    }
}

#[test]
fn the_linux_console_gets_its_own_colours_and_glyphs() {
    let sandbox = Sandbox::new();
    let mut terminal = under_way(&sandbox, "TERM=linux");
    terminal.send("j");
    let (white, red) = (vt100::Color::Idx(7), vt100::Color::Idx(1));
    terminal.wait_until(|terminal| {
        let screen = terminal.parser.screen();
        (0..24)
            .flat_map(|y| (0..80).filter_map(move |x| screen.cell(y, x)))
            .any(|cell| (cell.contents(), cell.fgcolor(), cell.bgcolor()) == ("F", red, white))
    });
    terminal.send("m");
    terminal.wait_for("┌");
    assert!(!String::from_utf8_lossy(&terminal.received).contains("8;5;"));
}

#[test]
fn a_cjk_locale_gets_no_glyph_of_ambiguous_width() {
    use unicode_width::UnicodeWidthStr;
    let sandbox = Sandbox::new();
    let screen = under_way(&sandbox, "LC_ALL=ja_JP.UTF-8").screen();
    assert!(screen.contains('⚑') && screen.width() == screen.width_cjk(), "{screen}");
}

#[test]
fn a_terminal_that_reads_slowly_costs_no_click_its_time() {
    const GAP_MS: u64 = 150;
    let sandbox = Sandbox::new();
    // One frame of this board is more than a pseudo-terminal holds.
    let play = "exec minetape play --size 140x80 --mines 8000 --first-dig safe --seed 1";
    let mut terminal = Terminal::shell(&sandbox, &format!("{play} --save game.mtape"), 300, 90);
    terminal.wait_for("? help");
    terminal.send(" ");
    terminal.wait_for("pause");
    terminal.send("\x0c");
    for _ in 0..8 {
        sleep(Duration::from_millis(GAP_MS));
        terminal.send("lf");
    }
    terminal.wait_for_counter(7992);
    terminal.quit();

    sandbox.run("convert game.mtape game.json").ok();
    let game: serde_json::Value = serde_json::from_slice(&sandbox.read("game.json")).unwrap();
    let flags = game["events"].as_array().unwrap().iter().filter(|event| event["event"] == "flag");
    let times = Vec::from_iter(flags.map(|flag| flag["time_ms"].as_u64().unwrap()));
    assert_eq!(times.len(), 8);
    assert!(times.windows(2).all(|pair| pair[1] - pair[0] > GAP_MS / 3), "{times:?}");
}

/// Starts the sandbox's board with a variable set, and digs the left room by mouse.
fn dig_with(variable: &str, sandbox: &Sandbox) -> Terminal {
    let script = format!("{variable} exec minetape play --board board.txt");
    let mut terminal = Terminal::shell(sandbox, &script, 80, 24);
    terminal.wait_for("? help");
    terminal.send(&click(LEFT, terminal.spot(1, 1, ROOMS_COLUMNS)));
    terminal.wait_until(|terminal| !terminal.shows("marked cell"));
    terminal
}

#[test]
fn a_terminal_that_keeps_the_right_button_gets_advice_once_and_the_advice_works() {
    let sandbox = Sandbox::new();
    for (variable, setting) in [
        ("TERM_PROGRAM=iTerm.app", "\"Right click reported to apps\"."),
        ("TERM_PROGRAM=vscode", "terminal.integrated.rightClickBehavior to \"nothing\"."),
    ] {
        let mut terminal = dig_with(variable, &sandbox);
        terminal.wait_for("Press tab to switch clicks between dig and flag.");
        terminal.wait_for(setting);
        terminal.send(&format!("\t{}", click(LEFT, terminal.spot(1, 3, ROOMS_COLUMNS))));
        terminal.wait_for_counter(1);
        terminal.quit();

        let mut again = dig_with(variable, &sandbox);
        again.settle();
        assert!(!again.shows("Press tab"));
        again.send("?\x1b[D");
        again.wait_for("Flagging Press tab");
        again.wait_for(setting);
        again.quit();
    }
}

#[test]
fn in_zellij_an_alt_click_flags_and_gets_advice() {
    const ALT: u8 = 8;
    let sandbox = Sandbox::new();
    let mut terminal = dig_with("ZELLIJ=0", &sandbox);
    terminal.settle();
    assert!(!terminal.shows("Zellij"));
    terminal.send(&click(LEFT + ALT, terminal.spot(1, 3, ROOMS_COLUMNS)));
    terminal.wait_for("advanced_mouse_actions false");
    terminal.wait_for_counter(1);
}
