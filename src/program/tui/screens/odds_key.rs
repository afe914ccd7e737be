//! The key to the odds.

use ratatui::layout::Rect;
use ratatui::text::Span;

use crate::program::render::{Face, Look, Mark, Risk};
use crate::program::tui::background::odds_overlay::OddsOverlay;
use crate::program::tui::drawing::canvas::{Canvas, columns};
use crate::program::tui::drawing::tile_size::TileSize;
use crate::program::tui::widgets::{INLINE, tile_span};
use crate::text::numbers::percent;

const SAMPLE_WIDTH: u16 = INLINE.width;
/// A risk of each shade, in percent.
const SAMPLE_RISKS: [u8; Risk::SHADES] = [10, 20, 40, 70];

/// An entry to a row, for each kind of mark on the board. What can be told without a key comes last,
/// where a short `area` drops it.
pub(super) fn draw_odds_key(canvas: &mut Canvas, area: Rect, overlay: &OddsOverlay) {
    let marked = |mark| Look { mark: Some(mark), ..Look::plain(Face::Covered) };
    let risk = if overlay.odds.is_exact() { "risk" } else { "~risk" };
    let shades = SAMPLE_RISKS.map(|percent| marked(Mark::Shade(percent)));
    let tile = canvas.hotspots.viewport.map(|viewport| viewport.tile);
    let shows_figures = matches!(tile, Some(TileSize::Text(size)) if size.height > INLINE.height);
    let mut entries = Vec::new();
    if overlay
        .marks
        .iter()
        .any(|mark| matches!(mark, Mark::Shade(_) | Mark::Odds(Risk::Percent(_))))
    {
        if !shows_figures {
            entries.push((shades.to_vec(), risk.to_owned()));
        } else if !overlay.odds.is_exact() {
            entries.push((Vec::new(), "estimated risks".to_owned()));
        }
    }
    if let Some(chance) = overlay.elsewhere {
        entries.push((vec![Look::plain(Face::Covered)], format!("others {}", percent(chance))));
    }
    if overlay.marks.iter().any(|mark| matches!(mark, Mark::Unavoidable(_))) {
        entries.push((vec![marked(Mark::Unavoidable(50))], "pure chance".to_owned()));
    }
    for (risk, meaning) in [(Risk::Safe, "safe"), (Risk::Mine, "mine")] {
        if overlay.marks.contains(&Mark::Odds(risk)) {
            entries.push((vec![marked(Mark::Odds(risk))], meaning.to_owned()));
        }
    }
    for (line, (looks, meaning)) in area.rows().zip(entries) {
        draw_entry(canvas, line, &looks, &meaning);
    }
}

/// Tiles as the board draws them, in text or in pixels, and then what they mean.
fn draw_entry(canvas: &mut Canvas, mut room: Rect, looks: &[Look], meaning: &str) {
    let tile = canvas.board.as_ref().map(|board| board.picture.framing.tile);
    for &look in looks {
        let place = columns(room, 0, SAMPLE_WIDTH);
        match tile.and_then(|tile| canvas.inset(place, tile)) {
            Some(picture) => picture.add_sample(look),
            None => canvas.line(place, tile_span(look, canvas.theme)),
        }
        room = columns(room, SAMPLE_WIDTH, u16::MAX);
    }
    canvas.line(room, Span::styled(format!(" {meaning}"), canvas.theme.text()));
}
