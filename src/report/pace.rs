//! How fast a game went, stretch by stretch of its board's 3BV.

use crate::replay::Timeline;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Pace {
    /// When 1, 2, 3... of the 3BV had been cleared.
    splits: Vec<u32>,
    bbbv: usize,
}

impl Pace {
    /// A speed is taken over at least this share of the board, or single clicks would be all that shows.
    const NARROWEST_STRETCH: f64 = 0.08;
    /// A stretch is widened until it lasts this long, since on a small board it may be a click or
    /// two.
    const SHORTEST_STRETCH_MS: u32 = 1000;
    const WIDENING: f64 = 1.25;
    /// The width of the bell that smooths speed over time: a share of the game and, below, a
    /// minimum.
    const SPREAD: f64 = 0.025;
    const LEAST_SPREAD_MS: f64 = 400.0;

    pub(crate) fn of(timeline: &Timeline) -> Self {
        Self {
            splits: timeline.splits(),
            bbbv: timeline.counts_at(0).score.map_or(0, |score| score.bbbv as usize),
        }
    }

    fn bbbv_at(&self, share: f64) -> usize {
        (share.clamp(0.0, 1.0) * self.bbbv as f64).ceil() as usize
    }

    fn time_at(&self, solved: usize) -> Option<u32> {
        solved.checked_sub(1).map_or(Some(0), |last| self.splits.get(last).copied())
    }

    /// When this share of the 3BV had been cleared, if it ever was.
    pub(crate) fn split_ms(&self, share: f64) -> Option<u32> {
        self.time_at(self.bbbv_at(share)).filter(|_| self.bbbv > 0)
    }

    /// The share of the 3BV that had been cleared by `time_ms`.
    pub(crate) fn share_at(&self, time_ms: u32) -> f64 {
        self.splits.partition_point(|&at| at <= time_ms) as f64 / self.bbbv.max(1) as f64
    }

    /// The share of the 3BV that was cleared in the end.
    pub(crate) fn reached(&self) -> f64 {
        self.share_at(u32::MAX)
    }

    /// 3BV a second at this many even places through the board. `None` where the game did not get to.
    pub(crate) fn speeds(&self, places: usize) -> Vec<Option<f64>> {
        self.speeds_up_to(1.0, places)
    }

    /// As [`Self::speeds`], but through only the first `share` of the board.
    pub(crate) fn speeds_up_to(&self, share: f64, places: usize) -> Vec<Option<f64>> {
        let half = (share / places as f64).max(Self::NARROWEST_STRETCH * share.sqrt()) / 2.0;
        let speed = |place: usize| {
            let middle = (place as f64 + 0.5) / places as f64 * share;
            self.split_ms(middle)?;
            self.speed_around(middle, half)
        };
        (0..places).map(speed).collect()
    }

    /// Over at least `half` of the board on each side of `middle`.
    fn speed_around(&self, middle: f64, mut half: f64) -> Option<f64> {
        loop {
            let from = self.bbbv_at(middle - half).saturating_sub(1);
            let to = self.bbbv_at(middle + half).min(self.splits.len());
            let ms = self.time_at(to)? - self.time_at(from)?;
            if ms >= Self::SHORTEST_STRETCH_MS || half >= 1.0 {
                return (ms > 0).then(|| (to - from) as f64 * 1000.0 / f64::from(ms));
            }
            half = (half * Self::WIDENING).max(Self::NARROWEST_STRETCH / 2.0);
        }
    }

    /// 3BV a second at this many even instants, from the first to `duration_ms`. Each 3BV is spread
    /// over a bell round its moment, so that the speeds average to the game's own.
    pub(crate) fn speeds_by_time(&self, duration_ms: u32, instants: usize) -> Vec<f64> {
        let duration_ms = f64::from(duration_ms);
        let spread_ms = (duration_ms * Self::SPREAD).max(Self::LEAST_SPREAD_MS);
        let seconds_each = duration_ms / 1000.0 / instants as f64;
        let mut speeds = vec![0.0; instants];
        for cleared in self.splits.chunk_by(|a, b| a == b) {
            let height = |instant: usize| {
                let at_ms = duration_ms * instant as f64 / (instants - 1) as f64;
                (-((at_ms - f64::from(cleared[0])) / spread_ms).powi(2) / 2.0).exp()
            };
            let bell: Vec<f64> = (0..instants).map(height).collect();
            let scale = cleared.len() as f64 / bell.iter().sum::<f64>() / seconds_each;
            speeds.iter_mut().zip(bell).for_each(|(speed, height)| *speed += height * scale);
        }
        speeds
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn speeds_by_time_average_to_the_games_own() {
        let speeds = Pace { splits: vec![0, 0, 100], bbbv: 4 }.speeds_by_time(2000, 50);
        assert!((speeds.iter().sum::<f64>() / 50.0 - 1.5).abs() < 1e-9);
        assert!(speeds[0] > 10.0 * speeds[49]);
    }

    #[test]
    fn two_quick_clicks_on_a_small_board_are_no_burst_of_speed() {
        let splits = vec![0, 50, 700, 1100, 1150, 1900, 2300, 2350, 3000, 3340];
        let speeds = Pace { splits, bbbv: 10 }.speeds(40);
        assert!(speeds.iter().all(|speed| (1.5..5.0).contains(&speed.unwrap())), "{speeds:?}");
    }

    #[test]
    fn a_slow_stretch_shows_and_a_lost_game_stops_short() {
        let splits = (1..=75)
            .map(|solved| if solved <= 50 { solved * 250 } else { 12_500 + (solved - 50) * 1000 })
            .collect();
        let pace = Pace { splits, bbbv: 100 };
        let speeds: Vec<_> =
            pace.speeds(4).into_iter().map(|speed| speed.map(f64::round)).collect();
        assert_eq!(speeds, [Some(4.0), Some(4.0), Some(1.0), None]);
        assert_eq!(
            (pace.split_ms(0.5), pace.split_ms(1.0), pace.share_at(12_500)),
            (Some(12_500), None, 0.5)
        );
    }
}
