//! The guesses of a position, in the order of their chances of winning.

use super::advantage::{Advantage, Chances};
use super::choose;
use super::coin_toss::Tosses;
use super::endgame::Endgame;
use super::layouts::{FEW_LAYOUTS, Layouts};
use super::play_outs::{PlayOuts, WinEstimate};
use super::score;
use super::stuck_position::{ROUNDING, StuckPosition, descending};
use crate::board::{Cell, Position};
use crate::budget::Budget;
use crate::cancel::{Cancelled, NEVER};
use crate::error::{Error, Result};
use crate::solver::{CellKnowledge, Estimate, Logic, Spot};

/// How many guesses are simulated and, below, on how many layouts each.
const CANDIDATES: usize = 5;
const LAYOUTS: usize = 1000;
/// What the search of an ending may cost.
const SEARCH_WORK: usize = 400_000_000;
/// The most layouts of an ending that is searched. With more, the search seldom ends in its budget.
const MOST_SEARCHED_LAYOUTS: usize = 100_000;
/// What a whole ranking may cost.
pub(crate) const RANKING_WORK: usize = 1_500_000_000;
/// The most unknown cells for which games are quick enough to simulate.
pub(super) const MOST_UNKNOWN_CELLS: usize = 2500;
/// The standard errors by which a lead must exceed 0 to be reported.
const ERRORS_IN_A_LEAD: f64 = 2.0;

/// A cell to dig when none is safe, and what it is worth.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Guess {
    /// The cell.
    pub cell: Cell,
    /// The chance that it is a mine.
    pub risk: f64,
    /// The chance of winning the game by digging it.
    pub win: f64,
    /// The standard error of `win`; 0 if that is exact.
    pub error: f64,
    /// Whether `win` is exact, for perfect play. Otherwise it is the bot's, on sampled layouts.
    pub exact: bool,
}

impl Position {
    /// The guesses by their chance of winning, the best first. Empty if a cell is certainly safe,
    /// or none is left to dig.
    ///
    /// An ending of at most 100,000 layouts and 64 cells in doubt is searched, for a few seconds at
    /// most, and each cell that the search reaches has its exact chance. On Expert it nearly always
    /// finds the best up to 20,000 layouts. Otherwise the bot plays five promising cells out on the
    /// same 1,000 layouts, on every core: on Expert, about a second. The answer is the same on
    /// every call.
    ///
    /// Fails if the position is too large or too tangled to be played out.
    ///
    /// ```
    /// use minetape::{Cell, Position};
    ///
    /// let position = Position::new("1###\n####\n####".parse()?, 2)?;
    /// let best = position.best_guesses()?[0];
    /// assert_eq!((best.cell, best.win, best.exact), (Cell::new(0, 3), 21.0 / 24.0, true));
    /// # Ok::<(), minetape::Error>(())
    /// ```
    pub fn best_guesses(&self) -> Result<Vec<Guess>> {
        Ok(GuessRanking::in_full(self)?.guesses)
    }
}

/// Guesses ordered by win chance. More rounds of simulation may refine the order.
#[derive(Clone, Debug)]
pub(crate) struct GuessRanking {
    /// The best first; of equals, the safest.
    pub guesses: Vec<Guess>,
    /// A sentence that compares the best guess with the safest, if the best is riskier.
    pub remark: Option<String>,
    /// How many layouts each guess was simulated on; 0 if the chances are exact.
    pub layouts: usize,
    logic: Logic,
    estimate: Estimate,
    /// A cell in doubt that is ranked however poor it looks.
    also: Option<Spot>,
    /// The simulation and its cells, while rounds remain.
    sampling: Option<(PlayOuts, Vec<Spot>)>,
}

