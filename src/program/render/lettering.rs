//! A line of text in pixels, for the heading of a picture.

use std::collections::BTreeSet;

use ab_glyph::{Font, FontArc, FontVec, ScaleFont};
use rustc_hash::FxHashMap;
use unicode_width::UnicodeWidthChar;

use super::image::{Extent, Image, Rgb};

/// A font with Latin, Greek and Cyrillic. Its licence is beside it.
const BUNDLED_FONT: &[u8] = include_bytes!("font/DejaVuSans-subset.ttf");
const LINE_HEIGHT: u16 = 22;
const BASELINE: f32 = 16.0;
const PIXELS_PER_EM: f32 = 15.0;
const ELLIPSIS: char = '…';
/// How many system fonts to try. A computer may have thousands, and each has to be read.
const MOST_FONTS_TRIED: usize = 400;

struct Letter {
    /// The letter's pixels, starting [`Letter::OVERHANG`] to the left of the pen.
    image: Image,
    advance: u16,
}

impl Letter {
    /// How far ink may reach beyond a letter's own width, on each side.
    const OVERHANG: u16 = 2;

    fn drawn(font: &FontArc, c: char, [red, green, blue]: Rgb) -> Self {
        let ems_high = font.height_unscaled() / font.units_per_em().unwrap_or(1.0);
        let font = font.as_scaled(PIXELS_PER_EM * ems_high);
        let mut glyph = font.scaled_glyph(c);
        glyph.position = (f32::from(Self::OVERHANG), BASELINE).into();
        let advance = (font.h_advance(glyph.id).round() as u16).min(2 * LINE_HEIGHT);
        let extent = Extent { width: advance + 2 * Self::OVERHANG, height: LINE_HEIGHT };
        let mut image = Image::filled(extent, [0; 4]);
        if let Some(outline) = font.outline_glyph(glyph) {
            let corner = outline.px_bounds().min;
            outline.draw(|x, y, coverage| {
                let alpha = (coverage * f32::from(u8::MAX)) as u8;
                let dot = Image::filled(Extent::square(1), [red, green, blue, alpha]);
                image.overlay(&dot, corner.x as i32 + x as i32, corner.y as i32 + y as i32);
            });
        }
        Self { image, advance }
    }
}

/// Writes in one colour, drawing each letter when it is first needed.
pub(crate) struct Lettering {
    /// The fonts in order of preference. The first that has a letter draws it.
    fonts: Vec<FontArc>,
    colour: Rgb,
    letters: FxHashMap<char, Letter>,
}

impl Lettering {
    pub(crate) fn new(colour: Rgb) -> Self {
        let fonts = FontArc::try_from_slice(BUNDLED_FONT).into_iter().collect();
        Self { fonts, colour, letters: FxHashMap::default() }
    }

    /// Borrows this computer's fonts for the Chinese, Japanese and Korean in `text`. Those are the
    /// wide letters, which read properly when set one by one. Arabic or Devanagari would not.
    pub(crate) fn borrow_fonts_for(&mut self, text: &str) {
        let mut missing: BTreeSet<char> =
            text.chars().filter(|&c| c.width() == Some(2) && self.font_with(c).is_none()).collect();
        if missing.is_empty() {
            return;
        }
        let mut installed = fontdb::Database::new();
        installed.load_system_fonts();
        let mut faces: Vec<_> =
            installed.faces().filter(|face| face.style == fontdb::Style::Normal).collect();
        faces.sort_by_key(|face| {
            (face.weight.0.abs_diff(fontdb::Weight::NORMAL.0), &face.post_script_name)
        });
        for face in faces.into_iter().take(MOST_FONTS_TRIED) {
            let read = |bytes: &[u8], index| FontVec::try_from_vec_and_index(bytes.into(), index);
            let Some(Ok(font)) = installed.with_face_data(face.id, read) else { continue };
            let before = missing.len();
            missing.retain(|&c| !has_outline(&font, c));
            if missing.len() < before {
                self.fonts.push(font.into());
            }
            if missing.is_empty() {
                break;
            }
        }
    }

    fn font_with(&self, c: char) -> Option<&FontArc> {
        self.fonts.iter().find(|font| font.glyph_id(c).0 != 0)
    }

    /// `text` less what no font can draw, with an ellipsis for each gap. It may come to nothing.
    pub(crate) fn drawable(&self, text: &str) -> String {
        let mut kept = String::new();
        for c in text.chars().filter(|c| c.width() != Some(0)) {
            if self.font_with(c).is_some() {
                kept.push(c);
            } else if !kept.trim_end().ends_with(ELLIPSIS) {
                kept.push(ELLIPSIS);
            }
        }
        if kept.chars().all(|c| c == ELLIPSIS || c == ' ') { String::new() } else { kept }
    }

    /// `text` on a clear ground, cut short with an ellipsis if it is wider than `room`.
    pub(crate) fn line(&mut self, text: &str, room: u16) -> Image {
        for c in text.chars().chain([ELLIPSIS]) {
            if !self.letters.contains_key(&c)
                && let Some(font) = self.font_with(c)
            {
                self.letters.insert(c, Letter::drawn(font, c, self.colour));
            }
        }
        let mut letters: Vec<&Letter> = text.chars().filter_map(|c| self.letters.get(&c)).collect();
        let width = |letters: &[&Letter]| {
            letters
                .iter()
                .fold(2 * Letter::OVERHANG, |sum, letter| sum.saturating_add(letter.advance))
        };
        if width(&letters) > room {
            letters.extend(self.letters.get(&ELLIPSIS));
            while letters.len() > 1 && width(&letters) > room {
                letters.remove(letters.len() - 2);
            }
        }
        let mut image =
            Image::filled(Extent { width: width(&letters), height: LINE_HEIGHT }, [0; 4]);
        let mut pen = 0;
        for letter in letters {
            image.overlay(&letter.image, pen, 0);
            pen += i32::from(letter.advance);
        }
        image
    }
}

/// A font of coloured emoji has bitmaps in place of outlines.
fn has_outline(font: &impl Font, c: char) -> bool {
    let id = font.glyph_id(c);
    id.0 != 0 && font.outline(id).is_some()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn letters_that_no_font_has_become_one_ellipsis_or_nothing() {
        let lettering = Lettering::new([0; 3]);
        for name in ["Ada", "Kamil Murański", "Дмитрий", "Νίκος", "Nguyễn"] {
            assert_eq!(lettering.drawable(name), name);
        }
        assert_eq!(lettering.drawable("Ada محمد علي"), "Ada … ");
        assert_eq!(lettering.drawable("محمد علي"), "");
    }

    #[test]
    fn a_line_has_ink_and_keeps_to_its_room() {
        let mut lettering = Lettering::new([0; 3]);
        let line = lettering.line(&"Ж".repeat(200), 120);
        assert!((100..=120).contains(&line.extent.width));
        assert!(line.pixels.iter().any(|pixel| pixel[3] == u8::MAX));
        assert_ne!(lettering.line("Ada", 120), lettering.line("Bob", 120));
    }
}
