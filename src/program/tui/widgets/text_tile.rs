//! What a cell looks like in text. Whatever a colour says, a glyph or an attribute says too.

use ratatui::layout::Size;
use ratatui::style::{Color, Modifier};

use crate::board::Cell;
use crate::program::render::{Face, Look, Mark, Risk};
use crate::program::tui::theme::Theme;

const UNAVOIDABLE_SIGN: char = '=';
const FRACTIONS: [(u8, char); 5] = [(25, '¼'), (33, '⅓'), (50, '½'), (67, '⅔'), (75, '¾')];
const SUBJECT_SIGN: char = '←';
const RAISED_DIGITS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
const LOWERED_DIGITS: [char; 10] = ['₀', '₁', '₂', '₃', '₄', '₅', '₆', '₇', '₈', '₉'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct TextTile {
    pub ground: Color,
    pub is_open: bool,
    pub glyph: char,
    /// A second digit, or a mark that must not hide the glyph.
    pub beside: Option<char>,
    pub colour: Color,
    pub emphasis: Modifier,
    pub has_cursor: bool,
    /// Whether the move being explained was made here. The glyph then gets coloured round brackets.
    pub is_played: bool,
}

impl TextTile {
    /// `size` is a tile's, in characters.
    pub(super) fn of(look: Look, cell: Cell, size: Size, theme: Theme) -> Self {
        let (palette, columns) = (theme.palette(), size.width);
        // Tiles of one row have no gaps between them, and need a chessboard to be told apart.
        let shade = if size.height > 1 { 0 } else { usize::from((cell.row + cell.col) % 2) };
        let mut tile = Self::of_face(look.face, shade, theme);
        if let Some(mark) = look.mark {
            tile.mark(mark, look.face, shade, theme);
        }
        if let (
            Some(Mark::Odds(Risk::Percent(percent)) | Mark::Subject(Risk::Percent(percent))),
            true,
        ) = (look.mark, matches!(look.face, Face::Covered | Face::Question))
        {
            (tile.glyph, tile.beside) = percent_glyphs(percent, cell, columns, theme);
            tile.emphasis -= Modifier::BOLD;
        }
        // Where the colour is the message, the cursor shows by its brackets alone.
        let keeps_colour =
            look.face == Face::Exploded || matches!(look.mark, Some(Mark::Subject(Risk::Mine)));
        if look.has_cursor && !keeps_colour {
            let is_unseen = tile.colour == tile.ground;
            tile.ground = palette.cursor;
            tile.colour = match look.face {
                _ if is_unseen => palette.cursor,
                Face::Flag if theme.can_shape_tiles() => palette.flag[0],
                _ => palette.ink,
            };
            tile.emphasis.set(Modifier::REVERSED, theme.is_mono());
        }
        if look.is_played {
            tile.ring(look, theme);
        }
        Self { has_cursor: look.has_cursor, ..tile }
    }

    fn ring(&mut self, look: Look, theme: Theme) {
        self.is_played = true;
        self.beside.take_if(|beside| *beside == SUBJECT_SIGN);
        if look.mark.is_none() {
            self.ground = theme.palette().played;
            self.colour = theme.palette().ink;
            self.emphasis = Modifier::BOLD;
            self.emphasis.set(Modifier::REVERSED, theme.is_mono());
            if look.face == Face::Covered {
                self.glyph = ' ';
            }
        }
    }

    /// Whether its glyph is the tens of a risk, which must not look like an open number.
    pub(super) fn shows_a_risk(self) -> bool {
        self.glyph.is_ascii_digit()
            && self
                .beside
                .is_some_and(|beside| beside.is_ascii_digit() || beside == UNAVOIDABLE_SIGN)
    }

    fn of_face(face: Face, shade: usize, theme: Theme) -> Self {
        let palette = theme.palette();
        let (covered, open) = (palette.covered[shade], palette.open[shade]);
        let (glyph, colour, ground) = match face {
            Face::Covered => ('■', palette.covered_glyph[shade], covered),
            Face::Flag => ('⚑', palette.flag[0], palette.flag[1]),
            Face::Question => ('?', palette.ink, covered),
            Face::Open(0) => (if theme.is_mono() { '·' } else { ' ' }, palette.dim, open),
            Face::Open(number) => (face.ascii(), palette.numbers[usize::from(number - 1)], open),
            Face::Exploded => ('X', palette.blast_glyph, palette.blast),
            Face::Mine => ('✹', palette.ink, covered),
            Face::WrongFlag => ('✗', palette.ink, palette.heat[3][shade]),
        };
        let emphasis = match face {
            Face::Exploded if theme.is_mono() => Modifier::BOLD | Modifier::REVERSED,
            Face::Covered | Face::Open(0) => Modifier::empty(),
            _ => Modifier::BOLD,
        };
        let is_open = matches!(face, Face::Open(_));
        Self {
            ground,
            is_open,
            glyph,
            beside: None,
            colour,
            emphasis,
            has_cursor: false,
            is_played: false,
        }
    }

    fn mark(&mut self, mark: Mark, face: Face, shade: usize, theme: Theme) {
        let palette = theme.palette();
        let is_bare = matches!(face, Face::Covered | Face::Question | Face::Open(0));
        // A mark takes the middle of a bare tile, and goes beside a flag or a number.
        let show = |tile: &mut Self, sign: char, ground: Color| {
            if is_bare {
                tile.glyph = sign
            } else {
                tile.beside = Some(sign)
            }
            (tile.colour, tile.ground) = (palette.ink, ground);
            tile.emphasis = Modifier::BOLD;
            tile.emphasis.set(Modifier::REVERSED, theme.is_mono());
        };
        match (mark, face) {
            // Nothing matters more than the mine that ended the game.
            (_, Face::Exploded) => {}
            (Mark::Pressed, Face::Covered | Face::Question) => {
                self.glyph = '·';
                self.colour = palette.dim;
                self.ground = palette.open[shade];
                self.is_open = true;
            }
            (Mark::Fresh, Face::Open(_)) => self.ground = palette.fresh,
            (Mark::Lit, _) => self.ground = palette.lit,
            (Mark::Finished, _) => {
                self.colour = palette.line;
                self.emphasis = if theme.is_mono() { Modifier::DIM } else { Modifier::empty() };
            }
            (Mark::Start, Face::Covered) => show(self, '◎', palette.heat[0][shade]),
            (Mark::Ghost, _) => show(self, '◆', palette.ghost),
            (Mark::Proof(remainder), _) => {
                self.colour = palette.ink;
                self.ground = palette.proof;
                // A digit of full size would read as part of the number, and the words say it too.
                let small = remainder.map(|digit| LOWERED_DIGITS[usize::from(digit)]);
                self.beside = small.filter(|&digit| theme.can_draw(digit));
            }
            (Mark::Wait(level), _) => show(
                self,
                ['.', ':', '!'][usize::from(level - 1)],
                palette.heat[usize::from(level) + 1][shade],
            ),
            (Mark::Wasted(sign), _) => show(self, sign, palette.heat[4][shade]),
            (Mark::Better(sign) | Mark::Guess(sign), _) => show(self, sign, palette.heat[0][shade]),
            (Mark::Shared, _) => show(self, '∘', palette.heat[2][0]),
            (Mark::Group('b'), _) => show(self, 'b', palette.heat[3][0]),
            (Mark::Group(letter), _) => show(self, letter, palette.heat[2][0]),
            (Mark::Area, _) => show(self, '·', palette.heat[2][shade]),
            (Mark::Premise(Risk::Mine), Face::Flag) => {
                self.colour = palette.ink;
                self.ground = palette.known_mine;
            }
            (Mark::Premise(Risk::Mine), _) => show(self, sign(Risk::Mine), palette.known_mine),
            (Mark::Premise(risk), _) => show(self, sign(risk), palette.heat[1][shade]),
            (Mark::Implied(risk), _) => show(self, sign(risk), palette.supposed),
            (Mark::NewMine, _) => {
                show(self, sign(Risk::Mine), palette.heat[Risk::Mine.heat()][shade])
            }
            (Mark::Supposed(risk), _) => {
                show(self, sign(risk), palette.supposed);
                self.beside.get_or_insert('?');
            }
            // No tile has room for two digits and the sign.
            (Mark::Unavoidable(percent), _) => {
                let fraction = FRACTIONS.iter().find(|&&(share, _)| share == percent);
                let glyph = fraction.map(|&(_, glyph)| glyph).filter(|&it| theme.can_draw(it));
                show(self, glyph.unwrap_or(UNAVOIDABLE_SIGN), palette.supposed);
                self.beside = Some(UNAVOIDABLE_SIGN);
            }
            (Mark::CutOff, _) => {
                (self.colour, self.emphasis) = (palette.settled[shade], Modifier::DIM)
            }
            (Mark::Odds(Risk::Mine), Face::Flag) => {}
            // Most certain mines were settled long ago, and must not draw the eye from the frontier.
            (Mark::Odds(Risk::Mine), Face::Covered | Face::Question) => {
                (self.glyph, self.colour, self.ground) = ('•', palette.ink, palette.settled[shade])
            }
            (
                Mark::Odds(risk) | Mark::Subject(risk),
                Face::Covered | Face::Question | Face::Flag,
            ) => {
                show(self, sign(risk), palette.heat[risk.heat()][shade]);
                if matches!(mark, Mark::Subject(_)) {
                    self.beside.get_or_insert(SUBJECT_SIGN);
                }
            }
            _ => {}
        }

        if matches!(mark, Mark::Fresh | Mark::Proof(_) | Mark::Subject(_)) && self.glyph != ' ' {
            self.emphasis |= Modifier::UNDERLINED;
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

/// Two digits fill a narrow tile, and would run into the next. There they are raised and lowered
/// in turn, or else cut to their tens.
fn percent_glyphs(percent: u8, cell: Cell, columns: u16, theme: Theme) -> (char, Option<char>) {
    let [tens, units] = [percent / 10, percent % 10];
    let plain = |digit: u8| char::from(b'0' + digit);
    let small = if cell.col.is_multiple_of(2) { RAISED_DIGITS } else { LOWERED_DIGITS };
    match columns {
        3.. => (plain(tens), Some(plain(units))),
        _ if RAISED_DIGITS.into_iter().all(|digit| theme.can_draw(digit)) => {
            (small[usize::from(tens)], Some(small[usize::from(units)]))
        }
        _ => (plain(tens), Some('_')),
    }
}

/// A face drawn three rows high, for tiles in which one character would be lost.
pub(super) struct LargeGlyph {
    pub rows: [&'static str; 3],
    /// The characters that are black, whatever the glyph's colour.
    pub inked: &'static str,
}

impl LargeGlyph {
    pub(super) fn of(glyph: char) -> Option<Self> {
        let rows = match glyph {
            '1' => ["╺┓ ", " ┃ ", "╺┻╸"],
            '2' => ["┏━┓", "┏━┛", "┗━╸"],
            '3' => ["┏━┓", "╺━┫", "┗━┛"],
            '4' => ["╻ ╻", "┗━┫", "  ╹"],
            '5' => ["┏━╸", "┗━┓", "┗━┛"],
            '6' => ["┏━┓", "┣━┓", "┗━┛"],
            '7' => ["╺━┓", "  ┃", "  ╹"],
            '8' => ["┏━┓", "┣━┫", "┗━┛"],
            '⚑' => {
                return Some(Self {
                    rows: ["╻▄▄", "┃▀▀", "┻╸ "], inked: "╻┃┻╸"
                });
            }
            'X' => ["╲ ╱", " ╳ ", "╱ ╲"],
            '✹' => ["▗▄▖", "███", "▝▀▘"],
            _ => return None,
        };
        Some(Self { rows, inked: "" })
    }
}
