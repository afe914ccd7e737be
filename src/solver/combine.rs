//! Combines the frontier's components (tangles) and the interior cells under the total mine count.

use super::Impossible;
use super::weight::{Split, Weight, pick, uncertain};
use crate::board::{ASSUMED_DENSITY, SeededRng};

/// The largest number whose factorial fits in a `u64`.
const MOST_EXACT_FACTORIAL: usize = 20;
/// The approximate join bisects for the odds of a mine within this factor of 1, `HALVINGS` times.
const LONGEST_ODDS: f64 = 1e7;
const HALVINGS: usize = 24;
/// The odds of a mine in a cell, where the mine count is unknown.
const ASSUMED_ODDS: f64 = ASSUMED_DENSITY / (1.0 - ASSUMED_DENSITY);

/// The cells that touch no number, and the mines left for them if every tangle holds its fewest.
#[derive(Clone, Copy)]
pub(crate) struct Interior {
    pub cells: usize,
    pub mines: usize,
}

impl Interior {
    fn most_mines(self) -> usize {
        self.mines.min(self.cells)
    }

    /// For each number of mines that the tangles hold beyond their fewest, up to `totals`, the ways
    /// to fill it. They are relative to the ways in which it holds the most that it can.
    fn ways<W: Weight>(self, totals: usize) -> Vec<W> {
        let (mut all, mut ways, most) = (vec![W::ZERO; totals], W::of(1.0), self.most_mines());
        for (extra, mines) in (self.mines - most..totals).zip((0..=most).rev()) {
            all[extra] = ways;
            ways = ways * W::of(mines as f64 / (self.cells - mines + 1) as f64);
        }
        all
    }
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
    /// Multiplies the components' counts, dropping totals from `limit` up, which need too many
    /// mines.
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

    /// Shares `total` mines out among its tangles, in order.
    fn draw(&self, total: usize, dice: &mut SeededRng, shares: &mut Vec<usize>) {
        let Some([left, right]) = self.halves.as_deref() else { return shares.push(total) };
        let ways = |(on_the_left, &count): (usize, &W)| {
            right.counts.get(total - on_the_left).map_or(W::ZERO, |&other| count * other)
        };
        let on_the_left = pick(left.counts.iter().enumerate().take(total + 1).map(ways), dice);
        left.draw(on_the_left, dice, shares);
        right.draw(total - on_the_left, dice, shares);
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

/// Combines the components exactly. Each of `tangles` counts layouts by mines above its minimum.
pub(crate) fn exactly<W: Weight>(
    tangles: &[&[W]],
    interior: Interior,
) -> Result<Combined<W>, Impossible> {
    let product = Product::of(tangles, interior.mines + 1);
    let (most, outside) = (interior.most_mines(), interior.ways::<W>(product.counts.len()));
    let (mut layouts, mut split) = (W::ZERO, Split::NONE);
    for (extra, mines) in (interior.mines - most..outside.len()).zip((0..=most).rev()) {
        layouts += outside[extra] * product.counts[extra];
        split.add(outside[extra] * product.counts[extra], mines, interior.cells);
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

/// Draws how many mines each tangle holds beyond its fewest. Some layout has to fit.
pub(crate) fn draw<W: Weight>(
    tangles: &[&[W]],
    interior: Interior,
    dice: &mut SeededRng,
) -> Vec<usize> {
    let product = Product::of(tangles, interior.mines + 1);
    let outside = interior.ways::<W>(product.counts.len());
    let total = pick(outside.iter().zip(&product.counts).map(|(&ways, &count)| ways * count), dice);
    let mut shares = Vec::with_capacity(tangles.len());
    product.draw(total, dice, &mut shares);
    shares
}

/// Treats the tangles as independent, with the odds of a mine set so that the mine count comes
/// out right on average. The more tangles there are, the smaller the error.
pub(crate) fn roughly<W: Weight>(tangles: &[&[W]], interior: Interior) -> Combined<W> {
    let expected = |odds: f64| {
        let mean = |counts: &&[W]| {
            let weights = counts
                .iter()
                .zip(powers::<W>(odds))
                .map(|(&count, power)| count * power)
                .enumerate();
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

/// Without a mine count the tangles are independent, and each further mine is less likely by the
/// same odds. `spare_mines` is any fixed number, less the known mines and the tangles' fewest.
pub(crate) fn by_density<W: Weight>(
    tangles: &[&[W]],
    interior_cells: usize,
    spare_mines: isize,
) -> Combined<W> {
    let ln_weight = |counts: &&[W]| by_likelihood(counts).fold(W::ZERO, W::add).ln();
    let ln_layouts = tangles.iter().map(ln_weight).sum::<f64>()
        + interior_cells as f64 * ASSUMED_ODDS.ln_1p()
        - spare_mines as f64 * ASSUMED_ODDS.ln();
    Combined {
        outside: tangles
            .iter()
            .map(|counts| powers(ASSUMED_ODDS).take(counts.len()).collect())
            .collect(),
        interior_chance: ASSUMED_DENSITY,
        ln_layouts: Some(ln_layouts),
    }
}

/// A component's counts, each weighted by how likely that many mines are without a mine count.
pub(crate) fn by_likelihood<W: Weight>(counts: &[W]) -> impl Iterator<Item = W> {
    counts.iter().zip(powers(ASSUMED_ODDS)).map(|(&count, power)| count * power)
}

fn powers<W: Weight>(odds: f64) -> impl Iterator<Item = W> {
    std::iter::successors(Some(W::of(1.0)), move |&power| Some(power * W::of(odds)))
}
