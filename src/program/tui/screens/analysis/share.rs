//! Sharing a position as text or as a picture.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use crate::board::{Cell, Sketch, View};
use crate::error::Result;
use crate::files::{IfExists, with_extension_added};
use crate::formats::text::PositionText;
use crate::program::export::{Export, position_png};
use crate::program::library::Destination;
use crate::program::render::{Mark, Scene, ThemeName};
use crate::program::tui::background::job::Tracked;
use crate::program::tui::screens::file_dialog::{FileDialog, FileProgress, FileTask};
use crate::program::tui::screens::menu::{Menu, MenuItem};
use crate::program::tui::screens::{Env, Request, TerminalTask};

const TEXT_EXTENSION: &str = "txt";

/// The position on show, ready to go into a file.
#[derive(Clone)]
pub(super) struct SharedPosition {
    text: String,
    view: View,
    marks: HashMap<Cell, Mark>,
    theme: ThemeName,
}

impl SharedPosition {
    /// `view` is the sketch with its margin, which says as much as an open edge does.
    pub(super) fn new(
        sketch: &Sketch,
        view: &View,
        marks: HashMap<Cell, Mark>,
        theme: ThemeName,
    ) -> Self {
        let text = PositionText::write(view, sketch.usable_mine_count());
        Self { text, view: view.clone(), marks, theme }
    }

    pub(super) fn menu(&self) -> Menu {
        let text = self.text.clone();
        let copy = MenuItem::new("Copy as text", move |env| {
            env.request(Ok(Request::Terminal(TerminalTask::Copy(text.clone()))));
            Ok(Request::Close)
        });
        let file_item = |label: &str, usual_extension: &'static str| {
            let position = self.clone();
            MenuItem::new(label, move |env| {
                Ok(Request::replace(position.dialog(usual_extension, env)))
            })
        };
        let items = vec![
            copy.detail(|_| "to paste, here or elsewhere".to_owned()),
            file_item("Text file", TEXT_EXTENSION).detail(|_| "for analyse and solve".to_owned()),
            file_item("Picture", Export::Png.extension())
                .detail(|_| "with the marks on show".to_owned()),
        ];
        Menu::new("Share as", items)
    }

    pub(super) fn save_dialog(&self, env: &Env) -> FileDialog {
        self.dialog(TEXT_EXTENSION, env)
    }

    fn dialog(&self, usual_extension: &'static str, env: &Env) -> FileDialog {
        FileDialog::new("Save", SavePositionTask { position: self.clone(), usual_extension }, env)
    }
}

struct SavePositionTask {
    position: SharedPosition,
    usual_extension: &'static str,
}

fn has_extension(file: &Path, extension: &str) -> bool {
    file.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
}

fn is_picture(file: &Path) -> bool {
    has_extension(file, Export::Png.extension())
}

impl FileTask for SavePositionTask {
    fn new_file_name(&self) -> Option<String> {
        Some(format!("position.{}", self.usual_extension))
    }

    fn with_extension(&self, path: PathBuf) -> PathBuf {
        if is_picture(&path) || has_extension(&path, TEXT_EXTENSION) {
            return path;
        }
        with_extension_added(path, self.usual_extension)
    }

    fn lists(&self, file: &Path) -> bool {
        has_extension(file, self.usual_extension)
    }

    fn advice(&self, _: &Path, _: &Env) -> String {
        "A .txt file can be opened again. A .png is a picture, with the marks on show.".to_owned()
    }

    fn run(&self, file: &Path, if_exists: IfExists, env: &mut Env) -> Result<FileProgress> {
        let destination = Destination::new(file, if_exists, None)?;
        let SharedPosition { text, view, marks, theme } = self.position.clone();
        let is_picture = is_picture(file);
        let job = Tracked::start(&env.jobs, move |_| {
            if !is_picture {
                return Ok(text.into_bytes());
            }
            position_png(Scene::of_view(&view).with_marks(&|cell| marks.get(&cell).copied()), theme)
        });
        Ok(FileProgress::Encoding(destination, job))
    }
}
