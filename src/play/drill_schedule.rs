//! Which puzzle comes next. Time is counted in puzzles answered, not in days.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::analysis::Puzzle;
use crate::board::Cell;
use crate::cancel::{self, Cancelled};
use crate::error::{InFile, Result};
use crate::formats;
use crate::library::{Home, Me, scan, side_files};

const SCHEDULE: &str = "drills.json";
/// Only this many of the latest games are searched for puzzles.
const RECENT_GAMES: usize = 500;
const MISSED_WAIT: u64 = 2;
/// Doubles with each right answer in a row.
const SOLVED_WAIT: u64 = 16;
const MOST_DOUBLINGS: u32 = 20;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Schedule {
    answered: u64,
    cards: BTreeMap<String, Card>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Card {
    due: u64,
    streak: u32,
}

impl Schedule {
    fn note(&mut self, key: &str, answer: Answer) {
        self.answered = self.answered.saturating_add(1);
        let card = self.cards.entry(key.to_owned()).or_default();
        let (wait, streak) = match answer {
            Answer::Right(_) => {
                (SOLVED_WAIT << card.streak.min(MOST_DOUBLINGS), card.streak.saturating_add(1))
            }
            Answer::Wrong(_) | Answer::GivenUp => (MISSED_WAIT, 0),
        };
        *card = Card { due: self.answered.saturating_add(wait), streak };
    }
}

/// A mistake in one of the player's games.
#[derive(Debug)]
struct Mistake {
    key: String,
    path: PathBuf,
    step: usize,
    caption: String,
}

pub(crate) struct Dealt {
    pub key: String,
    pub puzzle: Puzzle,
    pub caption: String,
}

/// How the player dealt with a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    Right(Cell),
    Wrong(Cell),
    GivenUp,
}

impl Answer {
    pub(crate) fn digging(cell: Cell, puzzle: &Puzzle) -> Self {
        if puzzle.safe.contains(&cell) { Self::Right(cell) } else { Self::Wrong(cell) }
    }

    pub(crate) fn is_right(self) -> bool {
        matches!(self, Self::Right(_))
    }
}

pub(crate) struct Drills {
    home: Home,
    schedule: Schedule,
    mistakes: Vec<Mistake>,
}

impl Drills {
    pub(crate) fn gather(home: &Home, me: &Me, cancelled: Cancelled) -> Result<Self> {
        let entries = scan(home, cancelled)?;
        let mut mistakes = Vec::new();
        for (entry, game) in me.games(&entries).take(RECENT_GAMES) {
            cancel::check(cancelled)?;
            let Ok(formats::Loaded { replay, .. }) = formats::load(&entry.path, None) else {
                continue;
            };
            // The moves before a branch belong to the game that it came from.
            let first_own = replay.header.origin.branch.map_or(0, |branch| branch.step as usize);
            mistakes.extend(
                Puzzle::steps_of(&replay, cancelled)
                    .in_file(&entry.path)?
                    .into_iter()
                    .filter(|&step| step >= first_own)
                    .map(|step| Mistake {
                        key: format!("{:016x}-{step}", game.identity),
                        path: entry.path.clone(),
                        step,
                        caption: format!("your game of {}, move {}", game.date(), step + 1),
                    }),
            );
        }
        Ok(Self { home: home.clone(), schedule: side_files::read_json(home, SCHEDULE), mistakes })
    }

    /// The puzzle that is longest overdue; else a mistake not yet seen; else a new one from the bot.
    pub(crate) fn deal(&self) -> Result<Dealt> {
        let Schedule { answered, cards } = &self.schedule;
        let mut due: Vec<_> = cards.iter().filter(|(_, card)| card.due <= *answered).collect();
        due.sort_by_key(|(_, card)| (card.streak > 0, card.due));
        let unseen = self
            .mistakes
            .iter()
            .map(|mistake| &mistake.key)
            .filter(|key| !cards.contains_key(*key));
        let mut keys = due.into_iter().map(|(key, _)| key).chain(unseen);
        keys.find_map(|key| self.puzzle(key)).map_or_else(|| Self::bots(*answered), Ok)
    }

    /// `None` if its game has gone.
    fn puzzle(&self, key: &str) -> Option<Dealt> {
        if let Some(seed) = key.strip_prefix("bot-") {
            return Self::bots(seed.parse().ok()?).ok();
        }
        let mistake = self.mistakes.iter().find(|mistake| mistake.key == key)?;
        let puzzle =
            Puzzle::cut_from(&formats::load(&mistake.path, None).ok()?.replay, mistake.step)
                .ok()?;
        Some(Dealt { key: key.to_owned(), puzzle, caption: mistake.caption.clone() })
    }

    fn bots(seed: u64) -> Result<Dealt> {
        Ok(Dealt {
            key: format!("bot-{seed}"),
            puzzle: Puzzle::made_by_bot(seed)?,
            caption: "a position made by the bot".to_owned(),
        })
    }

    pub(crate) fn answer(&mut self, key: &str, answer: Answer) {
        self.schedule = side_files::update_json(&self.home, SCHEDULE, |schedule: &mut Schedule| {
            schedule.note(key, answer)
        });
    }
}
