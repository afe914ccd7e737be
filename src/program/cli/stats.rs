//! `stats`: records, progress and patterns, and claiming other names.

use std::io::Write;

use chrono::Utc;
use serde_json::{Value, json};

use super::args::StatsArgs;
use super::launch::Launch;
use super::output::{Console, tell, while_reading};
use crate::analysis::Verdict::{Blunder, ForcedGuess, NeedlessGuess};
use crate::cancel::NEVER;
use crate::error::{Error, Result};
use crate::program::library::{
    BestBy, BestsTable, Dailies, Entry, GameCount, Home, LevelRecords, Mean, OwnNames, RUNS,
    Record, pattern_table, records, scan,
};
use crate::program::settings::Settings;
use crate::report::{Measure, PatternTally};
use crate::text::numbers::{count, or_dash, seconds};
use crate::text::user_text::printable;

/// How many other names are listed. Any more are only counted.
const MOST_NAMES: usize = 20;

pub(crate) fn stats(args: &StatsArgs, console: &mut Console) -> Result<()> {
    let Launch { home, mut settings, .. } = Launch::new()?;
    let entries = scan(&home, NEVER)?;
    let is_in_library = |name: &String| {
        entries.iter().filter_map(Entry::summary).any(|game| game.player.as_ref() == Some(name))
    };
    if let Some(name) = args.claim.iter().find(|name| !is_in_library(name)) {
        return Err(Error::refused(format_args!(
            "no game is under the name `{name}`; `minetape stats` lists the names"
        )));
    }
    let every_name = || {
        OwnNames(settings.own_names())
            .other_players(&entries)
            .into_iter()
            .map(|(name, _)| name)
            .collect()
    };
    let names = if args.claim_all { every_name() } else { args.claim.clone() };
    claim(&names, &mut settings, &home)?;
    let me = OwnNames(settings.own_names());
    let (levels, other_players) = (records(&entries, &me), me.other_players(&entries));
    let tally = || while_reading(|progress| pattern_table(&home, &entries, &me, progress, NEVER));
    let patterns = args.patterns.then(tally).transpose()?;
    let games = GameCount::of(me.games(&entries).map(|(_, game)| game));
    let (dailies, today) = (Dailies::of(&entries, &me), Utc::now().date_naive());
    if args.output.json {
        return console.json(&json!({
            "games": games.begun(),
            "won": games.won,
            "daily_streak": dailies.streak(today),
            "levels": Vec::from_iter(levels.iter().map(level_json)),
            "other_names": Vec::from_iter(other_players.iter().map(|(name, games)| json!({"name": name, "games": games}))),
            "patterns": patterns.as_ref().map(patterns_json),
        }));
    }
    writeln!(console, "Your games: {}.", games.in_full())?;
    games.footnote().iter().try_for_each(|footnote| writeln!(console, "{footnote}"))?;
    dailies.streak_in_words(today).iter().try_for_each(|streak| writeln!(console, "{streak}."))?;
    let table = BestsTable::of(&levels);
    table.levels().into_iter().try_for_each(|level| write_level(level, &table, console))?;
    write_other_players(&other_players, console)?;
    // The answer comes last, where a short window still shows it.
    write_bests(&table, console)?;
    patterns.iter().try_for_each(|table| write_patterns(table, console))
}

pub(super) fn claim(names: &[String], settings: &mut Settings, home: &Home) -> Result<()> {
    if !names.is_empty() {
        settings.claim(names, &home.config_file())?;
        tell(format_args!(
            "Claimed {}, as `aliases` in {}",
            count(names.len(), "name"),
            printable(&home.config_file().to_string_lossy())
        ));
    }
    Ok(())
}

fn patterns_json(table: &PatternTally) -> Vec<Value> {
    table.0.iter().map(|(pattern, tally)| json!({"pattern": pattern, "used": tally.used, "missed": tally.missed, "mean_wait_ms": tally.mean_ms()})).collect()
}

