//! Breaking text into rows, for callers that must know what went where.

use unicode_segmentation::UnicodeSegmentation;

use crate::program::tui::drawing::canvas::width;

/// What shows as one character, with the place of its first `char` in the text.
pub(crate) type Glyph<'a> = (usize, &'a str);

pub(crate) fn glyphs(text: &str) -> impl Iterator<Item = Glyph<'_>> {
    text.graphemes(true).scan(0, |chars, glyph| {
        let place = *chars;
        *chars += glyph.chars().count();
        Some((place, glyph))
    })
}

/// Rows of up to `columns`, none of them empty. They end after a line break, or else after a space
/// where there is one.
pub(crate) fn wrap<'a>(
    glyphs: impl IntoIterator<Item = Glyph<'a>>,
    columns: u16,
) -> Vec<Vec<Glyph<'a>>> {
    let row_width =
        |row: &[Glyph]| row.iter().map(|(_, glyph)| width(glyph)).fold(0, u16::saturating_add);
    let (mut rows, mut row) = (Vec::new(), Vec::<Glyph>::new());
    for (place, glyph) in glyphs {
        while !row.is_empty() && row_width(&row).saturating_add(width(glyph)) > columns {
            let space = row.iter().rposition(|&(_, glyph)| glyph == " ");
            let rest = row.split_off(space.map_or(row.len(), |space| space + 1));
            rows.push(std::mem::replace(&mut row, rest));
        }
        row.push((place, glyph));
        if glyph == "\n" {
            rows.push(std::mem::take(&mut row));
        }
    }
    rows.extend((!row.is_empty()).then_some(row));
    rows
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_end_at_breaks_then_at_spaces_then_anywhere() {
        let rows = wrap(glyphs("a bc def\n\n王王王王"), 6);
        let rows: Vec<String> =
            rows.iter().map(|row| row.iter().map(|&(_, glyph)| glyph).collect()).collect();
        assert_eq!(rows, ["a bc ", "def\n", "\n", "王王王", "王"]);
    }
}
