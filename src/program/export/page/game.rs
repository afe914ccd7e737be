//! All that a page knows of its game. `web/game.js` has the same types.

use std::collections::BTreeMap;

use serde::Serialize;

use super::artwork::{Artwork, PlacedTile};
use super::explanations::{DrawnSlide, explain_moves};
use super::pace::PaceGraph;
use super::pointer::PagePointerPath;
use super::remark::Remark;
use crate::board::Cell;
use crate::cancel::Progress;
use crate::error::Result;
use crate::program::render::{Face, Look, Mark, Scene};
use crate::replay::{Replay, Timeline};
use crate::report::{Measure, Report};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct PageGame<'a> {
    name: Option<&'a str>,
    level: String,
    outcome: &'static str,
    result: String,
    player: Option<&'a str>,
    details: Vec<String>,
    summary: String,
    width: usize,
    height: usize,
    covered_tile: usize,
    fresh_tiles: BTreeMap<usize, usize>,
    labels: Vec<&'static str>,
    clock_figure: Option<usize>,
    steps: Vec<PageStep<'a>>,
    pace: Option<PaceGraph>,
    pointer: PagePointerPath,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct PageStep<'a> {
    time_ms: u32,
    #[serde(rename = "move")]
    made: Option<ReviewedMove>,
    says: String,
    changes: Vec<PlacedTile>,
    figures: Vec<String>,
    note: Option<&'a str>,
}

#[derive(Serialize)]
struct ReviewedMove {
    action: &'static str,
    cell: usize,
    verdict: Option<String>,
    remark: Option<Remark>,
    slides: Vec<DrawnSlide>,
}

impl<'a> PageGame<'a> {
    pub(super) fn of(
        replay: &'a Replay,
        report: &Report,
        artwork: &mut Artwork,
        progress: Progress,
    ) -> Result<Self> {
        let mut slides = explain_moves(replay, report, artwork, progress)?;
        let mut timeline = replay.timeline();
        let size = timeline.view().size();
        let (measures, panel) = (replay.measures(), Vec::from_iter(Measure::in_default_panel()));
        let figures = |timeline: &Timeline| {
            let so_far = measures.so_far(replay, timeline, timeline.time_of(timeline.step()));
            let mines = ("mines", timeline.mines_left().to_string());
            Vec::from_iter([mines].into_iter().chain(so_far.panel(&panel)))
        };
        let (mut steps, mut fresh_tiles) = (Vec::new(), BTreeMap::new());
        for step in 0..=timeline.moves().len() {
            // The explanations were nearly all of the work. This only lets it be cancelled.
            progress(1.0)?;
            timeline.seek(step);
            let scene = Scene::of_step(&timeline);
            let place = |cell| {
                let look = scene.look(cell);
                let tile = artwork.tile(look);
                fresh_tiles.insert(tile, artwork.tile(Look { mark: Some(Mark::Fresh), ..look }));
                (size.index(cell), tile)
            };
            steps.push(PageStep {
                time_ms: timeline.time_of(step),
                made: ReviewedMove::last(
                    &timeline,
                    report,
                    slides.remove(&step).unwrap_or_default(),
                ),
                says: timeline.describe(),
                changes: changed_cells(&timeline).into_iter().map(place).collect(),
                figures: figures(&timeline).into_iter().map(|(_, text)| text).collect(),
                note: replay.notes().get(&step).map(String::as_str),
            });
        }

        let labels: Vec<_> = figures(&timeline).into_iter().map(|(label, _)| label).collect();
        let place_of = |measure: Measure| labels.iter().position(|&label| label == measure.label());
        let date = replay.header.started.map(|at| at.format("%-d %B %Y").to_string());
        Ok(Self {
            name: replay.name(),
            level: replay.header.rules.shape.to_string(),
            outcome: replay.outcome().name(),
            result: replay.result(),
            player: replay.player(),
            details: date.into_iter().chain(replay.tags().into_iter().map(String::from)).collect(),
            summary: report.summary(),
            width: size.width(),
            height: size.height(),
            covered_tile: artwork.tile(Look::plain(Face::Covered)),
            fresh_tiles,
            clock_figure: place_of(Measure::Time),
            labels,
            steps,
            pace: PaceGraph::of(report.pace(), timeline.duration_ms()),
            pointer: PagePointerPath::of(&timeline),
        })
    }
}

/// The cells that may look different from the step before.
fn changed_cells(timeline: &Timeline) -> Vec<Cell> {
    let mut cells: Vec<Cell> = timeline.changed_by(timeline.step()).map(|(cell, _)| cell).collect();
    if timeline.outcome().is_over() {
        let view = timeline.view();
        cells.extend(view.size().cells().filter(|&cell| !view.tile(cell).is_dug()));
    }
    cells
}

impl ReviewedMove {
    /// The move that led to the timeline's step.
    fn last(timeline: &Timeline, report: &Report, slides: Vec<DrawnSlide>) -> Option<Self> {
        let (made, step) = (timeline.last_move()?, timeline.step());
        Some(Self {
            action: made.action.name(),
            cell: timeline.view().size().index(made.cell),
            verdict: report.describe(step),
            remark: Remark::on(step, report),
            slides,
        })
    }
}
