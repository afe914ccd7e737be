use std::fs;

use super::*;
use crate::analysis::PuzzleAnswer;
use crate::analysis::{Puzzle, Verdict};
use crate::board::{Cell, Flood};
use crate::cancel::NEVER;
use crate::game::Action::Dig;
use crate::game::{Event, Outcome};
use crate::program::export::Export;
use crate::program::play::Drills;
use crate::replay::{Branch, Replay};
use crate::testing::played;

struct TestLibrary {
    home: Home,
    _folder: tempfile::TempDir,
}

impl TestLibrary {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        Self { home: Home::at(folder.path()), _folder: folder }
    }

    /// Ada's game of that day of 2026, ending as `outcome` after `time_ms`.
    fn add(
        &self,
        day: u32,
        outcome: Outcome,
        time_ms: u32,
        alter: impl FnOnce(&mut Replay),
    ) -> std::path::PathBuf {
        // Each day has a board of its own, with two openings and a mine between them.
        let row = format!("{:.<60}", format!("{}*", ".".repeat(day as usize + 1)));
        let mut replay = played(&row, &[(Dig, 0, 0)]);
        replay.header.origin.given = false;
        (replay.header.id, replay.header.player) = (Some(day.into()), Some("Ada".into()));
        replay.header.started = chrono::NaiveDate::from_yo_opt(2026, day)
            .map(|date| date.and_time(chrono::NaiveTime::MIN).and_utc().fixed_offset());
        alter(&mut replay);
        if outcome.is_over() {
            replay
                .play(
                    time_ms,
                    Dig,
                    Cell::new(0, if outcome == Outcome::Won { 59 } else { day as u16 + 1 }),
                )
                .unwrap();
        }
        store::record(&self.home, &replay).unwrap().path().to_owned()
    }

    fn entries(&self) -> Vec<Entry> {
        scan(&self.home, NEVER).unwrap()
    }

    fn records(&self) -> Vec<LevelRecords> {
        records(&self.entries(), &ada())
    }
}

fn ada() -> OwnNames {
    OwnNames(vec!["Ada".into()])
}

fn times(records: &[Record]) -> Vec<u32> {
    records.iter().map(|record| record.game.measures.time_ms()).collect()
}

#[test]
fn only_my_own_fresh_unhinted_wins_set_records() {
    let library = TestLibrary::new();
    library.add(1, Outcome::Won, 9000, |_| ());
    let unranked: [fn(&mut Replay); 7] = [
        |game| _ = game.log(0, Event::Hint),
        |game| game.header.origin.repeats = Some(1),
        |game| game.header.origin.races = Some(1),
        |game| game.header.origin.seed = Some(1),
        |game| game.header.origin.given = true,
        |game| game.header.origin.branch = Some(Branch { game: 1, step: 1 }),
        |game| game.header.rules.flood = Flood::Four,
    ];
    for (day, alter) in (2..).zip(unranked) {
        library.add(day, Outcome::Won, 100, alter);
    }
    library.add(20, Outcome::Won, 100, |game| game.header.origin.bot = true);
    library.add(21, Outcome::Won, 100, |game| game.header.player = Some("Bob".into()));
    library.add(22, Outcome::Won, 200, |game| game.header.rules.kind.no_guess = true);
    let levels = library.records();
    assert_eq!(
        levels
            .iter()
            .map(|level| (level.games.begun(), times(level.progress.best(BestBy::Time))))
            .collect::<Vec<_>>(),
        [(5, vec![9000]), (1, vec![200])]
    );
}

