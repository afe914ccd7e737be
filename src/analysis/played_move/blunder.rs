//! Why a dig had to open a mine, and what was safe instead.

use super::{PlayedMove, headed};
use crate::analysis::proof::Claim;
use crate::analysis::{Advice, Judgement, Naming, Role, Slide};
use crate::board::Position;
use crate::budget::Budget;
use crate::error::Result;
use crate::solver::Content;

/// The most slides that are spent on the safe cell that a blunder missed.
const MOST_SLIDES_ASIDE: usize = 2;

impl PlayedMove {
    pub(super) fn of_blunder(
        &self,
        judged: Judgement,
        before: &Position,
        budget: &Budget,
    ) -> Result<Vec<Slide>> {
        let mine = Advice::on_move(before, self.made, judged.verdict, budget)?;
        let proof = mine.explained(before, budget)?.reasons(Naming::Drawn);
        let (flag, mut slides) = match self.trusted_flag(before, budget)? {
            Some((flag, mut slide)) => {
                slide.title = "A blunder, from a wrong flag".to_owned();
                slide.text += &format!(" In truth, {} had to be a mine.", self.tile());
                (Some(flag), [vec![slide], proof].concat())
            }
            None => (None, headed("A blunder", proof)),
        };

        let mut roles = slides.iter().flat_map(|slide| &slide.roles);
        let shows_a_safe_cell = roles.any(|(&cell, &role)| {
            role == Role::Settled(Content::Safe) && flag.is_none_or(|flag| flag == cell)
        });
        if judged.missed_a_safe_cell() && !shows_a_safe_cell {
            let safe = match flag {
                Some(flag) => Advice::proving(before, Claim::safe(flag), budget),
                None => Advice::instead_of(before, self.made.cell, budget)?,
            };
            let safe = safe.following(&slides).explained(before, budget)?;
            let mut reasons = safe.reasons(Naming::Drawn);
            slides.extend(match flag {
                Some(_) => headed("The flag", reasons),
                None if (1..=MOST_SLIDES_ASIDE).contains(&reasons.len()) => {
                    // Only the last step finds the safe cell.
                    let last = reasons.split_off(reasons.len() - 1);
                    [reasons, headed("Safe instead", last)].concat()
                }
                None => {
                    let cell = Naming::Drawn.cell(safe.cell);
                    let text = format!("{cell} was safe. Ask about it to see why.");
                    vec![Slide::new("Instead", text).with([(safe.cell, Role::Subject(safe.risk))])]
                }
            });
        }
        Ok(slides)
    }
}
