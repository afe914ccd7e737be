//! Playing and watching a line at a time, for pipes, screen readers and dumb terminals.

use std::io::{self, BufRead, Read, Write};
use std::time::Instant;

use super::output::{Console, tell};
use super::spoken::{self, BoardQuery, BoardReader};
use crate::analysis::{Advice, FORGIVEN};
use crate::board::{Cell, Size, Tile};
use crate::budget::Budget;
use crate::cancel::NEVER;
use crate::cancel::NO_PROGRESS;
use crate::error::{Error, ErrorKind, Result};
use crate::formats::text::{decode_roughly, fold_width};
use crate::game::{Action, Outcome};
use crate::program::play::{Click, Clicked, Now, RevealedGame, Session};
use crate::program::render::Scene;
use crate::replay::Timeline;
use crate::text::numbers::{count, seconds, tenths};

const LONGEST_LINE: u64 = 4096;
const HELP: &str = "\
ROW COL     open a cell, for example 3 4
f ROW COL   put a flag, or take it off
c ROW COL   chord: open the cells around a number that has all its flags
hint        a safe cell and why, or else the best guess; the game then sets no record
b           show the board again
q           leave; `minetape resume --text` continues the game
On the board, # is covered, . blank, F a flag, * a mine, X the mine that was hit, ! a wrong flag.";
const SPOKEN_PLAY_HELP: &str = "\
To dig, type a row and a column, such as 3 4.
Flag 3 4 puts a flag there, or takes it off.
Chord 3 4 digs around a number that has all its flags.
Hint names a safe cell and says why, or else the best guess. The game then sets no record.";
const SPOKEN_WATCH_HELP: &str =
    "Enter steps forwards. Back steps backwards. A number goes to that move.";
const SPOKEN_QUERY_HELP: &str = "\
Next reads the next number that still has covered neighbours.
Look 3 4 reads a cell and all its neighbours.
Row 3 reads a row.
Mines says how many are left.
Board prints the grid.
Quit leaves. The first letter is enough for next, look, row, mines and quit.";

/// How a typed game shows its board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum TypedStyle {
    /// The whole grid after every move.
    Grid,
    /// Sentences about what changed, for a screen reader.
    Spoken,
}

impl TypedStyle {
    fn cell(self, cell: Cell) -> String {
        match self {
            Self::Grid => cell.to_string(),
            Self::Spoken => cell.in_words(),
        }
    }

    fn time(self, ms: u32) -> String {
        match self {
            Self::Grid => format!("{} s", seconds(ms)),
            Self::Spoken => format!("{} seconds", tenths(ms)),
        }
    }

    /// Adapts text that other commands print too.
    fn adapt(self, text: String) -> String {
        match self {
            Self::Grid => text,
            Self::Spoken => spoken::for_the_ear(&text),
        }
    }
}

#[derive(Debug, PartialEq)]
enum TypedCommand {
    Click(Action, i64, i64),
    Query(BoardQuery),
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

fn parse(line: &str, style: TypedStyle) -> Option<TypedCommand> {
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
        _ if style == TypedStyle::Grid => return None,
        ("l" | "look", &[row, col]) => TypedCommand::Query(BoardQuery::Look(row, col)),
        ("r" | "row", &[row]) => TypedCommand::Query(BoardQuery::Row(row)),
        ("n" | "next", []) => TypedCommand::Query(BoardQuery::Next),
        ("m" | "mines", []) => TypedCommand::Query(BoardQuery::Mines),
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

fn write_answer(answer: Result<String>, console: &mut Console) -> io::Result<()> {
    writeln!(console, "{}", answer.unwrap_or_else(|objection| format!("{objection}.")))
}

/// The cell to click, or why clicking it would do nothing.
fn aim(session: &Session, action: Action, row: i64, col: i64, style: TypedStyle) -> Result<Cell> {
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
    Err(Error::argument(format_args!("{} {objection}", style.cell(cell))))
}

/// Makes a click, waiting for any work that it needs, and shows what came of it.
fn make_move(
    session: &mut Session,
    click: Click,
    launch: Instant,
    style: TypedStyle,
    console: &mut Console,
) -> Result<()> {
    let view_before = (style == TypedStyle::Spoken).then(|| session.game().view().clone());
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
            return Ok(writeln!(console, "{}.", style.adapt(refusal.to_string()))?);
        }
        Err(error) => return Err(error),
    }
    if let Some(problem) = session.save_problem() {
        tell(format_args!("minetape: not saved: {problem}"));
    }
    let game = session.game();
    match view_before {
        Some(before) => {
            writeln!(console, "{}", spoken::changes(&before, game.view(), game.mines_left()))?
        }
        None => write_board(Scene::of_game(game), console)?,
    }
    if session.replay().last_move_was_forgiven() {
        writeln!(console, "{FORGIVEN}")?;
    }
    Ok(())
}

