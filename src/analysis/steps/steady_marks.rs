//! Makes the marks of one explanation agree: a cell keeps its mark, and no two numbers share one.

use super::slide::{Role, Slide};
use crate::board::{Cell, Tile, View};
use crate::solver::Content;

/// The letters that tell groups of cells apart. None of them looks like a digit or another mark.
const GROUP_LETTERS: &str = "abcdefhkmnprtuvyz";

pub(crate) fn steady_marks(slides: &mut [Slide], view: &View) {
    label_twins_and_groups(slides, view);
    cross_out_wrong_flags(slides, view);
}

fn label_twins_and_groups(slides: &mut [Slide], view: &View) {
    let (mut numbers, mut owners) = (Vec::new(), Vec::new());
    for (&cell, role) in slides.iter_mut().flat_map(|slide| &mut slide.roles) {
        match *role {
            Role::Number(_) => {
                let place = place_among(&mut numbers, cell);
                let earlier = numbers[..place].iter();
                let twins = earlier.filter(|&&other| view.tile(other) == view.tile(cell)).count();
                if twins > 0 {
                    *role = Role::Twin(u8::try_from(twins).unwrap_or(u8::MAX));
                }
            }
            Role::GroupOf(owner) => {
                let letter = GROUP_LETTERS.chars().cycle().nth(place_among(&mut owners, owner));
                *role = letter.map_or(Role::Shared, Role::Group);
            }
            _ => {}
        }
    }
}

/// Where `cell` is in `seen`, to which it is added if it is new.
fn place_among(seen: &mut Vec<Cell>, cell: Cell) -> usize {
    seen.iter().position(|&other| other == cell).unwrap_or_else(|| {
        seen.push(cell);
        seen.len() - 1
    })
}

/// A tick on a flag would read as praise.
fn cross_out_wrong_flags(slides: &mut [Slide], view: &View) {
    for slide in slides {
        let mut finds_one = false;
        for (&cell, role) in &mut slide.roles {
            let is_proved_here = *role == Role::Settled(Content::Safe);
            let is_safe = matches!(role, Role::Known(Content::Safe) | Role::Subject(0.0));
            if view.tile(cell) == Tile::Flag && (is_proved_here || is_safe) {
                *role = Role::WrongFlag;
                finds_one |= is_proved_here;
            }
        }
        if finds_one {
            slide.title += ", and a wrong flag";
        }
    }
}
