//! The library, used as the front page of its documentation shows.

use minetape::{
    Action, Cell, Error, ErrorKind, FirstDig, Flood, Guess, Layout, Measure, Move, Outcome,
    Position, Replay, Size, Tile, View,
};

/// The front page's game, which is won in three digs.
fn won_game() -> Result<Replay, Error> {
    let mut game = Replay::new("..*..\n.....".parse()?);
    game.play(0, Action::Dig, Cell::new(0, 0))?;
    game.play(800, Action::Dig, Cell::new(0, 4))?;
    game.play(1500, Action::Dig, Cell::new(1, 2))?;
    Ok(game)
}

#[test]
fn a_game_is_played_saved_and_read_back() -> Result<(), Error> {
    let folder = tempfile::tempdir()?;
    let file = folder.path().join("first.mtape");
    won_game()?.save(&file)?;
    for game in [Replay::load(&file)?, Replay::from_bytes(&std::fs::read(&file)?, &file)?] {
        assert_eq!((game.outcome(), game.time_ms()), (Outcome::Won, 1500));
        assert_eq!(game.view().get(Cell::new(1, 2)), Some(Tile::Open(1)));
    }
    Ok(())
}

#[test]
fn a_timeline_steps_through_the_moves() -> Result<(), Error> {
    let mut timeline = won_game()?.timeline();
    let Move { time_ms, action, cell, .. } = timeline.moves()[1];
    assert_eq!((time_ms, action, cell), (800, Action::Dig, Cell::new(0, 4)));
    timeline.seek(1);
    assert_eq!(timeline.view().rows(), ["01###", "01###"]);
    assert_eq!(timeline.position().mines(), 1);
    Ok(())
}

#[test]
fn a_replay_has_measures_a_report_a_standing_and_a_player() -> Result<(), Error> {
    let game = won_game()?;
    assert_eq!(game.measures().get(Measure::Bbbv), Some(3.0));
    assert_eq!(game.report()?.moves().len(), 3);
    assert!(!game.standing().is_ranked(), "its layout was given");
    assert_eq!(game.player(), None);
    Ok(())
}

#[test]
fn a_board_is_dealt_around_its_first_dig() -> Result<(), Error> {
    let (size, start) = (Size::new(9, 9)?, Cell::new(4, 4));
    let ordinary = Layout::deal(size, 10, start, FirstDig::Opening, 1)?;
    let no_guess = Layout::deal_no_guess(size, 10, start, 1)?;
    for layout in [ordinary, no_guess] {
        assert_eq!((layout.size(), layout.mines().count()), (size, 10));
        assert!(layout.mines().all(|mine| mine != start));
    }
    Ok(())
}

#[test]
fn solve_gives_the_odds_of_a_view() -> Result<(), Error> {
    let odds = minetape::solve(&"121\n###".parse()?, 2)?;
    assert!(odds.is_exact());
    assert_eq!(odds.chance(Cell::new(1, 0)), Some(1.0));
    assert_eq!(Vec::from_iter(odds.safe()), [Cell::new(1, 1)]);
    assert_eq!(Vec::from_iter(odds.mined()), [Cell::new(1, 0), Cell::new(1, 2)]);
    Ok(())
}

#[test]
fn a_position_ranks_its_guesses() -> Result<(), Error> {
    let toss = Position::new("11\n##".parse()?, 1)?;
    let Guess { cell, risk, win, error, exact, .. } = toss.best_guesses()?[0];
    assert_eq!((cell.row, risk, win, error, exact), (1, 0.5, 0.5, 0.0, true));
    Ok(())
}

#[test]
fn dig_opens_a_board_of_letters_with_either_flood() -> Result<(), Error> {
    let (rows, corner) = (["EEM", "EEE", "MEE"], Cell::new(0, 0));
    assert_eq!(minetape::dig(&rows, corner, Flood::Eight)?, ["B1M", "12E", "MEE"]);
    assert_eq!(minetape::dig(&rows, corner, Flood::Four)?, ["B1M", "1EE", "MEE"]);
    Ok(())
}

#[test]
fn an_error_has_a_kind() {
    assert_eq!(Size::new(0, 0).unwrap_err().kind(), ErrorKind::InvalidArgument);
    assert_eq!("#\n##".parse::<View>().unwrap_err().kind(), ErrorKind::BadData);
}
