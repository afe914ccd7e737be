//! What each colour is for. Text, pixels, pictures and the page all take theirs from here.

use super::image::Rgb;
use super::{Face, Look, Mark, Risk};

pub(super) const WHITE: Rgb = Paint(0xf4f6fa, 255).rgb();
pub(super) const BLACK: Rgb = Paint(0x101218, 233).rgb();

/// A colour in 24 bits, and the one of the 256 that stands in for it. That is chosen by hand, as
/// the nearest is often of another hue.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Paint(pub u32, pub u8);

impl Paint {
    pub(crate) const fn rgb(self) -> Rgb {
        let [_, red, green, blue] = self.0.to_be_bytes();
        [red, green, blue]
    }

    pub(crate) fn index(self) -> u8 {
        self.1
    }
}

/// A ground, and the colour that can be read on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tint<C> {
    pub glyph: C,
    pub ground: C,
}

pub(crate) const fn tint<C>(glyph: C, ground: C) -> Tint<C> {
    Tint { glyph, ground }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Palette<C> {
    pub page: C,
    pub text: C,
    pub dim: C,
    pub line: C,
    /// The ground of a button.
    pub row: C,
    pub accent: C,
    pub good: C,
    pub warn: C,
    pub bad: C,
    /// The ghost in a race.
    pub rival: C,
    /// A graph's bars, on which a line in `warn` has to show.
    pub bar: C,
    /// For glyphs on bright colours.
    pub ink: C,
    pub face: C,
    /// The count of mines. A ground other than `page` makes a display of it and of the clock.
    pub counter: Tint<C>,
    /// Two near shades, which alternate where tiles have no gaps between them.
    pub covered: [C; 2],
    pub on_covered: C,
    /// The lit and the shaded edge of a covered tile.
    pub bevel: [C; 2],
    /// Whether tiles are square and touch, with a bevel all round.
    pub is_bevelled: bool,
    pub open: C,
    pub numbers: [C; 8],
    pub flag: C,
    /// The ground of what the last move opened.
    pub fresh: C,
    /// The ground under a passing motion.
    pub lit: C,
    pub cursor: Tint<C>,
    /// Proved safe. Nothing else on a board is green.
    pub safe: Tint<C>,
    pub known_safe: Tint<C>,
    /// A mine that was just hit or found.
    pub mine: Tint<C>,
    pub known_mine: Tint<C>,
    /// A number that a proof rests on.
    pub proof: Tint<C>,
    pub second_number: Tint<C>,
    pub third_number: Tint<C>,
    /// Two groups of cells among which a proof counts mines.
    pub shared: [Tint<C>; 2],
    pub supposed: Tint<C>,
    /// Outside the spotlight: any glyph, and the ground of a covered tile.
    pub dimmed: Tint<C>,
    /// A move that is offered, but not proved safe.
    pub guess: Tint<C>,
    /// From a low risk to a high one.
    pub risks: [Tint<C>; Risk::SHADES],
}

/// A palette for pixels.
pub(crate) type Paints = Palette<Rgb>;

impl<C: Copy> Palette<C> {
    /// A tile's colours, without the cursor. `shade` chooses one of the two covered shades.
    pub(crate) fn tile(&self, look: Look, shade: usize) -> Tint<C> {
        let covered = self.covered[shade];
        let plain = match look.face {
            Face::Covered | Face::Question => tint(self.on_covered, covered),
            Face::Flag => tint(self.flag, covered),
            Face::Open(0) => tint(self.numbers[7], self.open),
            Face::Open(number) => tint(self.numbers[usize::from(number - 1)], self.open),
            Face::Mine => self.known_mine,
            Face::WrongFlag => self.shared[0],
            // Nothing matters more than the mine that ended the game.
            Face::Exploded => return self.mine,
        };
        let Some(mark) = look.mark else { return plain };
        let is_open = matches!(look.face, Face::Open(_));
        match mark {
            Mark::Pressed if look.face.is_bare() => tint(self.numbers[7], self.open),
            Mark::Fresh if is_open => tint(plain.glyph, self.fresh),
            Mark::Lit => tint(plain.glyph, self.lit),
            Mark::Finished | Mark::CutOff => tint(self.line, plain.ground),
            Mark::Dimmed if is_open => tint(self.dimmed.glyph, plain.ground),
            Mark::Dimmed | Mark::DimmedMine => self.dimmed,
            Mark::Pressed | Mark::Fresh => plain,
            Mark::WrongFlag => self.safe,
            Mark::Odds(_) | Mark::Shade(_) | Mark::Subject(_) | Mark::Start if is_open => plain,
            // A right flag needs no comment.
            Mark::Odds(Risk::Mine) if look.face == Face::Flag => plain,
            Mark::Start | Mark::Odds(Risk::Safe) | Mark::Subject(Risk::Safe) => self.safe,
            Mark::NewMine | Mark::Subject(Risk::Mine) => self.mine,
            // Most certain mines were settled long ago, and must not draw the eye from the frontier.
            Mark::Odds(Risk::Mine) | Mark::Premise(Risk::Mine) => self.known_mine,
            Mark::Premise(_) => self.known_safe,
            Mark::Shade(percent)
            | Mark::Odds(Risk::Percent(percent))
            | Mark::Subject(Risk::Percent(percent)) => self.risks[Risk::shade(percent)],
            Mark::Proof | Mark::OtherProof { colour: 0, .. } => self.proof,
            Mark::OtherProof { colour: 1, .. } => self.second_number,
            Mark::OtherProof { .. } => self.third_number,
            Mark::Group(letter) if is_even(letter) => self.shared[1],
            Mark::Shared | Mark::Group(_) | Mark::Area => self.shared[0],
            // Red and green are kept for what is proved.
            Mark::Supposed(Risk::Mine) | Mark::Implied(Risk::Mine) => self.risks[Risk::SHADES - 1],
            Mark::Supposed(_) | Mark::Implied(_) => self.guess,
            Mark::Unavoidable(_) | Mark::Ghost => self.supposed,
            Mark::Wait(level) => self.risks[usize::from(level)],
            Mark::Wasted(_) => self.risks[Risk::SHADES - 1],
            Mark::Better(_) | Mark::Guess(_) => self.guess,
        }
    }

    pub(crate) fn map<D>(&self, convert: impl Fn(C) -> D + Copy) -> Palette<D> {
        let both = |Tint { glyph, ground }| tint(convert(glyph), convert(ground));
        Palette {
            page: convert(self.page),
            text: convert(self.text),
            dim: convert(self.dim),
            line: convert(self.line),
            row: convert(self.row),
            accent: convert(self.accent),
            good: convert(self.good),
            warn: convert(self.warn),
            bad: convert(self.bad),
            rival: convert(self.rival),
            bar: convert(self.bar),
            ink: convert(self.ink),
            face: convert(self.face),
            counter: both(self.counter),
            covered: self.covered.map(convert),
            on_covered: convert(self.on_covered),
            bevel: self.bevel.map(convert),
            is_bevelled: self.is_bevelled,
            open: convert(self.open),
            numbers: self.numbers.map(convert),
            flag: convert(self.flag),
            fresh: convert(self.fresh),
            lit: convert(self.lit),
            cursor: both(self.cursor),
            safe: both(self.safe),
            known_safe: both(self.known_safe),
            mine: both(self.mine),
            known_mine: both(self.known_mine),
            proof: both(self.proof),
            second_number: both(self.second_number),
            third_number: both(self.third_number),
            shared: self.shared.map(both),
            supposed: both(self.supposed),
            dimmed: both(self.dimmed),
            guess: both(self.guess),
            risks: self.risks.map(both),
        }
    }
}

/// Which of two colours a group's letter takes. Those early in the alphabet alternate.
fn is_even(letter: char) -> bool {
    u32::from(letter).is_multiple_of(2)
}

/// `percent` of the way from `from` to `to`.
pub(super) fn mix(from: Rgb, to: Rgb, percent: u16) -> Rgb {
    [0, 1, 2].map(|at| {
        ((u16::from(from[at]) * (100 - percent) + u16::from(to[at]) * percent) / 100) as u8
    })
}
