//! The login name stays on the machine.

use crate::sandbox::Sandbox;

const WIN: &str = "1 1\n1 5\n2 3\n";

/// A game as 0.2.0 stored it, under the login name.
fn with_a_stored_game() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("home/config.toml", "player = 'tester'");
    sandbox.play("old.mtape", WIN);
    sandbox.write("home/config.toml", "");
    sandbox
}

fn holds(bytes: &[u8], name: &str) -> bool {
    String::from_utf8_lossy(bytes).contains(name)
}

#[test]
fn a_new_game_carries_no_login_name_and_is_the_players_own() {
    let sandbox = Sandbox::new();
    sandbox.play("new.mtape", WIN);
    for file in ["new.mtape", &sandbox.games()[0]] {
        assert!(!holds(&sandbox.read(file), "tester"));
    }
    assert_eq!(sandbox.run("stats --json").json()[0]["won"], 1);
}

#[test]
fn a_stored_game_goes_out_without_the_login_name_and_still_counts() {
    let sandbox = with_a_stored_game();
    for format in ["mtape", "html", "json", "rawvf", "evf", "cast", "png", "gif"] {
        sandbox.run(&format!("convert old.mtape out.{format}")).ok();
        sandbox.run(&format!("convert old.mtape none.{format} --player=")).ok();
        sandbox.run(&format!("convert old.mtape named.{format} --player tester")).ok();
        let [out, none] = ["out", "none"].map(|name| sandbox.read(&format!("{name}.{format}")));
        assert!(out == none && !holds(&out, "tester"), "{format}");
    }
    assert_eq!(sandbox.info("named.evf")["player"], "tester");
    assert!(!sandbox.run("share").ok().contains("tester"));
    assert_eq!(sandbox.run("stats --json").json()[0]["won"], 1);
}

#[test]
fn a_name_that_was_set_or_given_goes_out() {
    let sandbox = with_a_stored_game();
    assert!(sandbox.run("share --player Bo").ok().contains(": Bo won"));
    for name in ["Ada", "tester"] {
        sandbox.write("home/config.toml", format!("player = '{name}'"));
        assert!(sandbox.run("share").ok().contains(&format!(": {name} won")));
    }
}

#[test]
fn a_copy_under_another_name_is_still_the_same_game() {
    let sandbox = with_a_stored_game();
    sandbox.run("convert old.mtape out.mtape").ok();
    sandbox.run("convert old.mtape out.evf --player Bo").ok();
    sandbox.run("import out.mtape out.evf").ok();
    assert_eq!(sandbox.games().len(), 1);
}

#[test]
fn nameless_games_from_another_computer_can_be_claimed() {
    let (old, new) = (Sandbox::new(), Sandbox::new());
    old.play("mine.mtape", WIN);
    new.write("mine.mtape", old.read("mine.mtape"));
    let wins_after = |command| {
        new.run(command).ok();
        new.run("stats --json").json()[0]["won"].clone()
    };
    assert_eq!(wins_after("import mine.mtape"), 0);
    assert_eq!(wins_after("import --claim mine.mtape"), 1);
    assert_eq!(new.games().len(), 1);
}
