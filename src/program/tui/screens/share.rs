//! The box that copies a result and its board.

use ratatui::text::{Line, Span};

use super::{Request, Screen, ScreenEvent, TerminalTask};
use crate::error::Result;
use crate::program::play::GuardedGame;
use crate::program::settings::{Command, Context};
use crate::program::tui::drawing::canvas::{Canvas, below};
use crate::program::tui::screens::Env;
use crate::program::tui::widgets::{glyphs, wrap};

const WIDTH: u16 = 74;
/// The code of a large board is cut short on screen, though not on the clipboard.
const MOST_SHOWN: usize = 600;
const ADVICE: &str = "Copied, if your terminal allows it. If not, hold Shift and select it.";

/// Shows what was put on the clipboard.
pub(super) struct Copied(String);

impl Copied {
    /// Copies the text that shares `game`. The code of an unfinished game costs a hint.
    pub(super) fn of(game: &GuardedGame, env: &mut Env) -> Result<Self> {
        let text = match game.text_without_mines() {
            Some(text) => text?,
            None => env.reveal_game(game)?.share_text()?,
        };
        let mut shown: String = text.chars().take(MOST_SHOWN).collect();
        shown.extend((shown.len() < text.len()).then_some('…'));
        env.request(Ok(Request::Terminal(TerminalTask::Copy(text))));
        Ok(Self(shown))
    }
}

impl Screen for Copied {
    fn context(&self) -> Context {
        Context::Dialog
    }

    fn render(&self, canvas: &mut Canvas, _: &Env) {
        let (theme, width) = (canvas.theme, WIDTH.min(canvas.body().width.saturating_sub(4)));
        let line = |row: Vec<(usize, &str)>| {
            let words: String = row.into_iter().map(|(_, glyph)| glyph).collect();
            Line::styled(words.trim_end().to_owned(), theme.strong())
        };
        let lines: Vec<Line> = wrap(glyphs(&self.0), width).into_iter().map(line).collect();
        let rows = lines.len() as u16;
        let inside = canvas.dialog("Result and board code", width, rows + 2);
        inside.rows().zip(lines).for_each(|(room, line)| canvas.line(room, line));
        canvas.line(below(inside, rows + 1), Span::styled(ADVICE, theme.dim()));
    }

    fn handle(&mut self, event: ScreenEvent, _: &mut Env) -> Result<Request> {
        match event {
            ScreenEvent::Command(Command::Choose) => Ok(Request::Close),
            _ => Ok(Request::Ignored),
        }
    }
}
