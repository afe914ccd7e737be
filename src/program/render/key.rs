//! The key to a slide's marks.

use super::{Face, Look, Mark, Risk, Scene};
use crate::analysis::Slide;
use crate::board::View;

/// What a lit number means by the small digit on it.
const REMAINDERS: [&str; 8] = [
    "needs 0 more",
    "needs 1 more",
    "needs 2 more",
    "needs 3 more",
    "needs 4 more",
    "needs 5 more",
    "needs 6 more",
    "needs 7 more",
];

/// A tile as the slide draws it, and what it means in at most 12 characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct KeyEntry {
    pub look: Look,
    pub meaning: &'static str,
}

/// An entry for each kind of mark on `slide`, which is drawn on `view`. The played cell is first.
pub(crate) fn key_of(slide: &Slide, view: &View) -> Vec<KeyEntry> {
    let scene = Scene::of_view(view).with_slide(Some(slide));
    let mut entries: Vec<(u8, KeyEntry)> = Vec::new();
    if let Some(cell) = slide.played {
        let look = Look { face: scene.face(cell), mark: None, ..scene.look(cell) };
        entries.push((0, KeyEntry { look, meaning: "played" }));
    }
    for cell in slide.cells() {
        let mut look = scene.look(cell);
        // There is one subject, and the key shows it just as it is.
        look.is_played &= matches!(look.mark, Some(Mark::Subject(_)));
        if let Some((order, meaning)) = meaning(look)
            && entries.iter().all(|(_, entry)| entry.meaning != meaning)
        {
            entries.push((order, KeyEntry { look, meaning }));
        }
    }
    entries.sort_by_key(|&(order, _)| order);
    entries.into_iter().map(|(_, entry)| entry).collect()
}

/// With its place in the key, which is that of an argument: what is given, then what follows.
fn meaning(look: Look) -> Option<(u8, &'static str)> {
    Some(match look.mark? {
        Mark::Proof(None) => (1, "lit number"),
        Mark::Proof(Some(remainder)) => (1, *REMAINDERS.get(usize::from(remainder))?),
        Mark::Shared | Mark::Group(_) | Mark::Area if look.face == Face::Flag => (3, "unsure flag"),
        Mark::Odds(Risk::Safe) | Mark::Premise(Risk::Safe) if look.face == Face::Flag => {
            (4, "flag on safe")
        }
        Mark::Group('a') => (3, "\"a\" cells"),
        Mark::Group('b') => (3, "\"b\" cells"),
        Mark::Group('c') => (3, "\"c\" cells"),
        Mark::Group(_) => (3, "\"d\" cells"),
        Mark::Implied(Risk::Mine) => (4, "then a mine"),
        Mark::Implied(_) => (4, "then safe"),
        Mark::Premise(Risk::Mine) | Mark::Odds(Risk::Mine) => {
            (2, if look.face == Face::Flag { "flagged mine" } else { "known mine" })
        }
        Mark::Premise(_) => (2, "known safe"),
        Mark::Shared | Mark::Area => (3, "shaded"),
        Mark::Supposed(Risk::Mine) => (3, "if a mine"),
        Mark::Supposed(_) => (3, "if safe"),
        Mark::NewMine => (4, "mine"),
        Mark::Odds(Risk::Safe) => (4, "safe"),
        Mark::Odds(Risk::Percent(_)) => (4, "risk, in %"),
        Mark::Unavoidable(_) => (4, "pure chance"),
        Mark::WrongFlag => (4, "wrong flag"),
        Mark::Subject(Risk::Safe) => (5, "marked: safe"),
        Mark::Subject(Risk::Mine) => (5, "marked: mine"),
        Mark::Subject(Risk::Percent(_)) => (5, "marked: risk"),
        _ => return None,
    })
}