fn level_json(level: &LevelRecords) -> Value {
    let row = |Record { path, game }: &Record| {
        json!({
            "file": path.to_string_lossy(),
            "time_ms": game.measures.time_ms(),
            "bbbv_per_second": game.measures.get(Measure::BbbvPerSecond),
            "efficiency": game.measures.get(Measure::Efficiency),
            "started": game.start_on_this_clock(),
        })
    };
    let (progress, recent) = (&level.progress, level.progress.recent());
    let best = |ranking| Vec::from_iter(progress.best(ranking).iter().map(row));
    let months = progress.months().into_iter().map(|(month, mean)| json!({"month": month, "wins": mean.wins, "mean_time_ms": mean.time_ms(), "bbbv_per_second": mean.speed()}));
    let best_means = RUNS.into_iter().filter_map(|length| progress.best_run(length)).map(|run| {
        json!({"wins": run.len(), "mean_time_ms": Mean::of(run).time_ms(), "started": run[0].started})
    });
    let by_bbbv = progress.best_by_bbbv().into_iter().map(
        |win| json!({"bbbv": win.bbbv, "time_ms": win.time_ms, "file": win.path.to_string_lossy()}),
    );
    json!({
        "level": level.name_in_json,
        "width": level.key.shape.size.width(),
        "height": level.key.shape.size.height(),
        "mines": level.key.shape.mines,
        "no_guess": level.key.kind.no_guess,
        "guesses": level.key.kind.guesses,
        "difficulty": level.key.kind.difficulty.grade(),
        "assisted": level.key.kind.assist.is_on(),
        "tournament": level.is_tournament,
        "games": level.games.begun(),
        "won": level.games.won,
        "win_rate": level.win_rate(),
        "streak": level.streak,
        "best_streak": level.best_streak,
        "best_times": best(BestBy::Time),
        "best_speeds": best(BestBy::Speed),
        "best_no_flag_times": best(BestBy::NoFlagTime),
        "best_efficiencies": best(BestBy::Efficiency),
        "best_time_history": Vec::from_iter(progress.history.iter().map(row)),
        "best_means": Vec::from_iter(best_means),
        "best_by_bbbv": Vec::from_iter(by_bbbv),
        "recent": {"wins": recent.wins, "mean_time_ms": recent.time_ms(), "bbbv_per_second": recent.speed()},
        "months": Vec::from_iter(months),
        "losses": {"forced_guess": level.lost_by(ForcedGuess), "needless_guess": level.lost_by(NeedlessGuess), "blunder": level.lost_by(Blunder)},
    })
}

fn write_bests(table: &BestsTable, console: &mut Console) -> Result<()> {
    if !table.rows.is_empty() {
        writeln!(console)?;
    }
    Ok(table.rows.iter().try_for_each(|row| writeln!(console, "{}", table.line(row).trim_end()))?)
}

fn write_level(level: &LevelRecords, table: &BestsTable, console: &mut Console) -> Result<()> {
    writeln!(console, "\n{}", level.title())?;
    let others = Vec::from_iter(table.other_bests(level).into_iter().map(|(_, text)| text));
    let others = (!others.is_empty()).then(|| ("other bests", others.join(", ")));
    for (label, figures) in level.totals().into_iter().chain(others) {
        writeln!(console, "  {label:12}{figures}")?;
    }
    Ok(())
}

fn write_patterns(table: &PatternTally, console: &mut Console) -> Result<()> {
    writeln!(console, "\n{:14}{:>8}{:>8}{:>11}", "Patterns", "used", "missed", "mean wait")?;
    for (pattern, tally) in &table.0 {
        writeln!(
            console,
            "  {pattern:12}{:>8}{:>8}{:>9} s",
            tally.used,
            tally.missed,
            or_dash(tally.mean_ms().map(seconds))
        )?;
    }
    Ok(writeln!(console, "`minetape coach` says which of them matter.")?)
}

fn write_other_players(other_players: &[(String, usize)], console: &mut Console) -> Result<()> {
    if other_players.is_empty() {
        return Ok(());
    }
    writeln!(console, "\nGames under other names are left out:")?;
    other_players
        .iter()
        .take(MOST_NAMES)
        .try_for_each(|(name, games)| writeln!(console, "{games:>7}  {name}"))?;
    if other_players.len() > MOST_NAMES {
        writeln!(console, "and {}", count(other_players.len() - MOST_NAMES, "more name"))?;
    }
    Ok(writeln!(
        console,
        "`minetape stats --claim NAME` makes one of them yours, and `--claim-all` all of them."
    )?)
}
