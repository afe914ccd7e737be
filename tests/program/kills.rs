//! `kill -9` in the midst of each kind of write. MINETAPE_KILLS sets how often.

use std::collections::HashSet;
use std::ffi::OsString;
use std::time::Duration;

use rand_core::Rng;
use rand_pcg::Pcg32;
use rustix::process::Signal;

use crate::sandbox::Sandbox;
use crate::terminal::{LEFT, RIGHT, Terminal, click};

fn rows_of(value: &serde_json::Value) -> Vec<Vec<char>> {
    value.as_array().unwrap().iter().map(|row| row.as_str().unwrap().chars().collect()).collect()
}

fn kills() -> u64 {
    std::env::var("MINETAPE_KILLS").map_or(10, |count| count.parse().unwrap())
}

fn expert_cells() -> impl Iterator<Item = (u16, u16)> {
    (0..16).flat_map(|row| (0..30).map(move |col| (row, col)))
}

/// What the moves so far have made of a cell of the board at `top` and `left`, as `show` writes it.
fn drawn_at(terminal: &Terminal, (top, left): (u16, u16), (row, col): (u16, u16)) -> &str {
    let glyph = terminal.parser.screen().cell(top + row, left + 2 * col).unwrap().contents();
    match glyph {
        // A button is held down on it, which is not yet a move.
        "." => "#",
        // The mark on the safe start.
        "O" => "#",
        // A lost game shows its other mines, which are no moves either.
        "*" => "#",
        // On an empty cell, the cursor is a pair of arrows.
        " " | ">" => "0",
        glyph => glyph,
    }
}

#[test]
fn a_kill_at_any_moment_loses_no_move_that_was_drawn() {
    let kills = kills();
    let mut cells_drawn = 0;
    for seed in 0..kills {
        let (sandbox, mut dice) = (Sandbox::new(), Pcg32::new(seed, 0));
        let options = format!("--level expert --first-dig safe --seed {seed}");
        let layout = sandbox.run(&format!("generate {options}")).ok();
        sandbox.write("expert.txt", &layout);
        let mines: Vec<&[u8]> = layout.lines().map(str::as_bytes).collect();
        // Every third game is fair, and digs blindly, so that its mines move.
        let is_fair = seed % 3 == 0;
        let board = if is_fair { options + " --guesses fair" } else { "--board expert.txt".into() };
        let assist = ["off", "off", "off", "flags", "obvious"][seed as usize % 5];
        let args = format!("play {board} --assist {assist} --ascii --theme dark");
        let mut terminal = Terminal::start(&sandbox, &args);
        let screen = terminal.screen();
        let corner =
            (0..).zip(screen.lines()).find_map(|(y, line)| Some((y, line.find('#')? as u16)));
        let (top, left) = corner.unwrap();

        // No click undoes another, so whatever was drawn must be in the file's last board.
        let mut clicked = HashSet::new();
        terminal.send(" ");
        // Half of the games are killed without a wait, perhaps while their file is being made.
        if seed % 2 == 0 {
            terminal.wait_until(|terminal| {
                expert_cells().any(|cell| drawn_at(terminal, (top, left), cell) != "#")
            });
        }
        for _ in 0..dice.next_u32() % 60 {
            let (row, col) = (dice.next_u32() as u16 % 16, dice.next_u32() as u16 % 30);
            let is_mine = mines[usize::from(row)][usize::from(col)] == b'*';
            let button = if is_mine && !is_fair { RIGHT } else { LEFT };
            let may_undo_a_flag = button == RIGHT && assist != "off";
            if clicked.insert((row, col)) && !may_undo_a_flag {
                terminal.send(&click(button, (left + 2 * col + 1, top + row + 1)));
                terminal.pump(Duration::from_micros((dice.next_u32() % 400).into()));
            }
        }
        std::thread::sleep(Duration::from_micros((dice.next_u32() % 600).into()));
        terminal.signal(Signal::KILL);
        terminal.finish();

        let saved = match &sandbox.games()[..] {
            [] => vec![vec!['#'; 30]; 16],
            [file] => rows_of(&sandbox.run(&format!("show --json {file}")).json()[0]["rows"]),
            files => panic!("{files:?}"),
        };
        for (row, col) in expert_cells() {
            let drawn = drawn_at(&terminal, (top, left), (row, col));
            assert!(
                drawn == "#" || drawn == saved[usize::from(row)][usize::from(col)].to_string(),
                "seed {seed}:\n{}",
                terminal.screen()
            );
            cells_drawn += u64::from(drawn != "#");
        }
    }
    assert!(cells_drawn >= kills / 2);
}

