//! The parts that screens are made of.

pub mod animation;
pub mod board;
pub mod board_input;
pub mod board_screen;
pub mod canvas;
pub mod choices;
pub mod clock;
pub mod ending;
pub mod graph;
pub mod ladder;
mod lettering;
pub mod list;
pub mod move_list;
pub mod name_field;
mod pixels;
pub mod text_field;
pub mod transfers;
