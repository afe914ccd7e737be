//! A program that follows the user docs of release 0.2.0 keeps working, and the files of every
//! release open.
//!
//! These tests use only what those docs show: the manual, `--help` and `cargo doc`. Change one only
//! where users gain by the break, and give the upgrade step in the changelog.

mod api;
mod commands;
mod fields;
mod stored;

use serde_json::Value;

/// Checks that `actual` is `released`, but for any fields that its objects have gained.
fn assert_includes(place: &str, actual: &Value, released: &Value) {
    match released {
        Value::Object(fields) => {
            for (name, value) in fields {
                let place = format!("{place}.{name}");
                let member = actual.get(name).unwrap_or_else(|| panic!("{place} is missing"));
                assert_includes(&place, member, value);
            }
        }
        Value::Array(items) => {
            assert_eq!(actual.as_array().map(Vec::len), Some(items.len()), "{place} is {actual}");
            for (index, item) in items.iter().enumerate() {
                assert_includes(&format!("{place}[{index}]"), &actual[index], item);
            }
        }
        _ => assert_eq!(actual, released, "{place}"),
    }
}
