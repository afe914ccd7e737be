use proptest::prelude::*;

use super::*;
use crate::analysis::{Difficulty, Puzzle, Topic, play_bot};
use crate::board::{Level, Size, Tile};
use crate::budget::Budget;
use crate::cancel::NEVER;
use crate::game::Rules;
use crate::replay::Plan;
use crate::testing::{any_position, layouts_fitting, position, seeded};

/// A picture in each of its eight orientations. `S` is to be found safe, `M` mined, and `.` is of no account.
fn orientations(picture: &str) -> impl Iterator<Item = (View, Vec<(Cell, Content)>)> {
    let rows: Vec<Vec<char>> = picture.split(' ').map(|row| row.chars().collect()).collect();
    let upright = Size::new(rows[0].len(), rows.len()).unwrap();
    (0..8).map(move |turn| {
        let size = if turn & 4 == 0 {
            upright
        } else {
            Size::new(upright.height(), upright.width()).unwrap()
        };
        let (mut view, mut settled) = (View::covered(size), Vec::new());
        for from in upright.cells() {
            let row = if turn & 1 == 0 { from.row } else { upright.height() as u16 - 1 - from.row };
            let col = if turn & 2 == 0 { from.col } else { upright.width() as u16 - 1 - from.col };
            let cell = if turn & 4 == 0 { Cell::new(row, col) } else { Cell::new(col, row) };
            match rows[usize::from(from.row)][usize::from(from.col)] {
                'S' => settled.push((cell, Content::Safe)),
                'M' => settled.push((cell, Content::Mine)),
                '#' => {}
                '.' => view.set(cell, Tile::Exploded),
                digit => view.set(cell, Tile::Open(digit as u8 - b'0')),
            }
        }
        // A known mine stands in for a wall, so each number is raised by those round it.
        for cell in size.cells() {
            if let Tile::Open(number) = view.tile(cell) {
                let walls = size.neighbours(cell).filter(|&next| view.tile(next) == Tile::Exploded);
                view.set(cell, Tile::Open(number + walls.count() as u8));
            }
        }
        (view, settled)
    })
}

#[test]
fn patterns_get_their_names_in_all_eight_orientations() {
    for (picture, name) in [
        ("##S 11.", "1-1"),
        ("##M 12.", "1-2"),
        ("S##M .12.", "1-2"),
        ("SMSMS .121.", "1-2-1"),
        ("SSMMSS .1221.", "1-2-2-1"),
        ("SSS #1# .1.", "hole"),
        ("SSS .1. #1#", "hole"),
        ("SSS .1S .## .1.", "hole"),
        ("SSS #1# #1.", "triangle"),
        ("SSS #1# #2. M..", "triangle"),
        ("S##M S24. S#.M", "triangle"),
        ("SSS .1. #2# M..", "triangle"),
        ("S##M .13# ..1# ...S", "1-3-1"),
        ("M##S .22# ..2# ...M", "2-2-2"),
        ("SSS#SSS S1#.#1S SS#2#SS", "chain"),
    ] {
        for (view, settled) in orientations(picture) {
            for (cell, content) in settled {
                let steps = prove(
                    &position(view.clone(), 99),
                    Claim { cell, content },
                    &Budget::unlimited(),
                );
                let names: Vec<&str> = steps.iter().map(|step| step.pattern.name()).collect();
                assert_eq!(names, [name], "{picture}: {cell} of {:?}", view.rows());
            }
        }
    }
}

#[test]
fn a_pattern_beside_the_played_cell_beats_a_single_number_far_away() {
    let position = position("###########1\n11########11".parse().unwrap(), 3);
    let played = Cell::new(0, 3);
    let mut safe: Vec<Cell> = position.odds(NEVER).unwrap().safe().collect();
    safe.sort_by_key(|cell| cell.distance(played));
    let (cell, _) = prove_nearest(&position, &safe, played, &Budget::unlimited()).unwrap();
    assert_eq!(cell, Cell::new(0, 2));
    assert_eq!(prove_easiest(&position, &safe, &Budget::unlimited()).unwrap().0, Cell::new(0, 9));
}

