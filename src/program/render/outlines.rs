//! Shapes that can be drawn at any size, in a square from (0, 0) to (1, 1).

pub(super) type Vertex = (f32, f32);

#[derive(Clone)]
pub(super) enum Outline {
    /// A line through these points, with this thickness and round ends. One point makes a disc.
    Stroke(Vec<Vertex>, f32),
    /// A rounded rectangle, this far in from the top, the sides and the bottom of the sprite.
    Slab {
        top: f32,
        sides: f32,
        bottom: f32,
    },
    /// A rectangle with square corners, this far in at the top left and at the bottom right.
    Block {
        near: f32,
        far: f32,
    },
    /// The rim of a slab, from this far in and this thick.
    Rim {
        inset: f32,
        thickness: f32,
    },
    Polygon(Vec<Vertex>),
}

const CORNER_RADIUS: f32 = 0.16;

/// The corner radius of a slab that is `inset` from the sides.
pub(super) fn corner_radius(inset: f32) -> f32 {
    (CORNER_RADIUS - inset / 2.0).max(0.03)
}

impl Outline {
    /// How far `point` is outside; negative inside. A sprite that is not square reaches `overhang`
    /// beyond the square on each side.
    pub(super) fn distance(&self, point: Vertex, overhang: Vertex) -> f32 {
        match *self {
            Self::Stroke(ref points, thickness) => {
                let ends = points.iter().skip(1).chain(points.last());
                distance_to_lines(point, points.iter().zip(ends)) - thickness / 2.0
            }
            Self::Slab { top, sides, bottom } => {
                let radius = corner_radius(sides);
                let across = (point.0 - 0.5).abs() - (0.5 + overhang.0 - sides) + radius;
                let down = (top - point.1).max(point.1 - 1.0 + bottom) - overhang.1 + radius;
                across.max(0.0).hypot(down.max(0.0)) + across.max(down).min(0.0) - radius
            }
            Self::Block { near, far } => {
                let outside = |at: f32, overhang: f32| (near - at).max(at - 1.0 + far) - overhang;
                outside(point.0, overhang.0).max(outside(point.1, overhang.1))
            }
            Self::Rim { inset, thickness } => {
                let middle = Self::slab(inset).distance(point, overhang) + thickness / 2.0;
                middle.abs() - thickness / 2.0
            }
            Self::Polygon(ref corners) => {
                let sides = || corners.iter().zip(corners.iter().cycle().skip(1));
                let is_crossed = |&(a, b): &(&Vertex, &Vertex)| {
                    (a.1 > point.1) != (b.1 > point.1)
                        && point.0 < a.0 + (point.1 - a.1) / (b.1 - a.1) * (b.0 - a.0)
                };
                let distance = distance_to_lines(point, sides());
                if sides().filter(is_crossed).count() % 2 == 1 { -distance } else { distance }
            }
        }
    }

    /// The top left and the bottom right corner of a box round the shape. `None` for a shape that
    /// stretches with its sprite.
    pub(super) fn bounds(&self) -> Option<[Vertex; 2]> {
        let (points, reach) = match self {
            Self::Stroke(points, thickness) => (points, thickness / 2.0),
            Self::Polygon(corners) => (corners, 0.0),
            Self::Slab { .. } | Self::Block { .. } | Self::Rim { .. } => return None,
        };
        let corner = |outermost: fn(f32, f32) -> f32, reach: f32| {
            let points = points.iter().map(|&(x, y)| (x + reach, y + reach));
            points.reduce(|a, b| (outermost(a.0, b.0), outermost(a.1, b.1)))
        };
        Some([corner(f32::min, -reach)?, corner(f32::max, reach)?])
    }

    pub(super) fn slab(inset: f32) -> Self {
        Self::Slab { top: inset, sides: inset, bottom: inset }
    }

    pub(super) fn block(near: f32, far: f32) -> Self {
        Self::Block { near, far }
    }

    pub(super) fn disc(centre: Vertex, diameter: f32) -> Self {
        Self::Stroke(vec![centre], diameter)
    }

