//! The counter, the face and the clock, which stand over a board in play.

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};

use crate::settings::Command;
use crate::tui::canvas::{Canvas, Target, centred};

/// The rows that the large form takes. Each is two dots high.
pub(super) const LARGE_ROWS: u16 = 4;
const DIGIT_WIDTH: u16 = 4;
const FACE_WIDTH: u16 = 10;
/// Three digits on each side of the face, and gaps.
pub(super) const LARGE_WIDTH: u16 = 2 * 4 * (DIGIT_WIDTH + 1) + FACE_WIDTH;

/// Dots by rows: `#` is lit, `o` is ink, and `.` is the page.
type Dots = [&'static str; 7];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mood {
    Calm,
    Tense,
    Won,
    Lost,
}

impl Mood {
    fn in_letters(self) -> &'static str {
        match self {
            Self::Calm => ":-)",
            Self::Tense => ":-o",
            Self::Won => "B-)",
            Self::Lost => "X-(",
        }
    }

    fn in_one_row(self) -> &'static str {
        match self {
            Self::Calm => "•‿•",
            Self::Tense => "•o•",
            Self::Won => "■‿■",
            Self::Lost => "x_x",
        }
    }

    fn dots(self) -> [&'static str; 8] {
        match self {
            Self::Calm => [
                "..######..",
                ".########.",
                "###o##o###",
                "###o##o###",
                "##########",
                "##o####o##",
                ".##oooo##.",
                "..######..",
            ],
            Self::Tense => [
                "..######..",
                ".########.",
                "##oo##oo##",
                "##oo##oo##",
                "##########",
                "####oo####",
                ".###oo###.",
                "..######..",
            ],
            Self::Won => [
                "..######..",
                ".########.",
                "oooooooooo",
                "#ooo##ooo#",
                "##########",
                "##o####o##",
                ".##oooo##.",
                "..######..",
            ],
            Self::Lost => [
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
    pub(crate) fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let [counter, clock] = [self.mines_left.to_string(), self.seconds.to_string()];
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
        let is_drawn = self.mood.in_one_row().chars().all(|glyph| theme.can_draw(glyph));
        let face =
            format!(" {} ", if is_drawn { self.mood.in_one_row() } else { self.mood.in_letters() });
        canvas.button(
            centred(area, 5, 1),
            Span::styled(face, theme.selected()),
            Target::Command(Command::NewGame),
        );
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
        draw_dots(canvas, face.x, y, &self.mood.dots(), theme.colour(palette.cursor));
        canvas.hot(face, Target::Command(Command::NewGame));
    }
}
