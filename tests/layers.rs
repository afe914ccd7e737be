//! Imports point downwards only.

use std::fs;

/// From the bottom up. A module may use those before it.
const LAYERS: [&str; 12] = [
    "words", "error", "files", "board", "game", "solver", "replay", "analysis", "formats",
    "library", "tui", "cli",
];

#[test]
fn no_module_uses_one_above_it() {
    for (level, layer) in LAYERS.iter().enumerate().skip(3) {
        for file in walkdir::WalkDir::new(format!("{}/src/{layer}", env!("CARGO_MANIFEST_DIR"))) {
            let path = file.unwrap().into_path();
            if path.extension().is_none_or(|extension| extension != "rs") {
                continue;
            }
            let source = fs::read_to_string(&path).unwrap();
            let upward = LAYERS[level + 1..]
                .iter()
                .find(|above| source.contains(&format!("crate::{above}")));
            assert_eq!(upward, None, "{}", path.display());
        }
    }
}
