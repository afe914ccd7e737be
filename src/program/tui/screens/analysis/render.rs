//! Drawing the analysis board.

use std::collections::HashMap;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::answer::UnansweredDig;
use super::editing::BRUSHES;
use super::findings::Solution;
use super::{AnalysisMode, AnalysisScreen};
use crate::analysis::{Guess, GuessRanking};
use crate::board::{Cell, OpenEdges, Shape, Tile};
use crate::program::render::{Mark, Scene};
use crate::program::settings::{Command, Context};
use crate::program::tui::drawing::canvas::{Canvas, Target, below, columns, row};
use crate::program::tui::screens::Env;
use crate::program::tui::screens::odds_key::draw_odds_key;
use crate::program::tui::widgets::{
    BoardPage, Side, draw_board, draw_header_with_tabs, slide_area,
};
use crate::text::numbers::{count, percent};

const PANEL_ROWS: u16 = 11;
const BRUSHES_PER_ROW: usize = 4;
const BRUSH_WIDTH: u16 = 4;
/// The columns of a guess's risk and its chance to win.
const GUESS_FIGURES_WIDTH: usize = 8;

/// A guess's name on the board and in the list. One after the best five is the game's own.
fn letter(place: usize) -> char {
    ['A', 'B', 'C', 'D', 'E'].get(place).copied().unwrap_or('G')
}

impl AnalysisScreen {
    pub(super) fn draw(&self, canvas: &mut Canvas, env: &Env) {
        let board = self.history.board();
        draw_header_with_tabs(
            canvas,
            "Analysis",
            &self.details(),
            &[],
            &["Try", "Edit"],
            self.mode as usize,
        );
        let size = board.view().size();
        let page = BoardPage::lay_out(canvas, size, self.cursor.scroll, Side::LIST);
        page.draw_rulers(canvas);
        let [panel, notes, _] = page.split_side(PANEL_ROWS, page.side.height);

        let guesses = self.listed_guesses();
        let mark = |cell| self.mark(cell, &guesses);
        let cursor = self.unanswered.as_ref().map_or(self.cursor.cell, |dig| dig.cell);

        // Where a digit can be typed, the cursor says which cell would get it.
        let takes_digits = self.mode == AnalysisMode::Edit || self.unanswered.is_some();
        let shown_cursor = (takes_digits || !env.is_mouse_in_use).then_some(cursor);
        let scene = Scene::of_view(board.view()).with_cursor(shown_cursor);
        draw_board(
            canvas,
            &page.viewport,
            scene.with_marks(&mark).with_slide(self.explanation.slide()),
        );
        page.label(canvas, &self.remark_on(cursor));

        match (&self.unanswered, self.mode) {
            (Some(dig), _) => draw_showings(canvas, panel, dig),
            (None, AnalysisMode::Try) => self.draw_guesses(canvas, panel, &guesses),
            (None, AnalysisMode::Edit) => self.draw_tools(canvas, panel),
        }
        if let Some(solution) = self.solution_on_show() {
            draw_odds_key(canvas, notes, &solution.overlay);
        }
        match self.explanation.text(canvas.theme) {
            Some(text) => {
                let area = slide_area(canvas, &page);
                text.draw(canvas, area, &env.settings.keymap, Context::Analysis);
            }
            None => canvas.paragraph(page.footer, self.caption(env)),
        }
    }

    fn details(&self) -> String {
        let board = self.history.board();
        let size = board.sketch().view.size();
        let shape = match board.sketch().usable_mine_count() {
            Some(mines) => Shape { size, mines }.to_string(),
            None => size.to_string(),
        };
        match (&self.branch, board.tried) {
            (Some(branch), Some(0)) => format!("{shape}, after move {}", branch.step),
            (Some(branch), Some(tried)) => {
                format!("{shape}, after move {}, {tried} tried", branch.step)
            }
            _ if board.layout.is_some() => format!("{shape}, on random mines"),
            _ => shape,
        }
    }

    /// The odds, unless they are switched off or would crowd an explanation.
    fn solution_on_show(&self) -> Option<&Solution> {
        let is_wanted = self.shows_odds && self.explanation.slide().is_none();
        if is_wanted {
            self.findings.solution().filter(|solution| !solution.is_blank)
        } else {
            None
        }
    }

