//! Checks against material that is kept outside the repository. MINETAPE_SHARED names its folder.

use std::fs;
use std::path::PathBuf;

use ms_toollib::EvfVideo;
use ms_toollib::videos::NewSomeVideo2;
use serde_json::{Value, json};

use crate::sandbox::Sandbox;

fn shared(name: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("MINETAPE_SHARED").expect("MINETAPE_SHARED is not set"))
        .join(name)
}

fn objects(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
#[ignore = "needs MINETAPE_SHARED"]
fn every_position_has_its_exact_probabilities() {
    let text = ["expert", "dense", "large", "hard"]
        .map(|set| fs::read_to_string(shared(&format!("positions/{set}.jsonl"))).unwrap())
        .concat();
    let (positions, answers) = (objects(&text), Sandbox::new().feed("solve --json", &text).json());
    assert_eq!((positions.len(), answers.len()), (280, 280));
    let chances = |object: &Value| -> Vec<Option<f64>> {
        object["probabilities"]
            .as_array()
            .unwrap()
            .iter()
            .flat_map(|row| row.as_array().unwrap())
            .map(Value::as_f64)
            .collect()
    };
    for (position, answer) in positions.iter().zip(&answers) {
        let agree = |(a, b): (Option<f64>, Option<f64>)| {
            a.zip(b).map_or(a == b, |(a, b)| (a - b).abs() < 1e-9)
        };
        assert_eq!(chances(position).len(), chances(answer).len());
        assert!(
            answer["exact"] == true
                && chances(position).into_iter().zip(chances(answer)).all(agree),
            "{}",
            position["id"]
        );
    }
}

#[test]
#[ignore = "needs MINETAPE_SHARED"]
fn every_real_replay_has_its_values_directly_and_after_conversion() {
    const BOARD: [&str; 10] = [
        "width",
        "height",
        "mines",
        "layout",
        "outcome",
        "time_ms",
        "bbbv",
        "bbbv_solved",
        "openings",
        "islands",
    ];
    const CLICKS: [&str; 3] = ["left_clicks", "right_clicks", "chord_clicks"];
    let sandbox = Sandbox::new();
    let replays = objects(&fs::read_to_string(shared("corpus/expected.jsonl")).unwrap());
    assert_eq!(replays.len(), 31);
    for expected in replays {
        let name = expected["file"].as_str().unwrap();
        sandbox.write(name, fs::read(shared(&format!("corpus/{name}"))).unwrap());
        let check = |file: &str, fields: &[&str]| {
            let info = sandbox.info(file);
            fields
                .iter()
                .filter(|&&field| !expected[field].is_null())
                .for_each(|&field| assert_eq!(info[field], expected[field], "{field} of {file}"));
        };
        check(name, &[&BOARD[..], &CLICKS, &["format"]].concat());
        for (extension, clicks) in
            [("mtape", &CLICKS[..]), ("json", &CLICKS), ("rawvf", &[]), ("evf", &[])]
        {
            sandbox.run(&format!("convert {name} {name}.{extension}")).ok();
            check(&format!("{name}.{extension}"), &[&BOARD, clicks].concat());
        }
        let mut video = EvfVideo::new(sandbox.read(&format!("{name}.evf")), name);
        video.parse().unwrap();
        video.data.analyse();
        let theirs = json!([
            video.data.get_rtime_ms().unwrap(),
            video.data.static_params.bbbv,
            video.data.is_completed
        ]);
        assert_eq!(
            theirs,
            json!([expected["time_ms"], expected["bbbv"], expected["outcome"] == "won"]),
            "{name}"
        );
    }
}
