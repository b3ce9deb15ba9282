//! Turning a sheet's rows into the tokens of move text.

use csv::StringRecord;
use hus_language::t;
use hus_rules::{RuleKey, Side, text::clipped};
use itertools::Itertools;

use super::{
    form::Form,
    headings::{Column, LONGEST_NAME, Sheet, is_move, rows},
};
use crate::{
    move_text::{
        tokens::{Token, TokenSink, Tokens},
        words::{has_move, is_key, is_prose},
    },
    reading::Notice,
    result,
};

impl Sheet {
    /// Whether `line` is divided into cells and is not a comment.
    pub fn has_row(&self, line: &str) -> bool {
        line.contains(self.delimiter) && !line.starts_with(['#', '%'])
    }

    /// Reads rows from the start of `tokens`, and passes their tokens to `take`. Stops before a
    /// line that is not one of this sheet's rows, such as a comment, a tag or new headings.
    pub fn read_rows(&mut self, tokens: &mut Tokens, take: TokenSink) {
        let text = tokens.rest;
        for (start, row) in rows(text, self.delimiter) {
            tokens.skip(start - (text.len() - tokens.rest.len()));
            if !tokens.take_while(|c| c == '\n').is_empty() || row.as_slice().is_empty() {
                take(tokens.line, Token::Divider);
            }
            let (is_divided, row) = (row.len() > 1, self.with_whole_note(row));
            let has_moves = self
                .cells(row.iter())
                .any(|(column, _, cell)| column != Column::Note && has_move(cell));
            let is_other = !is_divided || tokens.rest.starts_with(['#', '%', '[']);
            let may_be_headings = self.has_moves && !has_moves;
            let are_headings =
                |text| Sheet::at_start_of(text).is_some() || Form::at_start_of(text).is_some();
            if start > 0 && (is_other || may_be_headings && are_headings(tokens.rest)) {
                return;
            }
            self.has_moves |= has_moves;
            self.read_row(&row, has_moves, &mut |token| take(tokens.line, token));
        }
        tokens.skip(tokens.rest.len());
    }

    /// If the last column holds notes, rejoins a note that an unquoted delimiter has split into
    /// several cells.
    fn with_whole_note(&self, row: StringRecord) -> StringRecord {
        if !self.columns.ends_with(&[Column::Note]) {
            return row;
        }
        let (last, between) =
            (self.columns.len() - 1, if self.delimiter == ',' { ", " } else { " " });
        let note = row.iter().skip(last).filter(|part| !part.is_empty()).join(between);
        row.iter().take(last).chain([note.as_str()]).collect()
    }

    /// Puts a subject before each cell like "resigns": the side whose column it is in, or else the
    /// row's player, `mover`.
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

    /// Returns the row's player, followed by a colon. If the row has both a name and a side, the
    /// name is used.
    fn mover(&self, row: &StringRecord) -> Option<String> {
        let names = self
            .cells(row.iter())
            .filter(|&(column, _, name)| column == Column::Mover && !has_move(name));
        let (.., name) = names.min_by_key(|(.., name)| Side::from_key(name).is_some())?;
        Some(format!("{}:", clipped(name, LONGEST_NAME)))
    }

    /// Joins a row that has no moves into one line of text, leaving out its notes. `label` is its
    /// first non-blank cell, which is in the column `start`.
    fn as_line(&self, row: &StringRecord, start: usize, label: &str) -> String {
        let is_result_key = result::after_key(&format!("{label}:")).is_some();
        if is_key(label) && !is_result_key {
            // A row of labels and values keeps its empty cells, because they separate one pair from
            // the next.
            let cells = row.iter().enumerate().skip(start);
            let cells = cells.filter(|&(index, _)| self.columns.get(index) != Some(&Column::Note));
            return cells.map(|(_, cell)| cell).join(",").trim_end_matches(',').into();
        }
        let needs_subjects = is_result_key || is_result_about_someone(label);
        let row = if needs_subjects { self.with_subjects(row, None) } else { row.clone() };
        let words = self.cells(row.iter()).filter(|&(column, ..)| column != Column::Note);
        let mut words = words.map(|(.., cell)| cell);
        if is_result_key {
            format!("{}: {}", label.trim_end_matches(':'), words.skip(1).join(", "))
        } else {
            words.join(", ")
        }
    }

    fn read_row(&self, row: &StringRecord, has_moves: bool, take: &mut dyn FnMut(Token)) {
        let is_row = |line: &str| {
            line.contains(self.delimiter)
                && self
                    .cells(line.split(self.delimiter))
                    .any(|(column, _, cell)| column.is_move_text() && is_move(cell))
        };
        if row.iter().any(|cell| cell.lines().skip(1).any(is_row)) {
            return take(Token::Fault(t!(error_cell_not_closed)));
        }
        // A column stays `Side` only if no move was found in it.
        let names = self.cells(row.iter()).filter(|&(column, _, cell)| {
            column == Column::Side && is_prose(cell) && !has_move(cell)
        });
        if has_moves && names.count() == 2 {
            return take(Token::Fault(t!(error_sheet_of_games)));
        }
        let first = self.cells(row.iter()).next();
        let label = first
            .filter(|&(column, _, cell)| !has_moves && column != Column::Note && is_prose(cell));
        let is_words = label.is_some();
        if let Some((_, start, label)) = label {
            take(Token::Line(self.as_line(row, start, label)));
        }
        let mover = self.mover(row);
        let row = self.with_subjects(row, mover.as_deref());
        let cells = || self.cells(row.iter());
        // Notes and results to the left of the row's first move are held back until that move has
        // been emitted.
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
                // It is not clear whether these moves continue along each row or down each block.
                Column::Repeated if cell.parse::<i32>().is_err() => {
                    take(Token::Fault(t!(error_sheet_side_by_side)))
                }
                Column::Other if RuleKey::named(&heading()).is_some() => {
                    take(Token::Fault(t!(error_rules_in_a_column)))
                }
                Column::Other if cell.contains(char::is_alphabetic) => waiting.extend([
                    Token::Note(cell.into()),
                    Token::Notice(Notice::ColumnKept(heading())),
                ]),
                Column::Other | Column::Repeated => {
                    waiting.push(Token::Notice(Notice::ColumnLeftOut(heading())))
                }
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

    /// Returns the non-blank cells in the order of play, each with the kind and index of its
    /// column.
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

/// Whether `words`, like "resigns", would state a result if a name came before them.
fn is_result_about_someone(words: &str) -> bool {
    is_prose(words)
        && result::statement(&format!("South: {words}"), &[None, None], Side::South).is_some()
}
