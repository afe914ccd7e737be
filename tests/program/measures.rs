//! The measures of competitive players, against the figures of ms_toollib.

use std::fs;

use minetape::{Layout, Measure, Replay};

use crate::reference::{objects, shared};
use crate::sandbox::Sandbox;

#[test]
#[ignore = "needs MINETAPE_SHARED"]
fn every_real_replay_has_the_measures_of_ms_toollib() {
    let games = objects(&fs::read_to_string(shared("corpus/measures.jsonl")).unwrap());
    assert_eq!(games.len(), 24);
    let sandbox = Sandbox::new();
    for theirs in games {
        let name = theirs["file"].as_str().unwrap();
        sandbox.write(name, fs::read(shared(&format!("corpus/{name}"))).unwrap());
        let info = sandbox.info(name);
        let check = |field: &str, expected: f64, tolerance: f64| {
            let ours = &info[field];
            let agrees = ours.as_f64().is_some_and(|ours| (ours - expected).abs() <= tolerance);
            assert!(agrees, "{field} of {name}: {ours}, not {expected}");
        };
        let their = |field: &str| theirs[field].as_f64().unwrap();
        for (field, their_field) in [
            ("effective_clicks", "ce"),
            ("correctness", "corr"),
            ("throughput", "thrp"),
            ("path", "path"),
            ("zini", "zini"),
            ("human_zini", "hzini"),
        ] {
            check(field, their(their_field), 1e-6);
        }
        // This file stamps its first dig at 10 ms, which ms_toollib takes off the file's own time.
        let (share, ms) = if name == "mvf-02-30x16.mvf" { (1e-3, 10.5) } else { (1e-9, 0.5) };
        for field in ["stnb", "rqp", "qg"] {
            check(field, their(field), their(field) * share);
        }
        check("estimated_time_ms", their("etime") * 1000.0, ms);
        assert_eq!(info["no_flags"], theirs["rce"] == 0, "{name}");
    }
}

#[test]
#[ignore = "needs MINETAPE_SHARED"]
fn every_expert_board_has_the_zinis_of_ms_toollib() {
    let boards = objects(&fs::read_to_string(shared("boards/expert.jsonl")).unwrap());
    assert_eq!(boards.len(), 200);
    for board in boards {
        let rows: Vec<String> = serde_json::from_value(board["layout"].clone()).unwrap();
        let measures = Replay::new(rows.join("\n").parse::<Layout>().unwrap()).measures();
        for measure in [Measure::Bbbv, Measure::Zini, Measure::HumanZini] {
            assert_eq!(measures.get(measure), board[measure.name()].as_f64(), "{measure:?}");
        }
    }
}
