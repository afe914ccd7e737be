//! Why a move was a guess, and what could have been played in its place.

use super::PlayedMove;
use crate::analysis::fifty_fifty::FiftyFifty;
use crate::analysis::proof::Claim;
use crate::analysis::{Advice, Judgement, Naming, Role, Slide, targets, unavoidable_slides};
use crate::board::Position;
use crate::budget::Budget;
use crate::error::Result;
use crate::solver::{CellKnowledge, Content, Estimate, Logic, Spot};
use crate::text::numbers::percent;

/// A risk this far below what one number suggests needs a reason.
const SURPRISING_GAP: f64 = 0.1;

impl PlayedMove {
    /// `the played cell had a risk of 20%`.
    fn risk_in_words(&self, judged: Judgement, before: &Position) -> String {
        let about = if judged.exact { "" } else { "about " };
        format!("{} had a risk of {about}{}", self.opened(before), percent(judged.risk))
    }

    pub(super) fn of_forced_guess(
        &self,
        judged: Judgement,
        before: &Position,
        budget: &Budget,
    ) -> Result<Vec<Slide>> {
        let cells = targets(before.view(), self.made);
        let (logic, estimate) = before.solved(budget)?;
        let pair = match cells[..] {
            [cell] if !self.is_poor => FiftyFifty::at(&logic, &estimate, logic.spot(cell)),
            _ => None,
        };
        let risk = self.risk_in_words(judged, before);
        let (title, text, mut reasons) = if judged.was_taken_early() {
            let slides = unavoidable_slides(before, &cells, budget)?;
            (
                "A forced guess",
                format!("This guess had to be taken sooner or later, and {risk}."),
                slides,
            )
        } else {
            let mut best = Advice::on_move(before, self.made, judged.verdict, budget)?;
            let known = if judged.exact { "was certainly" } else { "could be shown to be" };
            let (mut title, mut text) =
                ("A forced guess", format!("No cell {known} safe, and {risk}."));
            if self.is_poor {
                best = best.about_a_poor_guess(before, budget)?;
                title = "A poor guess";
                text += " Another guess wins clearly more often.";
            }
            (title, text, best.explained(before, budget)?.slides(Naming::Drawn))
        };
        let opening = match pair {
            Some(pair) if judged.was_taken_early() && reasons.len() == 1 => {
                let title = format!("{title}: a 50/50");
                return Ok(vec![Slide { title, ..pair.unavoidable_slide() }]);
            }
            Some(pair) => Slide { title: format!("{title}: a 50/50"), ..pair.slide(Naming::Drawn) },
            None => {
                let slide = Slide::new(title, text).with(self.chorded(before));
                match cells[..] {
                    [cell] => with_likelier_neighbour(slide, &logic, &estimate, logic.spot(cell)),
                    _ => slide,
                }
            }
        };
        reasons.retain(|slide| slide.text != opening.text);
        Ok([vec![opening], reasons].concat())
    }

    pub(super) fn of_needless_guess(
        &self,
        judged: Judgement,
        before: &Position,
        budget: &Budget,
    ) -> Result<Vec<Slide>> {
        let risk = self.risk_in_words(judged, before);
        let (safe, opening) = match self.trusted_flag(before, budget)? {
            Some((flag, mut slide)) => {
                slide.title = "A needless guess, from a wrong flag".to_owned();
                slide.text += &format!(" In truth, {risk}.");
                (Advice::proving(before, &Claim::Safe(flag), budget), slide)
            }
            None => {
                let safe = Advice::on_move(before, self.made, judged.verdict, budget)?;
                let was = if safe.risk == 0.0 { "certainly safe" } else { "a good guess" };
                let cell = Naming::Drawn.cell(safe.cells[0]);
                let text = format!("There was no need to guess: {cell} was {was}. But {risk}.");
                let slide = Slide::new("A needless guess", text).with(self.chorded(before));
                let slide = slide.with([(safe.cells[0], Role::Subject(safe.risk))]);
                (safe, slide)
            }
        };
        Ok([vec![opening], safe.explained(before, budget)?.reasons(Naming::Drawn)].concat())
    }
}

/// Says why `spot` is safer than one of its numbers alone makes it look, if it is.
fn with_likelier_neighbour(slide: Slide, logic: &Logic, estimate: &Estimate, spot: Spot) -> Slide {
    let risk = |spot: Spot| estimate.chance(logic, spot);
    let even_share = |number: Spot| {
        let mines: f64 = logic.unknown_around(number).map(risk).sum();
        (number, mines.round() / logic.unknown_around(number).count() as f64)
    };
    let numbers = logic.around(spot).into_iter().filter(|&next| logic.is_unfinished(next));
    if let Some((number, share)) = numbers.map(even_share).max_by(|a, b| a.1.total_cmp(&b.1))
        && share - risk(spot) > SURPRISING_GAP
        && let Some(likelier) =
            logic.unknown_around(number).max_by(|&a, &b| risk(a).total_cmp(&risk(b)))
    {
        let mines = logic
            .around(number)
            .into_iter()
            .filter(|&next| logic.known(next) == CellKnowledge::Mine);
        let mines = Vec::from_iter(mines.map(|mine| logic.cell(mine)));
        let [number, cell] = [number, likelier].map(|spot| logic.cell(spot));
        let text = format!(
            "{} The {} alone suggests {}, but more of the layouts that fit put a mine on {}, at {}.",
            slide.text,
            Naming::Drawn.cell(number),
            percent(share),
            Naming::Drawn.cell(cell),
            percent(risk(likelier))
        );
        let roles = [(number, Role::Number(None)), (cell, Role::Shared)];
        return Slide { text, ..slide.marking(&mines, Role::Known(Content::Mine)).with(roles) };
    }
    slide
}