/// Sends the first few of `inputs`, and kills the program while it is busy with them.
fn kill_during(terminal: &mut Terminal, inputs: &[impl AsRef<str>], seed: u64) {
    let mut dice = Pcg32::new(seed, 0);
    for input in &inputs[..dice.next_u32() as usize % inputs.len()] {
        terminal.send(input.as_ref());
        terminal.pump(Duration::from_micros((dice.next_u32() % 3000).into()));
    }
    terminal.signal(Signal::KILL);
    terminal.finish();
}

/// The note grows by a letter at a time, so the file must have at least what was drawn.
#[test]
fn a_kill_at_any_moment_loses_no_note_that_was_drawn() {
    for seed in 0..kills() {
        let sandbox = Sandbox::new();
        let mut terminal = Terminal::start(&sandbox, "play --board board.txt");
        // The file of a game under way is held open, and that of a finished one is not.
        let (keys, moves) = if seed % 2 == 0 { ("ll ", 1) } else { ("ll hh llll ", 3) };
        terminal.send(&format!("{keys}v\x1b[Fcz\r"));
        terminal.wait_for(": z");
        kill_during(&mut terminal, &["cz\r"; 20], seed);

        let (game, screen) = (sandbox.only_game(), terminal.screen());
        assert_eq!((&game["moves"], &game["notes"][0]["step"]), (&moves.into(), &moves.into()));
        let drawn = screen.split(": ").map(|after| after.chars().take_while(|&c| c == 'z').count());
        let saved = game["notes"][0]["text"].as_str().unwrap();
        assert!(drawn.max() <= Some(saved.len()), "seed {seed}: {saved}\n{screen}");
    }
}

/// Each name comes later in the alphabet than the one before.
#[test]
fn a_kill_at_any_moment_loses_no_name_that_was_confirmed() {
    let naming = |letter: char| format!("\x13\x15{letter}\r");
    for seed in 0..kills() {
        let sandbox = Sandbox::new();
        let mut terminal = Terminal::start(&sandbox, "play --board board.txt");
        let (keys, moves) = if seed % 2 == 0 { ("ll ", 1) } else { ("ll hh llll ", 3) };
        terminal.send(&(keys.to_owned() + &naming('a')));
        terminal.wait_for("as \"a\"");
        kill_during(&mut terminal, &Vec::from_iter(('b'..='z').map(naming)), seed);

        let (game, screen) = (sandbox.only_game(), terminal.screen());
        let drawn = ('a'..='z').find(|letter| screen.contains(&format!("as \"{letter}\"")));
        let saved: char = game["name"].as_str().unwrap().parse().unwrap();
        assert!(drawn <= Some(saved) && game["moves"] == moves, "seed {seed}: {game}\n{screen}");
    }
}

/// A board whose top row has a mine in every other cell, and whose first dig opens all but that row.
fn with_a_wide_board() -> Sandbox {
    let (sandbox, empty_row) = (Sandbox::new(), ".".repeat(25) + "\n");
    sandbox.write("wide.txt", "*.".repeat(12) + "*\n" + &empty_row + &empty_row + &empty_row);
    sandbox
}

