//! Asking which move to go to.

use crate::error::Error;
use crate::program::tui::screens::prompt::Prompt;
use crate::program::tui::screens::{DialogAnswer, Request};

/// Asks for a step from 0 to `last`, and suggests `now`.
pub(crate) fn go_to_prompt(now: usize, last: usize) -> Prompt {
    Prompt::new("Go to move", format!("From 0 to {last}"), now.to_string(), move |typed, _| {
        let step = typed.parse().ok().filter(|&step| step <= last);
        step.map(|step| Request::Tell(DialogAnswer::Step(step)))
            .ok_or_else(|| Error::argument(format_args!("type a number from 0 to {last}")))
    })
}
