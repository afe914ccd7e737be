//! The mine count ties the tangles to one another and to the cells that touch no number.

use super::Impossible;
use super::weight::{Split, Weight, uncertain};

/// The largest number whose factorial fits in a `u64`.
const MOST_EXACT_FACTORIAL: usize = 20;
/// The rough join seeks the odds of a mine within this factor of evens, by this many halvings.
const LONGEST_ODDS: f64 = 1e7;
const HALVINGS: usize = 24;

/// The cells that touch no number, and the mines left for them if every tangle holds its fewest.
#[derive(Clone, Copy)]
pub(crate) struct Interior {
    pub cells: usize,
    pub mines: usize,
}

pub(crate) struct Combined<W> {
    /// For each tangle and each of its totals, the ways to fill the rest of the board.
    pub outside: Vec<Vec<W>>,
    pub interior_chance: f64,
    /// The logarithm of the number of layouts, which a rough join does not count.
    pub ln_layouts: Option<f64>,
}

/// The product of some tangles' counts, with the two halves that it was made from.
struct Product<W> {
    counts: Vec<W>,
    halves: Option<Box<[Self; 2]>>,
}

impl<W: Weight> Product<W> {
    /// Totals from `limit` up would need more mines than there are.
    fn of(tangles: &[&[W]], limit: usize) -> Self {
        match tangles {
            [] => Self { counts: vec![W::of(1.0)], halves: None },
            [counts] => Self { counts: counts.to_vec(), halves: None },
            _ => {
                let (left, right) = tangles.split_at(tangles.len() / 2);
                let [left, right] = [left, right].map(|half| Self::of(half, limit));
                let mut counts =
                    vec![W::ZERO; (left.counts.len() + right.counts.len() - 1).min(limit)];
                for (total, &count) in left.counts.iter().enumerate().take(counts.len()) {
                    counts[total..]
                        .iter_mut()
                        .zip(&right.counts)
                        .for_each(|(sum, &other)| *sum += count * other);
                }
                Self { counts, halves: Some(Box::new([left, right])) }
            }
        }
    }

    /// Hands the ways to fill everything outside this product down to its tangles, in order.
    fn distribute(&self, outside: Vec<W>, results: &mut Vec<Vec<W>>) {
        let Some([left, right]) = self.halves.as_deref() else { return results.push(outside) };
        for (half, other) in [(left, right), (right, left)] {
            let ways = |total: usize| {
                outside
                    .iter()
                    .skip(total)
                    .zip(&other.counts)
                    .fold(W::ZERO, |sum, (&ways, &count)| sum + ways * count)
            };
            half.distribute((0..half.counts.len()).map(ways).collect(), results);
        }
    }
}

fn ln_factorial(n: usize) -> f64 {
    let x = n as f64;
    match n {
        0..=MOST_EXACT_FACTORIAL => ((1..=n as u64).product::<u64>() as f64).ln(),
        // Stirling's series.
        _ => {
            x * x.ln() - x + (std::f64::consts::TAU * x).ln() / 2.0 + 1.0 / (12.0 * x)
                - 1.0 / (360.0 * x.powi(3))
                + 1.0 / (1260.0 * x.powi(5))
        }
    }
}

/// Each of `tangles` counts its fillings by their mines beyond its fewest.
pub(crate) fn exactly<W: Weight>(
    tangles: &[&[W]],
    interior: Interior,
) -> Result<Combined<W>, Impossible> {
    let product = Product::of(tangles, interior.mines + 1);
    // The ways to fill the interior, relative to the ways in which it holds the most that it can.
    let most = interior.mines.min(interior.cells);
    let mut outside = vec![W::ZERO; product.counts.len()];
    let (mut ways, mut layouts, mut split) = (W::of(1.0), W::ZERO, Split::NONE);
    for (extra, mines) in (interior.mines - most..outside.len()).zip((0..=most).rev()) {
        outside[extra] = ways;
        layouts += ways * product.counts[extra];
        split.add(ways * product.counts[extra], mines, interior.cells);
        ways = ways * W::of(mines as f64 / (interior.cells - mines + 1) as f64);
    }
    if layouts.is_zero() {
        return Err(Impossible::MineCount);
    }
    let mut results = Vec::with_capacity(tangles.len());
    product.distribute(outside, &mut results);
    let ln_base =
        ln_factorial(interior.cells) - ln_factorial(most) - ln_factorial(interior.cells - most);
    Ok(Combined {
        outside: results,
        interior_chance: split.chance(),
        ln_layouts: Some(layouts.ln() + ln_base),
    })
}

/// Treats the tangles as independent, with the odds of a mine set so that the mine count comes
/// out right on average. The more tangles there are, the smaller the error.
pub(crate) fn roughly<W: Weight>(tangles: &[&[W]], interior: Interior) -> Combined<W> {
    let powers = |odds: f64| {
        std::iter::successors(Some(W::of(1.0)), move |&power| Some(power * W::of(odds)))
    };
    let expected = |odds: f64| {
        let mean = |counts: &&[W]| {
            let weights =
                counts.iter().zip(powers(odds)).map(|(&count, power)| count * power).enumerate();
            let (mines, all) = weights.fold((W::ZERO, W::ZERO), |(mines, all), (extra, weight)| {
                (mines + weight * W::of(extra as f64), all + weight)
            });
            mines.ratio(all)
        };
        tangles.iter().map(mean).sum::<f64>() + interior.cells as f64 * odds / (1.0 + odds)
    };
    let (mut low, mut high) = (1.0 / LONGEST_ODDS, LONGEST_ODDS);
    for _ in 0..HALVINGS {
        let middle = (low * high).sqrt();
        if expected(middle) < interior.mines as f64 {
            low = middle;
        } else {
            high = middle;
        }
    }
    let outside = tangles.iter().map(|counts| powers(low).take(counts.len()).collect()).collect();
    Combined { outside, interior_chance: uncertain(low / (1.0 + low)), ln_layouts: None }
}
