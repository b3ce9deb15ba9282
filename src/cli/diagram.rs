//! Games as plain text, and as JSON.

use serde_json::{Value, json};

use crate::{
    coach::narration,
    game::{Game, Outcome},
    record::Details,
    rules::{Hole, Position, ROW_NAMES, Side},
    text::{counted, joined},
};

/// The board with South at the bottom, ending in a line break.
pub fn board(position: &Position) -> String {
    let widest = position.all_holes().map(|hole| position.stones(hole)).max().unwrap_or(0);
    let width = if widest > 99 { 4 } else { 3 };
    let cells = |cell: &dyn Fn(usize) -> String| {
        joined((0..position.holes()).map(|column| format!("{:>width$}", cell(column))), "")
    };
    let row = |row: usize| {
        let count = |column| match position.stones(Hole::at(row, column)) {
            0 => ".".into(),
            stones => stones.to_string(),
        };
        let hole = Hole::at(row, 0);
        let total = format!("   {} {}", hole.owner(), position.total(hole.owner()));
        format!(
            "{}{}{}\n",
            ROW_NAMES[row],
            cells(&count),
            if hole.is_inner() { "" } else { &total }
        )
    };
    format!(" {}\n{}", cells(&|column| (column + 1).to_string()), [3, 2, 1, 0].map(row).concat())
}

/// "Ana v greedy, ǁHūs 4×8, 2026-12-25", under any title.
pub fn heading(game: &Game, details: &Details) -> String {
    let title = details.title.as_ref().map(|title| format!("{title}\n")).unwrap_or_default();
    let date = details.date.map(|date| format!(", {date}")).unwrap_or_default();
    format!("{title}{}, {}{date}", details.pairing(), game.rules())
}

/// "3. Ana B5: 2 laps, ends in B1", for the move at `index`.
pub fn move_line(game: &Game, details: &Details, index: usize) -> String {
    let told = |story| {
        format!(
            "{}. {}",
            index + 1,
            narration::played(&story, &details.mover(game.moves()[index].owner(), index))
        )
    };
    game.story(index).map(told).unwrap_or_default()
}

/// Who won, or who is to move.
pub fn standing(game: &Game, details: &Details) -> String {
    let name = |side: Side| details.name(side);
    let legal = game.legal_moves();
    match game.outcome() {
        Some(outcome) => format!("{}.", outcome.describe(name)),
        None => format!(
            "{} to move, with {}: {}",
            name(game.position().turn()),
            counted(legal.len(), "choice"),
            joined(legal, " ")
        ),
    }
}

pub fn names(holes: &[Hole]) -> Vec<String> {
    holes.iter().map(Hole::to_string).collect()
}

pub fn state(game: &Game) -> Value {
    let last = game.last_story().map(|story| story.summary);
    json!({
        "position": game.position().to_string(),
        "moves": names(game.moves()),
        "legal": names(&game.legal_moves()),
        "result": game.outcome().map(Outcome::key),
        "last": last.map(|last| json!({"laps": last.laps, "captured": last.captured, "hole": last.last.to_string()})),
    })
}
