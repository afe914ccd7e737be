//! `coach`: what holds the player back.

use std::io::Write;

use serde_json::{Value, json};

use super::args::CoachArgs;
use super::output::{Console, while_reading};
use super::play::Launch;
use crate::board::Level;
use crate::cancel::NEVER;
use crate::error::Result;
use crate::library::{Brief, Coaching, LevelKey, Me, Practice, Selection, Weakness, scan};
use crate::number_text::{count, or_dash, seconds};
use crate::user_text::printable;

pub(crate) fn coach(args: &CoachArgs, console: &mut Console) -> Result<()> {
    let Launch { home, settings, .. } = Launch::new()?;
    let (entries, me) = (scan(&home, NEVER)?, Me(settings.own_names()));
    let shape = args.level.map(Level::shape);
    let level = Brief::latest_level(&entries, &me, shape);
    let mut coaching = Coaching::default();
    if let Some(level) = level {
        let games = args.last as usize;
        let selection = Selection::whole(level);
        let brief = Brief { selection, games, earlier_games: games, weighs_guesses: true };
        coaching =
            while_reading(|progress| Coaching::ask(&home, &entries, &me, brief, progress, NEVER))?;
    }
    let example = me.games(&entries).find(|(_, game)| Some(LevelKey::of(game)) == level);
    let name = example.map(|(_, game)| game.level()).or(shape.map(|shape| shape.to_string()));
    if args.output.json {
        return console.json(&fields(name, &coaching));
    }
    if let Some(name) = name {
        write!(console, "{name}. ")?;
    }
    writeln!(console, "{}", coaching.headline())?;
    if coaching.games == 0 {
        if !me.strangers(&entries).is_empty() {
            writeln!(
                console,
                "Games under other names are left out: `minetape stats` lists them."
            )?;
        }
        return Ok(());
    }
    write_advice(&coaching, console)?;
    if coaching.mostly_loses() {
        write_losses(&coaching, console)?;
        write_time(&coaching, console)?;
    } else {
        write_time(&coaching, console)?;
        write_losses(&coaching, console)?;
    }
    Ok(writeln!(console, "\nCauses are inferred from your moves: nobody knows where you looked.")?)
}

fn fields(level: Option<String>, coaching: &Coaching) -> Value {
    let time = coaching.time.iter().map(|cost| {
        json!({
            "cause": cost.account.name(),
            "ms": cost.ms,
            "count": cost.count,
            "best_ms": cost.best_ms,
            "earlier_ms": cost.earlier_ms,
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
    json!({
        "level": level,
        "games": coaching.games,
        "wins": coaching.wins,
        "mean_time_ms": coaching.mean_time_ms,
        "time": Vec::from_iter(time),
        "losses": Vec::from_iter(losses),
        "advice": Vec::from_iter(advice),
    })
}

fn write_advice(coaching: &Coaching, console: &mut Console) -> Result<()> {
    if let Some(reason) = coaching.why_no_advice() {
        writeln!(console, "{reason}")?;
    }
    for (number, finding) in (1..).zip(&coaching.advice) {
        writeln!(console, "\n{number}. {}\n   {}", finding.claim, finding.remedy)?;
        if let Some(worst) = coaching.evidence(finding.weakness).first() {
            let file = printable(&worst.path.to_string_lossy());
            writeln!(console, "   See: move {} of {file}", worst.step)?;
        }
        writeln!(console, "   Practise: {}", practice(finding.weakness))?;
    }
    Ok(())
}

fn practice(weakness: Weakness) -> String {
    match (weakness.practice(), weakness.pattern()) {
        (Practice::Drill, Some(pattern)) => format!("minetape drill --pattern {}", pattern.name()),
        (Practice::Drill, None) => "drill these moments, from Records in the menu".to_owned(),
        (Practice::Lesson(name), _) => format!("minetape learn {name}"),
        (Practice::RacePar, _) => "race par on that board, from Records in the menu".to_owned(),
    }
}

fn write_time(coaching: &Coaching, console: &mut Console) -> Result<()> {
    if coaching.time.is_empty() {
        return Ok(());
    }
    writeln!(console, "\nA win              seconds   times   best quarter   games before")?;
    for cost in &coaching.time {
        writeln!(
            console,
            "  {:16}{:>8}{:>8.1}{:>15}{:>15}",
            cost.account.label(),
            seconds(cost.ms),
            cost.count,
            or_dash(cost.best_ms.map(seconds)),
            or_dash(cost.earlier_ms.map(seconds))
        )?;
    }
    Ok(())
}

fn write_losses(coaching: &Coaching, console: &mut Console) -> Result<()> {
    if !coaching.losses.is_empty() {
        writeln!(console, "\n{} lost", count(coaching.games - coaching.wins, "game"))?;
    }
    for cost in &coaching.losses {
        writeln!(console, "  {:20}{:>4}", cost.cause.label(), cost.games)?;
    }
    Ok(())
}
