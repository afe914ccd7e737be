//! The answer of `solve`, as JSON.
//!
//! Through serde it costs as much as solving does, mostly in printing the same few chances again
//! and again. Here each of those is printed once.

use std::io::Write;

use crate::board::Cell;
use crate::solver::Odds;

/// The fields of the object, without its braces.
pub(super) fn append_odds_fields(json: &mut Vec<u8>, odds: &Odds) -> serde_json::Result<()> {
    let (mut safe, mut mined) = (Vec::new(), Vec::new());
    // Cells that touch no number come in runs, and share one chance.
    let (mut last_chance, mut last_text) = (0.0, Vec::new());
    json.extend(br#""probabilities":["#);
    for (row, chances) in (0..).zip(odds.rows()) {
        json.push(b'[');
        for (col, chance) in (0..).zip(chances) {
            match chance {
                None => json.extend(b"null,"),
                Some(0.0) => {
                    json.extend(b"0.0,");
                    safe.push(Cell::new(row, col).pair());
                }
                Some(1.0) => {
                    json.extend(b"1.0,");
                    mined.push(Cell::new(row, col).pair());
                }
                Some(chance) => {
                    if chance != last_chance {
                        last_chance = chance;
                        last_text.clear();
                        serde_json::to_writer(&mut last_text, &chance)?;
                        last_text.push(b',');
                    }
                    json.extend(&last_text);
                }
            }
        }
        close_list(json);
    }
    close_list(json);
    for (name, cells) in [(r#""safe":"#, safe), (r#","mined":"#, mined)] {
        json.extend(name.as_bytes());
        serde_json::to_writer(&mut *json, &cells)?;
    }
    write!(json, r#","exact":{}"#, odds.is_exact()).map_err(serde_json::Error::io)
}

/// The bracket takes the place of the last item's comma.
fn close_list(json: &mut Vec<u8>) {
    json.pop();
    json.extend(b"],");
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use serde_json::json;

    use super::*;
    use crate::testing::{any_position, seeded};

    proptest! {
        #![proptest_config(seeded(64))]
        #[test]
        fn it_is_what_serde_would_write((layout, view) in any_position()) {
            let odds = crate::solve(&view, layout.shape().mines).unwrap();
            let chances: Vec<_> = view.size().cells().map(|cell| odds.chance(cell)).collect();
            let expected = format!(
                r#""probabilities":{},"safe":{},"mined":{},"exact":true"#,
                json!(Vec::from_iter(chances.chunks(view.size().width()))),
                json!(Vec::from_iter(odds.safe().map(Cell::pair))),
                json!(Vec::from_iter(odds.mined().map(Cell::pair))),
            );
            let mut json = Vec::new();
            append_odds_fields(&mut json, &odds).unwrap();
            prop_assert_eq!(String::from_utf8(json).unwrap(), expected);
        }
    }
}