impl GuessRanking {
    /// Returns the exact ranking of an ending with few layouts, or else an empty one to
    /// [`Self::refine`]. `also` is ranked along with the promising cells, if it is uncertain.
    fn prepare(position: &Position, also: Option<Cell>, cancelled: Cancelled) -> Result<Self> {
        let budget = &Budget::unlimited().unless(cancelled);
        let (logic, estimate) = position.solved(budget)?;
        let also = also.map(|cell| logic.spot(cell));
        let also = also.filter(|&spot| logic.known(spot) == CellKnowledge::Unknown);
        let mut ranking = Self {
            guesses: Vec::new(),
            remark: None,
            layouts: 0,
            logic,
            estimate,
            also,
            sampling: None,
        };
        if ranking.logic.has_safe() || ranking.logic.unknown_left() == 0 {
            return Ok(ranking);
        }
        if position.mine_count().is_none() {
            return Err(Error::refused("guesses cannot be ranked without the mine count"));
        }
        if ranking.search(FEW_LAYOUTS, budget)? {
            return Ok(ranking);
        }
        let unknown = ranking.logic.unknown_left();
        if unknown > MOST_UNKNOWN_CELLS {
            return Err(Error::refused(format_args!(
                "guesses are ranked with up to {MOST_UNKNOWN_CELLS} cells in doubt, not {unknown}"
            )));
        }
        if !ranking.estimate.exact {
            return Err(too_tangled());
        }
        let mut spots = candidates(&ranking.logic, &ranking.estimate, budget);
        if let Some(spot) = also
            && !spots.contains(&spot)
        {
            spots.push(spot);
        }
        ranking.sampling = Some((PlayOuts::new(&ranking.stuck(budget), &spots), spots));
        Ok(ranking)
    }

    /// Returns the exact ranking, or else the result of one round of simulation.
    #[cfg(any(test, feature = "harness"))]
    pub(crate) fn start(position: &Position) -> Result<Self> {
        let budget = Budget::of(RANKING_WORK);
        let mut ranking = Self::prepare(position, None, NEVER)?;
        ranking.refine(&budget)?;
        Ok(ranking)
    }

    /// Returns the exact ranking, or else the result of all rounds of simulation.
    pub(crate) fn in_full(position: &Position) -> Result<Self> {
        let budget = Budget::of(RANKING_WORK);
        let mut ranking = Self::prepare(position, None, NEVER)?;
        if ranking.can_refine() {
            ranking.search(MOST_SEARCHED_LAYOUTS, &budget)?;
        }
        while ranking.can_refine() {
            ranking.refine(&budget)?;
        }
        Ok(ranking)
    }

    /// Reports a first ranking at once, and then each better one: the exact ranking if the search
    /// ends, or else every round of simulation. They include `also`, if it is uncertain.
    pub(crate) fn in_stages(
        position: &Position,
        also: Option<Cell>,
        budget: &Budget,
        mut report: impl FnMut(&Self),
    ) -> Result<()> {
        let mut ranking = Self::prepare(position, also, budget.cancelled())?;
        if !ranking.can_refine() {
            report(&ranking);
            return Ok(());
        }
        let sampled = ranking.refine(budget).map(|()| report(&ranking));
        if ranking.search(MOST_SEARCHED_LAYOUTS, budget)? {
            report(&ranking);
            return Ok(());
        }
        sampled?;
        while ranking.can_refine() {
            ranking.refine(budget)?;
            report(&ranking);
        }
        Ok(())
    }

    /// Where the chances of winning come from.
    pub(crate) fn method(&self) -> String {
        match self.layouts {
            0 => "with perfect play".to_owned(),
            layouts => format!("by the solver's play on {layouts} layouts"),
        }
    }

    pub(super) fn can_refine(&self) -> bool {
        self.sampling.is_some()
    }

    /// Makes the ranking exact, and says so, if this is an ending of up to `most_layouts` that the
    /// budget can search.
    fn search(&mut self, most_layouts: usize, budget: &Budget) -> Result<bool> {
        let guesses = exact_guesses(&self.stuck(budget), most_layouts, self.also);
        budget.check_cancelled()?;
        let Some(guesses) = guesses else { return Ok(false) };
        self.rank(guesses, |_, _| 0.0);
        (self.layouts, self.sampling) = (0, None);
        Ok(true)
    }

    /// Plays one more round, if there is one to come. Fails if even the first costs too much.
    pub(super) fn refine(&mut self, budget: &Budget) -> Result<()> {
        let Some((mut play_outs, spots)) = self.sampling.take() else { return Ok(()) };
        if !play_outs.play_round(budget)? {
            return if self.layouts == 0 { Err(too_tangled()) } else { Ok(()) };
        }
        let win_estimates = play_outs.win_estimates();
        let guess = |(&spot, estimate): (&Spot, &WinEstimate)| Guess {
            cell: self.logic.cell(spot),
            risk: self.estimate.chance(&self.logic, spot),
            win: estimate.win,
            error: estimate.error(),
            exact: false,
        };
        let guesses = spots.iter().zip(&win_estimates).map(guess).collect();
        self.rank(guesses, |leader, other| {
            win_estimates[leader].error_of_lead_over(&win_estimates[other])
        });
        self.layouts = play_outs.layouts();
        if self.layouts < LAYOUTS {
            self.sampling = Some((play_outs, spots));
        }
        Ok(())
    }

