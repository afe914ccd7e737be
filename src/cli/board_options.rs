//! The options that describe a board, shared by every command that deals one.

use clap::Args;

use crate::board::{FirstDig, Level, Shape, Size};
use crate::error::Result;
use crate::game::Rules;
use crate::library::fresh_seed;
use crate::replay::Plan;

#[derive(Debug, Default, Args)]
#[command(next_help_heading = "Board")]
pub struct BoardOptions {
    /// 9x9 with 10 mines, 16x16 with 40, or 30x16 with 99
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
}

impl BoardOptions {
    /// The shape that the options ask for, if they do.
    pub fn shape(&self) -> Result<Option<Shape>> {
        let custom =
            self.size.zip(self.mines).map(|(size, mines)| Shape::new(size, mines)).transpose()?;
        Ok(custom.or(self.level.map(Level::shape)))
    }

    /// The board to deal, with `defaults` wherever the options are silent.
    pub fn plan(&self, defaults: Rules) -> Result<Plan> {
        let rules = Rules {
            shape: self.shape()?.unwrap_or(defaults.shape),
            first_dig: self.first_dig.unwrap_or(defaults.first_dig),
            ..defaults
        };
        let mut plan = Plan::new(rules, self.seed.unwrap_or_else(fresh_seed));
        plan.origin.seed = self.seed;
        Ok(plan)
    }
}
