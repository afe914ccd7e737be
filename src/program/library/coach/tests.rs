//! Faults are planted in a made-up player, and the coach must find them.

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
    Coaching::of(&Vec::from_iter(studied), &[])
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

#[test]
fn a_finding_rounds_the_figures_of_its_row_and_trifles_share_one() {
    let cost = |account, ms, best_ms| TimeCost {
        account,
        ms,
        count: 9.0,
        best_ms: Some(best_ms),
        earlier_ms: None,
        avoidable_ms: ms,
        wins: 40,
        evidence: Vec::new(),
    };
    let time = vec![
        cost(TimeAccount::Hesitation, 5400, 4270),
        cost(TimeAccount::Clicks(Account::Dead), 1260, 880),
        cost(TimeAccount::Pattern(Pattern::Triangle), 10, 0),
    ];
    let coaching = Coaching {
        games: 40,
        wins: 40,
        mean_time_ms: Some(6670),
        time,
        commonest_dead_click: Some(crate::report::DeadClick::DigOnFlag),
        ..Coaching::default()
    };
    let claims = findings::advise(&coaching).into_iter().map(|finding| finding.claim);
    assert_eq!(
        Vec::from_iter(claims),
        [
            "Hesitation costs 5.4 s a game (9.0 halts), and 4.3 s in your best quarter.",
            "Dead clicks cost 1.3 s a game (9.0 clicks). Half as many would save 0.6 s.",
        ]
    );
    let Table { title, rows } = coaching.tables().remove(0);
    assert_eq!(title, "A win           seconds  times  best quarter");
    assert_eq!(
        Vec::from_iter(rows.into_iter().map(|row| row.text)),
        [
            "  hesitation       5.40    9.0          4.27",
            "  dead clicks      1.26    9.0          0.88",
            "  the rest         0.01       ",
        ]
    );
}