    fn mark(&self, cell: Cell, guesses: &[Guess]) -> Option<Mark> {
        let board = self.history.board();
        if self.buttons.presses(cell, board.view()) {
            return Some(Mark::Pressed);
        }
        if self.findings.clash().is_some_and(|clash| clash.binary_search(&cell).is_ok()) {
            return Some(Mark::Proof);
        }
        if !board.sketch().patch().contains(cell) {
            return Some(Mark::Area);
        }
        if self.shows_mines
            && board.layout.as_ref().is_some_and(|layout| layout.is_mine(cell))
            && board.view().tile(cell).is_diggable()
        {
            return Some(Mark::NewMine);
        }
        let solution = self.solution_on_show()?;
        match guesses.iter().position(|guess| guess.cell == cell) {
            Some(place) => Some(Mark::Guess(letter(place))),
            None => solution.overlay.mark(board.view(), cell),
        }
    }

    /// Every mark on show, for a picture.
    pub(super) fn all_marks(&self) -> HashMap<Cell, Mark> {
        let guesses = self.listed_guesses();
        let own_mark = |cell| self.mark(cell, &guesses);
        let scene = Scene::of_view(self.history.board().view()).with_marks(&own_mark);
        let mark = |cell| scene.with_slide(self.explanation.slide()).look(cell).mark;
        let cells = self.history.board().view().size().cells();
        cells.filter_map(|cell| Some((cell, mark(cell)?))).collect()
    }

    fn remark_on(&self, cell: Cell) -> String {
        match self.solution_on_show().and_then(|solution| solution.overlay.remark(cell)) {
            Some(remark) => format!("{}: {remark}", cell.in_sentence()),
            None => cell.in_sentence(),
        }
    }

    fn draw_guesses(&self, canvas: &mut Canvas, panel: Rect, guesses: &[Guess]) {
        let theme = canvas.theme;
        let unknown = || "?".to_owned();
        let left = self.history.board().mines_left().map_or_else(unknown, |left| left.to_string());
        let safe = self.findings.solution().map(|solution| solution.safe.len().to_string());
        BoardPage::write_figures(
            canvas,
            panel,
            &[("mines", left), ("safe cells", safe.unwrap_or_default())],
        );
        if guesses.is_empty() {
            return;
        }
        let list = below(panel, 3);
        let has_room = guesses.iter().all(|guess| {
            2 + guess.cell.in_sentence().len() + GUESS_FIGURES_WIDTH <= usize::from(list.width)
        });
        canvas.line(list, Line::styled("risk win", theme.dim()).right_aligned());
        for (place, (area, guess)) in below(list, 1).rows().zip(guesses).enumerate() {
            let style = if guess.cell == self.cursor.cell { theme.accent() } else { theme.text() };
            // The letter stands on the board too, so a narrow panel can do without the cell's name.
            let name = if has_room { guess.cell.in_sentence() } else { String::new() };
            let letter = Span::styled(format!("{} ", letter(place)), theme.strong().patch(style));
            canvas.line(area, vec![letter, Span::styled(name, style)]);
            let risk = Span::styled(format!(" {}", percent(guess.risk)), theme.dim());
            let win = Span::styled(format!("{:>4}", percent(guess.win)), theme.strong());
            canvas.line(area, Line::from(vec![risk, win]).right_aligned());
            canvas.hot(area, Target::Cell(guess.cell));
        }
        let error = guesses.iter().map(|guess| guess.error).fold(0.0, f64::max);
        let accuracy =
            if guesses[0].exact { "exact".to_owned() } else { format!("± {:.1}%", 100.0 * error) };
        canvas.line(
            below(list, 1 + guesses.len() as u16),
            Line::styled(accuracy, theme.dim()).right_aligned(),
        );
    }

    fn draw_tools(&self, canvas: &mut Canvas, panel: Rect) {
        let (sketch, theme) = (self.history.board().sketch(), canvas.theme);
        let mines = match (sketch.mines, sketch.usable_mine_count()) {
            (_, Some(mines)) => mines.to_string(),
            (Some(_), None) => "unused".to_owned(),
            (None, None) => "unknown".to_owned(),
        };
        let extent = if sketch.open_edges == OpenEdges::NONE { "whole" } else { "a part" };
        let figures = [
            ("size", sketch.view.size().to_string()),
            ("mines", mines),
            ("board", extent.to_owned()),
        ];
        BoardPage::write_figures(canvas, panel, &figures);
        for (area, command) in
            panel.rows().zip([Command::SetSize, Command::SetMines, Command::SetEdges])
        {
            canvas.hot(area, Target::Command(command));
        }
        canvas.line(row(panel, 4), Span::styled("paint with", theme.dim()));
        for (place, &(symbol, tile)) in BRUSHES.iter().enumerate() {
            let line = row(panel, 5 + (place / BRUSHES_PER_ROW) as u16);
            let area = columns(line, (place % BRUSHES_PER_ROW) as u16 * BRUSH_WIDTH, BRUSH_WIDTH);
            let label = match tile == self.editor.brush {
                true => Span::styled(format!("▸{symbol} "), theme.selected()),
                false => Span::styled(format!(" {symbol} "), theme.strong()),
            };
            canvas.button(area, label, Target::Tile(tile));
        }
        canvas.buttons(row(panel, 9), [("Clear", Target::Command(Command::ClearBoard))]);
        canvas.buttons(row(panel, 10), [("Open...", Target::Command(Command::OpenFile))]);
    }

