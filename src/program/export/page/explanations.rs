//! The slides that a page has ready: those of the terminal, for as many moves as it has room for.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;
use serde::Serialize;

use super::artwork::{Artwork, PlacedTile};
use super::remark::Remark;
use crate::analysis::{EXPLAINING_WORK, Piece, PlayedMove, Question, Slide, explain};
use crate::board::{Patch, View};
use crate::budget::Budget;
use crate::cancel::Progress;
use crate::error::Result;
use crate::program::render::Scene;
use crate::replay::Replay;
use crate::report::Report;

/// Each explanation solves a whole board, so this many cells in all: 400 moves on Expert.
const MOST_CELLS_SOLVED: usize = 192_000;
const FEWEST_MOVES_EXPLAINED: usize = 20;
/// The moves are dealt out to this many tasks, which have equal parts of the budget. The number is
/// fixed, so that a page is the same on every computer.
const TASKS: usize = 4;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct DrawnSlide {
    title: String,
    text: Vec<DrawnPiece>,
    /// Every cell in the spotlight. The page dims the rest.
    marks: Vec<PlacedTile>,
    frame: SlideBounds,
    leads_to: Option<usize>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum DrawnPiece {
    Words(String),
    Tile(usize),
}

/// A part of the board, by its edges, in cells from the top left corner.
#[derive(Serialize)]
struct SlideBounds {
    left: u16,
    top: u16,
    right: u16,
    bottom: u16,
}

/// By the number of the move. Guesses and mistakes have first call on the budget, the latest
/// first; then come the moves that took a pattern, and then the rest.
pub(super) fn explain_moves(
    replay: &Replay,
    report: &Report,
    artwork: &mut Artwork,
    progress: Progress,
) -> Result<BTreeMap<usize, Vec<DrawnSlide>>> {
    let (mut timeline, shape) = (replay.timeline(), replay.header.rules.shape);
    let mut wanted: Vec<usize> = (1..=timeline.moves().len()).collect();
    wanted.sort_by_cached_key(|&step| {
        let remark = Remark::on(step, report);
        let is_risky = remark.as_ref().is_some_and(|remark| remark.risk.is_some());
        Reverse((is_risky.then_some(step), remark.is_some()))
    });
    wanted.truncate((MOST_CELLS_SOLVED / shape.size.area()).max(FEWEST_MOVES_EXPLAINED));

    let review = report.review();
    let wrong_flags = review.wrong_flags(review.last_step());
    let done = AtomicUsize::new(0);
    let explain_share = |task: usize| {
        let budget = Budget::for_area(EXPLAINING_WORK / TASKS, shape.size.area());
        let (mut timeline, mut explained) = (replay.timeline(), Vec::new());
        for &step in wanted.iter().skip(task).step_by(TASKS).take_while(|_| !budget.is_spent()) {
            progress(done.fetch_add(1, Ordering::Relaxed) as f64 / wanted.len() as f64)?;
            let Some(played) = PlayedMove::of(step, timeline.moves(), wrong_flags) else {
                continue;
            };
            timeline.seek(step - 1);
            let question = Question::Move(played.simulated_in(review));
            explained.push((step, explain(question, timeline.position(), &budget)?));
        }
        Ok(explained)
    };
    let shares: Vec<Result<_>> = (0..TASKS).into_par_iter().map(explain_share).collect();
    let mut explained = BTreeMap::new();
    for share in shares {
        explained.extend(share?);
    }

    let mut drawn = BTreeMap::new();
    for step in wanted {
        let Some(slides) = explained.remove(&step) else { continue };
        timeline.seek(step - 1);
        let draw = |slide| DrawnSlide::of(slide, timeline.view(), artwork);
        drawn.insert(step, slides.into_iter().map(draw).collect());
    }
    Ok(drawn)
}

impl DrawnSlide {
    fn of(slide: Slide, view: &View, artwork: &mut Artwork) -> Self {
        let scene = Scene::of_view(view).with_slide(Some(&slide));
        let place = |cell| (view.size().index(cell), artwork.tile(scene.look(cell)));
        let around = Patch::around(slide.cells(), 1, view.size());
        let marks = around.cells().filter(|&cell| slide.is_in_spotlight(cell)).map(place).collect();
        let draw = |piece| match piece {
            Piece::Words(words) => DrawnPiece::Words(words.to_owned()),
            Piece::Tile(cell) => DrawnPiece::Tile(artwork.tile(scene.look(cell))),
        };
        Self {
            marks,
            text: slide.pieces(view).into_iter().map(draw).collect(),
            frame: SlideBounds::of(&slide),
            title: slide.title,
            leads_to: slide.leads_to,
        }
    }
}

impl SlideBounds {
    /// Round every cell that the slide marks.
    fn of(slide: &Slide) -> Self {
        let columns = || slide.cells().map(|cell| cell.col);
        let rows = || slide.cells().map(|cell| cell.row);
        Self {
            left: columns().min().unwrap_or_default(),
            top: rows().min().unwrap_or_default(),
            right: columns().max().unwrap_or_default() + 1,
            bottom: rows().max().unwrap_or_default() + 1,
        }
    }
}
