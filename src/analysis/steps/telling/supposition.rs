//! The wording of a proof by contradiction.

use std::collections::{BTreeMap, BTreeSet};

use super::Telling;
use crate::analysis::steps::slide::{Role, Slide};
use crate::analysis::steps::step::Supposition;
use crate::analysis::steps::words::several;
use crate::board::Cell;
use crate::solver::Content;

impl Telling<'_> {
    pub(super) fn supposition(&self, supposed: &Supposition) -> Vec<Slide> {
        let Supposition { cell, content, consequences, broken, culprits } = supposed;
        let name = self.naming.cell(*cell);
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
        let text = format!(
            "But then {} {fault}. So {name} cannot be {}: it is {}.",
            broken.name(self.naming),
            content.in_words(),
            content.opposite().in_words()
        );
        let known = culprits.iter().map(|&(cell, content)| (cell, Role::Known(content)));
        slides.push(Slide::new("", text).with([(broken.cell, Role::Number(None))]).with(known));

        // What has followed so far stays on the board, so that the chain can be seen whole.
        let mut chain = BTreeMap::from([(*cell, Role::Supposed(*content))]);
        for slide in &mut slides {
            slide.title = "If so".to_owned();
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
        let first = &mut slides[0];
        first.title = self.step.pattern.to_string();
        first.text.insert_str(0, &format!("Suppose that {name} is {}. ", content.in_words()));
        slides
    }
}
