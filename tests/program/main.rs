//! Tests of the real binary, each in a home folder of its own.

mod sandbox;
#[cfg(unix)]
mod terminal;

mod analysis;
mod bad_input;
mod coaching;
mod convert;
mod dig;
mod fair_play;
#[cfg(unix)]
mod faults;
#[cfg(unix)]
mod files;
mod grades;
#[cfg(unix)]
mod kills;
mod library;
mod listing;
#[cfg(unix)]
mod local_time;
mod measures;
mod par;
#[cfg(unix)]
mod pixels;
#[cfg(unix)]
mod playing;
mod privacy;
mod promises;
mod reference;
mod samples;
mod sharing;
mod spoken;
mod standing;
#[cfg(unix)]
mod terminal_traps;
#[cfg(unix)]
mod tries;
mod typed;
