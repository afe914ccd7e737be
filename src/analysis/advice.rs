//! The answer to a question about a position: what to play, why a move was wrong, or what a cell is.

use std::collections::BTreeSet;

use super::doubt::Doubt;
use super::guess::{GuessComparison, best_guess};
use super::proof::Claim;
use super::review::targets;
use super::steps::{self, Naming, ProofOutline, ProofStep, Role, Slide};
use super::{Pattern, Verdict};
use crate::board::{Cell, Patch, Position, Tile, View};
use crate::budget::Budget;
use crate::error::{Error, Result};
use crate::replay::Move;
use crate::solver::{CellKnowledge, Content};
use crate::text::numbers::percent;

/// The radius, in cells, of the area that a hint's first stage shades.
const AREA_REACH: u16 = 2;

#[derive(Clone, Debug)]
pub(crate) struct Advice {
    /// The cell that the advice is about. For a chord, several cells, of which at least one is a
    /// mine.
    pub cells: Vec<Cell>,
    /// The chance of a mine in `cells`.
    pub risk: f64,
    /// Mines in the proof that need no explaining: already flagged, or just shown.
    granted: BTreeSet<Cell>,
    flag: Flag,
    grounds: AdviceBasis,
}

/// The state of the flag on the cell that the advice is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Flag {
    Absent,
    Standing,
    /// A wrong flag that made a chord hit a mine.
    Fatal,
}

#[derive(Clone, Debug)]
enum AdviceBasis {
    Proof(Vec<ProofStep>),
    BestGuess {
        is_exact: bool,
    },
    /// The best guess, beside the one that was played.
    ComparedGuess(GuessComparison),
    Doubt(Doubt),
}

impl Advice {
    fn new(view: &View, cells: Vec<Cell>, risk: f64, grounds: AdviceBasis) -> Self {
        Self {
            flag: if view.tile(cells[0]) == Tile::Flag { Flag::Standing } else { Flag::Absent },
            cells,
            risk,
            granted: match &grounds {
                AdviceBasis::Proof(steps) => steps::flagged(steps, view),
                _ => BTreeSet::new(),
            },
            grounds,
        }
    }

    pub(super) fn proving(position: &Position, claim: &Claim, budget: &Budget) -> Self {
        let steps = steps::prove(position, claim, budget);
        Self::new(
            position.view(),
            claim.cells().to_vec(),
            claim.content().chance(),
            AdviceBasis::Proof(steps),
        )
    }

    /// The easiest safe cell near `near`, or else the best guess.
    pub(crate) fn what_to_play(position: &Position, near: Cell, budget: &Budget) -> Result<Self> {
        Self::safe_or_guess(position, near, budget, |safe| {
            steps::prove_easiest(position, safe, budget)
        })
    }

    /// `prove` chooses among the safe cells, which it is given with the nearest first.
    fn safe_or_guess(
        position: &Position,
        near: Cell,
        budget: &Budget,
        prove: impl FnOnce(&[Cell]) -> Option<(Cell, Vec<ProofStep>)>,
    ) -> Result<Self> {
        let (logic, estimate) = position.solved(budget)?;
        let mut safe: Vec<Cell> =
            logic.all(CellKnowledge::Safe).map(|spot| logic.cell(spot)).collect();
        safe.sort_by_key(|cell| cell.distance(near));
        if let Some((cell, steps)) = prove(&safe) {
            return Ok(Self::new(position.view(), vec![cell], 0.0, AdviceBasis::Proof(steps)));
        }
        let spot = best_guess(&logic, &estimate, budget)
            .ok_or_else(|| Error::refused("no cell is left to dig"))?;
        let grounds = AdviceBasis::BestGuess { is_exact: estimate.exact };
        Ok(Self::new(
            position.view(),
            vec![logic.cell(spot)],
            estimate.chance(&logic, spot),
            grounds,
        ))
    }

    /// The safe cell nearest to `played` among the easy ones, or else the best guess.
    pub(super) fn instead_of(position: &Position, played: Cell, budget: &Budget) -> Result<Self> {
        Self::safe_or_guess(position, played, budget, |safe| {
            steps::prove_nearest(position, safe, played, budget)
        })
    }

