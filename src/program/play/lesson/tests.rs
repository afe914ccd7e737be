//! Every stage can be done with what has been taught by then, and needs its own idea.

use super::*;
use crate::analysis::{Advice, Pattern, Piece, PuzzleAnswer};
use crate::budget::Budget;
use crate::cancel::NEVER;
use crate::solver::{Depth, Stalls};

fn stages() -> impl Iterator<Item = (&'static str, LessonText)> {
    Lesson::all().map(|lesson| (lesson.name(), lesson.contents().unwrap()))
}

/// The place of the last topic that a stage has taught. The rules teach all about one number.
fn taught(stage: &LessonText) -> usize {
    stage.topics.iter().map(|topic| topic.place()).fold(Topic::Chord.place(), usize::max)
}

fn topics_behind(puzzle: &Puzzle, cell: Cell) -> Vec<Topic> {
    let advice = Advice::on_cell(puzzle.game().position(), cell, &Budget::unlimited()).unwrap();
    advice.steps().iter().map(Topic::of).collect()
}

fn solve(puzzle: &mut Puzzle) -> Option<PuzzleAnswer> {
    let size = puzzle.view().size();
    match puzzle.task {
        Task::Look => None,
        Task::Dig | Task::Guess => puzzle.attempt(Action::Dig, puzzle.solution.unwrap()).unwrap(),
        Task::Flag => puzzle.attempt(Action::Flag, puzzle.solution.unwrap()).unwrap(),
        Task::Chord => size.cells().find_map(|cell| puzzle.attempt(Action::Chord, cell).ok()?),
        Task::Clear => (0..size.area()).find_map(|_| {
            let lowest = Some(puzzle.lowest_risk());
            let cell = size.cells().find(|&cell| puzzle.odds().chance(cell) == lowest).unwrap();
            puzzle.attempt(Action::Dig, cell).unwrap()
        }),
    }
}

fn is_true(puzzle: &Puzzle, cell: Cell, role: Role) -> bool {
    let (view, chance) = (puzzle.view(), puzzle.odds().chance(cell));
    match role {
        Role::Number | Role::OtherNumber { .. } => view.tile(cell).is_dug(),
        Role::Known(content) | Role::Settled(content) => chance == Some(content.chance()),
        _ => chance.is_some(),
    }
}

/// The depth of each stall, by the grader of no-guess boards. `None` if the board needs a guess.
fn stalls(puzzle: &Puzzle) -> Option<Vec<Depth>> {
    let game = puzzle.game();
    let stalls = Stalls::of(game.layout().unwrap(), game.first_dig().unwrap())?;
    Some(stalls.0.iter().map(|stall| stall.depth).collect())
}

#[test]
fn the_stages_teach_every_topic_once_and_in_order() {
    assert_eq!(Vec::from_iter(stages().flat_map(|(_, stage)| stage.topics)), Topic::IN_ORDER);
    assert!(Pattern::ALL.iter().all(|&pattern| Topic::IN_ORDER.contains(&Topic::Pattern(pattern))));
}

#[test]
fn every_page_is_true_to_its_board() {
    for (name, stage) in stages() {
        for page in &stage.pages {
            let (puzzle, text) = (page.puzzle().unwrap(), &page.text);
            let drawn = page.board.replace('*', "#").replace('.', "0");
            assert_eq!(puzzle.view().rows(), Vec::from_iter(drawn.lines()), "{name}: {text}");
            let shape = |rows: &str| Vec::from_iter(rows.lines().map(str::len));
            assert!(page.marks.is_empty() || shape(&page.marks) == shape(&page.board), "{text}");
            for (&cell, &role) in &page.intro(&puzzle).roles {
                assert!(is_true(&puzzle, cell, role), "{name}: {cell} is not {role:?}");
            }
            let (intro, mut columns) = (page.intro(&puzzle), 0);
            for piece in intro.pieces(puzzle.view()) {
                columns += match piece {
                    Piece::Words(words) if words.contains('{') => panic!("no such mark: {words}"),
                    Piece::Words(words) => words.len(),
                    Piece::Tile(_) => 2,
                };
            }
            assert!(columns <= 185, "{text}");
            for symbol in "MNoab?+".chars() {
                assert_eq!(
                    text.contains(&format!("{{{symbol}}}")),
                    page.marks.contains(symbol),
                    "{text}"
                );
            }
        }
    }
}

#[test]
fn a_lesson_uses_the_word_that_titles_its_drill_and_calls_a_shortcut_that() {
    for (name, stage) in stages() {
        let text = String::from_iter(stage.pages.iter().map(|page| page.text.to_lowercase()));
        for topic in stage.topics {
            let word = topic.label().to_lowercase();
            assert!(text.contains(word.trim_end_matches('s')), "{name} does not teach {word}");
            assert_eq!(text.contains("shortcut"), topic.is_a_shortcut(), "{name}");
        }
    }
}

#[test]
fn every_exercise_needs_its_stages_idea_and_nothing_later() {
    for (name, stage) in stages() {
        for number in 0..stage.exercise_count() {
            let mut puzzle = stage.exercise(number, 1, NEVER).unwrap().puzzle;
            let place = format!("{name} {number}: {:?}", puzzle.view().rows());
            if let Some(cell) = puzzle.solution {
                let topics = topics_behind(&puzzle, cell);
                assert!(topics.iter().all(|topic| topic.place() <= taught(&stage)), "{place}");
                let is_needed = |topic: &Topic| match topic {
                    Topic::Guess => puzzle.odds().safe().next().is_none(),
                    _ if topic.needs_one_number() => !topics.is_empty(),
                    _ => topics.contains(topic),
                };
                assert!(stage.topics.iter().any(is_needed), "{place}: {topics:?}");
            }
            let answer = solve(&mut puzzle);
            let is_right = matches!(answer, Some(PuzzleAnswer::Right(_)));
            assert!(puzzle.task == Task::Look || is_right, "{place}");
        }
    }
}

#[test]
fn every_board_is_as_deep_as_its_stage_and_can_be_cleared() {
    for (seed, (name, stage)) in (0..2).flat_map(|seed| stages().map(move |it| (seed, it))) {
        let mut puzzle = stage.board(seed, NEVER).unwrap().puzzle;
        let place = format!("{name}: {:?}", puzzle.view().rows());
        let deepest = match stage.topics[0] {
            Topic::Guess => None,
            topic if topic.needs_one_number() => Some(None),
            topic if topic.place() <= Topic::Pattern(Pattern::Triangle).place() => {
                Some(Some(Depth::Pair))
            }
            _ => Some(Some(Depth::Deep)),
        };
        assert_eq!(stalls(&puzzle).map(|depths| depths.into_iter().max()), deepest, "{place}");
        assert!(matches!(solve(&mut puzzle), Some(PuzzleAnswer::Right(_))), "{place}");
    }
}

#[test]
fn the_lesson_on_the_1_2_asks_for_the_mine_first() {
    let (_, stage) = stages().find(|&(name, _)| name == "1-2").unwrap();
    let task = |number| stage.exercise(number, 1, NEVER).unwrap().puzzle.task;
    let tasks = Vec::from_iter((stage.pages.len()..stage.exercise_count()).map(task));
    assert_eq!(tasks, [Task::Flag, Task::Flag, Task::Dig]);
}
