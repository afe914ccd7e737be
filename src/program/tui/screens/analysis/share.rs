//! Sharing a position as text or as a picture.

use std::collections::HashMap;

use crate::board::{Cell, Sketch, View};
use crate::error::Result;
use crate::files::{IfExists, with_extension_added};
use crate::formats::text::PositionText;
use crate::program::export::{Export, position_png};
use crate::program::library::Destination;
use crate::program::render::{Mark, Scene, ThemeName};
use crate::program::tui::background::job::Tracked;
use crate::program::tui::screens::export::{typed_path, write_when_ready};
use crate::program::tui::screens::menu::{Menu, MenuItem};
use crate::program::tui::screens::prompt::Prompt;
use crate::program::tui::screens::{Request, TerminalTask};

/// `view` is the sketch with its margin, which says as much as an open edge does.
pub(super) fn share_menu(
    sketch: &Sketch,
    view: &View,
    marks: HashMap<Cell, Mark>,
    theme: ThemeName,
) -> Menu {
    let text = PositionText::write(view, sketch.usable_mine_count());
    let (to_copy, view) = (text.clone(), view.clone());
    let copy = MenuItem::new("Copy as text", move |env| {
        env.request(Ok(Request::Terminal(TerminalTask::Copy(to_copy.clone()))));
        env.say("Copied, if your terminal allows it.");
        Ok(Request::Close)
    });
    let text_file = file_item("Text file", "txt", move || Ok(text.into_bytes()));
    let picture = file_item("Picture", Export::Png.extension(), move || {
        position_png(Scene::of_view(&view).with_marks(&|cell| marks.get(&cell).copied()), theme)
    });
    let items = vec![
        copy.detail(|_| "to paste, here or elsewhere".to_owned()),
        text_file.detail(|_| "for analyse and solve".to_owned()),
        picture.detail(|_| "with the marks on show".to_owned()),
    ];
    Menu::new("Share as", items)
}

fn file_item(
    label: &str,
    extension: &'static str,
    encode: impl FnOnce() -> Result<Vec<u8>> + Clone + Send + 'static,
) -> MenuItem {
    MenuItem::new(label, move |_| {
        let encode = encode.clone();
        let advice = "A new name in the current folder, or a whole path.";
        let prompt =
            Prompt::new("Save as", advice, format!("position.{extension}"), move |typed, env| {
                let mut path = env.folder.join(typed_path(typed)?);
                if !path.extension().is_some_and(|typed| typed.eq_ignore_ascii_case(extension)) {
                    path = with_extension_added(&path, extension);
                }
                let destination = Destination::new(&path, IfExists::Refuse, None)?;
                let encode = encode.clone();
                write_when_ready(destination, Tracked::start(&env.jobs, move |_| encode()), env)
            });
        Ok(Request::replace(prompt))
    })
}
