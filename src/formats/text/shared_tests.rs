//! Boards and positions as other programs write them.

use super::PositionText;
use crate::formats::{Format, parse_layout};
use crate::testing::shown;

const DOT_BOARD: &str = "# MINESWEEPER-BOARD v0.1\n# Render: ascii\n\ncomment: a: b\nrows: 2\n\
    columns: 4\nmines: 2\n\n[real]\n*211\n12*1\n\n# Lost by a chord\n[view]\n@2U?\n#2XF\n";

fn layout_of(text: &str) -> Result<String, String> {
    let given = parse_layout(text.as_bytes(), None).map_err(|error| error.to_string())?;
    Ok(given.layout.rows().join(" "))
}

fn position_of(text: &str) -> Result<(String, Option<usize>), String> {
    let position = PositionText::read(text).map_err(|error| error.to_string())?;
    Ok((shown(&position.view), position.mines))
}

#[test]
fn every_form_of_a_board_gives_its_layout() {
    let emoji = DOT_BOARD.replace("*211", "💣2️⃣1️⃣1️⃣").replace('\n', "\r\n");
    for text in [
        DOT_BOARD,
        &emoji,
        "04 02 00 02 00 00 02 01\n",
        "0402000200000201",
        "*211\n12*1",
        "* 2 1 1\n1 2 * 1",
        "Board:\n*000\n00*0",
        "2 4\n*...\n..*.",
        "?b=42&m=g8\n",
    ] {
        assert_eq!(layout_of(text).as_deref(), Ok("*... ..*."), "{text}");
    }
    let hex = parse_layout(b"01 02 00 01 00 01", Some(Format::Mbf)).unwrap();
    assert_eq!(hex.layout.rows(), [".", "*"]);
    assert_eq!(layout_of("EE\nEE\nEE\nEE").as_deref(), Ok(".. .. .. .."));
}

#[test]
fn the_numbers_tell_which_spaces_are_cells() {
    for (text, rows) in [
        ("*1  \n11  \n    \n", "*... .... ...."),
        ("**2\n2321\n  1*\n", ""),
        ("*1 1*  \n11 11\n", ""),
        ("  1*  \n  11\n11\n*1\n", ""),
        ("  1*\n  11\n\n11\n*1\n", "...* .... .... .... *..."),
        ("  001*\n  0011", "...* ...."),
    ] {
        assert_eq!(layout_of(text).unwrap_or_default(), rows, "{text}");
    }
}

#[test]
fn a_position_shows_what_its_player_saw() {
    assert_eq!(position_of(DOT_BOARD), Ok(("#2#? F2XF".into(), Some(2))));
    assert_eq!(position_of("3x2x1\r\n1?H\r\n1F0\r\n"), Ok(("1## 1F0".into(), Some(1))));
    assert_eq!(position_of("3x1x1\n1##"), Ok(("1##".into(), Some(1))));
    assert_eq!(position_of("1#?"), Ok(("1#?".into(), None)));
}

#[test]
fn a_dot_is_whatever_the_other_characters_and_the_numbers_allow() {
    for (text, view) in [
        ("# 1 .\n# 1 .", "#10 #10"),
        (".10\n.10", "#10 #10"),
        (".1..\n..2.\n1...", "#1## ##2# 1###"),
        ("3x2x1\nH1.\nH1.", "#10 #10"),
        (
            "   1 2 3\n1  # # #\n2  # # #\n1 left> 1 3\n   1 2 3\n1  # 1 .\n2  F 1 .\n0 left>",
            "#10 F10",
        ),
        ("1 2 3\n1 # #", "123 1##"),
    ] {
        assert_eq!(position_of(text).map(|(view, _)| view).as_deref(), Ok(view), "{text}");
    }
    assert!(position_of("F1.\n11.").unwrap_err().contains("replace it with 0 for a blank"));
}

#[test]
fn a_file_that_contradicts_itself_is_refused() {
    let refusals = [
        (layout_of("*2\n11").map(drop), "row 1, column 2 should be 1"),
        (layout_of("04 02 00 02 00 00 02").map(drop), "MBF, byte"),
        (layout_of("2x1x1\n1H").map(drop), "it is a position"),
        (layout_of(&DOT_BOARD.replace("mines: 2", "mines: 3")).map(drop), "`mines` is 3"),
        (layout_of(&DOT_BOARD.replace("[real]", "[x]")).map(drop), "no [real]"),
        (position_of(&DOT_BOARD.replace("#2XF\n", "")).map(drop), "`rows` is 2, but [view] has 1"),
        (position_of("2x2x1\n1H").map(drop), "line 1 says 2x2, but the rows are 2x1"),
        (position_of("2x2x1\n1H\n\n1Q").map(drop), "line 4, column 2: `Q`"),
    ];
    for (result, cause) in refusals {
        assert!(result.as_ref().is_err_and(|error| error.contains(cause)), "{cause}: {result:?}");
    }
}
