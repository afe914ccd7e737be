//! Stepping through a replay, by key and by button.

use super::*;

/// The replay of the lost sample, which has 49 moves, paused after move 20.
fn watching() -> Rig {
    let mut rig = Rig::expert().with_samples();
    rig.menu("Saved games").click_on("Expert").keys("v home pagedown pagedown");
    rig
}

#[test]
fn the_arrows_step_one_move_and_the_page_keys_ten() {
    let mut rig = watching();
    for (key, step) in
        [("down", 21), ("right", 22), ("up", 21), ("left", 20), ("pagedown", 30), ("pageup", 20)]
    {
        rig.keys(key).find(&format!("Move {step}: "));
    }
    rig.keys("y down").find("Move 21: ");
}

#[test]
fn the_buttons_step_and_reach_both_ends() {
    let mut rig = watching();
    for (button, position) in
        [("▸   ▸|", "21/49"), ("◂   play", "20/49"), ("▸|", "49/49"), ("|◂", " 0/49")]
    {
        rig.click_on(button).find(position);
    }
}

#[test]
fn a_sentence_says_what_each_move_did() {
    let mut rig = Rig::on("..*.. ..... ..*..");
    rig.keys("home space up right right f down space up f space v home");
    for sentence in [
        "Move 1: a dig on row 2, column 1 opened 6 cells.",
        "Move 2: a flag was put on row 1, column 3.",
        "Move 3: a dig on row 2, column 3 opened 1 cell. It was safe",
        "Move 4: a mark was taken off row 1, column 3.",
        "Move 5: a dig on row 1, column 3 hit a mine. It was a blunder",
    ] {
        rig.keys("down").find(sentence);
    }
}

#[test]
fn the_next_moment_comes_with_one_press_however_slow_the_review() {
    let mut rig = Rig::on("..*.. ..... ..*..");
    rig.keys("home space up right right space");
    let (wake, woken) = std::sync::mpsc::channel();
    rig.app.set_jobs(Jobs::InBackground(std::sync::Arc::new(move || _ = wake.send(()))));
    rig.keys("v ]");
    while !rig.text().contains("Before move 2") {
        woken.recv_timeout(Duration::from_secs(30)).unwrap_or_else(|_| panic!("{}", rig.text()));
    }
}

#[test]
fn the_wait_for_the_review_shows_and_can_be_left() {
    let mut rig = Rig::on("..*.. ..... ..*..");
    rig.keys("home space up right right space").app.set_jobs(Jobs::Never);
    rig.keys("v home right ]").find("Looking through the game...");
    rig.keys("esc").find("Move 1: a dig");
}
