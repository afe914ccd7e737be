//! The wording of a proof by contradiction.

use std::collections::{BTreeMap, BTreeSet};

use super::Telling;
use crate::analysis::steps::heading::finding;
use crate::analysis::steps::slide::{Role, Slide};
use crate::analysis::steps::step::Supposition;
use crate::analysis::steps::words::{Naming, several};
use crate::board::Cell;
use crate::solver::Content;

impl Telling<'_> {
    /// The supposition, each thing that follows, the number that breaks, and what that proves.
    pub(super) fn supposition(&self, supposed: &Supposition) -> Vec<Slide> {
        let Supposition { cell, content, consequences, culprits, .. } = supposed;
        let mut slides = vec![self.supposing(supposed)];
        let mut shown = self.shown.clone();
        shown.extend(self.step.relies_on.iter().map(|&(cell, _)| cell).chain([*cell]));
        for (place, step) in consequences.iter().enumerate() {
            let later = consequences[place + 1..].iter().flat_map(|later| &later.relies_on);
            let wanted: BTreeSet<Cell> = later.chain(culprits).map(|&(cell, _)| cell).collect();
            let telling =
                Telling { step, wanted: &wanted, shown: &shown, is_supposing: true, ..*self };
            for slide in telling.slides() {
                shown.extend(slide.certain_cells());
                let title = match (self.naming, slides.len()) {
                    (Naming::Written, _) => "If so".to_owned(),
                    (Naming::Drawn, 1) => format!("If it were {}", content.in_words()),
                    (Naming::Drawn, step) => {
                        format!("If it were {}, step {step}", content.in_words())
                    }
                };
                slides.push(Slide { title, ..slide });
            }
        }
        slides.push(self.contradiction(supposed));

        let role = |other: Cell, content: Content| match other {
            _ if other == *cell => Role::Supposed(content),
            _ if self.step.relies_on.contains(&(other, content)) => Role::Known(content),
            _ => Role::Implied(content),
        };
        // What has followed so far stays on the board, so that the chain can be seen whole.
        let mut chain = BTreeMap::from([(*cell, Role::Supposed(*content))]);
        for slide in &mut slides {
            for (&cell, shown) in &mut slide.roles {
                if let Role::Known(content) | Role::Settled(content) = *shown {
                    *shown = role(cell, content);
                }
                if matches!(shown, Role::Implied(_)) {
                    chain.insert(cell, *shown);
                }
            }
            for (&cell, &role) in &chain {
                slide.roles.entry(cell).or_insert(role);
            }
        }
        slides.push(self.refutation(supposed));
        slides
    }

    fn supposing(&self, Supposition { cell, content, .. }: &Supposition) -> Slide {
        let (name, content) = (self.naming.cell(*cell), content.in_words());
        let text = match self.naming {
            Naming::Written => format!("Suppose that {name} is {content}."),
            Naming::Drawn => format!(
                "Suppose that this cell were {content}: {name}. \
                 The next steps follow that, until it breaks a number. \
                 A ? marks each cell that depends on it."
            ),
        };
        self.slide(&format!("What if it were {content}?"), &[], &text)
    }

    fn contradiction(&self, Supposition { broken, culprits, .. }: &Supposition) -> Slide {
        let name = broken.name(self.naming);
        let tiles = self.naming.each(&Vec::from_iter(culprits.iter().map(|&(cell, _)| cell)));
        let text = if broken.need < 0 {
            let mines = several(broken.has(), "mine");
            format!("But then {name} would touch {mines}: {tiles}. That is too many.")
        } else {
            let room = match broken.has() + broken.room() {
                0 => "no room for a mine".to_owned(),
                room => format!("room for only {}", several(room, "mine")),
            };
            format!("But with {tiles} safe, {name} would have {room}. That is impossible.")
        };
        let known = culprits.iter().map(|&(cell, content)| (cell, Role::Known(content)));
        self.slide("That breaks a number", &[broken], &text).with(known)
    }

    fn refutation(&self, Supposition { cell, content, broken, .. }: &Supposition) -> Slide {
        let truth = content.opposite();
        let text = format!(
            "The cell cannot be {}, as that would break {}. So it is {}: {}.",
            content.in_words(),
            broken.name(self.naming),
            truth.in_words(),
            self.naming.cell(*cell)
        );
        let slide = self.slide(finding(1, truth), &[broken], &text);
        slide.with([(*cell, Role::Settled(truth))])
    }
}
