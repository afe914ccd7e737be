//! Detects gaps in a text board that may stand for cells, where ignoring them would change it.

use super::row::{Alphabet, BLANK_OR_COVERED, COVERED, TextRow, is_filler};
use crate::error::{Error, Result};

/// What is wrong, and at which column of a row's own text, from 1.
type GapFault = (usize, &'static str);

const EMPTY_CELL: &str = "this cell is empty";
const UNEVEN_GAP: &str = "the spaces here may stand for a cell";
const EMPTY_ROW: &str = "the cells of this row are empty";

/// Fails if a gap in `rows`, or an empty row, may stand for cells.
pub(super) fn check(rows: &[TextRow], alphabet: Alphabet, unit: &str) -> Result<()> {
    let Some(first) = rows.iter().position(TextRow::is_written) else { return Ok(()) };
    let last = rows.iter().rposition(TextRow::is_written).unwrap_or(first);
    // A character that is no cell is the better thing to report.
    if !rows.iter().flat_map(TextRow::symbols).all(|(_, c)| alphabet.has(c)) {
        return Ok(());
    }
    let leaves_out = may_leave_out_cells(rows, alphabet);
    let width = rows[first].symbols().count();
    for (place, row) in rows.iter().enumerate() {
        let fault = match separator_of(row) {
            _ if !row.is_written() => {
                let is_inside = (first..last).contains(&place);
                let has_cells = row.text.contains([',', ';'])
                    || (is_inside && row.text.chars().count() + 1 >= width.max(2));
                (leaves_out && has_cells).then_some((1, EMPTY_ROW))
            }
            Some(separator) => fault_in_fields(row, &rows[first], separator, leaves_out),
            None if leaves_out => fault_in_spaces(row, &rows[first]),
            None => None,
        };
        if let Some((column, cause)) = fault {
            return Err(Error::data(format_args!(
                "{unit} {}, column {}: {cause}; give every cell one of these: {}",
                row.line,
                row.indent + column,
                alphabet.description
            )));
        }
    }
    Ok(())
}

/// Whether a common kind of cell has no sign in `rows`, so that a gap could be its sign.
fn may_leave_out_cells(rows: &[TextRow], alphabet: Alphabet) -> bool {
    let has = |signs: &&str| rows.iter().flat_map(TextRow::symbols).any(|(_, c)| signs.contains(c));
    if alphabet.has('F') {
        // A position has blanks and covered cells, and some signs may be either.
        ["0", COVERED, BLANK_OR_COVERED].into_iter().filter(has).count() < 2
    } else {
        !has(&".0E")
    }
}

fn separator_of(row: &TextRow) -> Option<char> {
    let has =
        |separator: &char| row.text.trim().chars().any(|c| super::fold_width(c) == *separator);
    [',', ';', '\t', '|'].into_iter().find(has)
}

/// The column at which each field starts, and how many symbols it has.
fn fields<'a>(row: &TextRow<'a>, separator: char) -> impl Iterator<Item = (usize, usize)> + 'a {
    let fields = row.text.split(move |c| super::fold_width(c) == separator);
    fields.scan(1, |next, field| {
        let column = *next;
        *next += field.chars().count() + 1;
        Some((column, field.chars().filter(|&c| !is_filler(super::fold_width(c))).count()))
    })
}

fn fault_in_fields(
    row: &TextRow,
    first_row: &TextRow,
    separator: char,
    leaves_out: bool,
) -> Option<GapFault> {
    let is_empty = |&(_, symbols): &(usize, usize)| symbols == 0;
    let margin = |row| fields(row, separator).take_while(is_empty).count();
    // Bars may frame a board and group its cells, and any separator may end a row.
    let is_bar = separator == '|';
    let is_shifted = separator_of(first_row) == Some(separator) && margin(row) != margin(first_row);
    if is_shifted || (leaves_out && margin(row) > usize::from(is_bar)) {
        return Some((
            1,
            if is_shifted {
                "this row and the first differ in their empty cells"
            } else {
                EMPTY_CELL
            },
        ));
    }
    let rest = || fields(row, separator).skip_while(is_empty);
    let is_table = !is_bar && rest().filter(|field| !is_empty(field)).nth(1).is_some();
    if let Some((column, _)) = rest().find(|&(_, symbols)| is_table && symbols > 1) {
        return Some((column, "this cell has more than one character"));
    }
    let mut from_gap = rest().skip_while(|field| !is_empty(field));
    let (column, _) = from_gap.next()?;
    from_gap.any(|field| leaves_out || !is_empty(&field)).then_some((column, EMPTY_CELL))
}

