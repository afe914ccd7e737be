//! `import`, `list` and `stats`.

#[path = "../../src/formats/sample_zip.rs"]
mod sample_zip;

use sample_zip::zip_of;
use serde_json::{Value, json};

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
    let zip = zip_of(&[("a/won.evf", &won), ("b/lost.mtape", &lost), ("rules.txt", b"None")]);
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

/// A game that is known by its time, with `extra` fields.
fn game(time_ms: u32, extra: &Value) -> Vec<u8> {
    let mut game = json!({"layout": ["..*.", "...."], "player": "Ada", "events": [
        {"time_ms": 0, "event": "dig", "cell": [0, 0]},
        {"time_ms": time_ms, "event": "flag", "cell": [0, 2]}]});
    game.as_object_mut().unwrap().extend(extra.as_object().unwrap().clone());
    game.to_string().into_bytes()
}

fn plain(time_ms: u32) -> Vec<u8> {
    game(time_ms, &json!({}))
}

#[test]
fn the_counts_of_an_import_add_up_to_its_inputs() {
    let sandbox = Sandbox::new();
    let zipped: [(&str, &[u8]); 4] =
        [("a.json", &plain(1)), ("a.json", &plain(2)), ("a.json", &plain(2)), ("b.zip", b"")];
    let files: [(&str, &[u8]); 7] = [
        ("a.json", &plain(3)),
        ("b.json", &game(3, &json!({"starred": true}))),
        ("cut.json", &plain(4)[..30]),
        ("empty.zip", &zip_of(&[])),
        ("empty.evfs", &[0, 0, 0]),
        ("package.json", br#"{"name": "club"}"#),
        ("rules.txt", b"None"),
    ];
    sandbox.write("in/cup.zip", zip_of(&zipped));
    files.iter().for_each(|(name, bytes)| sandbox.write(&format!("in/{name}"), bytes));
    let ran = sandbox.run("import in");
    assert_eq!(
        ran.out,
        "Added notes, a name or a star to 1 game that the library had.\n\
         Imported 3 games; skipped 1 duplicate, 2 bad files, 1 archive to unpack and 3 other files.\n"
    );
    let counts = ran.out.split(' ').filter_map(|word| word.parse::<usize>().ok());
    assert_eq!(counts.sum::<usize>(), zipped.len() + files.len());
    for named in ["cut.json", "empty.evfs", "b.zip"] {
        assert!(ran.err.contains(named), "{named}: {}", ran.err);
    }
    assert_eq!(sandbox.games().len(), 3);
    sandbox.run("import in/package.json").fails(1, "missing field");
}

#[cfg(unix)]
#[test]
fn linked_folders_are_imported_once_and_a_broken_link_is_named() {
    let sandbox = Sandbox::new();
    sandbox.write("in/a.json", plain(1));
    sandbox.write("elsewhere/b.json", plain(2));
    sandbox.write("not-asked-for.json", plain(3));
    let link = |target, name| std::os::unix::fs::symlink(target, sandbox.path(name)).unwrap();
    link("../elsewhere", "in/linked");
    link("../elsewhere", "in/linked-again");
    link("../in", "elsewhere/back");
    link("..", "in/up");
    link("unplugged", "in/broken");
    let ran = sandbox.run("import in");
    ran.fails(1, "in/broken: ");
    assert_eq!(ran.out, "Imported 2 games; skipped 0 duplicates, 1 bad file and 3 other files.\n");

    link("unplugged", "home/replays/broken.mtape");
    assert!(sandbox.run("list").err.contains("broken.mtape"));
}

#[test]
fn a_duplicate_brings_its_name_and_star_and_replaces_none() {
    let sandbox = Sandbox::new();
    sandbox.write("plain.json", plain(1));
    sandbox.write("named.json", game(1, &json!({"name": "Club final", "starred": true})));
    sandbox.write("renamed.json", game(1, &json!({"name": "Lucky"})));
    sandbox.run("import plain.json named.json").ok();
    let stored = sandbox.only_game();
    assert_eq!((&stored["name"], &stored["starred"]), (&json!("Club final"), &json!(true)));

    sandbox.run("import renamed.json").ok();
    let again = sandbox.run("import plain.json named.json renamed.json").ok();
    assert_eq!(again, "Imported 0 games; skipped 3 duplicates and 0 bad files.\n");
    let mut names: Vec<_> =
        sandbox.games().iter().map(|file| sandbox.info(file)["name"].clone()).collect();
    names.sort_by_key(Value::to_string);
    assert_eq!(names, ["Club final", "Lucky"]);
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

#[test]
fn a_game_is_imported_once_however_the_locale_reads_its_players_name() {
    let sandbox = Sandbox::new();
    let game =
        b"\nWidth: 2\nHeight: 1\nBoard:\n0*\nEvents:\n0.00 lc 1 1 (8 8)\n0.00 lr 1 1 (8 8)\n";
    sandbox.write("wang.rawvf", [b"Player: \xcd\xf5", &game[..]].concat());
    let in_china = |args| {
        let output = sandbox.command(args).env("LC_ALL", "zh_CN.UTF-8").output().unwrap();
        assert!(output.status.success(), "{output:?}");
        String::from_utf8(output.stdout).unwrap()
    };
    assert!(in_china("info --json wang.rawvf").contains("王"));
    sandbox.run("import wang.rawvf").ok();
    let stored = sandbox.only_game();
    assert_ne!(stored["player"], "王");
    in_china("import wang.rawvf");
    assert_eq!(sandbox.only_game(), stored);

    sandbox.write("ada.rawvf", [b"Player: Ada", &game[..]].concat());
    in_china("import ada.rawvf");
    assert_eq!(sandbox.games().len(), 2);
}
