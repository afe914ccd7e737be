//! Our events and the pointer's path as the mouse events that other programs expect.

use crate::board::{Cell, Flood, Size, Tile};
use crate::error::{Error, Result};
use crate::formats::community::RecordedInput;
use crate::game::{Action, Buttons, Event, Game, Gesture, HeldButtons, Point, Rules, Timed};
use crate::replay::{CellPixels, MAX_EVENTS, PathSample, Pixel, Replay, too_many_events};

/// How many samples of one instant are searched for the place of an event.
const MOST_AT_ONE_INSTANT: usize = 64;

#[derive(Clone, Copy)]
pub(crate) struct MouseStroke {
    pub time_ms: u32,
    pub input: RecordedInput,
    /// The mouse's position. `None` is off the board.
    pub at: Option<Pixel>,
}

impl MouseStroke {
    /// The position in pixels, or the one point that stands for outside the board.
    pub(crate) fn pixel(&self, size: Size, square: CellPixels) -> Pixel {
        let pixels = |cells: usize| cells as i32 * square.side() as i32;
        self.at.unwrap_or(Pixel { x: pixels(size.width()), y: pixels(size.height()) })
    }
}

/// What a format does with question marks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum QuestionMarks {
    Kept,
    /// A `?` is written as a covered cell.
    LeftOut,
}

/// A sample in the pixels of the file to be written.
#[derive(Clone, Copy)]
struct Waypoint {
    time_ms: u32,
    at: Option<Pixel>,
    cell: Option<Cell>,
    held: HeldButtons,
}

impl Waypoint {
    fn stroke(self, gesture: Gesture) -> MouseStroke {
        MouseStroke { time_ms: self.time_ms, input: gesture.into(), at: self.at }
    }
}

fn waypoints(replay: &Replay, square: CellPixels) -> Vec<Waypoint> {
    let (stored, size) = (replay.path.square(), replay.view().size());
    let waypoint = |PathSample { time_ms, at, held }| {
        let cell = stored.cell(at, size);
        Waypoint { time_ms, at: cell.map(|_| stored.rescale(at, square)), cell, held }
    };
    replay.path_samples().into_iter().map(waypoint).collect()
}

/// The first dig, and all before it, is at time 0.
pub(crate) fn strokes(
    replay: &Replay,
    format: &str,
    question_marks: QuestionMarks,
    square: CellPixels,
) -> Result<Vec<MouseStroke>> {
    if replay.header.rules.flood != Flood::Eight {
        return Err(Error::refused(format_args!(
            "{format} cannot hold a game under the four-way flood"
        )));
    }
    let path = waypoints(replay, square);
    let Script { mut strokes, opening, .. } = Script::of_log(replay, question_marks, &path, square);
    // Recorded buttons need not make the game's clicks: keys, Shift and a left chord do not show.
    if let (Some(opening), false) = (opening, path.is_empty()) {
        let recorded = [&strokes[..opening], &with_recorded_buttons(&path)].concat();
        let rules = Rules {
            question_marks: replay.header.rules.question_marks
                && question_marks == QuestionMarks::Kept,
            ..replay.header.rules
        };
        let effect = |strokes| effect(strokes, replay, rules, square);
        if effect(&recorded)? == effect(&strokes)? {
            strokes = recorded;
        }
    }
    // An unfinished game's time is that of its last event.
    if let Some(&last) = strokes.last()
        && !replay.outcome().is_over()
        && last.time_ms < replay.time_ms()
    {
        strokes.push(MouseStroke {
            time_ms: replay.time_ms(),
            input: Gesture::Move.into(),
            ..last
        });
    }
    if strokes.len() > MAX_EVENTS { Err(too_many_events()) } else { Ok(strokes) }
}

/// A press and a release for each click of the log, with the path's movement between them.
struct Script<'a> {
    strokes: Vec<MouseStroke>,
    /// How many strokes it takes to make the first dig, once that is made.
    opening: Option<usize>,
    reached: Option<Waypoint>,
    ahead: &'a [Waypoint],
    square: CellPixels,
}

