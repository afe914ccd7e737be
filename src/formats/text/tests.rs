use super::*;
use crate::board::{Cell, Flood};

fn read(bytes: &[u8]) -> Result<TextBoard> {
    TextBoard::read(&decode(bytes)?, &[LAYOUT, LETTERS])
}

#[test]
fn a_board_reads_the_same_however_it_was_saved() {
    let utf16 = |text: &str, unit: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(unit).collect::<Vec<u8>>()
    };
    let mut files = vec![
        utf16("\u{feff}*...\r\n..*.\r\n", u16::to_le_bytes),
        utf16("\u{feff}*...\n..*.", u16::to_be_bytes),
    ];
    let texts = [
        "*...\n..*.",
        "\u{feff}*...\r\n\r\n..*.\r\n\r\n",
        "*...\r..*.\r",
        "meee\neeme\n",
        " * . . . \n . . * .",
        "M,E,E,E\n,,,\nE,E,M,E,\n",
        "\"M\";\"E\";\"E\";\"E\"\nE\tE\tM\tE",
        "Game 12\nMEEE\nEEME",
        "Level 1 / 2026\n\n*…\n..＊.",
        "MEEE / E2XE",
        "```text\n*...\n..*.\n```",
    ];
    files.extend(texts.map(|text| text.as_bytes().to_vec()));
    for file in files {
        assert_eq!(read(&file).unwrap().layout().rows(), ["*...", "..*."], "{file:?}");
    }
}

#[test]
fn a_faulty_row_is_refused_with_its_place_and_never_taken_for_a_title() {
    for (text, expected) in [
        ("EEE\nEE\nEEE", "line 2, column 3: this row has 2 cells"),
        ("EE\n\nE E E", "line 3, column 5: this row has 3 cells"),
        ("EQE\nEEE", "line 1, column 2: `Q` is not a cell"),
        ("oo*\n...", "line 1, column 1: `o` is not a cell"),
        ("EEQE\nEEE", "line 1, column 3: `Q`"),
        ("...\n...\nthe end", "line 3, column 1: `t`"),
        ("...\n.\x1b.", "line 2, column 2: `?`"),
        ("OOOO\nEEME", "line 1, column 1: `O` is not a cell"),
        ("*..\n...\n...\n\n...\n.*.\n...", "line 5: a second board begins here"),
        ("*\0.\0", "line 1: this is not UTF-8 text; save the file as UTF-8"),
        ("\n \n", "there is no board"),
        (&"E".repeat(1001), "line 1, column 1001: a board is at most 1000x1000"),
        (&"E\n".repeat(1001), "line 1001, column 1: a board is at most 1000x1000"),
    ] {
        let error = read(text.as_bytes()).unwrap_err().to_string();
        assert!(error.starts_with(expected), "{error}");
    }
}

#[test]
fn spaces_are_safe_cells_where_they_can_be_nothing_else() {
    for (text, rows) in [
        ("*  \n  *\n", &["*..", "..*"][..]),
        ("   \r\n * \r\n   \r\n", &["...", ".*.", "..."]),
        ("**\n  \n**", &["**", "..", "**"]),
        ("My board\n\n* *\n **", &["*.*", ".**"]),
    ] {
        let board = read(text.as_bytes()).unwrap();
        assert_eq!(board.rows(), rows);
        assert!(board.warning.unwrap().to_string().contains("spaces were taken as safe cells"));
    }
    assert_eq!(TextBoard::from_rows(&["* ", " *"], LAYOUT).unwrap().rows(), ["*.", ".*"]);
    assert_eq!(read(b"**\n**").unwrap().rows(), ["**", "**"]);
}

#[test]
fn gaps_that_may_or_may_not_be_safe_cells_are_refused() {
    for (text, line) in
        [("*\n  *", 2), ("*  \n\n  *", 3), ("* *\n* *", 1), ("*,,\n,,*", 1), ("*\t\n\t*", 1)]
    {
        let error = read(text.as_bytes()).unwrap_err().to_string();
        assert!(error.starts_with(&format!("line {line}: it is unclear which gaps")), "{error}");
    }
}

#[test]
fn a_skipped_title_is_mentioned() {
    assert_eq!(
        read(b"My board\n.*.").unwrap().warning.unwrap().to_string(),
        "line 1 was taken as a title"
    );
    assert_eq!(read(b".*.").unwrap().warning, None);
}

#[test]
fn digging_leaves_open_cells_alone_and_counts_dug_mines() {
    let corner = Cell::new(0, 0);
    assert_eq!(dig(&["BE", "EE"], corner, Flood::Eight).unwrap(), ["BE", "EE"]);
    assert_eq!(dig(&["EX", "EM"], corner, Flood::Eight).unwrap(), ["2X", "EM"]);
    assert_eq!(dig(&["EEE", "EEE", "EEM"], corner, Flood::Four).unwrap(), ["BBB", "B11", "B1M"]);
    assert_eq!(dig(&["EEM", "EEE", "MEE"], corner, Flood::Four).unwrap(), ["B1M", "1EE", "MEE"]);
    assert!(dig(&["E"], Cell::new(0, 1), Flood::Eight).is_err());
    assert!(dig(&[""; 0], corner, Flood::Eight).is_err());
}

#[test]
fn the_largest_empty_board_opens_whole() {
    let board = dig(&vec!["E".repeat(1000); 1000], Cell::new(500, 500), Flood::Eight).unwrap();
    assert!(board == vec!["B".repeat(1000); 1000]);
}

#[test]
fn names_in_windows_code_pages_are_told_apart() {
    let western =
        ["Müller", "René", "Jörg Größer", "Väänänen", "Conceição", "CONCEIÇÃO", "Þórður", "Süß"];
    let chinese = ["王嘉宁", "李鑫", "张三", "MS扫雷", "王小明(Wang)"];
    for (names, encoding) in [
        (&western[..], encoding_rs::WINDOWS_1252),
        (&chinese, encoding_rs::GBK),
        (&["Иван Петров"], encoding_rs::WINDOWS_1251),
        (&["山田たろう"], encoding_rs::SHIFT_JIS),
        (&["김민수"], encoding_rs::EUC_KR),
    ] {
        for &name in names {
            assert_eq!(legacy(&encoding.encode(name).0), name);
        }
    }
}

#[test]
fn the_country_settles_a_short_name_and_gives_way_to_a_clear_one() {
    use encoding_rs::{GBK, UTF_8, WINDOWS_1250, WINDOWS_1252};
    for (name, encoding, country) in [
        ("Hélène", WINDOWS_1252, b"fr"),
        ("Hélène", WINDOWS_1252, b"us"),
        ("Hélène", UTF_8, b"cn"),
        ("Dvořák", WINDOWS_1250, b"cz"),
        ("王", GBK, b"cn"),
        ("王嘉宁", GBK, b"us"),
        ("王嘉宁", GBK, b"de"),
        ("张三", GBK, b"us"),
    ] {
        let bytes = encoding.encode(name).0;
        assert_eq!(encoding::guess(&bytes, chardetng::Utf8Detection::Allow, Some(*country)), name);
    }
}
