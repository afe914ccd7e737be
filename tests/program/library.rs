//! `import`, `list` and `stats`.

use serde_json::json;

use crate::sandbox::Sandbox;

/// A folder with one game in three formats, another game, a bad file and a note.
fn with_folder() -> Sandbox {
    let (here, there) = (Sandbox::new(), Sandbox::new());
    there.write("home/config.toml", "player = '=cmd|x;+1'");
    there.play("won.mtape", "1 1\n1 5\n2 3\n");
    there.play("lost.mtape", "1 1\n1 3\n");
    there.run("convert won.mtape won.evf").ok();
    there.run("convert won.mtape won.rawvf").ok();
    for (from, to) in [
        ("won.mtape", "won.mtape"),
        ("won.evf", "deep/WON.EVF"),
        ("won.rawvf", "deep/won.txt"),
        ("lost.mtape", "lost.mtape"),
        ("board.txt", "notes.txt"),
    ] {
        here.write(&format!("old/{to}"), there.read(from));
    }
    here.write("old/bad.avf", "cut");
    here
}

#[test]
fn import_skips_duplicates_names_bad_files_and_goes_on() {
    let sandbox = with_folder();
    let ran = sandbox.run("import old");
    ran.fails(1, &format!("old{}bad.avf: AVF, byte 0", std::path::MAIN_SEPARATOR));
    assert_eq!(ran.out, "Imported 2 games; skipped 2 duplicates and 1 bad file.\n");
    assert_eq!(
        sandbox.run("import old/lost.mtape").ok(),
        "Imported 0 games; skipped 1 duplicate and 0 bad files.\n"
    );
    assert_eq!(sandbox.games().len(), 2);
    sandbox.run("resume --text").fails(1, "no unfinished game");
}

#[test]
fn list_filters_sorts_and_survives_a_damaged_file() {
    let sandbox = with_folder();
    sandbox.run("import old");
    sandbox.write("home/replays/broken.mtape", "nonsense");
    let outcomes = |args: &str| {
        json!(
            sandbox
                .run(&format!("list --json {args}"))
                .json()
                .iter()
                .map(|game| game["outcome"].clone())
                .collect::<Vec<_>>()
        )
    };
    assert_eq!(
        [
            outcomes(""),
            outcomes("--sort result"),
            outcomes("--result won"),
            outcomes("--player nobody")
        ],
        [json!(["lost", "won"]), json!(["won", "lost"]), json!(["won"]), json!([])]
    );
    let ran = sandbox.run("list");
    assert!(
        ran.out.contains("! damaged") && ran.err.contains("broken.mtape: not a minetape replay")
    );
}

#[test]
fn csv_has_the_fields_of_json_and_no_formula() {
    let sandbox = with_folder();
    sandbox.run("import old");
    let (csv, json) = (sandbox.run("list --csv").ok(), sandbox.run("list --json").json().remove(0));
    let rows: Vec<Vec<&str>> = csv.lines().map(|line| line.split(',').collect()).collect();
    assert_eq!(rows[0].len(), json.as_object().unwrap().len());
    for (&column, &value) in rows[0].iter().zip(&rows[1]) {
        let expected = if column == "player" {
            "'=cmd|x;'+1".to_owned()
        } else {
            json[column]
                .as_str()
                .map_or_else(|| json[column].to_string().replace("null", ""), str::to_owned)
        };
        assert_eq!(value, expected, "{column}");
    }
}

#[test]
fn stats_count_my_games_alone() {
    let sandbox = with_folder();
    sandbox.run("import old");
    sandbox.feed("play --text --size 3x3 --mines 0", "1 1\n").ok();
    let stats = sandbox.run("stats --json").json().remove(0);
    assert_eq!(
        [&stats["games"], &stats["won"], &stats["levels"][0]["best_times"][0]["time_ms"]],
        [1, 1, 0]
    );
    sandbox.write("home/config.toml", "aliases = ['=cmd|x;+1']");
    let stats = sandbox.run("stats --json").json().remove(0);
    assert_eq!(
        [
            &stats["games"],
            &stats["levels"][1]["losses"]["blunder"],
            &stats["levels"][1]["best_times"]
        ],
        [&json!(3), &json!(1), &json!([])]
    );
    assert!(sandbox.run("stats").ok().contains("1 blunder"));
}
