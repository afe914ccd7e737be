//! A whole board under a heading: the player, the mines left, the clock and a tournament game's speed.
//! Stills and the frames of a GIF are both made of these.

use std::rc::Rc;

use crate::board::{Cell, Size};
use crate::program::render::{
    Counters, Extent, Framing, Image, Lettering, Paints, Picture, PixelRect, Sprites, ThemeName,
};
use crate::replay::{Replay, Timeline};
use crate::report::{Measure, Measures};
use crate::text::numbers::seconds;

pub(super) const MARGIN: u16 = 12;
const WORDS_TOP: u16 = 8;
const COUNTERS_TOP: u16 = 34;
pub(super) const COUNTERS_HEIGHT: u16 = 25;
const HEADING: u16 = 68;
const NARROWEST: u16 = 280;
/// Kept free of the name, on the right of its line.
const ROOM_FOR_SPEED: u16 = 116;

/// Puts a board of tiles `side` pixels wide under the heading.
pub(super) fn framing(size: Size, side: u16) -> Framing {
    let (rows, cols) = (size.height() as u16, size.width() as u16);
    let extent = Extent {
        width: (cols * side + 2 * MARGIN).max(NARROWEST),
        height: HEADING + rows * side + MARGIN,
    };
    let margin = Extent { width: (extent.width - cols * side) / 2, height: HEADING };
    Framing { extent, margin, tile: Extent::square(side), origin: Cell::default(), rows, cols }
}

/// The game's time, and how finely the heading shows it.
#[derive(Clone, Copy)]
pub(super) enum Clock {
    /// In whole seconds. The speed too then changes once a second, so that it can be read.
    Running(u32),
    Stopped(u32),
}

struct Label {
    region: PixelRect,
    image: Image,
}

pub(super) struct HeadedPicture {
    pub board: Picture,
    labels: Vec<Rc<Label>>,
}

impl HeadedPicture {
    /// The parts that may differ from `earlier`. They may overlap.
    pub(super) fn changes_since(&self, earlier: &Self) -> Vec<PixelRect> {
        let labels = self.labels.iter().zip(&earlier.labels);
        let changed = labels.filter(|(now, then)| !Rc::ptr_eq(now, then));
        let mut changes = self.board.changes_since(&earlier.board);
        changes.extend(changed.map(|(now, then)| now.region.union(then.region)));
        changes
    }

    pub(super) fn paint(&self, region: PixelRect, sprites: &mut Sprites) -> Image {
        let mut image = self.board.paint(region, sprites);
        for label in &self.labels {
            let PixelRect { left, top, .. } = label.region;
            image.overlay(&label.image, left - region.left, top - region.top);
        }
        image
    }
}

/// Writes the heading on pictures of one game.
pub(super) struct Heading<'a> {
    replay: &'a Replay,
    lettering: Lettering,
    measures: Measures,
    name: Rc<Label>,
    shows_speed: bool,
    /// The running clock's second, and the speed when it began.
    held_speed: Option<(u32, Rc<Label>)>,
}

impl<'a> Heading<'a> {
    pub(super) fn new(replay: &'a Replay, framing: Framing, theme: ThemeName) -> Self {
        let mut lettering = Lettering::new(Paints::of(theme).text);
        let name = replay.player().unwrap_or_default();
        lettering.borrow_fonts_for(name);
        let name = Some(lettering.drawable(name))
            .filter(|name| !name.is_empty())
            .unwrap_or_else(|| replay.header.rules.shape.to_string());
        let shows_speed = replay.why_casual().is_none();
        let kept_free = if shows_speed { ROOM_FOR_SPEED } else { 0 };
        let image = lettering.line(&name, framing.extent.width - 2 * MARGIN - kept_free);
        let region = PixelRect::at(MARGIN.into(), WORDS_TOP.into(), image.extent);
        let name = Rc::new(Label { region, image });
        Self { replay, lettering, measures: replay.measures(), name, shows_speed, held_speed: None }
    }

    /// A picture in the colours of the words, for choosing a palette.
    pub(super) fn sample(&mut self) -> Image {
        self.lettering.line(Measure::BbbvPerSecond.label(), ROOM_FOR_SPEED)
    }

    /// `board` shows the current step of `timeline`.
    pub(super) fn over(
        &mut self,
        mut board: Picture,
        timeline: &Timeline,
        clock: Clock,
    ) -> HeadedPicture {
        let time = match clock {
            Clock::Running(time_ms) => (time_ms / 1000).to_string(),
            Clock::Stopped(time_ms) => seconds(time_ms),
        };
        add_counters(&mut board, timeline.mines_left(), &time);
        let mut labels = vec![Rc::clone(&self.name)];
        if self.shows_speed {
            labels.push(self.readable_speed(timeline, clock, board.framing));
        }
        HeadedPicture { board, labels }
    }

    fn readable_speed(&mut self, timeline: &Timeline, clock: Clock, framing: Framing) -> Rc<Label> {
        let time_ms = match clock {
            Clock::Running(time_ms) => time_ms,
            Clock::Stopped(time_ms) => return self.speed(timeline, time_ms, framing),
        };
        let second = time_ms / 1000;
        let speed = match self.held_speed.take() {
            Some((since, speed)) if since == second => speed,
            _ => self.speed(timeline, time_ms, framing),
        };
        self.held_speed = Some((second, Rc::clone(&speed)));
        speed
    }

    fn speed(&mut self, timeline: &Timeline, time_ms: u32, framing: Framing) -> Rc<Label> {
        let speed =
            self.measures.so_far(self.replay, timeline, time_ms).text(Measure::BbbvPerSecond);
        let text = format!("{} {speed}", Measure::BbbvPerSecond.label());
        let image = self.lettering.line(&text, ROOM_FOR_SPEED);
        let left = framing.extent.width - MARGIN - image.extent.width;
        Rc::new(Label { region: PixelRect::at(left.into(), WORDS_TOP.into(), image.extent), image })
    }
}

fn add_counters(picture: &mut Picture, mines_left: i32, time: &str) {
    let extent =
        Extent { width: picture.framing.extent.width - 2 * MARGIN, height: COUNTERS_HEIGHT };
    let room = PixelRect::at(MARGIN.into(), COUNTERS_TOP.into(), extent);
    Counters { mines_left, mood: None, time }.add_to(picture, room);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{FirstDig, Layout, Level};

    #[test]
    fn only_a_tournament_game_has_its_speed_in_its_heading() {
        let size = Level::Beginner8.shape().size;
        let shows_speed = |first_dig| {
            let mut replay = Replay::new(Layout::new(size, size.cells().take(10)).unwrap());
            replay.header.origin.given = false;
            replay.header.rules.first_dig = first_dig;
            Heading::new(&replay, framing(size, 16), ThemeName::Dark).shows_speed
        };
        assert_eq!([FirstDig::Safe, FirstDig::Opening].map(shows_speed), [true, false]);
    }
}
