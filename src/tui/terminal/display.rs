//! Asks the terminal what it can do, and keeps the app, the painter and the mouse in step with that.

use std::io;
use std::time::{Duration, Instant};

use base64::prelude::{BASE64_STANDARD, Engine};
use crossterm::event::{KeyModifiers, MouseEventKind};
use ratatui::layout::Position;

use super::abilities::Abilities;
use super::answer::{
    ASK_ATTRIBUTES, ASK_BACKGROUND, ASK_FOR_MORE_COLOURS, ASK_GRAPHICS, ASK_SIZE, Answer,
};
use super::decoder::{Expecting, Input};
use super::inbox::Inbox;
use super::input::Message;
use super::kitty;
use super::modes::{self, FullScreen};
use super::mouse_gate::MouseGate;
use super::mouse_report::{MouseReport, MouseUnit};
use super::painter::{CLEAR, Painter, PictureFormat, Protocol};
use super::sixel_image::MOST_COLOURS;
use super::window::Window;
use crate::play::Now;
use crate::render::{Rgb, ThemeName};
use crate::settings::Graphics;
use crate::tui::app::App;
use crate::tui::mouse::Mouse;
use crate::tui::tile_size::PixelScreen;

/// Answers are taken whenever they come, but an exit waits for them only this long after asking.
const PATIENCE: Duration = Duration::from_secs(2);
const MOUSE_IN_PIXELS: &str = "\x1b[?1016h";
/// Switching mode 1016 off leaves the oldest form of report, so the SGR form is asked for again.
const MOUSE_IN_CHARACTERS: &str = "\x1b[?1016l\x1b[?1006h";

/// What the settings and the environment have decided.
pub(super) struct Policy {
    pub asks_for_background: bool,
    pub auto_is_text: bool,
}

pub(super) struct Display {
    policy: Policy,
    painter: Painter<FullScreen>,
    window: Window,
    /// Answers count only once their round is complete, so that the layout changes once.
    heard: Abilities,
    abilities: Abilities,
    /// Questions that are yet to be asked, once they matter.
    graphics_questions: Option<&'static str>,
    size_questions: Option<&'static str>,
    colours_request: Option<&'static str>,
    /// Rounds of questions that are not answered in full, and when the last was sent.
    open_rounds: usize,
    asked_at: Instant,
    /// Set while the next frame is in a new layout, and needs a round behind it.
    awaits_new_layout: bool,
    format: Option<PictureFormat>,
    mouse_unit: MouseUnit,
    mouse_gate: MouseGate,
}

impl Display {
    pub(super) fn new(policy: Policy) -> Self {
        Self {
            policy,
            painter: Painter::new(FullScreen),
            window: Window::default(),
            heard: Abilities::default(),
            abilities: Abilities::default(),
            graphics_questions: Some(ASK_GRAPHICS),
            size_questions: None,
            colours_request: Some(ASK_FOR_MORE_COLOURS),
            open_rounds: 0,
            asked_at: Instant::now(),
            awaits_new_layout: false,
            format: None,
            mouse_unit: MouseUnit::Characters,
            mouse_gate: MouseGate::default(),
        }
    }

    /// Takes the window's size afresh, and makes the next frame a full one.
    pub(super) fn measure(&mut self, app: &mut App, now: Now) -> io::Result<()> {
        if self.expecting() == Expecting::Keys {
            // An answer is lost if the shell gets it while this process is stopped.
            self.open_rounds = 0;
            self.open_gate_if_settled();
        }
        self.window = Window::measure();
        self.heard.forget_size();
        self.abilities.forget_size();
        self.size_questions = (!self.window.knows_pixels()).then_some(ASK_SIZE);
        let frame = self.window.frame();
        app.resize(frame.width, frame.height);
        self.painter.forget();
        self.adapt(app, now)
    }

    /// Follows the player's choice and the terminal's answers, if either has changed.
    pub(super) fn adapt(&mut self, app: &mut App, now: Now) -> io::Result<()> {
        let choice = match app.graphics() {
            Graphics::Auto if self.policy.auto_is_text => Graphics::Off,
            choice => choice,
        };
        self.ask_what_matters(choice)?;
        let format = self.abilities.protocol(choice).zip(self.window.character(&self.abilities));
        let format = format.map(|(protocol, character)| PictureFormat { protocol, character });
        app.set_graphics_in_use(match format.map(|format| format.protocol) {
            Some(Protocol::Kitty) => Graphics::Kitty,
            Some(Protocol::Sixel(_)) => Graphics::Sixel,
            None => Graphics::Off,
        });
        let mouse_unit = match format.filter(|_| self.abilities.has_pixel_mouse) {
            // kitty counts pixels from 0, and xterm from 1.
            Some(PictureFormat { character, .. }) => {
                MouseUnit::Pixels { character, first: if self.abilities.has_kitty { 0 } else { 1 } }
            }
            None => MouseUnit::Characters,
        };
        if (format, mouse_unit) == (self.format, self.mouse_unit) {
            return Ok(());
        }
        self.close_gate(app, now);
        let mouse_reports_pixels = mouse_unit != MouseUnit::Characters;
        app.set_pixels(
            format.map(|format| PixelScreen { character: format.character, mouse_reports_pixels }),
        );
        self.switch_to(format, mouse_unit)
    }

