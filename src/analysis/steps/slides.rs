//! Steps as slides: each a sentence, and the part that cells play in it.

use std::collections::{BTreeMap, BTreeSet};

use super::step::{Argument, Step, Supposition};
use super::words::{Naming, list};
use crate::analysis::Pattern;
use crate::board::Cell;
use crate::solver::Content;

/// More one-number steps than this are too dull to walk through, whatever they are.
const MOST_PLAIN_STEPS: usize = 3;

/// The part that a cell plays on a slide.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Role {
    /// A number that the sentence is about, with its letter.
    Number(Option<char>),
    /// A covered cell that the sentence's numbers share.
    Shared,
    /// Somewhere to look.
    Area,
    /// Settled before, and relied on.
    Known(Content),
    /// Settled by this slide.
    Settled(Content),
    /// So only for the sake of argument.
    Supposed(Content),
    /// The cell that was asked about, with its chance of a mine.
    Subject(f64),
    /// Any other cell, with its chance of a mine.
    Odds(f64),
    /// A guess that nothing can ever inform, with its chance of a mine.
    Unavoidable(f64),
    WrongFlag,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Slide {
    pub title: String,
    pub text: String,
    pub roles: BTreeMap<Cell, Role>,
    /// The cell of the move that is explained. It is ringed, whatever other part it plays.
    pub played: Option<Cell>,
    /// The move, from 1, whose explanation goes on from this last slide.
    pub leads_to: Option<usize>,
}

impl Slide {
    pub(crate) fn new(title: impl ToString, text: impl Into<String>) -> Self {
        Self {
            title: title.to_string(),
            text: text.into(),
            roles: BTreeMap::new(),
            played: None,
            leads_to: None,
        }
    }

    /// Every cell that it draws in its own way.
    pub(crate) fn cells(&self) -> impl Iterator<Item = Cell> + '_ {
        let played = self.played.filter(|cell| !self.roles.contains_key(cell));
        self.roles.keys().copied().chain(played)
    }

    /// A later role takes the place of an earlier one.
    pub(crate) fn with(mut self, roles: impl IntoIterator<Item = (Cell, Role)>) -> Self {
        self.roles.extend(roles);
        self
    }
}

/// The slides that walk through `steps`. The plain ones are folded into one at the start.
pub(crate) fn slides(steps: &[Step], naming: Naming) -> Vec<Slide> {
    let (folded, walked) = fold(steps);
    let opening = (!folded.is_empty()).then(|| opening(&folded, &walked, naming));
    opening.into_iter().chain(walked.into_iter().flat_map(|step| step.slides(naming))).collect()
}

/// The steps to fold, and the others.
fn fold(steps: &[Step]) -> (Vec<&Step>, Vec<&Step>) {
    let mut plainly_settled = BTreeSet::new();
    let mut is_plain = vec![false; steps.len()];
    for (place, step) in steps.iter().enumerate().take(steps.len().saturating_sub(1)) {
        if step.pattern.needs_one_number()
            && step.relies_on.iter().all(|(cell, _)| plainly_settled.contains(cell))
        {
            is_plain[place] = true;
            plainly_settled.extend(step.settles().map(|(cell, _)| cell));
        }
    }
    let folds_all = is_plain.iter().filter(|&&is_plain| is_plain).count() > MOST_PLAIN_STEPS;
    let folds = |place: usize| is_plain[place] && (folds_all || steps[place].relies_on.is_empty());
    let (folded, walked): (Vec<usize>, Vec<usize>) =
        (0..steps.len()).partition(|&place| folds(place));
    let steps_at = |places: Vec<usize>| places.into_iter().map(|place| &steps[place]).collect();
    if folded.len() < 2 {
        (Vec::new(), steps.iter().collect())
    } else {
        (steps_at(folded), steps_at(walked))
    }
}

