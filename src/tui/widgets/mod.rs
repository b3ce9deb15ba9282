//! The parts that screens are made of.

pub mod animation;
pub mod board;
pub mod board_input;
pub mod board_screen;
pub mod canvas;
pub mod graph;
pub mod ladder;
pub mod list;
pub mod panels;
pub mod text_field;
