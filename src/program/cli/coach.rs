//! `coach`: what holds the player back.

use std::io::Write;
use std::path::Path;

use serde_json::{Value, json};

use super::args::CoachArgs;
use super::launch::Launch;
use super::output::{Console, while_reading};
use crate::board::Level;
use crate::cancel::NEVER;
use crate::error::Result;
use crate::program::library::{
    CoachScope, Coaching, LevelKey, OwnNames, PeerTable, Practice, Selection, SimulationLimit,
    Weakness, scan,
};
use crate::program::settings::Command;
use crate::report::{Concern, Summary};
use crate::text::numbers::count;
use crate::text::user_text::printable;

pub(crate) fn coach(args: &CoachArgs, console: &mut Console) -> Result<()> {
    let Launch { home, settings, .. } = Launch::new()?;
    let peers = args.peers.as_deref().map(PeerTable::load).transpose()?;
    let (entries, me) = (scan(&home, NEVER)?, OwnNames(settings.own_names()));
    let shape = args.level.map(Level::shape);
    let level = CoachScope::usual_level(&entries, &me, shape);
    let mut coaching = Coaching::default();
    if let Some(level) = level {
        let games = args.last as usize;
        let selection = Selection::whole(level);
        let brief = CoachScope {
            selection,
            games,
            earlier_games: games,
            simulation: SimulationLimit::Budgeted,
        };
        coaching =
            while_reading(|progress| Coaching::ask(&home, &entries, &me, brief, progress, NEVER))?;
    }
    if let Some(table) = &peers {
        coaching.compare_with(table);
    }
    let example = me.games(&entries).find(|(_, game)| Some(LevelKey::of(game)) == level);
    let name = |of: fn(&Summary) -> String| {
        example.map(|(_, game)| of(game)).or(shape.map(|shape| shape.to_string()))
    };
    if args.output.json {
        return console.json(&fields(name(Summary::level_in_json), &coaching));
    }
    // The advice comes last, where a short window still shows it.
    if coaching.games > 0 {
        if let Some(name) = name(Summary::level) {
            writeln!(console, "Level: {name}. `--level` chooses another.\n")?;
        }
        write_tables(&coaching, console)?;
    }
    if let Some(name) = name(Summary::level) {
        write!(console, "{name}. ")?;
    }
    writeln!(console, "{}", coaching.headline())?;
    if coaching.games == 0 {
        let played = Vec::from_iter(
            CoachScope::levels_played(&entries, &me).into_iter().map(Level::keyword),
        );
        if !played.is_empty() {
            writeln!(console, "Levels that have some: {}.", played.join(", "))?;
        }
        if !me.other_players(&entries).is_empty() {
            writeln!(
                console,
                "Games under other names are left out: `minetape stats` lists them."
            )?;
        }
        return Ok(());
    }
    coaching.remarks().iter().try_for_each(|remark| writeln!(console, "{remark}"))?;
    write_advice(&coaching, &settings.keymap.name(Command::NextTab), console)
}

fn write_tables(coaching: &Coaching, console: &mut Console) -> Result<()> {
    for table in coaching.tables() {
        writeln!(console, "{}", table.title)?;
        table.rows.iter().try_for_each(|row| writeln!(console, "{}", row.text))?;
        writeln!(console)?;
    }
    writeln!(console, "{}", coaching.footnote())?;
    if coaching.unweighed > 0 {
        let guesses = count(coaching.unweighed, "forced guess");
        writeln!(
            console,
            "Not yet compared with the best guess: {guesses}. Each run compares more."
        )?;
    }
    Ok(writeln!(console)?)
}

fn fields(level: Option<String>, coaching: &Coaching) -> Value {
    let time = coaching.time.iter().map(|cost| {
        json!({
            "cause": cost.account.name(),
            "ms": cost.ms,
            "count": cost.count,
            "best_ms": cost.best_ms,
            "earlier_ms": cost.earlier_ms,
            "peer_ms": coaching.peers.as_ref().map(|peers| peers.ms(cost.account)),
        })
    });
    let losses =
        coaching.losses.iter().map(|cost| json!({"cause": cost.cause.name(), "games": cost.games}));
    let advice = coaching.advice.iter().map(|finding| {
        let evidence = coaching.evidence(finding.weakness).iter();
        let evidence = evidence
            .map(|moment| json!({"file": moment.path.to_string_lossy(), "step": moment.step}));
        json!({
            "cause": finding.weakness.name(),
            "text": finding.text(),
            "evidence": Vec::from_iter(evidence),
        })
    });
    let peers = coaching.peers.as_ref();
    let peers = peers.map(|it| json!({"players": it.players, "mean_time_ms": it.mean_time_ms}));
    json!({
        "level": level,
        "games": coaching.games,
        "wins": coaching.wins,
        "mean_time_ms": coaching.mean_time_ms,
        "win_rate": coaching.win_rate.map(|rate| rate.share),
        "peers": peers,
        "time": Vec::from_iter(time),
        "losses": Vec::from_iter(losses),
        "unweighed": coaching.unweighed,
        "advice": Vec::from_iter(advice),
    })
}

fn write_advice(coaching: &Coaching, tab_key: &str, console: &mut Console) -> Result<()> {
    if let Some(reason) = coaching.why_no_advice() {
        writeln!(console, "{reason}")?;
    }
    if !coaching.advice.is_empty() {
        writeln!(console)?;
    }
    for (number, finding) in (1..).zip(&coaching.advice) {
        writeln!(console, "{number}. {}\n   {}", finding.claim, finding.remedy)?;
        finding.progress.iter().try_for_each(|progress| writeln!(console, "   {progress}"))?;
        // A path takes two lines, so only the first finding has one.
        if number == 1
            && let Some(worst) = coaching.evidence(finding.weakness).first()
        {
            writeln!(
                console,
                "   See: minetape watch {} --step {}",
                argument(&worst.path),
                worst.step
            )?;
            // The replay opens on Safety.
            match finding.weakness.concern() {
                Concern::Safety => {}
                Concern::Time => writeln!(console, "   There, press {tab_key} for the Time tab.")?,
                Concern::Clicks => {
                    writeln!(console, "   There, press {tab_key} twice for the Clicks tab.")?
                }
            }
        }
        if let Some(practice) = practice(finding.weakness) {
            writeln!(console, "   Practise: {practice}")?;
        }
    }
    Ok(())
}

fn practice(weakness: Weakness) -> Option<String> {
    Some(match (weakness.practice()?, weakness.pattern()) {
        (Practice::Drill, Some(pattern)) => format!("minetape drill --pattern {}", pattern.name()),
        (Practice::Drill, None) => "drill these moments, with the coach in the menu".to_owned(),
        (Practice::Lesson(name), _) => format!("minetape learn {name}"),
        (Practice::RacePar, _) => {
            "race par on one of your boards, with the coach in the menu".to_owned()
        }
    })
}

/// A path, in quotes if a shell would not take it as it is.
fn argument(path: &Path) -> String {
    let text = printable(&path.to_string_lossy());
    let is_plain =
        |c: char| c.is_alphanumeric() || "-_.:".contains(c) || std::path::is_separator(c);
    if text.chars().all(is_plain) {
        text
    } else if cfg!(windows) {
        format!("\"{text}\"")
    } else {
        format!("'{}'", text.replace('\'', r"'\''"))
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_path_can_be_pasted_into_a_shell() {
        let pasted = ["/a/b-1.mtape", "/Ada's games/$b"].map(|path| argument(Path::new(path)));
        assert_eq!(pasted, ["/a/b-1.mtape", r"'/Ada'\''s games/$b'"]);
    }
}
