//! Move text: the one grammar of plain lists, pasted games and a saved game's `moves`.
//!
//! It follows chess's PGN. `header` reads the lines above the first move, and `reader` plays the
//! `tokens` of the rest.

mod header;
mod lines;
mod numbering;
mod reader;
mod rules_in_words;
pub(super) mod tag;
mod tokens;
mod write;

pub(super) use header::Header;
pub(super) use reader::Reader;
pub(crate) use reader::play;
pub(super) use write::moves;
