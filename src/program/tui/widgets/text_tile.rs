//! What a cell looks like in text. Whatever a colour says, a glyph or an attribute says too.

use ratatui::layout::Size;
use ratatui::style::{Color, Modifier, Style};
use ratatui::text::Span;

use crate::board::Cell;
use crate::program::render::{Face, Look, Mark, Risk, Tint};
use crate::program::tui::theme::{ColourDepth, Theme};

const COVERED_SIGN: char = '■';
const UNAVOIDABLE_SIGN: char = '=';
const SHARED_SIGN: char = '∘';
const PLAYED_SIGN: char = '◇';
/// The size of a tile that stands in a line of text.
pub(crate) const INLINE: Size = Size::new(2, 1);

/// One tile as it is on the board, for a key or a sentence.
pub(crate) fn tile_span(look: Look, theme: Theme) -> Span<'static> {
    let tile = TextTile::of(look, Cell::default(), INLINE, theme);
    // A line must not break inside a tile, nor lose its blank half.
    let glyphs = [tile.glyph, tile.after.unwrap_or(' ')];
    let glyphs = glyphs.map(|glyph| if glyph == ' ' { '\u{a0}' } else { glyph });
    Span::styled(String::from_iter(glyphs), tile.style(theme))
}

/// The glyph of a cell, and the characters on either side of it where the tile has room for them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct TextTile {
    pub tint: Tint<Color>,
    pub is_open: bool,
    pub before: Option<char>,
    pub glyph: char,
    pub after: Option<char>,
    pub emphasis: Modifier,
}

impl TextTile {
    /// `size` is a tile's, in characters.
    pub(super) fn of(look: Look, cell: Cell, size: Size, theme: Theme) -> Self {
        // Tiles of one row have no gaps between them, and need two shades to be told apart.
        let shade = if size.height > 1 { 0 } else { usize::from((cell.row + cell.col) % 2) };
        let look = if size.height > 1 { look.with_figure() } else { look };
        // Eight colours have no muted ones, so there the terminal does the dimming.
        let keeps_its_tint = matches!(look.mark, Some(Mark::Dimmed | Mark::DimmedMine))
            && theme.depth == ColourDepth::Basic;
        let tinted = if keeps_its_tint { Look::plain(look.face) } else { look };
        let mut tile = Self::of_face(look.face, theme.palette().tile(tinted, shade), theme);
        if let Some(mark) = look.mark.filter(|_| look.face != Face::Exploded) {
            tile.mark(mark, look, size.width, theme);
        }
        if look.is_played {
            tile.mark_as_played(size.width);
        }
        // Where the colour is the message, the cursor shows by its pointers alone.
        let has_room_to_point = size.width > 2 || (size.width == 2 && tile.after.is_none());
        let keeps_colour = match look.mark {
            _ if look.face == Face::Exploded => true,
            Some(Mark::Subject(Risk::Mine)) => true,
            Some(mark) => has_room_to_point && mark.is_named_by_its_colour(),
            None => false,
        };
        if look.has_cursor && !keeps_colour {
            tile.colour_as_cursor(look.face, size.width, theme);
        }
        if tile.glyph == COVERED_SIGN {
            tile.quieten_covered_sign(look, size, theme);
        }
        if look.has_cursor {
            tile.point_at(size.width);
        }
        if size.width < 3 {
            tile.before = None;
        }
        if size.width < 2 {
            tile.after = None;
        }
        tile
    }

    pub(super) fn style(&self, theme: Theme) -> Style {
        theme.tinted(self.tint).add_modifier(self.emphasis)
    }

    /// For the blanks round the glyph. They are as bold as it is, which saves escape codes.
    pub(super) fn ground_style(&self, theme: Theme) -> Style {
        theme.tinted(self.tint).add_modifier(self.emphasis - Modifier::UNDERLINED)
    }

    pub(super) fn is_blank(&self) -> bool {
        matches!(self.glyph, COVERED_SIGN | ' ' | '·')
    }

