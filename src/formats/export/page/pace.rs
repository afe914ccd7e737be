//! How fast a game went at each part of it.

use serde::Serialize;

use crate::replay::Timeline;

const POINTS: u16 = 120;
/// How far each cleared 3BV is spread in time, as a share of the game.
const SPREAD: f64 = 0.025;
/// With less, a short game would show single clicks.
const LEAST_SPREAD_MS: f64 = 400.0;

/// In 3BV a second.
#[derive(Serialize)]
pub(super) struct Pace {
    /// At even intervals, from the first instant to the last.
    rates: Vec<f32>,
    average: f32,
}

impl Pace {
    /// `None` for a game that took no time or cleared nothing.
    pub(super) fn of(timeline: &Timeline) -> Option<Self> {
        let solved =
            |step| f64::from(timeline.counts_at(step).score.map_or(0, |score| score.solved));
        let (last, duration_ms) = (timeline.moves().len(), f64::from(timeline.duration_ms()));
        if duration_ms == 0.0 || solved(last) == 0.0 {
            return None;
        }
        let spread_ms = (duration_ms * SPREAD).max(LEAST_SPREAD_MS);
        let instants =
            || (0..=POINTS).map(|point| duration_ms * f64::from(point) / f64::from(POINTS));
        let seconds_per_point = duration_ms / 1000.0 / f64::from(POINTS + 1);
        let mut rates = vec![0.0; usize::from(POINTS) + 1];
        for step in (1..=last).filter(|&step| solved(step) > solved(step - 1)) {
            let time_ms = f64::from(timeline.time_of(step));
            let bell: Vec<f64> =
                instants().map(|at| (-((at - time_ms) / spread_ms).powi(2) / 2.0).exp()).collect();
            let scale =
                (solved(step) - solved(step - 1)) / bell.iter().sum::<f64>() / seconds_per_point;
            rates.iter_mut().zip(bell).for_each(|(rate, height)| *rate += (height * scale) as f32);
        }
        Some(Self { rates, average: (solved(last) * 1000.0 / duration_ms) as f32 })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Action;
    use crate::testing::played;

    #[test]
    fn the_rates_average_to_the_games_own() {
        let clicks = [(Action::Dig, 0, 0), (Action::Flag, 0, 2)];
        let Pace { rates, average } = Pace::of(&played("..*..", &clicks).timeline()).unwrap();
        assert_eq!(average, 2.5);
        assert!((rates.iter().sum::<f32>() / rates.len() as f32 - average).abs() < 0.001);
        assert!(rates[0] > rates[rates.len() - 1]);
    }
}
