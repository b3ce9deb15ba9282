//! The sentences about a game: its moves, players and result, and what the coach says.
//!
//! Each function takes facts and returns whole sentences or a whole label. Callers choose among
//! them and lay them out, but never join parts of a sentence, so that all the grammar is here.
//!
//! The words of the terminal's own screens are in the program's `src/wording`. Three kinds of text
//! are in neither place: the lessons, the rules and the story are in `assets` folders, `--help` is
//! with the arguments in `src/cli`, and the message of an error is with its type.

pub mod clock;
pub mod coach;
pub mod comparison;
pub mod export;
pub mod game;
pub mod hint;
pub mod lessons;
pub mod moves;
pub mod names;
pub mod numbers;
pub mod practice;
pub mod puzzles;
pub mod review;
pub mod series;
pub mod table;
