//! Checks against material that is kept outside the repository. MINETAPE_SHARED names its folder.

use std::fs;
use std::path::PathBuf;

use serde_json::Value;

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
