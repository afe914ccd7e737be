//! The counter, the face and the clock, which stand over a board.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::BoardPage;
use crate::program::render::{Counters, Mood, ThemeName};
use crate::program::tui::drawing::canvas::{Canvas, centred};
use crate::program::tui::drawing::tile_size::TileSize;

fn face_in_letters(mood: Mood) -> &'static str {
    match mood {
        Mood::Calm => ":-)",
        Mood::Tense => ":-o",
        Mood::Won => "B-)",
        Mood::Lost => "X-(",
    }
}

fn face_in_one_row(mood: Mood) -> &'static str {
    match mood {
        Mood::Calm => "•‿•",
        Mood::Tense => "•o•",
        Mood::Won => "■‿■",
        Mood::Lost => "x_x",
    }
}

pub(crate) struct Scoreboard {
    pub mines_left: i32,
    /// `None` on a screen with no face.
    pub mood: Option<Mood>,
    /// In seconds.
    pub time: String,
}

impl Scoreboard {
    /// Returns the place of the face.
    pub(crate) fn draw(&self, canvas: &mut Canvas, page: &BoardPage) -> Rect {
        let area = page.counters;
        match page.viewport.tile {
            TileSize::Pixels { tile, character } if area.height > 1 => {
                let Some(picture) = canvas.inset(area, tile) else { return Rect::ZERO };
                let room = picture.whole();
                Counters { mines_left: self.mines_left, mood: self.mood, time: &self.time }
                    .add_to(picture, room);
                centred(area, room.extent().height.div_ceil(character.width), area.height)
            }
            _ => self.draw_in_text(canvas, area),
        }
    }

    fn draw_in_text(&self, canvas: &mut Canvas, area: Rect) -> Rect {
        let (theme, Self { mines_left, time, .. }) = (canvas.theme, self);
        let palette = theme.palette();
        let red = theme.tinted(palette.counter);
        let (digits, counter, clock) = if theme.name == ThemeName::Classic {
            (red.bold(), format!("{mines_left:03}"), format!("{time:0>3}"))
        } else {
            (theme.strong(), mines_left.to_string(), time.clone())
        };
        canvas.line(area, vec![Span::styled("⚑ ", theme.bad()), Span::styled(counter, digits)]);
        let clock = vec![Span::styled(clock, digits), Span::styled(" s", theme.dim())];
        canvas.line(area, Line::from(clock).right_aligned());
        let place = centred(area, 5, 1);
        if let Some(mood) = self.mood {
            let is_drawn = face_in_one_row(mood).chars().all(|glyph| theme.can_draw(glyph));
            let face = if is_drawn { face_in_one_row(mood) } else { face_in_letters(mood) };
            let style = if theme.is_mono() {
                theme.selected()
            } else {
                theme.on(palette.ink, palette.face)
            };
            canvas.line(place, Span::styled(format!(" {face} "), style));
        }
        place
    }
}
