//! Faults are planted in a made-up player, and the coach must find them.

use serde_json::json;

use super::test_player::{PlantedFault, Played, play};
use super::*;
use crate::cancel::NEVER;
use crate::replay::Replay;
use crate::report::{Account, LossCause, Report, TimeAccount};

fn games(count: u64, fault: Option<PlantedFault>) -> Vec<Played> {
    (0..count).map(|seed| play(seed, fault)).collect()
}

fn coach<'a>(games: impl IntoIterator<Item = &'a Replay>) -> Coaching {
    let read = |replay: &Replay| (Summary::of(replay), GameAnalysis::of(replay, NEVER).unwrap());
    let read: Vec<_> = games.into_iter().map(read).collect();
    let studied = read.iter().enumerate().map(|(number, (game, study))| AnalysedGame {
        path: number.to_string().into(),
        game,
        study: study.clone(),
    });
    Coaching::of(&Vec::from_iter(studied), &[], &Vec::from_iter(read.iter().map(|(game, _)| game)))
}

fn replays(games: &[Played]) -> impl Iterator<Item = &Replay> {
    games.iter().map(|game| &game.replay)
}

/// The coach must lead with the first of `causes`, and find the planted time in them all.
fn assert_found(fault: PlantedFault, causes: &[&str]) {
    let games = games(10, Some(fault));
    let coaching = coach(replays(&games));
    let planted_ms = games.iter().map(|game| game.planted_ms).sum::<u32>() / games.len() as u32;
    let named = coaching.time.iter().filter(|cost| causes.contains(&cost.account.name()));
    let found_ms: u32 = named.map(|cost| cost.ms).sum();
    assert!(found_ms.abs_diff(planted_ms) * 5 <= planted_ms, "{found_ms} of {planted_ms} ms");
    assert_eq!(coaching.advice[0].weakness.name(), causes[0]);
    assert!(coaching.advice.iter().all(|finding| causes.contains(&finding.weakness.name())));
    assert_eq!(Some(coaching.time.iter().map(|cost| cost.ms).sum()), coaching.mean_time_ms);
    assert_eq!(beside_sound_players(coaching).advice[0].weakness.name(), causes[0]);
}

/// Compares the player with peers who play as the made-up player does without a fault.
fn beside_sound_players(mut coaching: Coaching) -> Coaching {
    let sound = coach(replays(&games(10, None)));
    let sound_ms = sound.mean_time_ms.unwrap();
    let shares = serde_json::Map::from_iter(sound.time.iter().map(|cost| {
        let share = f64::from(cost.ms) / f64::from(sound_ms);
        (cost.account.name().into(), json!({"slowest": share, "fastest": share, "spread": 0.02}))
    }));
    let table = json!([{
        "level": "expert", "no_flags": true, "players": 5, "shares": shares,
        "slowest_ms_per_bbbv": sound_ms, "fastest_ms_per_bbbv": sound_ms,
    }]);
    let mean_time_ms = coaching.mean_time_ms.unwrap();
    coaching.profile =
        Some(PlayerProfile { level: Level::Expert, no_flags: true, mean_time_ms, mean_bbbv: 1.0 });
    coaching.compare_with(&serde_json::from_value(table).unwrap());
    assert!(coaching.peers.is_some());
    coaching
}

#[test]
fn a_delay_before_a_pattern_is_found() {
    // To the player, these are all one rule.
    assert_found(PlantedFault::SlowAtOneTwo, &["1-2", "1-2-1", "1-2-2-1"]);
}

#[test]
fn a_delay_before_long_jumps_is_found() {
    assert_found(PlantedFault::SlowToJump, &["travel", "cleanup"]);
}

#[test]
fn a_delay_before_guesses_is_found() {
    assert_found(PlantedFault::SlowToGuess, &["guess"]);
}

#[test]
fn dead_clicks_are_found() {
    assert_found(PlantedFault::ClicksTwice, &["dead"]);
}

#[test]
fn a_player_without_a_fault_gets_no_advice() {
    let coaching = coach(replays(&games(10, None)));
    assert_eq!(coaching.time[0].account.name(), "useful");
    assert_eq!(coaching.why_no_advice().unwrap(), "Nothing that you could help stands out.");
}

#[test]
fn losses_to_a_blind_spot_are_found_and_lead() {
    let lost = 8;
    let blind = (0..).map(|seed| play(seed, Some(PlantedFault::BlindToOneTwo)));
    let mut games = games(2, None);
    games.extend(blind.filter(|game| game.replay.outcome() == Outcome::Lost).take(lost));
    let coaching = coach(replays(&games));
    let blind_spot = [Pattern::OneTwo, Pattern::OneTwoOne, Pattern::OneTwoTwoOne];
    let is_blind_spot = |cost: &&LossCost| blind_spot.map(LossCause::Missed).contains(&cost.cause);
    let found: usize = coaching.losses.iter().filter(is_blind_spot).map(|cost| cost.games).sum();
    assert!(found * 5 >= lost * 4, "{found} of {lost}");
    assert_eq!(coaching.losses.iter().map(|cost| cost.games).sum::<usize>(), lost);
    assert_eq!(coaching.advice[0].weakness, Weakness::Loss(coaching.losses[0].cause));
    assert!(is_blind_spot(&&coaching.losses[0]));
}

