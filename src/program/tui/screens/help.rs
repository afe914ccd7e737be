//! The help: the keys of the screen below, from the live key table, and pages on the rules and
//! the terms. Clicking a key does what it says.

use crossterm::event::{KeyCode, MouseEventKind};
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::help_pages::{PAGES, Rows};
use super::{DialogAnswer, Request, Screen, ScreenEvent};
use crate::error::Result;
use crate::program::settings::{Command, Context, DialogCommand, Key, Keymap};
use crate::program::tui::drawing::canvas::{Canvas, Target, below, columns, row};
use crate::program::tui::screens::Env;
use crate::program::tui::widgets::draw_tabs;

const COLUMN_WIDTH: u16 = 38;
const KEYS_WIDTH: usize = 12;
/// These share one row, so that the keys of a game fit 80x24.
const LEVELS: [Command; 3] = [Command::Beginner, Command::Intermediate, Command::Expert];

pub(crate) struct Help {
    topic: Context,
    commands: Vec<Command>,
    /// The keys that the screen takes for typing, which do not give their commands.
    typed: Vec<Key>,
    /// The active tab: 0 for the keys, and then the pages.
    tab: usize,
    scrolled: usize,
}

impl Help {
    pub(crate) fn new(screen: &dyn Screen, env: &Env) -> Self {
        let topic = screen.context();
        let keys = |command| env.settings.keymap.keys(topic, command);
        let all_keys = Keymap::commands(topic).flat_map(keys);
        let typed = Vec::from_iter(all_keys.filter(|&key| screen.is_typed(key)));
        let has_a_key = |&command: &Command| keys(command).any(|key| !typed.contains(&key));
        let mut commands = Vec::from_iter(Keymap::commands(topic).filter(has_a_key));
        commands.dedup_by(|one, other| LEVELS.contains(one) && LEVELS.contains(other));
        Self { topic, commands, typed, tab: 0, scrolled: 0 }
    }

    fn mouse_help(&self, env: &Env) -> &'static str {
        match self.topic {
            Context::Play if env.look.program.is_some() => {
                "Mouse: a click opens a cell. For flags, see the page Terminal.\n\
                 Click a number that has all its flags to open the cells round it: a chord."
            }
            Context::Play => {
                "Mouse: a click opens a cell. A right-click flags it, or Ctrl- or Alt-click.\n\
                 Click a number that has all its flags to open the cells round it: a chord."
            }
            Context::Replay => {
                "Mouse: drag the timeline; the wheel steps; click a cell, or a row below."
            }
            Context::Why => {
                "Mouse: click the sentence to go on, or a covered cell to ask about it."
            }
            Context::Analysis if !self.typed.is_empty() => {
                "Digits, F and space set a cell; enter starts the next row; a drag paints."
            }
            Context::Analysis => {
                "Mouse: a click opens a cell, or those round a number. A right-click flags."
            }
            Context::Puzzle => {
                "Mouse: left answers, right flags; once it is over, click a cell to ask."
            }
            _ => "Mouse: click anything that shows a key, the rows below too.",
        }
    }

    fn page(&self, env: &Env) -> Option<Rows> {
        PAGES.get(self.tab.checked_sub(1)?).map(|(_, rows)| rows(env))
    }

    fn row_count(&self, env: &Env) -> usize {
        self.page(env).map_or(self.commands.len(), |rows| rows.len())
    }

    fn scroll(&mut self, by: isize, env: &Env) {
        let hidden = self.row_count(env).saturating_sub(env.hotspots.list_rows);
        self.scrolled = self.scrolled.saturating_add_signed(by).min(hidden);
    }

    fn draw_keys(&self, canvas: &mut Canvas, area: Rect, first: usize, env: &Env) {
        let (shown, rows) = (canvas.hotspots.list_rows as u16, area.height.max(1));
        for (place, (item, &command)) in
            (0..shown).zip(self.commands.iter().enumerate().skip(first))
        {
            let mut keys = String::new();
            let (commands, help) = if LEVELS.contains(&command) {
                (&LEVELS[..], "new game on that level")
            } else {
                (&[command][..], command.help(self.topic))
            };
            let bound = commands.iter().flat_map(|&one| env.settings.keymap.keys(self.topic, one));
            for key in bound.filter(|key| !self.typed.contains(key)).map(|key| key.to_string()) {
                if keys.is_empty() || keys.len() + key.len() < KEYS_WIDTH {
                    keys += &(key + " ");
                }
            }
            let line = entry(&keys, KEYS_WIDTH, help, canvas);
            canvas.button(
                columns(row(area, place % rows), place / rows * COLUMN_WIDTH, COLUMN_WIDTH),
                line,
                Target::Row(item),
            );
        }
    }

    fn turn_to(&mut self, tab: usize) {
        (self.tab, self.scrolled) = (tab % (PAGES.len() + 1), 0);
    }
}

