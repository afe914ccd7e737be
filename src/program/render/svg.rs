//! Sprites as SVG, for a page. They take their colours from its light or dark scheme.

use super::image::Rgb;
use super::outlines::{Outline, Vertex, corner_radius};
use super::sprites::POINTER_TIP;
use super::tile_art::Layers;
use super::{Paints, Sprite, ThemeName};

/// Shapes are written in whole numbers, of which this many make a sprite's side.
const UNITS: f32 = 200.0;
/// The side of the pointer, in cells.
const POINTER_SIDE: f32 = 1.35;

impl Sprite {
    /// A group in which a cell is 1 wide, with the sprite's middle, or a pointer's tip, at 0, 0.
    pub(crate) fn svg(self) -> String {
        let [Layers(light), Layers(dark)] =
            [ThemeName::Light, ThemeName::Dark].map(|theme| self.layers(Paints::of(theme)));
        let shapes: String = light
            .iter()
            .zip(&dark)
            .map(|((outline, light), (_, dark))| shape(outline, &css_colour(*light, *dark)))
            .collect();
        let (side, anchor) = match self {
            Self::Pointer(_) => (POINTER_SIDE, units(POINTER_TIP)),
            _ => (1.0, units(0.5)),
        };
        format!(
            r#"<g transform="scale({}) translate(-{anchor} -{anchor})" fill="none" stroke-linecap="round" stroke-linejoin="round">{shapes}</g>"#,
            side / UNITS
        )
    }
}

fn units(length: f32) -> i32 {
    (length * UNITS).round() as i32
}

pub(crate) fn css_colour(light: Rgb, dark: Rgb) -> String {
    let hex = |[red, green, blue]: Rgb| format!("#{red:02x}{green:02x}{blue:02x}");
    if light == dark { hex(light) } else { format!("light-dark({},{})", hex(light), hex(dark)) }
}

fn shape(outline: &Outline, colour: &str) -> String {
    let stroke =
        |thickness| format!(r#"style="stroke:{colour}" stroke-width="{}""#, units(thickness));
    let fill = format!(r#"style="fill:{colour}""#);
    match *outline {
        // Without the last stretch, of no length, a single point would not show.
        Outline::Stroke(ref points, thickness) => {
            format!(r#"<path d="{}h0" {}/>"#, path(points), stroke(thickness))
        }
        Outline::Polygon(ref corners) => format!(r#"<path d="{}z" {fill}/>"#, path(corners)),
        Outline::Slab { top, sides, bottom } => {
            format!("<rect {} {fill}/>", rectangle(top, sides, bottom, corner_radius(sides)))
        }
        Outline::Block { near, far } => {
            let [at, side] = [near, 1.0 - near - far].map(units);
            format!(r#"<rect x="{at}" y="{at}" width="{side}" height="{side}" {fill}/>"#)
        }
        Outline::Rim { inset, thickness } => {
            let middle = inset + thickness / 2.0;
            let radius = corner_radius(inset) - thickness / 2.0;
            format!("<rect {} {}/>", rectangle(middle, middle, middle, radius), stroke(thickness))
        }
    }
}

fn path(points: &[Vertex]) -> String {
    let points: Vec<_> =
        points.iter().map(|&(x, y)| format!("{} {}", units(x), units(y))).collect();
    format!("M{}", points.join(" "))
}

fn rectangle(top: f32, sides: f32, bottom: f32, radius: f32) -> String {
    let [x, y, width, height, radius] =
        [sides, top, 1.0 - 2.0 * sides, 1.0 - top - bottom, radius].map(units);
    format!(r#"x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}""#)
}
