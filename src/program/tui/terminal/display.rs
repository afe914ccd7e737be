//! Asks the terminal what it can do, and keeps the app, the painter and the mouse in step with that.

use std::io;
use std::time::{Duration, Instant};

use base64::prelude::{BASE64_STANDARD, Engine};
use crossterm::event::{KeyModifiers, MouseEventKind};
use ratatui::layout::Position;

use super::capabilities::Capabilities;
use super::choice::{GraphicsChoice, GraphicsPreference};
use super::decoder::{Expecting, TerminalInput};
use super::inbox::{Bursts, Inbox};
use super::input::LoopMessage;
use super::kitty;
use super::modes::{self, FullScreen};
use super::mouse_filter::MouseFilter;
use super::mouse_report::{MouseReport, MouseUnit};
use super::painter::{CLEAR, Painter, PictureFormat, Protocol};
use super::reply::{
    ASK_ATTRIBUTES, ASK_BACKGROUND, ASK_FOR_MORE_COLOURS, ASK_GRAPHICS, ASK_SIZE, TerminalReply,
};
use super::sixel_image::MOST_COLOURS;
use super::window::WindowSize;
use crate::program::play::Now;
use crate::program::render::{Rgb, ThemeName};
use crate::program::tui::app::App;
use crate::program::tui::drawing::tile_size::PixelScreen;
use crate::program::tui::input::mouse::Mouse;

/// How long to wait for replies after a query. Later replies are still accepted.
const PATIENCE: Duration = Duration::from_secs(2);
const MOUSE_IN_PIXELS: &str = "\x1b[?1016h";
/// Switching mode 1016 off leaves the oldest form of report, so the SGR form is asked for again.
const MOUSE_IN_CHARACTERS: &str = "\x1b[?1016l\x1b[?1006h";

pub(super) struct Display {
    wish: GraphicsPreference,
    painter: Painter<FullScreen>,
    window: WindowSize,
    told: Capabilities,
    /// Questions that are yet to be asked, once they matter.
    background_question: Option<&'static str>,
    graphics_questions: Option<&'static str>,
    size_questions: Option<&'static str>,
    colours_request: Option<&'static str>,
    /// How many batches of queries still await replies, and when the last was sent.
    open_rounds: usize,
    asked_at: Instant,
    /// Set while the next frame has a new layout, and must be followed by a batch of queries.
    awaits_new_layout: bool,
    choice: GraphicsChoice,
    /// Set when the graphics must be chosen again, because an input to that choice has changed.
    must_choose: bool,
    /// Set until the player has been told if a protocol that they named is not in use.
    must_explain_fallback: bool,
    mouse_gate: MouseFilter,
}

impl Display {
    pub(super) fn new(wish: GraphicsPreference, asks_for_background: bool) -> Self {
        Self {
            wish,
            painter: Painter::new(FullScreen),
            window: WindowSize::default(),
            told: Capabilities::default(),
            background_question: asks_for_background.then_some(ASK_BACKGROUND),
            graphics_questions: Some(ASK_GRAPHICS),
            size_questions: None,
            colours_request: Some(ASK_FOR_MORE_COLOURS),
            open_rounds: 0,
            asked_at: Instant::now(),
            awaits_new_layout: false,
            choice: GraphicsChoice::text("the terminal has not been asked"),
            must_choose: true,
            must_explain_fallback: true,
            mouse_gate: MouseFilter::default(),
        }
    }

    /// Takes the window's size afresh, and makes the next frame a full one.
    pub(super) fn measure(&mut self, app: &mut App, now: Now) -> io::Result<()> {
        if self.expecting() == Expecting::Keys {
            // A reply is lost if the shell gets it while this process is stopped.
            self.open_rounds = 0;
            self.open_gate_if_settled();
        }
        self.window = WindowSize::measure();
        self.size_questions = Some(ASK_SIZE);
        self.must_choose = true;
        let frame = self.window.frame();
        app.resize(frame.width, frame.height);
        self.painter.forget();
        if self.choice.format.is_some() {
            // The font may have changed, and the picture is wrong until the terminal has said so.
            self.block_mouse(app, now);
            self.painter.send(self.mouse_mode())?;
        }
        self.adapt(app, now)
    }

    /// Chooses the graphics again if the player's setting or the terminal's replies have changed.
    pub(super) fn adapt(&mut self, app: &mut App, now: Now) -> io::Result<()> {
        if self.wish.graphics != app.graphics() {
            self.wish.graphics = app.graphics();
            self.must_choose = true;
            self.must_explain_fallback = true;
        }
        self.ask_what_matters()?;
        // Acting on half a batch of replies would change the layout twice.
        let is_hearing = self.open_rounds > 0 && self.told.answers;
        let can_stay =
            self.choice.format.is_none_or(|format| self.window.suits_pictures(format.character));
        if !self.must_choose || (is_hearing && can_stay) {
            return Ok(());
        }
        self.must_choose = false;
        let earlier = std::mem::replace(
            &mut self.choice,
            GraphicsChoice::make(self.wish, &self.told, self.window),
        );
        app.set_terminal(self.choice.facts(&self.told, self.window));
        let is_final = self.told.answers || self.wish.rules_out_pixels().is_some();
        if is_final && std::mem::take(&mut self.must_explain_fallback) {
            app.explain_graphics();
        }
        if (earlier.format, earlier.mouse) == (self.choice.format, self.choice.mouse) {
            self.open_gate_if_settled();
            return Ok(());
        }
        self.block_mouse(app, now);
        let mouse_reports_pixels = self.choice.mouse != MouseUnit::Characters;
        let screen = |format: PictureFormat| PixelScreen {
            character: format.character,
            mouse_reports_pixels,
        };
        app.set_pixels(self.choice.format.map(screen));
        self.switch_from(earlier)
    }