/// The flags on the board. The counter's flag is the one that a number follows.
fn flags_drawn(terminal: &Terminal) -> u64 {
    let is_on_board = |after: &&str| !after.trim_start().starts_with(|c: char| c.is_ascii_digit());
    terminal.screen().split('F').skip(1).filter(is_on_board).count() as u64
}

fn moves_in(sandbox: &Sandbox, file: &str) -> u64 {
    sandbox.info(file)["moves"].as_u64().unwrap()
}

#[test]
fn a_kill_at_any_moment_loses_no_move_of_a_file_that_is_continued() {
    for seed in 0..kills() {
        let sandbox = with_a_wide_board();
        sandbox.feed("play --text --board wide.txt --save my.mtape", "4 1\n").ok();
        let mut terminal = Terminal::start(&sandbox, "resume my.mtape --ascii");
        terminal.send(" kkk0");
        kill_during(&mut terminal, &["fl"; 15], seed);

        assert!(moves_in(&sandbox, "my.mtape") > flags_drawn(&terminal), "seed {seed}");
        sandbox.run("resume --text my.mtape").ok();
        assert_eq!(sandbox.only_game()["moves"], moves_in(&sandbox, "my.mtape"), "seed {seed}");
    }
}

#[test]
fn a_kill_at_any_moment_of_an_undo_keeps_the_loss_and_the_moves_after_it() {
    for seed in 0..kills() {
        let sandbox = with_a_wide_board();
        let mut terminal =
            Terminal::start(&sandbox, "play --board wide.txt --save my.mtape --ascii");
        terminal.send("jjj kkk0 ");
        terminal.wait_for("Lost after");
        kill_during(&mut terminal, &[&["u"][..], &["fl"; 5]].concat(), seed);

        let stats = sandbox.run("stats --json").json().remove(0);
        assert_eq!((&stats["games"], &stats["won"]), (&1.into(), &0.into()), "seed {seed}");
        assert!(moves_in(&sandbox, "my.mtape") > flags_drawn(&terminal), "seed {seed}");
        if terminal.shows("after undo") {
            sandbox.run("resume --text my.mtape").ok();
            assert_eq!(sandbox.games().len(), 2, "seed {seed}");
        }
    }
}

/// The tile size only grows.
#[test]
fn a_kill_at_any_moment_loses_no_setting_that_was_drawn() {
    let config = |side: u32| format!("# Mine\ntile_size = {side} # pixels\n[keys]\nflag = 'z'\n");
    let sides = [16, 20, 24, 28, 32, 40, 48];
    for seed in 0..kills() {
        let sandbox = Sandbox::new();
        sandbox.write("home/config.toml", config(16));
        let mut terminal = Terminal::start(&sandbox, "play --board board.txt");
        terminal.send("mjjjjjjj\rjjl");
        terminal.wait_for("●20");
        kill_during(&mut terminal, &["l"; 6], seed);

        let (saved, screen) = (sandbox.read("home/config.toml"), terminal.screen());
        let saved = sides.into_iter().find(|&side| config(side).as_bytes() == saved);
        let drawn = sides.into_iter().find(|side| screen.contains(&format!("[{side}]")));
        assert!(saved >= drawn.max(Some(20)), "seed {seed}: {saved:?}\n{screen}");
    }
}

/// The try flags its way along the top row.
#[test]
fn a_kill_at_any_moment_loses_no_move_of_a_long_try() {
    let empty_row = ".".repeat(25) + "\n";
    for seed in 0..kills() {
        let sandbox = Sandbox::new();
        sandbox.write("wide.txt", "*.".repeat(12) + "*\n" + &empty_row + &empty_row);
        let mut terminal = Terminal::start(&sandbox, "play --board wide.txt --ascii");
        terminal.send(&(" kk0 t".to_owned() + &"fl".repeat(10)));
        terminal.wait_until(|terminal| flags_drawn(terminal) == 10);
        kill_during(&mut terminal, &["fl"; 15], seed);

        let mut moves = Vec::new();
        for file in sandbox.games() {
            moves.push(moves_in(&sandbox, &file));
        }
        moves.sort();
        assert!(
            matches!(moves[..], [2, branch] if branch > flags_drawn(&terminal)),
            "seed {seed}: {moves:?}\n{}",
            terminal.screen()
        );
    }
}

