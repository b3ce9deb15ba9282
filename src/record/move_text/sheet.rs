//! A score sheet, whose headings say what each column holds.

use std::ops::Range;

use csv::{ReaderBuilder, StringRecord, Trim};
use itertools::Itertools;

use super::{
    tokens::{Take, Token, Tokens},
    words::{has_move, holes_in, is_prose, starts_with_move, words_of},
};
use crate::{
    record::{reading::Notice, result},
    rules::{RuleKey, Side},
    text::clipped,
};

/// In the order in which they are tried.
const DELIMITERS: [char; 5] = ['\t', '|', ';', ',', ' '];
/// The headings and the rows that show what a column holds must be within this many bytes.
const LONGEST_START: usize = 2000;
const LONGEST_NAME: usize = 100;

#[derive(Clone, Copy, PartialEq)]
enum Column {
    /// Numbers or moves.
    MoveText,
    /// The moves of South, or of North.
    Side,
    Mover,
    Result,
    Note,
    Other,
}

impl Column {
    /// The headings are known in English, Afrikaans and German.
    fn headed(heading: &str) -> Column {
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

    fn is_move_text(self) -> bool {
        matches!(self, Column::MoveText | Column::Side)
    }
}

/// Whether the line only names columns, like "Moves:" or "No. South North".
pub fn is_headings(line: &str) -> bool {
    words_of(line).all(|word| Column::headed(word) != Column::Other)
}

pub struct Sheet {
    delimiter: char,
    headings: StringRecord,
    columns: Vec<Column>,
    /// To the left of this column, a move is a move under any unknown heading.
    end_of_moves: usize,
    /// North's columns, if they stand to the left of South's although South began.
    read_last: Range<usize>,
    /// The columns that hold South's and North's moves, if each has its own.
    side_columns: Option<[usize; 2]>,
    /// Other headings can begin another sheet only after this one's first move.
    pub has_moves: bool,
    /// The headings of South's and North's columns, if those are the players' names.
    pub players: Option<[String; 2]>,
}

impl Sheet {
    /// The sheet, if `text` starts with headings and then a row that has a move.
    pub fn at_start_of(text: &str) -> Option<Sheet> {
        let text = &text[..text.floor_char_boundary(LONGEST_START)];
        let (line, below) = text.split_once('\n').filter(|(line, _)| !has_move(line))?;
        let delimiter = DELIMITERS.into_iter().find(|&sign| line.trim().contains(sign))?;
        let first_row = below.lines().take(3).find(|row| row.contains(char::is_alphanumeric))?;
        let is_numbered =
            words_of(first_row).next().is_some_and(|word| word.parse::<u32>().is_ok());
        let mut known = line.split(delimiter).map(Column::headed);
        let are_headings = match delimiter {
            _ if line.contains([':', '=', '{']) || !first_row.contains(delimiter) => false,
            ' ' => is_numbered && is_headings(line),
            // A title has spaces after its commas too.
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
        // Under clear headings, rows of words may come before the moves. Any others may be a title.
        let is_clear = columns[0] == Column::MoveText
            || columns.iter().filter(|&&column| column != Column::Other).count() > 1;
        let has_headings =
            |row: &StringRecord| row.iter().any(|cell| Column::headed(cell) != Column::Other);
        let has_moves = |row: &StringRecord| row.iter().any(is_move);
        let rows = rows.filter(|row| row.as_slice().contains(char::is_alphanumeric));
        let rows = rows
            .skip_while(|row| is_clear && !has_moves(row) && !has_headings(row))
            .take_while(has_moves)
            .collect_vec();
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

    /// A column under an unknown heading holds moves if its first cell is a move of a side that has
    /// no column yet. If it is the first column and starts at 1, it numbers the rows.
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
            let names = [south, north].map(|index| name_in(&self.headings[index]));
            self.players = names.iter().all(|name| !name.is_empty()).then_some(names);
            if [south, north].iter().all(|&index| rows[0].get(index).is_some_and(is_move)) {
                self.read_last = north..south;
            }
        }
        self
    }

