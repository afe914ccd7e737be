//! `import`: adding the games in files, folders and zip archives to the library.

use std::collections::BTreeSet;
use std::io::Write;
use std::path::Path;

use indicatif::ProgressBar;

use super::args::ImportArgs;
use super::output::{Console, progress_bar, tell, warn};
use super::stats::claim;
use crate::error::{Error, ErrorKind, Result};
use crate::formats::Loaded;
use crate::program::library::FileContents;
use crate::program::library::{Home, Imported, Importer, candidates};
use crate::program::settings::Settings;
use crate::text::numbers::count;

#[derive(Default)]
struct ImportCounts {
    stored: usize,
    annotated: usize,
    claimed: usize,
    /// How many of the stored games have no player name to claim later.
    nameless: usize,
    duplicates: usize,
    bad: usize,
    packed: usize,
    others: usize,
    /// The player names of all games read, except a bot's.
    players: BTreeSet<String>,
}

impl ImportCounts {
    fn closing_line(&self) -> String {
        let mut skipped = vec![count(self.duplicates, "duplicate"), count(self.bad, "bad file")];
        if self.packed > 0 {
            skipped.push(format!("{} to unpack", count(self.packed, "archive")));
        }
        if self.others > 0 {
            skipped.push(count(self.others, "other file"));
        }
        let last = skipped.pop().unwrap_or_default();
        format!(
            "Imported {}; skipped {} and {last}.",
            count(self.stored, "game"),
            skipped.join(", ")
        )
    }
}

struct Import<'a> {
    importer: Importer<'a>,
    console: &'a mut Console,
    bar: ProgressBar,
    tally: ImportCounts,
}

impl Import<'_> {
    /// Fails if the library cannot be written, as the next file would fare no better.
    fn take_all(&mut self, args: &ImportArgs) -> Result<()> {
        let files = candidates(&args.paths);
        self.bar.set_length(files.len() as u64);
        for file in files {
            let finds = file.open(args.input.format);
            self.bar.inc_length(finds.len() as u64);
            self.bar.dec_length(1);
            for find in finds {
                self.take(find)?;
                self.bar.inc(1);
            }
        }
        Ok(())
    }

    fn take(&mut self, find: FileContents) -> Result<()> {
        match find {
            FileContents::Games(source, games) => {
                for game in games {
                    match game {
                        Ok(loaded) => self.add(loaded, &source)?,
                        Err(error) => self.refuse(&error),
                    }
                }
            }
            FileContents::Bad(error) => self.refuse(&error),
            FileContents::Packed(advice) => {
                self.tally.packed += 1;
                self.bar.suspend(|| warn(Some(&advice)));
            }
            FileContents::Other => self.tally.others += 1,
        }
        Ok(())
    }

    fn add(&mut self, loaded: Loaded, source: &Path) -> Result<()> {
        if let Some(warning) = &loaded.warning {
            self.bar.suspend(|| warn(Some(warning)));
        }
        let header = &loaded.replay.header;
        if !header.origin.bot {
            self.tally.players.extend(header.player.clone());
        }
        let is_nameless = loaded.replay.is_nameless_minetape_game();
        match self.importer.add(loaded, source) {
            Ok(Imported::Stored) => {
                self.tally.stored += 1;
                self.tally.nameless += usize::from(is_nameless);
            }
            Ok(Imported::Claimed) => self.tally.claimed += 1,
            Ok(Imported::Annotated) => self.tally.annotated += 1,
            Ok(Imported::Duplicate) => self.tally.duplicates += 1,
            Err(error) if matches!(error.kind(), ErrorKind::Io(_)) => return Err(error),
            Err(error) => self.refuse(&error),
        }
        Ok(())
    }

    fn refuse(&mut self, error: &Error) {
        self.tally.bad += 1;
        self.bar.suspend(|| self.console.fail(error));
    }
}

pub(crate) fn import(args: &ImportArgs, console: &mut Console) -> Result<()> {
    let home = Home::find()?;
    let importer = Importer::new(&home)?;
    let importer = if args.claim { importer.claiming() } else { importer };
    let mut import =
        Import { importer, console, bar: progress_bar(0), tally: ImportCounts::default() };
    let taken = import.take_all(args);
    import.bar.finish_and_clear();
    let Import { console, tally, .. } = import;
    if let Err(error) = taken {
        console.fail(&error);
    }
    if tally.annotated > 0 {
        writeln!(
            console,
            "Added notes, a name or a star to {} that the library had.",
            count(tally.annotated, "game")
        )?;
    }
    if tally.claimed > 0 {
        writeln!(console, "Claimed {} that the library had.", count(tally.claimed, "game"))?;
    }
    if tally.nameless > 0 && !args.claim {
        let games = count(tally.nameless, "game");
        tell(format_args!(
            "minetape: {games} with no player's name will count as yours only if imported with --claim"
        ));
    }
    if args.claim {
        let players = Vec::from_iter(tally.players.iter().cloned());
        claim(&players, &mut Settings::load(&home.config_file())?, &home)?;
    }
    Ok(writeln!(console, "{}", tally.closing_line())?)
}
