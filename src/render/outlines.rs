//! Shapes that can be drawn at any size, in a square from (0, 0) to (1, 1).

pub(crate) type Point = (f32, f32);

pub(crate) enum Outline {
    /// A line through these points, with this thickness and round ends. One point makes a disc.
    Stroke(Vec<Point>, f32),
    /// A rounded square, this far in from the edges and shifted down by the second number.
    Square(f32, f32),
    Triangle([Point; 3]),
}

impl Outline {
    pub(crate) fn covers(&self, (x, y): Point) -> bool {
        match self {
            Self::Stroke(points, thickness) => points
                .iter()
                .zip(points.iter().skip(1).chain(points.last()))
                .any(|(&(ax, ay), &(bx, by))| {
                    let (dx, dy) = (bx - ax, by - ay);
                    let along = (((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy).max(1e-9))
                        .clamp(0.0, 1.0);
                    (x - ax - along * dx).powi(2) + (y - ay - along * dy).powi(2)
                        <= (thickness / 2.0).powi(2)
                }),
            Self::Square(inset, drop) => {
                let radius = (0.16 - inset / 2.0).max(0.05);
                let beyond = |at: f32| ((at - 0.5).abs() - (0.5 - inset - radius)).max(0.0);
                beyond(x).powi(2) + beyond(y - drop).powi(2) <= radius * radius
            }
            Self::Triangle([a, b, c]) => [(a, b), (b, c), (c, a)]
                .iter()
                .all(|((ax, ay), (bx, by))| (bx - ax) * (y - ay) >= (by - ay) * (x - ax)),
        }
    }
}

/// Part of an ellipse, between angles in degrees that run clockwise from the right.
fn arc((x, y): Point, (across, down): Point, from: f32, to: f32) -> Vec<Point> {
    let angles = (0..=16_u8).map(|step| (from + (to - from) * f32::from(step) / 16.0).to_radians());
    angles.map(|angle| (x + across * angle.cos(), y + down * angle.sin())).collect()
}

/// The pen strokes of a digit or sign.
fn strokes(c: char) -> Vec<Vec<Point>> {
    let six = || {
        [
            arc((0.75, 0.62), (0.72, 0.62), 275.0, 180.0),
            arc((0.5, 0.68), (0.47, 0.32), 180.0, 540.0),
        ]
        .concat()
    };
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
        '.' => vec![vec![(0.45, 0.98), (0.55, 0.98)]],
        '-' => vec![vec![(0.15, 0.55), (0.85, 0.55)]],
        'x' => vec![vec![(-0.3, 0.0), (1.3, 1.0)], vec![(1.3, 0.0), (-0.3, 1.0)]],
        _ => Vec::new(),
    }
}

/// A character in the middle of the square.
pub(crate) fn glyph(c: char) -> impl Iterator<Item = Outline> {
    let place = |(x, y): Point| (0.35 + 0.3 * x, 0.25 + 0.5 * y);
    strokes(c)
        .into_iter()
        .map(move |stroke| Outline::Stroke(stroke.into_iter().map(place).collect(), 0.125))
}

pub(crate) fn mine() -> impl Iterator<Item = Outline> {
    let spikes = [0.0, 45.0, 90.0, 135.0_f32].map(|angle| {
        let (dx, dy) = (0.3 * angle.to_radians().cos(), 0.3 * angle.to_radians().sin());
        Outline::Stroke(vec![(0.5 - dx, 0.5 - dy), (0.5 + dx, 0.5 + dy)], 0.08)
    });
    spikes.into_iter().chain([Outline::Stroke(vec![(0.5, 0.5)], 0.46)])
}

pub(crate) fn flagpole() -> Outline {
    Outline::Stroke(vec![(0.34, 0.22), (0.34, 0.76)], 0.085)
}

pub(crate) fn pennant() -> Outline {
    Outline::Triangle([(0.37, 0.17), (0.8, 0.37), (0.37, 0.57)])
}
