//! `stats`: records and trends.

use std::io::Write;

use chrono::Utc;
use serde_json::{Value, json};

use super::args::JsonOption;
use super::output::Console;
use super::play::Launch;
use crate::analysis::Verdict::{Blunder, ForcedGuess, NeedlessGuess};
use crate::cancel::NEVER;
use crate::error::Result;
use crate::library::{Dailies, LevelRecords, Me, Record, records, scan};
use crate::number_text::{count, rate, seconds, share};
use crate::report::Measure;
use crate::user_text::printable;

pub(crate) fn stats(args: &JsonOption, console: &mut Console) -> Result<()> {
    let Launch { home, settings, .. } = Launch::new()?;
    let entries = scan(&home, NEVER)?;
    let me = Me(settings.own_names());
    let levels = records(&entries, &me);
    let (games, won) =
        levels.iter().fold((0, 0), |(games, won), level| (games + level.games, won + level.won));
    let (dailies, today) = (Dailies::of(&entries, &me), Utc::now().date_naive());
    if args.json {
        return console.json(&json!({"games": games, "won": won, "daily_streak": dailies.streak(today), "levels": levels.iter().map(level_json).collect::<Vec<_>>()}));
    }
    writeln!(console, "{} of yours, {won} won.", count(games as usize, "game"))?;
    if let Some(streak) = dailies.streak_in_words(today) {
        writeln!(console, "{streak}.")?;
    }
    if entries.iter().filter_map(|entry| entry.summary()).any(|game| !game.bot && !me.played(game))
    {
        writeln!(
            console,
            "Games under other names are left out; `aliases` in config.toml claims them."
        )?;
    }
    levels.iter().try_for_each(|level| write_level(level, console))
}

fn level_json(level: &LevelRecords) -> Value {
    let ranking = |records: &[Record]| -> Vec<Value> {
        let row = |Record { path, game }: &Record| json!({"file": path.to_string_lossy(), "time_ms": game.measures.time_ms(), "bbbv_per_second": game.measures.get(Measure::BbbvPerSecond), "started": game.started});
        records.iter().map(row).collect()
    };
    let months = level.months.iter().map(|((year, month), played)| json!({"month": format!("{year}-{month:02}"), "wins": played.wins, "mean_time_ms": played.mean_time_ms(), "bbbv_per_second": played.speed()}));
    json!({
        "level": level.name,
        "width": level.shape.size.width(),
        "height": level.shape.size.height(),
        "mines": level.shape.mines,
        "no_guess": level.no_guess,
        "guesses": level.guesses,
        "games": level.games,
        "won": level.won,
        "win_rate": level.win_rate(),
        "streak": level.streak,
        "best_streak": level.best_streak,
        "best_times": ranking(level.best(Measure::Time)),
        "best_speeds": ranking(level.best(Measure::BbbvPerSecond)),
        "months": months.collect::<Vec<_>>(),
        "losses": {"forced_guess": level.lost_by(ForcedGuess), "needless_guess": level.lost_by(NeedlessGuess), "blunder": level.lost_by(Blunder)},
    })
}

fn write_level(level: &LevelRecords, console: &mut Console) -> Result<()> {
    writeln!(console, "\n{}", level.name)?;
    writeln!(
        console,
        "  games       {}, {} won\n  win rate    {} on new boards",
        level.games,
        level.won,
        share(level.win_rate())
    )?;
    writeln!(console, "  streak      {}, at best {}", level.streak, level.best_streak)?;
    let losses = [ForcedGuess, NeedlessGuess, Blunder]
        .map(|verdict| count(level.lost_by(verdict) as usize, verdict.label()));
    writeln!(console, "  lost on     {}", losses.join(", "))?;
    for (label, records) in [
        ("best time", level.best(Measure::Time)),
        ("best 3BV/s", level.best(Measure::BbbvPerSecond)),
    ] {
        for (place, Record { path, game }) in records.iter().enumerate() {
            let (label, file) =
                (if place == 0 { label } else { "" }, printable(&path.to_string_lossy()));
            writeln!(
                console,
                "  {label:12}{:>7} s {:>6} 3BV/s  {file}",
                game.measures.text(Measure::Time),
                game.shown_measures().text(Measure::BbbvPerSecond)
            )?;
        }
    }
    for ((year, month), played) in &level.months {
        let wins = count(played.wins as usize, "win");
        writeln!(
            console,
            "  {year}-{month:02}     {:>7} s {:>6} 3BV/s  mean of {wins}",
            seconds(played.mean_time_ms()),
            rate(played.speed())
        )?;
    }
    Ok(())
}
