//! Every sentence that a player reads, made from facts.
//!
//! Each function returns whole sentences or a whole label. Callers choose among them and lay them
//! out, but never join parts of a sentence, so that all the grammar is here.
//!
//! Three kinds of text are kept elsewhere: the lessons, the rules and the story, in `assets/`;
//! `--help`, with the arguments in `cli`; and the message of an error, with its type.

pub mod clock;
pub mod coach;
pub mod confirm;
pub mod export;
pub mod game;
pub mod invitation;
pub mod keys;
pub mod lessons;
pub mod moves;
pub mod names;
mod numbers;
pub mod plain;
pub mod practice;
pub mod puzzles;
pub mod questions;
pub mod reports;
pub mod review;
pub mod saving;
pub mod screens;
pub mod series;
pub mod study;
pub mod table;
