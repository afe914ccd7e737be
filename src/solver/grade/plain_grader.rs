//! The grades as docs/rules.md defines them, slowly and plainly. It shares no code with the solver.

use std::collections::{BTreeMap, BTreeSet};

type CellIndexes = BTreeSet<usize>;
/// For each cell that is proved, whether it is a mine.
type Proved = BTreeMap<usize, bool>;

/// `need` of these unknown cells are mines.
struct Constraint {
    cells: CellIndexes,
    need: usize,
}

pub(super) struct PlainStall {
    pub is_deep: bool,
    /// The cells that were dug before it.
    pub dug: usize,
}

/// The stalls of a board of `*` and `.` from a row and column. `None` if it needs a guess.
pub(super) fn stalls(rows: &[String], [row, col]: [usize; 2]) -> Option<Vec<PlainStall>> {
    let width = rows[0].len();
    let mined: Vec<bool> = rows.concat().chars().map(|c| c == '*').collect();
    let touch = |a: usize, b: usize| {
        (a / width).abs_diff(b / width) <= 1 && (a % width).abs_diff(b % width) <= 1
    };
    let all = 0..mined.len();
    let around: Vec<Vec<usize>> =
        all.clone().map(|a| all.clone().filter(|&b| touch(a, b)).collect()).collect();
    let mut known = vec![false; mined.len()];
    known[row * width + col] = true;
    let mut stalls = Vec::new();
    loop {
        let unknown: CellIndexes = all.clone().filter(|&cell| !known[cell]).collect();
        let mines_left = unknown.iter().filter(|&&cell| mined[cell]).count();
        if mines_left == unknown.len() {
            return Some(stalls);
        }
        let dug: Vec<usize> = all.clone().filter(|&cell| known[cell] && !mined[cell]).collect();
        let mut numbers = Vec::new();
        for &cell in &dug {
            let cells: CellIndexes =
                around[cell].iter().copied().filter(|&next| !known[next]).collect();
            if !cells.is_empty() {
                numbers.push(Constraint {
                    need: cells.iter().filter(|&&next| mined[next]).count(),
                    cells,
                });
            }
        }
        let mut proved = by_one(&numbers);
        if proved.is_empty() {
            proved = by_two(&numbers);
            stalls.push(PlainStall { is_deep: proved.is_empty(), dug: dug.len() });
        }
        if proved.is_empty() {
            proved = by_everything(&numbers, unknown, mines_left);
        }
        if proved.is_empty() {
            return None;
        }
        for (cell, is_mine) in proved {
            assert_eq!(is_mine, mined[cell]);
            known[cell] = true;
        }
    }
}

fn by_one(numbers: &[Constraint]) -> Proved {
    let mut proved = Proved::new();
    for number in numbers {
        if number.need == 0 || number.need == number.cells.len() {
            proved.extend(number.cells.iter().map(|&cell| (cell, number.need > 0)));
        }
    }
    proved
}

fn by_two(numbers: &[Constraint]) -> Proved {
    let mut proved = Proved::new();
    for larger in numbers {
        for smaller in numbers.iter().filter(|other| !other.cells.is_disjoint(&larger.cells)) {
            let own = &larger.cells - &smaller.cells;
            if larger.need == smaller.need + own.len() {
                proved.extend(own.into_iter().map(|cell| (cell, true)));
                proved.extend(smaller.cells.difference(&larger.cells).map(|&cell| (cell, false)));
            }
        }
    }
    proved
}

/// For each total of mines that some cells can hold, what each of them can then be.
type Fillings = BTreeMap<usize, BTreeSet<(usize, bool)>>;

fn by_everything(numbers: &[Constraint], mut unknown: CellIndexes, mines: usize) -> Proved {
    let mut parts: Vec<Fillings> = Vec::new();
    while let Some(first) = unknown.pop_first() {
        let (mut joined, mut next) = (vec![first], 0);
        while let Some(&cell) = joined.get(next) {
            for number in numbers.iter().filter(|number| number.cells.contains(&cell)) {
                joined.extend(number.cells.iter().filter(|other| unknown.remove(other)));
            }
            next += 1;
        }
        let mut fillings = Fillings::new();
        fill(&joined, numbers, &mut Proved::new(), &mut fillings);
        parts.push(fillings);
    }
    // The totals that the first so many parts can hold, and the last so many.
    let running_totals = |parts: &mut dyn Iterator<Item = &Fillings>| {
        let mut totals = vec![BTreeSet::from([0])];
        for part in parts {
            let sums = totals[totals.len() - 1]
                .iter()
                .flat_map(|sum| part.keys().map(move |total| sum + total));
            totals.push(sums.filter(|&sum| sum <= mines).collect());
        }
        totals
    };
    let (before, after) =
        (running_totals(&mut parts.iter()), running_totals(&mut parts.iter().rev()));
    let mut possible = BTreeSet::new();
    for (place, part) in parts.iter().enumerate() {
        let after = &after[parts.len() - 1 - place];
        for (total, contents) in part {
            let fits = |sum: &usize| {
                mines.checked_sub(sum + total).is_some_and(|rest| after.contains(&rest))
            };
            if before[place].iter().any(fits) {
                possible.extend(contents.iter().copied());
            }
        }
    }
    possible
        .iter()
        .copied()
        .filter(|&(cell, is_mine)| !possible.contains(&(cell, !is_mine)))
        .collect()
}

fn fill(cells: &[usize], numbers: &[Constraint], chosen: &mut Proved, fillings: &mut Fillings) {
    let Some((&cell, rest)) = cells.split_first() else {
        let total = chosen.values().filter(|&&is_mine| is_mine).count();
        return fillings.entry(total).or_default().extend(chosen.clone());
    };
    for is_mine in [false, true] {
        chosen.insert(cell, is_mine);
        let can_be_met = |number: &Constraint| {
            let count = |content| {
                number.cells.iter().filter(|cell| chosen.get(cell) == Some(&content)).count()
            };
            count(true) <= number.need && number.need + count(false) <= number.cells.len()
        };
        if numbers.iter().filter(|number| number.cells.contains(&cell)).all(can_be_met) {
            fill(rest, numbers, chosen, fillings);
        }
    }
    chosen.remove(&cell);
}
