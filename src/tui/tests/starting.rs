//! Starting on another screen than a game's.

use super::*;
use crate::replay::Replay;
use crate::tui::ReplaySource;

fn restart(rig: &mut Rig, first_screen: FirstScreen) {
    let theme = Theme::new(ThemeName::Dark);
    let env =
        Env::new(rig.home.clone(), Settings::parse("").unwrap(), theme, rig.now, Jobs::AtOnce);
    rig.app = App::new(env, first_screen);
    rig.app.resize(80, 24);
}

#[test]
fn a_step_of_an_unfinished_game_is_withheld_until_the_hint_is_paid() {
    let mut rig = Rig::expert();
    rig.keys("space home f K f");
    let file = rig.app.leave(rig.now)[0].library_file().unwrap().to_owned();
    let mut watch_from = |step| {
        let source = ReplaySource::File(file.clone());
        restart(&mut rig, FirstScreen::Watch(Replay::load(&file).unwrap(), source, step));
        rig.text()
    };
    assert_eq!(watch_from(None), watch_from(Some(2)));
    rig.keys("space").wait(5000);
    rig.keys("x").find("2/3");
    assert!(rig.library()[0].hinted);
}

#[test]
fn the_help_of_a_drill_has_its_words() {
    let mut rig = Rig::expert();
    assert!(rig.keys("?").text().contains("no record"));
    restart(&mut rig, FirstScreen::Drill(None));
    let help = rig.keys("?").text();
    assert!(
        help.contains("skip this one") && !help.contains("no record") && !help.contains("chord")
    );
}
