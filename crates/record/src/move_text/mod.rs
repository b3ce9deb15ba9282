//! Move text: the grammar shared by plain move lists, pasted games and a saved game's `moves`. It
//! is modelled on chess's PGN. A "list" here is any text of moves that is not a saved game.
//!
//! `list` decides whether each line is plain move text, part of a `sheet` or part of a `chat`, all
//! of which produce the same `tokens`. `games` divides the tokens among the games. `header` reads
//! those above a game's moves, and `reader` builds a draft from the rest. None of these steps needs
//! the game's rules.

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

pub use games::ParsedGame;
pub use header::is_other_tag;
use hus_rules::Game;
pub use list::games;
pub use reader::read;
pub use rules_in_words::HeaderRules;
pub use stated_results::titled_names;
pub use write::moves;

use crate::{ReadError, draft::Draft};

/// Plays the main line of `text`, which starts on `first_line`, in a `game` that has no moves yet.
pub fn play(game: &mut Game, first_line: usize, text: &str) -> Result<(), ReadError> {
    let start = (!game.has_usual_start()).then_some(*game.start());
    read(Draft { start, ..Draft::default() }, [(first_line, text)]).play(game).1
}
