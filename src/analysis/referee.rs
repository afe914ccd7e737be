//! Fair play: forgives a forced guess and, under strict rules, punishes a needless one.

use std::hash::Hasher;
use std::sync::Arc;

use siphasher::sip::SipHasher13;

use super::judge::judge_move;
use super::review::targets;
use super::{Judgement, Verdict};
use crate::board::{Cell, Layout, SeededRng, Tile};
use crate::budget::Budget;
use crate::error::{Error, Result};
use crate::game::{Action, Event, Game, Guesses};
use crate::replay::{Move, Replay};
use crate::solver::{CellKnowledge, Content, DrawError, Logic, Spot, pick};

/// What to tell a player whose guess was forgiven.
pub(crate) const FORGIVEN: &str = "Forgiven: that guess was forced, so the mine has moved.";

/// Applies the fair-play rules to each click of one game, starting from any point in it.
#[derive(Debug)]
pub(crate) struct Referee {
    seed: u64,
    /// What the board shows, kept from move to move so that a safe one costs next to nothing.
    logic: Option<Logic>,
    warns: bool,
    /// The number and cell of the last move refused as too hard to judge. If repeated, it is left
    /// to luck.
    warned_of: Option<(usize, Cell)>,
    /// The ruling on a move that is about to be made.
    prepared: Option<(NumberedClick, Result<Ruling>)>,
}

/// A click, and the number that it will have as a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct NumberedClick {
    step: usize,
    action: Action,
    cell: Cell,
}

/// A click that may be a guess, with all that it takes to judge it on any thread.
pub(crate) struct GuessToJudge {
    attempt: NumberedClick,
    targets: Vec<Cell>,
    logic: Logic,
    layout: Arc<Layout>,
    guesses: Guesses,
    seed: u64,
}

/// A judged guess, for [`Referee::accept`].
pub(crate) struct JudgedGuess {
    attempt: NumberedClick,
    ruling: Result<Ruling>,
    /// The deductions, including those made while judging.
    logic: Logic,
}

#[derive(Debug)]
enum Ruling {
    MinesStay,
    MinesMove(Layout),
    OverBudget,
}

impl Referee {
    /// Creates a referee. The same seed, layout and moves give the same new layouts.
    pub(crate) fn new(seed: u64) -> Self {
        Self { seed, logic: None, warns: true, warned_of: None, prepared: None }
    }

    /// Creates the referee of a game that a person plays.
    pub(crate) fn of(replay: &Replay) -> Self {
        Self::new(replay.header.origin.seed.unwrap_or_else(|| replay.identity()))
    }

    /// Makes the referee leave a move that it cannot judge to luck, without refusing it first.
    pub(crate) fn without_warnings(self) -> Self {
        Self { warns: false, ..self }
    }

    /// As [`Replay::play`], under the game's rule for guesses. The first try at a move that is past
    /// the solver's budget is refused, and changes nothing.
    pub(crate) fn play(
        &mut self,
        replay: &mut Replay,
        time_ms: u32,
        action: Action,
        cell: Option<Cell>,
    ) -> Result<bool> {
        let Some(cell) = cell.filter(|&cell| is_judged(replay.game(), cell)) else {
            return replay.log(time_ms, Event::Click(action, cell));
        };
        if let Some(case) = self.case(replay.game(), action, cell) {
            self.accept(case.judge());
        }
        let step = replay.game().moves() + 1;
        let attempt = NumberedClick { step, action, cell };
        let prepared = self.prepared.take().filter(|&(judged, _)| judged == attempt);
        let layout = match prepared.map_or(Ok(Ruling::MinesStay), |(_, ruling)| ruling)? {
            Ruling::MinesMove(layout) => Some(Arc::new(layout)),
            Ruling::OverBudget if self.warns && self.warned_of != Some((step, cell)) => {
                self.warned_of = Some((step, cell));
                return Err(Error::refused(
                    "Not dug: this is too tangled to judge. Dig it again to leave it to luck",
                ));
            }
            Ruling::MinesStay | Ruling::OverBudget => None,
        };
        let moves_mines = layout.is_some();
        layout.map_or(Ok(()), |layout| replay.move_mines(layout))?;
        let moved = replay.play(time_ms, action, cell)?;
        if moves_mines {
            replay.note_mines_moved(step)?;
        }
        self.observe(replay.game());
        Ok(moved)
    }

    /// Takes note of a move that has just been made. One that is certain to be safe needs no more.
    pub(crate) fn observe(&mut self, game: &Game) {
        let Some(logic) = &mut self.logic else { return };
        for &cell in game.changed() {
            if let Tile::Open(number) = game.view().tile(cell) {
                logic.open(logic.spot(cell), number);
            }
        }
    }