    /// Why a risky move was a blunder, or what could have been played in its place.
    /// `view` is the board before it.
    pub(crate) fn on_move(
        position: &Position,
        made: Move,
        verdict: Verdict,
        budget: &Budget,
    ) -> Result<Self> {
        if verdict == Verdict::ForcedGuess
            && let Some(advice) = Self::on_guess(position, made, budget)?
        {
            return Ok(advice);
        }
        if verdict != Verdict::Blunder {
            return Self::instead_of(position, made.cell, budget);
        }
        let (odds, targets) = (position.odds_within(budget)?, targets(position.view(), made));
        let certain = targets.iter().find(|&&cell| odds.chance(cell) == Some(1.0));
        let claim = Claim::Mined(certain.map_or(targets.clone(), |&cell| vec![cell]));
        Ok(Self::proving(position, &claim, budget))
    }

    /// `None` if a cell was safe, the odds are not exact, or the move is a chord of several cells.
    fn on_guess(position: &Position, made: Move, budget: &Budget) -> Result<Option<Self>> {
        let [played] = targets(position.view(), made)[..] else { return Ok(None) };
        let (logic, estimate) = position.solved(budget)?;
        Ok(GuessComparison::of(&logic, &estimate, logic.spot(played), budget).map(|compared| {
            let (cell, risk) = compared.bot;
            Self::new(position.view(), vec![cell], risk, AdviceBasis::ComparedGuess(compared))
        }))
    }

    /// Why a covered cell is safe, why it is a mine, or how it could be either.
    pub(crate) fn on_cell(position: &Position, cell: Cell, budget: &Budget) -> Result<Self> {
        let odds = position.odds_within(budget)?;
        let chance = odds.chance(cell).ok_or_else(|| {
            Error::argument(format_args!("{cell} is open already; ask about a covered cell"))
        })?;
        Ok(match Content::of_chance(chance) {
            Some(content) => Self::proving(position, &Claim::of(cell, content), budget),
            None => Self::new(
                position.view(),
                vec![cell],
                chance,
                AdviceBasis::Doubt(Doubt::of(position, cell, &odds, budget)),
            ),
        })
    }

    /// Marks the flag on the advised cell as the mistake that lost the game.
    pub(crate) fn about_a_wrong_flag(self) -> Self {
        Self { flag: Flag::Fatal, ..self }
    }

    /// Adds the simulated win chances of the best guess and of the one played.
    pub(crate) fn about_a_poor_guess(
        mut self,
        position: &Position,
        budget: &Budget,
    ) -> Result<Self> {
        if let AdviceBasis::ComparedGuess(compared) = &mut self.grounds {
            *compared = compared.simulated(position, budget)?;
        }
        Ok(self)
    }

    /// Treats the mines that `slides` have already shown as known.
    pub(super) fn following(mut self, slides: &[Slide]) -> Self {
        for (&cell, &role) in slides.iter().flat_map(|slide| &slide.roles) {
            if role == Role::Settled(Content::Mine) || role == Role::Subject(1.0) {
                self.granted.insert(cell);
            }
        }
        self
    }

    /// The steps of the proof. Empty unless the cell is certain.
    pub(crate) fn steps(&self) -> &[ProofStep] {
        match &self.grounds {
            AdviceBasis::Proof(steps) => steps,
            _ => &[],
        }
    }

    /// The hardest pattern among its steps.
    pub(crate) fn pattern(&self) -> Option<Pattern> {
        steps::hardest(self.steps()).map(|step| step.pattern)
    }

