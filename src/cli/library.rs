//! `import` and `list`.

use std::io::Write;

use super::args::{ImportArgs, ListArgs};
use super::game_fields::GameFields;
use super::output::{Console, load, progress_bar, warn};
use crate::board::Level;
use crate::error::{Error, ErrorKind, Result};
use crate::library::{Entry, Home, Importer, Query, candidates, scan};
use crate::number_text::{count, or_dash, rate, seconds};
use crate::user_text::printable;

const CSV_COLUMNS: &str = "file,format,width,height,mines,outcome,moves,time_ms,bbbv,bbbv_solved,openings,islands,\
left_clicks,right_clicks,chord_clicks,bbbv_per_second,efficiency,player,started,flood,no_guess,hinted,bot,starred";

pub(crate) fn import(args: &ImportArgs, console: &mut Console) -> Result<()> {
    let home = Home::find()?;
    let (mut importer, files) = (Importer::new(&home)?, candidates(&args.paths));
    let bar = progress_bar(files.len() as u64);
    let (mut added, mut duplicates, mut bad) = (0, 0, 0);
    for file in bar.wrap_iter(files.into_iter()) {
        match file
            .and_then(|file| load(&file, args.input.format))
            .map(|loaded| importer.add(loaded))
        {
            Ok(Ok(true)) => added += 1,
            Ok(Ok(false)) => duplicates += 1,
            // The library cannot be written, so the next file would fare no better.
            Ok(Err(error)) if matches!(error.kind(), ErrorKind::Io(_)) => {
                bar.suspend(|| console.fail(&error));
                break;
            }
            Ok(Err(error)) | Err(error) => {
                bad += 1;
                bar.suspend(|| console.fail(&error));
            }
        }
    }
    bar.finish_and_clear();
    Ok(writeln!(
        console,
        "Imported {}; skipped {} and {}.",
        count(added, "game"),
        count(duplicates, "duplicate"),
        count(bad, "bad file")
    )?)
}

pub(crate) fn list(args: &ListArgs, console: &mut Console) -> Result<()> {
    let query = Query {
        shape: args.level.map(Level::shape),
        outcome: args.result.map(|wanted| wanted.0),
        starred: args.starred,
        since: args.since,
        player: args.player.clone(),
        order: args.sort,
    };
    let entries = scan(&Home::find()?, |_| ())?;
    entries.iter().for_each(|entry| warn(entry.game.as_ref().err()));
    let chosen = query.select(&entries).into_iter().map(|index| &entries[index]);
    let mut facts =
        chosen.clone().filter_map(|entry| Some(GameFields::of(&entry.path, entry.summary()?)));
    match (args.output.json, args.csv) {
        (true, _) => facts.try_for_each(|facts| console.json(&facts)),
        (_, true) => write_csv(facts, console),
        _ => write_table(chosen, console),
    }
}

fn write_csv(rows: impl Iterator<Item = GameFields>, console: &mut Console) -> Result<()> {
    // A spreadsheet would run these as formulas. Some split at semicolons, whatever the quotes say.
    let defuse = |text: &str| {
        let parts = text.split(';').map(|part| {
            format!(
                "{}{part}",
                if part.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']) {
                    "'"
                } else {
                    ""
                }
            )
        });
        printable(&parts.collect::<Vec<_>>().join(";"))
    };
    writeln!(console, "{CSV_COLUMNS}")?;
    let mut writer = csv::WriterBuilder::new().has_headers(false).from_writer(Vec::new());
    for mut facts in rows {
        (facts.file, facts.player) = (defuse(&facts.file), facts.player.as_deref().map(defuse));
        writer.serialize(facts).map_err(Error::refused)?;
    }
    Ok(console.write_all(&writer.into_inner().map_err(Error::refused)?)?)
}

fn write_table<'a>(entries: impl Iterator<Item = &'a Entry>, console: &mut Console) -> Result<()> {
    writeln!(
        console,
        "  {:18}{:17}{:11}{:>8}{:>7}  {:16} file",
        "date", "level", "result", "time", "3BV/s", "player"
    )?;
    for entry in entries {
        let file = printable(&entry.path.to_string_lossy());
        let Some(game) = entry.summary() else {
            writeln!(console, "! {:80}{file}", "damaged")?;
            continue;
        };
        let (star, time, player) = (
            if game.starred { '*' } else { ' ' },
            seconds(game.measures.time_ms),
            or_dash(game.player.as_ref()),
        );
        writeln!(
            console,
            "{star} {:18}{:17}{:11}{time:>8}{:>7}  {player:16} {file}",
            game.date(),
            game.level(),
            game.outcome.name(),
            rate(game.speed())
        )?;
    }
    Ok(())
}
