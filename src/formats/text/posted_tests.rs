//! Positions and boards as people post them.

use super::PositionText;
use crate::board::View;
use crate::formats::parse_layout;
use crate::testing::shown;

/// The rows, then the mine count and the warning if there are any; or else the error.
fn read(text: &str) -> String {
    match PositionText::read(text) {
        Ok(PositionText { view, mines, warning }) => {
            let mines = mines.map(|mines| format!(" ({mines})")).unwrap_or_default();
            let warning = warning.map(|warning| format!(": {warning}")).unwrap_or_default();
            format!("{}{mines}{warning}", shown(&view))
        }
        Err(error) => error.to_string(),
    }
}

fn assert_reads(cases: &[(&str, &str)]) {
    for (text, expected) in cases {
        assert_eq!(read(text), *expected, "{text}");
    }
}

fn assert_refuses(cases: &[(&str, &str)]) {
    for (text, cause) in cases {
        let error = PositionText::read(text).expect_err(text).to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
}

#[test]
fn x_is_a_dug_mine_unless_no_game_could_show_that() {
    assert_reads(&[
        ("x x x\n1 2 1\n0 0 0", "### 121 000: `X` was taken for a covered cell"),
        ("xxx\nxxx\nxx3", "### ### ##3: `X` was taken for a covered cell"),
        ("1x2x1\nxxxxx", "1#2#1 #####: `X` was taken for a covered cell"),
        ("x1\n11", "X1 11"),
        ("XX#\n11#", "XX# 11#"),
        ("X1.\n110", "X1# 110"),
    ]);
}

#[test]
fn other_signs_mean_what_fits_the_numbers() {
    assert_reads(&[
        ("🟦🟦\n1️⃣1️⃣", "## 11: `🟦` was taken for a covered cell"),
        (
            ":blue_square::triangular_flag_on_post:\n:two::two:",
            "#F 22: `🟦` was taken for a covered cell",
        ),
        ("#1-\n#1-", "#10 #10: `-` was taken for a blank"),
        ("HU\n11", "## 11"),
        (
            "x21_\nxx1_\nx21_",
            "#210 ##10 #210: `X` was taken for a covered cell, and `_` was taken for a blank",
        ),
        (
            "⬛1⬜\n11⬜\n⬜⬜⬜",
            "#10 110 000: `⬜` was taken for a blank, and `⬛` was taken for a covered cell",
        ),
    ]);
    assert_eq!(shown(&PositionText::from_rows(&["⬜⬜", "1️⃣1️⃣"]).unwrap().view), "## 11");
}

#[test]
fn a_game_copied_from_tathams_mines_is_read() {
    assert_reads(&[
        ("--1??\n112??\n?*???\n", "001## 112## #F###: `-` was taken for a blank"),
        ("-1!\n-1?\n", "01F 01#: `-` was taken for a blank"),
    ]);
}

#[test]
fn a_sign_that_fits_two_ways_is_asked_about() {
    assert_refuses(&[
        ("🚩1️⃣⬜\n1️⃣1️⃣⬜", "`⬜` could be a blank or a covered cell; replace it with 0 for a"),
        ("-1_\n-1_", "`-` could be a blank or a covered cell"),
        ("-_~.\n1111", "too many signs"),
        ("*..\n..*", "it shows no number"),
    ]);
}

#[test]
fn a_line_above_the_rows_may_give_the_mine_count() {
    for line in ["2", "2,,", "2 mines", "Mines: 2", "mines = 2"] {
        assert_eq!(
            read(&format!("{line}\n# # #\n1 2 1")),
            "### 121 (2): line 1 was taken as the mine count"
        );
    }
    assert_reads(&[
        ("1\n1 #\n1 #", "1# 1# (1): line 1 was taken as the mine count"),
        ("9\n#####\n#####", "##### ##### (9): line 1 was taken as the mine count"),
        ("11\n##", "11 ##"),
        ("1\n#", "1 #"),
        ("   1\n1  #\n2  1", "# 1"),
    ]);
    assert_refuses(&[
        ("121\n####", "this row has 4 cells"),
        ("####\n2\n####", "this row has 1 cell"),
        ("2\n###\n1Q1", "line 3, column 2: `Q`"),
    ]);
}

#[test]
fn a_link_gives_its_position() {
    let link = |value: &str| format!("Help? <https://example.org/?board=1x1x1&analysis={value}>");
    for (value, expected) in [
        // Two covered cells and two 1s.
        ("acacaaabTm", "## 11 (1)"),
        // Mines and flags are added back to the numbers, but for a flag that is one too many.
        ("adacaaacOS2d", "##F 121 (2)"),
        ("adabaaab9b9", "F0F (1)"),
        // A run of twelve, and a count past 62.
        ("aeadaabaST", "#### #### #### (62)"),
        ("adabaaabLLM", "778 (1)"),
    ] {
        assert_eq!(read(&link(value)), expected);
    }
    assert_refuses(&[
        (&link("acac"), "cut short"),
        (&link("acacaaabT"), "has 4 cells, and it gives 2"),
        (&link(&format!("acacaaab{}", "Z".repeat(40))), "more cells than its 2x2 board"),
        (&link("acabaaabM2"), "9 mines"),
        (&link("99acaaabT"), "the link: "),
    ]);
}

#[test]
fn a_board_in_spoilers_gives_its_layout() {
    for text in [
        "||💣||||1️⃣||||0️⃣||\n||1️⃣||||1️⃣||||0️⃣||",
        "Have a go\n||:bomb:|| ||:one:|| :zero:\n||:one:|| ||:one:|| ||:zero:||",
        "||`*`||||`1`||||`0`||\r\n||`1`||||`1`||||`0`||",
        "💥1️⃣⬜\n1️⃣1️⃣⬜",
    ] {
        assert_eq!(parse_layout(text.as_bytes(), None).unwrap().layout.rows(), ["*..", "..."]);
    }
    let wrong = parse_layout("||💣||||2️⃣||".as_bytes(), None).unwrap_err().to_string();
    assert!(wrong.contains("should be 1"), "{wrong}");
    let stray = parse_layout("1️⃣💣Q".as_bytes(), None).unwrap_err().to_string();
    assert!(stray.contains("`💣` is not a cell"), "{stray}");
    assert_refuses(&[("#||1||#\n#||1||#", "this cell is empty")]);
}

#[test]
fn a_lost_typed_game_shows_what_its_player_saw() {
    assert_reads(&[("   1 2 3 4\n1  * # 1 .\n2  ! X 1 .\nYou lost.", "##10 FX10")]);
}

#[test]
fn missing_rows_are_called_so() {
    assert_refuses(&[
        ("4x4x3\n####\n#1##", "some rows are missing"),
        ("Next one\n5x5x3\n#####\n#####", "some rows are missing"),
    ]);
}

#[test]
fn a_copied_position_reads_back_whatever_it_lacks() {
    for rows in ["XX\n11", "1?", "1?#", "X#", "3\n#"] {
        let view: View = rows.parse().unwrap();
        for mines in [None, Some(1)] {
            let copy = PositionText::read(&PositionText::write(&view, mines)).unwrap();
            assert_eq!((&copy.view, copy.mines), (&view, mines));
        }
    }
}
