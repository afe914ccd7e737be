//! Input that terminals and keyboards lose or disguise.

use super::*;
use crate::board::{Cell, Tile};
use crate::program::tui::screens::TerminalTask;

/// The top left cell is a 1 beside a mine, and no single click wins.
const BOARD: &str = ".*..* ..... ....* *.*.*";

impl Rig {
    /// Sends reports at `at`: `L`, `M` and `R` are presses, `l`, `m` and `r` releases, and `d` is a
    /// drag of the left button.
    fn reports(&mut self, reports: &str, at: (u16, u16)) -> &mut Self {
        use MouseButton::{Left, Middle, Right};
        use MouseEventKind::{Down, Drag, Up};
        for report in reports.chars() {
            let kind = match report {
                'L' => Down(Left),
                'M' => Down(Middle),
                'R' => Down(Right),
                'l' => Up(Left),
                'm' => Up(Middle),
                'r' => Up(Right),
                'd' => Drag(Left),
                _ => panic!("no report is called {report}"),
            };
            self.wait(30);
            self.mouse(kind, at);
        }
        self
    }

    /// Moves the pointer to a cell, and sends reports there.
    fn at_cell(&mut self, row: u16, col: u16, reports: &str) -> &mut Self {
        let area = self.board_area();
        let size = self.app.session().unwrap().game().view().size();
        let (width, height) =
            (area.width / size.width() as u16, area.height / size.height() as u16);
        let at = (area.x + col * width + width / 2, area.y + row * height + height / 2);
        self.mouse(MouseEventKind::Moved, at);
        self.reports(reports, at)
    }

    fn tile(&self, row: u16, col: u16) -> Tile {
        self.app.session().unwrap().game().view().tile(Cell { row, col })
    }

    fn moves(&self) -> usize {
        self.app.session().unwrap().game().moves()
    }
}

#[test]
fn a_lone_release_is_its_buttons_click() {
    let mut rig = Rig::on(BOARD);
    rig.at_cell(0, 0, "Ll").at_cell(0, 1, "r");
    assert_eq!(rig.tile(0, 1), Tile::Flag);
    for (col, dig) in [(2, "l"), (3, "dl")] {
        rig.at_cell(3, 0, "Rr").at_cell(0, col, dig);
        assert_eq!(rig.tile(0, col), Tile::Open(1));
    }
    let menu = rig.at_cell(3, 0, "Rr").find("menu");
    rig.reports("l", menu).find("Saved games");
}

#[test]
fn a_chord_survives_the_loss_of_a_press() {
    for chord in ["Ll", "Lr", "Rl", "LRl", "m"] {
        let mut rig = Rig::on(BOARD);
        rig.at_cell(0, 0, "Ll").at_cell(0, 1, "Rr").at_cell(0, 0, chord);
        assert_eq!((rig.tile(1, 1), rig.moves()), (Tile::Open(1), 3), "{chord}");
        assert_eq!(rig.at_cell(3, 0, "Rr").tile(3, 0), Tile::Flag, "{chord}");
    }
}

#[test]
fn a_release_whose_press_went_elsewhere_does_nothing() {
    for (keys, pressed_on) in [("l", "⚑"), ("l", "flag mode"), ("p", "Paused")] {
        let mut rig = Rig::on(BOARD);
        let elsewhere = rig.at_cell(0, 0, "Ll").at_cell(0, 1, "Rr").keys(keys).find(pressed_on);
        rig.reports("L", elsewhere).at_cell(3, 0, "dl");
        rig.keys(keys).reports("R", elsewhere).at_cell(3, 0, "r");
        assert_eq!(rig.moves(), 2, "{pressed_on}");
    }
    let mut rig = Rig::expert();
    rig.reports("Rr", (0, 0)).menu("New game").click_on("  Play  ");
    assert_eq!(rig.moves(), 0);
}

#[test]
fn a_stray_release_digs_nothing() {
    let mut rig = Rig::on(BOARD);
    rig.at_cell(3, 0, "l").at_cell(0, 0, "Ll").at_cell(0, 1, "Rr").wait(5000);
    assert_eq!(rig.at_cell(3, 0, "lm").moves(), 2);
}

#[test]
fn where_every_release_is_the_left_buttons_none_is_a_click() {
    let mut rig = Rig::on(BOARD);
    rig.at_cell(0, 0, "Ll").at_cell(3, 0, "l").at_cell(0, 1, "Rl").at_cell(3, 0, "l");
    assert_eq!(rig.at_cell(0, 0, "Rl").moves(), 2);
    assert_eq!(rig.at_cell(0, 0, "LRll").moves(), 3);
}

