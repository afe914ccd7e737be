//! The replay's Clicks tab: which clicks were wasted?

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use rustc_hash::FxHashMap;

use super::lens::{Highlight, Lens, LensContext, MOST_MARKED};
use crate::analysis::{MissedChord, Par};
use crate::board::Cell;
use crate::error::Error;
use crate::game::{Action, Outcome};
use crate::program::render::{Mark, Risk};
use crate::program::settings::Command;
use crate::program::tui::background::job::Latest;
use crate::program::tui::drawing::canvas::Canvas;
use crate::report::{Account, Click};
use crate::text::numbers::count;

#[derive(Default)]
pub(super) struct ClicksLens {
    par: Latest<(), ParClicks>,
    shows_par: bool,
    /// How many clicks have been made by the moment on show, and the last wasted one on each cell.
    wasted: (Option<usize>, FxHashMap<Cell, Account>),
}

struct ParClicks {
    text: String,
    /// The last action on each cell.
    actions: FxHashMap<Cell, Action>,
}

fn sign_of(account: Account) -> char {
    match account {
        Account::Useful => ' ',
        Account::Dead => 'x',
        Account::IdleFlag => 'f',
        Account::FlagTakenBack => 'b',
        Account::NoGain => 'n',
    }
}

fn letter_of(action: Action) -> char {
    action.name().chars().next().unwrap_or_default()
}

/// The click that made move `step`, and the dead ones after it.
fn clicks_at<'a>(step: usize, showing: LensContext<'a>) -> &'a [Click] {
    let clicks = showing.report.clicks();
    let [from, to] =
        [step, step + 1].map(|step| clicks.partition_point(|click| (click.step as usize) < step));
    &clicks[from..to]
}

/// The cell that was a better dig than the last move, if the replay has stopped there.
fn missed_opening(showing: LensContext) -> Option<Cell> {
    if showing.playback.is_playing() {
        return None;
    }
    showing.report.missed_opening(showing.playback.timeline.step())
}

/// The chord that could take the place of the next move, if the replay has stopped there.
fn missed_chord<'a>(showing: LensContext<'a>) -> Option<&'a MissedChord> {
    let chords = showing.report.missed_chords();
    let place = chords
        .binary_search_by_key(&(showing.playback.timeline.step() + 1), |chord| chord.step)
        .ok()?;
    Some(&chords[place]).filter(|_| !showing.playback.is_playing())
}