fn introduce(session: &Session, style: TypedStyle, console: &mut Console) -> io::Result<()> {
    let game = session.game();
    let shape = game.rules().shape;
    let mines = count(shape.mines, "mine");
    match style {
        TypedStyle::Grid => {
            writeln!(console, "{} board, {mines}. Type ROW COL to dig, or h for help.", shape.size)?
        }
        TypedStyle::Spoken => writeln!(
            console,
            "{}, {}, {mines}. Type a row and a column to dig, next to hear a number, or help.",
            count(shape.size.height(), "row"),
            count(shape.size.width(), "column")
        )?,
    }
    if let Some(start) = session.replay().header.origin.start.filter(|_| !session.has_begun()) {
        writeln!(console, "Start at {}.", style.cell(start))?;
    }
    for notice in game.rules().kind.notices() {
        writeln!(console, "{}", style.adapt(notice))?;
    }
    match style {
        TypedStyle::Grid => write_board(Scene::of_game(game), console),
        TypedStyle::Spoken if session.has_begun() => {
            writeln!(console, "{}", spoken::progress(game.view(), game.mines_left()))
        }
        TypedStyle::Spoken => Ok(()),
    }
}

pub(crate) fn play(
    session: &mut Session,
    launch: Instant,
    style: TypedStyle,
    console: &mut Console,
) -> Result<()> {
    introduce(session, style, console)?;
    let mut reader = BoardReader::default();
    while !session.game().outcome().is_over() {
        let mines_left = session.game().mines_left();
        let prompt = match style {
            TypedStyle::Grid => format!("{mines_left} left; ROW COL"),
            TypedStyle::Spoken => String::new(),
        };
        let Some(line) = ask(&prompt, console)? else { return Ok(()) };
        // A resumed game's clock has waited for this first line.
        session.unpause(Now::since(launch));
        match parse(&line, style) {
            _ if line.is_empty() => {}
            None => writeln!(
                console,
                "That makes no sense to me. Type a row and a column, such as 3 4, or h for help."
            )?,
            Some(TypedCommand::Quit) => return Ok(()),
            Some(TypedCommand::Help) => match style {
                TypedStyle::Grid => writeln!(console, "{HELP}")?,
                TypedStyle::Spoken => writeln!(console, "{SPOKEN_PLAY_HELP}\n{SPOKEN_QUERY_HELP}")?,
            },
            Some(TypedCommand::Query(query)) => {
                write_answer(reader.answer(query, session.game().view(), mines_left), console)?
            }
            Some(TypedCommand::Hint) if !session.has_begun() => {
                writeln!(console, "Open a cell first: there is nothing to go on yet.")?
            }
            Some(TypedCommand::Hint) => {
                session.take_hint(Now::since(launch));
                let near = session.game().cursor().unwrap_or_default();
                let advice = Advice::hint(session.game().position(), near, &Budget::unlimited())?;
                for line in advice.lines() {
                    writeln!(console, "{}", style.adapt(line))?;
                }
            }
            Some(TypedCommand::Board) => write_board(Scene::of_game(session.game()), console)?,
            Some(TypedCommand::Click(action, row, col)) => {
                match aim(session, action, row, col, style) {
                    Ok(cell) => make_move(
                        session,
                        Click::plain(action, Some(cell)),
                        launch,
                        style,
                        console,
                    )?,
                    Err(objection) => writeln!(console, "{objection}.")?,
                }
            }
        }
    }
    let verb = if session.game().outcome() == Outcome::Won {
        "You won in"
    } else {
        "You hit a mine, and lost after"
    };
    writeln!(console, "{verb} {}.", style.time(session.replay().time_ms()))?;
    Ok(writeln!(console, "{}.", style.adapt(session.replay().simulated_report(NEVER)?.summary()))?)
}

