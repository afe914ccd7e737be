//! What a player is told about an answer to a puzzle.

use super::{Naming, Puzzle, PuzzleAnswer, Role, Slide, Task};
use crate::board::Cell;
use crate::solver::Content;
use crate::text::numbers::percent;

impl Puzzle {
    /// The slide that follows a wrong answer, or a right guess. Any other answer has its proof.
    pub(crate) fn feedback(&self, answer: PuzzleAnswer) -> Option<Slide> {
        match answer {
            PuzzleAnswer::Right(cell) if self.task == Task::Guess => {
                let risk = self.odds().chance(cell)?;
                let text = format!("At a risk of {}, that is one of the safest.", percent(risk));
                Some(self.with_odds(text).marking(&[cell], Role::Subject(risk)))
            }
            PuzzleAnswer::Wrong(cell) if self.asks_for_a_guess() => {
                let (risk, lowest) = (percent(self.odds().chance(cell)?), self.lowest_risk());
                let text =
                    format!("That cell has a risk of {risk}, and the safest {}.", percent(lowest));
                let safest = self.solution.map(|cell| (cell, Role::Subject(lowest)));
                Some(self.with_odds(text).with(safest))
            }
            PuzzleAnswer::Wrong(cell) => self.correction(cell),
            _ => None,
        }
    }

    /// Not the solver's guess, which may take more risk than a puzzle accepts.
    pub(crate) fn hint_for_a_guess(&self) -> Slide {
        let lowest = percent(self.lowest_risk());
        self.with_odds(format!("No cell is safe. Here is each one's risk: the lowest is {lowest}."))
    }

    fn with_odds(&self, text: String) -> Slide {
        let odds = |cell| Some((cell, Role::Odds(self.odds().chance(cell)?)));
        Slide::new("", text).with(self.view().size().cells().filter_map(odds))
    }

    /// Says what is wrong with `cell`, and shows the right one.
    fn correction(&self, cell: Cell) -> Option<Slide> {
        let is_flag = self.task == Task::Flag;
        let fault = match Content::of_chance(self.odds().chance(cell)?) {
            _ if is_flag && !self.view().touches_a_number(cell) => "touches no number",
            _ if is_flag => "does not have to be a mine",
            Some(Content::Mine) => "is a mine",
            _ => "could be a mine",
        };
        let way_on = match self.solution {
            Some(right) if is_flag => {
                format!("This one is certain: {}.", Naming::Drawn.cell(right))
            }
            Some(right) => format!("This one is safe: {}.", Naming::Drawn.cell(right)),
            None => "Another cell is certainly safe.".to_owned(),
        };
        let right = self.solution.and_then(|it| Some((it, Role::Subject(self.odds().chance(it)?))));
        let slide =
            Slide::new("", format!("Your cell {} {fault}. {way_on}", Naming::Drawn.cell(cell)));
        Some(slide.marking(&[cell], Role::Group('x')).with(right))
    }
}
