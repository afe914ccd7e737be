//! A series of values as rows of block characters.

const EIGHTHS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

/// The highest of these values, and never zero.
pub(crate) fn top_of<'a>(values: impl IntoIterator<Item = &'a Option<f64>>) -> f64 {
    values.into_iter().flatten().copied().fold(f64::MIN_POSITIVE, f64::max)
}

/// Row `row`, from the bottom, of bars that are `height` rows high at `top`. `None` is a gap.
pub(crate) fn bar_row(
    values: &[Option<f64>],
    top: f64,
    row: usize,
    height: usize,
) -> impl Iterator<Item = char> {
    values.iter().map(move |value| {
        let eighths =
            value.map_or(0, |value| ((value / top * (8 * height) as f64).round() as usize).max(1));
        EIGHTHS[eighths.saturating_sub(8 * row).min(8)]
    })
}
