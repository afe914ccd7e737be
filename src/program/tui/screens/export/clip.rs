//! Asking which moves a GIF shows, and how fast.

use super::Exportable;
use crate::error::Error;
use crate::program::export::{Export, Speed, Steps};
use crate::program::tui::screens::Request;
use crate::program::tui::screens::menu::{Menu, MenuItem};
use crate::program::tui::screens::prompt::Prompt;

/// How many moves a short clip has on each side of the step on show.
const NEARBY_MOVES: usize = 10;

impl Exportable {
    pub(super) fn steps_menu(&self) -> Menu {
        let end = self.game.moves();
        let here = self.styling.step.unwrap_or(end);
        let steps = |first, last| Steps { first, last: Some(last) };
        let nearby = steps(here.saturating_sub(NEARBY_MOVES), (here + NEARBY_MOVES).min(end));
        let mut choices =
            vec![(if here == end { "The last moves" } else { "Around here" }, nearby)];
        if (1..end).contains(&here) {
            choices.extend([("Up to here", steps(0, here)), ("From here on", steps(here, end))]);
        }
        choices.push(("The whole game", steps(0, end)));

        let item = |(label, steps): (&str, Steps)| {
            let game = self.clone();
            MenuItem::new(label, move |_| Ok(Request::replace(game.speed_menu(steps))))
                .detail(move |_| steps.to_string())
        };
        let game = self.clone();
        let typed =
            MenuItem::new("Other moves", move |_| Ok(Request::replace(game.steps_prompt(nearby))));
        Menu::new("Which moves", choices.into_iter().map(item).chain([typed]).collect())
    }

    fn steps_prompt(&self, suggestion: Steps) -> Prompt {
        let advice = format!("Two steps from 0 to {}.", self.game.moves());
        let game = self.clone();
        Prompt::new("Which moves", advice, suggestion.to_string(), move |typed, _| {
            let steps: Steps = typed.parse()?;
            let last = steps.last.unwrap_or(steps.first);
            if last > game.game.moves() {
                return Err(Error::argument(format_args!("there is no step {last}")));
            }
            Ok(Request::replace(game.speed_menu(steps)))
        })
    }

    fn speed_menu(&self, steps: Steps) -> Menu {
        let item = |speed: Speed| {
            let mut game = self.clone();
            (game.styling.clip.steps, game.styling.clip.speed) = (steps, speed);
            MenuItem::new(speed.to_string(), move |env| {
                Ok(Request::replace(game.dialog(Export::Gif, env)))
            })
        };
        let normal = Speed::USUAL.iter().position(|&speed| speed == Speed::default());
        Menu::new("How fast", Speed::USUAL.map(item).into()).selecting(normal.unwrap_or(0))
    }
}
