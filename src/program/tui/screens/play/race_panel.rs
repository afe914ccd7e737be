//! How a race stands, in one line.

use ratatui::text::{Line, Span};

use crate::program::play::Ghost;
use crate::program::tui::theme::Theme;

const BAR_WIDTH: usize = 14;

pub(super) fn race_line(ghost: &Ghost, time_ms: u32, clicks: usize, theme: Theme) -> Line<'static> {
    let rival = if ghost.par().is_some() { "◆ par" } else { "◆ ghost" };
    let racers = [
        ("you", ghost.solved_by_player(), theme.accent()),
        (rival, ghost.solved_by_ghost(time_ms), theme.ghost()),
    ];
    let mut line = Line::default();
    for (name, solved, style) in racers {
        let filled = (solved * BAR_WIDTH).div_ceil(ghost.bbbv().max(1));
        line.push_span(Span::styled(format!("{name} {}", "━".repeat(filled)), style));
        line.push_span(Span::styled(
            format!("{}   ", "─".repeat(BAR_WIDTH - filled)),
            theme.line(),
        ));
    }
    if let Some(par) = ghost.par() {
        let style = if clicks <= par { theme.good() } else { theme.warn() };
        line.push_span(Span::styled(format!("clicks {clicks}, par {par}"), style));
        return line;
    }
    line.push_span(match ghost.lead_ms(time_ms).map(|ms| ms as f64 / 1000.0) {
        Some(lead) if lead < 0.0 => Span::styled(format!("behind {:>5.1} s", -lead), theme.bad()),
        Some(lead) => Span::styled(format!("ahead  {lead:>5.1} s"), theme.good()),
        None => Span::styled("past the ghost", theme.good()),
    });
    line
}
