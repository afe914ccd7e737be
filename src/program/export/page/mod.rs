//! Writes a page that plays a game: one file, with every change worked out beforehand.
//!
//! The script and the style are in `web/`. Whatever a user wrote is in the packed game, and so is
//! never seen by the parser of HTML.

mod artwork;
mod explanations;
mod game;
mod pace;
mod pointer;
mod remark;

use artwork::Artwork;
use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use game::PageGame;
use miniz_oxide::deflate::{CompressionLevel, compress_to_vec_zlib};

use super::{PROGRAM, frames};
use crate::cancel::Progress;
use crate::error::{Error, Result};
use crate::replay::{Replay, tape};
use crate::report::Report;

/// A page has a row for every move. This is three for each cell of its largest board.
const MOST_MOVES: usize = 50_000;

const TEMPLATE: &str = include_str!("web/page.html");
const STYLE: &str = include_str!("web/page.css");
/// The page's script modules, each after those that it imports.
const MODULES: [&str; 12] = [
    include_str!("web/dom.js"),
    include_str!("web/game.js"),
    include_str!("web/playback.js"),
    include_str!("web/pointer.js"),
    include_str!("web/viewport.js"),
    include_str!("web/board.js"),
    include_str!("web/commentary.js"),
    include_str!("web/move-list.js"),
    include_str!("web/timeline.js"),
    include_str!("web/address.js"),
    include_str!("web/controls.js"),
    include_str!("web/main.js"),
];

pub(super) fn write(replay: &Replay, progress: Progress) -> Result<Vec<u8>> {
    frames::check_size(replay, "a page")?;
    let moves = replay.game().moves();
    if moves > MOST_MOVES {
        return Err(Error::refused(format_args!(
            "a page holds up to {MOST_MOVES} moves, and this game has {moves}"
        )));
    }
    let cancelled = || progress(0.0).is_err();
    let report = replay.simulated_report(&cancelled)?;
    write_with_report(replay, &report, progress)
}

fn write_with_report(replay: &Replay, report: &Report, progress: Progress) -> Result<Vec<u8>> {
    let mut artwork = Artwork::default();
    let game = PageGame::of(replay, report, &mut artwork, progress)?;
    let json = serde_json::to_vec(&game).map_err(Error::refused)?;
    let packed = compress_to_vec_zlib(&json, CompressionLevel::DefaultLevel as u8);
    let fillings = [
        ("{{program}}", PROGRAM),
        ("{{style}}", &[STYLE, &artwork::colours()].concat()),
        ("{{script}}", &script()),
        ("{{artwork}}", &artwork.svg()),
        ("{{mtape}}", &BASE64.encode(tape::encode(replay)?)),
        ("{{game}}", &BASE64.encode(packed)),
    ];
    let page =
        fillings.iter().fold(TEMPLATE.to_owned(), |page, (slot, text)| page.replace(slot, text));
    Ok(page.into_bytes())
}

/// The modules as one, in which they have no need to import each other.
fn script() -> String {
    let lines = MODULES.iter().flat_map(|module| module.split_inclusive('\n'));
    lines.filter(|line| !line.starts_with("import ")).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use serde_json::Value;

    use super::*;
    use crate::cancel::NO_PROGRESS;
    use crate::game::Action;
    use crate::program::render::Scene;
    use crate::testing::{any_replay, played, seeded, with_any_path};

    fn page(replay: &Replay) -> String {
        String::from_utf8(write(replay, NO_PROGRESS).unwrap()).unwrap()
    }

    fn between<'a>(page: &'a str, before: &str, after: char) -> &'a str {
        page.split_once(before).unwrap().1.split_once(after).unwrap().0
    }

    fn unpacked(page: &str) -> Value {
        let packed =
            BASE64.decode(between(page, r#"type="application/octet-stream">"#, '<')).unwrap();
        serde_json::from_slice(&miniz_oxide::inflate::decompress_to_vec_zlib(&packed).unwrap())
            .unwrap()
    }

    proptest! {
        #![proptest_config(seeded(32))]

        #[test]
        fn the_changes_add_up_to_the_board_at_every_step(replay in with_any_path(any_replay())) {
            // Simulating the guesses takes seconds, and changes no tile.
            let report = Report::of(&replay, crate::cancel::NEVER).unwrap();
            let page = String::from_utf8(write_with_report(&replay, &report, NO_PROGRESS).unwrap()).unwrap();
            let (game, mut timeline) = (unpacked(&page), replay.timeline());
            let size = timeline.view().size();
            let mut faces = vec!['#'; size.area()];
            prop_assert_eq!(game["steps"].as_array().unwrap().len(), timeline.moves().len() + 1);
            for step in 0..=timeline.moves().len() {
                for change in game["steps"][step]["changes"].as_array().unwrap() {
                    let face = between(&page, &format!(r#"id="tile-{}" data-face=""#, change[1]), '"');
                    faces[change[0].as_u64().unwrap() as usize] = face.parse().unwrap();
                }
                timeline.seek(step);
                let scene = Scene::of_step(&timeline);
                prop_assert!(size.cells().map(|cell| scene.face(cell).ascii()).eq(faces.iter().copied()));
            }
        }
    }

    #[test]
    fn names_and_notes_are_only_in_the_packed_game() {
        let hostile = "</script><img src=x onerror=mischief()>{{script}}";
        let mut replay = played("..*.", &[(Action::Dig, 0, 0)]);
        replay.header.player = Some(hostile.to_owned());
        replay.set_note(1, hostile).unwrap();
        let page = page(&replay);
        assert!(!page.contains("mischief") && !page.contains("{{script}}"));
        let game = unpacked(&page);
        assert_eq!([&game["player"], &game["steps"][1]["note"]], [hostile; 2]);
    }

    #[test]
    fn the_search_for_an_opening_is_no_key_moment() {
        let board = "*....... ........ ..*.*... ........ .*...*.. ........ ..*..... .......*";
        let digs = [(0, 1), (1, 0), (0, 7), (6, 0)].map(|(row, col)| (Action::Dig, row, col));
        let replay = played(board, &digs);
        let page = write_with_report(&replay, &replay.report().unwrap(), NO_PROGRESS).unwrap();
        let game = unpacked(&String::from_utf8(page).unwrap());
        let remarks = [2, 3, 4].map(|step| &game["steps"][step]["move"]["remark"]);
        assert!(remarks.iter().all(|remark| remark["risk"].is_string()));
        assert_eq!(remarks.map(|remark| &remark["isKey"]), [false, false, true]);
    }

    #[test]
    fn a_game_of_too_many_moves_is_refused() {
        let replay = played("..*.", &vec![(Action::Flag, 0, 2); MOST_MOVES + 1]);
        let refusal = write(&replay, NO_PROGRESS).unwrap_err().to_string();
        assert_eq!(refusal, "a page holds up to 50000 moves, and this game has 50001");
    }

    #[test]
    fn a_chord_over_a_wrong_flag_leads_to_the_flag() {
        let clicks = [(Action::Dig, 0, 0), (Action::Flag, 1, 2), (Action::Chord, 0, 1)];
        let game = unpacked(&page(&played("..*. .... ..*.", &clicks)));
        let (flag, chord) = (&game["steps"][2]["move"], &game["steps"][3]["move"]);
        assert_eq!([&flag["remark"]["risk"], &chord["remark"]["risk"]], ["blunder"; 2]);
        assert_eq!(chord["slides"][0]["leadsTo"], 2);
        assert!(flag["slides"][0]["text"][0].as_str().unwrap().contains("the real mistake"));
    }
}
