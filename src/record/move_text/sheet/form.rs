//! A row of labels like `South,North,Result`, with one row of values under it.

use itertools::Itertools;

use super::headings::{Column, LONGEST_START, delimiter_of, rows};
use crate::record::move_text::words::{has_move, is_key, is_prose};

pub struct Form {
    /// Each value with its label, like "South: Ana". The players come first.
    pub lines: Vec<String>,
    /// In bytes, without the last line break.
    pub length: usize,
}

impl Form {
    /// The form, if `text` starts with one that names both players.
    pub fn at_start_of(text: &str) -> Option<Form> {
        let text = &text[..text.floor_char_boundary(LONGEST_START)];
        let (first, below) = text.split_once('\n').filter(|(line, _)| !has_move(line))?;
        let delimiter = delimiter_of(first).filter(|&sign| sign != ' ')?;
        let is_player = |label: &str| Column::headed(label) == Column::Side && is_key(label);
        first.split(delimiter).tuple_windows().find(|(a, b)| is_player(a) && is_player(b))?;

        // A table in Markdown has a line of dashes under its first row.
        let is_rule = |line: &&str| line.contains('-') && !line.contains(char::is_alphanumeric);
        let rule = below.split_inclusive('\n').next().filter(is_rule).unwrap_or_default();
        let (second, below) = below[rule.len()..].split_once('\n')?;
        let cells = |line| rows(line, delimiter).next().map(|(_, row)| row).unwrap_or_default();
        let [labels, values, next] = [first, second, below].map(cells);
        let has_names = |row: &csv::StringRecord| {
            let names = labels.iter().zip(row).filter(|(label, cell)| {
                is_player(label) && is_prose(cell) && Column::headed(cell) == Column::Other
            });
            names.count() == 2 && !has_move(&row.iter().join(" "))
        };
        // Rows under "Move" are a sheet's, and several rows of names are a table of results.
        let is_sheet = labels.iter().any(|label| Column::headed(label) == Column::MoveText);
        let is_table = !below.starts_with('\n') && has_names(&next);
        if is_sheet || is_table || !has_names(&values) || values.len() > labels.len() {
            return None;
        }
        let pairs = labels.iter().zip(&values).filter(|(_, value)| !value.is_empty());
        let pairs = pairs.sorted_by_key(|(label, _)| !is_player(label));
        Some(Form {
            lines: pairs.map(|(label, value)| format!("{label}: {value}")).collect(),
            length: text.len() - below.len() - 1,
        })
    }
}