#[test]
fn caps_lock_leaves_the_letters_working_and_is_mentioned_once() {
    let mut rig = Rig::on(BOARD);
    assert!(!rig.at_cell(0, 0, "Ll").keys("L K").text().contains("Caps Lock"));
    rig.keys("F").find("Is Caps Lock on? Some capitals differ: H is five cells left.");
    assert_eq!(rig.tile(0, 4), Tile::Flag);
    assert!(!rig.keys("F").text().contains("Caps Lock"));
    assert_eq!(rig.tile(0, 4), Tile::Covered);
}

#[test]
fn a_field_gets_each_character_as_it_was_typed() {
    let mut rig = Rig::on(BOARD);
    rig.at_cell(0, 0, "Ll").keys(r"ctrl-s C : ctrl-alt-\ й Ж Q ctrl-alt-ł ctrl-alt-x ctrl-alt-@");
    rig.find(r"> C:\йЖQł@");
}

#[test]
fn a_window_that_is_too_small_takes_no_input_and_stops_the_clock() {
    for keys in ["l", "p", "m", "ctrl-s", "v home space"] {
        let mut rig = Rig::on(BOARD);
        let before = rig.at_cell(0, 0, "Ll").keys(keys).text();
        let time_ms = |rig: &Rig| rig.app.session().unwrap().time_ms(rig.now);
        let stopped_at = time_ms(&rig);
        rig.app.resize(23, 24);
        rig.keys("space f j enter n esc").reports("LlRr", (5, 5)).find("too small");
        rig.app.handle(&Event::Paste("unseen".to_owned()), rig.now);
        // As when the program is suspended and continued.
        rig.app.hide();
        rig.app.show();
        rig.wait(60_000);
        assert_eq!(rig.app.tick(rig.now), None, "{keys}");
        rig.app.resize(80, 24);
        assert_eq!((rig.moves(), time_ms(&rig)), (1, stopped_at), "{keys}");
        let shows_board = keys.starts_with(['l', 'v']);
        assert_eq!(rig.app.session().unwrap().is_running(), shows_board, "{keys}");
        if !keys.starts_with('v') {
            assert_eq!(rig.text(), before);
        }
    }
}

#[test]
fn a_window_that_is_too_small_stops_playback() {
    let mut rig = Rig::on(BOARD);
    rig.at_cell(0, 0, "Ll").keys("l f j space v home space").app.resize(80, 8);
    rig.wait(60_000);
    rig.app.resize(80, 24);
    rig.find("0/3");
}

#[test]
fn a_window_that_is_too_small_can_be_left() {
    let mut rig = Rig::on(BOARD);
    rig.app.resize(10, 3);
    for (key, request) in [
        ("ctrl-z", TerminalTask::Suspend),
        ("ctrl-c", TerminalTask::Quit),
        ("q", TerminalTask::Quit),
    ] {
        assert_eq!(rig.keys(key).app.take_task(), Some(request));
    }
}

#[test]
fn a_click_with_ctrl_or_alt_flags_even_if_the_key_comes_up_first() {
    use crossterm::event::{Event, KeyModifiers, MouseEvent};
    for modifiers in [KeyModifiers::CONTROL, KeyModifiers::ALT] {
        let mut rig = Rig::expert();
        let area = rig.board_area();
        let kind = MouseEventKind::Down(MouseButton::Left);
        rig.app.handle(
            &Event::Mouse(MouseEvent { kind, column: area.x, row: area.y, modifiers }),
            rig.now,
        );
        rig.mouse(MouseEventKind::Up(MouseButton::Left), (area.x, area.y));
        let session = rig.app.session().unwrap();
        assert_eq!((session.game().mines_left(), session.has_begun()), (98, false));
    }
}

#[test]
fn a_lone_release_with_alt_flags_just_after_a_dig() {
    use crossterm::event::{Event, KeyModifiers, MouseEvent};
    let mut rig = Rig::on(BOARD);
    let corner = rig.at_cell(0, 2, "Ll").board_area();
    let (kind, modifiers) = (MouseEventKind::Up(MouseButton::Left), KeyModifiers::ALT);
    let release = MouseEvent { kind, column: corner.x, row: corner.y, modifiers };
    rig.app.handle(&Event::Mouse(release), rig.now);
    assert_eq!(rig.tile(0, 0), Tile::Flag);
}
