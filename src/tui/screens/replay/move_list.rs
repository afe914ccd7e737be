//! The moves of a replay, in a list that follows it and can be clicked.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::number_text::tenths;
use crate::replay::Timeline;
use crate::tui::canvas::{Canvas, Target};

/// With fewer, the list would say less than the caption does.
const FEWEST_ROWS: u16 = 6;
/// From this width on, each move's time shows. Below it, the lens's remark needs the room.
const ROOM_FOR_TIMES: u16 = 22;
/// From this width on, each move's cell shows.
const WIDE: u16 = 34;

/// Each row is an item with the number of its step. `remark` has what a lens adds to a move.
pub(super) fn draw_move_list(
    canvas: &mut Canvas,
    area: Rect,
    timeline: &Timeline,
    remark: impl Fn(usize) -> Option<Span<'static>>,
) {
    if area.height < FEWEST_ROWS {
        return;
    }
    let (theme, moves, rows) = (canvas.theme, timeline.moves(), usize::from(area.height));
    // It turns by half a page, so that the rows stay still under the mouse and the eye.
    let stride = rows / 2;
    let first = (timeline.step() / stride * stride)
        .saturating_sub(stride / 2 + 1)
        .min(moves.len().saturating_sub(rows));
    let digits = moves.len().to_string().len();
    let time_width = (timeline.duration_ms() / 1000).to_string().len() + 2;
    for (line, (step, made)) in area.rows().zip((1..).zip(moves).skip(first)) {
        let time = if area.width >= ROOM_FOR_TIMES {
            format!("{:>time_width$} ", tenths(made.time_ms))
        } else {
            String::new()
        };
        let place = if area.width >= WIDE {
            format!("{:>2} {:<2}  ", made.cell.row + 1, made.cell.col + 1)
        } else {
            String::new()
        };
        let style = if step <= timeline.step() { theme.text() } else { theme.dim() };
        let parts = [
            Span::styled(format!("{step:>digits$} "), theme.dim()),
            Span::styled(format!("{time}{:5} {place}", made.action.name()), style),
        ];
        // Where a remark would be cut, its sign alone shows.
        let room = usize::from(area.width).saturating_sub(parts.iter().map(Span::width).sum());
        let remark = remark(step).map(|remark| {
            if remark.width() <= room {
                remark
            } else {
                Span::styled(
                    remark.content.split(' ').next().unwrap_or_default().to_owned(),
                    remark.style,
                )
            }
        });
        canvas.line(line, Line::from_iter(parts.into_iter().chain(remark)));
        if step == timeline.step() {
            canvas.buffer.set_style(line, theme.selected());
        }
        canvas.hot(line, Target::Item(step));
    }
}
