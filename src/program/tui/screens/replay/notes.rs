//! Notes in the replay: marking them, showing them and writing them.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::ReplayScreen;
use super::lens::Highlight;
use crate::program::settings::Command;
use crate::program::tui::drawing::canvas::{Canvas, Target, below};
use crate::program::tui::screens::Env;
use crate::program::tui::screens::note_editor::NoteEditor;
use crate::program::tui::theme::Theme;
use crate::program::tui::widgets::{glyphs, wrap};

const SIGN: char = '¶';
/// For how much of the game's time a note stays up while the game plays on.
const READING_MS: u32 = 5000;

impl ReplayScreen {
    pub(super) fn note_editor(&mut self) -> NoteEditor {
        self.playback.pause();
        let step = self.playback.timeline.step();
        NoteEditor::on_game(self.game.clone(), step)
    }

    /// Timeline highlights for the notes. They take priority over a tab's own.
    pub(super) fn note_highlights(&self, theme: Theme) -> impl Iterator<Item = Highlight> {
        let highlight =
            move |&step| Highlight { step, sign: (SIGN, theme.strong()), weight: u32::MAX };
        self.game.notes().keys().map(highlight)
    }

    /// The sign for the row of move `step` in the list.
    pub(super) fn note_remark(&self, step: usize, theme: Theme) -> Option<Span<'static>> {
        let has_note = self.game.notes().contains_key(&step);
        has_note.then(|| Span::styled(format!("{SIGN} note"), theme.accent()))
    }

    fn note_on_show(&self) -> Option<(usize, &str)> {
        let (playback, step) = (&self.playback, self.playback.timeline.step());
        let (&noted, text) = self.game.notes().range(..=step).next_back()?;
        let lingers = playback.is_playing()
            && playback.time_ms.saturating_sub(playback.timeline.time_of(noted)) < READING_MS;

        let shows = (noted == step || lingers) && !self.hides_everything();
        shows.then_some((noted, text))
    }

    /// Draws the note at the foot of the caption's `area`, and returns what is left of that.
    pub(super) fn draw_note(&self, canvas: &mut Canvas, area: Rect, env: &Env) -> Rect {
        let Some((step, text)) = self.note_on_show() else { return area };
        let label = match step {
            0 => format!("{SIGN} "),
            step => format!("{SIGN} After move {step}: "),
        };
        let text = format!("{label}{}", text.replace('\n', " "));
        let more = format!("… {} ▸", env.key(Command::WriteNote));
        let mut rows = wrap(glyphs(&text), area.width);
        // A row is left for the move, where that still leaves two for the note.
        let most_rows = usize::from(area.height.saturating_sub(1).max(area.height.min(2)));
        let is_cut = rows.len() > most_rows;
        rows.truncate(most_rows);
        if let Some(last) = rows.last_mut().filter(|_| is_cut) {
            last.truncate(last.len().saturating_sub(more.chars().count()));
        }
        let rest = Rect { height: area.height.saturating_sub(rows.len() as u16), ..area };
        let note_area = below(area, rest.height);
        for (number, (room, row)) in note_area.rows().zip(&rows).enumerate() {
            let words: String = row.iter().map(|&(_, glyph)| glyph).collect();
            let ending = if is_cut && number + 1 == rows.len() { more.as_str() } else { "" };
            let line = Line::from_iter([Span::raw(words), Span::raw(ending)]);
            canvas.line(room, line.style(env.look.theme.accent()));
        }
        canvas.hot(note_area, Target::Command(Command::WriteNote));
        rest
    }
}
