//! A score sheet, whose headings say what each column holds.

use csv::{ReaderBuilder, Trim};
use itertools::Itertools;

use super::{
    tokens::{Take, Token, Tokens},
    words::{has_move, is_prose, starts_with_move, words_of},
};
use crate::record::reading::Notice;

/// In the order in which they are tried.
const DELIMITERS: [char; 5] = ['\t', '|', ';', ',', ' '];

#[derive(Clone, Copy, PartialEq)]
enum Column {
    /// Numbers, both sides' moves or the result.
    MoveText,
    /// The moves of South, or of North.
    Side,
    /// The moves of the player who is named in the heading.
    Player,
    Mover,
    Note,
    Other,
}

impl Column {
    fn headed(heading: &str) -> Column {
        let words = words_of(heading).take(5).map(str::to_lowercase).collect_vec();
        match words.iter().map(String::as_str).collect_vec()[..] {
            [] if heading.trim() == "#" => Column::MoveText,
            ["move" | "moves" | "turn" | "hole" | "result"] => Column::MoveText,
            ["no" | "nr" | "number"] | ["move" | "turn", "no" | "number"] => Column::MoveText,
            ["south" | "north" | "white" | "black"] => Column::Side,
            ["player" | "side"] => Column::Mover,
            [.., "comment" | "comments" | "note" | "notes" | "remark" | "remarks"] => Column::Note,
            _ => Column::Other,
        }
    }

    fn is_move_text(self) -> bool {
        matches!(self, Column::MoveText | Column::Side | Column::Player)
    }
}

/// Whether the line only names columns, like "Moves:" or "No. South North".
pub fn is_headings(line: &str) -> bool {
    words_of(line).all(|word| Column::headed(word) != Column::Other)
}

/// If `text` starts with a sheet's headings and then a row with a move: what divides its cells.
pub fn delimiter(text: &str) -> Option<char> {
    let mut lines = text.lines();
    let headings =
        lines.next().filter(|line| !line.contains([':', '=', '{']) && !has_move(line))?;
    let delimiter = DELIMITERS.into_iter().find(|&sign| headings.trim().contains(sign))?;
    let mut cells = headings.split(delimiter);
    let names_moves = |cell| Column::headed(cell).is_move_text();
    let is_sheet = match delimiter {
        ' ' => is_headings(headings) && cells.any(names_moves),
        // A title has spaces after its commas too.
        ',' | ';' if headings.contains(&format!("{delimiter} ")) => {
            cells.next().is_some_and(names_moves)
        }
        // Headings in another language are bare words.
        _ => {
            cells.clone().any(names_moves)
                || cells.all(|cell| !cell.is_empty() && cell.chars().all(char::is_alphabetic))
        }
    };
    let row =
        lines.take(3).find(|line| line.contains(char::is_alphanumeric)).filter(|_| is_sheet)?;
    let has_cells = if delimiter == ' ' {
        row.trim().starts_with(char::is_numeric)
    } else {
        row.contains(delimiter)
    };
    (has_cells && (has_move(row) || row.contains('"'))).then_some(delimiter)
}

/// `text` starts with the headings, on `first_line`.
pub fn read(first_line: usize, text: &str, delimiter: char, take: Take) {
    let rows = || {
        let mut reader = ReaderBuilder::new();
        reader.delimiter(delimiter as u8).quoting(!"| ".contains(delimiter));
        reader.has_headers(false).flexible(true).trim(Trim::All);
        reader.from_reader(text.as_bytes()).into_records().flatten().filter_map(|row| {
            // A row's position is that of any blank lines before it.
            let position = row.position()?;
            let blank = text[position.byte() as usize..].bytes().take_while(|&byte| byte == b'\n');
            let line = first_line + position.line() as usize - 1 + blank.count();
            // The spaces that line columns up make no empty cells.
            let cells = row.iter().filter(|cell| delimiter != ' ' || !cell.is_empty());
            Some((line, cells.map(String::from).collect_vec()))
        })
    };
    let headings = rows().next().unwrap_or_default().1;
    let mut columns = columns(&headings, rows().map(|(_, row)| row));
    // The first column numbers the rows, whatever its heading, if it starts at 1 and the second does not.
    if rows()
        .nth(1)
        .is_some_and(|(_, row)| row.iter().take(2).positions(|cell| cell == "1").eq([0]))
    {
        columns[0] = Column::MoveText;
    }
    let is_row = |line: &str| {
        let mut cells = line.split(delimiter).zip(&columns);
        line.contains(delimiter)
            && cells.any(|(cell, column)| column.is_move_text() && is_move(cell))
    };
    for (line, mut row) in rows().filter(|(_, row)| *row != headings) {
        // A delimiter that was typed in the last note has cut it into several cells.
        if row.len() > columns.len() && columns.ends_with(&[Column::Note]) {
            let parts =
                row.split_off(columns.len() - 1).into_iter().filter(|part| !part.is_empty());
            let between = if delimiter == ' ' { " ".into() } else { format!("{delimiter} ") };
            row.push(parts.format(&between).to_string());
        }
        if row.iter().any(|cell| cell.lines().skip(1).any(is_row)) {
            take(line, Token::Fault("a cell is opened with \" and never closed"));
        } else if is_prose(&row[0]) && columns[0].is_move_text() && !has_move(&row.join(" ")) {
            take(line, Token::Line(row.join(" ").trim().into()));
        } else {
            tokens(&row, &headings, &columns).into_iter().for_each(|token| take(line, token));
        }
    }
}

