//! Whether a figure has moved in the player's latest games.

/// "Lately" is this many games, or half of them if that is fewer.
pub(super) const LATEST_GAMES: usize = 20;
const FEWEST_GAMES: usize = 5;
/// A change is clear if it is over this many standard errors.
const CLEAR_CHANGE: f64 = 2.0;

/// The mean of a cost in the latest games, and in those before them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct CostTrend {
    pub latest_games: usize,
    pub latest: f64,
    pub before: f64,
    is_clear: bool,
}

impl CostTrend {
    /// `costs` has one figure for each game, the latest first.
    pub(super) fn of(costs: &[f64]) -> Option<Self> {
        let latest_games = LATEST_GAMES.min(costs.len() / 2);
        if latest_games < FEWEST_GAMES {
            return None;
        }
        let parts = <[_; 2]>::from(costs.split_at(latest_games));
        let [latest, before] = parts.map(|part| part.iter().sum::<f64>() / part.len() as f64);
        let squares =
            |part: &[f64], mean: f64| part.iter().map(|it| (it - mean).powi(2)).sum::<f64>();
        let variance =
            (squares(parts[0], latest) + squares(parts[1], before)) / (costs.len() - 2) as f64;
        let error = parts.iter().map(|part| variance / part.len() as f64).sum::<f64>().sqrt();
        let is_clear = (latest - before).abs() > CLEAR_CHANGE * error;
        Some(Self { latest_games, latest, before, is_clear })
    }

    pub(super) fn verdict(self) -> &'static str {
        match (self.is_clear, self.latest < self.before) {
            (false, _) => "No clear change",
            (true, true) => "Better",
            (true, false) => "Worse",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_change_beyond_the_noise_counts() {
        let verdict = |change: f64, games: usize| {
            let cost = |game| [4.0, 6.0][game % 2] + if game < 20 { change } else { 0.0 };
            CostTrend::of(&Vec::from_iter((0..games).map(cost))).map(CostTrend::verdict)
        };
        let verdicts = [-1.0, -0.2, 1.0].map(|change| verdict(change, 60).unwrap());
        assert_eq!(verdicts, ["Better", "No clear change", "Worse"]);
        assert_eq!(verdict(-1.0, 9), None);
    }
}