#[test]
fn streaks_months_and_losses_add_up() {
    use Outcome::{Lost, Unfinished, Won};
    let library = TestLibrary::new();
    for (day, outcome, time_ms) in [
        (1, Won, 4000),
        (2, Won, 2000),
        (3, Won, 3000),
        (40, Lost, 1),
        (41, Won, 1500),
        (42, Unfinished, 0),
        (43, Won, 1000),
        (44, Unfinished, 0),
    ] {
        library.add(day, outcome, time_ms, |_| ());
    }
    let levels = library.records();
    let level = &levels[0];
    assert_eq!(
        (
            level.games.begun(),
            level.games.won,
            level.streak,
            level.best_streak,
            level.lost_by(Verdict::Blunder)
        ),
        (8, 5, 1, 3, 1)
    );
    assert_eq!(level.games.in_full(), "5 won of 5, besides 1 false start and 2 unfinished");
    assert_eq!(level.win_rate(), Some(5.0 / 7.0));
    let best_mean = |length| Mean::of(level.progress.best_run(length)?).time_ms();
    assert_eq!([2, 5, 6].map(best_mean), [Some(1250), Some(2300), None]);
    let by_bbbv = level.progress.best_by_bbbv();
    assert_eq!(Vec::from_iter(by_bbbv.iter().map(|win| (win.bbbv, win.time_ms))), [(2, 1000)]);
    assert_eq!(times(level.progress.best(BestBy::Speed)), [1000, 1500, 2000, 3000, 4000]);
    assert_eq!(
        level.progress.months().values().filter_map(|month| month.time_ms()).collect::<Vec<_>>(),
        [3000, 1250]
    );
    assert_eq!(
        [43, 41].map(|id| celebration(&levels, id)),
        [Some("New best time and 3BV/s, beating 1.50 s!".into()), None]
    );
}

#[test]
fn copies_of_a_game_count_once() {
    let library = TestLibrary::new();
    library.add(1, Outcome::Unfinished, 0, |_| ());
    let won = Replay::load(library.add(1, Outcome::Won, 900, |_| ())).unwrap();
    fs::write(library.home.replays().join("dropped.rawvf"), Export::Rawvf.encode(&won).unwrap())
        .unwrap();
    assert_eq!(
        (
            library.entries().len(),
            library.records()[0].games.begun(),
            library.records()[0].games.won
        ),
        (3, 1, 1)
    );
}

#[test]
fn the_files_are_the_truth_and_the_index_only_a_cache() {
    let library = TestLibrary::new();
    let (first, second) =
        (library.add(1, Outcome::Won, 900, |_| ()), library.add(2, Outcome::Lost, 900, |_| ()));
    let games =
        || library.entries().into_iter().map(|entry| entry.summary().cloned()).collect::<Vec<_>>();
    let uncached = games();
    assert_eq!(games(), uncached);
    fs::write(library.home.data_file("index.cache"), "nonsense").unwrap();
    assert_eq!(games(), uncached);
    for _window in 0..2 {
        manage::set_star(&library.home, &first, true).unwrap();
    }
    fs::write(second, "damaged").unwrap();
    let mut stars: Vec<_> = games().into_iter().map(|game| game.map(|game| game.starred)).collect();
    stars.sort();
    assert_eq!(stars, [None, Some(true)]);
}

#[test]
fn naming_and_deleting_lose_nothing() {
    let library = TestLibrary::new();
    let (first, second) =
        (library.add(1, Outcome::Unfinished, 0, |_| ()), library.add(2, Outcome::Won, 900, |_| ()));
    LastUsed::update(&library.home, |last| last.last_game = first.file_name().map(Into::into));
    let game = Replay::load(&first).unwrap();
    let renamed = name_game(&library.home, &[], Some(&first), &game, "../v1.2: 王\x1b").unwrap();
    assert_eq!((&renamed, Replay::load(&first).unwrap().name()), (&first, Some("../v1.2: 王")));
    let playing = store::reopen(&library.home, &renamed).unwrap();
    assert!(
        manage::delete(&library.home, &renamed).unwrap_err().to_string().contains("being played")
    );
    drop(playing);
    let trashed = manage::delete(&library.home, &renamed).unwrap();
    std::fs::rename(&second, &first).unwrap();
    assert!(
        manage::restore(&library.home, &trashed).unwrap().to_string_lossy().ends_with("-2.mtape")
    );
    assert_eq!(library.entries().len(), 2);
}

