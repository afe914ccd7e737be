//! Drawing that cannot fall off the screen, and a map of what can be clicked.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Modifier, Style};
use ratatui::text::{Line, Text};
use ratatui::widgets::{Block, BorderType, Borders, Clear, Paragraph, Widget, Wrap};
use unicode_width::UnicodeWidthStr;

use super::viewport::Viewport;
use crate::board::{Cell, Tile};
use crate::program::library::SortOrder;
use crate::program::render::{Extent, Picture};
use crate::program::settings::Command;
use crate::program::tui::drawing::frame::{BoardPicture, Frame};
use crate::program::tui::drawing::tile_size::{Medium, PixelScreen};
use crate::program::tui::theme::{ColourDepth, Theme};
use crate::text::user_text::is_unprintable;

const NO_BREAK: char = '\u{a0}';

/// What a click hits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Target {
    Command(Command),
    /// One of a row of tabs, from 0.
    Tab(usize),
    /// One of the entries of a list, from 0.
    Row(usize),
    /// A move of the game on show, by its number.
    Move(usize),
    /// A cell that is named in a list.
    Cell(Cell),
    /// A tile to put on the board.
    Tile(Tile),
    /// The title of a column, which sorts by it.
    Sort(SortOrder),
    /// A place in the text that is being edited, in characters.
    Text(usize),
    /// A part of a form's row.
    Control {
        row: usize,
        part: ControlPart,
    },
    Submit,
    RemoveNote,
    /// Swallows a click.
    Nothing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ControlPart {
    Label,
    /// One of its options, from 0.
    Option(usize),
    /// A button that adds this to its number.
    Add(isize),
}

/// Where the last frame put each clickable thing. Drawing fills it in, so clicks match the screen.
#[derive(Clone, Debug, Default)]
pub(crate) struct HitMap {
    targets: Vec<(Rect, Target)>,
    pub viewport: Option<Viewport>,
    pub timeline: Option<Rect>,
    /// How many rows a list shows.
    pub list_rows: usize,
}

impl HitMap {
    pub(crate) fn at(&self, position: Position) -> Option<Target> {
        self.targets
            .iter()
            .rev()
            .find(|(area, _)| area.contains(position))
            .map(|&(_, target)| target)
    }
}

pub(crate) struct Canvas<'a> {
    pub buffer: &'a mut Buffer,
    pub board: &'a mut Option<BoardPicture>,
    insets: &'a mut Vec<BoardPicture>,
    pub theme: Theme,
    pub pixels: Option<PixelScreen>,
    /// The side in pixels that the player wants for tiles.
    pub tile_side: Option<u16>,
    pub hotspots: HitMap,
    /// The key bar's items, the most important first. The screen in front sets them last.
    pub key_bar: Vec<(Command, &'static str)>,
}

pub(crate) fn width(text: &str) -> u16 {
    text.width().try_into().unwrap_or(u16::MAX)
}

/// Joins the row and column in cell names, so that no line breaks between them.
fn keep_cells_whole(text: &str) -> String {
    let is_digit = |at: usize| text.as_bytes().get(at).is_some_and(u8::is_ascii_digit);
    text.char_indices()
        .map(|(at, c)| {
            if c == ' ' && is_digit(at.wrapping_sub(1)) && is_digit(at + 1) { NO_BREAK } else { c }
        })
        .collect()
}

/// Row `number` of `area`; empty if there is no such row.
pub(crate) fn row(area: Rect, number: u16) -> Rect {
    Rect { y: area.y.saturating_add(number), height: u16::from(number < area.height), ..area }
}

/// `area` from row `number` down.
pub(crate) fn below(area: Rect, number: u16) -> Rect {
    Rect { y: area.y.saturating_add(number), height: area.height.saturating_sub(number), ..area }
}

/// Up to `width` columns of `area`, from column `from`.
pub(crate) fn columns(area: Rect, from: u16, width: u16) -> Rect {
    Rect {
        x: area.x.saturating_add(from),
        width: width.min(area.width.saturating_sub(from)),
        ..area
    }
}

pub(crate) fn centred(area: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
    Rect {
        x: area.x + (area.width - width) / 2,
        y: area.y + (area.height - height) / 2,
        width,
        height,
    }
}