    /// In a game from a position North may begin, so its columns are read from left to right.
    pub fn keep_order(&mut self) {
        self.read_last = 0..0;
    }

    /// Whether the line is divided into cells, and is no comment.
    pub fn has_row(&self, line: &str) -> bool {
        line.contains(self.delimiter) && !line.starts_with(['#', '%'])
    }

    /// Reads the row at the start of `tokens`, and those after it. It stops before anything else,
    /// such as a comment, a tag or other headings.
    pub fn read_rows(&mut self, tokens: &mut Tokens, take: Take) {
        let text = tokens.rest;
        for (start, row) in rows(text, self.delimiter) {
            tokens.skip(start - (text.len() - tokens.rest.len()));
            tokens.take_while(|c| c == '\n');
            let (is_divided, row) = (row.len() > 1, self.with_whole_note(row));
            let has_moves = self
                .cells(row.iter())
                .any(|(column, _, cell)| column != Column::Note && has_move(cell));
            let is_other = !is_divided || tokens.rest.starts_with(['#', '%', '[']);
            let may_be_headings = self.has_moves && !has_moves;
            if start > 0
                && (is_other || may_be_headings && Sheet::at_start_of(tokens.rest).is_some())
            {
                return;
            }
            self.has_moves |= has_moves;
            self.read_row(&row, has_moves, &mut |token| take(tokens.line, token));
        }
        tokens.skip(tokens.rest.len());
    }

    /// A comma that was typed in the last column's note has cut that into several cells.
    fn with_whole_note(&self, row: StringRecord) -> StringRecord {
        if !self.columns.ends_with(&[Column::Note]) {
            return row;
        }
        let (last, between) =
            (self.columns.len() - 1, if self.delimiter == ',' { ", " } else { " " });
        let note = row.iter().skip(last).filter(|part| !part.is_empty()).join(between);
        row.iter().take(last).chain([note.as_str()]).collect()
    }

    /// A word like "resigns" is about the row's player, or the side in whose column it stands.
    fn with_subjects(&self, row: &StringRecord, mover: Option<&str>) -> StringRecord {
        let with_subject = |(index, cell): (usize, &str)| {
            let subject = match (self.columns.get(index), self.side_columns) {
                (Some(Column::Note | Column::Other), _) => None,
                (_, Some([south, _])) if index == south => Some("South:"),
                (_, Some([_, north])) if index == north => Some("North:"),
                _ => mover,
            };
            match subject.filter(|_| is_result_about_someone(cell)) {
                Some(subject) => format!("{subject} {cell}"),
                None => cell.into(),
            }
        };
        row.iter().enumerate().map(with_subject).collect()
    }

    /// The row's player, with a colon. A name says more than a side does.
    fn mover(&self, row: &StringRecord) -> Option<String> {
        let names = self
            .cells(row.iter())
            .filter(|&(column, _, name)| column == Column::Mover && !has_move(name));
        let (.., name) = names.min_by_key(|(.., name)| Side::from_key(name).is_some())?;
        Some(format!("{}:", clipped(name, LONGEST_NAME)))
    }

