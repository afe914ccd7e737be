//! Deals Intermediate boards and plays them, digging the safest cell each time.
//!
//! `cargo run --example bot -- GAMES`

use std::error::Error;

use minetape::{Action, Cell, FirstDig, Layout, Measure, Outcome, Replay, Size, Tile, View, solve};

const MINES: usize = 40;
const START: Cell = Cell::new(2, 2);
/// The bot's pace is made up.
const CLICK_MS: u32 = 250;

fn main() -> Result<(), Box<dyn Error>> {
    let games: u64 = std::env::args().nth(1).map_or(Ok(20), |games| games.parse())?;
    let mut won = 0;
    for seed in 0..games {
        let game = play(Layout::deal(Size::new(16, 16)?, MINES, START, FirstDig::Opening, seed)?)?;
        won += u64::from(game.outcome() == Outcome::Won);
        let bbbv = game.measures().text(Measure::BbbvSolved);
        println!("seed {seed}: 3BV {bbbv}. {}.", game.report()?.summary());
    }
    println!("The bot won {won} of {games}.");
    Ok(())
}

fn play(layout: Layout) -> Result<Replay, Box<dyn Error>> {
    let mut game = Replay::new(layout);
    game.play(0, Action::Dig, START)?;
    while game.outcome() == Outcome::Unfinished {
        let cell = choose(game.view())?;
        game.play(game.time_ms() + CLICK_MS, Action::Dig, cell)?;
    }
    Ok(game)
}

/// The safest cell. Among equals, the one with the fewest covered neighbours tells most.
fn choose(view: &View) -> Result<Cell, Box<dyn Error>> {
    let (size, odds) = (view.size(), solve(view, MINES)?);
    let covered_around =
        |cell| size.neighbours(cell).filter(|&next| view.get(next) == Some(Tile::Covered)).count();
    let candidates =
        size.cells().filter_map(|cell| Some((odds.chance(cell)?, covered_around(cell), cell)));
    let best = candidates.min_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
    Ok(best.ok_or("no cell is covered")?.2)
}
