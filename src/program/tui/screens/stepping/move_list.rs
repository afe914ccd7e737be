//! The moves of a replay, in a list that follows it and can be clicked.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

use crate::game::Outcome;
use crate::program::tui::drawing::canvas::{Canvas, Target};
use crate::program::tui::theme::Theme;
use crate::replay::Timeline;
use crate::text::numbers::tenths;

/// The fewest rows for the move list. With fewer, it would say less than the caption does.
const FEWEST_ROWS: u16 = 4;
/// From this width on, each move's time shows. Below it, the lens's remark needs the room.
const ROOM_FOR_TIMES: u16 = 26;
/// The width of `unflag`, so that remarks line up.
const MOVE_WIDTH: usize = 6;

/// Divides a side panel into the list and, under it, the keys for the game as a whole.
pub(crate) fn list_and_offers(area: Rect) -> [Rect; 2] {
    Layout::vertical([Constraint::Fill(1), Constraint::Length(2)]).spacing(1).areas(area)
}

/// Each row is an item with the number of its step. `remark` has what a lens adds to a move.
pub(crate) fn draw_move_list(
    canvas: &mut Canvas,
    area: Rect,
    timeline: &Timeline,
    selected: usize,
    remark: impl Fn(usize) -> Option<Span<'static>>,
) {
    if area.height < FEWEST_ROWS {
        return;
    }
    let (theme, moves, rows) = (canvas.theme, timeline.moves(), usize::from(area.height));
    // The list scrolls by half a page, so that the rows stay still under the mouse.
    let stride = rows / 2;
    let first = (selected / stride * stride)
        .saturating_sub(stride / 2 + 1)
        .min(moves.len().saturating_sub(rows));
    let digits = moves.len().to_string().len();
    let time_width = (timeline.duration_ms() / 1000).to_string().len() + 2;
    for (line, (step, made)) in area.rows().zip((1..).zip(moves).skip(first)) {
        let time = if area.width >= ROOM_FOR_TIMES {
            format!(" {:>time_width$}  ", tenths(made.time_ms))
        } else {
            String::new()
        };
        let number = format!("{step:>digits$} {time}");
        let room = usize::from(area.width).saturating_sub(number.len());
        let remark = if made.assisted {
            Some(Span::styled("assist", theme.dim()))
        } else if step == moves.len() && timeline.outcome() == Outcome::Lost {
            Some(Span::styled("hit a mine", theme.bad()))
        } else {
            remark(step).or_else(|| opened(timeline, step, room, theme))
        };
        let (said, remark) = fitting(made.action.name(), remark, room);
        let style = if step <= selected { theme.text() } else { theme.dim() };
        let parts = [Span::styled(number, theme.dim()), Span::styled(said, style)];
        canvas.line(line, Line::from_iter(parts.into_iter().chain(remark)));
        if step == selected {
            canvas.buffer.set_style(line, theme.selected());
        }
        canvas.hot(line, Target::Move(step));
    }
}

/// How many cells a move opened, where that is several and the row has room to spare.
fn opened(timeline: &Timeline, step: usize, room: usize, theme: Theme) -> Option<Span<'static>> {
    let cells = timeline.changed_by(step).count();
    let text = format!("opened {cells}");
    (cells > 1 && MOVE_WIDTH + 1 + text.len() <= room).then(|| Span::styled(text, theme.dim()))
}

/// The most that `room` holds of a move and its remark, in whole words. The remark comes first.
fn fitting(
    action: &str,
    remark: Option<Span<'static>>,
    room: usize,
) -> (String, Option<Span<'static>>) {
    if let Some(remark) = remark {
        for said in [format!("{action:MOVE_WIDTH$} "), String::new()] {
            if said.len() + remark.width() <= room {
                return (said, Some(remark));
            }
        }
        let ends = remark.content.rmatch_indices(' ').map(|(end, _)| &remark.content[..end]);
        if let Some(start) = ends.map(str::to_owned).find(|start| start.chars().count() <= room) {
            return (String::new(), Some(Span::styled(start, remark.style)));
        }
    }
    (if action.len() <= room { action.to_owned() } else { String::new() }, None)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_row_drops_whole_words_and_keeps_its_remark_longest() {
        for (remark, room, expected) in [
            ("1-2-2-1", 20, "dig    1-2-2-1"),
            ("1-2-2-1", 12, "1-2-2-1"),
            ("1-2-2-1", 6, "dig"),
            ("! 19% risk", 8, "! 19%"),
        ] {
            let (said, remark) = fitting("dig", Some(Span::raw(remark)), room);
            assert_eq!(said + &remark.unwrap_or_default().content, expected);
        }
    }
}
