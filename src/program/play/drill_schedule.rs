//! Which puzzle comes next. Time is counted in puzzles answered, not in days.

use std::collections::{BTreeMap, BTreeSet};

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
/// How the key of a card starts if its position is made from a seed.
const BOT_CARD: &str = "bot-";
const MISSED_WAIT: u64 = 4;
/// How many puzzles pass before a solved one returns. Doubles with each right answer in a row.
const SOLVED_WAIT: u64 = 16;
const MOST_DOUBLINGS: u32 = 20;
/// After this many right answers in a row on a grade's patterns, the next grade opens.
const STREAK_TO_PASS: u32 = 2;
/// How much likelier a pattern becomes for each time that it was missed lately, up to a few.
const WEIGHT_OF_A_MISS: usize = 3;
const MOST_MISSES: usize = 4;
/// The right answers in a row that pass a topic's drill: one at each difficulty.
const DRILL_STREAK: u32 = Difficulty::ALL.len() as u32;
/// The patterns that the coach ranks highest count as missed this often.
const MISSES_BY_RANK: [usize; 3] = [MOST_MISSES, 2, 1];

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Schedule {
    answered: u64,
    /// The schedule of each position that is to be repeated.
    cards: BTreeMap<String, Card>,
    /// The player's results on each topic, by its name.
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
    pub(crate) fn read(home: &Home) -> Self {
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
        if let Some(topic) = dealt.topic {
            let skill = self.patterns.entry(topic.name().to_owned()).or_default();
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

    fn skill(&self, topic: Topic) -> Skill {
        self.patterns.get(topic.name()).copied().unwrap_or_default()
    }

    /// The right answers in a row that count towards passing a drill on `topics`, and how many do.
    pub(crate) fn progress(&self, topics: &[Topic]) -> (u32, u32) {
        let streaks = topics.iter().map(|&topic| self.skill(topic).streak.min(DRILL_STREAK));
        (streaks.sum(), DRILL_STREAK * topics.len() as u32)
    }

    /// The topics on which the last answer was wrong.
    fn missed_topics(&self) -> impl Iterator<Item = Topic> {
        Topic::IN_ORDER
            .into_iter()
            .filter(|&topic| matches!(self.skill(topic), Skill { streak: 0, misses: 1.. }))
    }

    /// The keys of the cards that are due: the missed ones first, and the longest overdue of those.
    fn due_cards(&self) -> impl Iterator<Item = String> {
        let mut due =
            Vec::from_iter(self.cards.iter().filter(|(_, card)| card.due <= self.answered));
        due.sort_by_key(|(_, card)| (card.streak > 0, card.due));
        due.into_iter().map(|(key, _)| key.clone())
    }

    /// The lowest grade that the player has not yet passed.
    fn grade(&self) -> u8 {
        let streaks = |grade: u8| {
            Pattern::ALL
                .iter()
                .filter(move |pattern| pattern.grade() == grade)
                .map(|&pattern| self.skill(Topic::Pattern(pattern)).streak)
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
    pub topic: Option<Topic>,
    pub caption: String,
    /// How long the player took over it in their game.
    pub in_game_ms: Option<u32>,
}

/// One puzzle of a drill that has an end.
#[derive(Clone)]
enum ListedPuzzle {
    Card(String),
    New(Topic),
}

#[derive(Clone)]
pub(crate) struct Drills {
    home: Home,
    /// The topics to keep to. If there is none, the schedule chooses.
    only: Vec<Topic>,
    /// The puzzles for [`Self::listed_from`].
    list: Vec<ListedPuzzle>,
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
        if let Some(level) = CoachScope::usual_level(library, me, None) {
            let brief = CoachScope::quick(Selection::whole(level));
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
        let topics = Vec::from_iter(only.map(Topic::Pattern));
        Ok(Self { moments, costly, ..Self::on_topics(home, topics) })
    }

    /// New positions on these topics, and none from games.
    pub(crate) fn on_topics(home: &Home, only: Vec<Topic>) -> Self {
        Self { home: home.clone(), only, list: Vec::new(), moments: Vec::new(), costly: Vec::new() }
    }

    /// Lists the worst moments of one weakness.
    pub(crate) fn on_finding(home: &Home, coaching: &Coaching, weakness: Weakness) -> Self {
        let topics = Vec::from_iter(weakness.pattern().map(Topic::Pattern));
        Self { moments: coaching.evidence(weakness).to_vec(), ..Self::on_topics(home, topics) }
            .listing_moments()
    }

    /// Lists each position from the player's games once.
    pub(crate) fn listing_moments(self) -> Self {
        let mut seen = BTreeSet::new();
        let keys = self.moments.iter().map(card_key).filter(|key| seen.insert(key.clone()));
        Self { list: keys.map(ListedPuzzle::Card).collect(), ..self }
    }

    /// Lists the positions that are due, and a new one on each topic that was missed last time.
    pub(crate) fn listing_due(self, schedule: &Schedule) -> Self {
        let still_exists = |key: &String| {
            key.starts_with(BOT_CARD) || self.moments.iter().any(|it| card_key(it) == *key)
        };
        let cards = schedule.due_cards().filter(still_exists).map(ListedPuzzle::Card);
        Self {
            list: cards.chain(schedule.missed_topics().map(ListedPuzzle::New)).collect(),
            ..self
        }
    }

    pub(crate) fn listed_count(&self) -> usize {
        self.list.len()
    }

    /// The first listed puzzle from `place` on that can still be made, and its place.
    pub(crate) fn listed_from(
        &self,
        place: usize,
        seed: u64,
        cancelled: Cancelled,
    ) -> Option<(usize, (Dealt, Puzzle))> {
        let make = |listed: &ListedPuzzle| match listed {
            ListedPuzzle::Card(key) => self.puzzle(key),
            ListedPuzzle::New(topic) => new_puzzle(*topic, Difficulty::Easy, seed, cancelled).ok(),
        };
        self.list.iter().enumerate().skip(place).find_map(|(place, it)| Some((place, make(it)?)))
    }

    /// As [`Schedule::progress`], for a drill that keeps to some topics.
    pub(crate) fn progress(&self) -> Option<(u32, u32)> {
        let has_topics = !self.only.is_empty() && self.list.is_empty();
        has_topics.then(|| Schedule::read(&self.home).progress(&self.only))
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
    fn due(&self, schedule: &Schedule) -> Option<(Dealt, Puzzle)> {
        let keys = self.moments.iter().map(card_key);
        let unseen = keys.filter(|key| !schedule.cards.contains_key(key));
        schedule.due_cards().chain(unseen).find_map(|key| self.puzzle(&key))
    }

    /// The puzzle for the card with this key. `None` if its game has gone.
    fn puzzle(&self, key: &str) -> Option<(Dealt, Puzzle)> {
        let (puzzle, caption, in_game_ms) = match key.strip_prefix(BOT_CARD) {
            Some(_) if !self.only.is_empty() => return None,
            Some(seed) => (
                Puzzle::on_expert(seed.parse().ok()?).ok()?,
                "a position made by the solver".to_owned(),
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
        let caption = match self.only[..] {
            [topic] => format!("{}, in {caption}", topic.label()),
            _ => caption,
        };
        let topic = puzzle.pattern.map(Topic::Pattern);
        Some((Dealt { card: Some(key.to_owned()), topic, caption, in_game_ms }, puzzle))
    }

    fn make(
        &self,
        schedule: &Schedule,
        seed: u64,
        cancelled: Cancelled,
    ) -> Result<(Dealt, Puzzle)> {
        let streak = |topic: Topic| schedule.skill(topic).streak;
        let weakest = self.only.iter().copied().min_by_key(|&topic| streak(topic));
        let topic = weakest.unwrap_or_else(|| self.draw_topic(schedule, seed));
        let difficulty = Difficulty::ALL[(streak(topic) as usize).min(Difficulty::ALL.len() - 1)];
        let (mut dealt, puzzle) = new_puzzle(topic, difficulty, seed, cancelled)?;
        if weakest.is_none() {
            // In a mixed drill, seeing which pattern it is belongs to the task.
            "a new position".clone_into(&mut dealt.caption);
        }
        Ok((dealt, puzzle))
    }

    fn draw_topic(&self, schedule: &Schedule, seed: u64) -> Topic {
        let lots_of = |&pattern: &Pattern| {
            std::iter::repeat_n(Topic::Pattern(pattern), self.weight(schedule, pattern))
        };
        let reduction = Some(Topic::Reduction).filter(|topic| topic.grade() <= schedule.grade());
        let lots = Vec::from_iter(Pattern::ALL.iter().flat_map(lots_of).chain(reduction));
        lots[SeededRng::new(seed).below(lots.len())]
    }

    /// How likely a pattern is to come up: for its grade, for misses in drills, and for what it
    /// costs in games.
    fn weight(&self, schedule: &Schedule, pattern: Pattern) -> usize {
        let (skill, grade) = (schedule.skill(Topic::Pattern(pattern)), schedule.grade());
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

fn new_puzzle(
    topic: Topic,
    difficulty: Difficulty,
    seed: u64,
    cancelled: Cancelled,
) -> Result<(Dealt, Puzzle)> {
    let dealt = Dealt { card: None, topic: Some(topic), caption: topic.label(), in_game_ms: None };
    Ok((dealt, Puzzle::on(topic, difficulty, seed, cancelled)?))
}

#[cfg(test)]
mod tests;