#[test]
fn a_missed_drill_comes_back_sooner_than_a_solved_one() {
    let library = TestLibrary::new();
    library.add(1, Outcome::Lost, 9000, |_| ());
    library.add(2, Outcome::Lost, 9000, |_| ());
    let captions: Vec<String> = (0..24)
        .map(|turn| {
            let drills = Drills::gather(
                &library.home,
                &scan(&library.home, NEVER).unwrap(),
                &ada(),
                None,
                NEVER,
            )
            .unwrap();
            let (dealt, puzzle) = drills.deal(turn, NEVER).unwrap();
            let answer = match turn {
                2 => PuzzleAnswer::GivenUp,
                _ if turn % 2 == 1 => PuzzleAnswer::Skipped,
                _ => PuzzleAnswer::Right(puzzle.solution.unwrap()),
            };
            drills.answer(&dealt, answer);
            dealt.caption
        })
        .collect();
    let returns =
        |turn: usize| captions.iter().skip(turn + 1).position(|key| *key == captions[turn]);
    assert_eq!(
        (returns(0), returns(2), captions[1].as_str()),
        (Some(17), Some(5), "a new position")
    );
}

#[test]
fn the_coach_reads_only_the_games_that_it_is_asked_about_and_only_once() {
    let library = TestLibrary::new();
    for (day, time_ms) in (1..).zip([9000, 8000, 7000, 6000, 5000, 4000]) {
        library.add(day, Outcome::Won, time_ms, |_| ());
    }
    library.add(7, Outcome::Lost, 9000, |_| ());
    library.add(8, Outcome::Lost, 900, |_| ());
    library.add(9, Outcome::Won, 100, |game| game.header.origin.repeats = Some(1));
    let entries = library.entries();
    let level = CoachScope::usual_level(&entries, &ada(), None).unwrap();
    let ask = |period| {
        let selection = Selection { period, ..Selection::whole(level) };
        let brief = CoachScope {
            selection,
            games: 3,
            earlier_games: 2,
            simulation: SimulationLimit::Budgeted,
        };
        let read = std::sync::atomic::AtomicUsize::new(0);
        let progress = |_, total| read.store(total, std::sync::atomic::Ordering::Relaxed);
        let coaching = Coaching::ask(&library.home, &entries, &ada(), brief, &progress, NEVER);
        let Coaching { games, mean_time_ms, time, .. } = coaching.unwrap();
        let earlier_ms: u32 = time.iter().filter_map(|cost| cost.earlier_ms).sum();
        (games, mean_time_ms, earlier_ms, read.into_inner())
    };
    assert_eq!(ask(Period::AllTime), (4, Some(5000), 7500, 6));
    assert_eq!(ask(Period::AllTime), (4, Some(5000), 7500, 0));
    let today = chrono::NaiveDate::from_yo_opt(2026, 9).unwrap();
    assert_eq!(ask(Period::Last { days: 4, today }), (2, Some(4000), 5500, 0));
    assert_eq!(ask(Period::Year(2025)), (0, None, 0, 0));
}

#[test]
fn losses_here_hide_no_imported_win_and_imports_raise_no_win_rate() {
    let library = TestLibrary::new();
    let imported = |game: &mut Replay| game.header.id = None;
    for day in 1..=4 {
        library.add(day, Outcome::Won, 8000, imported);
    }
    library.add(5, Outcome::Won, 4000, |_| ());
    for day in 6..=9 {
        library.add(day, Outcome::Lost, 9000, |_| ());
    }
    library.add(10, Outcome::Lost, 9000, imported);
    let entries = library.entries();
    let level = CoachScope::usual_level(&entries, &ada(), None).unwrap();
    let brief = CoachScope { games: 4, ..CoachScope::usual(Selection::whole(level)) };
    let coaching =
        Coaching::ask(&library.home, &entries, &ada(), brief, &|_, _| (), NEVER).unwrap();
    assert_eq!((coaching.wins, coaching.mean_time_ms), (4, Some(7000)));
    assert_eq!(coaching.losses.iter().map(|cost| cost.games).sum::<usize>(), 4);
    let rates = [coaching.win_rate.map(|rate| rate.share), records(&entries, &ada())[0].win_rate()];
    assert_eq!(rates, [Some(0.2); 2]);
}

