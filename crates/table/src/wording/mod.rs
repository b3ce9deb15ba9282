//! Chooses the messages that describe a game: its moves, players and result, and what the coach says.
//!
//! The words themselves are in `hus_language`. Code that needs just one message asks for it there.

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
pub mod pages;
pub mod practice;
pub mod puzzles;
pub mod review;
pub mod series;
pub mod table;