    fn of_face(face: Face, tint: Tint<Color>, theme: Theme) -> Self {
        let glyph = match face {
            Face::Covered => COVERED_SIGN,
            Face::Flag => '⚑',
            Face::Open(0) if theme.is_mono() => '·',
            Face::Open(0) => ' ',
            Face::Mine => '✹',
            Face::WrongFlag => '✗',
            Face::Question | Face::Open(_) | Face::Exploded => face.ascii(),
        };
        let emphasis = match face {
            Face::Exploded if theme.is_mono() => Modifier::BOLD | Modifier::REVERSED,
            Face::Covered | Face::Open(0) => Modifier::empty(),
            _ => Modifier::BOLD,
        };
        let is_open = matches!(face, Face::Open(_) | Face::Mine | Face::Exploded);
        Self { tint, is_open, before: None, glyph, after: None, emphasis }
    }

    fn mark(&mut self, mark: Mark, look: Look, columns: u16, theme: Theme) {
        let is_covered = matches!(look.face, Face::Covered | Face::Question);
        let sign = match mark {
            Mark::Pressed if is_covered => {
                (self.glyph, self.is_open) = ('·', true);
                return;
            }
            Mark::Fresh if theme.is_mono() || !self.is_open => {
                return self.emphasis.set(Modifier::UNDERLINED, !self.is_blank());
            }
            Mark::Pressed | Mark::Fresh | Mark::Lit | Mark::WrongFlag => return,
            Mark::DimmedMine => {
                if is_covered {
                    self.glyph = sign(Risk::Mine);
                }
                return self.mark(Mark::Dimmed, look, columns, theme);
            }
            Mark::Dimmed if theme.depth == ColourDepth::Basic => {
                self.emphasis = Modifier::DIM;
                return;
            }
            Mark::Finished | Mark::CutOff | Mark::Dimmed => {
                self.emphasis = if theme.is_mono() { Modifier::DIM } else { Modifier::empty() };
                return;
            }
            Mark::Proof => return self.emphasis.set(Modifier::REVERSED, theme.is_mono()),
            Mark::OtherProof { twins, .. } => {
                self.after = Mark::twin_sign(twins);
                return self.emphasis.set(Modifier::REVERSED, theme.is_mono());
            }
            Mark::Odds(_) | Mark::Shade(_) | Mark::Subject(_) | Mark::Start if self.is_open => {
                return;
            }
            Mark::Odds(Risk::Mine) | Mark::Premise(Risk::Mine) if look.face == Face::Flag => return,
            Mark::Odds(Risk::Percent(percent)) | Mark::Subject(Risk::Percent(percent))
                if is_covered =>
            {
                return self.write_figure(percent, '%', look, columns, theme);
            }
            Mark::Unavoidable(percent) if is_covered && columns > 2 && !look.is_played => {
                return self.write_figure(percent, UNAVOIDABLE_SIGN, look, columns, theme);
            }
            Mark::Unavoidable(_) => UNAVOIDABLE_SIGN,
            Mark::Shade(percent) => Risk::SHADE_SIGNS[Risk::shade(percent)],
            Mark::Wait(level) => ['.', ':', '!'][usize::from(level - 1)],
            Mark::Start => '◎',
            Mark::Ghost => '◆',
            Mark::Shared => SHARED_SIGN,
            Mark::Area => '·',
            Mark::NewMine => sign(Risk::Mine),
            Mark::Wasted(letter)
            | Mark::Better(letter)
            | Mark::Guess(letter)
            | Mark::Group(letter) => letter,
            Mark::Odds(risk)
            | Mark::Subject(risk)
            | Mark::Premise(risk)
            | Mark::Supposed(risk)
            | Mark::Implied(risk) => sign(risk),
        };
        if look.face.is_bare() {
            self.glyph = sign;
        } else if look.face == Face::Flag && mark.doubts_a_flag() {
            (self.glyph, self.after) = (sign, Some(self.glyph));
        } else if look.face != Face::Flag
            || !matches!(mark, Mark::NewMine | Mark::Subject(Risk::Mine))
        {
            self.after = Some(sign);
        }
        let is_quiet = matches!(mark, Mark::Shade(_) | Mark::Odds(Risk::Mine));
        self.emphasis = Modifier::BOLD;
        self.emphasis.set(Modifier::REVERSED, theme.is_mono() && !is_quiet);
        match mark {
            Mark::Subject(_) => self.emphasis |= Modifier::UNDERLINED,
            Mark::Supposed(_) | Mark::Implied(_) => {
                self.after = self.after.or(Some('?'));
                self.emphasis.set(Modifier::UNDERLINED, matches!(mark, Mark::Supposed(_)));
            }
            _ => {}
        }
    }

