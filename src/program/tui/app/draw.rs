//! Drawing a frame: the screen, any dialog over it, the notice and the key bar.

use ratatui::layout::Margin;
use ratatui::text::Span;

use super::App;
use crate::program::settings::{Command, Context};
use crate::program::tui::drawing::canvas::{Canvas, below, width};
use crate::program::tui::drawing::frame::Frame;
use crate::program::tui::screens::Env;
use crate::program::tui::widgets::draw_key_bar;

impl App {
    #[cfg(test)]
    pub(crate) fn viewport(&self) -> Option<crate::program::tui::drawing::viewport::Viewport> {
        self.env.hotspots.viewport
    }

    pub(crate) fn draw(&mut self) -> &Frame {
        let area = self.frame.text.area;
        let mut canvas = Canvas::new(&mut self.frame, self.env.look.theme, self.env.look.pixels);
        canvas.tile_side = self.env.settings.tile_side();
        if self.too_small || area.is_empty() {
            canvas.paragraph(area, "The window is too small");
        } else if let Some(top) = self.screens.top() {
            if let Some(page) = self.screens.top_page() {
                page.render(&mut canvas, &self.env);
            }
            let (menu, help) = ((Command::OpenMenu, "menu"), (Command::Help, "help"));
            let exits: &[_] = if top.context() == Context::Dialog {
                top.render(&mut canvas, &self.env);
                &[(Command::Close, "close")]
            } else if self.screens.is_at_first_screen() {
                &[menu, help, (Command::Back, "quit")]
            } else {
                &[menu, help, (Command::Close, "back")]
            };
            draw_notice(&mut canvas, &self.env);
            let items = std::mem::take(&mut canvas.key_bar);
            draw_key_bar(&mut canvas, &self.env.settings.keymap, top.context(), &items, exits);
        }
        self.env.hotspots = canvas.finish();
        self.stale = false;
        &self.frame
    }
}

fn draw_notice(canvas: &mut Canvas, env: &Env) {
    let Some(notice) = &env.notice else { return };
    let body = canvas.body();
    let rows = if width(&notice.text) > body.width - 2 { 2 } else { 1 };
    let area = below(body, body.height - rows).inner(Margin::new(1, 0));

    let style = if notice.is_bad { canvas.theme.bad() } else { canvas.theme.accent() };
    canvas.clear(area);
    canvas.paragraph(area, Span::styled(&notice.text, style));
}
