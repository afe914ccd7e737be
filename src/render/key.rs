//! The key to a slide's marks.

use super::{Face, Look, Mark, Risk, Scene};
use crate::analysis::Slide;
use crate::board::View;

/// A tile as the slide draws it, and what it means in at most 13 characters.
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
        let look = Look { is_played: false, ..scene.look(cell) };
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
        Mark::Proof(_) => (1, "lit number"),
        Mark::Premise(Risk::Mine) if look.face == Face::Flag => (2, "flagged mine"),
        Mark::Premise(Risk::Mine) | Mark::Odds(Risk::Mine) => (2, "known mine"),
        Mark::Premise(_) => (2, "known safe"),
        Mark::Shared | Mark::Area => (3, "shaded"),
        Mark::Supposed(Risk::Mine) => (3, "supposed mine"),
        Mark::Supposed(_) => (3, "supposed safe"),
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