impl<'a> Canvas<'a> {
    pub(crate) fn new(frame: &'a mut Frame, theme: Theme, pixels: Option<PixelScreen>) -> Self {
        let mut blank = ratatui::buffer::Cell::EMPTY;
        blank.set_style(theme.page());
        frame.text.content.fill(blank);
        frame.board = None;
        frame.insets.clear();
        Self {
            buffer: &mut frame.text,
            board: &mut frame.board,
            insets: &mut frame.insets,
            theme,
            pixels,
            tile_side: None,
            hotspots: HitMap::default(),
            key_bar: Vec::new(),
        }
    }

    /// All but the key bar's row.
    pub(crate) fn body(&self) -> Rect {
        Rect { height: self.buffer.area.height.saturating_sub(1), ..self.buffer.area }
    }

    /// What decides how large a board's tiles can be.
    pub(crate) fn medium(&self) -> Medium {
        self.pixels.map_or(Medium::Text, Medium::Pixels)
    }

    pub(crate) fn draw(&mut self, widget: impl Widget, area: Rect) {
        let area = area.intersection(self.buffer.area);
        if !area.is_empty() {
            widget.render(area, self.buffer);
        }
    }

    /// An empty picture that fills `area`, beside tiles of the size `tile`.
    pub(crate) fn inset(&mut self, area: Rect, tile: Extent) -> Option<&mut Picture> {
        let character = self.pixels?.character;
        let extent = Extent {
            width: area.width.saturating_mul(character.width),
            height: area.height.saturating_mul(character.height),
        };
        let picture = Picture::blank(extent, tile, self.theme.name);
        self.insets.push(BoardPicture { area, picture, covered: Vec::new() });
        self.insets.last_mut().map(|inset| &mut inset.picture)
    }

    pub(crate) fn clear(&mut self, area: Rect) {
        self.insets.retain(|inset| !inset.area.intersects(area));
        if let Some(board) = self.board.as_mut().filter(|board| board.area.intersects(area)) {
            board.covered.push(area);
        }
        self.draw(Clear, area);
        self.buffer.set_style(area, self.theme.page());
    }

    pub(crate) fn put(&mut self, x: u16, y: u16, glyph: char, style: Style) {
        if let Some(cell) = self.buffer.cell_mut((x, y)) {
            cell.set_char(glyph).set_style(style);
        }
    }

    pub(crate) fn fill(&mut self, area: Rect, glyph: char, style: Style) {
        for Position { x, y } in area.positions() {
            self.put(x, y, glyph, style);
        }
    }