    fn story(&self, naming: Naming) -> ProofOutline<'_> {
        ProofOutline::new(self.steps(), &self.cells, &self.granted, naming)
    }

    fn answer(&self, naming: Naming) -> Slide {
        let (cell, risk) = (self.cells[0], percent(self.risk));
        let subject = naming.opening_cell(cell);
        let key = match naming {
            Naming::Drawn => self.story(naming).key_step(),
            Naming::Written => steps::hardest(self.steps()),
        };
        // Only a shape can be taken in at a glance.
        let shape = key.filter(|step| naming == Naming::Drawn && step.pattern < Pattern::Chain);
        let by = match (key.map(|step| step.pattern), shape) {
            (Some(Pattern::Satisfied), Some(_)) => ": the lit number has all its mines".into(),
            (Some(Pattern::AllMines), Some(_)) => {
                ": the lit number has no other place for its mines".into()
            }
            (Some(pattern), Some(_)) => format!(", by {} in the lit numbers", pattern.phrase()),
            (Some(pattern), None) => format!(", by {}", pattern.phrase()),
            (None, _) => String::new(),
        };
        let (title, mut text) = match &self.grounds {
            AdviceBasis::Proof(_) if self.cells.len() > 1 => {
                ("A mine", format!("One of the cells that the chord digs is a mine{by}."))
            }
            AdviceBasis::Proof(_) if self.risk > 0.0 => {
                ("A mine", format!("{subject} is a mine{by}."))
            }
            AdviceBasis::Proof(_) => ("Safe", format!("{subject} is safe{by}.")),
            AdviceBasis::BestGuess { is_exact: true } => (
                "A guess",
                format!(
                    "No cell is provably safe. The best guess is {}, at {risk} risk.",
                    naming.cell(cell)
                ),
            ),
            AdviceBasis::BestGuess { .. } => (
                "A guess",
                format!(
                    "This is too tangled to solve exactly. A good guess is {}, at about {risk} risk.",
                    naming.cell(cell)
                ),
            ),
            AdviceBasis::ComparedGuess(compared) => return compared.slide(naming),
            AdviceBasis::Doubt(_) => {
                ("Not certain", format!("{subject} could go either way: its risk is {risk}."))
            }
        };
        if self.flag == Flag::Fatal {
            text.insert_str(0, "This flag is the real mistake. ");
        }
        text += self.word_on_the_flag();
        let role = if self.cells.len() > 1 { Role::Shared } else { Role::Subject(self.risk) };
        Slide::new(title, text).with(shape.into_iter().flat_map(setting)).marking(&self.cells, role)
    }

    fn word_on_the_flag(&self) -> &'static str {
        let is_to_be_dug = self.risk < 1.0 && !matches!(self.grounds, AdviceBasis::Doubt(_));
        if self.flag == Flag::Standing && is_to_be_dug {
            " Take the flag off it first."
        } else {
            ""
        }
    }

    /// The slides that explain the answer. The last gives the conclusion.
    pub(crate) fn reasons(&self, naming: Naming) -> Vec<Slide> {
        match &self.grounds {
            AdviceBasis::Proof(_) => self.concluded(self.story(naming).slides()),
            AdviceBasis::Doubt(doubt) => doubt.slides(naming),
            _ => Vec::new(),
        }
    }

    /// Highlights the advised cell among those that the last slide proves.
    fn concluded(&self, mut slides: Vec<Slide>) -> Vec<Slide> {
        if let Some(last) = slides.last_mut() {
            for cell in &self.cells {
                if let Some(role @ Role::Settled(_)) = last.roles.get_mut(cell) {
                    *role = Role::Subject(self.risk);
                    break;
                }
            }
        }
        slides
    }

    /// The answer's slide, followed by its explanation.
    pub(crate) fn slides(&self, naming: Naming) -> Vec<Slide> {
        [vec![self.answer(naming)], self.reasons(naming)].concat()
    }

    /// The slides of a hint: where to look first, then each reason before its conclusion.
    pub(crate) fn slides_in_stages(&self, view: &View) -> Vec<Slide> {
        let story = self.story(Naming::Drawn);
        let Some(key) = story.key_step() else { return self.slides(Naming::Drawn) };
        let cell = self.cells[0];
        let numbers = key.numbers.iter().map(|number| number.cell);
        let middle = numbers.filter(|number| number.distance(cell) <= AREA_REACH).min();
        let area: Vec<Cell> = Patch::around([middle.unwrap_or(cell)], AREA_REACH, view.size())
            .cells()
            .filter(|&other| other == cell || view.tile(other).is_diggable())
            .collect();
        let content = Content::of_chance(self.risk).map_or("", Content::in_words);
        let text =
            format!("At least one of the shaded cells is certainly {content}. Try to find it.");
        let mut slides = vec![Slide::new("Where", text).marking(&area, Role::Area)];

        let (phrase, help) = (key.pattern.phrase(), key.pattern.help());
        let cue = match key.pattern {
            Pattern::MineCount => Slide::new("How", format!("Count. {help}")),
            Pattern::Chain => {
                let text = "Suppose a cell beside the lit numbers, and follow the consequences.";
                Slide::new("How", text).with(setting(key))
            }
            _ => {
                let lead =
                    if key.is_reduced() { "Take off the known mines, and here" } else { "Here" };
                Slide::new("How", format!("{lead} is {phrase}. {help}")).with(setting(key))
            }
        };
        slides.extend(self.concluded(story.slides_with_cue(Some(cue))));
        if let Some(last) = slides.last_mut() {
            last.text += self.word_on_the_flag();
        }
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

/// A step's numbers, and what is known round them.
fn setting(step: &ProofStep) -> impl Iterator<Item = (Cell, Role)> + '_ {
    let known = step.relies_on.iter().map(|&(cell, content)| (cell, Role::Known(content)));
    known.chain(step.number_roles())
}