fn entry(term: &str, term_width: usize, text: &str, canvas: &Canvas) -> Line<'static> {
    Line::from(vec![
        Span::styled(format!("{term:term_width$}"), canvas.theme.accent()),
        Span::raw(text.to_owned()),
    ])
}

impl Screen for Help {
    fn context(&self) -> Context {
        Context::Dialog
    }

    fn render(&self, canvas: &mut Canvas, env: &Env) {
        let across = if canvas.body().width >= 2 * COLUMN_WIDTH + 4 { 2 } else { 1 };
        // One height for every tab, so that the tabs stay under the mouse.
        let longest = PAGES
            .iter()
            .map(|(_, rows)| rows(env).len() as u16)
            .fold((self.commands.len() as u16).div_ceil(across), u16::max);
        let inside = canvas.dialog("Help", 2 * COLUMN_WIDTH, longest + 3);
        let tabs: Vec<&str> = ["Keys"].into_iter().chain(PAGES.map(|(name, _)| name)).collect();
        draw_tabs(canvas, inside, &tabs, self.tab);
        let (mut area, mut per_row) = (below(inside, 2), 1);
        if self.tab == 0 {
            let mouse = Vec::from_iter(self.mouse_help(env).lines().map(Line::raw));
            canvas.paragraph(row(inside, 1).union(row(inside, 2)), mouse);
            (area, per_row) = (below(inside, 3), across);
        }
        // A list that scrolls leaves its last row to say so.
        let scrolls = self.row_count(env) > usize::from(area.height * per_row);
        area.height = area.height.saturating_sub(scrolls.into()).max(1);
        canvas.hotspots.list_rows = usize::from(area.height * per_row);
        let first =
            self.scrolled.min(self.row_count(env).saturating_sub(canvas.hotspots.list_rows));
        match self.page(env) {
            None => self.draw_keys(canvas, area, first, env),
            Some(rows) => {
                let width =
                    rows.iter().map(|(term, _)| term.len() + 1).fold(KEYS_WIDTH, usize::max);
                for (line, (term, text)) in area.rows().zip(&rows[first..]) {
                    canvas.line(line, entry(term, width, text, canvas));
                }
            }
        }
        if first + canvas.hotspots.list_rows < self.row_count(env) {
            let last_row = row(inside, inside.height.saturating_sub(1));
            canvas.line(last_row, Span::styled("↓ more", canvas.theme.dim()));
        }
        let turning =
            Line::from(Span::styled("← → turn the page", canvas.theme.dim())).right_aligned();
        if across == 2 {
            canvas.line(inside, turning);
        }
    }

    fn handle(&mut self, event: ScreenEvent, env: &mut Env) -> Result<Request> {
        match event {
            ScreenEvent::Key(key) => match key.code {
                KeyCode::Right | KeyCode::Tab => self.turn_to(self.tab + 1),
                KeyCode::Left => self.turn_to(self.tab + PAGES.len()),
                _ => return Ok(Request::Ignored),
            },
            ScreenEvent::Command(command) => match command.try_into()? {
                DialogCommand::Previous => self.scroll(-1, env),
                DialogCommand::Next => self.scroll(1, env),
                DialogCommand::ListLeft | DialogCommand::ListRight | DialogCommand::Choose => {
                    return Ok(Request::Close);
                }
            },
            ScreenEvent::Click(Target::Tab(tab)) => self.turn_to(tab),
            ScreenEvent::Click(Target::Row(row)) if row < self.commands.len() => {
                return Ok(Request::Tell(DialogAnswer::Command(self.commands[row])));
            }
            ScreenEvent::Mouse(mouse) if mouse.kind == MouseEventKind::ScrollUp => {
                self.scroll(-1, env)
            }
            ScreenEvent::Mouse(mouse) if mouse.kind == MouseEventKind::ScrollDown => {
                self.scroll(1, env)
            }
            _ => return Ok(Request::Ignored),
        }
        Ok(Request::Nothing)
    }
}
