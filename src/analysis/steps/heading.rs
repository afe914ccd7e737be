//! The headings of slides beside a picture. Each says what its slide finds.

use super::slide::Slide;
use super::step::OpenNumber;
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

/// The pattern that is named after the very digits that `numbers` show.
pub(super) fn pattern_shown_by(numbers: &[&OpenNumber]) -> Option<Pattern> {
    let digits = Vec::from_iter(numbers.iter().map(|number| number.shown.to_string())).join("-");
    let is_plain = numbers.iter().all(|number| number.has() == 0);
    Pattern::ALL.iter().copied().find(|pattern| is_plain && pattern.name() == digits)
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
    if let [first, _, ..] = slides {
        first.title = first.title.replace("· Finding", "· First, finding");
    }
}