    fn stuck<'a>(&'a self, budget: &'a Budget) -> StuckPosition<'a> {
        StuckPosition::new(&self.logic, &self.estimate, budget)
    }

    /// Sorts and stores `guesses`, which must not be empty. `error_of_lead` takes two indexes into
    /// it.
    fn rank(&mut self, guesses: Vec<Guess>, error_of_lead: impl Fn(usize, usize) -> f64) {
        let mut order: Vec<usize> = (0..guesses.len()).collect();
        order.sort_by_key(|&place| {
            let Guess { win, risk, cell, .. } = guesses[place];
            (descending(win), descending(-risk), cell)
        });
        let best = order[0];
        let safest = order.iter().copied().min_by_key(|&place| descending(-guesses[place].risk));
        self.remark = safest.filter(|&safest| safest != best).map(|safest| {
            self.compare(guesses[best], guesses[safest], error_of_lead(best, safest))
        });
        self.guesses = order.into_iter().map(|place| guesses[place]).collect();
    }

    fn compare(&self, best: Guess, safest: Guess, error_of_lead: f64) -> String {
        let [name, safest_name] = [best, safest].map(|guess| guess.cell.in_sentence());
        if best.win - safest.win <= ERRORS_IN_A_LEAD * error_of_lead + ROUNDING {
            return format!("{name} and the safest, {safest_name}, are too close to call.");
        }
        let [preferred, other] = [best, safest].map(|guess| self.logic.spot(guess.cell));
        let reason =
            Advantage::clause(Advantage::of(&self.stuck(&Budget::unlimited()), preferred, other));
        let wins = Chances { preferred: best.win, other: safest.win };
        format!("{name} wins {}: {reason}.", wins.against(&format!("the safest, {safest_name}")))
    }
}

fn too_tangled() -> Error {
    Error::refused("the position is too tangled for its guesses to be ranked")
}

/// The best dig of an ending, the safest, `also`, and as many of the others as the budget allows,
/// the safer first.
fn exact_guesses(
    position: &StuckPosition,
    most_layouts: usize,
    also: Option<Spot>,
) -> Option<Vec<Guess>> {
    let work = SEARCH_WORK.min(position.budget.left());
    let layouts = Layouts::of_ending_up_to(position, most_layouts)?;
    let mut endgame = Endgame::within(position, layouts, work);
    let guess = |spot: Spot, win: f64| Guess {
        cell: position.logic.cell(spot),
        risk: position.risk(spot),
        win,
        error: 0.0,
        exact: true,
    };
    let (best, win) = endgame.best_dig()?;
    let by_safety = safest_first(position);
    let is_needed = |spot: Spot| spot == by_safety[0] || Some(spot) == also;
    let (needed, others): (Vec<Spot>, Vec<Spot>) =
        by_safety.iter().filter(|&&spot| spot != best).partition(|&&spot| is_needed(spot));
    let mut guesses = vec![guess(best, win)];
    for spot in needed {
        guesses.push(guess(spot, endgame.chance_from(spot)?));
    }
    guesses
        .extend(others.into_iter().map_while(|spot| Some(guess(spot, endgame.chance_from(spot)?))));
    Some(guesses)
}

/// The bot's choice, a safest cell, and those that look best one dig ahead.
fn candidates(logic: &Logic, estimate: &Estimate, budget: &Budget) -> Vec<Spot> {
    let chosen = choose(&StuckPosition::new(logic, estimate, budget)).map(|choice| choice.spot());
    // Choosing may have used up a position's budget.
    let position = StuckPosition::new(logic, estimate, budget);
    let mut tosses = Tosses::of(&position);
    let promising = score::candidates(&position, &position.regions(), &tosses);
    let leaders = score::leaders(&position, &mut tosses, &promising, CANDIDATES);
    let by_safety = safest_first(&position);
    let mut spots = Vec::new();
    for spot in chosen.into_iter().chain(leaders).chain(by_safety.iter().copied()) {
        if spots.len() < CANDIDATES && !spots.contains(&spot) {
            spots.push(spot);
        }
    }
    let safest = by_safety[0];
    if spots.iter().all(|&spot| position.risk(spot) > position.risk(safest) + ROUNDING) {
        spots.pop();
        spots.push(safest);
    }
    spots
}

fn safest_first(position: &StuckPosition) -> Vec<Spot> {
    let mut spots = position.unknown.clone();
    spots.sort_by_key(|&spot| descending(position.safety(spot)));
    spots
}
