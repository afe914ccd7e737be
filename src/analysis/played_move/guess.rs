//! Why a move was a guess, and what could have been played in its place.

use super::PlayedMove;
use super::sealed::{FIFTY_FIFTY, FORCED, SealedGuess};
use crate::analysis::mine_share::{MineShare, is_same_risk};
use crate::analysis::proof::Claim;
use crate::analysis::{Advice, Judgement, Naming, Role, Slide, targets};
use crate::board::{Cell, Position};
use crate::budget::Budget;
use crate::error::Result;
use crate::text::numbers::percent;

impl PlayedMove {
    pub(super) fn of_forced_guess(
        &self,
        judged: Judgement,
        before: &Position,
        budget: &Budget,
    ) -> Result<Vec<Slide>> {
        let (logic, estimate) = before.solved(budget)?;
        let mut cells = targets(before.view(), self.made).into_iter();
        // A chord can risk more than any one of its cells.
        let share = cells
            .find(|&cell| is_same_risk(estimate.chance(&logic, logic.spot(cell)), judged.risk))
            .and_then(|cell| MineShare::of(&logic, &estimate, before.view(), cell, budget));
        if let Some(share) = &share
            && let Some(sealed) = SealedGuess::at(&logic, &estimate, share.cell, budget)
            && (judged.was_taken_early() || (sealed.is_fifty_fifty() && !self.is_poor))
        {
            let flag = self.over_an_unproved_flag(before, budget)?;
            return Ok([sealed.slide(share)].into_iter().chain(flag).collect());
        }

        let mut best = Advice::on_move(before, self.made, judged.verdict, budget)?;
        if self.is_poor {
            best = best.about_a_poor_guess(before, budget)?;
        }
        let is_as_good = best.finds_the_played_guess_as_good();
        let title = match share {
            _ if self.is_poor && !is_as_good => "A poor guess",
            Some(share) if share.is_fifty_fifty() => FIFTY_FIFTY,
            _ => FORCED,
        };
        let lead = match (judged.exact, is_as_good) {
            _ if judged.was_taken_early() => "This guess had to be taken sooner or later.",
            (false, _) => "No cell could be shown to be safe.",
            (true, false) => "No cell was certainly safe.",
            (true, true) if is_same_risk(judged.risk, judged.best_risk) => {
                "No cell was certainly safe, and this was a good guess: none had less risk."
            }
            (true, true) => "No cell was certainly safe, and the solver finds no better guess.",
        };
        let risk =
            self.why_risky(judged, before, budget, |share| share.slide_with_risk(Naming::Drawn))?;
        let mut slides =
            vec![Slide { title: title.to_owned(), text: format!("{lead} {}", risk.text), ..risk }];
        if !is_as_good && !judged.was_taken_early() {
            slides.extend(best.explained(before, budget)?.slides(Naming::Drawn));
        }
        Ok(slides)
    }

    pub(super) fn of_needless_guess(
        &self,
        judged: Judgement,
        before: &Position,
        budget: &Budget,
    ) -> Result<Vec<Slide>> {
        let (safe, opening) = match self.trusted_flag(before, budget)? {
            Some((flag, mut slide)) => {
                slide.title = "A needless guess, from a wrong flag".to_owned();
                slide.text += &format!(" In truth, {} could have hit a mine.", self.opened(before));
                (Advice::proving(before, Claim::safe(flag), budget), slide)
            }
            None => {
                let safe = Advice::on_move(before, self.made, judged.verdict, budget)?;
                let tell = |share| self.share_beside_a_safe_cell(&share, safe.cell, before);
                let mut slide = self.why_risky(judged, before, budget, tell)?;
                slide.title = "A needless guess".to_owned();
                // Past the solver's budget, the safe cell that the verdict saw may not be found.
                if safe.risk > 0.0 {
                    return Ok(vec![slide]);
                }
                let cell = Naming::Drawn.cell(safe.cell);
                slide.text += &format!(" There was no need to guess: {cell} was certainly safe.");
                let slide = slide.with([(safe.cell, Role::Subject(safe.risk))]);
                (safe, slide)
            }
        };
        Ok([vec![opening], safe.explained(before, budget)?.reasons(Naming::Drawn)].concat())
    }

    /// Beside a `safe` cell, a figure that the share does not give is of no use.
    fn share_beside_a_safe_cell(&self, share: &MineShare, safe: Cell, before: &Position) -> Slide {
        let mut slide = match share.without_premises(before.view(), safe) {
            Some(plainer) => plainer.slide(Naming::Drawn),
            None if share.is_even() => return share.slide_with_risk(Naming::Drawn),
            None => share.slide(Naming::Drawn),
        };
        slide.text += &format!(" Nothing rules out {}, so it could be a mine.", self.tile());
        slide
    }

    /// Why the move could hit a mine. For a dig, `tell` makes the slide from its cell's share.
    fn why_risky(
        &self,
        judged: Judgement,
        before: &Position,
        budget: &Budget,
        tell: impl FnOnce(MineShare) -> Slide,
    ) -> Result<Slide> {
        if let Some(slide) = self.over_an_unproved_flag(before, budget)? {
            return Ok(slide);
        }
        let (logic, estimate) = before.solved(budget)?;
        if let Some(share) = MineShare::of(&logic, &estimate, before.view(), self.made.cell, budget)
        {
            return Ok(tell(share));
        }
        let text = format!(
            "The position is too tangled to solve exactly, but {} had a risk of about {}.",
            self.opened(before),
            percent(judged.risk)
        );
        Ok(Slide::new("", text).with(self.chorded(before)))
    }
}
