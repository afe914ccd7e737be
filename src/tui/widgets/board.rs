//! The one board widget. Whatever a colour says, a glyph or an attribute says too.

use ratatui::layout::{Margin, Position};
use ratatui::style::{Modifier, Style};
use ratatui::text::{Line, Span};

use crate::board::Cell;
use crate::render::{Face, Look, Mark, Scene};
use crate::tui::canvas::{Canvas, row};
use crate::tui::theme::Theme;
use crate::tui::viewport::Viewport;

/// One or two characters, and the colours of the whole cell.
struct TextTile {
    glyphs: [char; 2],
    style: Style,
    underlined: bool,
}

fn look(theme: Theme, face: Face, mark: Option<Mark>, shade: usize) -> TextTile {
    let palette = theme.palette();
    let (covered, open) = (palette.covered[shade], palette.open[shade]);
    let (glyph, mut fg, mut bg) = match face {
        Face::Covered => ('■', palette.covered_glyph[shade], covered),
        Face::Flag => ('⚑', palette.flag[0], palette.flag[1]),
        Face::Question => ('?', palette.ink, covered),
        Face::Open(0) => (if theme.is_mono() { '·' } else { ' ' }, palette.dim, open),
        Face::Open(number) => (face.ascii(), palette.numbers[usize::from(number - 1)], open),
        Face::Exploded => ('X', palette.blast_glyph, palette.blast),
        Face::Mine => ('●', palette.ink, covered),
        Face::WrongFlag => ('✗', palette.ink, palette.heat[3][shade]),
    };
    let mut glyphs = [glyph, ' '];
    match (mark, face) {
        (Some(Mark::Pressed), Face::Covered | Face::Question) => {
            (glyphs[0], fg, bg) = ('·', palette.dim, open)
        }
        (Some(Mark::Fresh), Face::Open(_)) => bg = palette.fresh,
        (Some(Mark::Start), Face::Covered) => {
            (glyphs[0], fg, bg) = ('◎', palette.ink, palette.heat[0][shade])
        }
        (Some(Mark::Ghost), _) => {
            (glyphs, fg, bg) = (
                if matches!(face, Face::Covered | Face::Open(0)) {
                    ['◆', ' ']
                } else {
                    [glyph, '◆']
                },
                palette.ink,
                palette.ghost,
            )
        }
        (Some(Mark::Proof), _) => (fg, bg) = (palette.ink, palette.proof),
        (Some(Mark::Odds(1.0)), Face::Flag) => {}
        (
            Some(Mark::Odds(chance) | Mark::Subject(chance)),
            Face::Covered | Face::Question | Face::Flag,
        ) => {
            let (odds, heat) = odds_look(chance);
            (glyphs, fg, bg) = (odds, palette.ink, palette.heat[heat][shade]);
            if odds[1] == ' ' && mark == Some(Mark::Subject(chance)) {
                glyphs[1] = '←';
            }
        }
        _ => {}
    }
    let emphasis = match face {
        // Plain digits keep odds apart from the board's numbers.
        _ if glyphs[1].is_ascii_digit() && (!theme.is_mono() || shade == 1) => Modifier::empty(),
        _ if theme.is_mono()
            && matches!(
                mark,
                Some(Mark::Odds(_) | Mark::Subject(_) | Mark::Start | Mark::Ghost)
            ) =>
        {
            Modifier::BOLD | Modifier::REVERSED
        }
        _ if !theme.is_mono() => Modifier::BOLD,
        Face::Exploded => Modifier::BOLD | Modifier::REVERSED,
        Face::Covered | Face::Open(0) => Modifier::empty(),
        _ => Modifier::BOLD,
    };
    TextTile {
        glyphs,
        style: theme.on(fg, bg).add_modifier(emphasis),
        underlined: matches!(mark, Some(Mark::Fresh | Mark::Proof | Mark::Subject(_)))
            && glyph != ' ',
    }
}

/// A tick, a warning or a percentage, and its place in the palette's heat.
fn odds_look(chance: f64) -> ([char; 2], usize) {
    let percent = (chance * 100.0).round().clamp(1.0, 99.0) as u8;
    let digits = [percent / 10, percent % 10].map(|digit| char::from(b'0' + digit));
    match chance {
        0.0 => (['✓', ' '], 0),
        1.0 => (['▲', ' '], 5),
        _ => (digits, 1 + [15, 30, 55].into_iter().filter(|&step| percent >= step).count()),
    }
}

pub(crate) fn draw_board(canvas: &mut Canvas, viewport: &Viewport, scene: Scene) {
    let theme = canvas.theme;
    for (cell, corner) in viewport.cells() {
        let Look { face, mark, has_cursor } = scene.look(cell);
        let mut look = look(theme, face, mark, usize::from((cell.row + cell.col) % 2));
        if has_cursor && face != Face::Exploded {
            look.style = look.style.patch(theme.selected());
        }
        draw_cell(canvas, viewport, corner, &look, has_cursor);
    }
}

fn draw_cell(
    canvas: &mut Canvas,
    viewport: &Viewport,
    corner: Position,
    look: &TextTile,
    is_cursor: bool,
) {
    let (width, height) = (viewport.cell_width, viewport.cell_height);
    for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
        canvas.put(corner.x + x, corner.y + y, ' ', look.style);
    }
    let (x, y) = (corner.x + (width - 1) / 2, corner.y + (height - 1) / 2);
    let style =
        if look.underlined { look.style.add_modifier(Modifier::UNDERLINED) } else { look.style };
    canvas.put(x, y, look.glyphs[0], style);
    match (look.glyphs[1], is_cursor, width) {
        (' ', false, _) => {}
        (' ', true, 2) => canvas.put(x + 1, y, '◂', look.style),
        (' ', true, _) => {
            canvas.put(x - 1, y, '[', look.style);
            canvas.put(x + 1, y, ']', look.style);
        }
        (second, true, 4..) => {
            canvas.put(x - 1, y, '[', look.style);
            canvas.put(x + 1, y, second, style);
            canvas.put(x + 2, y, ']', look.style);
        }
        (second, ..) => canvas.put(x + 1, y, second, style),
    }
}

/// Draws the board's border. If the board scrolls, the border shows where the window is.
pub(crate) fn draw_border(canvas: &mut Canvas, viewport: &Viewport, style: Style) {
    let border = viewport.area.outer(Margin::new(1, 1));
    canvas.frame(border, style);
    if viewport.shows_all() {
        return;
    }
    let thumb = |first: u16, shown: u16, side: usize, track: u16| {
        let scaled = |cells: u16| (usize::from(cells) * usize::from(track) / side) as u16;
        let end = scaled(first + shown).max(scaled(first) + 1);
        if usize::from(shown) < side { scaled(first)..end } else { 0..0 }
    };
    let accent = canvas.theme.accent();
    for x in thumb(viewport.origin.col, viewport.cols, viewport.size.width(), viewport.area.width) {
        canvas.put(viewport.area.x + x, viewport.area.bottom(), '━', accent);
    }
    for y in thumb(viewport.origin.row, viewport.rows, viewport.size.height(), viewport.area.height)
    {
        canvas.put(viewport.area.right(), viewport.area.y + y, '┃', accent);
    }
    let Cell { row: top, col: left } = viewport.origin;
    let place = format!(
        " rows {}-{}, columns {}-{} ",
        top + 1,
        top + viewport.rows,
        left + 1,
        left + viewport.cols
    );
    let title = row(border, 0).inner(Margin::new(1, 0));
    canvas.line(title, Line::from(Span::styled(place, canvas.theme.dim())).centered());
}
