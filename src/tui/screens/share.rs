//! Boards as text to paste: the box that copies a result, and the prompt that takes a code.

use ratatui::text::{Line, Span};

use super::prompt::Prompt;
use super::{Request, Screen, TerminalTask};
use crate::error::{Error, Result};
use crate::formats::{self, Given};
use crate::play::{Sealed, fresh_seed};
use crate::replay::Plan;
use crate::settings::{Command, Context};
use crate::tui::canvas::{Canvas, below};
use crate::tui::screens::Env;
use crate::tui::widgets::{glyphs, wrap};

const WIDTH: u16 = 74;
/// The code of a large board is cut short on screen, though not on the clipboard.
const MOST_SHOWN: usize = 600;
const ADVICE: &str = "Copied, if your terminal allows it. If not, hold Shift and select it.";

/// Shows what was put on the clipboard.
pub(super) struct Copied(String);

impl Copied {
    /// The code of an unfinished game costs a hint.
    pub(super) fn of(game: &Sealed, env: &mut Env) -> Result<Self> {
        let text = match game.text_without_mines() {
            Some(text) => text?,
            None => env.unseal(game)?.share_text()?,
        };
        let mut shown: String = text.chars().take(MOST_SHOWN).collect();
        shown.extend((shown.len() < text.len()).then_some('…'));
        env.request(Ok(Request::Terminal(TerminalTask::Copy(text))));
        Ok(Self(shown))
    }
}

impl Screen for Copied {
    fn context(&self) -> Context {
        Context::Menu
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

    fn bar(&self, _: &Env) -> Vec<(Command, &'static str)> {
        Vec::new()
    }

    fn command(&mut self, command: Command, _: &mut Env) -> Result<Request> {
        Ok(if command == Command::Choose { Request::Close } else { Request::Nothing })
    }
}

pub(super) fn board_code_prompt() -> Prompt {
    let advice =
        "Paste a code such as ?b=1&m=..., or a link or a message that has one. Nothing is fetched.";
    Prompt::new("Board code", advice, "", |typed, env| {
        if let Some((date, level)) = formats::find_daily(typed) {
            let session = env.session(Plan::daily_up_to(
                env.now.utc_date(),
                env.settings.rules(),
                level,
                date,
            )?);

            return Ok(Request::start(session));
        }
        let path = env.folder.join(typed);
        let given = match Given::pasted(typed) {
            Some(given) => given?,
            None if path.is_file() => formats::load_layout(&path, None)?,
            None => return Err(Error::argument("that is no board code; they start with ?b=")),
        };
        if let Some(warning) = &given.warning {
            env.complain(warning);
        }
        env.unseal(&Sealed::of_board(&given.layout))?;
        let mut plan = Plan::new(env.settings.rules(), fresh_seed());
        given.fix_in(&mut plan);
        Ok(Request::start(env.session(plan)))
    })
}
