//! How players somewhat faster than you spend their time. `scripts/peers.py` makes the table.

use std::collections::BTreeMap;
use std::path::Path;

use serde::Deserialize;

use crate::board::Level;
use crate::error::{Error, Result};
use crate::files;
use crate::report::TimeAccount;

/// Peers take this share of the player's time, if the table reaches that far.
const USUAL_PACE: f64 = 0.85;
/// Players who take more than this share of the player's time are not faster.
const SLOWEST_PACE: f64 = 0.95;

#[derive(Debug, Deserialize)]
pub(crate) struct PeerTable(Vec<PeerGroup>);

/// The players of one level and style.
#[derive(Debug, Deserialize)]
struct PeerGroup {
    level: String,
    no_flags: bool,
    players: usize,
    slowest_ms_per_bbbv: u32,
    fastest_ms_per_bbbv: u32,
    /// By the account's name in JSON.
    shares: BTreeMap<String, ShareLine>,
}

/// An account's share of a win at both ends of a group.
#[derive(Debug, Deserialize)]
struct ShareLine {
    slowest: f64,
    fastest: f64,
    spread: f64,
}

/// What chooses a player's peers.
#[derive(Clone, Copy, Debug)]
pub(super) struct PlayerProfile {
    pub level: Level,
    pub no_flags: bool,
    pub mean_time_ms: u32,
    pub mean_bbbv: f64,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct PeerShare {
    pub usual: f64,
    /// Half of the peers are within this of the usual share.
    pub spread: f64,
}

#[derive(Clone, Debug)]
pub(crate) struct Peers {
    pub players: usize,
    /// Their time on a board of the player's mean 3BV.
    pub mean_time_ms: u32,
    shares: BTreeMap<String, PeerShare>,
}

impl Peers {
    pub(super) fn share(&self, account: TimeAccount) -> PeerShare {
        self.shares.get(account.name()).copied().unwrap_or_default()
    }

    pub(crate) fn ms(&self, account: TimeAccount) -> u32 {
        (self.share(account).usual * f64::from(self.mean_time_ms)).round() as u32
    }
}

impl PeerTable {
    pub(super) fn built_in() -> Self {
        serde_json::from_str(include_str!("peers.json")).expect("the built-in table is tested")
    }

    pub(crate) fn load(path: &Path) -> Result<Self> {
        serde_json::from_slice(&files::read(path)?)
            .map_err(|error| Error::data(format!("not a table of peers: {error}")).in_file(path))
    }

    /// `None` if the table has nobody faster on the player's level and in their style.
    pub(super) fn peers_of(&self, player: PlayerProfile) -> Option<Peers> {
        let group = self.0.iter().find(|group| {
            group.level == player.level.keyword() && group.no_flags == player.no_flags
        })?;
        let [slowest, fastest] =
            [group.slowest_ms_per_bbbv, group.fastest_ms_per_bbbv].map(f64::from);
        let own_pace = f64::from(player.mean_time_ms) / player.mean_bbbv;
        let pace = (own_pace * USUAL_PACE).min(slowest).max(fastest);
        if pace > own_pace * SLOWEST_PACE {
            return None;
        }
        let way_to_fastest =
            if slowest > fastest { (slowest / pace).ln() / (slowest / fastest).ln() } else { 0.0 };
        let share =
            |line: &ShareLine| line.slowest + (line.fastest - line.slowest) * way_to_fastest;
        // Medians do not add up by themselves.
        let total: f64 = group.shares.values().map(share).sum();
        let shares = group.shares.iter().map(|(name, line)| {
            (name.clone(), PeerShare { usual: share(line) / total, spread: line.spread })
        });
        Some(Peers {
            players: group.players,
            mean_time_ms: (pace * player.mean_bbbv).round() as u32,
            shares: shares.collect(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn peers_are_somewhat_faster_as_far_as_the_table_reaches() {
        let table: PeerTable = serde_json::from_str(
            r#"[{"level": "expert", "no_flags": false, "players": 9,
                 "slowest_ms_per_bbbv": 680, "fastest_ms_per_bbbv": 170, "shares": {
                 "travel": {"slowest": 0.4, "fastest": 0.2, "spread": 0.1},
                 "useful": {"slowest": 0.6, "fastest": 0.8, "spread": 0.1}}}]"#,
        )
        .unwrap();
        let peers = |mean_time_ms, no_flags| {
            let player =
                PlayerProfile { level: Level::Expert, no_flags, mean_time_ms, mean_bbbv: 100.0 };
            table.peers_of(player).map(|peers| (peers.mean_time_ms, peers.ms(TimeAccount::Travel)))
        };
        assert_eq!(peers(40_000, false), Some((34_000, 10_200)));
        assert_eq!(peers(300_000, false), Some((68_000, 27_200)));
        assert_eq!(peers(19_000, false), Some((17_000, 3400)));
        assert_eq!(peers(17_500, false), None);
        assert_eq!(peers(40_000, true), None);
    }
}