#[test]
fn a_poor_guess_is_luck_until_it_is_weighed() {
    let library = TestLibrary::new();
    let mut game = played(".... .*.. ...*", &[(Dig, 0, 0)]);
    game.play(9000, Dig, Cell::new(1, 1)).unwrap();
    (game.header.id, game.header.player) = (Some(1), Some("Ada".into()));
    game.header.started = Some(chrono::DateTime::UNIX_EPOCH.fixed_offset());
    store::record(&library.home, &game).unwrap();
    let entries = library.entries();
    let brief = CoachScope::usual(Selection::whole(
        CoachScope::usual_level(&entries, &ada(), None).unwrap(),
    ));
    let ask = |simulation| {
        let brief = CoachScope { simulation, ..brief };
        let coaching = Coaching::ask(&library.home, &entries, &ada(), brief, &|_, _| (), NEVER);
        coaching.map(|coaching| (coaching.losses[0].cause.name(), coaching.unweighed)).unwrap()
    };
    let answers =
        [SimulationLimit::Skipped, SimulationLimit::Budgeted, SimulationLimit::Skipped].map(ask);
    assert_eq!(answers, [("forced_guess", 1), ("poor_guess", 0), ("poor_guess", 0)]);
}

#[test]
fn the_bots_puzzles_need_more_than_one_number() {
    for puzzle in (0..20).map(|seed| Puzzle::on_expert(seed).unwrap()) {
        assert!(!puzzle.pattern.unwrap().needs_one_number());
    }
}

#[test]
fn a_cancelled_scan_stops_reading_and_spoils_no_later_one() {
    let library = TestLibrary::new();
    library.add(1, Outcome::Won, 900, |_| ());
    assert!(scan(&library.home, &|| true).is_err());
    assert!(!library.home.data_file("index.cache").exists());
    assert_eq!(library.entries().len(), 1);
}

#[test]
fn two_drills_at_once_keep_each_others_progress() {
    let library = TestLibrary::new();
    let gather = || {
        Drills::gather(&library.home, &scan(&library.home, NEVER).unwrap(), &ada(), None, NEVER)
            .unwrap()
    };
    let (first, second) = (gather(), gather());
    let dealt = first.deal(0, NEVER).unwrap().0;
    first.answer(&dealt, PuzzleAnswer::GivenUp);
    second.answer(&dealt, PuzzleAnswer::GivenUp);
    let stored: serde_json::Value = side_files::read_json(&library.home, "drills.json");
    assert_eq!(
        (
            stored["answered"].as_u64(),
            stored["patterns"][dealt.topic.unwrap().name()]["misses"].as_u64()
        ),
        (Some(2), Some(2))
    );
}

#[test]
fn a_star_that_fails_leaves_one_file() {
    let library = TestLibrary::new();
    let won = Replay::load(library.add(1, Outcome::Won, 900, |_| ())).unwrap();
    let foreign = library.home.replays().join("dropped.rawvf");
    fs::write(&foreign, Export::Rawvf.encode(&won).unwrap()).unwrap();
    fs::write(library.home.data_file("trash"), "a file where the folder should be").unwrap();
    assert!(manage::set_star(&library.home, &foreign, true).is_err());
    assert_eq!(library.entries().len(), 2);
}

#[test]
fn the_twins_that_macos_makes_are_no_games() {
    let library = TestLibrary::new();
    fs::create_dir_all(library.home.replays()).unwrap();
    fs::write(library.home.replays().join("._game.mtape"), b"attributes").unwrap();
    assert_eq!(library.entries().len(), 0);
}
