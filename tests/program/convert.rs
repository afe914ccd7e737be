//! `convert`, and other formats in the other commands.

use crate::sandbox::Sandbox;

#[test]
fn every_command_takes_every_format() {
    let sandbox = Sandbox::new();
    sandbox.play("game.mtape", "1 1\nf 1 3\n");
    let (steps, review) =
        (sandbox.run("show game.mtape --all --json").ok(), sandbox.run("review game.mtape").ok());
    for file in ["game.rawvf", "GAME.EVF", "game.json"] {
        sandbox.run(&format!("convert game.mtape {file}")).ok();
        assert_eq!(sandbox.run(&format!("show {file} --all --json")).ok(), steps);
        assert_eq!(sandbox.run(&format!("review {file}")).ok(), review);
        assert_eq!(
            sandbox.run(&format!("generate --board {file}")).ok(),
            crate::sandbox::TWO_ROOMS
        );
        assert!(
            sandbox.feed(&format!("resume --text {file}"), "1 5\n2 3\n").ok().contains("You won")
        );
    }
    sandbox.feed("info -", sandbox.read("GAME.EVF")).fails(1, "--format");
    assert_eq!(
        sandbox.feed("show - --format evf --all --json", sandbox.read("GAME.EVF")).ok(),
        steps
    );
}

#[test]
fn a_board_travels_as_mbf() {
    let sandbox = Sandbox::new();
    sandbox.run("convert board.txt board.mbf").ok();
    assert_eq!(sandbox.read("board.mbf"), [5, 3, 0, 2, 2, 0, 2, 2]);
    assert_eq!(sandbox.run("generate --board board.mbf").ok(), crate::sandbox::TWO_ROOMS);
    sandbox.run("show board.mbf").fails(1, "play --board");
    sandbox.write("twice.mbf", [5, 3, 0, 2, 2, 0, 2, 0]);
    sandbox
        .run("generate --board twice.mbf")
        .fails(1, "MBF, byte 6: the mine at 1 3 is given twice");
}

#[test]
fn output_replaces_a_file_only_when_forced_and_never_by_half() {
    let sandbox = Sandbox::new();
    sandbox.feed("play --text --board board.txt --flood 4 --save four.mtape", "1 1\n").ok();
    sandbox.write("out/old.evf", "precious");
    sandbox.run("convert four.mtape out/old.evf").fails(1, "--force");
    sandbox.run("convert four.mtape out/old.evf --force").fails(1, "four-way");
    sandbox.run("convert four.mtape out/new.avf").fails(2, ".rawvf");
    assert_eq!(
        (sandbox.read("out/old.evf").as_slice(), sandbox.files("out").len()),
        (&b"precious"[..], 1)
    );
    sandbox.run("convert four.mtape out/old.evf --force --to gif").ok();
    assert!(sandbox.read("out/old.evf").starts_with(b"GIF89a"));
}

#[test]
fn stills_and_clips_take_only_their_own_flags_and_steps_that_exist() {
    let sandbox = Sandbox::new();
    sandbox.play("game.mtape", "1 1\n1 5\n");
    sandbox.run("convert game.mtape one.png --step 1").ok();
    sandbox.run("convert game.mtape last.png").ok();
    assert_ne!(sandbox.read("one.png"), sandbox.read("last.png"));
    sandbox.run("convert game.mtape clip.gif --steps 1..2 --speed 0.5").ok();
    sandbox.run("convert game.mtape no.png --step 3").fails(1, "there is no step 3");
    sandbox.run("convert game.mtape no.gif --steps 1..3").fails(1, "there is no step 3");
    sandbox.run("convert game.mtape no.gif --step 1").fails(2, "--steps A..B");
    sandbox.run("convert game.mtape no.png --speed 2").fails(2, "for a GIF");
}
