//! A game's result and the next steps: beside the board where there is room, else under it.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::result::ResultWords;
use crate::game::Outcome;
use crate::program::settings::Command;
use crate::program::tui::drawing::canvas::{Canvas, Target, below, centred, columns, row};
use crate::program::tui::screens::Env;
use crate::program::tui::widgets::{BoardPage, Side, key_button};

/// The fewest rows that the panel keeps for words. The buttons stay put when the review arrives.
const WORD_ROWS: u16 = 7;
/// The rows of five buttons with gaps between them.
const BUTTON_ROWS: u16 = 9;
const GAP: u16 = 2;

/// Each step's command, its label in the panel, and its label in a row.
fn next_steps(env: &Env) -> [(Command, &'static str, &'static str); 5] {
    let new = (Command::NewGame, "New game", "New game");
    let watch = (Command::View, "Watch the replay", "Watch");
    let save = (Command::Save, "Save...", "Save");
    let mut steps = if env.live.session.game().outcome() == Outcome::Lost {
        let undo = (Command::Undo, "Undo, and play on", "Undo, and play on");
        [new, undo, (Command::Why, "Why?", "Why?"), watch, save]
    } else {
        [
            new,
            watch,
            (Command::Report, "Report", "Report"),
            (Command::Share, "Share", "Share"),
            save,
        ]
    };
    if env.live.ghost.is_some() {
        // Save is left to the key bar.
        steps.rotate_right(1);
        steps[0] = (Command::Again, "Race again", "Race again");
    }
    steps
}

/// `caption` goes under the board in any case.
pub(super) fn draw_result(
    canvas: &mut Canvas,
    page: &BoardPage,
    mut caption: Vec<Line<'static>>,
    ResultWords { headline, remark, details }: ResultWords,
    takes_clicks: bool,
    env: &Env,
) {
    let theme = canvas.theme;
    let steps = next_steps(env);
    let mut footer = page.footer;
    let mut buttons = Vec::new();
    if page.side.width >= Side::PANEL_WIDTH && page.side.height >= WORD_ROWS + steps.len() as u16 {
        let word_rows =
            page.side.height.saturating_sub(BUTTON_ROWS).clamp(WORD_ROWS, WORD_ROWS + 2);
        let words = [headline, Span::default(), remark].into_iter().chain(details).map(Line::from);
        canvas.paragraph(Rect { height: word_rows, ..page.side }, Vec::from_iter(words));
        let room = columns(below(page.side, word_rows), 0, Side::PANEL_WIDTH);
        let stride = if room.height >= BUTTON_ROWS { 2 } else { 1 };
        let key_width = steps.iter().map(|step| env.key(step.0).len()).max().unwrap_or(0);
        for (place, (command, label, _)) in (0..).zip(steps) {
            let face = key_button(&env.key(command), key_width, label, theme);
            buttons.push((row(room, place * stride), face, command));
        }
    } else {
        caption.push(Line::from(vec![headline, " ".into(), remark]));
        caption
            .push(Line::from_iter(details.into_iter().flat_map(|part| [" ".into(), part]).skip(1)));
        let faces = steps
            .map(|(command, _, label)| (key_button(&env.key(command), 0, label, theme), command));
        let width = faces.iter().map(|(face, _)| face.width() as u16 + GAP).sum::<u16>() - GAP;
        // Without room for the buttons, the key bar has the steps.
        if width <= footer.width && usize::from(footer.height) > caption.len() {
            footer.height = (footer.height - 1).min(caption.len() as u16 + 1);
            let mut room = centred(row(page.footer, footer.height), width, 1);
            for (face, command) in faces {
                let area = columns(room, 0, face.width() as u16);
                room = columns(room, area.width + GAP, u16::MAX);
                buttons.push((area, face, command));
            }
        }
    }
    canvas.paragraph(footer, Vec::from_iter(caption.into_iter().map(Line::centered)));
    for (area, face, command) in buttons {
        canvas.line(area, face);
        if takes_clicks {
            canvas.hot(area, Target::Command(command));
        }
        canvas.key_bar.retain(|&(offered, _)| offered != command);
    }
}