    fn read_row(&self, row: &StringRecord, has_moves: bool, take: &mut dyn FnMut(Token)) {
        let is_row = |line: &str| {
            line.contains(self.delimiter)
                && self
                    .cells(line.split(self.delimiter))
                    .any(|(column, _, cell)| column.is_move_text() && is_move(cell))
        };
        if row.iter().any(|cell| cell.lines().skip(1).any(is_row)) {
            return take(Token::Fault("a cell is opened with \" and never closed"));
        }
        let first = self.cells(row.iter()).next();
        let is_words = !has_moves
            && first.is_some_and(|(column, _, cell)| column != Column::Note && is_prose(cell));
        let mover = self.mover(row).filter(|_| !is_words);
        let row = self.with_subjects(row, mover.as_deref());
        let cells = || self.cells(row.iter());
        if is_words {
            let words = cells().filter(|&(column, ..)| column != Column::Note);
            take(Token::Line(words.map(|(.., cell)| cell).join(", ")));
        }
        // What stands to the left of the row's first move waits for that move.
        let (mut waiting, mut has_moved) = (Vec::new(), false);
        for (column, index, cell) in
            cells().filter(|&(column, ..)| !is_words || column == Column::Note)
        {
            let heading = || {
                self.headings
                    .get(index)
                    .filter(|name| !name.is_empty())
                    .map_or((index + 1).to_string(), String::from)
            };
            match column {
                Column::Mover if !has_move(cell) => {}
                Column::Note => waiting.push(Token::Note(cell.into())),
                Column::Result if !has_move(cell) => {
                    waiting.push(Token::Result(format!("Result: {cell}")))
                }
                Column::Other if RuleKey::named(&heading()).is_some() => {
                    take(Token::Fault("rules stand above a sheet, not in a column"))
                }
                Column::Other if cell.contains(char::is_alphabetic) => waiting.extend([
                    Token::Note(cell.into()),
                    Token::Notice(Notice::ColumnKept(heading())),
                ]),
                Column::Other => waiting.push(Token::Notice(Notice::ColumnLeftOut(heading()))),
                _ => Tokens::new(0, cell).read_all(&mut |_, token| {
                    if let Token::Move(_) = token {
                        mover.iter().for_each(|mover| take(Token::Mover(mover.clone())));
                        has_moved = true;
                    }
                    take(token)
                }),
            }
            if has_moved {
                waiting.drain(..).for_each(&mut *take);
            }
        }
        waiting.into_iter().for_each(take);
    }

    /// The cells that are not blank, in the order of play, each with its column and that column's index.
    fn cells<'a>(
        &self,
        row: impl Iterator<Item = &'a str>,
    ) -> impl Iterator<Item = (Column, usize, &'a str)> {
        let cells = row.enumerate().filter(|(_, cell)| cell.contains(|c| c != '-' && c != ':'));
        let cells = cells.sorted_by_key(|(index, _)| self.read_last.contains(index));
        cells.map(|(index, cell)| match self.columns.get(index) {
            Some(Column::Other) if index < self.end_of_moves && is_move(cell) => {
                (Column::MoveText, index, cell)
            }
            column => (*column.unwrap_or(&Column::MoveText), index, cell),
        })
    }
}

/// Each row, with the offset of its start or of the blank lines before it.
fn rows(text: &str, delimiter: char) -> impl Iterator<Item = (usize, StringRecord)> {
    let mut reader = ReaderBuilder::new();
    reader.delimiter(delimiter as u8).quoting(!"| ".contains(delimiter));
    reader.has_headers(false).flexible(true).trim(Trim::All).buffer_capacity(LONGEST_START);
    reader.from_reader(text.as_bytes()).into_records().flatten().filter_map(move |row| {
        // The spaces that line columns up make no empty cells.
        let cells = row.iter().filter(|cell| delimiter != ' ' || !cell.is_empty());
        Some((row.position()?.byte() as usize, cells.map(without_point_zero).collect()))
    })
}

/// Some programs write every number as a decimal, like `1.0`.
fn without_point_zero(cell: &str) -> &str {
    cell.strip_suffix(".0").filter(|number| number.parse::<u32>().is_ok()).unwrap_or(cell)
}

/// Whether the words need only a name before them to state a result.
fn is_result_about_someone(words: &str) -> bool {
    is_prose(words)
        && result::statement(&format!("South: {words}"), &[None, None], Side::South).is_some()
}

/// "Ana", for "Ana" and for "South (Ana)". It is empty for "South" and for "North's move".
fn name_in(heading: &str) -> String {
    if words_of(heading).any(|word| Column::headed(word).is_move_text()) {
        words_of(heading).filter(|word| !is_headings(word) && word.len() > 1).join(" ")
    } else {
        heading.into()
    }
}

fn is_move(cell: &str) -> bool {
    starts_with_move(cell) && !is_prose(cell.split(['{', '(']).next().unwrap_or_default())
}
