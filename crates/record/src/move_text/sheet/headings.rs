//! Finding a sheet's headings, and what each column holds.

use std::ops::Range;

use csv::{ReaderBuilder, StringRecord, Trim};
use hus_rules::text::clipped;
use itertools::Itertools;

use crate::move_text::words::{has_move, holes_in, is_prose, starts_with_move, words_of};

/// The cell delimiters, in the order in which they are tried.
const DELIMITERS: [char; 5] = ['\t', '|', ';', ',', ' '];
/// Only this many bytes at the start of a sheet are examined to find its headings and what each
/// column holds.
const LONGEST_START: usize = 2000;
pub(super) const LONGEST_NAME: usize = 100;

/// What a column of a sheet holds.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Column {
    /// Move numbers or moves.
    MoveText,
    /// The moves of South, or of North.
    Side,
    Mover,
    Result,
    Note,
    /// Part of a second block of the same columns, such as a printed sheet has for its later moves.
    Repeated,
    Other,
}

impl Column {
    /// Classifies a column by its heading, which may be in English, Afrikaans or German.
    pub(super) fn headed(heading: &str) -> Column {
        let words = words_of(heading).take(5).map(str::to_lowercase).collect_vec();
        match words.iter().map(String::as_str).collect_vec()[..] {
            [] if heading.trim() == "#" => Column::MoveText,
            ["move" | "moves" | "turn" | "hole" | "skuif" | "zug"] => Column::MoveText,
            ["no" | "nr" | "number"] | ["move" | "turn", "no" | "number"] => Column::MoveText,
            ["south" | "north" | "white" | "black" | "suid" | "noord" | "süd" | "nord"] => {
                Column::Side
            }
            ["player" | "side" | "name" | "speler" | "spieler"] => Column::Mover,
            ["result" | "winner" | "outcome" | "uitslag" | "ergebnis"] => Column::Result,
            [.., "comment" | "comments" | "note" | "notes" | "remark" | "remarks"] => Column::Note,
            ["opmerking" | "kommentaar" | "kommentar"] => Column::Note,
            _ => Column::Other,
        }
    }

    pub(super) fn is_move_text(self) -> bool {
        matches!(self, Column::MoveText | Column::Side)
    }
}

/// Whether the line only names columns, like "Moves:" or "No. South North".
pub fn is_headings(line: &str) -> bool {
    words_of(line).all(|word| Column::headed(word) != Column::Other)
}

/// The layout of a score sheet, worked out from its headings and first rows.
pub struct Sheet {
    pub(super) delimiter: char,
    pub(super) headings: StringRecord,
    pub(super) columns: Vec<Column>,
    /// In columns before this index, a cell that looks like a move is read as one even if its
    /// heading is unknown.
    pub(super) end_of_moves: usize,
    /// The columns to read last in each row: North's, if they are to the left of South's although
    /// South moved first.
    pub(super) read_last: Range<usize>,
    /// The columns that hold South's and North's moves, if each has its own.
    pub(super) side_columns: Option<[usize; 2]>,
    /// Whether a move has been read from this sheet. Until then, other headings cannot begin a new
    /// sheet.
    pub has_moves: bool,
    /// The headings of South's and North's columns, if those are the players' names.
    pub players: Option<[String; 2]>,
}

impl Sheet {
    /// Returns the sheet's layout, if `text` starts with headings that are followed by a row with a
    /// move.
    pub fn at_start_of(text: &str) -> Option<Sheet> {
        let (line, delimiter, below) = split_at_headings(text)?;
        let text = &text[..line.len() + 1 + below.len()];
        let first_row = below.lines().take(3).find(|row| row.contains(char::is_alphanumeric))?;
        let is_numbered =
            words_of(first_row).next().is_some_and(|word| word.parse::<u32>().is_ok());
        let mut known = line.split(delimiter).map(Column::headed);
        let are_headings = match delimiter {
            _ if line.contains([':', '=', '{']) || !first_row.contains(delimiter) => false,
            ' ' => is_numbered && is_headings(line),
            // A comma or semicolon with a space after it may belong to a title, so the first cell
            // must then be a heading for moves.
            ',' | ';' if line.contains(&format!("{delimiter} ")) => known.next()?.is_move_text(),
            _ => {
                known.any(|column| column != Column::Other)
                    || is_numbered && line.split(delimiter).all(is_prose)
            }
        };
        let mut rows = are_headings.then(|| rows(text, delimiter).map(|(_, row)| row))?;
        let headings: StringRecord =
            rows.next()?.iter().map(|heading| clipped(heading, LONGEST_NAME)).collect();
        let columns = headings.iter().map(Column::headed).collect_vec();
        // If the headings are unmistakable, rows of words may come before the moves. Otherwise such
        // rows suggest that the first line is a title.
        let is_clear = columns[0] == Column::MoveText
            || columns.iter().filter(|&&column| column != Column::Other).count() > 1;
        let has_moves = |row: &StringRecord| row.iter().any(is_move);
        let mut rows = rows.filter(|row| row.as_slice().contains(char::is_alphanumeric)).peekable();
        let words = rows.peeking_take_while(|row| !has_moves(row)).collect_vec();
        // A later row that has known headings is the real row of headings. A row like
        // "Name,Ana,Ben" counts as one only if it is directly above the moves.
        let has_headings = |(index, row): (usize, &StringRecord)| {
            row.iter().map(Column::headed).any(|column| {
                column != Column::Other && (column != Column::Mover || index + 1 == words.len())
            })
        };
        if !is_clear && !words.is_empty() || words.iter().enumerate().any(has_headings) {
            return None;
        }
        let rows = rows.take_while(has_moves).collect_vec();
        let sheet = Sheet {
            delimiter,
            headings,
            columns,
            players: None,
            end_of_moves: 0,
            read_last: 0..0,
            side_columns: None,
            has_moves: false,
        };
        (!rows.is_empty()).then(|| sheet.fitted_to(&rows))
    }

