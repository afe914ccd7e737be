//! What people write on a game and its moves.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Replay;
use crate::error::{Error, Result};
use crate::text::numbers::count;
use crate::text::user_text::clean_lines;

/// The longest note, in characters.
pub(crate) const LONGEST_NOTE: usize = 2000;

/// Each note by its step.
pub(crate) type Notes = BTreeMap<usize, String>;

/// A note and its step, as JSON has them too.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct StepNote {
    pub step: usize,
    pub text: String,
}

/// An edit of a game's name or of one note, with the text that it was meant to replace.
#[derive(Debug)]
pub(crate) struct TextEdit {
    place: TextEditTarget,
    text: String,
    seen: Option<String>,
}

#[derive(Clone, Copy, Debug)]
enum TextEditTarget {
    Name,
    Note { step: usize },
}

impl TextEditTarget {
    fn text_in(self, game: &Replay) -> Option<String> {
        match self {
            Self::Name => game.name.clone(),
            Self::Note { step } => game.notes.get(&step).cloned(),
        }
    }
}

impl TextEdit {
    /// `game` is the copy that the user was looking at.
    pub(crate) fn note(game: &Replay, note: &StepNote) -> Self {
        Self::at(TextEditTarget::Note { step: note.step }, game, &note.text)
    }

    /// `game` is the copy that the user was looking at.
    pub(crate) fn name(game: &Replay, name: &str) -> Self {
        Self::at(TextEditTarget::Name, game, name)
    }

    fn at(place: TextEditTarget, game: &Replay, text: &str) -> Self {
        Self { place, text: text.trim().to_owned(), seen: place.text_in(game) }
    }

    /// Replaces the text that the user saw. Text saved by someone else since is kept, before the
    /// new.
    pub(crate) fn apply(&self, game: &mut Replay) -> Result<()> {
        let is_unseen = |found: &String| Some(found) != self.seen.as_ref() && *found != self.text;
        let mut parts = Vec::from_iter(self.place.text_in(game).filter(is_unseen));
        if !self.text.is_empty() {
            parts.push(self.text.clone());
        }
        match self.place {
            TextEditTarget::Name => game.set_name(&parts.join(" / ")),
            TextEditTarget::Note { step } => game.set_note(step, &parts.join("\n\n"))?,
        }
        Ok(())
    }
}

impl Replay {
    /// The notes, by the number of their move; 0 has the note on the whole game.
    ///
    /// Each is plain text of 1 to 2,000 characters, with no control characters but `\n`.
    pub fn notes(&self) -> &BTreeMap<usize, String> {
        &self.notes
    }

    /// Sets the note on move `step`, or on the game for 0. A blank `text` removes it.
    ///
    /// Control characters other than line breaks are dropped. Fails, changing nothing, if there is
    /// no such move, or the text has more than 2,000 characters.
    pub fn set_note(&mut self, step: usize, text: &str) -> Result<()> {
        self.check_step(step)?;
        let text = clean_lines(text).trim().to_owned();
        match text.chars().count() {
            0 => self.notes.remove(&step),
            1..=LONGEST_NOTE => self.notes.insert(step, text),
            length => {
                return Err(Error::refused(format_args!(
                    "a note holds up to {LONGEST_NOTE} characters, and this one has {length}"
                )));
            }
        };
        Ok(())
    }

    /// Takes the notes of another copy of this game.
    pub(crate) fn replace_notes(&mut self, notes: Notes) {
        let moves = self.game().moves();
        self.notes = notes.into_iter().filter(|&(step, _)| step <= moves).collect();
    }

    /// Fails if `step` is past the game's end.
    pub(crate) fn check_step(&self, step: usize) -> Result<()> {
        let last = self.game().moves();
        if step <= last {
            return Ok(());
        }
        Err(Error::refused(format_args!(
            "there is no step {step}: the game has {}",
            count(last, "move")
        )))
    }

    pub(crate) fn note_list(&self) -> Vec<StepNote> {
        self.notes.iter().map(|(&step, text)| StepNote { step, text: text.clone() }).collect()
    }
}

/// Whether `all` has each of `some`, word for word.
pub(crate) fn holds_notes(all: &Notes, some: &Notes) -> bool {
    some.iter().all(|(step, text)| all.get(step) == Some(text))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Action::{Chord, Dig, Flag};
    use crate::testing::played;

    fn game() -> Replay {
        played("*.. ... ..*", &[(Dig, 0, 1), (Flag, 0, 0), (Chord, 0, 1)])
    }

    #[test]
    fn a_note_is_text_on_a_move_that_exists() {
        let mut game = game();
        game.set_note(3, " 好\x1b[2J\r\nשלום\t👩‍👧\n").unwrap();
        assert!(game.set_note(4, "late").is_err());
        assert!(game.set_note(3, &"王".repeat(LONGEST_NOTE + 1)).is_err());
        assert_eq!(game.notes(), &Notes::from([(3, "好[2J\nשלום 👩‍👧".to_owned())]));
        game.set_note(3, " \n").unwrap();
        assert!(game.notes().is_empty());
    }

    #[test]
    fn notes_are_saved_and_follow_their_moves_into_a_branch() {
        let mut game = game();
        let fingerprint = game.fingerprint();
        (0..=3).for_each(|step| game.set_note(step, &"𝄞".repeat(LONGEST_NOTE - step)).unwrap());
        let read = Replay::from_bytes(&game.to_bytes().unwrap(), "").unwrap();
        assert_eq!((read.notes(), read.fingerprint()), (game.notes(), fingerprint));
        let branch = game.start_through(2, game.header.clone()).unwrap();
        assert!(branch.notes().keys().eq(&[0, 1, 2]));
    }
}