fn opening(folded: &[&Step], walked: &[&Step], naming: Naming) -> Slide {
    let relied_on: BTreeSet<Cell> =
        walked.iter().flat_map(|step| &step.relies_on).map(|&(cell, _)| cell).collect();
    let settled: BTreeMap<Cell, Content> = folded
        .iter()
        .flat_map(|step| step.settles())
        .filter(|(cell, _)| relied_on.contains(cell))
        .collect();
    let are_all_full =
        folded.iter().all(|step| step.pattern == Pattern::AllMines && step.relies_on.is_empty());
    let text = match naming {
        Naming::Drawn if are_all_full => {
            "Each lit number touches only as many covered cells as it shows, so those are mines."
                .to_owned()
        }
        Naming::Drawn => "Taken one at a time, the lit numbers settle these cells.".to_owned(),
        Naming::Written => {
            let listed = [("mines at", Content::Mine), ("safe cells at", Content::Safe)]
                .into_iter()
                .filter_map(|(kind, content)| {
                    let cells: Vec<Cell> =
                        settled.keys().copied().filter(|cell| settled[cell] == content).collect();
                    (!cells.is_empty()).then(|| format!("{kind} {}", list(&cells)))
                });
            format!(
                "Taken one at a time, the numbers show {}.",
                listed.collect::<Vec<_>>().join("; and ")
            )
        }
    };
    Slide::new("The plain cells", text)
        .with(folded.iter().flat_map(|step| step.number_roles()))
        .with(settled.into_iter().map(|(cell, content)| (cell, Role::Settled(content))))
}

impl Step {
    pub(crate) fn number_roles(&self) -> impl Iterator<Item = (Cell, Role)> + '_ {
        self.numbers
            .iter()
            .enumerate()
            .map(|(place, number)| (number.cell, Role::Number(self.label(place))))
    }

    fn known_roles(&self) -> impl Iterator<Item = (Cell, Role)> + '_ {
        self.relies_on.iter().map(|&(cell, content)| (cell, Role::Known(content)))
    }

    fn shared_cells(&self) -> Vec<Cell> {
        match (&self.argument, &self.numbers[..]) {
            (Argument::TwoNumbers, [smaller, larger]) => larger.shared_with(smaller).collect(),
            (Argument::Ceilings | Argument::Floors, [first, middle, last]) => {
                middle.shared_with(first).chain(middle.shared_with(last)).collect()
            }
            (Argument::Count { .. }, numbers) => {
                numbers.iter().flat_map(|number| number.unknown.clone()).collect()
            }
            _ => Vec::new(),
        }
    }

    fn slides(&self, naming: Naming) -> Vec<Slide> {
        if let Argument::Supposition(supposed) = &self.argument {
            return self.slides_of(supposed, naming);
        }
        let setting = |title: &str, text: String| {
            Slide::new(title, text).with(self.number_roles()).with(self.known_roles())
        };
        let conclusion = setting(&self.pattern.to_string(), self.sentence(naming))
            .with(self.shared_cells().into_iter().map(|cell| (cell, Role::Shared)))
            .with(self.settles().map(|(cell, content)| (cell, Role::Settled(content))));
        self.reduction(naming)
            .map(|text| setting("Reduction", text))
            .into_iter()
            .chain([conclusion])
            .collect()
    }

    fn slides_of(&self, supposed: &Supposition, naming: Naming) -> Vec<Slide> {
        let start = (supposed.cell, Role::Supposed(supposed.content));
        let role = |cell: Cell, content: Content| {
            if self.relies_on.contains(&(cell, content)) {
                Role::Known(content)
            } else {
                Role::Supposed(content)
            }
        };
        let mut slides = vec![Slide::new(self.pattern, supposed.opening(naming)).with([start])];
        for mut slide in supposed.consequences.iter().flat_map(|step| step.slides(naming)) {
            for (&cell, shown) in &mut slide.roles {
                if let Role::Known(content) | Role::Settled(content) = *shown {
                    *shown = role(cell, content);
                }
            }
            slides.push(Slide { title: "If so".to_owned(), ..slide }.with([start]));
        }
        let ending = Slide::new(self.pattern, supposed.ending(naming))
            .with([(supposed.broken.cell, Role::Number(None))])
            .with(supposed.culprits.iter().map(|&(cell, content)| (cell, role(cell, content))))
            .with([(supposed.cell, Role::Subject(supposed.content.opposite().chance()))]);
        slides.push(ending);
        slides
    }
}
