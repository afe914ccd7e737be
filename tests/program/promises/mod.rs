//! A program written against a release keeps working in every later one.
//!
//! These tests list what has been released. A release adds to the lists, and nothing is ever taken
//! from them: if one fails, mend the program.

mod api;
mod commands;
mod fields;