    fn ask_what_matters(&mut self) -> io::Result<()> {
        let mut questions = String::new();
        questions.extend(self.background_question.take());
        if self.wish.rules_out_pixels().is_none() {
            questions.extend(self.graphics_questions.take());
            questions.extend(self.size_questions.take());
        }
        if let Some(PictureFormat { protocol: Protocol::Sixel(limits), .. }) = self.choice.format
            && limits.colours < MOST_COLOURS
        {
            questions.extend(self.colours_request.take());
        }
        if questions.is_empty() {
            return Ok(());
        }
        // Some terminals print a question that they do not know.
        self.painter.forget();
        self.ask(&questions)
    }

    fn ask(&mut self, questions: &str) -> io::Result<()> {
        // The Windows console delivers events, and no replies.
        if cfg!(unix) {
            self.open_rounds += 1;
            self.asked_at = Instant::now();
            self.painter.send(&format!("{questions}{ASK_ATTRIBUTES}"))?;
        }
        Ok(())
    }

    /// The sequence that makes the mouse report pixels, if it should.
    fn mouse_mode(&self) -> &'static str {
        if self.choice.mouse == MouseUnit::Characters { "" } else { MOUSE_IN_PIXELS }
    }

    fn switch_from(&mut self, earlier: GraphicsChoice) -> io::Result<()> {
        let remove_pictures = match self.choice.format.map(|format| format.protocol) {
            Some(Protocol::Kitty) => kitty::REMOVE_ALL,
            Some(Protocol::Sixel(_)) => CLEAR,
            None => "",
        };
        let leave = |choice: GraphicsChoice| {
            if choice.mouse == MouseUnit::Characters { "" } else { MOUSE_IN_CHARACTERS }
        };
        self.painter.set_format(self.choice.format);
        modes::send_on_restore(format!("{remove_pictures}{}", leave(self.choice)));
        self.painter.send(&format!("{}{}", leave(earlier), self.mouse_mode()))
    }

    /// Blocks mouse input until the terminal shows the new layout, as its reports are of the old
    /// one.
    fn block_mouse(&mut self, app: &mut App, now: Now) {
        self.awaits_new_layout = self.told.answers;
        for button in self.mouse_gate.close() {
            // A release away from the board calls a press off.
            let (kind, modifiers) = (MouseEventKind::Up(button), KeyModifiers::NONE);
            app.handle_mouse(Mouse { kind, modifiers, position: Position::MAX, within: None }, now);
        }
        self.open_gate_if_settled();
    }

    fn open_gate_if_settled(&mut self) {
        if !self.awaits_new_layout && (self.open_rounds == 0 || !self.told.answers) {
            self.mouse_gate.open();
        }
    }

    pub(super) fn paint(&mut self, app: &mut App) -> io::Result<()> {
        self.painter.paint(app.draw())?;
        if std::mem::take(&mut self.awaits_new_layout) {
            self.ask("")?;
        }
        Ok(())
    }

    /// Asks the terminal to copy. None says whether it has.
    pub(super) fn copy(&mut self, text: &str) -> io::Result<()> {
        self.painter.send(&copy_sequence(text))
    }

    pub(super) fn pass_mouse(&mut self, report: MouseReport, app: &mut App, now: Now) {
        if self.mouse_gate.lets_through(report.kind) {
            app.handle_mouse(report.locate(self.choice.mouse), now);
        }
    }

    pub(super) fn hear(&mut self, answer: TerminalReply, app: &mut App) {
        match answer {
            TerminalReply::Background(colour) => app.suggest_theme(theme_for(colour)),
            TerminalReply::Attributes { .. } => {
                self.open_rounds = self.open_rounds.saturating_sub(1);
                self.must_choose = true;
            }
            _ => {}
        }
        self.told.learn(answer);
    }

    pub(super) fn expecting(&self) -> Expecting {
        let is_waiting = self.open_rounds > 0 && self.asked_at.elapsed() < PATIENCE;
        if is_waiting { Expecting::Answers } else { Expecting::Keys }
    }

    /// Frees the pictures, stops the mouse, and reads what is on its way, which the shell would
    /// otherwise get. Returns the exit status if the program was told to end meanwhile.
    pub(super) fn shut_down(&mut self, app: &mut App, inbox: &mut Inbox) -> Option<u8> {
        // A terminal that cannot be written to will not reply either.
        self.painter.free_pictures().ok()?;
        modes::stop_mouse().ok()?;
        if self.told.answers || self.open_rounds == 0 {
            // The reply comes after the last mouse report.
            self.ask("").ok()?;
        }
        while self.expecting() == Expecting::Answers {
            let wait = PATIENCE.saturating_sub(self.asked_at.elapsed());
            match inbox.next(wait, Expecting::Answers, Bursts::AreKeys) {
                Some(LoopMessage::Input(TerminalInput::Answer(answer), _)) => {
                    self.hear(answer, app)
                }
                Some(LoopMessage::Stop(status)) => return Some(status),
                _ => {}
            }
        }
        None
    }
}

/// OSC 52, which sets the clipboard.
fn copy_sequence(text: &str) -> String {
    format!("\x1b]52;c;{}\x07", BASE64_STANDARD.encode(text))
}

fn theme_for([red, green, blue]: Rgb) -> ThemeName {
    let brightness = 0.3 * f32::from(red) + 0.59 * f32::from(green) + 0.11 * f32::from(blue);
    if brightness > 128.0 { ThemeName::Light } else { ThemeName::Dark }
}
