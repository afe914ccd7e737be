//! Unavoidable guesses, and `--guesses fair` and `strict`.

use serde_json::{Value, json};

use crate::sandbox::Sandbox;

const FORGIVEN: &str = "Forgiven: that guess was forced";

/// The typed moves of a won fair game whose second dig is forgiven, and the options that deal it.
fn game_with_an_early_rescue(sandbox: &Sandbox) -> (String, Vec<String>) {
    // The first seed that the bot plays so. The later ones allow for a change in the bot.
    let mut games = (85..300).map(|seed| {
        let options = format!("--level beginner --first-dig safe --guesses fair --seed {seed}");
        sandbox.run(&format!("bot {options} --games 1 --save bot{seed}")).ok();
        let review = sandbox.run(&format!("review --json bot{seed}/bot-1-won.mtape")).json();
        let mut digs = review[0]["moves"].as_array().unwrap().clone();
        digs.retain(|made| made["action"] == "dig");
        (options, digs)
    });
    let is_rescued = |digs: &[Value]| digs.len() > 3 && digs[1]["forgiven"] == true;
    let (options, digs) = games.find(|(_, digs)| is_rescued(digs)).unwrap();
    let typed = |dig: &Value| {
        let [row, col] = [0, 1].map(|axis| dig["cell"][axis].as_u64().unwrap() + 1);
        format!("{row} {col}\n")
    };
    (options, digs.iter().map(typed).collect())
}

#[test]
fn a_sealed_coin_toss_is_forced_though_another_cell_is_safe() {
    let sandbox = Sandbox::new();
    sandbox.write("toss.txt", "*.....\n......\n**....\n......\n....*.\n......\n");
    sandbox.feed("play --text --board toss.txt --save toss.mtape", "1 6\n4 1\n1 1\n").ok();
    let review = sandbox.run("review --json toss.mtape").json().remove(0);
    let last = review["moves"].as_array().unwrap().last().unwrap();
    assert_eq!(
        [&last["verdict"], &last["unavoidable"], &last["best_risk"], &last["reason"]],
        [&json!("forced_guess"), &json!(true), &json!(0.0), &Value::Null]
    );
    assert_eq!(review["moves"][0]["unavoidable"], false);
    assert_eq!(sandbox.run("stats --json").json()[0]["levels"][0]["losses"]["forced_guess"], 1);
}

#[test]
fn a_forgiven_game_resumes_and_converts_like_any_other() {
    let sandbox = Sandbox::new();
    let (options, digs) = game_with_an_early_rescue(&sandbox);
    assert!(
        sandbox.feed(&format!("play --text {options}"), digs[..2].concat()).ok().contains(FORGIVEN)
    );
    assert!(sandbox.feed("resume --text", digs[2..].concat()).ok().contains("You won"));

    let (file, game) = (&sandbox.games()[0], sandbox.only_game());
    assert_eq!((&game["guesses"], &game["tags"]), (&json!("fair"), &json!(["seeded", "fair"])));
    assert_eq!(sandbox.run("list --json").json()[0]["guesses"], "fair");
    let boards = |file: &str| {
        let steps = sandbox.run(&format!("show --all --json {file}")).json();
        steps.iter().map(|step| step["rows"].clone()).collect::<Vec<_>>()
    };
    for copy in ["copy.mtape", "copy.json", "copy.evf", "copy.rawvf"] {
        sandbox.run(&format!("convert {file} {copy}")).ok();
        assert_eq!(boards(copy), boards(file), "{copy}");
    }
    for copy in ["copy.mtape", "copy.json"] {
        assert_eq!(sandbox.info(copy)["guesses"], "fair");
        assert_eq!(
            sandbox.run(&format!("review --json {copy}")).json()[0]["moves"][1]["forgiven"],
            true
        );
    }
}

#[test]
fn a_copy_from_before_a_rescue_is_still_a_copy_and_goes_on_as_a_fair_branch() {
    let sandbox = Sandbox::new();
    let (options, digs) = game_with_an_early_rescue(&sandbox);
    sandbox.feed(&format!("play --text {options}"), &digs[0]).ok();
    let early = sandbox.read(&sandbox.games()[0]);
    sandbox.feed("resume --text", digs[1..].concat()).ok();
    sandbox.write("home/replays/early.mtape", early);
    assert_eq!(sandbox.run("stats --json").json()[0]["games"], 1);

    let branch = sandbox.feed("resume --text home/replays/early.mtape", &digs[1]);
    assert!(branch.err.contains("a branch") && branch.out.contains(FORGIVEN), "{branch:?}");
}

#[test]
fn each_rule_has_its_own_records_and_none_passes_for_classic_elsewhere() {
    let sandbox = Sandbox::new();
    sandbox.write("home/config.toml", "guesses = 'strict'");
    for option in ["", "--guesses fair", "--guesses luck"] {
        sandbox.feed(&format!("play --text --size 2x2 --mines 3 {option}"), "1 1\n").ok();
    }
    let stats = sandbox.run("stats --json").json().remove(0);
    let levels = stats["levels"].as_array().unwrap();
    assert_eq!(
        levels.iter().map(|level| &level["guesses"]).collect::<Vec<_>>(),
        ["luck", "fair", "strict"]
    );
    assert!(levels.iter().all(|level| level["games"] == 1));

    let other = Sandbox::new();
    other.feed("play --text --level expert --guesses fair --save fair.mtape", "1 1\n").ok();
    assert_eq!(other.info("fair.mtape")["ranked"], true);
    for copy in ["fair.evf", "fair.rawvf"] {
        other.run(&format!("convert fair.mtape {copy}")).ok();
        assert_eq!(other.info(copy)["ranked"], false);
    }
}

#[test]
fn a_given_or_daily_board_keeps_its_mines() {
    let sandbox = Sandbox::new();
    sandbox.run("play --text --guesses fair --board board.txt").fails(2, "--board or --daily");
    sandbox.run("bot --guesses strict --daily").fails(2, "--board or --daily");
    sandbox.run("generate --guesses fair").fails(2, "`play` and `bot`");
    sandbox.write("home/config.toml", "guesses = 'fair'");
    sandbox.play("given.mtape", "1 1\n");
    assert_eq!(sandbox.info("given.mtape")["guesses"], "luck");
}

#[test]
fn a_guess_past_the_budget_is_refused_once_whatever_lies_under_it() {
    const SIDE: usize = 75;
    let sandbox = Sandbox::new();
    // A number on every other cell of every other row makes one tangle, too wide to count.
    let mut rows = vec![vec!['.'; SIDE]; SIDE];
    let mut events = Vec::new();
    for (row, col) in
        (1..SIDE).step_by(2).flat_map(|row| (1..SIDE).step_by(2).map(move |col| (row, col)))
    {
        rows[row - 1][col - 1] = '*';
        events.push(json!({"time_ms": 0, "event": "dig", "cell": [row, col]}));
    }
    let layout: Vec<String> = rows.iter().map(String::from_iter).collect();
    sandbox.write(
        "hard.json",
        json!({"guesses": "fair", "layout": layout, "events": events}).to_string(),
    );

    // The mine and the safe cell are both refused, and then the safe one is insisted on.
    let out = sandbox.feed("resume --text hard.json", "31 31\n31 32\n31 32\n").ok();
    assert_eq!(out.matches("Not dug: this is too tangled to judge").count(), 2);
    let game = sandbox.only_game();
    assert_eq!(
        (&game["moves"], &game["outcome"]),
        (&json!(events.len() + 1), &json!("unfinished"))
    );
}
