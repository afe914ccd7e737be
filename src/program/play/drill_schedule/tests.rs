use super::*;
use crate::board::Cell;
use crate::cancel::NEVER;

fn drills(folder: &tempfile::TempDir, only: Option<Pattern>) -> Drills {
    Drills::gather(&Home::at(folder.path()), &[], &OwnNames(Vec::new()), only, NEVER).unwrap()
}

/// Deals some puzzles, and misses those on `weakness`.
fn patterns_dealt(drills: &Drills, count: u64, weakness: Option<Pattern>) -> Vec<Topic> {
    let deal = |seed| {
        let (dealt, _) = drills.deal(seed, NEVER).unwrap();
        drills.answer(
            &dealt,
            if dealt.topic == weakness.map(Topic::Pattern) {
                PuzzleAnswer::GivenUp
            } else {
                PuzzleAnswer::Right(Cell::default())
            },
        );
        dealt.topic.unwrap()
    };
    (0..count).map(deal).collect()
}

#[test]
fn drills_begin_small_and_easy_and_dwell_on_what_is_missed() {
    let folder = tempfile::tempdir().unwrap();
    let drills = drills(&folder, None);
    assert!(drills.deal(0, NEVER).unwrap().1.crop.size.area() <= 48);
    let dealt = patterns_dealt(&drills, 30, Some(Pattern::OneTwo));
    let times = |wanted: Pattern| dealt.iter().filter(|&&it| it == Topic::Pattern(wanted)).count();
    assert!(dealt[..4].iter().all(|pattern| pattern.grade() == 1), "{dealt:?}");
    assert!(times(Pattern::OneTwo) > 2 * times(Pattern::OneOne), "{dealt:?}");
}

#[test]
fn the_costliest_pattern_comes_up_most_whatever_its_grade() {
    let folder = tempfile::tempdir().unwrap();
    let costly = vec![Pattern::Hole, Pattern::OneTwo, Pattern::Chain, Pattern::OneOne];
    let drills = Drills { costly: costly.clone(), ..drills(&folder, None) };
    let weights = costly.into_iter().map(|pattern| drills.weight(&Schedule::default(), pattern));
    assert_eq!(Vec::from_iter(weights), [13, 7, 0, 0]);
}

#[test]
fn a_drill_can_keep_to_one_pattern() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(
        patterns_dealt(&drills(&folder, Some(Pattern::Hole)), 3, None),
        [Topic::Pattern(Pattern::Hole); 3]
    );
}

#[test]
fn cards_without_patterns_come_back_but_never_twice_running() {
    let folder = tempfile::tempdir().unwrap();
    let stored =
        r#"{"answered":4,"cards":{"bot-0":{"due":3,"streak":0},"bot-1":{"due":4,"streak":0}}}"#;
    std::fs::write(folder.path().join(SCHEDULE), stored).unwrap();
    let drills = drills(&folder, None);
    let miss = |seed| {
        let (dealt, _) = drills.deal(seed, NEVER).unwrap();
        drills.answer(&dealt, PuzzleAnswer::GivenUp);
        dealt.card.unwrap_or_default()
    };
    assert_eq!((0..4).map(miss).collect::<Vec<_>>(), ["bot-0", "", "bot-1", ""]);
}
