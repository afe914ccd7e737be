//! Makes the marks of one explanation agree: a cell keeps its mark, and the numbers on a slide differ.

use std::collections::BTreeMap;

use super::heading::vary_headings;
use super::slide::{Role, Slide};
use crate::board::{Cell, Tile, View};
use crate::solver::Content;

/// The letters that tell groups of cells apart. None of them looks like a digit or another mark.
pub(super) const GROUP_LETTERS: &str = "abcdefhkmnprtuvyz";

/// How many colours a palette has for the numbers of a proof.
const NUMBER_COLOURS: u8 = 3;

pub(crate) fn steady_marks(slides: &mut [Slide], view: &View) {
    tell_numbers_apart(slides, view);
    letter_groups(slides);
    keep_proved_cells(slides);
    vary_headings(slides);
    cross_out_wrong_flags(slides, view);
}

#[derive(Clone, Copy)]
struct NumberStyle {
    colour: u8,
    twins: u8,
}

fn numbers_on(slide: &Slide) -> Vec<Cell> {
    let numbers = slide.roles.iter().filter(|(_, role)| matches!(role, Role::Number));
    numbers.map(|(&cell, _)| cell).collect()
}

/// A number avoids the colours of those that share a slide with it, and then of those with its digit.
fn tell_numbers_apart(slides: &mut [Slide], view: &View) {
    let by_slide = Vec::from_iter(slides.iter().map(numbers_on));
    let mut styles: BTreeMap<Cell, NumberStyle> = BTreeMap::new();
    for &cell in by_slide.iter().flatten() {
        if styles.contains_key(&cell) {
            continue;
        }
        let together = by_slide.iter().filter(|numbers| numbers.contains(&cell)).flatten();
        let beside = Vec::from_iter(together.filter_map(|other| styles.get_key_value(other)));
        let is_twin = |other: Cell| view.tile(other) == view.tile(cell);
        let clashes = |&colour: &u8| {
            let near = beside.iter().filter(|(_, style)| style.colour == colour);
            let alike = styles.iter().filter(|&(&it, style)| is_twin(it) && style.colour == colour);
            (near.count(), alike.count())
        };
        let colour = (0..NUMBER_COLOURS).min_by_key(clashes).unwrap_or(0);
        let twins = beside.iter().filter(|&&(&other, _)| is_twin(other));
        let twins = twins.map(|(_, style)| style.twins.saturating_add(1)).max().unwrap_or(0);
        styles.insert(cell, NumberStyle { colour, twins });
    }
    for (cell, role) in slides.iter_mut().flat_map(|slide| &mut slide.roles) {
        if let (Role::Number, Some(&NumberStyle { colour, twins })) = (*role, styles.get(cell))
            && (colour, twins) != (0, 0)
        {
            *role = Role::OtherNumber { colour, twins };
        }
    }
}

fn letter_groups(slides: &mut [Slide]) {
    let mut owners = Vec::new();
    for role in slides.iter_mut().flat_map(|slide| slide.roles.values_mut()) {
        if let Role::GroupOf(owner) = *role {
            let letter = GROUP_LETTERS.chars().cycle().nth(place_among(&mut owners, owner));
            *role = letter.map_or(Role::Shared, Role::Group);
        }
    }
}

/// What one slide proves stays drawn on the later ones. A mine that they do not use is dimmed.
fn keep_proved_cells(slides: &mut [Slide]) {
    let mut proved = BTreeMap::new();
    for slide in slides {
        for (&cell, &content) in &proved {
            slide.roles.entry(cell).or_insert(match content {
                Content::Mine => Role::EarlierMine,
                Content::Safe => Role::Known(content),
            });
        }
        for (&cell, &role) in &slide.roles {
            match role {
                Role::Settled(content) => proved.insert(cell, content),
                Role::WrongFlag => proved.insert(cell, Content::Safe),
                _ => None,
            };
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
