//! A program that follows the user docs of release 0.2.0 keeps working.
//!
//! These tests use only what those docs show: the manual, `--help` and `cargo doc`. Change one only
//! where users gain by the break, and give the upgrade step in the changelog.

mod api;
mod commands;
mod fields;
