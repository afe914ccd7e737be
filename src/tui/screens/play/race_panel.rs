//! How a race stands, beside the board.

use ratatui::text::{Line, Span};

use crate::play::Ghost;
use crate::tui::theme::Theme;

const BAR_WIDTH: usize = 16;

/// `time_ms` is `None` until the race has begun.
pub(super) fn race_panel(ghost: &Ghost, time_ms: Option<u32>, theme: Theme) -> Vec<Line<'static>> {
    let total = ghost.bbbv();
    let racers = [
        ("you", ghost.solved_by_player(), theme.accent()),
        ("◆ ghost", time_ms.map_or(0, |time_ms| ghost.solved_by_ghost(time_ms)), theme.ghost()),
    ];
    let mut lines = Vec::new();
    for (name, solved, style) in racers {
        let filled = (solved * BAR_WIDTH).div_ceil(total.max(1));
        lines.push(Line::from(vec![
            Span::styled(format!("{name:7}"), style),
            Span::raw(format!("{:>9}", format!("{solved}/{total}"))),
        ]));
        lines.push(Line::from(vec![
            Span::styled("━".repeat(filled), style),
            Span::styled("─".repeat(BAR_WIDTH - filled), theme.line()),
        ]));
    }
    lines.push(time_ms.map(|time_ms| lead(ghost.lead_ms(time_ms), theme)).unwrap_or_default());
    lines
}

fn lead(lead_ms: Option<i64>, theme: Theme) -> Line<'static> {
    match lead_ms.map(|ms| ms as f64 / 1000.0) {
        Some(lead) if lead < 0.0 => Line::styled(format!("behind {:>7.1} s", -lead), theme.bad()),
        Some(lead) => Line::styled(format!("ahead  {lead:>7.1} s"), theme.good()),
        None => Line::styled("past the ghost", theme.good()),
    }
}
