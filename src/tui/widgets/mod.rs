//! The parts that screens are made of.

pub mod analysis_lines;
pub mod animation;
pub mod board;
pub mod board_input;
pub mod board_screen;
pub mod canvas;
pub mod clock;
pub mod ending;
pub mod graph;
pub mod ladder;
mod lettering;
pub mod list;
pub mod name_field;
pub mod panels;
mod pixels;
pub mod text_field;
pub mod transfers;
