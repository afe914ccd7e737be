//! What is worked out about a game once it is over.

use std::time::Duration;

use ratatui::text::Span;

use super::tournament::{TournamentStanding, counts_as_casual};
use crate::analysis::{Review, Verdict};
use crate::game::Outcome;
use crate::program::library::{Dailies, celebration, placing, records};
use crate::program::play::RevealedGame;
use crate::program::tui::background::game_report::GameReport;
use crate::program::tui::background::job::Latest;
use crate::program::tui::background::library_copy::Games;
use crate::program::tui::background::measures::BackgroundMeasures;
use crate::program::tui::screens::Env;
use crate::report::{Casual, Measure, NoRecord, Summary};
use crate::text::numbers::{percent, seconds};

/// A click this soon after the end was meant for the board, and not for a button that has appeared.
const LATE_CLICK: Duration = Duration::from_millis(500);
const TOURNAMENT_MEASURES: [Measure; 3] =
    [Measure::BbbvSolved, Measure::BbbvPerSecond, Measure::Efficiency];

/// A result in plain words.
pub(super) struct ResultWords {
    pub headline: Span<'static>,
    /// What lost the game, or how the win compares.
    pub remark: Span<'static>,
    pub details: Vec<Span<'static>>,
}

/// How a win compares with the player's other games.
enum WinRemark {
    Record(String),
    Remark(String),
}

pub(super) struct GameResult {
    game: RevealedGame,
    measures: BackgroundMeasures,
    pub report: GameReport,
    comparison: Latest<Games, WinRemark>,
    has_celebrated: bool,
    shown_at: Duration,
    pub is_false_start: bool,
}

impl GameResult {
    /// `None` while the game in play goes on.
    pub(super) fn of_live_game(env: &Env) -> Option<Self> {
        if !env.live.session.game().outcome().is_over() {
            return None;
        }
        let game = env.live.sealed().ok()?.revealed_if_over()?;
        Some(Self {
            measures: BackgroundMeasures::of(&game),
            is_false_start: Summary::of(&game).is_false_start(),
            shown_at: env.now.steady,
            game,
            report: GameReport::default(),
            comparison: Latest::default(),
            has_celebrated: false,
        })
    }

    pub(super) fn tick(&mut self, env: &Env) {
        self.measures.tick(env.settings.panel(), &env.jobs);
        self.report.want(&self.game, &env.jobs);
        if self.game.outcome() == Outcome::Won && self.comparison.get().is_none() {
            self.comparison.want(env.library.current(), &env.jobs, |games| {
                let (games, game, me, today) =
                    (games.clone(), self.game.clone(), env.me(), env.now.utc_date());
                move |_| {
                    let record =
                        celebration(&records(&games, &me), game.identity()).map(WinRemark::Record);
                    let remark =
                        match (game.header.origin.daily, Summary::of(&game).why_no_record()) {
                            (_, Some(reason @ NoRecord::Undone)) | (None, Some(reason)) => {
                                Some(format!("It sets no record: {reason}."))
                            }
                            (Some(_), _) => Dailies::of(&games, &me)
                                .streak_in_words(today)
                                .map(|streak| streak + "."),
                            (None, None) => placing(&games, &me, game.identity()),
                        };
                    Ok(record.unwrap_or(WinRemark::Remark(remark.unwrap_or_default())))
                }
            });
        }
    }

    /// How much longer the buttons take no click.
    pub(super) fn buttons_wait(&self, env: &Env) -> Option<Duration> {
        Some((self.shown_at + LATE_CLICK).saturating_sub(env.now.steady))
            .filter(|wait| !wait.is_zero())
    }

    /// True once, when the game is known to hold a record.
    pub(super) fn take_new_record(&mut self) -> bool {
        matches!(self.comparison.get(), Some(WinRemark::Record(_)))
            && !std::mem::replace(&mut self.has_celebrated, true)
    }

    pub(super) fn words(&self, env: &Env) -> ResultWords {
        let (theme, measures, game) = (env.look.theme, self.measures.known(), self.game.game());
        let time = seconds(measures.time_ms());
        let mut details = Vec::new();
        let (headline, remark) = if self.game.outcome() == Outcome::Won {
            let remark = match (&env.live.ghost, self.comparison.get()) {
                (Some(ghost), _) => Span::styled(ghost.result(self.game.game()), theme.warn()),
                (None, Some(WinRemark::Record(record))) => {
                    Span::styled(format!("★ {record}"), theme.accent())
                }
                (None, Some(WinRemark::Remark(remark))) => Span::raw(remark.clone()),
                (None, None) => Span::default(),
            };
            (Span::styled(format!("Won in {time} s."), theme.good()), remark)
        } else {
            let why =
                self.report.get().and_then(|report| cause_of_loss(report.review(), game.moves()));
            let progress =
                format!("{} of {} cells were open.", game.safe_open(), game.safe_cells());
            details.push(Span::styled(progress, theme.dim()));
            let headline = Span::styled(format!("Lost after {time} s."), theme.bad());
            (headline, Span::raw(why.unwrap_or_default()))
        };
        // With an assist, a measure of skill would credit the player with the program's moves.
        let is_unaided = !self.game.header.rules.kind.assist.is_on();
        let standing = TournamentStanding::of(&env.live.session);
        let first: &[Measure] = if standing.is_some() { &TOURNAMENT_MEASURES } else { &[] };
        let others = env.settings.panel().iter().filter(|measure| !first.contains(measure));
        let chosen: Vec<Measure> = first
            .iter()
            .chain(others)
            .copied()
            .filter(|&measure| measure != Measure::Time)
            .filter(|measure| is_unaided || measure.row().better.is_none())
            .collect();
        let parts = Vec::from_iter(
            measures.panel(&chosen).map(|(label, value)| format!("{label} {value}")),
        );
        if !parts.is_empty() {
            details.push(Span::styled(parts.join(" · "), theme.dim()));
        }
        // The remark gives any other reason, as it keeps the game from every record.
        if standing == Some(TournamentStanding::Lost(Casual::Paused))
            && game.outcome() == Outcome::Won
        {
            details.insert(0, Span::styled(counts_as_casual(Casual::Paused), theme.warn()));
        }
        ResultWords { headline, remark, details }
    }
}

/// What was wrong with the fatal move, if anything was.
fn cause_of_loss(review: &Review, step: usize) -> Option<String> {
    if let Some(flag) = review.wrong_flags(step).first() {
        return Some(format!("The flag from move {} was wrong.", flag.placed));
    }
    let judged = review.at(step)?;
    let risk = format!("{}{}", if judged.exact { "" } else { "about " }, percent(judged.risk));
    match judged.verdict {
        Verdict::NeedlessGuess if review.sought_an_opening(step) => {
            Some(format!("Bad luck in search of an opening. The risk was {risk}."))
        }
        Verdict::Blunder => Some("That cell had to be a mine.".to_owned()),
        Verdict::NeedlessGuess => Some(format!("There was no need to guess. The risk was {risk}.")),
        Verdict::ForcedGuess if judged.poor => {
            Some("You had to guess, but there was a better cell.".to_owned())
        }
        Verdict::ForcedGuess => Some(format!("You had to guess. The risk was {risk}.")),
        Verdict::First | Verdict::Safe => None,
    }
}