    /// Packages a click for judging. `None` if it needs none, or is already judged. Judging can
    /// take a second, so a caller may do it on another thread and pass the result to
    /// [`Self::accept`].
    pub(crate) fn case(&mut self, game: &Game, action: Action, cell: Cell) -> Option<GuessToJudge> {
        let attempt = NumberedClick { step: game.moves() + 1, action, cell };
        let is_prepared = self.prepared.as_ref().is_some_and(|&(judged, _)| judged == attempt);
        if is_prepared || !is_judged(game, cell) {
            return None;
        }
        let (view, rules) = (game.view(), game.rules());
        let mut targets = targets(view, Move::new(0, action, cell));
        targets.retain(|&cell| view.tile(cell).is_diggable());
        if targets.is_empty() {
            return None;
        }
        let logic = self.logic.get_or_insert_with(|| Logic::of(view, rules.shape.mines));
        // A game's own numbers never contradict one another.
        logic.deduce().ok()?;
        if targets.iter().all(|&cell| logic.known(logic.spot(cell)) == CellKnowledge::Safe) {
            return None;
        }
        let layout = Arc::clone(game.layout()?);
        Some(GuessToJudge {
            attempt,
            targets,
            logic: logic.clone(),
            layout,
            guesses: rules.kind.guesses,
            seed: self.seed,
        })
    }

    /// Stores a ruling. No move may have been made since [`Self::case`].
    pub(crate) fn accept(&mut self, JudgedGuess { attempt, ruling, logic }: JudgedGuess) {
        self.logic = Some(logic);
        self.prepared = Some((attempt, ruling));
    }
}

fn is_judged(game: &Game, cell: Cell) -> bool {
    game.rules().kind.guesses.moves_mines()
        && game.first_dig().is_some()
        && !game.outcome().is_over()
        && game.view().get(cell).is_some()
}

impl GuessToJudge {
    pub(crate) fn judge(mut self) -> JudgedGuess {
        let ruling = self.rule();
        JudgedGuess { attempt: self.attempt, ruling, logic: self.logic }
    }

    fn rule(&mut self) -> Result<Ruling> {
        let Self { attempt, targets: cells, logic, layout, guesses, seed } = self;
        let due = match judge_move(logic, cells)? {
            Judgement { verdict: Verdict::First | Verdict::Safe | Verdict::Blunder, .. } => None,
            Judgement { exact: false, .. } => return Ok(Ruling::OverBudget),
            Judgement { verdict: Verdict::ForcedGuess, .. } => Some(Content::Safe),
            Judgement { verdict: Verdict::NeedlessGuess, .. } => {
                (*guesses == Guesses::Strict).then_some(Content::Mine)
            }
        };
        let Some(due) = due else { return Ok(Ruling::MinesStay) };

        // Draw a layout even if no mine has to move, or a refusal would reveal what is under the
        // cell.
        let spots: Vec<Spot> = cells.iter().map(|&cell| logic.spot(cell)).collect();
        let drawn = draw(logic.clone(), &spots, due, &mut dice(*seed, layout, attempt.cell));
        let hits_a_mine = cells.iter().any(|&cell| layout.is_mine(cell));
        Ok(match drawn {
            Ok(_) if hits_a_mine == (due == Content::Mine) => Ruling::MinesStay,
            Ok(layout) => Ruling::MinesMove(layout),
            Err(_) => Ruling::OverBudget,
        })
    }
}

fn dice(seed: u64, layout: &Layout, cell: Cell) -> SeededRng {
    let mut hasher = SipHasher13::new_with_keys(seed, layout.size().index(cell) as u64);
    hasher.write(&layout.bitmap());
    SeededRng::new(hasher.finish())
}

/// Any of the layouts in which all of `spots` are safe, or else in which some are mines.
fn draw(
    mut logic: Logic,
    spots: &[Spot],
    due: Content,
    dice: &mut SeededRng,
) -> Result<Layout, DrawError> {
    let safe = match due {
        Content::Safe => spots.len(),
        Content::Mine => first_mine(logic.clone(), spots, dice)?,
    };
    spots[..safe].iter().for_each(|&spot| logic.settle(spot, Content::Safe));
    if let Some(&mine) = spots.get(safe) {
        logic.settle(mine, Content::Mine);
    }
    logic.draw_layout(dice, &Budget::unlimited())
}

/// Draws which of `spots` is the first to hold a mine, given that one does.
fn first_mine(mut logic: Logic, spots: &[Spot], dice: &mut SeededRng) -> Result<usize, DrawError> {
    let (mut all_safe, mut chances) = (1.0, Vec::new());
    for &spot in spots {
        let estimate = logic.estimate(&Budget::unlimited())?;
        if !estimate.exact {
            return Err(DrawError::OverBudget);
        }
        let chance = estimate.chance(&logic, spot);
        chances.push(all_safe * chance);
        if chance == 1.0 {
            break;
        }
        all_safe *= 1.0 - chance;
        logic.settle(spot, Content::Safe);
    }
    Ok(pick(chances, dice))
}
