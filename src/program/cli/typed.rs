//! Playing and watching a line at a time, for pipes, screen readers and dumb terminals.

use std::io::{self, BufRead, Read, Write};
use std::time::Instant;

use super::output::{Console, tell};
use crate::analysis::{Advice, FORGIVEN};
use crate::board::{Cell, Size, Tile};
use crate::budget::Budget;
use crate::cancel::NO_PROGRESS;
use crate::error::{Error, ErrorKind, Result};
use crate::formats::text::{decode_roughly, fold_width};
use crate::game::{Action, Outcome};
use crate::program::play::{Click, Clicked, Now, RevealedGame, Session};
use crate::program::render::Scene;
use crate::text::numbers::{count, seconds};

const LONGEST_LINE: u64 = 4096;
const HELP: &str = "\
ROW COL     open a cell, for example 3 4
f ROW COL   put a flag, or take it off
c ROW COL   chord: open the cells around a number that has all its flags
hint        a safe cell and why, or else the best guess; the game then sets no record
b           show the board again
q           leave; `minetape resume --text` continues the game
On the board, # is covered, . blank, F a flag, * a mine, X the mine that was hit, ! a wrong flag.";

#[derive(Debug, PartialEq)]
enum TypedCommand {
    Click(Action, i64, i64),
    Board,
    Hint,
    Help,
    Quit,
}

/// Turns `r3c4`, as hints write a cell, into `3 4`.
fn without_axis_letters(word: &str) -> String {
    let cell = word.strip_prefix('r').and_then(|rest| rest.split_once('c'));
    cell.map_or(word.to_owned(), |(row, col)| format!("{row} {col}"))
}

fn parse(line: &str) -> Option<TypedCommand> {
    let line = line.split(' ').map(without_axis_letters).collect::<Vec<_>>().join(" ");
    let (word, rest) =
        line.split_at(line.find(|c: char| !c.is_alphabetic() && c != '?').unwrap_or(line.len()));
    let numbers = rest
        .split(|c: char| c.is_whitespace() || ",;()".contains(c))
        .filter(|part| !part.is_empty());
    let numbers: Vec<i64> = numbers.map(|number| number.parse().ok()).collect::<Option<_>>()?;
    Some(match (word, &numbers[..]) {
        ("" | "d" | "dig", &[row, col]) => TypedCommand::Click(Action::Dig, row, col),
        ("f" | "flag", &[row, col]) => TypedCommand::Click(Action::Flag, row, col),
        ("c" | "chord", &[row, col]) => TypedCommand::Click(Action::Chord, row, col),
        ("b" | "board", []) => TypedCommand::Board,
        ("i" | "hint", []) => TypedCommand::Hint,
        ("h" | "help" | "?", []) => TypedCommand::Help,
        ("q" | "quit" | "exit", []) => TypedCommand::Quit,
        _ => return None,
    })
}

/// Prompts for a line, and returns it trimmed, in lower case and half width. `None` at the end.
fn ask(prompt: &str, console: &mut Console) -> Result<Option<String>> {
    write!(console, "{prompt}> ")?;
    console.flush()?;
    let (mut input, mut line) = (io::stdin().lock(), Vec::new());
    let len = input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line)?;
    if len as u64 == LONGEST_LINE && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    // A terminal has echoed the line's end; a pipe has not.
    if len == 0 || !io::IsTerminal::is_terminal(&input) {
        writeln!(console)?;
    }
    Ok((len > 0).then(|| {
        decode_roughly(&line).chars().map(fold_width).collect::<String>().trim().to_lowercase()
    }))
}

fn write_board(scene: Scene, console: &mut Console) -> io::Result<()> {
    let size: Size = scene.size();
    let [margin, width] = [size.height(), size.width()].map(|side| side.to_string().len());
    write!(console, "{:margin$} ", "")?;
    (1..=size.width()).try_for_each(|col| write!(console, " {col:width$}"))?;
    for cell in size.cells() {
        if cell.col == 0 {
            write!(console, "\n{:margin$} ", cell.row + 1)?;
        }
        write!(console, " {:>width$}", scene.face(cell).ascii())?;
    }
    writeln!(console)
}

/// The cell to click, or why clicking it would do nothing.
fn aim(session: &Session, action: Action, row: i64, col: i64) -> Result<Cell> {
    let view = session.game().view();
    let cell = view.size().typed(row, col)?;
    let objection = match (action, view.tile(cell)) {
        (Action::Dig | Action::Flag, Tile::Open(_)) => "is already open".to_owned(),
        (Action::Dig, Tile::Flag) => format!("is flagged; `f {cell}` takes the flag off"),
        (Action::Chord, Tile::Open(_)) if view.chord_targets(cell).next().is_some() => {
            return Ok(cell);
        }
        (Action::Chord, Tile::Open(number))
            if view.size().neighbours(cell).any(|next| view.tile(next).is_diggable()) =>
        {
            format!("needs exactly {} around it", count(number.into(), "flag"))
        }
        (Action::Chord, Tile::Open(_)) => "has nothing left to open around it".to_owned(),
        (Action::Chord, _) => "is not an open number, so it cannot be chorded".to_owned(),
        _ => return Ok(cell),
    };
    Err(Error::argument(format_args!("{cell} {objection}")))
}

