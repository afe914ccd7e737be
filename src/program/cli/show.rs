//! `show` and `info`: a replay without a terminal.

use std::cell::OnceCell;
use std::collections::{BTreeMap, HashMap};
use std::io::Write;

use serde::Serialize;
use serde_json::Value;

use super::args::{InfoArgs, ShowArgs};
use super::game_fields::GameFields;
use super::output::{Console, load};
use crate::board::{Cell, Layout};
use crate::cancel::NEVER;
use crate::error::{InFile, Result};
use crate::formats::board_code;
use crate::program::library::{Entry, Home, scan};
use crate::replay::{Replay, StepNote, Timeline};
use crate::report::{Measure, Standing, Summary};
use crate::text::numbers::{count, or_dash, seconds};
use crate::text::user_text::printable;

#[derive(Serialize)]
struct BoardJson {
    step: usize,
    time_ms: u32,
    action: Option<&'static str>,
    cell: Option<[u16; 2]>,
    assisted: bool,
    outcome: &'static str,
    mines: usize,
    mines_left: i32,
    rows: Vec<String>,
}

pub(crate) fn show(args: &ShowArgs, console: &mut Console) -> Result<()> {
    let replay = load(&args.file, args.input.format)?.replay;
    let mut timeline = replay.timeline();
    let last = timeline.moves().len();
    let step = args.step.unwrap_or(last);
    replay.check_step(step).in_file(&args.file)?;
    for step in if args.all { 0..=last } else { step..=step } {
        timeline.seek(step);
        let made = timeline.last_move();
        if args.output.json {
            console.json(&BoardJson {
                step,
                time_ms: timeline.time_of(step),
                action: made.map(|made| made.action.name()),
                cell: made.map(|made| Cell::pair(made.cell)),
                assisted: made.is_some_and(|made| made.assisted),
                outcome: timeline.outcome().name(),
                mines: replay.header.rules.shape.mines,
                mines_left: timeline.mines_left(),
                rows: timeline.view().rows(),
            })?;
        } else {
            write_step(&timeline, console)?;
            if args.all && step < last {
                writeln!(console)?;
            }
        }
    }
    Ok(())
}

fn write_step(timeline: &Timeline, console: &mut Console) -> Result<()> {
    let (step, last) = (timeline.step(), timeline.moves().len());
    writeln!(
        console,
        "Move {step}/{last} at {} s: {}. Mines left: {}. The game is {}.",
        seconds(timeline.time_of(step)),
        timeline.describe(),
        timeline.mines_left(),
        timeline.outcome().name(),
    )?;
    Ok(timeline.view().rows().iter().try_for_each(|row| writeln!(console, "{row}"))?)
}

#[derive(Serialize)]
struct Info<'a> {
    #[serde(flatten)]
    fields: GameFields<'a>,
    #[serde(flatten)]
    costly_measures: BTreeMap<&'static str, Value>,
    tags: Vec<&'static str>,
    layout: Option<Vec<String>>,
    code: Option<String>,
    notes: Vec<StepNote>,
}

fn costly_measures(replay: &Replay) -> BTreeMap<&'static str, Value> {
    let measures = replay.measures();
    let costly = Measure::all().filter(|measure| measure.is_costly());
    costly.map(|measure| (measure.name(), measures.json(measure))).collect()
}

/// The standing of each game in the library, by play key. It may depend on the others.
fn standings_in(home: &Home) -> HashMap<u64, Standing> {
    let entries = scan(home, NEVER).unwrap_or_default();
    entries.iter().filter_map(Entry::summary).map(|game| (game.play_key, game.standing)).collect()
}

pub(crate) fn info(args: &InfoArgs, console: &mut Console) -> Result<()> {
    let (home, standings) = (Home::find().ok(), OnceCell::new());
    for path in &args.files {
        match load(path, args.input.format) {
            Ok(loaded) => {
                let (replay, mut game) = (&loaded.replay, Summary::of(&loaded.replay));
                if let Some(home) = home.as_ref().filter(|home| home.holds(path)) {
                    let standings = standings.get_or_init(|| standings_in(home));
                    game.standing = standings.get(&game.play_key).copied().unwrap_or(game.standing);
                }
                let fields = GameFields { path, format: loaded.format, game: &game };
                if args.output.json {
                    console.json(&Info {
                        fields,
                        costly_measures: costly_measures(replay),
                        tags: replay.tags(),
                        layout: replay.layout().map(Layout::rows),
                        code: replay.layout().map(board_code::write),
                        notes: replay.note_list(),
                    })?;
                } else {
                    write_info(fields, replay, console)?;
                }
            }
            Err(error) => console.fail(&error),
        }
    }
    Ok(())
}

fn write_info(fields: GameFields, replay: &Replay, console: &mut Console) -> Result<()> {
    let GameFields { path, format, game } = fields;
    let shape = game.shape;
    let level = shape.level().map(|level| format!("{}, ", level.name())).unwrap_or_default();
    let mut lines = vec![
        ("format", format.name().to_owned()),
        ("board", format!("{level}{}, {}", shape.size, count(shape.mines, "mine"))),
        ("outcome", format!("{}, {}", game.outcome.name(), count(replay.game().moves(), "move"))),
    ];
    let measures = replay.measures();
    lines.extend(Measure::in_info().map(|measure| (measure.label(), measures.long_text(measure))));
    let date_form = if game.local_time { "%F %T local time" } else { "%F %T %:z" };
    lines.extend([
        ("name", game.name.clone().unwrap_or_default()),
        ("player", or_dash(game.player.as_ref())),
        ("started", or_dash(game.started.map(|at| at.format(date_form)))),
        ("tags", replay.tags().join(", ")),
        ("ranked", game.standing.reason().map_or("yes".to_owned(), |why| format!("no: {why}"))),
    ]);
    for (&step, text) in replay.notes() {
        let subject = if step == 0 { String::new() } else { format!("move {step}: ") };
        lines.push(("note", format!("{subject}{}", text.replace('\n', " "))));
    }
    writeln!(console, "{}", printable(&path.to_string_lossy()))?;
    for (label, value) in lines.iter().filter(|(_, value)| !value.is_empty()) {
        writeln!(console, "  {label:12}{value}")?;
    }
    Ok(())
}
