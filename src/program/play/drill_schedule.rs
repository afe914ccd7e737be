//! Which puzzle comes next. Time is counted in puzzles answered, not in days.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::analysis::{Difficulty, Pattern, Puzzle, PuzzleAnswer, Topic};
use crate::board::SeededRng;
use crate::cancel::Cancelled;
use crate::error::Result;
use crate::formats;
use crate::program::library::{
    CoachScope, Coaching, Entry, Evidence, Home, OwnNames, Selection, Weakness, side_files,
};
use crate::report::wait_ms;

const SCHEDULE: &str = "drills.json";
const MISSED_WAIT: u64 = 4;
/// How many puzzles pass before a solved one returns. Doubles with each right answer in a row.
const SOLVED_WAIT: u64 = 16;
const MOST_DOUBLINGS: u32 = 20;
/// After this many right answers in a row on a grade's patterns, the next grade opens.
const STREAK_TO_PASS: u32 = 2;
/// How much likelier a pattern becomes for each time that it was missed lately, up to a few.
const WEIGHT_OF_A_MISS: usize = 3;
const MOST_MISSES: usize = 4;
/// The patterns that the coach ranks highest count as missed this often.
const MISSES_BY_RANK: [usize; 3] = [MOST_MISSES, 2, 1];

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Schedule {
    answered: u64,
    /// The schedule of each position that is to be repeated.
    cards: BTreeMap<String, Card>,
    /// The player's results on each pattern, by its name.
    patterns: BTreeMap<String, Skill>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Card {
    due: u64,
    streak: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Skill {
    /// Right answers in a row.
    streak: u32,
    /// Recent wrong answers. Each right answer cancels one.
    misses: u32,
}

impl Schedule {
    fn read(home: &Home) -> Self {
        side_files::read_json(home, SCHEDULE)
    }

    fn note(&mut self, dealt: &Dealt, answer: PuzzleAnswer) {
        self.answered = self.answered.saturating_add(1);
        if let Some(key) = &dealt.card {
            let card = self.cards.entry(key.clone()).or_default();
            let (wait, streak) = match answer {
                PuzzleAnswer::Right(_) => {
                    (SOLVED_WAIT << card.streak.min(MOST_DOUBLINGS), card.streak.saturating_add(1))
                }
                PuzzleAnswer::Skipped => (SOLVED_WAIT, card.streak),
                PuzzleAnswer::Wrong(_) | PuzzleAnswer::GivenUp => (MISSED_WAIT, 0),
            };
            *card = Card { due: self.answered.saturating_add(wait), streak };
        }
        if let Some(pattern) = dealt.pattern {
            let skill = self.patterns.entry(pattern.name().to_owned()).or_default();
            *skill = match answer {
                PuzzleAnswer::Right(_) => Skill {
                    streak: skill.streak.saturating_add(1),
                    misses: skill.misses.saturating_sub(1),
                },
                PuzzleAnswer::Skipped => *skill,
                PuzzleAnswer::Wrong(_) | PuzzleAnswer::GivenUp => {
                    Skill { streak: 0, misses: skill.misses.saturating_add(1) }
                }
            };
        }
    }

    fn skill(&self, pattern: Pattern) -> Skill {
        self.patterns.get(pattern.name()).copied().unwrap_or_default()
    }

    /// The lowest grade that the player has not yet passed.
    fn grade(&self) -> u8 {
        let streaks = |grade: u8| {
            Pattern::ALL
                .iter()
                .filter(move |pattern| pattern.grade() == grade)
                .map(|&pattern| self.skill(pattern).streak)
        };
        let is_passed = |grade: u8| {
            streaks(grade).fold(0, u32::saturating_add)
                >= STREAK_TO_PASS * streaks(grade).count() as u32
        };
        (1..Pattern::HIGHEST_GRADE)
            .find(|&grade| !is_passed(grade))
            .unwrap_or(Pattern::HIGHEST_GRADE)
    }
}

/// The key of the card for the position before a move.
fn card_key(moment: &Evidence) -> String {
    format!("{:016x}-{}", moment.identity, moment.step.saturating_sub(1))
}

/// The moves from the player's games that are scheduled to repeat, and whose games still exist.
fn scheduled_moments(schedule: &Schedule, library: &[Entry], me: &OwnNames) -> Vec<Evidence> {
    let mut steps: BTreeMap<u64, Vec<usize>> = BTreeMap::new();
    for (identity, step) in schedule.cards.keys().filter_map(|key| key.split_once('-')) {
        if let (Ok(identity), Ok(step)) = (u64::from_str_radix(identity, 16), step.parse::<u32>()) {
            steps.entry(identity).or_default().push(step as usize + 1);
        }
    }
    let mut moments = Vec::new();
    for (entry, game) in me.games(library) {
        for step in steps.remove(&game.identity).unwrap_or_default() {
            moments.push(Evidence::new(&entry.path, game, step));
        }
    }
    moments
}

/// What the schedule knows of a puzzle that it has dealt.
#[derive(Clone, Debug)]
pub(crate) struct Dealt {
    /// The key of the puzzle's card, if this exact position is to be repeated.
    card: Option<String>,
    pub pattern: Option<Pattern>,
    pub caption: String,
    /// How long the player took over it in their game.
    pub in_game_ms: Option<u32>,
}

pub(crate) struct Drills {
    home: Home,
    only: Option<Pattern>,
    /// The moves from the player's games that become puzzles, the most instructive first.
    moments: Vec<Evidence>,
    /// The patterns that cost the player anything, as the coach ranks them.
    costly: Vec<Pattern>,
}

impl Drills {
    /// Builds the drills from the coach's analysis of the level that was played last.
    pub(crate) fn gather(
        home: &Home,
        library: &[Entry],
        me: &OwnNames,
        only: Option<Pattern>,
        cancelled: Cancelled,
    ) -> Result<Self> {
        let mut coaching = Coaching::default();
        if let Some(level) = CoachScope::latest_level(library, me, None) {
            let brief =
                CoachScope { earlier_games: 0, ..CoachScope::usual(Selection::whole(level)) };
            coaching = Coaching::ask(home, library, me, brief, &|_, _| (), cancelled)?;
        }
        let (mut moments, mut costly) = (Vec::new(), Vec::new());
        for weakness in coaching.weaknesses() {
            if let Some(pattern) = weakness.pattern() {
                moments.extend_from_slice(coaching.evidence(weakness));
                if !costly.contains(&pattern) {
                    costly.push(pattern);
                }
            }
        }
        moments.extend(coaching.misses);
        match only {
            Some(_) => moments.retain(|moment| moment.pattern == only),
            None => moments.extend(scheduled_moments(&Schedule::read(home), library, me)),
        }
        Ok(Self { home: home.clone(), only, moments, costly })
    }

    /// The worst moments of one weakness, for [`Self::moment_from`].
    pub(crate) fn on_finding(home: &Home, coaching: &Coaching, weakness: Weakness) -> Self {
        Self {
            home: home.clone(),
            only: weakness.pattern(),
            moments: coaching.evidence(weakness).to_vec(),
            costly: Vec::new(),
        }
    }

    pub(crate) fn moment_count(&self) -> usize {
        self.moments.len()
    }

    /// The first moment from `place` on whose game is still there, and its place.
    pub(crate) fn moment_from(&self, place: usize) -> Option<(usize, (Dealt, Puzzle))> {
        let mut moments = self.moments.iter().enumerate().skip(place);
        moments.find_map(|(place, moment)| Some((place, self.puzzle(&card_key(moment))?)))
    }

    /// As a rule every other puzzle is a new one, so that those that were missed cannot crowd the
    /// rest out.
    pub(crate) fn deal(&self, seed: u64, cancelled: Cancelled) -> Result<(Dealt, Puzzle)> {
        let schedule = Schedule::read(&self.home);
        if schedule.answered.is_multiple_of(2)
            && let Some(due) = self.due(&schedule)
        {
            return Ok(due);
        }
        self.make(&schedule, seed, cancelled)
    }

    /// The puzzle that is longest overdue, or else a moment not yet seen.
    fn due(&self, Schedule { answered, cards, .. }: &Schedule) -> Option<(Dealt, Puzzle)> {
        let mut due: Vec<_> = cards.iter().filter(|(_, card)| card.due <= *answered).collect();
        due.sort_by_key(|(_, card)| (card.streak > 0, card.due));
        let unseen = self.moments.iter().map(card_key).filter(|key| !cards.contains_key(key));
        due.into_iter().map(|(key, _)| key.clone()).chain(unseen).find_map(|key| self.puzzle(&key))
    }

    /// The puzzle for the card with this key. `None` if its game has gone.
    fn puzzle(&self, key: &str) -> Option<(Dealt, Puzzle)> {
        let (puzzle, caption, in_game_ms) = match key.strip_prefix("bot-") {
            Some(_) if self.only.is_some() => return None,
            Some(seed) => (
                Puzzle::on_expert(seed.parse().ok()?).ok()?,
                "a position made by the bot".to_owned(),
                None,
            ),
            None => {
                let moment = self.moments.iter().find(|moment| card_key(moment) == key)?;
                let replay = formats::load(&moment.path, None).ok()?.replay;
                let caption = format!("your game of {}, move {}", moment.date, moment.step);
                let timeline = replay.timeline();
                let moves = timeline.moves();
                let in_game_ms = (moment.step <= moves.len()).then(|| wait_ms(moves, moment.step));
                (
                    Puzzle::cut_from(&replay, moment.step.saturating_sub(1)).ok()?,
                    caption,
                    in_game_ms,
                )
            }
        };
        let caption =
            self.only.map_or(caption.clone(), |pattern| format!("{pattern}, in {caption}"));
        Some((
            Dealt { card: Some(key.to_owned()), pattern: puzzle.pattern, caption, in_game_ms },
            puzzle,
        ))
    }

    fn make(
        &self,
        schedule: &Schedule,
        seed: u64,
        cancelled: Cancelled,
    ) -> Result<(Dealt, Puzzle)> {
        let lots: Vec<Pattern> = Pattern::ALL
            .iter()
            .flat_map(|&pattern| std::iter::repeat_n(pattern, self.weight(schedule, pattern)))
            .collect();
        let pattern = self.only.unwrap_or_else(|| lots[SeededRng::new(seed).below(lots.len())]);
        let difficulty = Difficulty::ALL
            [(schedule.skill(pattern).streak as usize).min(Difficulty::ALL.len() - 1)];
        let puzzle = Puzzle::on(Topic::Pattern(pattern), difficulty, seed, cancelled)?;
        let caption = self.only.map_or("a new position".to_owned(), |pattern| pattern.to_string());
        Ok((Dealt { card: None, pattern: Some(pattern), caption, in_game_ms: None }, puzzle))
    }

    /// How likely a pattern is to come up: for its grade, for misses in drills, and for what it
    /// costs in games.
    fn weight(&self, schedule: &Schedule, pattern: Pattern) -> usize {
        let (skill, grade) = (schedule.skill(pattern), schedule.grade());
        let rank = self.costly.iter().position(|&costly| costly == pattern);
        let in_games = rank.and_then(|rank| MISSES_BY_RANK.get(rank)).copied().unwrap_or(0);
        let misses = (skill.misses as usize + in_games).min(MOST_MISSES);
        let for_its_grade = match pattern.grade() {
            // A pattern that costs the player in games unlocks early, unless it is of the highest
            // grade.
            own if own > grade && (in_games == 0 || own == Pattern::HIGHEST_GRADE) => return 0,
            own if own == grade && skill.streak < STREAK_TO_PASS => WEIGHT_OF_A_MISS,
            own => usize::from(own == grade || !pattern.needs_one_number()),
        };
        for_its_grade + misses * WEIGHT_OF_A_MISS
    }

    pub(crate) fn answer(&self, dealt: &Dealt, answer: PuzzleAnswer) {
        side_files::update_json(&self.home, SCHEDULE, |schedule: &mut Schedule| {
            schedule.note(dealt, answer)
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Cell;
    use crate::cancel::NEVER;

    fn drills(folder: &tempfile::TempDir, only: Option<Pattern>) -> Drills {
        Drills::gather(&Home::at(folder.path()), &[], &OwnNames(Vec::new()), only, NEVER).unwrap()
    }

    /// Deals some puzzles, and misses those on `weakness`.
    fn patterns_dealt(drills: &Drills, count: u64, weakness: Option<Pattern>) -> Vec<Pattern> {
        let deal = |seed| {
            let (dealt, _) = drills.deal(seed, NEVER).unwrap();
            drills.answer(
                &dealt,
                if dealt.pattern == weakness {
                    PuzzleAnswer::GivenUp
                } else {
                    PuzzleAnswer::Right(Cell::default())
                },
            );
            dealt.pattern.unwrap()
        };
        (0..count).map(deal).collect()
    }

    #[test]
    fn drills_begin_small_and_easy_and_dwell_on_what_is_missed() {
        let folder = tempfile::tempdir().unwrap();
        let drills = drills(&folder, None);
        assert!(drills.deal(0, NEVER).unwrap().1.crop.size.area() <= 48);
        let dealt = patterns_dealt(&drills, 30, Some(Pattern::OneTwo));
        let times = |wanted: Pattern| dealt.iter().filter(|&&pattern| pattern == wanted).count();
        assert!(dealt[..4].iter().all(|pattern| pattern.grade() == 1), "{dealt:?}");
        assert!(times(Pattern::OneTwo) > 2 * times(Pattern::OneOne), "{dealt:?}");
    }

    #[test]
    fn the_costliest_pattern_comes_up_most_whatever_its_grade() {
        let folder = tempfile::tempdir().unwrap();
        let costly = vec![Pattern::Hole, Pattern::OneTwo, Pattern::Chain, Pattern::OneOne];
        let drills = Drills { costly: costly.clone(), ..drills(&folder, None) };
        let weights =
            costly.into_iter().map(|pattern| drills.weight(&Schedule::default(), pattern));
        assert_eq!(Vec::from_iter(weights), [13, 7, 0, 0]);
    }

    #[test]
    fn a_drill_can_keep_to_one_pattern() {
        let folder = tempfile::tempdir().unwrap();
        assert_eq!(
            patterns_dealt(&drills(&folder, Some(Pattern::Hole)), 3, None),
            [Pattern::Hole; 3]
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
}
