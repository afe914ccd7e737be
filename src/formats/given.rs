//! A board to play on, from a file or from text that someone has pasted.

use std::path::Path;

use super::text::{self, DotBoard, TextBoard};
use super::{Format, Loaded, board_code, json, mbf, parse, read, share_text, tatham};
use crate::board::{Cell, Flood, Layout};
use crate::error::{Error, InFile, Result};
use crate::replay::Plan;

#[derive(Debug)]
pub(crate) struct Given {
    pub(crate) layout: Layout,
    /// The safe cell at which the file's game began, or which the file names as the start.
    pub(crate) start: Option<Cell>,
    /// The flood that a shared message asks for.
    pub(crate) flood: Option<Flood>,
    pub(crate) warning: Option<Error>,
}

impl From<Layout> for Given {
    fn from(layout: Layout) -> Self {
        Self { layout, start: None, flood: None, warning: None }
    }
}

impl From<TextBoard> for Given {
    fn from(board: TextBoard) -> Self {
        Self { layout: board.layout(), start: None, flood: None, warning: board.warning }
    }
}

impl Given {
    fn starting_at(self, start: Option<Cell>) -> Self {
        let is_safe =
            |&cell: &Cell| self.layout.size().contains(cell) && !self.layout.is_mine(cell);
        Self { start: start.filter(is_safe), ..self }
    }

    /// Sets this board as the fixed layout of `plan`, and marks a safe start.
    pub(crate) fn fix_in(self, plan: &mut Plan) {
        plan.origin.start = self.start.or_else(|| self.layout.safe_start());
        plan.fix(self.layout.into());
        plan.rules.flood = self.flood.unwrap_or(plan.rules.flood);
        plan.rules.kind.no_guess = false;
        plan.origin.given = true;
    }

    /// A board code or a game ID, a link or a message with one, or MBF in hex.
    /// `None` if it is none of these.
    pub(crate) fn pasted(text: &str) -> Option<Result<Self>> {
        let with_terms = |layout| {
            // A line may break between any two words.
            let words = Vec::from_iter(text.split_whitespace()).join(" ");
            Self { flood: share_text::find_flood(&words), ..Self::from(layout) }
                .starting_at(board_code::find_start(&words))
        };
        let is_link = ["http://", "https://"].iter().any(|scheme| text.starts_with(scheme));
        let bare_link =
            || Err(Error::data("the link holds no board code or game ID, and nothing is fetched"));
        if let Some(layout) = board_code::find(text).or_else(|| mbf::read_hex(text)) {
            return Some(layout.map(with_terms));
        }
        match tatham::find(text) {
            Some(id) => Some(id.map(|id| Self::from(id.layout).starting_at(id.first_dig))),
            None => is_link.then(bare_link),
        }
    }

    fn of_text(text: &str) -> Result<Self> {
        if let Some(file) = DotBoard::recognise(text) {
            return file.layout().map(Self::from);
        }
        let plain = || TextBoard::read(text, &[text::LAYOUT, text::LETTERS]).map(Self::from);
        // A plain board can look like one of the others that has a fault, by its title or by chance.
        match (Self::pasted(text), text::read_solved(text)) {
            (Some(Ok(given)), _) => Ok(given),
            (_, Some(Ok(solved))) => Ok(solved.into()),
            (_, Some(Err(fault))) => {
                plain().ok().filter(|given| given.layout.shape().mines > 0).ok_or(fault)
            }
            (Some(Err(fault)), None) => plain().map_err(|_| fault),
            (None, None) if text::PositionText::is_announced_in(text) => plain().map_err(|_| {
                Error::data(
                    "it is a position, whose mines are unknown; it can be watched or solved",
                )
            }),
            (None, None) => plain(),
        }
    }
}

/// The layout of a board in text, an MBF board or a replay.
pub(crate) fn parse_layout(bytes: &[u8], format: Option<Format>) -> Result<Given> {
    match format {
        Some(Format::Mbf) => {
            let in_hex = |fault| mbf::read_hex(&text::decode_roughly(bytes)).unwrap_or(Err(fault));
            mbf::read(bytes).or_else(in_hex).map(Given::from)
        }
        Some(Format::Json) => {
            json::read_layout(bytes).map(|(layout, start)| Given::from(layout).starting_at(start))
        }
        Some(format) => {
            let Loaded { replay, warning, .. } = parse(bytes, format)?;
            let layout = Layout::clone(replay.laid_layout()?);
            Ok(Given { layout, start: None, flood: None, warning }
                .starting_at(replay.game().first_dig()))
        }
        None => Given::of_text(&text::decode(bytes)?),
    }
}

/// Loads a layout from a file or, if there is no such file, from `path` as [`Given::pasted`] text.
pub(crate) fn load_layout(path: &Path, format: Option<Format>) -> Result<Given> {
    if let Some(given) = path.to_str().filter(|_| !path.exists()).and_then(Given::pasted) {
        return given;
    }
    let (bytes, format) = read(path, format)?;
    let given = parse_layout(&bytes, format).in_file(path)?;
    Ok(Given { warning: given.warning.map(|warning| warning.in_file(path)), ..given })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Action, Rules};
    use crate::testing::{layout, played};

    fn marked_start(bytes: &[u8], format: Option<Format>) -> Option<Cell> {
        let given = parse_layout(bytes, format).unwrap();
        let mut plan = Plan::new(Rules::standard(given.layout.shape()), 0);
        given.fix_in(&mut plan);
        plan.origin.start
    }

    #[test]
    fn every_form_of_a_board_marks_an_opening_or_else_a_safe_cell() {
        let code = board_code::write(&layout("*.*.."));
        let link = format!("https://example.org/{code}");
        for text in ["*.*..", &code, &link, "05 01 00 02 00 00 02 00"] {
            assert_eq!(marked_start(text.as_bytes(), None), Some(Cell::new(0, 4)), "{text}");
        }
        assert_eq!(
            marked_start(&[5, 1, 0, 2, 0, 0, 2, 0], Some(Format::Mbf)),
            Some(Cell::new(0, 4))
        );
        assert_eq!(marked_start(b"***.*", None), Some(Cell::new(0, 3)));
    }

    #[test]
    fn a_replay_marks_its_own_first_dig_unless_that_lost() {
        for (dug, marked) in [(1, 1), (0, 4)] {
            let game = played("*.*..", &[(Action::Dig, 0, dug)]);
            let marked = Some(Cell::new(0, marked));
            assert_eq!(marked_start(&game.to_bytes().unwrap(), Some(Format::Mtape)), marked);
            assert_eq!(Plan::again(&game).unwrap().origin.start, marked);
        }
    }
}
