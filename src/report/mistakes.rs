//! The safe cells that a game's player missed, and the one cause of its loss.

use serde::{Deserialize, Serialize};

use super::waits;
use crate::analysis::{
    Advice, Judgement, Pattern, Review, Verdict, is_easy_cell, is_plain_mine, targets,
};
use crate::board::{Cell, Tile};
use crate::budget::Budget;
use crate::cancel::Cancelled;
use crate::error::Result;
use crate::replay::{Move, Timeline};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum LossCause {
    Luck,
    /// Bad luck or a poor guess; simulation has yet to tell which.
    ForcedGuess,
    PoorGuess,
    WrongFlag,
    Slip,
    Missed(Pattern),
}

impl LossCause {
    /// Its name in JSON.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Luck => "luck",
            Self::ForcedGuess => "forced_guess",
            Self::PoorGuess => "poor_guess",
            Self::WrongFlag => "wrong_flag",
            Self::Slip => "slip",
            Self::Missed(pattern) => pattern.name(),
        }
    }

    pub(crate) fn label(self) -> String {
        match self {
            Self::Luck => "bad luck".to_owned(),
            Self::Missed(Pattern::Satisfied) => "missed easy cell".to_owned(),
            Self::Missed(Pattern::AllMines) => "missed plain mine".to_owned(),
            Self::Missed(pattern) => format!("missed {}", pattern.to_string().to_lowercase()),
            Self::ForcedGuess | Self::PoorGuess | Self::WrongFlag | Self::Slip => {
                self.name().replace('_', " ")
            }
        }
    }
}

/// A game and its review, to be asked about its mistakes.
pub(super) struct Mistakes<'a> {
    review: &'a Review,
    timeline: Timeline,
    budget: Budget<'a>,
}

impl<'a> Mistakes<'a> {
    pub(super) fn new(review: &'a Review, timeline: Timeline, cancelled: Cancelled<'a>) -> Self {
        Self { review, timeline, budget: Budget::unlimited().unless(cancelled) }
    }

    pub(super) fn moves(&self) -> &[Move] {
        self.timeline.moves()
    }

    /// The moves that took a risk though a cell was safe.
    pub(super) fn misses(&self) -> Vec<usize> {
        let misses = self.review.notable_risks().filter(|(_, judged)| judged.missed_a_safe_cell());
        misses.map(|(step, _)| step).collect()
    }

    /// The easiest way to a safe cell before move `step`.
    pub(super) fn easiest_way(&mut self, step: usize) -> Result<Option<Pattern>> {
        self.timeline.seek(step - 1);
        let near = self.timeline.moves()[step - 1].cell;
        Ok(Advice::what_to_play(self.timeline.position(), near, &self.budget)?.pattern())
    }

    /// Why the game was lost, if it was. Any forced guess is luck here, since simulating it is
    /// slow.
    pub(super) fn loss_cause(&mut self) -> Result<Option<LossCause>> {
        let Some(step) = self.review.fatal_step() else { return Ok(None) };
        let Some(judged) = self.review.at(step) else { return Ok(None) };
        self.timeline.seek(step - 1);
        let made = self.timeline.moves()[step - 1];
        let is_mistake = judged.verdict == Verdict::Blunder || judged.missed_a_safe_cell();
        Ok(Some(if self.review.sought_an_opening(step) {
            LossCause::Luck
        } else if !self.review.wrong_flags(step).is_empty() || self.trusted_a_wrong_flag(made) {
            LossCause::WrongFlag
        } else if !is_mistake {
            LossCause::Luck
        } else if self.was_a_slip(step, made) {
            LossCause::Slip
        } else {
            self.missed_pattern(step, made, judged)?.map_or(LossCause::Slip, LossCause::Missed)
        }))
    }

    /// Whether a number beside the move had all its flags, and one of them was on a safe cell.
    fn trusted_a_wrong_flag(&self, made: Move) -> bool {
        let (view, Some(layout)) = (self.timeline.view(), self.timeline.layout()) else {
            return false;
        };
        view.size().neighbours(made.cell).any(|number| {
            let flags: Vec<Cell> = view.flags_around(number).collect();
            view.tile(number) == Tile::Open(flags.len() as u8)
                && flags.iter().any(|&flag| !layout.is_mine(flag))
        })
    }

