//! Advice as slides: the answer, its reasons, and the stages of a hint.

use super::{Advice, AdviceBasis, Flag, GuessMerit};
use crate::analysis::Pattern;
use crate::analysis::guess::GuessComparison;
use crate::analysis::steps::{Naming, ProofOutline, ProofStep, Role, Slide};
use crate::board::{Cell, Patch, View};
use crate::solver::Content;
use crate::text::numbers::percent;

/// The radius, in cells, of the area that a hint's first stage points at.
const AREA_REACH: u16 = 2;

impl Advice {
    pub(super) fn outline(&self) -> ProofOutline<'_> {
        let steps = self.shortest.as_deref().unwrap_or(self.steps());
        ProofOutline::new(steps, self.cell, &self.granted)
    }

    fn is_about_a_wrong_flag(&self) -> bool {
        self.flag == Flag::Standing && self.risk == 0.0
    }

    fn answer(&self, naming: Naming) -> Slide {
        let (subject, risk) = (naming.cell(self.cell), percent(self.risk));
        let key = self.outline().key_step().filter(|step| step.shows_its_pattern());
        let by = key.map_or(String::new(), |step| format!(", by {}", step.pattern.phrase()));
        let (title, mut text) = match &self.basis {
            AdviceBasis::Proof(_) if self.risk > 0.0 => {
                ("A mine", format!("{subject} is a mine{by}."))
            }
            AdviceBasis::Proof(_) if self.is_about_a_wrong_flag() => (
                "A wrong flag",
                format!(
                    "The flag on {subject} is wrong: that cell is safe{by}. Take the flag off."
                ),
            ),
            AdviceBasis::Proof(_) => ("Safe", format!("{subject} is safe{by}.")),
            AdviceBasis::BestGuess { is_exact: true } => (
                "A guess",
                format!("No cell is provably safe. The best guess is {subject}, at {risk} risk."),
            ),
            AdviceBasis::BestGuess { .. } => (
                "A guess",
                format!(
                    "This is too tangled to solve exactly. A good guess is {subject}, at about {risk} risk."
                ),
            ),
            AdviceBasis::ComparedGuess(compared) => {
                return self.beside_the_played(compared, naming);
            }
            AdviceBasis::Doubt(_) if self.is_undecided() => (
                "Not certain",
                format!("{subject} is too tangled to decide: its risk is about {risk}."),
            ),
            AdviceBasis::Doubt(_) => {
                ("Not certain", format!("{subject} could go either way: its risk is {risk}."))
            }
        };
        match (self.flag, &self.basis) {
            (Flag::Fatal, AdviceBasis::Doubt(_)) => {
                text.insert_str(0, "This flag was the guess that lost. ")
            }
            (Flag::Fatal, _) => text.insert_str(0, "This flag is the real mistake. "),
            (Flag::Standing, AdviceBasis::BestGuess { .. }) => {
                text += " Take the flag off it first."
            }
            _ => {}
        }
        let role = match self.basis {
            AdviceBasis::BestGuess { .. } => Role::BestGuess,
            _ => Role::Subject(self.risk),
        };
        Slide::new(title, text).marking(&[self.cell], role)
    }

    /// The solver's guess against the player's, and on the same slide what bears that out.
    fn beside_the_played(&self, compared: &GuessComparison, naming: Naming) -> Slide {
        let evidence = match &self.merit {
            Some(GuessMerit::Payoff(payoff)) => Some(payoff.slide(naming)),
            Some(GuessMerit::Share(share)) if share.is_even() => Some(share.slide(naming)),
            // An uneven share takes a second sentence, for which the win chances leave no room.
            Some(GuessMerit::Share(share)) if !compared.has_win_chances() => {
                Some(share.slide_with_risk(naming))
            }
            _ => None,
        };
        compared.slide(evidence, naming)
    }

    /// The slides that explain the answer. The last gives the conclusion.
    pub(crate) fn reasons(&self, naming: Naming) -> Vec<Slide> {
        match (&self.basis, &self.merit) {
            (AdviceBasis::Proof(_), _) => self.concluded(self.outline().slides(naming)),
            (AdviceBasis::Doubt(doubt), _) => doubt.slides(naming),
            (AdviceBasis::ComparedGuess(_), _) | (_, None) => Vec::new(),
            (_, Some(GuessMerit::Payoff(payoff))) => vec![payoff.slide(naming)],
            (_, Some(GuessMerit::Share(share))) => {
                vec![share.slide_with_risk(naming).marking(&[self.cell], Role::BestGuess)]
            }
        }
    }

    /// Highlights the advised cell among those that the last slide proves.
    fn concluded(&self, mut slides: Vec<Slide>) -> Vec<Slide> {
        if let Some(last) = slides.last_mut()
            && let Some(role @ Role::Settled(_)) = last.roles.get_mut(&self.cell)
        {
            *role = Role::Subject(self.risk);
        }
        slides
    }

    /// The answer's slide, followed by its explanation.
    pub(crate) fn slides(&self, naming: Naming) -> Vec<Slide> {
        [vec![self.answer(naming)], self.reasons(naming)].concat()
    }

    /// The slides of a hint: where to look first, then each reason before its conclusion. A wrong
    /// flag is pointed out at once.
    pub(crate) fn slides_in_stages(&self, view: &View) -> Vec<Slide> {
        let (outline, naming) = (self.outline(), Naming::Drawn);
        let Some(key) = outline.key_step().filter(|_| !self.is_about_a_wrong_flag()) else {
            return self.slides(naming);
        };
        let cell = self.cell;
        let numbers = key.numbers.iter().map(|number| number.cell);
        let middle = numbers.filter(|number| number.distance(cell) <= AREA_REACH).min();
        let area: Vec<Cell> = Patch::around([middle.unwrap_or(cell)], AREA_REACH, view.size())
            .cells()
            .filter(|&other| other == cell || view.tile(other).is_diggable())
            .collect();
        let content = Content::of_chance(self.risk).map_or("", Content::in_words);
        let text = format!(
            "At least one of the {} cells is certainly {content}. Try to find it.",
            naming.kind(&area)
        );
        // A count has a region of its own, which must not look like this one.
        let role = if key.uses_mine_count() { Role::Shared } else { Role::Area };
        let mut slides = vec![Slide::new("Where", text).marking(&area, role)];
        slides.extend(self.concluded(outline.slides_with_cue(Some(cue(key)), naming)));
        slides
    }

    /// For a reader who has no picture: the answer, and then a line for each step.
    pub(crate) fn lines(&self) -> Vec<String> {
        let line = |(place, slide): (usize, Slide)| match place {
            0 => slide.text,
            _ => format!("{}: {}", slide.title, slide.text),
        };
        self.slides(Naming::Written).into_iter().enumerate().map(line).collect()
    }
}

/// Names a step's numbers and its pattern, without giving its cells away.
fn cue(step: &ProofStep) -> Slide {
    let (numbers, help) = (step.number_names(Naming::Drawn), step.pattern.help());
    let text = match step.pattern {
        Pattern::MineCount => return Slide::new("How", format!("Count. {help}")),
        Pattern::Chain => format!("Start at {numbers}, and follow it from number to number."),
        pattern if pattern.needs_one_number() => format!("Look at {numbers}. {help}"),
        pattern => {
            let reduced = if step.is_reduced() { ", less their known mines" } else { "" };
            if step.shows_its_pattern() {
                format!("Look at {numbers}{reduced}: {}. {help}", pattern.phrase())
            } else {
                format!(
                    "Look at {numbers}{reduced}. How many mines can the cells that they share hold?"
                )
            }
        }
    };
    let known = step.relies_on.iter().map(|&(cell, content)| (cell, Role::Known(content)));
    Slide::new("How", text).with(known).with(step.number_roles())
}