    fn ask_what_matters(&mut self, choice: Graphics) -> io::Result<()> {
        let mut questions = String::new();
        if std::mem::take(&mut self.policy.asks_for_background) {
            questions += ASK_BACKGROUND;
        }
        let protocol = self.abilities.protocol(choice);
        if choice != Graphics::Off
            && (self.graphics_questions.is_some() || protocol.is_some() || self.open_rounds > 0)
        {
            questions.extend(self.graphics_questions.take());
            questions.extend(self.size_questions.take());
        }
        if matches!(protocol, Some(Protocol::Sixel(limits)) if limits.colours < MOST_COLOURS) {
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
        // The Windows console delivers events, and no answers.
        if cfg!(unix) {
            (self.open_rounds, self.asked_at) = (self.open_rounds + 1, Instant::now());
            self.painter.send(&format!("{questions}{ASK_ATTRIBUTES}"))?;
        }
        Ok(())
    }

    fn switch_to(
        &mut self,
        format: Option<PictureFormat>,
        mouse_unit: MouseUnit,
    ) -> io::Result<()> {
        let remove_pictures = match format.map(|format| format.protocol) {
            Some(Protocol::Kitty) => kitty::REMOVE_ALL,
            Some(Protocol::Sixel(_)) => CLEAR,
            None => "",
        };
        let (switch, switch_back) = match (self.mouse_unit, mouse_unit) {
            (_, MouseUnit::Pixels { .. }) => (MOUSE_IN_PIXELS, MOUSE_IN_CHARACTERS),
            (MouseUnit::Pixels { .. }, MouseUnit::Characters) => (MOUSE_IN_CHARACTERS, ""),
            (MouseUnit::Characters, MouseUnit::Characters) => ("", ""),
        };
        (self.format, self.mouse_unit) = (format, mouse_unit);
        self.painter.set_format(format);
        modes::send_on_restore(format!("{remove_pictures}{switch_back}"));
        self.painter.send(switch)
    }

    /// Until the terminal shows the new layout, its reports are of the old one.
    fn close_gate(&mut self, app: &mut App, now: Now) {
        self.awaits_new_layout = self.abilities.answers;
        for button in self.mouse_gate.close() {
            // A release away from the board calls a press off.
            let (kind, modifiers) = (MouseEventKind::Up(button), KeyModifiers::NONE);
            app.handle_mouse(Mouse { kind, modifiers, position: Position::MAX, within: None }, now);
        }
        self.open_gate_if_settled();
    }

    fn open_gate_if_settled(&mut self) {
        if !self.awaits_new_layout && (self.open_rounds == 0 || !self.abilities.answers) {
            self.mouse_gate.open();
        }
    }

    pub(super) fn paint(&mut self, app: &mut App) -> io::Result<()> {
        self.painter.paint(app.draw())?;
        if let Some(text) = app.take_clipboard() {
            self.painter.send(&copy_sequence(&text))?;
        }
        if std::mem::take(&mut self.awaits_new_layout) {
            self.ask("")?;
        }
        Ok(())
    }

    pub(super) fn pass_mouse(&mut self, report: MouseReport, app: &mut App, now: Now) {
        if self.mouse_gate.lets_through(report.kind) {
            app.handle_mouse(report.locate(self.mouse_unit), now);
        }
    }

    pub(super) fn hear(&mut self, answer: Answer, app: &mut App) {
        self.heard.learn(answer);
        match answer {
            Answer::Background(colour) => app.suggest_theme(theme_for(colour)),
            Answer::Attributes { .. } => {
                self.abilities = self.heard;
                self.open_rounds = self.open_rounds.saturating_sub(1);
                self.open_gate_if_settled();
            }
            _ => {}
        }
    }

    pub(super) fn expecting(&self) -> Expecting {
        let is_waiting = self.open_rounds > 0 && self.asked_at.elapsed() < PATIENCE;
        if is_waiting { Expecting::Answers } else { Expecting::Keys }
    }

    /// Frees the pictures, and waits for answers that the shell would otherwise get. Returns the
    /// exit status if the program was told to end meanwhile.
    pub(super) fn put_away(&mut self, app: &mut App, inbox: &mut Inbox) -> Option<u8> {
        // A terminal that cannot be written to will not answer either.
        self.painter.free_pictures().ok()?;
        while self.expecting() == Expecting::Answers {
            match inbox.next(PATIENCE.saturating_sub(self.asked_at.elapsed()), Expecting::Answers) {
                Some(Message::Input(Input::Answer(answer), _)) => self.hear(answer, app),
                Some(Message::Stop(status)) => return Some(status),
                _ => {}
            }
        }
        // Restoring the terminal sets this back.
        self.mouse_unit = MouseUnit::Characters;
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
