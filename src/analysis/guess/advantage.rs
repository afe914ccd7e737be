//! What one guess has over another, as far as looking one dig ahead can tell.

use super::coin_toss::Tosses;
use super::lookahead::Lookahead;
use super::stuck_position::{StuckPosition, is_dead};
use crate::solver::Spot;
use crate::text::numbers::percents_apart;

/// The smallest lead in a one-dig lookahead that is a reason to prefer a cell.
const CLEAR_LEAD: f64 = 0.01;

/// One probability, for the preferred cell and for the other.
#[derive(Clone, Copy, Debug)]
pub(super) struct Chances {
    pub preferred: f64,
    pub other: f64,
}

impl Chances {
    fn is_clear_lead(self) -> bool {
        self.preferred >= self.other + CLEAR_LEAD
    }

    /// `88%, against 83% for r2c3`.
    pub(super) fn against(self, other_name: &str) -> String {
        let [preferred, other] = percents_apart(self.preferred, self.other);
        format!("{preferred}, against {other} for {other_name}")
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Advantage {
    /// The preferred cell is safer. Holds the two risks.
    Safer(Chances),
    OtherTellsNothing,
    LeadsOn(Chances),
    SaferNextGuess,
    SettlesToss,
}

impl Advantage {
    /// Why `preferred` is the better guess. `None` if `other` looks about as good, or better.
    pub(super) fn of(position: &StuckPosition, preferred: Spot, other: Spot) -> Option<Self> {
        let both = |chance: &mut dyn FnMut(Spot) -> f64| Chances {
            preferred: chance(preferred),
            other: chance(other),
        };
        if both(&mut |spot| position.safety(spot)).is_clear_lead() {
            return Some(Self::Safer(both(&mut |spot| position.risk(spot))));
        }
        if is_dead(position.logic, other) && !is_dead(position.logic, preferred) {
            return Some(Self::OtherTellsNothing);
        }
        if let [Some(preferred), Some(other)] =
            [preferred, other].map(|spot| Lookahead::of(position, spot, 0.0))
        {
            let leads_on = Chances { preferred: preferred.leads_on, other: other.leads_on };
            if leads_on.is_clear_lead() {
                return Some(Self::LeadsOn(leads_on));
            }
            let survives_two_digs =
                Chances { preferred: preferred.survives_two_digs, other: other.survives_two_digs };
            if survives_two_digs.is_clear_lead() {
                return Some(Self::SaferNextGuess);
            }
        }
        let mut tosses = Tosses::of(position);
        both(&mut |spot| tosses.risk_run_anyway(spot)).is_clear_lead().then_some(Self::SettlesToss)
    }

    /// The reason for a lead that is already known, to follow a colon.
    pub(super) fn clause(advantage: Option<Self>) -> &'static str {
        match advantage {
            Some(Self::Safer(_)) => "it is safer",
            Some(Self::OtherTellsNothing) => "the other can tell nothing new",
            Some(Self::LeadsOn(_)) => "its number more often makes another cell safe",
            Some(Self::SaferNextGuess) => "it leaves a safer guess to follow",
            Some(Self::SettlesToss) => "it heads off a later 50/50",
            None => "what it shows saves risk later",
        }
    }
}
