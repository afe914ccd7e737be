//! Stills and clips from the replay's export menu.

use std::fs;

use super::Rig;

/// A lost game in the replay, paused on the step before its last move.
fn watching() -> Rig {
    let mut rig = Rig::on("..*. ..*. ....");
    rig.keys("home space right right space v end left");
    rig
}

impl Rig {
    /// Accepts the suggested name, and takes the file away.
    fn exported(&mut self, extension: &str) -> Vec<u8> {
        self.keys("enter").find("Saved");
        let files = fs::read_dir(self._folder.path()).unwrap().map(|file| file.unwrap().path());
        let path = { files }.find(|path| path.extension() == Some(extension.as_ref())).unwrap();
        let bytes = fs::read(&path).unwrap();
        fs::remove_file(path).unwrap();
        bytes
    }
}

#[test]
fn a_still_has_the_marks_that_are_on_screen() {
    let mut rig = watching();
    let mut still_after = |keys| rig.keys(keys).click_on("Picture").exported("png");
    let plain = still_after("end left e");
    assert!(plain.starts_with(b"\x89PNG"));
    assert!(still_after("o e") != plain);
    assert!(still_after("o e") == plain);
}

#[test]
fn a_clip_is_chosen_by_mouse_alone_or_typed() {
    let mut rig = watching();
    let whole = rig.keys("e").click_on("animated").exported("gif");
    let slow =
        rig.keys("e").click_on("GIF clip").click_on("whole").click_on("0.25x").exported("gif");
    assert!(slow.len() > whole.len());

    rig.keys("e")
        .click_on("GIF clip")
        .click_on("Other moves")
        .keys("0 . . 9 enter")
        .find("no step 9");
    let short = rig.keys("backspace 0 enter enter").exported("gif");
    assert!(short.len() < whole.len());
}

#[test]
fn the_share_menu_shows_the_name_that_goes_out_and_changes_it_for_one_copy() {
    let mut rig = watching();
    let player_of = |file: Vec<u8>| crate::Replay::from_bytes(&file, "").unwrap().header.player;
    rig.keys("e");
    assert!(rig.text().lines().any(|row| row.contains("Player's name") && row.contains("Ada")));
    rig.click_on("Player's name");
    rig.keys("B o enter").find("Bo");
    assert_eq!(
        player_of(rig.click_on("Other formats").click_on("minetape file").exported("mtape"))
            .as_deref(),
        Some("Bo")
    );
    rig.keys("e").click_on("Player's name").keys("ctrl-u enter").find("none");
    assert_eq!(
        player_of(rig.click_on("Other formats").click_on("minetape file").exported("mtape")),
        None
    );
    assert_eq!(rig.library()[0].player.as_deref(), Some("Ada"));
}
