//! What the help says beside the keys: rows of a term and a line about it.

use crate::analysis::Pattern;
use crate::program::tui::screens::Env;
use crate::report::Measure;

pub(super) type Rows = Vec<(String, String)>;

/// A page's tab, and its rows.
type HelpPage = (&'static str, fn(&Env) -> Rows);

pub(super) const PAGES: [HelpPage; 5] = [
    ("Rules", rules),
    ("Patterns", patterns),
    ("Terms", terms),
    ("Measures", measures),
    ("Terminal", terminal),
];

fn owned(rows: &[(&str, &'static str)]) -> Rows {
    rows.iter().map(|&(term, line)| (term.to_owned(), line.to_owned())).collect()
}

fn rules(_: &Env) -> Rows {
    owned(&[
        ("Goal", "Open every cell that has no mine. Open a mine, and you lose."),
        ("Number", "How many mines are in the eight cells round it."),
        ("Blank", "No mine touches it, so its neighbours open by themselves."),
        ("Dig", "To open a cell. The first is safe, and starts the clock."),
        ("Flag", "Your own note that a cell is a mine. You can win without any."),
        ("Chord", "Click a number that has all its flags, to open all round it."),
        ("", "If one of the flags is wrong, the chord hits a mine."),
        ("Counter", "The board's mines, less your flags."),
        ("", ""),
        ("Learn", "In the menu. Its first lesson takes two minutes."),
    ])
}

fn patterns(_: &Env) -> Rows {
    let reduction = (
        "Reduction".to_owned(),
        "Take known mines off a number, and it acts as a smaller one.".to_owned(),
    );
    Pattern::ALL
        .iter()
        .map(|pattern| (pattern.to_string(), pattern.help().to_owned()))
        .chain([reduction])
        .collect()
}

fn terms(_: &Env) -> Rows {
    owned(&[
        ("Risk", "The chance that a move hits a mine."),
        ("Forced", "A guess, when there was nothing better to do."),
        ("Needless", "A guess, though some cell was provably safe."),
        ("Blunder", "A move that was certain to hit a mine."),
        ("Stall", "A place where no single number shows a move."),
        ("Opening", "A patch of blanks, which one dig opens."),
        ("3BV", "The fewest digs that clear a board: how much work it is."),
        ("Par", "The fewest clicks that clear it, with flags and chords."),
        ("Dead", "A click that changed nothing."),
        ("Idle flag", "A flag that no chord used."),
        ("No 3BV", "A dig or chord that did none of the board's work."),
        ("Hesitation", "Time lost before an easy move nearby. A long one is a halt."),
        ("Travel", "Time lost before a jump: a move four or more cells away."),
        ("Cleanup", "Time lost in going back for a safe cell that you left."),
        ("Best quarter", "Your wins with the best 3BV/s, scaled to your mean 3BV."),
        ("Dotted edge", "In a lesson or drill: not a wall. More cells lie beyond it."),
    ])
}

fn measures(_: &Env) -> Rows {
    Measure::all()
        .map(|measure| (measure.label().to_owned(), measure.row().help.to_owned()))
        .collect()
}

fn terminal(env: &Env) -> Rows {
    let program =
        ("minetape", format!("{} on {}", env!("CARGO_PKG_VERSION"), std::env::consts::OS));
    let rows =
        [("Board", env.look.terminal.board())].into_iter().chain(env.look.terminal.details.clone());
    rows.chain([program]).map(|(term, line)| (term.to_owned(), line)).collect()
}
