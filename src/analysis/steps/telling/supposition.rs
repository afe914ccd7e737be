//! The wording of a proof by contradiction.

use std::collections::BTreeSet;

use super::Telling;
use crate::analysis::steps::slide::{Role, Slide};
use crate::analysis::steps::step::Supposition;
use crate::analysis::steps::words::{Naming, several};
use crate::board::Cell;
use crate::solver::Content;

impl Telling<'_> {
    pub(super) fn supposition(&self, supposed: &Supposition) -> Vec<Slide> {
        let Supposition { cell, content, consequences, broken, culprits } = supposed;
        let name = match self.naming {
            Naming::Drawn => "the cell with the ?".to_owned(),
            Naming::Written => cell.in_sentence(),
        };
        let role = |other: Cell, content: Content| match other {
            _ if other == *cell => Role::Supposed(content),
            _ if self.step.relies_on.contains(&(other, content)) => Role::Known(content),
            _ => Role::Implied(content),
        };
        let mut slides = Vec::new();
        for (place, step) in consequences.iter().enumerate() {
            let later = consequences[place + 1..].iter().flat_map(|later| &later.relies_on);
            let wanted: BTreeSet<Cell> = later.chain(culprits).map(|&(cell, _)| cell).collect();
            slides.extend(step.slides(&wanted, self.naming));
        }
        let fault = match broken.has() + broken.room() {
            _ if broken.need < 0 => format!("would touch {}", several(broken.has(), "mine")),
            0 => "would have no cell left for a mine".to_owned(),
            room => format!("would have only {} left for its mines", several(room, "cell")),
        };
        let text = format!("But then {} {fault}, which cannot be.", broken.name(None, self.naming));
        let known = culprits.iter().map(|&(cell, content)| (cell, Role::Known(content)));
        slides.push(Slide::new("", text).with([(broken.cell, Role::Number(None))]).with(known));

        for slide in &mut slides {
            slide.title = "If so".to_owned();
            slide.roles.insert(*cell, Role::Supposed(*content));
            for (&cell, shown) in &mut slide.roles {
                if let Role::Known(content) | Role::Settled(content) = *shown {
                    *shown = role(cell, content);
                }
            }
        }
        let first = &mut slides[0];
        first.title = self.step.pattern.to_string();
        first.text.insert_str(0, &format!("Suppose that {name} were {}. ", content.in_words()));

        let truth = content.opposite();
        let text = format!(
            "So the supposition was wrong, and {} is {}.",
            self.naming.cell(*cell),
            truth.in_words()
        );
        slides.push(
            Slide::new(self.step.pattern, text).with([(*cell, Role::Subject(truth.chance()))]),
        );
        slides
    }
}
