//! The menus in which a player picks the measures of a result, and the live ones.

use toml_edit::Array;

use super::menu::{Menu, MenuItem};
use super::{Env, Request};
use crate::program::settings::{LiveMeasure, Settings};
use crate::report::Measure;

/// The most rows that a menu has room for in one column.
const COLUMN_ROWS: usize = 14;

/// A setting that is a list of names.
#[derive(Clone, Copy)]
struct ListSetting {
    name: &'static str,
    chosen: fn(&Settings) -> Vec<&'static str>,
}

pub(super) fn result_measures_menu() -> Menu {
    let chosen =
        |settings: &Settings| Vec::from_iter(settings.panel().iter().map(|one| one.name()));
    let offered = Measure::all().map(|measure| (measure.name(), measure.label()));
    ListSetting { name: "measures", chosen }.menu("Show at the end", offered.collect())
}

pub(super) fn live_measures_menu() -> Menu {
    let chosen =
        |settings: &Settings| Vec::from_iter(settings.live_measures.iter().map(|one| one.name()));
    let offered = LiveMeasure::all().map(|measure| (measure.name(), measure.label()));
    ListSetting { name: "live_measures", chosen }.menu("Show in play", offered.collect())
}

impl ListSetting {
    /// `offered` has each choice's name and label.
    fn menu(self, title: &str, offered: Vec<(&'static str, &'static str)>) -> Menu {
        let second_column = (offered.len() > COLUMN_ROWS).then_some(offered.len() / 2 + 1);
        let mut items = Vec::new();
        for (place, (name, label)) in offered.into_iter().enumerate() {
            let item = self.switch(name, label);
            items.push(if Some(place) == second_column { item.starting_column() } else { item });
        }
        items.push(MenuItem::new("Done", |_| Ok(Request::Close)).starting_group());
        Menu::new(title, items)
    }

    /// A menu item that adds `name` to the end of the list, or takes it out.
    fn switch(self, name: &'static str, label: &str) -> MenuItem {
        let toggle = move |env: &mut Env| {
            let mut names = (self.chosen)(&env.settings);
            if names.contains(&name) {
                names.retain(|&other| other != name);
            } else {
                names.push(name);
            }
            env.settings.set(self.name, Array::from_iter(names), &env.home.config_file())?;
            Ok(Request::Nothing)
        };
        MenuItem::new(label, toggle).detail(move |env| {
            if (self.chosen)(&env.settings).contains(&name) { "✓" } else { " " }.to_owned()
        })
    }
}
