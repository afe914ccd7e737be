//! The headings of slides beside a picture. Each says what its slide finds.

use super::slide::{Role, Slide};
use super::step::{OpenNumber, ProofStep};
use crate::analysis::Pattern;
use crate::solver::Content;

/// What a slide can find, and how that reads when the slide before found the same.
const FINDINGS: [(&str, &str); 4] = [
    ("Finding a mine", "Finding another mine"),
    ("Finding mines", "Finding more mines"),
    ("Finding a safe cell", "Finding another safe cell"),
    ("Finding safe cells", "Finding more safe cells"),
];

pub(super) fn finding(cells: usize, content: Content) -> &'static str {
    FINDINGS[2 * usize::from(content == Content::Safe) + usize::from(cells > 1)].0
}

impl ProofStep {
    /// The pattern that is named after the very digits that some of the step's `numbers` show.
    pub(super) fn pattern_shown_by(&self, numbers: &[&OpenNumber]) -> Option<Pattern> {
        if !self.pattern.is_named_after_digits() || numbers.iter().any(|number| number.has() > 0) {
            return None;
        }
        let digits =
            Vec::from_iter(numbers.iter().map(|number| number.shown.to_string())).join("-");
        Pattern::ALL.iter().copied().find(|pattern| pattern.name() == digits)
    }

    /// Whether the name of its pattern needs no teaching: it is in plain words, or the board shows
    /// its very digits.
    pub(crate) fn shows_its_pattern(&self) -> bool {
        match self.pattern {
            Pattern::AllMines | Pattern::Satisfied | Pattern::Chain | Pattern::MineCount => true,
            // Two numbers can be one end of the wall that names them.
            pattern => self
                .pattern_shown_by(&Vec::from_iter(&self.numbers))
                .is_some_and(|shown| pattern.name().starts_with(shown.name())),
        }
    }
}

/// Rewords a heading that repeats the one before it, or that could pass for the whole reason.
pub(super) fn vary_headings(slides: &mut [Slide]) {
    for place in (1..slides.len()).rev() {
        for (first, further) in FINDINGS {
            if slides[place - 1].title.contains(first) {
                slides[place].title = slides[place].title.replace(first, further);
            }
        }
    }
    let settles_the_move = |slide: &Slide| {
        let role = slide.played.and_then(|cell| slide.roles.get(&cell));
        matches!(role, Some(Role::Subject(_) | Role::Settled(_)))
    };
    if let [first, _, ..] = slides
        && !settles_the_move(first)
    {
        first.title = first.title.replace("· Finding", "· First, finding");
    }
}