/// Shows the timeline's current step.
fn write_step(timeline: &mut Timeline, style: TypedStyle, console: &mut Console) -> io::Result<()> {
    let (step, last) = (timeline.step(), timeline.moves().len());
    let time = style.time(timeline.time_of(step));
    if style == TypedStyle::Grid {
        write_board(Scene::of_step(timeline), console)?;
        return writeln!(console, "{} at {time}.", timeline.describe());
    }
    let Some(made) = timeline.last_move() else {
        let progress = spoken::progress(timeline.view(), timeline.mines_left());
        return writeln!(console, "{} of {last}. {progress}", timeline.describe());
    };
    timeline.seek(step - 1);
    let before = timeline.view().clone();
    timeline.seek(step);
    let changes = spoken::changes(&before, timeline.view(), timeline.mines_left());
    let (action, place) = (made.action.name(), made.cell.in_words());
    let by = if made.assisted { ", by the assist" } else { "" };
    writeln!(console, "Move {step} of {last}, at {time}: {action} on {place}{by}. {changes}")?;
    match timeline.outcome() {
        Outcome::Won => writeln!(console, "The game is won."),
        Outcome::Lost => writeln!(console, "The game is lost."),
        Outcome::Unfinished => Ok(()),
    }
}

pub(crate) fn watch(
    replay: &RevealedGame,
    first_step: usize,
    style: TypedStyle,
    console: &mut Console,
) -> Result<()> {
    let mut timeline = replay.timeline();
    timeline.seek(first_step);
    let mut reader = BoardReader::default();
    match style {
        TypedStyle::Grid => writeln!(
            console,
            "Enter steps forwards, b back, a number goes to that move, and q leaves."
        )?,
        TypedStyle::Spoken => writeln!(console, "{SPOKEN_WATCH_HELP} Help has the rest.")?,
    }
    write_step(&mut timeline, style, console)?;
    loop {
        let (step, last) = (timeline.step(), timeline.moves().len());
        let prompt = match style {
            TypedStyle::Grid => format!("{step}/{last}"),
            TypedStyle::Spoken => String::new(),
        };
        let Some(line) = ask(&prompt, console)? else { return Ok(()) };
        let wanted_step = match line.as_str() {
            "q" | "quit" => return Ok(()),
            "" => Some(step + 1),
            "b" | "back" => Some(step.saturating_sub(1)),
            other => other.parse().ok(),
        };
        if let Some(step) = wanted_step {
            timeline.seek(step);
            write_step(&mut timeline, style, console)?;
        } else if style == TypedStyle::Grid {
            writeln!(console, "Type Enter, b, q or a number from 0 to {last}.")?;
            write_step(&mut timeline, style, console)?;
        } else {
            match parse(&line, style) {
                Some(TypedCommand::Query(query)) => write_answer(
                    reader.answer(query, timeline.view(), timeline.mines_left()),
                    console,
                )?,
                Some(TypedCommand::Board) => write_board(Scene::of_step(&timeline), console)?,
                Some(TypedCommand::Help) => {
                    writeln!(console, "{SPOKEN_WATCH_HELP}\n{SPOKEN_QUERY_HELP}")?
                }
                _ => writeln!(console, "Press Enter, or type help or a number from 0 to {last}.")?,
            }
        }
    }
}
