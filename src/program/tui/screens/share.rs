//! Copies a result and its board, and shows them so that they can be selected by hand too.

use ratatui::text::{Line, Span};

use super::{CopyResult, Request, Screen, ScreenEvent, TerminalTask};
use crate::error::Result;
use crate::program::play::GuardedGame;
use crate::program::settings::{Command, Context};
use crate::program::tui::drawing::canvas::{Canvas, below};
use crate::program::tui::screens::Env;
use crate::program::tui::widgets::{glyphs, wrap};

const ADVICE_ROWS: u16 = 2;
/// The rules above and below, and an empty row over the advice.
const OTHER_ROWS: u16 = 3;

/// Shows what was sent to the clipboard.
pub(super) struct SharedText {
    text: String,
    /// `None` until the clipboard has answered.
    result: Option<CopyResult>,
}

impl SharedText {
    /// Copies the text that shares `game`. The code of an unfinished game costs a hint.
    pub(super) fn of(game: &GuardedGame, env: &mut Env) -> Result<Self> {
        let text = match game.text_without_mines() {
            Some(text) => text?,
            None => env.reveal_game(game)?.share_text()?,
        };
        env.request(Ok(Request::Terminal(TerminalTask::Copy(text.clone()))));
        Ok(Self { text, result: None })
    }
}

impl Screen for SharedText {
    fn context(&self) -> Context {
        Context::Dialog
    }

    fn render(&self, canvas: &mut Canvas, _: &Env) {
        let (theme, body) = (canvas.theme, canvas.body());
        let line = |row: Vec<(usize, &str)>| {
            let words: String = row.into_iter().map(|(_, glyph)| glyph).collect();
            Line::styled(words.trim_end().to_owned(), theme.strong())
        };
        let most_rows = usize::from(body.height.saturating_sub(ADVICE_ROWS + OTHER_ROWS));
        // One glyph more than could fit shows whether any are left over.
        let glyphs = glyphs(&self.text).take(most_rows * usize::from(body.width + 1) + 1);
        let mut lines: Vec<Line> = wrap(glyphs, body.width).into_iter().map(line).collect();
        let is_cut = lines.len() > most_rows;
        if is_cut {
            lines.truncate(most_rows.saturating_sub(1));
            lines.push(Line::styled("…", theme.strong()));
        }
        let advice = match self.result.map(CopyResult::confirmation) {
            None => "Copying...",
            Some(Some(confirmation)) => confirmation,
            Some(None) if is_cut => {
                "Your terminal was asked to copy all of this. If it has not, the command \
                 `minetape share` prints it."
            }
            Some(None) => {
                "Your terminal was asked to copy this. If it has not, select it while you hold \
                 Shift (Option in iTerm2, Fn in Terminal.app)."
            }
        };
        let rows = lines.len() as u16;
        let inside = canvas.wide_dialog("Result and board code", rows + 1 + ADVICE_ROWS);
        inside.rows().zip(lines).for_each(|(room, line)| canvas.line(room, line));
        canvas.paragraph(below(inside, rows + 1), Span::styled(advice, theme.dim()));
    }

    fn handle(&mut self, event: ScreenEvent, _: &mut Env) -> Result<Request> {
        match event {
            ScreenEvent::Command(Command::Choose) => Ok(Request::Close),
            ScreenEvent::CopyEnded(result) => {
                self.result = Some(result);
                Ok(Request::Nothing)
            }
            _ => Ok(Request::Ignored),
        }
    }
}
