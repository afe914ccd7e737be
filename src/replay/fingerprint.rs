//! A number that is the same for one game in whichever format it is stored.
//!
//! Ids and drill progress hold it, so it never changes. docs/file-format.md specifies it.

use std::hash::Hasher;

use siphasher::sip::SipHasher13;

use super::Replay;
use crate::game::{Action, Event};

const END_OF_TEXT: u8 = 0xff;
const DIG: u64 = 0;
const CHORD: u64 = 2;

impl Replay {
    pub(crate) fn fingerprint(&self) -> u64 {
        self.fingerprint_under(self.player())
    }

    /// Identifies a game across copies. A copy may be exported under another player's name, so the
    /// name counts only in a game that has no date.
    pub(crate) fn play_key(&self) -> u64 {
        self.fingerprint_under(self.player().filter(|_| self.header.started.is_none()))
    }

    fn fingerprint_under(&self, player: Option<&str>) -> u64 {
        let mut hasher = SipHasher13::new_with_keys(0, 0);
        let player = player.map(|name| [name.as_bytes(), &[END_OF_TEXT]].concat());
        let started = self.header.started.map(|at| at.timestamp_millis().to_le_bytes().to_vec());
        let mines = self.layout().map(|layout| {
            let bitmap = layout.bitmap();
            [&(bitmap.len() as u64).to_le_bytes()[..], &bitmap].concat()
        });
        for part in [player, started, mines] {
            hasher.write(&u64::from(part.is_some()).to_le_bytes());
            hasher.write(&part.unwrap_or_default());
        }
        hasher.write(&self.time_ms().to_le_bytes());
        // Exports leave out some flag clicks, and whatever else came before the first dig.
        let first_dig = Event::Click(Action::Dig, self.game().first_dig());
        for timed in self.events().iter().skip_while(|timed| timed.event != first_dig) {
            let (code, cell) = match timed.event.unmarked() {
                Event::Click(Action::Dig, Some(cell)) => (DIG, cell),
                Event::Click(Action::Chord, Some(cell)) => (CHORD, cell),
                _ => continue,
            };
            hasher.write(&code.to_le_bytes());
            hasher.write(&cell.row.to_le_bytes());
            hasher.write(&cell.col.to_le_bytes());
        }
        hasher.write(&(self.game().flags() as u64).to_le_bytes());
        hasher.finish()
    }

    /// The id by which other games and drills refer to this game, or its fingerprint if it has
    /// none.
    pub(crate) fn identity(&self) -> u64 {
        self.header.id.unwrap_or_else(|| self.fingerprint())
    }
}

#[cfg(test)]
mod tests {
    use crate::game::Action::{Chord, Dig, Flag};
    use crate::testing::played;

    /// These are the ids that the first release gave this game. Mend the code, never the numbers.
    #[test]
    fn a_game_keeps_its_fingerprint() {
        let mut game = played("*.. ... ..*", &[(Dig, 0, 1), (Flag, 0, 0), (Chord, 0, 1)]);
        assert_eq!(game.fingerprint(), 11509342023809450637);
        game.header.player = Some("Ada".into());
        game.header.started = "2026-12-25T18:04:31.250+01:00".parse().ok();
        assert_eq!(game.fingerprint(), 11261632676403923196);
    }
}
