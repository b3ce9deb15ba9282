//! Sentences about the game.

pub mod clock;
pub mod coach;
pub mod export;
pub mod game;
pub mod lessons;
pub mod moves;
pub mod names;
pub mod numbers;
pub mod practice;
pub mod puzzles;
pub mod review;
pub mod series;
pub mod table;
