//! `generate`: layouts.

use std::io::Write;

use serde::Serialize;

use super::args::GenerateArgs;
use super::output::{Console, tell};
use crate::board::Level;
use crate::error::{Error, Result};
use crate::game::Rules;
use crate::solver::Stalls;

#[derive(Serialize)]
struct Generated {
    layout: Vec<String>,
    start: [u16; 2],
    difficulty: Option<&'static str>,
    pair_stalls: Option<usize>,
    deep_stalls: Option<usize>,
}

pub(crate) fn generate(args: &GenerateArgs, console: &mut Console) -> Result<()> {
    let plan = args.board.plan(Rules::standard(Level::Beginner.shape()))?;
    if plan.rules.kind.guesses.moves_mines() {
        return Err(Error::argument("--guesses is a rule of play, for `play` and `bot`"));
    }
    let size = plan.rules.shape.size;
    let start = match args.start[..] {
        [row, col] => size.typed(row, col)?,
        _ => plan.origin.start.unwrap_or(size.centre()),
    };

    for number in 0..args.count {
        let layout = plan.numbered(number).lay(start)?;
        if args.output.json {
            let stalls = if plan.rules.kind.no_guess { Stalls::of(&layout, start) } else { None };
            let tally = stalls.map(|stalls| stalls.tally());
            console.json(&Generated {
                layout: layout.rows(),
                start: start.pair(),
                difficulty: tally.map(|tally| tally.difficulty().name()),
                pair_stalls: tally.map(|tally| tally.pair),
                deep_stalls: tally.map(|tally| tally.deep),
            })?;
        } else {
            writeln!(
                console,
                "{}{}",
                if number > 0 { "\n" } else { "" },
                layout.rows().join("\n")
            )?;
        }
    }
    if plan.rules.kind.no_guess && args.start.is_empty() && !args.output.json {
        console.flush()?;
        tell(format_args!("Start at {start}."));
    }
    Ok(())
}
