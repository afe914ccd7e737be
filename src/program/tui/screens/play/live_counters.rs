//! The counters beside a board in play.

use super::tournament::TournamentStanding;
use crate::program::settings::LiveMeasure;
use crate::program::tui::screens::Env;
use crate::report::Measures;

/// The label and the value of each counter that is wanted.
pub(super) fn live_counters(env: &Env) -> Vec<(&'static str, String)> {
    let session = &env.live.session;
    let chosen: &[LiveMeasure] = match &env.settings.live_measures[..] {
        [] if TournamentStanding::of(session).is_some() => &LiveMeasure::IN_TOURNAMENTS,
        [] => return Vec::new(),
        chosen => chosen,
    };
    let time_ms = session.time_ms(env.now);
    let measures = Measures::in_play(session.replay(), time_ms);
    let value = |counter: LiveMeasure| match counter {
        LiveMeasure::Of(measure) => measures.text(measure),
        // Within the first second, a few clicks would make a wild rate.
        LiveMeasure::ClicksPerSecond if time_ms < 1000 => "-".to_owned(),
        LiveMeasure::ClicksPerSecond => {
            let clicks = session.game().clicks().total();
            format!("{:.1}", f64::from(clicks) * 1000.0 / f64::from(time_ms))
        }
    };
    chosen.iter().map(|&counter| (counter.label(), value(counter))).collect()
}
