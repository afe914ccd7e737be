//! A game's facts under the field names that scripts rely on.

use std::path::Path;

use chrono::SecondsFormat;
use serde::Serialize;

use crate::report::Summary;

#[derive(Serialize)]
pub(crate) struct GameFields {
    pub file: String,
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
    pub player: Option<String>,
    started: Option<String>,
    flood: u8,
    no_guess: bool,
    hinted: bool,
    bot: bool,
    starred: bool,
}

impl GameFields {
    pub(crate) fn of(path: &Path, game: &Summary) -> Self {
        let (measures, score) = (game.measures, game.measures.score);
        Self {
            file: path.to_string_lossy().into_owned(),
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
            player: game.player.clone(),
            started: game.started.map(|at| at.to_rfc3339_opts(SecondsFormat::AutoSi, false)),
            flood: game.flood_ways,
            no_guess: game.no_guess,
            hinted: game.hinted,
            bot: game.bot,
            starred: game.starred,
        }
    }
}