/// Makes a click, waiting for any work that it needs, and shows what came of it.
fn make_move(
    session: &mut Session,
    click: Click,
    launch: Instant,
    console: &mut Console,
) -> Result<()> {
    let moved = match session.click(click, Now::since(launch)) {
        Ok(Clicked::Done { moved }) => Ok(moved),
        Ok(Clicked::Pending(work)) => {
            let ready = work.run(NO_PROGRESS)?;
            session.finish_click(ready, Now::since(launch))
        }
        Err(error) => Err(error),
    };
    match moved {
        Ok(_) => {}
        Err(refusal) if refusal.kind() == ErrorKind::Refused => {
            return Ok(writeln!(console, "{refusal}.")?);
        }
        Err(error) => return Err(error),
    }
    if let Some(problem) = session.save_problem() {
        tell(format_args!("minetape: not saved: {problem}"));
    }
    write_board(Scene::of_game(session.game()), console)?;
    if session.replay().last_move_was_forgiven() {
        writeln!(console, "{FORGIVEN}")?;
    }
    Ok(())
}

pub(crate) fn play(session: &mut Session, launch: Instant, console: &mut Console) -> Result<()> {
    let shape = session.game().rules().shape;
    writeln!(
        console,
        "{} board, {}. Type ROW COL to open a cell, or h for help.",
        shape.size,
        count(shape.mines, "mine")
    )?;
    if let Some(start) = session.replay().header.origin.start.filter(|_| !session.has_begun()) {
        writeln!(console, "Start at {start}.")?;
    }
    for notice in session.game().rules().kind.notices() {
        writeln!(console, "{notice}")?;
    }
    session.unpause(Now::since(launch));
    write_board(Scene::of_game(session.game()), console)?;
    while !session.game().outcome().is_over() {
        let Some(line) = ask(&format!("{} left; ROW COL", session.game().mines_left()), console)?
        else {
            return Ok(());
        };
        match parse(&line) {
            _ if line.is_empty() => {}
            None => writeln!(
                console,
                "That makes no sense to me. Type a row and a column, such as 3 4, or h for help."
            )?,
            Some(TypedCommand::Quit) => return Ok(()),
            Some(TypedCommand::Help) => writeln!(console, "{HELP}")?,
            Some(TypedCommand::Hint) if !session.has_begun() => {
                writeln!(console, "Open a cell first: there is nothing to go on yet.")?
            }
            Some(TypedCommand::Hint) => {
                session.take_hint(Now::since(launch));
                let near = session.game().cursor().unwrap_or_default();
                writeln!(
                    console,
                    "{}",
                    Advice::hint(session.game().position(), near, &Budget::unlimited())?
                        .lines()
                        .join("\n")
                )?;
            }
            Some(TypedCommand::Board) => write_board(Scene::of_game(session.game()), console)?,
            Some(TypedCommand::Click(action, row, col)) => match aim(session, action, row, col) {
                Ok(cell) => make_move(session, Click::plain(action, Some(cell)), launch, console)?,
                Err(objection) => writeln!(console, "{objection}.")?,
            },
        }
    }
    let verb = if session.game().outcome() == Outcome::Won {
        "You won in"
    } else {
        "You hit a mine, and lost after"
    };
    writeln!(console, "{verb} {} s.", seconds(session.replay().time_ms()))?;
    Ok(writeln!(console, "{}.", session.replay().simulated_report()?.summary())?)
}

pub(crate) fn watch(replay: &RevealedGame, first_step: usize, console: &mut Console) -> Result<()> {
    let mut timeline = replay.timeline();
    timeline.seek(first_step);
    writeln!(console, "Enter steps forwards, b back, a number goes to that move, and q leaves.")?;
    loop {
        let (step, last) = (timeline.step(), timeline.moves().len());
        write_board(Scene::of_step(&timeline), console)?;
        writeln!(console, "{} at {} s.", timeline.describe(), seconds(timeline.time_of(step)))?;
        match ask(&format!("{step}/{last}"), console)?.as_deref() {
            None | Some("q" | "quit") => return Ok(()),
            Some("") => timeline.seek(step + 1),
            Some("b" | "back") => timeline.seek(step.saturating_sub(1)),
            Some(other) => match other.parse() {
                Ok(step) => timeline.seek(step),
                Err(_) => writeln!(console, "Type Enter, b, q or a number from 0 to {last}.")?,
            },
        }
    }
}
