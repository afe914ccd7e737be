//! A game as a few lines to paste into a chat.

use chrono::NaiveDate;

use super::board_code;
use crate::board::{Flood, Level};
use crate::error::Result;
use crate::game::Outcome;
use crate::replay::Replay;
use crate::text::numbers::{count, seconds};

const FLOOD_FOUR: &str = "four-way flood";

/// The flood that a shared text names.
pub(super) fn find_flood(text: &str) -> Option<Flood> {
    text.contains(FLOOD_FOUR).then_some(Flood::Four)
}

/// The daily board that a shared text names.
pub(crate) fn find_daily(text: &str) -> Option<(NaiveDate, Level)> {
    let after = |flag: &str| text.split_whitespace().skip_while(|&word| word != flag).nth(1);
    let is_named = |level: &Level| {
        after("--level").is_some_and(|name| level.keyword().eq_ignore_ascii_case(name))
    };
    let level = Level::ALL.into_iter().find(is_named).unwrap_or(Level::DAILY);
    Some((after("--date")?.parse().ok()?, level))
}

impl Replay {
    /// Whether [`Self::share_text`] tells where the mines are.
    pub(crate) fn shares_its_board(&self) -> bool {
        self.header.origin.daily.is_none()
    }

    /// The result, and how to play the same board. A code comes last, on a line of its own, so
    /// that it is easy to select and nothing sticks to it.
    pub(crate) fn share_text(&self) -> Result<String> {
        let lines = match self.header.origin.daily {
            Some(date) => vec![self.headline(&format!("daily {date}, ")), self.daily_command(date)],
            None => {
                let layout = self.laid_layout()?;
                let start = self.header.origin.start.or(self.game().first_dig());
                let start =
                    start.filter(|&cell| !layout.is_mine(cell)).map(board_code::write_start);
                let flood = (self.header.rules.flood == Flood::Four).then(|| FLOOD_FOUR.to_owned());
                let terms = Vec::from_iter(flood.into_iter().chain(start)).join("; ");
                let terms = if terms.is_empty() { terms } else { format!(" ({terms})") };
                let invitation = format!("Paste this at Code in minetape's New game{terms}:");
                vec![self.headline(""), invitation, board_code::write(layout)]
            }
        };
        Ok(lines.join("\n"))
    }

    fn headline(&self, occasion: &str) -> String {
        let time = seconds(self.time_ms());
        let result = match self.outcome() {
            _ if self.is_try() => "tried on the analysis board".to_owned(),
            Outcome::Won => format!("won in {time} s"),
            Outcome::Lost => {
                let (open, safe) = (self.game().safe_open(), self.game().safe_cells());
                format!("lost after {time} s, with {open} of {} open", count(safe, "cell"))
            }
            Outcome::Unfinished => {
                format!("unfinished after {}", count(self.game().moves(), "move"))
            }
        };
        let mut tags = self.tags();
        tags.retain(|&tag| !matches!(tag, "daily" | "imported"));
        let tags = if tags.is_empty() { String::new() } else { format!(" ({})", tags.join(", ")) };
        let player = self.player().map(|name| format!("{name} ")).unwrap_or_default();
        format!("minetape {occasion}{}: {player}{result}{tags}", self.header.rules.shape)
    }

    fn daily_command(&self, date: NaiveDate) -> String {
        let level = self.header.rules.shape.level().filter(|&level| level != Level::DAILY);
        let level = level.map(|level| format!(" --level {}", level.keyword()));
        format!("Play it with minetape play --daily --date {date}{}", level.unwrap_or_default())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Cell;
    use crate::formats::Given;
    use crate::game::Action::Dig;
    use crate::testing::played;

    #[test]
    fn a_loss_counts_its_progress_in_cells() {
        let game = played("..*.. ..... ..*..", &[(Dig, 1, 0), (Dig, 0, 2)]);
        let text = game.share_text().unwrap();
        assert!(text.contains("lost after 0.40 s, with 6 of 13 cells open"), "{text}");
        assert!(!text.contains("3BV") && !text.contains("efficiency"), "{text}");
    }

    #[test]
    fn a_text_with_a_line_of_measures_can_be_pasted_back_whole() {
        let text = "minetape Beginner: scripted sample won in 12.08 s (no-guess, seeded)\n\
            3BV 18/18, 3BV/s 1.49, efficiency 69%\n\
            Paste this at Code in minetape's New game (start at row 5, column 5):\n\
            ?b=1&m=20g044040o4040010";
        let given = Given::pasted(text).unwrap().unwrap();
        assert_eq!(board_code::write(&given.layout), "?b=1&m=20g044040o4040010");
        assert_eq!(given.start, Some(Cell::new(4, 4)));
    }

    #[test]
    fn the_text_can_be_pasted_back_whole_and_spoils_no_daily_board() {
        let mut game = played("..*.. ..... ..*..", &[(Dig, 1, 0), (Dig, 0, 2)]);
        let given = Given::pasted(&game.share_text().unwrap()).unwrap().unwrap();
        assert_eq!((Some(&given.layout), given.start), (game.layout(), Some(Cell::new(1, 0))));

        assert_eq!((given.flood, find_daily(&game.share_text().unwrap())), (None, None));
        game.header.rules.flood = Flood::Four;
        let given = Given::pasted(&game.share_text().unwrap()).unwrap().unwrap();
        assert_eq!((given.flood, given.start), (Some(Flood::Four), Some(Cell::new(1, 0))));

        game.header.origin.daily = "2026-12-25".parse().ok();
        let text = game.share_text().unwrap();
        assert!(text.ends_with("--daily --date 2026-12-25"), "{text}");
        assert_eq!(find_daily(&text), game.header.origin.daily.zip(Some(Level::DAILY)));
        assert!(["b=", "row", "3BV"].iter().all(|spoiler| !text.contains(spoiler)), "{text}");
    }
}
