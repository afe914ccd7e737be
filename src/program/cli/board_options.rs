//! The options that describe a board, shared by every command that deals one.

use std::path::PathBuf;

use chrono::{NaiveDate, Utc};
use clap::{Args, ValueHint};

use super::output::warn;
use crate::board::{FirstDig, Flood, Level, Shape, Size};
use crate::error::{Error, Result};
use crate::formats::{self, Format, Given};
use crate::game::{Difficulty, GameChoice, Guesses, KindChoice, Rules};
use crate::program::play::fresh_seed;
use crate::replay::Plan;

#[derive(Debug, Default, Args)]
#[command(next_help_heading = "Board")]
pub(crate) struct BoardOptions {
    /// 9x9 or 8x8 with 10 mines, 16x16 with 40, or 30x16 with 99
    #[arg(long, ignore_case = true, conflicts_with_all = ["size", "mines"])]
    pub level: Option<Level>,
    /// A custom board, up to 1000x1000
    #[arg(long, value_name = "WxH", requires = "mines")]
    pub size: Option<Size>,
    /// The mines of a custom board
    #[arg(long, value_name = "N", requires = "size", allow_negative_numbers = true)]
    pub mines: Option<usize>,
    /// What the first dig is promised [default: opening]
    #[arg(long, ignore_case = true, value_name = "RULE")]
    pub first_dig: Option<FirstDig>,
    /// The same options, seed and first dig give the same layout
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub seed: Option<u64>,
    /// Logic alone clears the board
    #[arg(long, conflicts_with = "board")]
    pub no_guess: bool,
    /// How hard a no-guess board is; a grade implies --no-guess [default: any]
    #[arg(long, ignore_case = true, value_name = "GRADE", conflicts_with_all = ["board", "daily"])]
    pub difficulty: Option<Difficulty>,
    /// What becomes of a guess [default: luck]
    #[arg(long, ignore_case = true, value_name = "RULE")]
    pub guesses: Option<Guesses>,
    /// The no-guess board of the UTC date, the same for everyone; Intermediate unless --level is given
    #[arg(long, conflicts_with_all = ["size", "mines", "seed", "board", "first_dig", "flood"])]
    pub daily: bool,
    /// The daily board of an earlier day
    #[arg(long, value_name = "YYYY-MM-DD", requires = "daily")]
    pub date: Option<NaiveDate>,
    /// A fixed layout: a board code or a link with one, in quotes; or a file with a board or a replay
    #[arg(long, value_name = "FILE|CODE", value_hint = ValueHint::FilePath, conflicts_with_all = ["level", "size", "mines", "seed", "first_dig"])]
    pub board: Option<PathBuf>,
    /// The format of --board, where neither its content nor its extension gives it away
    #[arg(long, ignore_case = true, requires = "board")]
    pub format: Option<Format>,
    /// A blank opens all eight neighbours (the default), or only the four beside it
    #[arg(long, value_name = "8|4", value_parser = flood)]
    pub flood: Option<Flood>,
}

pub(crate) fn flood(ways: &str) -> Result<Flood> {
    Flood::from_ways(ways.parse().map_err(|_| Error::argument("a flood is 8 or 4"))?)
}

impl BoardOptions {
    /// The shape that the options ask for, if they do.
    pub(crate) fn shape(&self) -> Result<Option<Shape>> {
        let custom =
            self.size.zip(self.mines).map(|(size, mines)| Shape::new(size, mines)).transpose()?;
        Ok(custom.or(self.level.map(Level::shape)))
    }

    pub(crate) fn rules_out_a_tournament(&self) -> bool {
        let asks_for_a_kind = self.no_guess || self.difficulty.is_some() || self.guesses.is_some();
        asks_for_a_kind || self.seed.is_some() || self.size.is_some()
    }

    fn choice(&self) -> Result<GameChoice> {
        let mut kind = KindChoice {
            no_guess: self.no_guess.then_some(true),
            guesses: self.guesses,
            difficulty: self.difficulty,
            assist: None,
        }
        .with_what_it_implies();
        // A seed has to give the board that its options alone describe.
        if self.seed.is_some() {
            kind.no_guess.get_or_insert(false);
            kind.difficulty.get_or_insert(Difficulty::Any);
        }
        let (first_dig, flood) = (self.first_dig, self.flood);
        Ok(GameChoice { shape: self.shape()?, first_dig, flood, kind, tournament: None })
    }

    /// The board to deal, with `defaults` wherever the options are silent.
    pub(crate) fn plan(&self, defaults: Rules) -> Result<Plan> {
        if let Some(rule) = self.guesses
            && rule.moves_mines()
            && (self.daily
                || self.board.is_some()
                || self.difficulty.and_then(Difficulty::grade).is_some())
        {
            return Err(Error::argument(format_args!(
                "--guesses {} moves mines, so it cannot be used with --board or --daily, or with --difficulty",
                rule.name()
            )));
        }
        let rules = self.choice()?.unwrap_or(defaults);
        if self.daily {
            let today = Utc::now().date_naive();
            return Plan::daily_up_to(
                today,
                rules,
                self.level.unwrap_or(Level::DAILY),
                self.date.unwrap_or(today),
            );
        }
        let mut plan = Plan::new(rules, self.seed.unwrap_or_else(fresh_seed));
        plan.origin.seed = self.seed;
        if let Some(path) = &self.board {
            let given = formats::load_layout(path, self.format)?;
            warn(given.warning.as_ref());
            Given { flood: self.flood.or(given.flood), ..given }.fix_in(&mut plan);
        }
        plan.check()?;
        Ok(plan)
    }
}
