//! How the replay player looks.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::Watch;
use crate::game::{Measures, Outcome};
use crate::tui::canvas::{Canvas, Target, below, columns, row, width};
use crate::tui::env::Env;
use crate::tui::keys::Command;
use crate::tui::screens::play::result_figures;
use crate::tui::widgets::{Board, Mark, Scroll, Stage, TimeBar, draw_header};
use crate::words::seconds;

impl Watch {
    pub(super) fn draw(&self, canvas: &mut Canvas, _env: &Env) {
        let (theme, timeline) = (canvas.theme, &self.playback.timeline);
        self.draw_title(canvas);
        let size = timeline.view().size();
        let pointer = self.playback.pointer();
        let focus = pointer.or(timeline.last_move().map(|last| last.cell)).unwrap_or(size.centre());
        let border = if timeline.outcome().is_over() {
            theme.outcome(timeline.outcome())
        } else {
            theme.line()
        };
        let stage =
            Stage::set(canvas, size, self.panned.unwrap_or(Scroll::Around(focus)), 4, border);

        let mark = |cell| self.fresh.1.contains(&cell).then_some(Mark::Fresh);
        Board {
            scene: timeline.scene().with_mines(self.shows_mines),
            cursor: pointer,
            mark: &mark,
        }
        .draw(canvas, &stage.grid);

        let at_step = timeline.measures_at(timeline.step());
        let measures = Measures {
            time_ms: self.playback.time_ms,
            score: at_step.score.filter(|_| !self.secret),
            ..at_step
        };
        let mut figures = vec![("mines", timeline.mines_left().to_string())];
        figures.extend(result_figures(&measures));
        let spare = stage.figures(canvas, &figures);
        if self.playback.skips_idle {
            canvas.line(spare, Span::styled("skipping idle", theme.accent()));
        }
        self.draw_transport(canvas, row(stage.footer, 0));
        canvas.paragraph(below(stage.footer, 1), Line::styled(timeline.describe(), theme.strong()));
    }

    fn draw_title(&self, canvas: &mut Canvas) {
        let header = &self.replay.header;
        let result = match self.replay.outcome() {
            Outcome::Won => format!("won in {}", seconds(self.replay.time_ms())),
            Outcome::Lost => format!("lost after {}", seconds(self.replay.time_ms())),
            Outcome::Unfinished => "unfinished".to_owned(),
        };
        let details: Vec<_> = [result.as_str()].into_iter().chain(self.replay.tags()).collect();
        let date = header.started.map(|at| at.format("%Y-%m-%d %H:%M").to_string());
        let remark: Vec<_> = header.player.iter().cloned().chain(date).collect();
        draw_header(
            canvas,
            &header.rules.shape.to_string(),
            &details.join(", "),
            &remark.join("  "),
        );
    }

    fn draw_transport(&self, canvas: &mut Canvas, area: Rect) {
        let (theme, timeline) = (canvas.theme, &self.playback.timeline);
        let state = if self.playback.is_playing() { "▸▸" } else { "││" };
        let buttons = [
            (Span::styled(format!("{state} "), theme.accent()), Command::PlayPause),
            (Span::styled(" - ", theme.accent()), Command::Slower),
            (
                Span::styled(
                    format!("{:^5}", format!("{}x", self.playback.speed())),
                    theme.strong(),
                ),
                Command::Faster,
            ),
            (Span::styled(" + ", theme.accent()), Command::Faster),
            (Span::styled(" ◂ ", theme.accent()), Command::StepBack),
        ];
        let room = buttons.into_iter().fold(area, |room, (span, command)| {
            canvas.button(room, span, Target::Command(command))
        });
        let steps = timeline.moves().len();
        let position =
            format!("{:>digits$}/{steps}", timeline.step(), digits = steps.to_string().len());
        let track = room.width.saturating_sub(width(&position) + 3);
        TimeBar { step: timeline.step(), steps, marks: &[] }.draw(canvas, columns(room, 0, track));
        let end = columns(area, area.width.saturating_sub(width(&position) + 3), u16::MAX);
        let end = canvas.button(
            end,
            Span::styled(" ▸ ", theme.accent()),
            Target::Command(Command::StepOn),
        );
        canvas.button(end, Span::styled(position, theme.strong()), Target::Command(Command::GoTo));
    }
}