    /// Shrunk or grown about the middle of the square, which then moves to `centre`.
    pub(super) fn placed(self, scale: f32, centre: Vertex) -> Self {
        let place = |points: Vec<Vertex>| {
            points
                .into_iter()
                .map(|(x, y)| (centre.0 + (x - 0.5) * scale, centre.1 + (y - 0.5) * scale))
                .collect()
        };
        match self {
            Self::Stroke(points, thickness) => Self::Stroke(place(points), thickness * scale),
            Self::Polygon(corners) => Self::Polygon(place(corners)),
            Self::Slab { .. } | Self::Block { .. } | Self::Rim { .. } => self,
        }
    }
}

fn distance_to_lines<'a>(
    (x, y): Vertex,
    lines: impl Iterator<Item = (&'a Vertex, &'a Vertex)>,
) -> f32 {
    let squared = |(&(ax, ay), &(bx, by)): (&Vertex, &Vertex)| {
        let (dx, dy) = (bx - ax, by - ay);
        let along = (((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy).max(f32::EPSILON))
            .clamp(0.0, 1.0);
        (x - ax - along * dx).powi(2) + (y - ay - along * dy).powi(2)
    };
    lines.map(squared).fold(f32::INFINITY, f32::min).sqrt()
}

/// Part of an ellipse, between angles in degrees that run clockwise from the right.
pub(super) fn arc((x, y): Vertex, (across, down): Vertex, from: f32, to: f32) -> Vec<Vertex> {
    let angles = (0..=16_u8).map(|step| (from + (to - from) * f32::from(step) / 16.0).to_radians());
    angles.map(|angle| (x + across * angle.cos(), y + down * angle.sin())).collect()
}

/// The pen strokes of a digit, a label or a sign.
fn strokes(c: char) -> Vec<Vec<Vertex>> {
    let six = || {
        [
            arc((0.75, 0.62), (0.72, 0.62), 275.0, 180.0),
            arc((0.5, 0.68), (0.47, 0.32), 180.0, 540.0),
        ]
        .concat()
    };
    let bowl = || arc((0.5, 0.65), (0.5, 0.35), 0.0, 360.0);
    match c {
        '0' => vec![arc((0.5, 0.5), (0.5, 0.5), 0.0, 360.0)],
        '1' => vec![vec![(0.15, 0.2), (0.6, 0.0), (0.6, 1.0)]],
        '2' => vec![
            [arc((0.5, 0.27), (0.45, 0.27), 195.0, 400.0), vec![(0.03, 1.0), (1.0, 1.0)]].concat(),
        ],
        '3' => vec![
            [
                arc((0.46, 0.24), (0.44, 0.24), 210.0, 450.0),
                arc((0.46, 0.74), (0.5, 0.26), 270.0, 510.0),
            ]
            .concat(),
        ],
        '4' => vec![vec![(0.78, 1.0), (0.78, 0.0), (-0.05, 0.7), (1.05, 0.7)]],
        '5' => vec![
            [vec![(0.9, 0.0), (0.2, 0.0)], arc((0.46, 0.69), (0.5, 0.31), 225.0, 505.0)].concat(),
        ],
        '6' => vec![six()],
        '7' => vec![vec![(0.0, 0.0), (1.0, 0.0), (0.35, 1.0)]],
        '8' => vec![
            arc((0.5, 0.23), (0.42, 0.23), 0.0, 360.0),
            arc((0.5, 0.73), (0.5, 0.27), 0.0, 360.0),
        ],
        '9' => vec![six().into_iter().map(|(x, y)| (1.0 - x, 1.0 - y)).collect()],
        '?' => vec![
            [arc((0.5, 0.24), (0.45, 0.24), 190.0, 420.0), vec![(0.5, 0.62)]].concat(),
            vec![(0.5, 1.0)],
        ],
        'A' => vec![vec![(-0.15, 1.0), (0.5, 0.0), (1.15, 1.0)], vec![(0.1, 0.68), (0.9, 0.68)]],
        'B' => vec![
            [vec![(0.0, 0.47), (0.0, 0.0)], arc((0.5, 0.235), (0.42, 0.235), 270.0, 450.0)]
                .concat(),
            [
                vec![(0.0, 0.47)],
                arc((0.55, 0.735), (0.48, 0.265), 270.0, 450.0),
                vec![(0.0, 1.0), (0.0, 0.47)],
            ]
            .concat(),
        ],
        'C' => vec![arc((0.55, 0.5), (0.65, 0.5), 45.0, 315.0)],
        'D' => vec![
            [
                arc((0.35, 0.5), (0.72, 0.5), 270.0, 450.0),
                vec![(0.0, 1.0), (0.0, 0.0), (0.35, 0.0)],
            ]
            .concat(),
        ],
        'E' => vec![
            vec![(0.95, 0.0), (0.05, 0.0), (0.05, 1.0), (0.95, 1.0)],
            vec![(0.05, 0.5), (0.8, 0.5)],
        ],
        'G' => vec![[arc((0.5, 0.5), (0.62, 0.5), 315.0, 10.0), vec![(0.6, 0.58)]].concat()],
        'a' => vec![bowl(), vec![(1.0, 0.3), (1.0, 1.0)]],
        'b' => vec![bowl(), vec![(0.0, -0.05), (0.0, 1.0)]],
        'c' => vec![arc((0.55, 0.65), (0.55, 0.35), 45.0, 315.0)],
        'd' => vec![bowl(), vec![(1.0, -0.05), (1.0, 1.0)]],
        'f' => vec![
            [arc((0.75, 0.22), (0.35, 0.24), 300.0, 180.0), vec![(0.4, 1.0)]].concat(),
            vec![(0.0, 0.42), (0.9, 0.42)],
        ],
        'n' => vec![
            vec![(0.0, 0.2), (0.0, 0.9)],
            [arc((0.5, 0.5), (0.5, 0.3), 180.0, 360.0), vec![(1.0, 0.9)]].concat(),
        ],
        'e' => vec![[vec![(0.0, 0.62)], arc((0.5, 0.65), (0.52, 0.35), 355.0, 45.0)].concat()],
        'h' => vec![
            vec![(0.0, -0.05), (0.0, 1.0)],
            [arc((0.5, 0.6), (0.5, 0.28), 180.0, 360.0), vec![(1.0, 1.0)]].concat(),
        ],
        'k' => vec![vec![(0.1, -0.05), (0.1, 1.0)], vec![(0.9, 0.3), (0.1, 0.65), (1.0, 1.0)]],
        'm' => vec![
            vec![(-0.2, 0.9), (-0.2, 0.25), (1.0, 0.25), (1.2, 0.4), (1.2, 0.9)],
            vec![(0.5, 0.25), (0.5, 0.9)],
        ],
        'p' => vec![arc((0.5, 0.4), (0.5, 0.32), 0.0, 360.0), vec![(0.0, 0.08), (0.0, 1.1)]],
        'r' => vec![vec![(0.15, 0.2), (0.15, 0.9)], arc((0.7, 0.55), (0.55, 0.33), 180.0, 300.0)],
        't' => vec![vec![(0.4, 0.0), (0.4, 0.9), (0.9, 1.0)], vec![(0.0, 0.3), (0.9, 0.3)]],
        'u' => vec![
            [vec![(0.0, 0.2)], arc((0.5, 0.6), (0.5, 0.3), 180.0, 0.0)].concat(),
            vec![(1.0, 0.2), (1.0, 0.9)],
        ],
        'v' => vec![vec![(0.0, 0.2), (0.5, 0.9), (1.0, 0.2)]],
        'y' => vec![vec![(0.0, 0.1), (0.5, 0.7)], vec![(1.0, 0.1), (0.2, 1.1)]],
        'z' => vec![vec![(0.0, 0.2), (1.0, 0.2), (0.0, 0.9), (1.0, 0.9)]],
        '\'' => vec![vec![(0.5, 0.0), (0.5, 0.4)]],
        '"' => vec![vec![(0.1, 0.0), (0.1, 0.4)], vec![(0.9, 0.0), (0.9, 0.4)]],
        '^' => vec![vec![(0.0, 0.4), (0.5, 0.0), (1.0, 0.4)]],
        '°' => vec![arc((0.5, 0.2), (0.45, 0.27), 0.0, 360.0)],
        '`' => vec![vec![(0.1, 0.0), (0.9, 0.35)]],
        '.' => vec![vec![(0.45, 0.98), (0.55, 0.98)]],
        '-' => vec![vec![(0.15, 0.55), (0.85, 0.55)]],
        'x' => vec![vec![(-0.3, 0.0), (1.3, 1.0)], vec![(1.3, 0.0), (-0.3, 1.0)]],
        _ => Vec::new(),
    }
}

/// A character in the middle of the square.
pub(super) fn glyph(c: char) -> impl Iterator<Item = Outline> {
    let place = |(x, y): Vertex| (0.355 + 0.29 * x, 0.255 + 0.49 * y);
    strokes(c)
        .into_iter()
        .map(move |stroke| Outline::Stroke(stroke.into_iter().map(place).collect(), 0.125))
}

/// Up to two digits, side by side in the middle of the square.
pub(super) fn small_number(number: u8) -> Vec<Outline> {
    let digits = number.to_string();
    let centres: &[f32] = if digits.len() == 1 { &[0.5] } else { &[0.34, 0.66] };
    let placed = |(digit, &x)| glyph(digit).map(move |stroke| stroke.placed(0.68, (x, 0.48)));
    digits.chars().zip(centres).flat_map(placed).collect()
}

pub(super) fn mine() -> Vec<Outline> {
    let spikes =
        [(0.0_f32, 0.33), (45.0, 0.28), (90.0, 0.33), (135.0, 0.28)].map(|(angle, reach)| {
            let (dx, dy) = (reach * angle.to_radians().cos(), reach * angle.to_radians().sin());
            Outline::Stroke(vec![(0.5 - dx, 0.48 - dy), (0.5 + dx, 0.48 + dy)], 0.075)
        });
    spikes.into_iter().chain([Outline::disc((0.5, 0.48), 0.47)]).collect()
}

pub(super) fn flagpole() -> Vec<Outline> {
    vec![
        Outline::Stroke(vec![(0.37, 0.2), (0.37, 0.72)], 0.075),
        Outline::Stroke(vec![(0.26, 0.74), (0.52, 0.74)], 0.085),
    ]
}

pub(super) fn pennant() -> Outline {
    Outline::Polygon(vec![(0.39, 0.16), (0.82, 0.35), (0.39, 0.55)])
}

pub(super) fn equals() -> [Outline; 2] {
    [0.39, 0.61].map(|y| Outline::Stroke(vec![(0.22, y), (0.78, y)], 0.11))
}

pub(super) fn tick() -> Outline {
    Outline::Stroke(vec![(0.3, 0.5), (0.44, 0.64), (0.71, 0.32)], 0.11)
}

pub(super) fn ring(radius: f32) -> Outline {
    Outline::Stroke(arc((0.5, 0.47), (radius, radius), 0.0, 360.0), 0.07)
}

pub(super) fn underline() -> Outline {
    Outline::Stroke(vec![(0.16, 0.84), (0.84, 0.84)], 0.09)
}

/// A diamond as large as a tile.
pub(super) fn diamond(thickness: f32) -> Outline {
    Outline::Stroke(
        vec![(0.5, 0.06), (0.94, 0.5), (0.5, 0.94), (0.06, 0.5), (0.5, 0.06)],
        thickness,
    )
}

/// The corners of a mouse pointer whose tip is at `tip`.
pub(super) fn arrow(tip: Vertex) -> Vec<Vertex> {
    let corners = [
        (0.0, 0.0),
        (0.0, 0.48),
        (0.115, 0.375),
        (0.195, 0.555),
        (0.275, 0.52),
        (0.2, 0.345),
        (0.35, 0.345),
        (0.0, 0.0),
    ];
    corners.map(|(x, y)| (tip.0 + x, tip.1 + y)).into()
}
