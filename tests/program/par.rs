//! `par`: the fewest clicks, and the game that makes them.

use std::fs;

use serde_json::json;

use crate::reference::{objects, shared};
use crate::sandbox::Sandbox;

#[test]
fn par_is_saved_as_a_bots_won_game_and_replaces_no_file() {
    let sandbox = Sandbox::new();
    sandbox.write("board.txt", "...\n.*.\n...\n");
    let par = sandbox.run("par board.txt --save par.mtape --json").json().remove(0);
    assert_eq!(par, json!({"clicks": 5, "exact": true, "bbbv": 8}));
    let game = sandbox.info("par.mtape");
    assert_eq!(
        json!(["outcome", "clicks", "player", "bot", "ranked"].map(|field| &game[field])),
        json!(["won", 5, "par", true, false])
    );

    let saved = sandbox.read("par.mtape");
    sandbox.run("par board.txt --save par.mtape").fails(1, "exists");
    assert_eq!(sandbox.read("par.mtape"), saved);
    assert_eq!(sandbox.run("par par.mtape --json").json(), [par]);
}

#[test]
#[ignore = "needs MINETAPE_SHARED"]
fn every_expert_board_is_exact_and_has_its_known_optimum() {
    let (sandbox, mut optima) = (Sandbox::new(), 0);
    for board in objects(&fs::read_to_string(shared("boards/expert.jsonl")).unwrap()) {
        let rows: Vec<String> = serde_json::from_value(board["layout"].clone()).unwrap();
        sandbox.write("board.txt", rows.join("\n"));
        let par = sandbox.run("par board.txt --json").json().remove(0);
        assert!(par["exact"] == true && par["clicks"].as_u64() <= board["zini"].as_u64(), "{par}");
        if !board["par"].is_null() {
            assert_eq!(par["clicks"], board["par"]);
            optima += 1;
        }
    }
    assert_eq!(optima, 30);
}
