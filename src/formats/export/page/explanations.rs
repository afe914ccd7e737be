//! The slides that a page has ready: for guesses and mistakes, and for safe moves that took a pattern.

use std::collections::BTreeMap;

use serde::Serialize;

use super::artwork::{Artwork, PlacedTile};
use crate::analysis::{Advice, EXPLAINING_WORK, Naming, Role, Slide, targets};
use crate::board::Cell;
use crate::budget::Budget;
use crate::cancel::{NEVER, Progress};
use crate::error::Result;
use crate::game::Point;
use crate::render::{Mark, Scene};
use crate::replay::{Replay, Timeline};
use crate::report::{Question, Report};

/// Each explanation solves a whole board, so this many cells in all: 125 moves on Expert.
const MOST_CELLS_SOLVED: usize = 60_000;
const FEWEST_MOVES_EXPLAINED: usize = 20;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct DrawnSlide {
    title: String,
    text: String,
    marks: Vec<PlacedTile>,
    focus: (f32, f32),
    leads_to: Option<usize>,
}

/// By the number of the move. Guesses and mistakes have first call on the budget, the latest first.
pub(super) fn explain_moves(
    replay: &Replay,
    report: &Report,
    artwork: &mut Artwork,
    progress: Progress,
) -> Result<BTreeMap<usize, Vec<DrawnSlide>>> {
    let (mut timeline, shape) = (replay.timeline(), replay.header.rules.shape);
    let steps = 1..=timeline.moves().len();
    let questioned = steps.clone().rev().filter_map(|step| {
        Question::raised_by(step, &timeline, report.review()).map(|question| (step, Some(question)))
    });
    let took_a_pattern =
        |&step: &usize| report.pattern(step).is_some_and(|it| !it.needs_one_number());
    let wanted: Vec<_> = questioned
        .chain(steps.filter(took_a_pattern).map(|step| (step, None)))
        .take((MOST_CELLS_SOLVED / shape.size.area()).max(FEWEST_MOVES_EXPLAINED))
        .collect();

    let budget = Budget::for_area(EXPLAINING_WORK, shape.size.area());
    let mut explained = BTreeMap::new();
    for (done, &(step, question)) in wanted.iter().enumerate() {
        if budget.is_spent() {
            break;
        }
        progress(done as f64 / wanted.len() as f64)?;
        timeline.seek(step - 1);
        let mut slides = match question {
            Some(question) => question.slides(timeline.position(), NEVER)?,
            None => why_next_move_is_safe(&timeline)?,
        };
        let mut leads_to = None;
        if let Some(Question::Chord(flag)) = question {
            slides.truncate(1);
            leads_to = Some(flag.placed - 1);
        }
        let drawn = |slide| DrawnSlide { leads_to, ..DrawnSlide::of(slide, &timeline, artwork) };
        explained.entry(step).or_insert(slides.into_iter().map(drawn).collect());
    }
    Ok(explained)
}

/// Of a chord's cells, it explains the hardest.
fn why_next_move_is_safe(timeline: &Timeline) -> Result<Vec<Slide>> {
    let (view, made) = (timeline.view(), timeline.moves()[timeline.step()]);
    let cells = targets(view, made).into_iter();
    let advice: Vec<_> = cells
        .map(|cell| Advice::on_cell(timeline.position(), cell, NEVER))
        .collect::<Result<_>>()?;
    let hardest = advice.into_iter().max_by_key(Advice::pattern);
    Ok(hardest.map(|advice| advice.slides(Naming::Drawn)).unwrap_or_default())
}

impl DrawnSlide {
    fn of(slide: Slide, timeline: &Timeline, artwork: &mut Artwork) -> Self {
        let mark = |cell| slide.roles.get(&cell).copied().map(Mark::from);
        let scene = Scene::of_step(timeline).with_marks(&mark);
        let place = |&cell: &Cell| (scene.size().index(cell), artwork.tile(scene.look(cell)));
        Self {
            marks: slide.roles.keys().map(place).collect(),
            focus: focus(&slide),
            title: slide.title,
            text: slide.text,
            leads_to: None,
        }
    }
}

/// The middle of the cells that the sentence is about.
fn focus(slide: &Slide) -> (f32, f32) {
    let spoken_of = slide.roles.iter().filter(|(_, role)| !matches!(role, Role::Odds(_)));
    let points: Vec<Point> = spoken_of.map(|(&cell, _)| Point::centre_of(cell)).collect();
    let mean =
        |of: fn(&Point) -> f32| points.iter().map(of).sum::<f32>() / points.len().max(1) as f32;
    (mean(|point| point.x), mean(|point| point.y))
}
