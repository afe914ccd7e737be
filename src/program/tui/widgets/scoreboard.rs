//! The counter, the face and the clock, which stand over a board in play.

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};

use crate::program::render::{Counters, Extent, Mood};
use crate::program::settings::Command;
use crate::program::tui::drawing::canvas::{Canvas, Target, centred};
use crate::program::tui::drawing::viewport::Viewport;

/// The rows that the large form takes. Each is two dots high.
pub(super) const LARGE_ROWS: u16 = 4;
const ROWS_IN_PIXELS: u16 = 3;
const DIGIT_WIDTH: u16 = 4;
const FACE_WIDTH: u16 = 10;
/// Three digits on each side of the face, and gaps.
pub(super) const LARGE_WIDTH: u16 = 2 * 4 * (DIGIT_WIDTH + 1) + FACE_WIDTH;

/// Dots by rows: `#` is lit, `o` is ink, and `.` is the page.
type Dots = [&'static str; 7];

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

fn face_dots(mood: Mood) -> [&'static str; 8] {
    match mood {
        Mood::Calm => [
            "..######..",
            ".########.",
            "###o##o###",
            "###o##o###",
            "##########",
            "##o####o##",
            ".##oooo##.",
            "..######..",
        ],
        Mood::Tense => [
            "..######..",
            ".########.",
            "##oo##oo##",
            "##oo##oo##",
            "##########",
            "####oo####",
            ".###oo###.",
            "..######..",
        ],
        Mood::Won => [
            "..######..",
            ".########.",
            "oooooooooo",
            "#ooo##ooo#",
            "##########",
            "##o####o##",
            ".##oooo##.",
            "..######..",
        ],
        Mood::Lost => [
            "..######..",
            ".########.",
            "##########",
            "##oo##oo##",
            "##########",
            "###oooo###",
            ".#o####o#.",
            "..######..",
        ],
    }
}

fn digit_dots(digit: char) -> Dots {
    const BAR: &str = "####";
    const BOTH: &str = "#..#";
    const LEFT: &str = "#...";
    const RIGHT: &str = "...#";
    const NONE: &str = "....";
    match digit {
        '0' => [BAR, BOTH, BOTH, BOTH, BOTH, BOTH, BAR],
        '1' => ["..#.", ".##.", "..#.", "..#.", "..#.", "..#.", ".###"],
        '2' => [BAR, RIGHT, RIGHT, BAR, LEFT, LEFT, BAR],
        '3' => [BAR, RIGHT, RIGHT, ".###", RIGHT, RIGHT, BAR],
        '4' => [BOTH, BOTH, BOTH, BAR, RIGHT, RIGHT, RIGHT],
        '5' => [BAR, LEFT, LEFT, BAR, RIGHT, RIGHT, BAR],
        '6' => [BAR, LEFT, LEFT, BAR, BOTH, BOTH, BAR],
        '7' => [BAR, RIGHT, RIGHT, RIGHT, RIGHT, RIGHT, RIGHT],
        '8' => [BAR, BOTH, BOTH, BAR, BOTH, BOTH, BAR],
        '9' => [BAR, BOTH, BOTH, BAR, RIGHT, RIGHT, BAR],
        _ => [NONE, NONE, NONE, ".###", NONE, NONE, NONE],
    }
}

/// Only `▄` and blanks are used, whose other half is the background and so leaves no seam.
fn draw_dots(canvas: &mut Canvas, x: u16, y: u16, rows: &[&str], lit: Color) {
    let (theme, palette) = (canvas.theme, canvas.theme.palette());
    let colour = |dot: Option<u8>| match dot {
        Some(b'#') => lit,
        Some(b'o') => theme.colour(palette.ink),
        _ => theme.colour(palette.page),
    };
    for (y, pair) in (y..).zip(rows.chunks(2)) {
        for (x, column) in (x..).zip(0..pair[0].len()) {
            let [upper, lower] =
                [0, 1].map(|half| colour(pair.get(half).map(|row| row.as_bytes()[column])));
            canvas.put(
                x,
                y,
                if upper == lower { ' ' } else { '▄' },
                Style::new().fg(lower).bg(upper),
            );
        }
    }
}

pub(crate) struct Scoreboard {
    pub mines_left: i32,
    pub mood: Mood,
    pub seconds: u32,
}

impl Scoreboard {
    /// The face deals a new game, as in every Minesweeper.
    pub(crate) fn draw(&self, canvas: &mut Canvas, area: Rect, board: &Viewport) {
        let [counter, clock] = [self.mines_left.to_string(), self.seconds.to_string()];
        if let Some((screen, framing)) = canvas.pixels.zip(board.framing())
            && area.height >= ROWS_IN_PIXELS
        {
            return self.draw_in_pixels(canvas, area, screen.character, framing.tile);
        }
        let side = counter.len().max(clock.len()) as u16 * (DIGIT_WIDTH + 1) + 1;
        if area.height >= LARGE_ROWS
            && 2 * side + FACE_WIDTH <= area.width
            && canvas.theme.can_shape_tiles()
        {
            return self.draw_large(canvas, area, &counter, &clock);
        }
        let theme = canvas.theme;
        let area = Rect {
            x: area.x + 1,
            y: area.bottom().saturating_sub(1),
            width: area.width.saturating_sub(2),
            height: 1,
        };
        canvas.line(
            area,
            vec![Span::styled("⚑ ", theme.bad()), Span::styled(counter, theme.strong())],
        );
        canvas.line(
            area,
            Line::from(vec![Span::styled(clock, theme.strong()), Span::styled(" s", theme.dim())])
                .right_aligned(),
        );
        let is_drawn = face_in_one_row(self.mood).chars().all(|glyph| theme.can_draw(glyph));
        let face = format!(
            " {} ",
            if is_drawn { face_in_one_row(self.mood) } else { face_in_letters(self.mood) }
        );
        canvas.button(
            centred(area, 5, 1),
            Span::styled(face, theme.selected()),
            Target::Command(Command::NewGame),
        );
    }

    fn draw_in_pixels(&self, canvas: &mut Canvas, area: Rect, character: Extent, tile: Extent) {
        let area = Rect { y: area.bottom() - ROWS_IN_PIXELS, height: ROWS_IN_PIXELS, ..area };
        let Some(picture) = canvas.inset(area, tile) else { return };
        let (room, time) = (picture.whole(), self.seconds.to_string());
        Counters { mines_left: self.mines_left, mood: Some(self.mood), time: &time }
            .add_to(picture, room);
        let face = centred(area, room.extent().height.div_ceil(character.width), area.height);
        canvas.hot(face, Target::Command(Command::NewGame));
    }

    fn draw_large(&self, canvas: &mut Canvas, area: Rect, counter: &str, clock: &str) {
        let (theme, palette) = (canvas.theme, canvas.theme.palette());
        let y = area.bottom() - LARGE_ROWS;
        let mut write = |x: u16, number: &str, colour| {
            for (place, digit) in (0..).zip(number.chars()) {
                let dots: Vec<&str> = ["...."].into_iter().chain(digit_dots(digit)).collect();
                draw_dots(canvas, x + place * (DIGIT_WIDTH + 1), y, &dots, theme.colour(colour));
            }
        };
        write(area.x + 1, counter, palette.bad);
        write(area.right() - clock.len() as u16 * (DIGIT_WIDTH + 1), clock, palette.text);
        let face = centred(Rect { y, height: LARGE_ROWS, ..area }, FACE_WIDTH, LARGE_ROWS);
        draw_dots(canvas, face.x, y, &face_dots(self.mood), theme.colour(palette.cursor));
        canvas.hot(face, Target::Command(Command::NewGame));
    }
}
