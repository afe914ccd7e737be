//! Makes the marks of one explanation agree: a cell keeps its mark, and no two numbers share one.

use std::collections::BTreeMap;

use super::slide::{Role, Slide};
use crate::board::{Cell, Tile, View};
use crate::solver::Content;

/// The letters that tell numbers apart. None of them looks like a digit or another mark.
const NUMBER_LETTERS: &str = "abcdefhkmnprtuvyz";

pub(crate) fn steady_marks(slides: &mut [Slide], view: &View) {
    label_numbers(slides, view);
    cross_out_wrong_flags(slides, view);
}

/// A number gets a letter if another shows its digit, or if it has a group of cells. Any other
/// shows how many mines it still needs, unless that changes from slide to slide.
fn label_numbers(slides: &mut [Slide], view: &View) {
    let mut numbers: Vec<(Cell, Role)> = Vec::new();
    let mut owners = Vec::new();
    for (&cell, &role) in slides.iter().flat_map(|slide| &slide.roles) {
        match (role, numbers.iter_mut().find(|(number, _)| *number == cell)) {
            (Role::Number(_), None) => numbers.push((cell, role)),
            (Role::Number(_), Some((_, first))) if *first != role => *first = Role::Number(None),
            (Role::GroupOf(owner), _) => owners.push(owner),
            _ => {}
        }
    }
    let has_a_twin = |cell: Cell| {
        numbers.iter().any(|&(other, _)| other != cell && view.tile(other) == view.tile(cell))
    };
    let cells = numbers.iter().map(|&(cell, _)| cell);
    let lettered = cells.filter(|&cell| has_a_twin(cell) || owners.contains(&cell));
    let letters: BTreeMap<Cell, char> = lettered.zip(NUMBER_LETTERS.chars().cycle()).collect();
    let unlettered = BTreeMap::from_iter(numbers);
    for (cell, role) in slides.iter_mut().flat_map(|slide| &mut slide.roles) {
        *role = match *role {
            Role::Number(_) => letters.get(cell).map_or(unlettered[cell], |&it| Role::Lettered(it)),
            Role::GroupOf(owner) => letters.get(&owner).map_or(Role::Shared, |&it| Role::Group(it)),
            other => other,
        };
    }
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