fn fault_in_spaces(row: &TextRow, first_row: &TextRow) -> Option<GapFault> {
    let columns_of = |row: &TextRow| {
        let mut columns: Vec<usize> = row.symbols().map(|(at, _)| at - row.indent).collect();
        columns.dedup();
        columns
    };
    let columns = columns_of(row);
    let pitch = columns.windows(2).map(|pair| pair[1] - pair[0]).min().unwrap_or(1);
    let shift = columns.first()?.abs_diff(*columns_of(first_row).first()?);
    if shift >= pitch {
        return Some((1, "this row is not indented as the first is"));
    }
    let wide_gap = columns.windows(2).find(|pair| pair[1] - pair[0] >= 2 * pitch)?;
    Some((wide_gap[0] + pitch, UNEVEN_GAP))
}

#[cfg(test)]
mod tests {
    use crate::formats::parse_layout;
    use crate::formats::text::PositionText;

    #[test]
    fn an_empty_cell_is_never_closed_up() {
        for separator in [",", ";", "\t", "|", "，", " ", ""] {
            let empty = if separator.trim_matches(' ').is_empty() { " " } else { "" };
            let table = |rows: &str| {
                let cells = |row: &str| row.chars().map(String::from).collect::<Vec<_>>();
                let rows: Vec<_> = rows.split(' ').map(|row| cells(row).join(separator)).collect();
                rows.join("\r\n").replace('_', empty)
            };
            for rows in ["#1_1# #1_1#", "_1# #1_", "### 111 ___ 111 ###"] {
                let error = PositionText::read(&table(rows)).unwrap_err().to_string();
                assert!(error.contains("give every cell"), "{:?}: {error}", table(rows));
            }
            assert!(parse_layout(table("M1_1M M1_1M").as_bytes(), None).is_err());
            assert_eq!(PositionText::read(&table("#1# #1#")).unwrap().view.rows(), ["#1#"; 2]);
        }
    }

    #[test]
    fn the_faulty_cell_is_named() {
        for (text, expected) in [
            ("#,1,,1,#\n#,1,,1,#", "line 1, column 5: this cell is empty"),
            ("#,1,0\n#,,0", "line 2, column 3: this cell is empty"),
            (",1,#\n,1,#", "line 1, column 1: this cell is empty"),
            ("#,1,,\n#,1,,", "line 1, column 5: this cell is empty"),
            ("#,1.0\n#,1.0", "line 1, column 3: this cell has more than one"),
            ("#1 1#\n#1 1#", "line 1, column 3: the spaces here"),
            (",,\n1,1,1\n#,#,#", "line 1, column 1: the cells of this row are empty"),
            ("  1 2 3\n1 # # #\n2 # 1", "line 3, column 6: this row has 2 cells"),
        ] {
            let error = PositionText::read(text).unwrap_err().to_string();
            assert!(error.starts_with(expected), "{text}: {error}");
        }
    }

    #[test]
    fn frames_and_gaps_that_can_be_no_cells_are_passed_over() {
        for text in
            ["|#|1|0|\n|#|1|0|", ",#,1,0,,\n,,,,,\n,#,1,0,,", "#1 0\n  #1 0", "\"#10\",\n\"#10\""]
        {
            assert_eq!(PositionText::read(text).unwrap().view.rows(), ["#10"; 2], "{text}");
        }
    }
}