    /// Whether the move was a misclick and not a misreading. That takes two of three signs.
    fn was_a_slip(&self, step: usize, made: Move) -> bool {
        let (view, moves) = (self.timeline.view(), self.timeline.moves());
        let is_beside_an_easy_cell = view
            .covered_around(made.cell)
            .any(|cell| is_easy_cell(view, self.timeline.layout(), cell));
        let is_hasty = !waits::is_long(waits::wait_ms(moves, step), waits::median_ms(moves));
        let signs = [is_plain_mine(view, made.cell), is_beside_an_easy_cell, is_hasty];
        signs.into_iter().filter(|&holds| holds).count() >= 2
    }

    /// The shape that showed the mine, if one did. Otherwise the easiest way to a safe cell.
    fn missed_pattern(
        &mut self,
        step: usize,
        made: Move,
        judged: Judgement,
    ) -> Result<Option<Pattern>> {
        let position = self.timeline.position();
        let mut showed_the_mine = None;
        if let (Verdict::Blunder, &[cell]) = (judged.verdict, &targets(position.view(), made)[..]) {
            showed_the_mine = Advice::on_cell(position, cell, &self.budget)?.pattern();
        }
        let is_shape =
            showed_the_mine.is_some_and(|pattern| pattern.grade() < Pattern::HIGHEST_GRADE);
        if is_shape || !judged.missed_a_safe_cell() {
            return Ok(showed_the_mine);
        }
        self.easiest_way(step)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cancel::NEVER;
    use crate::game::Action::{self, Chord, Dig, Flag};
    use crate::testing::played;

    /// With one dig at the bottom left, a 1-2-1 shows under the first three cells.
    const WALL: &str = "*.* ... ... ...";

    /// The last move comes after `wait_ms`, and the others 400 ms apart.
    fn cause(rows: &str, clicks: &[(Action, u16, u16)], wait_ms: u32) -> &'static str {
        let (&(action, row, col), before) = clicks.split_last().unwrap();
        let mut game = played(rows, before);
        game.play(game.time_ms() + wait_ms, action, Cell::new(row, col)).unwrap();
        let review = Review::of(&game, NEVER).unwrap();
        let cause = Mistakes::new(&review, game.timeline(), NEVER).loss_cause();
        cause.unwrap().unwrap().name()
    }

    #[test]
    fn each_kind_of_loss_has_its_cause() {
        assert_eq!(cause("*. .. .. ..", &[(Dig, 3, 0), (Dig, 0, 0)], 400), "luck");
        assert_eq!(cause(WALL, &[(Dig, 3, 0), (Dig, 0, 0)], 400), "1-2-1");
        assert_eq!(cause(WALL, &[(Dig, 3, 0), (Flag, 0, 1), (Chord, 1, 0)], 400), "wrong_flag");
        assert_eq!(cause(WALL, &[(Dig, 3, 0), (Flag, 0, 1), (Dig, 0, 0)], 400), "wrong_flag");
    }

    #[test]
    fn a_plain_mine_is_a_slip_in_haste_and_a_gap_in_knowledge_after_thought() {
        let clicks = [(Dig, 0, 0), (Flag, 0, 6), (Flag, 0, 6), (Dig, 0, 2)];
        assert_eq!(cause("..*...*", &clicks, 400), "slip");
        assert_eq!(cause("..*...*", &clicks, 5000), "all_mines");
    }

    #[test]
    fn the_search_goes_on_past_a_small_opening_and_ends_at_a_large_one() {
        let misses = |top: &str| {
            let rows =
                format!("{top} *................... {}", ["*.*.*.*.*.*.*.*.*.*."; 4].join(" "));
            let game = played(&rows, &[(Dig, 0, 0), (Dig, 4, 19)]);
            let review = Review::of(&game, NEVER).unwrap();
            assert!(review.at(2).unwrap().missed_a_safe_cell());
            Mistakes::new(&review, game.timeline(), NEVER).misses()
        };
        assert_eq!(misses("..*................. ...................."), [0; 0]);
        assert_eq!(misses("........*........... ...................."), [2]);
    }

    #[test]
    fn clicks_in_search_of_an_opening_miss_nothing() {
        // The two 1s prove the cells beyond the second safe, but nothing has opened.
        let (rows, clicks) = (".... *... .... ..** ...*", [(Dig, 0, 0), (Dig, 0, 1), (Dig, 3, 3)]);
        let game = played(rows, &clicks);
        let review = Review::of(&game, NEVER).unwrap();
        assert!(review.at(3).unwrap().missed_a_safe_cell());
        assert_eq!(Mistakes::new(&review, game.timeline(), NEVER).misses(), [0; 0]);
        assert_eq!(cause(rows, &clicks, 400), "luck");
        let report = game.report().unwrap();
        assert_eq!(report.moments(), []);
        assert_eq!(report.describe_wait(3), "0.40 s in search of an opening");
    }
}
