//! Move text: the one grammar of plain lists, pasted games and a saved game's `moves`.
//!
//! It follows chess's PGN. `list` settles whether it has plain move text, a `sheet` or a `chat`, and
//! each of those gives the same `tokens`. `games` shares them out: those above a game's moves are
//! its `header`, and `reader` makes a draft of the rest. No rules are needed for any of that.

mod chat;
mod games;
mod header;
mod list;
mod numbering;
mod pgn_commands;
mod reader;
mod rules_in_words;
mod sheet;
mod stated_results;
pub(crate) mod tag;
mod tokens;
mod words;
mod write;

pub use games::ListedGame;
pub use header::is_other_tag;
use hus_rules::Game;
pub use list::games;
pub use reader::read;
pub use rules_in_words::ListedRules;
pub use stated_results::titled_names;
pub use write::moves;

use crate::{ReadError, draft::Draft};

/// Plays the main line of `text`, which starts on `first_line`, in a `game` that has no moves yet.
pub fn play(game: &mut Game, first_line: usize, text: &str) -> Result<(), ReadError> {
    let start = (!game.has_usual_start()).then_some(*game.start());
    read(Draft { start, ..Draft::default() }, [(first_line, text)]).play(game).1
}
