//! Joins a game with a file that holds more or less of it.

use crate::error::Result;
use crate::game::Event;
use crate::replay::Replay;

/// Whether both are one unfinished game, and the moves of one begin with all those of the other.
/// Pauses and cursor steps do not count, since merely opening a game adds those.
pub(super) fn are_one_game(game: &Replay, copy: &Replay) -> bool {
    let facts = |of: &Replay| (of.header.id, of.header.started, of.header.rules);
    let is_unfinished = !game.outcome().is_over() && !copy.outcome().is_over();
    if !is_unfinished || game.header.id.is_none() || facts(game) != facts(copy) {
        return false;
    }
    let (ours, theirs) = (game.timeline().into_moves(), copy.timeline().into_moves());
    ours.starts_with(&theirs) || theirs.starts_with(&ours)
}

/// The longer of two versions of one game, with the hint, star, name and notes of the other.
pub(super) fn merged(game: &Replay, copy: &Replay) -> Result<Replay> {
    let is_ahead = copy.game().moves() > game.game().moves();
    let (longer, shorter) = if is_ahead { (copy, game) } else { (game, copy) };
    let mut merged = longer.clone();
    merged.header = game.header.clone();
    merged.starred |= shorter.starred;
    merged.set_name(game.name().or(copy.name()).unwrap_or_default());
    if shorter.game().hinted() && !merged.game().hinted() {
        merged.log(merged.time_ms(), Event::Hint)?;
    }
    for (&step, theirs) in shorter.notes() {
        match longer.notes().get(&step) {
            Some(ours) if ours.contains(theirs) => {}
            Some(ours) if !theirs.contains(ours) => {
                merged.set_note(step, &format!("{ours}\n\n{theirs}"))?;
            }
            _ => merged.set_note(step, theirs)?,
        }
    }
    Ok(merged)
}