impl Lens for ClicksLens {
    fn name(&self) -> &'static str {
        "Clicks"
    }

    fn next_highlight_label(&self) -> &'static str {
        "next waste"
    }

    fn follow(&mut self, showing: LensContext) {
        let LensContext { replay, report, playback, env, .. } = showing;
        self.par.want(replay.game().has_bbbv().then_some(()), &env.jobs, |()| {
            let replay = replay.clone();
            move |cancelled| {
                let par = Par::of(replay.laid_layout()?, cancelled)?;
                Ok(ParClicks {
                    text: par.in_words(),
                    actions: par.moves.iter().map(|&(action, cell)| (cell, action)).collect(),
                })
            }
        });
        // A replay that stands still also shows the dead clicks before its next move.
        let is_made = |click: &Click| {
            click.step as usize <= playback.timeline.step()
                && (!playback.is_playing() || click.time_ms <= playback.time_ms)
        };
        let made = report.clicks().partition_point(is_made);
        if self.wasted.0.replace(made) != Some(made) {
            let wasted = report.clicks()[made.saturating_sub(MOST_MARKED)..made]
                .iter()
                .filter(|click| click.account != Account::Useful);
            self.wasted.1 = wasted.filter_map(|click| Some((click.cell?, click.account))).collect();
        }
    }

    fn failure(&self) -> Option<&Error> {
        self.par.failure()
    }

    fn toggle_overlay(&mut self) -> bool {
        self.shows_par = !self.shows_par;
        true
    }

    fn bar(&self) -> Vec<(Command, &'static str)> {
        vec![(Command::Odds, "par")]
    }

    /// The smallest wastes are left out, or they would fill the timeline.
    fn highlights(&self, showing: LensContext) -> Vec<Highlight> {
        let (report, theme) = (showing.report, showing.env.look.theme);
        let wasted = report
            .clicks()
            .iter()
            .filter(|click| ![Account::Useful, Account::NoGain].contains(&click.account))
            .map(|click| {
                let is_dead = click.account == Account::Dead;
                Highlight {
                    step: click.step as usize,
                    sign: (
                        sign_of(click.account),
                        if is_dead { theme.bad() } else { theme.warn() },
                    ),
                    weight: is_dead.into(),
                }
            });
        let chords = report.missed_chords().iter().filter(|chord| chord.saved() > 1).map(|chord| {
            Highlight {
                step: chord.step - 1,
                sign: (letter_of(Action::Chord), theme.strong()),
                weight: 1 + chord.saved() as u32,
            }
        });
        let mut highlights: Vec<Highlight> = wasted.chain(chords).collect();
        highlights.sort_by_key(|highlight| highlight.step);
        highlights
    }

    fn mark(&self, cell: Cell, showing: LensContext) -> Option<Mark> {
        if self.shows_par {
            return Some(Mark::Better(letter_of(*self.par.get()?.actions.get(&cell)?)));
        }
        if let Some(better) = missed_opening(showing) {
            return (cell == better).then_some(Mark::Odds(Risk::Safe));
        }
        match missed_chord(showing) {
            Some(chord) if chord.number == cell => Some(Mark::Proof),
            Some(chord) if chord.flags.contains(&cell) => Some(Mark::Premise(Risk::Mine)),
            Some(chord) => chord.digs.contains(&cell).then_some(Mark::Shared),
            None => self.wasted.1.get(&cell).map(|&account| Mark::Wasted(sign_of(account))),
        }
    }

    fn cell_remark(&self, cell: Cell) -> Option<String> {
        Some(format!("a click {}", self.wasted.1.get(&cell)?.remark()))
    }

    fn move_remark(&self, step: usize, showing: LensContext) -> Option<Span<'static>> {
        let clicks = clicks_at(step, showing);
        let account = clicks.iter().find(|click| click.account != Account::Useful)?.account;
        let text = match account {
            // The move itself was not dead: these came after it.
            Account::Dead => {
                format!("+{} dead", clicks.iter().filter(|click| click.account == account).count())
            }
            _ => format!("{} {}", sign_of(account), account.label()),
        };
        Some(Span::styled(text, showing.env.look.theme.warn()))
    }

    fn draw_notes(&self, canvas: &mut Canvas, area: Rect, showing: LensContext) {
        let theme = canvas.theme;
        if self.shows_par {
            let legend = |action: Action| {
                Line::from(vec![
                    Span::styled(format!("{} ", letter_of(action)), theme.strong()),
                    Span::styled(format!("par's {}", action.name()), theme.dim()),
                ])
            };
            return canvas.paragraph(
                area,
                Vec::from([Action::Dig, Action::Flag, Action::Chord].map(legend)),
            );
        }
        for (line, (account, clicks)) in area.rows().zip(showing.report.accounts()) {
            canvas.line(
                line,
                vec![
                    Span::styled(format!("{} ", sign_of(account)), theme.warn()),
                    Span::styled(format!("{:10}{clicks:>3}", account.label()), theme.dim()),
                ],
            );
        }
    }

    fn caption(&self, showing: LensContext) -> Vec<Line<'static>> {
        let (theme, step) = (showing.env.look.theme, showing.playback.timeline.step());
        let (dead, made): (Vec<&Click>, Vec<&Click>) =
            clicks_at(step, showing).iter().partition(|click| click.account == Account::Dead);
        let waste = made
            .first()
            .filter(|click| click.account != Account::Useful)
            .map(|click| format!(" It {}.", click.account.remark()));
        let after =
            (!dead.is_empty()).then(|| format!(" Then {}.", count(dead.len(), "dead click")));
        let remarks =
            waste.into_iter().chain(after).map(|remark| Span::styled(remark, theme.warn()));
        let advice = match (missed_opening(showing), missed_chord(showing), self.par.get()) {
            (.., Some(par)) if self.shows_par => Line::styled(
                format!("{}, shown on the board. Par knows where the mines are.", par.text),
                theme.strong(),
            ),
            (Some(better), ..) => Line::styled(
                format!(
                    "The marked cell, {}, was provably safe, and would have opened that too.",
                    better.in_sentence()
                ),
                theme.strong(),
            ),
            (_, Some(chord), _) => {
                let flags = if chord.flags.is_empty() {
                    String::new()
                } else {
                    format!("{} and ", count(chord.flags.len(), "flag"))
                };
                Line::styled(
                    format!(
                        "Next come {} digs. They needed only {flags}one chord, on {}.",
                        chord.digs.len(),
                        chord.number.in_sentence()
                    ),
                    theme.strong(),
                )
            }
            (.., Some(par)) if showing.replay.outcome() == Outcome::Won => Line::styled(
                format!(
                    "{} in all. {} to win, but it knows where the mines are.",
                    count(showing.report.clicks().len(), "click"),
                    par.text
                ),
                theme.dim(),
            ),
            _ => Line::default(),
        };
        vec![Line::from_iter([showing.last_move()].into_iter().chain(remarks)), advice]
    }
}