    pub(crate) fn line<'t>(&mut self, area: Rect, line: impl Into<Line<'t>>) {
        self.draw(line.into(), row(area, 0));
    }

    pub(crate) fn paragraph<'t>(&mut self, area: Rect, text: impl Into<Text<'t>>) {
        let mut text = text.into();
        for span in text.lines.iter_mut().flat_map(|line| &mut line.spans) {
            span.content = keep_cells_whole(&span.content).into();
        }
        self.draw(Paragraph::new(text).wrap(Wrap { trim: true }), area);
    }

    /// Opens a box over the screen, which a click elsewhere closes. Returns its inside.
    pub(crate) fn dialog(&mut self, title: &str, width: u16, height: u16) -> Rect {
        self.dialog_in(self.body(), title, width, height)
    }

    /// Opens a dialog at the bottom of the screen, where it hides the least of a board.
    pub(crate) fn low_dialog(&mut self, title: &str, width: u16, height: u16) -> Rect {
        let room = below(self.body(), self.body().height.saturating_sub(height.saturating_add(2)));
        self.dialog_in(room, title, width, height)
    }

    /// Opens a dialog whose top is at a fixed height, for one that grows and shrinks.
    pub(crate) fn high_dialog(&mut self, title: &str, width: u16, height: u16) -> Rect {
        let (body, whole) = (self.body(), height.saturating_add(2));
        let room = below(
            body,
            (body.height.saturating_sub(18) / 2).min(body.height.saturating_sub(whole)),
        );
        self.dialog_in(Rect { height: whole.min(room.height), ..room }, title, width, height)
    }

    /// Opens a dialog across the whole screen. It has no sides, which a selection would take in.
    pub(crate) fn wide_dialog(&mut self, title: &str, height: u16) -> Rect {
        let area = centred(self.body(), u16::MAX, height.saturating_add(2));
        self.open_dialog(area, title, Borders::TOP | Borders::BOTTOM)
    }

    fn dialog_in(&mut self, room: Rect, title: &str, width: u16, height: u16) -> Rect {
        let area = centred(room, width.saturating_add(4), height.saturating_add(2));
        let inner = self.open_dialog(area, title, Borders::ALL);
        columns(inner, 1, inner.width.saturating_sub(2))
    }

    fn open_dialog(&mut self, area: Rect, title: &str, borders: Borders) -> Rect {
        self.fade();
        self.hotspots = HitMap::default();
        self.key_bar.clear();
        self.hot(self.buffer.area, Target::Command(Command::Close));
        self.hot(area, Target::Nothing);
        self.clear(area);
        let block = Block::new().borders(borders).border_type(BorderType::Rounded);
        let inner = block.inner(area);
        self.draw(block.border_style(self.theme.dim()), area);
        self.line(
            columns(area, 2, area.width.saturating_sub(4)),
            ratatui::text::Span::styled(format!(" {title} "), self.theme.accent()),
        );
        inner
    }

    /// Dims the text behind a dialog, so that its cut ends do not distract.
    fn fade(&mut self) {
        let (page, faded) =
            (self.theme.page().bg, self.theme.line().remove_modifier(Modifier::BOLD));
        for cell in self
            .buffer
            .content
            .iter_mut()
            .filter(|cell| Some(cell.bg) == page && ![" ", "▄"].contains(&cell.symbol()))
        {
            cell.set_style(faded);
        }
    }

    pub(crate) fn hot(&mut self, area: Rect, target: Target) {
        self.hotspots.targets.push((area, target));
    }

    /// Draws `line` at the left of `area` as something to click. Returns the room to its right.
    pub(crate) fn button<'t>(
        &mut self,
        area: Rect,
        line: impl Into<Line<'t>>,
        target: Target,
    ) -> Rect {
        let line = line.into();
        let width = line.width().try_into().unwrap_or(u16::MAX);
        self.hot(columns(row(area, 0), 0, width), target);
        self.line(columns(area, 0, width), line);
        columns(area, width, u16::MAX)
    }

    /// A dialog's row of words to click.
    pub(crate) fn buttons<'l>(
        &mut self,
        mut room: Rect,
        buttons: impl IntoIterator<Item = (&'l str, Target)>,
    ) {
        for (label, target) in buttons {
            room = columns(self.button(room, button_face(label, self.theme), target), 2, u16::MAX);
        }
    }

    /// Every frame ends here, so no screen can leak an escape code, or a glyph that the terminal lacks.
    pub(crate) fn finish(self) -> HitMap {
        let theme = self.theme;
        let is_fit = |c: char| !is_unprintable(c) && theme.can_draw(c);
        let mut cells = self.buffer.content.iter_mut();
        while let Some(cell) = cells.next() {
            let glyph = cell.symbol();
            if matches!(glyph.as_bytes(), [b' '..=b'~']) {
                continue;
            }
            if glyph.starts_with(NO_BREAK) {
                cell.set_char(' ');
            } else if let Some(unfit) = glyph.chars().find(|&c| !is_fit(c)) {
                // The rest of a wide glyph's room comes into view.
                for freed in cells.by_ref().take(glyph.width().saturating_sub(1)) {
                    freed.set_char(' ').set_style(cell.style());
                }
                cell.set_char(theme.repertoire.fallback_glyph(unfit));
            }
        }
        self.hotspots
    }
}

/// The styled label of a button that has no key.
pub(crate) fn button_face(label: &str, theme: Theme) -> Line<'static> {
    Line::styled(format!("  {label}  "), button_style(theme))
}

pub(crate) fn button_style(theme: Theme) -> Style {
    let palette = theme.palette();
    if theme.is_mono() || theme.depth == ColourDepth::Basic {
        theme.text().add_modifier(Modifier::REVERSED)
    } else {
        theme.on(palette.text, palette.row)
    }
}
