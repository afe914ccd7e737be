//! A game's facts under the field names that scripts rely on.

use chrono::SecondsFormat;
use serde::Serialize;

use crate::library::Summary;

#[derive(Serialize)]
pub struct Facts<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
    format: &'static str,
    width: usize,
    height: usize,
    mines: usize,
    outcome: &'static str,
    moves: u32,
    time_ms: u32,
    bbbv: Option<u32>,
    bbbv_solved: Option<u32>,
    openings: Option<u32>,
    islands: Option<u32>,
    left_clicks: u32,
    right_clicks: u32,
    chord_clicks: u32,
    bbbv_per_second: Option<f64>,
    efficiency: Option<f64>,
    player: Option<&'a str>,
    started: Option<String>,
    flood: u8,
    no_guess: bool,
    hinted: bool,
    bot: bool,
    starred: bool,
}

impl<'a> Facts<'a> {
    pub fn of(game: &'a Summary) -> Self {
        let (measures, score) = (game.measures, game.measures.score);
        Self {
            file: None,
            format: game.format.name(),
            width: game.shape.size.width(),
            height: game.shape.size.height(),
            mines: game.shape.mines,
            outcome: game.outcome.name(),
            moves: game.moves,
            time_ms: measures.time_ms,
            bbbv: score.map(|score| score.bbbv),
            bbbv_solved: score.map(|score| score.solved),
            openings: score.map(|score| score.openings),
            islands: score.map(|score| score.islands),
            left_clicks: measures.clicks.left,
            right_clicks: measures.clicks.right,
            chord_clicks: measures.clicks.chord,
            bbbv_per_second: measures.speed(),
            efficiency: measures.efficiency(),
            player: game.player.as_deref(),
            started: game.started.map(|at| at.to_rfc3339_opts(SecondsFormat::AutoSi, false)),
            flood: game.flood_ways,
            no_guess: game.no_guess,
            hinted: game.hinted,
            bot: game.bot,
            starred: game.starred,
        }
    }
}