    /// Works out from the first `rows` which columns hold each side's moves.
    ///
    /// A column with an unknown heading holds moves if its first cell is a move by a side that has
    /// no column yet. If it is the first column and starts at 1, it holds move numbers.
    fn fitted_to(mut self, rows: &[StringRecord]) -> Sheet {
        let cells = |index: usize| {
            rows.iter().filter_map(move |row| row.get(index).filter(|cell| !cell.is_empty()))
        };
        let sides = |index| {
            cells(index)
                .take_while(|cell| is_move(cell))
                .filter_map(|cell| holes_in(cell).next())
                .map(|hole| hole.owner())
        };
        let (known, unknown): (Vec<usize>, Vec<usize>) = (0..self.columns.len())
            .filter(|&index| {
                self.columns[index].is_move_text() || self.columns[index] == Column::Other
            })
            .partition(|&index| self.columns[index].is_move_text());
        let are_sides_headed =
            self.columns.iter().filter(|&&column| column == Column::Side).count() > 1;
        let mut column_of = [None; 2];
        for index in known.into_iter().chain(unknown) {
            for side in sides(index) {
                if *column_of[side.index()].get_or_insert(index) == index {
                    self.columns[index] = Column::MoveText;
                }
            }
        }
        if !are_sides_headed {
            self.end_of_moves =
                column_of.map(|index| index.unwrap_or(usize::MAX)).into_iter().max().unwrap_or(0);
        }
        let ones = rows[0].iter().positions(|cell| cell == "1");
        let may_be_numbers =
            |&index: &usize| index < 2 || self.columns.get(index) == Some(&Column::MoveText);
        if matches!(self.columns[0], Column::Other | Column::Mover)
            && ones.filter(may_be_numbers).eq([0])
        {
            self.columns[0] = Column::MoveText;
        }
        if let [Some(south), Some(north)] = column_of
            && south != north
        {
            self.side_columns = Some([south, north]);
            self.fit_repeated_columns([south, north], rows);
            let names = [south, north].map(|index| name_in(&self.headings[index]));
            self.players = names.iter().all(|name| !name.is_empty()).then_some(names);
            if [south, north].iter().all(|&index| rows[0].get(index).is_some_and(is_move)) {
                // The range is empty if South's column is the first.
                self.read_last = north..south;
            }
        }
        self
    }

    /// Marks the columns from the first repeated heading onwards as [`Column::Repeated`], unless
    /// the moves clearly continue along each row.
    fn fit_repeated_columns(&mut self, [south, north]: [usize; 2], rows: &[StringRecord]) {
        let width = south.max(north) + 1;
        let is_repeat = |&index: &usize| {
            let is_same = |first: usize| self.headings[first] == self.headings[index];
            !self.headings[index].is_empty()
                && (0..width).any(|first| self.columns[first].is_move_text() && is_same(first))
        };
        let Some(start) = (width..self.columns.len()).find(is_repeat) else { return };
        let goes_along_rows = self.headings[south] == self.headings[north]
            || rows[0].get(start) == Some("2") && rows[0].get(start + 1).is_some_and(is_move);
        if goes_along_rows {
            return;
        }
        for column in &mut self.columns[start..] {
            if column.is_move_text() || *column == Column::Other {
                *column = Column::Repeated;
            }
        }
    }

    /// Makes the columns be read from left to right. This is for a game from a set-up position,
    /// where North may move first.
    pub fn keep_order(&mut self) {
        self.read_last = 0..0;
    }
}

/// If the first line could be headings, returns that line, its delimiter and the start of the text
/// below it.
pub(super) fn split_at_headings(text: &str) -> Option<(&str, char, &str)> {
    let text = &text[..text.floor_char_boundary(LONGEST_START)];
    let (line, below) = text.split_once('\n').filter(|(line, _)| !has_move(line))?;
    let delimiter = DELIMITERS.into_iter().find(|&sign| line.trim().contains(sign))?;
    Some((line, delimiter, below))
}

/// Parses `text` into rows. Each comes with the byte offset of its start, or of any blank lines
/// before it.
pub(super) fn rows(text: &str, delimiter: char) -> impl Iterator<Item = (usize, StringRecord)> {
    let mut reader = ReaderBuilder::new();
    reader.delimiter(delimiter as u8).quoting(!"| ".contains(delimiter));
    reader.has_headers(false).flexible(true).trim(Trim::All).buffer_capacity(LONGEST_START);
    reader.from_reader(text.as_bytes()).into_records().flatten().filter_map(move |row| {
        // Extra spaces that align the columns do not count as empty cells.
        let cells = row.iter().filter(|cell| delimiter != ' ' || !cell.is_empty());
        Some((row.position()?.byte() as usize, cells.map(without_point_zero).collect()))
    })
}

/// Some programs write every number as a decimal, like `1.0`.
fn without_point_zero(cell: &str) -> &str {
    cell.strip_suffix(".0").filter(|number| number.parse::<u32>().is_ok()).unwrap_or(cell)
}

/// Returns the player's name in a heading: "Ana" for "Ana" or "South (Ana)", and an empty string
/// for "South" or "North's move".
fn name_in(heading: &str) -> String {
    if words_of(heading).any(|word| Column::headed(word).is_move_text()) {
        words_of(heading).filter(|word| !is_headings(word) && word.len() > 1).join(" ")
    } else {
        heading.into()
    }
}

pub(super) fn is_move(cell: &str) -> bool {
    starts_with_move(cell) && !is_prose(cell.split(['{', '(']).next().unwrap_or_default())
}