/// A column under an unknown heading holds a player's moves if at least half of its cells are moves,
/// and the known headings have not already given both sides' moves.
fn columns(headings: &[String], rows: impl Iterator<Item = Vec<String>>) -> Vec<Column> {
    let mut counts = vec![(0, 0); headings.len()];
    for row in rows.skip(1) {
        for ((moves, others), cell) in counts.iter_mut().zip(&row) {
            *(if is_move(cell) { moves } else { others }) += words_of(cell).take(1).count();
        }
    }
    let mut columns = headings.iter().map(|heading| Column::headed(heading)).collect_vec();
    let sides_given = columns.iter().zip(&counts).map(|(column, (moves, others))| match column {
        Column::MoveText if moves > others => 2,
        _ => usize::from(*column == Column::Side),
    });
    let needs_players = sides_given.sum::<usize>() < 2;
    for (column, (moves, others)) in columns.iter_mut().zip(counts) {
        if needs_players && *column == Column::Other && moves >= others.max(1) {
            *column = Column::Player;
        }
    }
    columns
}

/// "Ana", for "Ana" and for "South (Ana)".
fn name_in(heading: &str) -> String {
    let has_side = words_of(heading).any(|word| Column::headed(word) == Column::Side);
    if has_side {
        words_of(heading).filter(|word| !is_headings(word) && word.len() > 1).join(" ")
    } else {
        heading.into()
    }
}

fn is_move(cell: &str) -> bool {
    starts_with_move(cell) && !is_prose(cell.split(['{', '(']).next().unwrap_or_default())
}

fn tokens(row: &[String], headings: &[String], columns: &[Column]) -> Vec<Token> {
    let mover = columns
        .iter()
        .zip(row)
        .find(|(column, name)| **column == Column::Mover && !name.is_empty());
    let mover = mover.map(|(_, name)| format!("{name}:"));
    // A note to the left of the row's first move waits for that move.
    let (mut tokens, mut waiting, mut has_moved) = (Vec::new(), Vec::new(), false);
    for (index, cell) in
        row.iter().enumerate().filter(|(_, cell)| cell.contains(|c| c != '-' && c != ':'))
    {
        let heading = || match &headings[index] {
            blank if blank.is_empty() => (index + 1).to_string(),
            heading => heading.clone(),
        };
        match *columns.get(index).unwrap_or(&Column::MoveText) {
            Column::Mover => {}
            Column::Note => waiting.push(Token::Note(cell.clone())),
            Column::Other if cell.contains(char::is_alphabetic) => {
                waiting.push(Token::Note(cell.clone()));
                waiting.push(Token::Notice(Notice::ColumnKept(heading())));
            }
            Column::Other => waiting.push(Token::Notice(Notice::ColumnLeftOut(heading()))),
            column => Tokens::new(0, cell).read_all(&mut |_, token| match (token, &mover) {
                (Token::Words(words, place), Some(mover)) => {
                    tokens.push(Token::Words(format!("{mover} {words}"), place))
                }
                (token @ Token::Move(_), mover) => {
                    tokens.extend(
                        (column == Column::Player)
                            .then(|| Token::Heading(name_in(&headings[index]))),
                    );
                    tokens.extend(mover.clone().map(Token::Mover));
                    tokens.push(token);
                    has_moved = true;
                }
                (token, _) => tokens.push(token),
            }),
        }
        if has_moved {
            tokens.append(&mut waiting);
        }
    }
    tokens.append(&mut waiting);
    tokens
}
