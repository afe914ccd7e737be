//! `note`: writing on a game from a script.

use std::time::Duration;
use std::{io, thread};

use super::args::NoteArgs;
use super::output::load;
use crate::error::{Error, InFile, Result};
use crate::formats::Format;
use crate::program::library::{Home, annotate};

/// How often to retry a locked file. Another `note` holds it briefly, a game in play much longer.
const TRIES: usize = 50;
const PAUSE: Duration = Duration::from_millis(20);

pub(crate) fn note(NoteArgs { file, step, text }: &NoteArgs) -> Result<()> {
    if file.as_os_str() == "-" {
        return Err(Error::argument("a note is written into a file, so name one"));
    }
    let mut loaded = load(file, None)?;
    if loaded.format != Format::Mtape {
        let advice = "only a .mtape file holds notes; `minetape convert` makes one from it";
        return Err(Error::refused(advice).in_file(file));
    }
    // Check the note first, so that refusing it does not truncate a partly written file.
    loaded.replay.set_note(*step, text).in_file(file)?;
    let home = Home::find()?;
    let write = || annotate::edit_file(&home, file, |game| game.set_note(*step, text)).map(drop);
    for _ in 1..TRIES {
        match write() {
            Err(error) if error.is_io(io::ErrorKind::ResourceBusy) => thread::sleep(PAUSE),
            written => return written,
        }
    }
    write()
}