    /// A risk, with its `unit` if there is room. It is never bold, as an open number is.
    fn write_figure(&mut self, percent: u8, unit: char, look: Look, columns: u16, theme: Theme) {
        let [tens, units] = [percent / 10, percent % 10].map(|digit| char::from(b'0' + digit));
        let has_three = columns > 2 && !look.is_played && !look.has_cursor;
        (self.before, self.glyph, self.after) = match percent {
            ..10 => (None, units, Some(unit)),
            _ if has_three => (Some(tens), units, Some(unit)),
            _ => (None, tens, Some(units)),
        };
        self.emphasis = if theme.is_mono() { Modifier::REVERSED } else { Modifier::empty() };
        self.emphasis.set(Modifier::UNDERLINED, matches!(look.mark, Some(Mark::Subject(_))));
    }

    /// The sign takes the first free place. If there is none it hides what the sentence says too.
    fn mark_as_played(&mut self, columns: u16) {
        let has_a_figure = self.glyph.is_ascii_digit() && !self.is_open;
        if matches!(self.glyph, COVERED_SIGN | ' ') {
            self.glyph = PLAYED_SIGN;
        } else if columns > 2 && self.after.is_some() {
            self.before = Some(PLAYED_SIGN);
        } else if has_a_figure {
            (self.glyph, self.after) = (PLAYED_SIGN, None);
        } else {
            self.after = Some(PLAYED_SIGN);
        }
        self.emphasis |= Modifier::BOLD;
    }

    /// The ground says that a tile is covered, wherever the terminal can show that.
    fn quieten_covered_sign(&mut self, look: Look, size: Size, theme: Theme) {
        if theme.can_shape_tiles() || (theme.is_mono() && size.height > 1) {
            self.glyph = ' ';
        } else if !look.has_cursor {
            let has_one_shade = theme.depth == ColourDepth::Basic;
            self.tint.glyph =
                if has_one_shade { theme.palette().bevel[1] } else { self.tint.ground };
        }
    }

    /// The cursor fills its tile, except an open blank, which would then look covered.
    fn colour_as_cursor(&mut self, face: Face, columns: u16, theme: Theme) {
        let (cursor, is_open_blank) = (theme.palette().cursor, face == Face::Open(0));
        if is_open_blank && columns > 1 {
            (self.tint.glyph, self.emphasis) = (cursor.ground, Modifier::BOLD);
            return;
        }
        // One column has no room for pointers, so there a dot marks the blank.
        if is_open_blank && self.glyph == ' ' {
            self.glyph = '·';
        }
        self.tint = cursor;
        self.emphasis.set(Modifier::REVERSED, theme.is_mono());
    }

    /// The cursor's pointers, as many as there is room for.
    fn point_at(&mut self, columns: u16) {
        if columns > 2 {
            self.before.get_or_insert('▸');
            self.after.get_or_insert('◂');
        } else if columns == 2 && self.glyph == ' ' {
            (self.glyph, self.after) = ('▸', Some('◂'));
        } else {
            self.after.get_or_insert('◂');
        }
    }
}

