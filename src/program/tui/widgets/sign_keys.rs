//! What the signs on a slide mean, where its sentences do not say.

use ratatui::text::{Line, Span};

use super::text_tile::tile_span;
use crate::analysis::{Role, Slide};
use crate::board::{Cell, View};
use crate::program::render::{Face, Look, Mark, Scene};
use crate::program::tui::theme::Theme;

/// The sign of the played cell, which can join any other mark, and what it means.
pub(crate) fn played_key(theme: Theme) -> [Span<'static>; 2] {
    let played = Look { is_played: true, ..Look::plain(Face::Covered) };
    [tile_span(played, theme), Span::styled(" the move", theme.dim())]
}

/// What it means that a flag has the sign of an unknown cell, if one on `slide` does.
pub(crate) fn doubted_flag_key(slide: &Slide, view: &View, theme: Theme) -> Option<Line<'static>> {
    let scene = Scene::of_view(view).with_slide(Some(slide));
    let needs_a_key = |cell: &Cell| slide.roles.get(cell) != Some(&Role::UnprovedFlag);
    let mut looks = slide.cells().filter(needs_a_key).map(|cell| scene.look(cell));
    let flag = looks.find(|look| {
        look.face == Face::Flag && !look.is_played && look.mark.is_some_and(Mark::doubts_a_flag)
    })?;
    let words = " has a flag, which this step does not rely on.";
    Some(Line::from(vec![tile_span(flag, theme), Span::styled(words, theme.dim())]))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::program::render::ThemeName;

    #[test]
    fn a_flag_that_a_chord_trusted_is_not_said_to_play_no_part() {
        let (view, theme) = ("F1".parse().unwrap(), Theme::new(ThemeName::Dark));
        let has_a_key = |role| {
            let slide = Slide::new("", "").with([(Cell::new(0, 0), role)]);
            doubted_flag_key(&slide, &view, theme).is_some()
        };
        assert_eq!([Role::Shared, Role::UnprovedFlag].map(has_a_key), [true, false]);
    }
}
