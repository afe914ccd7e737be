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
    assert_eq!(ran.out, "Imported 2 games; skipped 2 duplicates, 1 bad file and 1 other file.\n");
    assert_eq!(
        sandbox.run("import old/lost.mtape").ok(),
        "Imported 0 games; skipped 1 duplicate and 0 bad files.\n"
    );
    assert_eq!(sandbox.games().len(), 2);
    sandbox.run("resume --text").fails(1, "no unfinished game");
}

#[test]
fn import_reads_zip_archives_and_names_those_that_it_cannot() {
    let sandbox = with_folder();
    let [won, lost] = ["old/deep/WON.EVF", "old/lost.mtape"].map(|name| sandbox.read(name));
    let zip = minetape::harness::zip_of(&[
        ("a/won.evf", &won),
        ("b/lost.mtape", &lost),
        ("rules.txt", b"None"),
    ]);
    sandbox.write("cup/final.ZIP", &zip);
    sandbox.write("cup/heats.rar", b"Rar!\x1a\x07\0");
    sandbox.write("cup/scores.xlsx", &zip);
    let ran = sandbox.run("import cup");
    assert!(ran.err.ends_with("heats.rar: unpack this rar archive, and import what is in it\n"));
    assert_eq!(
        ran.ok(),
        "Imported 2 games; skipped 0 duplicates, 0 bad files, 1 archive to unpack and 2 other files.\n"
    );
    assert!(sandbox.run("import cup/final.ZIP").ok().contains("skipped 2 duplicates"));
    sandbox.run("import cup/heats.rar").fails(1, "unpack this rar archive");
    sandbox.run("info cup/final.ZIP").fails(1, "`minetape import` adds each");
    sandbox.write("cut.zip", &zip[..zip.len() / 2]);
    sandbox.run("import cut.zip").fails(1, "cut.zip: the zip archive is damaged or cut short");
}

#[test]
fn many_annotated_copies_of_a_game_are_each_kept_once() {
    let sandbox = with_folder();
    let mut game = minetape::Replay::load(sandbox.path("old/won.mtape")).unwrap();
    for pupil in 0..30 {
        game.set_note(1, &format!("pupil {pupil}")).unwrap();
        sandbox.write(&format!("class/{pupil}.mtape"), game.to_bytes().unwrap());
    }
    assert!(sandbox.run("import class").ok().starts_with("Imported 30 games; skipped 0 dup"));
    assert!(sandbox.run("import class").ok().starts_with("Imported 0 games; skipped 30 dup"));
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
