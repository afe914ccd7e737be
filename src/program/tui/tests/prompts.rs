//! The cursor of a prompt, on the screen.

use super::*;

fn prompt_holding(text: &str) -> Rig {
    let mut rig = Rig::expert();
    rig.keys("space ctrl-s");
    rig.app.handle(&Event::Paste(text.into()), rig.now);
    rig
}

#[test]
fn a_click_puts_the_cursor_before_a_whole_character() {
    // The wide character takes columns 1 and 2, and the accent none.
    for (column, expected) in
        [(0, "|a王"), (2, "a|王"), (3, " |e\u{301}z"), (4, "e\u{301}|z"), (30, "e\u{301}z|")]
    {
        let mut rig = prompt_holding("a王e\u{301}z");
        let (x, y) = rig.find("> a");
        rig.mouse(MouseEventKind::Down(MouseButton::Left), (x + 2 + column, y));
        rig.keys("|").find(expected);
    }
}

#[test]
fn a_long_line_scrolls_only_when_the_cursor_leaves_the_view() {
    let mut rig = prompt_holding(&format!("START{}END", "-".repeat(100)));
    let end = rig.find("END");
    assert_eq!(rig.keys("left left left left left").find("END"), end);
    assert!(!rig.text().contains("START"));
    rig.keys("home").find("> START");
    assert_eq!(rig.keys("end").find("END"), end);
}

#[test]
fn a_paste_that_does_not_fit_is_refused_for_its_size() {
    prompt_holding(&"n".repeat(201)).keys("enter").find("a name has at most 200 characters");
    prompt_holding(&"n".repeat(20_000)).find("Nothing was pasted: it has 20");
    let endless = "n".repeat(crate::program::tui::app::LONGEST_PASTE + 1);
    prompt_holding(&endless).find("larger than the limit of 16 MiB");
}