    fn caption(&self, env: &Env) -> Vec<Line<'static>> {
        let theme = env.look.theme;
        if let Some(error) = self.explanation.failure() {
            return vec![Line::styled(format!("Nothing to explain: {error}."), theme.warn())];
        }
        if self.unanswered.is_some() {
            let advice = format!(
                "What does the cell show? Type its number, or * for a mine. Or press {} to hide mines at random, where they fit, and play on.",
                env.key(Command::Dig)
            );
            return vec![Line::styled(advice, theme.text())];
        }
        let state = match (self.findings.clash(), self.findings.solution()) {
            (Some([]), _) => {
                Span::styled("No layout fits both the numbers and the mine count.", theme.bad())
            }
            (Some([_]), _) => Span::styled("No layout fits the highlighted number.", theme.bad()),
            (Some(_), _) => {
                Span::styled("The highlighted numbers contradict one another.", theme.bad())
            }
            (None, Some(solution)) => {
                Span::styled(self.state_in_words(solution, env), theme.text())
            }
            (None, None) => Span::default(),
        };
        let mut lines = vec![Line::from(state)];
        if self.mode == AnalysisMode::Edit {
            let advice = "A digit sets a cell and moves on, space covers one, and enter starts the next row. Drag to paint, or paste a position. The menu sets the size and mines.";
            lines.push(Line::styled(advice, theme.dim()));
        } else if let Some(played) = self.played() {
            lines.push(Line::styled(
                format!("The game's own move was {}.", played.in_sentence()),
                theme.dim(),
            ));
        }
        lines
    }

    fn state_in_words(&self, solution: &Solution, env: &Env) -> String {
        let board = self.history.board();
        let has_hit_a_mine =
            board.layout.is_some() && board.view().tiles().contains(&Tile::Exploded);
        let state = match (solution.safe.len(), self.findings.ranking()) {
            _ if solution.is_blank => "Nothing is open yet.".to_owned(),
            _ if solution.is_cleared => "No safe cell is left to open.".to_owned(),
            (0, _) if board.sketch().open_edges != OpenEdges::NONE => {
                "Nothing is safe. Guesses are ranked only on a whole board.".to_owned()
            }
            (0, Some(Ok(ranking))) => ranking_in_words(ranking),
            (0, Some(Err(error))) => format!("Nothing is safe, and {error}."),
            (0, None) if self.mode == AnalysisMode::Edit && board.sketch().mines.is_some() => {
                "Nothing is safe. The Try tab ranks the guesses.".to_owned()
            }
            (0, None) => "Nothing is safe.".to_owned(),
            (safe, _) => {
                let (verb, key) =
                    (if safe == 1 { "is" } else { "are" }, env.key(Command::NextMoment));
                format!("{} {verb} safe: {key} shows why.", count(safe, "cell"))
            }
        };
        match has_hit_a_mine {
            true => {
                format!("A mine! Take it back with {}, or go on. {state}", env.key(Command::Undo))
            }
            false => state,
        }
    }
}

fn ranking_in_words(ranking: &GuessRanking) -> String {
    match (&ranking.remark, ranking.guesses.first()) {
        (Some(remark), _) => format!("Nothing is safe. {remark}"),
        (None, Some(best)) => format!(
            "Nothing is safe. {} wins {} {}, and no guess is safer.",
            best.cell.in_sentence(),
            percent(best.win),
            ranking.method()
        ),
        (None, None) => "Nothing is safe in this part of the board.".to_owned(),
    }
}

fn draw_showings(canvas: &mut Canvas, panel: Rect, dig: &UnansweredDig) {
    let theme = canvas.theme;
    canvas.line(panel, Span::styled("It could show", theme.dim()));
    for (area, &(tile, chance)) in below(panel, 1).rows().zip(dig.cell_outcomes()) {
        let shown = match tile {
            Tile::Open(number) => number.to_string(),
            _ => "* a mine".to_owned(),
        };
        canvas.line(area, Span::styled(shown, theme.accent()));
        canvas.line(
            area,
            Line::styled(chance.map(percent).unwrap_or_default(), theme.strong()).right_aligned(),
        );
        canvas.hot(area, Target::Tile(tile));
    }
}