/// The names and lengths of the files in `folder`, hidden drafts included.
fn listing(sandbox: &Sandbox, folder: &str) -> HashSet<(OsString, u64)> {
    let entries = std::fs::read_dir(sandbox.path(folder)).unwrap().flatten();
    entries.filter_map(|entry| Some((entry.file_name(), entry.metadata().ok()?.len()))).collect()
}

/// Kills the program soon after `has_begun`. A write is so short that a kill by the clock alone
/// would nearly always miss it.
fn kill_once_writing(terminal: &mut Terminal, has_begun: impl Fn() -> bool, seed: u64) {
    terminal.wait_closely_until(|_| has_begun());
    let mut dice = Pcg32::new(seed, 0);
    let longest_us = 1 << (dice.next_u32() % 15);
    terminal.pump(Duration::from_micros((dice.next_u32() % longest_us).into()));
    terminal.signal(Signal::KILL);
    terminal.finish();
}

/// Every other save replaces an older game.
#[test]
fn a_kill_at_any_moment_of_saving_to_a_path_leaves_the_old_file_or_the_whole_new_one() {
    let old = include_bytes!("../../replays/beginner-won.mtape");
    for seed in 0..kills() {
        let (sandbox, replaces) = (with_a_wide_board(), seed % 2 == 1);
        std::fs::create_dir(sandbox.path("games")).unwrap();
        if replaces {
            sandbox.write("games/my.mtape", old);
        }
        let before = listing(&sandbox, "games");
        let mut terminal = Terminal::start(&sandbox, "play --board wide.txt --ascii");
        terminal.send("jjj kkk0f\x13\x15games/my.mtape\r");
        if replaces {
            terminal.wait_for("Replace it");
            terminal.send("j\r");
        }
        kill_once_writing(&mut terminal, || listing(&sandbox, "games") != before, seed);

        let game = sandbox.only_game();
        assert_eq!(game["moves"], 2, "seed {seed}");
        let file = std::fs::read(sandbox.path("games/my.mtape")).ok();
        if file.as_deref() == replaces.then_some(old) {
            assert!(!terminal.shows("Saved /") && !terminal.shows("Saved ~"), "seed {seed}");
        } else {
            let saved = sandbox.info("games/my.mtape");
            for field in ["moves", "layout", "started"] {
                assert_eq!(saved[field], game[field], "seed {seed}");
            }
        }
    }
}

#[test]
fn a_kill_at_any_moment_of_the_settings_migration_loses_no_binding() {
    let old = "# Mine\n[keys]\nflag = 'z'\nwhy = 'b' # ask\nsort = 'O'\n".as_bytes();
    let new = "# Mine\n[keys]\nflag = 'z'\nreport = 'b' # ask\n# sort = 'O'\n".as_bytes();
    for seed in 0..kills() {
        let sandbox = Sandbox::new();
        sandbox.write("home/config.toml", old);
        let before = listing(&sandbox, "home");
        let mut terminal = Terminal::shell(&sandbox, "exec minetape", 80, 24);
        // The copy is written first, so every other kill waits for that.
        let has_begun = || match seed % 2 {
            0 => listing(&sandbox, "home") != before,
            _ => sandbox.path("home/config-old.toml").exists(),
        };
        kill_once_writing(&mut terminal, has_begun, seed);
        assert!([old, new].contains(&&*sandbox.read("home/config.toml")), "seed {seed}");

        let mut terminal = Terminal::start(&sandbox, "play --board board.txt");
        assert_eq!(sandbox.read("home/config.toml"), new, "seed {seed}");
        assert_eq!(sandbox.read("home/config-old.toml"), old, "seed {seed}");
        terminal.send("ll kz");
        terminal.wait_for_counter(1);
    }
}
