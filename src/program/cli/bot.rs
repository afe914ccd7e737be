//! `bot`: the solver plays, on every core.

use std::io::Write;
use std::time::Instant;

use rayon::prelude::*;
use serde::Serialize;

use super::args::BotArgs;
use super::output::{Console, progress_bar};
use crate::analysis::play_bot;
use crate::board::Level;
use crate::error::Result;
use crate::files::{IfExists, under_free_name};
use crate::game::{Outcome, Rules};
use crate::program::play::{Now, fresh_seed};
use crate::replay::Recorder;

#[derive(Serialize)]
struct WinRate {
    games: u64,
    won: u64,
    win_rate: f64,
    standard_error: f64,
}

pub(crate) fn bot(args: &BotArgs, console: &mut Console) -> Result<()> {
    let plan = args.board.plan(Rules::standard(Level::Expert.shape()))?;
    let (games, bar) = (args.games, progress_bar(args.games));
    let play = |number: u64| -> Result<u64> {
        let mut replay = play_bot(&plan.numbered(number))?;
        if let Some(folder) = &args.save {
            replay.header.id = Some(fresh_seed());
            replay.header.started = Some(Now::since(Instant::now()).wall);
            let name = format!(
                "bot-{:0digits$}-{}.mtape",
                number + 1,
                replay.outcome().name(),
                digits = games.to_string().len()
            );
            under_free_name(folder, name.as_ref(), |path| {
                Recorder::create(path, &replay, IfExists::Refuse)
            })?;
        }
        bar.inc(1);
        Ok((replay.outcome() == Outcome::Won).into())
    };
    let won = (0..games).into_par_iter().map(play).try_reduce(|| 0, |a, b| Ok(a + b));
    bar.finish_and_clear();
    let won = won?;
    let win_rate = won as f64 / games as f64;
    let standard_error = (win_rate * (1.0 - win_rate) / games as f64).sqrt();
    if args.output.json {
        return console.json(&WinRate { games, won, win_rate, standard_error });
    }
    Ok(writeln!(
        console,
        "{}: the bot won {won} of {games}, or {:.2}% (standard error {:.2}).",
        plan.rules.shape,
        100.0 * win_rate,
        100.0 * standard_error
    )?)
}
