//! The measures beside a board. Drawing never waits for the costly ones.

use super::env::Env;
use super::job::Latest;
use crate::replay::Replay;
use crate::report::Measures;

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

    pub(crate) fn tick(&mut self, env: &Env) {
        let chosen = env.settings.panel();
        let has_costly = chosen.iter().any(|measure| measure.is_costly());
        self.worked_out.want(has_costly.then_some(()), &env.jobs, |()| {
            // A copy shares what it works out with the original. That cannot fail, and is too short
            // to be worth cancelling.
            let (whole, chosen) = (self.whole.clone(), chosen.to_vec());
            move |_| {
                whole.panel(&chosen).for_each(drop);
                Ok(())
            }
        });
    }

    /// The costly ones are unknown until their job is done.
    pub(crate) fn known(&self) -> &Measures {
        if self.worked_out.get().is_some() { &self.whole } else { &self.quick }
    }
}

#[cfg(test)]
mod tests {
    use std::time::Instant;

    use super::*;
    use crate::game::Action::Dig;
    use crate::library::Home;
    use crate::play::Now;
    use crate::render::ThemeName;
    use crate::report::Measure;
    use crate::settings::Settings;
    use crate::tui::job::Jobs;
    use crate::tui::theme::Theme;

    #[test]
    fn a_costly_measure_is_known_only_after_its_job() {
        let folder = tempfile::tempdir().unwrap();
        let home = Home::at(folder.path());
        std::fs::write(home.config_file(), r#"measures = ["zini"]"#).unwrap();
        let settings = Settings::load(&home.config_file()).unwrap();
        let (theme, now) = (Theme::new(ThemeName::Dark), Now::since(Instant::now()));
        let mut panel = BackgroundMeasures::of(&crate::testing::played("..*..", &[(Dig, 0, 0)]));
        assert_eq!(panel.known().get(Measure::Zini), None);
        panel.tick(&Env::new(home, settings, theme, now, Jobs::AtOnce));
        assert_eq!(panel.known().get(Measure::Zini), Some(2.0));
    }
}