fn sign(risk: Risk) -> char {
    match risk {
        Risk::Safe => '✓',
        Risk::Percent(_) => '?',
        Risk::Mine => '✹',
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::program::render::ThemeName;
    use crate::testing::looks_to_tell_apart;

    fn written(look: Look, size: Size, name: ThemeName) -> String {
        let tile = TextTile::of(look, Cell::default(), size, Theme::new(name));
        [tile.before, Some(tile.glyph), tile.after].into_iter().flatten().collect()
    }

    #[test]
    fn the_cursor_the_played_cell_a_subject_and_a_flag_differ_by_their_glyphs_alone() {
        for (name, columns) in ThemeName::ALL.into_iter().flat_map(|name| [(name, 2), (name, 3)]) {
            let glyphs =
                looks_to_tell_apart().map(|look| written(look, Size::new(columns, 1), name));
            for (place, tile) in glyphs.iter().enumerate() {
                assert!(!glyphs[..place].contains(tile), "{name:?}: {glyphs:?}");
            }
        }
    }

    #[test]
    fn every_cell_of_a_group_starts_with_the_sign_of_the_group() {
        for (mark, sign) in [(Mark::Shared, '∘'), (Mark::Group('a'), 'a')] {
            let plain = Look { mark: Some(mark), ..Look::plain(Face::Covered) };
            let looks =
                [plain, Look { is_played: true, ..plain }, Look { face: Face::Flag, ..plain }];
            assert_eq!(
                looks.map(|look| written(look, INLINE, ThemeName::Dark)),
                ["", "◇", "⚑"].map(|after| format!("{sign}{after}"))
            );
        }
    }

    #[test]
    fn the_cursor_leaves_a_cell_the_colour_that_it_has_in_the_sentence() {
        let theme = Theme::new(ThemeName::Dark);
        for mark in [Mark::Shared, Mark::Supposed(Risk::Mine), Mark::Subject(Risk::Safe)] {
            let [plain, pointed_at] = [false, true].map(|has_cursor| {
                let look = Look { mark: Some(mark), has_cursor, ..Look::plain(Face::Covered) };
                TextTile::of(look, Cell::default(), Size::new(3, 1), theme)
            });
            assert_eq!((pointed_at.tint, pointed_at.before), (plain.tint, Some('▸')));
        }
    }

    #[test]
    fn the_cursor_shows_whether_it_is_on_a_covered_cell_or_an_open_blank() {
        for name in ThemeName::ALL {
            let theme = Theme::new(name);
            let both = |size| {
                [Face::Covered, Face::Open(0)].map(|face| {
                    let look = Look { has_cursor: true, ..Look::plain(face) };
                    TextTile::of(look, Cell::default(), size, theme)
                })
            };
            for size in [INLINE, Size::new(3, 1), Size::new(4, 2)] {
                let [covered, blank] = both(size);
                assert_eq!(covered.tint, theme.palette().cursor);
                assert_eq!(blank.tint.ground, theme.palette().open);
                assert!(!blank.emphasis.contains(Modifier::REVERSED) && blank.after == Some('◂'));
            }
            let [covered, blank] = both(Size::new(1, 1));
            assert_ne!(covered.glyph, blank.glyph, "{name:?}");
        }
    }

    #[test]
    fn a_risk_is_a_shade_or_plain_digits() {
        for (mark, expected) in [
            (Mark::Shade(40), ["!", "!", "40%"]),
            (Mark::Odds(Risk::Percent(18)), ["18", "18%", "18%"]),
            (Mark::Odds(Risk::Percent(7)), ["7%"; 3]),
            (Mark::Unavoidable(50), ["=", "50=", "50="]),
        ] {
            let look = Look { mark: Some(mark), ..Look::plain(Face::Covered) };
            let sizes = [Size::new(2, 1), Size::new(3, 1), Size::new(4, 2)];
            assert_eq!(sizes.map(|size| written(look, size, ThemeName::Dark)), expected);
        }
    }
}
