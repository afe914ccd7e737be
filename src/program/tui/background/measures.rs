//! The measures beside a board. Drawing never waits for the costly ones.

use super::job::{Jobs, Latest};
use crate::replay::Replay;
use crate::report::{Measure, Measures};

pub(crate) struct BackgroundMeasures {
    whole: Measures,
    quick: Measures,
    worked_out: Latest<(), ()>,
}

impl BackgroundMeasures {
    pub(crate) fn of(replay: &Replay) -> Self {
        let whole = replay.measures();
        Self { quick: whole.without_the_costly(), whole, worked_out: Latest::default() }
    }

    pub(crate) fn tick(&mut self, chosen: &[Measure], jobs: &Jobs) {
        let has_costly = chosen.iter().any(|measure| measure.is_costly());
        self.worked_out.want(has_costly.then_some(()), jobs, |()| {
            // A copy shares what it works out with the original. That cannot fail, and is too short
            // to be worth cancelling.
            let (whole, chosen) = (self.whole.clone(), chosen.to_vec());
            move |_| {
                whole.panel(&chosen).for_each(drop);
                Ok(())
            }
        });
    }

    /// The measures computed so far. The costly ones are missing until their job is done.
    pub(crate) fn known(&self) -> &Measures {
        if self.worked_out.get().is_some() { &self.whole } else { &self.quick }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Action::Dig;

    #[test]
    fn a_costly_measure_is_known_only_after_its_job() {
        let mut panel = BackgroundMeasures::of(&crate::testing::played("..*..", &[(Dig, 0, 0)]));
        assert_eq!(panel.known().get(Measure::Zini), None);
        panel.tick(&[Measure::Zini], &Jobs::AtOnce);
        assert_eq!(panel.known().get(Measure::Zini), Some(2.0));
    }
}