/// Checks the simplest proof and the shortest, and returns the simplest. The shortest starts from
/// the certain mines among `flags`.
fn check(
    view: &View,
    mines: usize,
    cell: Cell,
    content: Content,
    flags: &[Cell],
) -> Vec<ProofStep> {
    let (position, budget) = (position(view.clone(), mines), Budget::unlimited());
    let simplest = prove(&position, Claim { cell, content }, &budget);
    check_steps(view, mines, &simplest, Vec::new(), (cell, content));

    let odds = crate::solve(view, mines).unwrap();
    let truth = |cell| Content::of_chance(odds.chance(cell)?);
    let flags =
        flags.iter().copied().filter(|&flag| flag != cell && truth(flag) == Some(Content::Mine));
    let granted: inference::Known = flags.map(|flag| (flag, Content::Mine)).collect();
    let shortest = shortest_proof(&position, cell, &simplest, &granted, &truth, &budget).unwrap();
    let counted = shortest.iter().flat_map(|step| step.counted()).copied();
    let given = Vec::from_iter(granted.clone().into_iter().chain(counted));
    assert!(
        given
            .iter()
            .all(|&(cell, content)| view.tile(cell).is_dug() || truth(cell) == Some(content))
    );
    check_steps(view, mines, &shortest, given, (cell, content));

    let mut slides =
        ProofOutline::new(&shortest, cell, &granted.into_keys().collect()).slides(Naming::Drawn);
    steady_marks(&mut slides, view);
    for (place, slide) in slides.iter().enumerate() {
        assert!(!slides[..place].contains(slide), "{slide:?} is repeated");
        let mut length = 0;
        for piece in slide.pieces(view) {
            length += match piece {
                Piece::Words(words) => words.len(),
                Piece::Tile(cell) => {
                    assert!(slide.roles.contains_key(&cell), "{cell} has no mark on {slide:?}");
                    2
                }
            };
        }
        for (&cell, &role) in &slide.roles {
            let is_unnamed = role == Role::Known(Content::Mine) && !slide.mentions(cell);
            let is_counted =
                shortest.iter().any(|it| matches!(it.pattern, Pattern::MineCount | Pattern::Chain));
            assert!(!is_unnamed || is_counted, "{cell} is lit without a word on {slide:?}");
        }
        assert!(length <= 200, "{}", slide.text);
        for (&cell, role) in &slide.roles {
            if let Role::Known(content) | Role::Settled(content) = *role {
                assert!(view.tile(cell).is_dug() || truth(cell) == Some(content), "{slide:?}");
            }
        }
    }
    simplest
}

/// Checks each step by brute force, against only what it cites.
fn check_steps(
    view: &View,
    mines: usize,
    steps: &[ProofStep],
    mut settled: Vec<(Cell, Content)>,
    (cell, content): (Cell, Content),
) {
    for (place, step) in steps.iter().enumerate() {
        assert!(step.relies_on.iter().all(|fact| settled.contains(fact)), "{step:?}");
        let reads = |cell: Cell| step.numbers.iter().any(|number| number.cell == cell);
        let agrees = |mines: &Vec<Cell>, (cell, content): (Cell, Content)| {
            mines.contains(&cell) == (content == Content::Mine)
        };
        // Cells that the step does not touch would only multiply the layouts.
        let mut cited = view.clone();
        for cell in view.size().cells().filter(|_| !step.uses_mine_count()) {
            if step.numbers.iter().all(|number| number.cell.distance(cell) > 1) {
                cited.set(cell, Tile::Open(0));
            }
        }
        let mut layouts = layouts_fitting(&cited, step.uses_mine_count().then_some(mines), reads);
        layouts.retain(|mines| step.relies_on.iter().all(|&fact| agrees(mines, fact)));
        assert!(
            !layouts.is_empty()
                && layouts.iter().all(|mines| step.settles().all(|fact| agrees(mines, fact))),
            "{step:?} of {:?}",
            view.rows()
        );
        let is_used = |fact| {
            fact == (cell, content)
                || steps[place + 1..].iter().any(|later| later.relies_on.contains(&fact))
        };
        assert!(step.settles().any(is_used), "{step:?} is spare");
        settled.extend(step.settles());
    }
    assert!(settled.contains(&(cell, content)));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn each_step_follows_from_what_it_cites_and_none_is_spare((layout, view) in any_position()) {
        let mines = layout.shape().mines;
        let odds = crate::solve(&view, mines).unwrap();
        let certain = odds.safe().take(2).map(|cell| (cell, Content::Safe)).chain(odds.mined().take(2).map(|cell| (cell, Content::Mine)));
        for (cell, content) in certain {
            let flags = Vec::from_iter(odds.mined().step_by(2));
            check(&view, mines, cell, content, &flags);
        }
    }
}

/// Random tiny boards seldom have these.
#[test]
fn the_rarer_steps_hold_too() {
    for pattern in [Pattern::Chain, Pattern::MineCount] {
        for seed in 0..4 {
            let puzzle =
                Puzzle::on(Topic::Pattern(pattern), Difficulty::Easy, seed, NEVER).unwrap();
            let steps = check(
                puzzle.view(),
                puzzle.game().rules().shape.mines,
                puzzle.solution.unwrap(),
                Content::Safe,
                &[],
            );
            assert_eq!(hardest(&steps).unwrap().pattern, pattern);
        }
    }
}

#[test]
fn a_proof_from_the_nearby_cells_is_that_from_the_whole_board() {
    let plan = Plan::new(Rules::standard(Level::Expert.shape()), 5);
    let (mut timeline, budget) = (play_bot(&plan).unwrap().timeline(), Budget::unlimited());
    let mut compared = 0;
    for step in (1..timeline.moves().len()).step_by(40) {
        timeline.seek(step);
        let odds = timeline.position().odds(NEVER).unwrap();
        let mines = odds.mined().map(Claim::mine);
        for claim in odds.safe().map(Claim::safe).chain(mines) {
            if let Some(nearby) = prove_nearby(timeline.view(), claim, &budget) {
                assert_eq!(nearby, prove_by_all_rules(timeline.position(), claim, &budget));
                compared += 1;
            }
        }
    }
    assert!(compared > 100);
}
