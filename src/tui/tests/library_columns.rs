//! What the list of saved games has room for.

use super::*;

/// The titles of the columns, and whether a preview is beside them.
fn titles(rig: &mut Rig) -> (String, bool) {
    let text = rig.text();
    let line = text.lines().nth(2).unwrap();
    let titles: Vec<_> = line.split('╭').next().unwrap().split_whitespace().collect();
    (titles.join(" "), text.contains("3BV 2/2"))
}

#[test]
fn the_column_of_the_order_comes_before_the_preview() {
    let mut rig = Rig::on("..*..");
    rig.keys("home space end space m").click_on("Saved games");
    assert_eq!(titles(&mut rig), ("date level time".into(), true));
    rig.keys("o").click_on("efficiency");
    assert_eq!(titles(&mut rig), ("date level time 3BV/s efficiency player".into(), false));
    rig.app.resize(120, 36);
    assert_eq!(titles(&mut rig), ("date level time 3BV/s clicks efficiency player".into(), true));
    assert!(rig.text().lines().nth(3).unwrap().contains("100% Ada"));
}

#[test]
fn a_click_on_a_title_sorts_by_it_and_dates_are_never_cut() {
    let mut rig = Rig::on("..*..");
    rig.keys("home space end space m").click_on("Saved games").click_on("time").find("by time");
    for width in 60..130 {
        rig.app.resize(width, 24);
        rig.find("2026-12-25 18:04 5x1");
    }
}

#[test]
fn an_empty_list_says_how_to_fill_it() {
    Rig::expert().keys("m").click_on("Saved games").find("minetape import FOLDER");
}