#[test]
fn a_few_games_give_accounts_but_no_advice() {
    let games = (0..).map(|seed| play(seed, Some(PlantedFault::SlowToJump)));
    let games: Vec<Played> = games.filter(|game| game.planted_ms > 0).take(3).collect();
    let coaching = coach(replays(&games));
    assert!(coaching.why_no_advice().unwrap().contains("finish 7 more games"));
    assert_eq!(coaching.time[0].best_ms, None);
    let worst = &coaching.evidence(Weakness::Time(TimeAccount::Travel))[0];
    let game = &games[worst.path.to_str().unwrap().parse::<usize>().unwrap()];
    assert!(Report::of(&game.replay, NEVER).unwrap().wait_ms(worst.step) > test_player::DELAY_MS);
}

#[test]
fn what_went_wrong_in_one_game_is_no_advice() {
    let mut games = games(9, None);
    games.push(play(9, Some(PlantedFault::ClicksTwice)));
    assert_eq!(coach(replays(&games)).advice, []);
}

#[test]
fn advice_on_dead_clicks_names_the_commonest_kind() {
    let coaching = coach(replays(&games(10, Some(PlantedFault::ClicksTwice))));
    assert!(coaching.advice[0].remedy.contains("you dig an open cell"));
}

/// 40 wins with these accounts, each with its time and that of the best quarter.
fn spending(accounts: &[(TimeAccount, u32, u32)]) -> Coaching {
    let mut coaching = coach(replays(&games(1, None)));
    let example = coaching.time[0].clone();
    let cost = |&(account, ms, best_ms)| TimeCost {
        account,
        ms,
        best_ms: Some(best_ms),
        avoidable_ms: ms,
        wins: 40,
        ..example.clone()
    };
    coaching.time = accounts.iter().map(cost).collect();
    coaching.mean_time_ms = Some(coaching.time.iter().map(|cost| cost.ms).sum());
    Coaching { games: 40, wins: 40, ..coaching }
}

fn claims(coaching: &Coaching) -> Vec<String> {
    findings::advise(coaching).into_iter().map(|finding| finding.claim).collect()
}

#[test]
fn without_peers_the_gap_to_the_best_quarter_leads_and_trifles_share_a_row() {
    let coaching = spending(&[
        (TimeAccount::Hesitation, 5400, 5270),
        (TimeAccount::Clicks(Account::Dead), 1260, 880),
        (TimeAccount::Pattern(Pattern::Triangle), 10, 0),
    ]);
    assert_eq!(
        claims(&coaching),
        [
            "You spend 1.3 s a game on dead clicks, and 0.9 s in your best quarter.",
            "You spend 5.4 s a game on hesitation, and 5.3 s in your best quarter.",
        ]
    );
    let Table { title, rows } = coaching.tables().remove(0);
    assert_eq!(title, "Seconds in a win      you  best quarter");
    assert_eq!(
        Vec::from_iter(rows.into_iter().map(|row| row.text)),
        [
            "  hesitation         5.40          5.27",
            "  dead clicks        1.26          0.88",
            "  the rest           0.01",
        ]
    );
}

#[test]
fn a_finding_is_a_larger_share_than_the_peers_have_beyond_their_spread() {
    let mut coaching = spending(&[
        (TimeAccount::Hesitation, 50_000, 0),
        (TimeAccount::Clicks(Account::Dead), 7000, 0),
        (TimeAccount::Travel, 3000, 0),
    ]);
    let line = |share: f64| json!({"slowest": share, "fastest": share, "spread": 0.05});
    let table = json!([{
        "level": "expert", "no_flags": false, "players": 5,
        "slowest_ms_per_bbbv": 500, "fastest_ms_per_bbbv": 300,
        "shares": {"hesitation": line(0.8), "dead": line(0.06), "travel": line(0.14)},
    }]);
    let player = PlayerProfile {
        level: Level::Expert,
        no_flags: false,
        mean_time_ms: 60_000,
        mean_bbbv: 100.0,
    };
    coaching.profile = Some(player);
    coaching.compare_with(&serde_json::from_value(table).unwrap());
    assert_eq!(
        claims(&coaching),
        ["You spend 7.0 s a game on dead clicks; faster players spend 3.0 s."]
    );
    assert_eq!(
        coaching.footnote(),
        "Faster players take 50.0 s on boards like yours. Causes are inferred."
    );
    assert_eq!(
        coaching.remarks(),
        ["Your strong point: 4.0 s less on travel than faster players."]
    );
    assert_eq!(coaching.tables()[0].rows[1].text, "  dead clicks        7.00            3.00");
}

#[test]
fn the_built_in_table_has_peers_for_both_styles_and_the_main_accounts() {
    for level in [Level::Beginner8, Level::Intermediate, Level::Expert] {
        for no_flags in [false, true] {
            let player = PlayerProfile { level, no_flags, mean_time_ms: 99_000, mean_bbbv: 100.0 };
            let peers = PeerTable::built_in().peers_of(player).unwrap();
            let useful = TimeAccount::Clicks(Account::Useful);
            let cleanup = (level == Level::Expert).then_some(TimeAccount::Cleanup);
            for account in
                [useful, TimeAccount::Hesitation, TimeAccount::Travel].into_iter().chain(cleanup)
            {
                assert!(peers.ms(account) > 0, "{level:?} {account:?}");
            }
        }
    }
}

#[test]
fn evidence_comes_from_the_latest_wins_though_older_ones_were_worse() {
    let win = |age: u32| {
        let mut game = crate::testing::played("...*....", &[(crate::game::Action::Dig, 0, 0)]);
        game.play(1000 + 100 * age, crate::game::Action::Dig, Cell::new(0, 7)).unwrap();
        game
    };
    let coaching = coach(&Vec::from_iter((0..30).map(win)));
    let worst = &coaching.evidence(Weakness::Time(coaching.time[0].account))[0];
    assert_eq!(worst.path, Path::new("19"));
}
