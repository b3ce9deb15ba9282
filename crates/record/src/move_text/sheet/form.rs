//! Reading a form: a row of labels like `South,North,Result`, with one row of values under it.

use csv::StringRecord;
use itertools::Itertools;

use super::headings::{Column, rows, split_at_headings};
use crate::move_text::words::{has_move, is_key, is_player_key, is_prose};

pub struct Form {
    /// Each value with its label, like "South: Ana". The players come first.
    pub lines: Vec<String>,
    /// The length of the form's text in bytes, without the last line break.
    pub length: usize,
}

impl Form {
    /// Parses the form at the start of `text`. Returns `None` unless there is one that names both
    /// players.
    pub fn at_start_of(text: &str) -> Option<Form> {
        let (first, delimiter, below) =
            split_at_headings(text).filter(|&(_, sign, _)| sign != ' ')?;
        let is_player = |label: &str| is_player_key(label.trim_matches(['"', ' ']));
        let cells = first.split(delimiter).collect_vec();
        let (left, right) = cells.iter().positions(|cell| is_player(cell)).collect_tuple()?;
        // "South,Ana,North,Ben" has its values beside the labels, so it is not a form.
        // "South,Club,North,Club" is all labels, so it may be one.
        if right > left + 1 && cells.get(left + 1) != cells.get(right + 1) {
            return None;
        }

        // A table in Markdown has a line of dashes under its first row.
        let is_rule = |line: &&str| line.contains('-') && !line.contains(char::is_alphanumeric);
        let rule = below.split_inclusive('\n').next().filter(is_rule).unwrap_or_default();
        let (second, below) = below[rule.len()..].split_once('\n')?;
        let first_row = |text| {
            let mut rows = rows(text, delimiter).map(|(_, row)| row);
            rows.find(|row| !row.as_slice().is_empty()).unwrap_or_default()
        };
        let [labels, values, next] = [first, second, below].map(first_row);
        let has_names = |row: &StringRecord| {
            let is_name = |cell: &str| {
                cell.starts_with(char::is_alphabetic)
                    && is_prose(cell)
                    && Column::headed(cell) == Column::Other
            };
            !row.iter().any(has_move)
                && [left, right].iter().all(|&at| row.get(at).is_some_and(is_name))
        };
        let pairs = labels.iter().map(|label| label.trim_end_matches(':')).zip(&values);
        let pairs = pairs.filter(|(_, value)| !value.is_empty());
        // "Club,Katutura,Rundu" under "Move,South,North" starts with a label of its own, so its
        // other cells are not the players' names.
        let has_own_label =
            left > 0 && !is_key(labels.get(0)?) && values.get(0).is_some_and(is_prose);
        // Several rows of names are a table of results, which does not say whose game follows.
        if !has_names(&values)
            || has_names(&next)
            || values.len() > labels.len()
            || has_own_label
            || pairs.clone().any(|(label, _)| label.is_empty())
        {
            return None;
        }
        let pairs = pairs.sorted_by_key(|(label, _)| !is_player(label));
        Some(Form {
            lines: pairs.map(|(label, value)| format!("{label}: {value}")).collect(),
            length: first.len() + 1 + rule.len() + second.len(),
        })
    }
}