impl<'a> Script<'a> {
    fn of_log(
        replay: &Replay,
        question_marks: QuestionMarks,
        path: &'a [Waypoint],
        square: CellPixels,
    ) -> Self {
        use Gesture::*;
        let mut script =
            Self { strokes: Vec::new(), opening: None, reached: None, ahead: path, square };
        let (mut marks, mut flags) = (replay.header.rules.question_marks, 0);
        let mut playthrough = replay.playthrough();
        while let Some((&Timed { time_ms, ref event }, moved)) = playthrough.next_event() {
            let game = playthrough.game();
            let begun = script.opening.is_some();
            let clears_question_mark =
                |cell: Cell| game.view().tile(cell) == Tile::Covered && game.flags() == flags;
            match event.unmarked() {
                Event::QuestionMarks(on)
                    if question_marks == QuestionMarks::Kept && on != marks =>
                {
                    marks = on;
                    script.add(time_ms, &[RecordedInput::SwitchQuestionMarks], None);
                }
                Event::Click(Action::Flag, Some(cell))
                    if question_marks == QuestionMarks::LeftOut && clears_question_mark(cell) => {}
                Event::Click(Action::Flag, cell) if begun || moved => {
                    script.add(time_ms, &[RightDown, RightUp], cell)
                }
                Event::Click(Action::Dig, cell) if begun || moved => {
                    script.add(time_ms, &[LeftDown, LeftUp], cell)
                }
                Event::Click(Action::Chord, cell @ Some(_)) if begun => {
                    script.add(time_ms, &[MiddleDown, MiddleUp], cell)
                }
                Event::Cursor(cell) if begun => script.add(time_ms, &[Move], cell),
                _ => {}
            }
            script.opening = script.opening.or(game.first_dig().map(|_| script.strokes.len()));
            flags = game.flags();
        }
        if script.opening.is_some() && !replay.outcome().is_over() {
            script.advance(script.ahead.len());
        }
        script
    }

    fn add(
        &mut self,
        time_ms: u32,
        inputs: &[impl Into<RecordedInput> + Copy],
        cell: Option<Cell>,
    ) {
        let is_here = |point: &Waypoint| (point.time_ms, point.cell) == (time_ms, cell);
        let (time_ms, sampled) = if self.opening.is_some() {
            self.advance(self.ahead.partition_point(|point| point.time_ms < time_ms));
            if !self.reached.as_ref().is_some_and(is_here) {
                let found = self.ahead.iter().take(MOST_AT_ONE_INSTANT).position(is_here);
                self.advance(found.map_or(0, |index| index + 1));
            }
            (time_ms, self.reached.filter(is_here))
        } else {
            (0, self.ahead.first().copied().filter(is_here))
        };
        let centre = cell.map(|cell| self.square.pixel(Point::centre_of(cell)));
        let at = sampled.map_or(centre, |point| point.at);
        let is_reached = |input| sampled.is_some() && input == Gesture::Move.into();
        let inputs = inputs.iter().map(|&input| input.into()).filter(|&input| !is_reached(input));
        self.strokes.extend(inputs.map(|input| MouseStroke { time_ms, input, at }));
    }

    fn advance(&mut self, waypoints: usize) {
        let passed;
        (passed, self.ahead) = self.ahead.split_at(waypoints);
        self.strokes.extend(passed.iter().map(|point| point.stroke(Gesture::Move)));
        self.reached = passed.last().copied().or(self.reached);
    }
}

/// The path after the first dig, with each press and release as it was recorded.
fn with_recorded_buttons(path: &[Waypoint]) -> Vec<MouseStroke> {
    let (mut strokes, mut held) = (Vec::new(), HeldButtons::default());
    for &point in path.iter().skip(1) {
        // ms_toollib cannot take the middle button outside the board.
        let middle = if point.cell.is_some() { point.held.middle } else { held.middle };
        let next = HeldButtons { middle, ..point.held };
        if next == held {
            strokes.push(point.stroke(Gesture::Move));
        }
        strokes.extend(held.gestures_to(next).map(|gesture| point.stroke(gesture)));
        held = next;
    }
    strokes
}

/// What a reader would log for these strokes, less the cursor.
fn effect(
    strokes: &[MouseStroke],
    replay: &Replay,
    rules: Rules,
    square: CellPixels,
) -> Result<Vec<Timed>> {
    let (mut game, mut buttons, mut log) = (Game::new(rules), Buttons::default(), Vec::new());
    game.apply(&Timed { time_ms: 0, event: Event::Mines(replay.laid_layout()?.clone()) })?;
    for stroke in strokes {
        let cell = stroke.at.and_then(|at| square.cell(at, rules.shape.size));
        let event = match stroke.input {
            _ if game.outcome().is_over() => break,
            RecordedInput::SwitchQuestionMarks => {
                Event::QuestionMarks(!game.rules().question_marks)
            }
            RecordedInput::Mouse(gesture) => match buttons.feed(gesture, cell, game.view()) {
                Some((action, cell)) => Event::Click(action, cell),
                None => continue,
            },
        };
        let timed = Timed { time_ms: stroke.time_ms, event };
        game.apply(&timed)?;
        log.push(timed);
    }
    Ok(log)
}
