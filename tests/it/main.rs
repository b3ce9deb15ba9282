//! The program and the library, tested from outside.

mod cases;
mod commands;
mod engines;
mod export;
#[cfg(feature = "ssh")]
mod hosting;
mod languages;
mod lift;
mod lists;
mod model;
mod practice;
mod proofs;
mod records;
mod saving;
mod screen_reader;
mod series_and_variants;
mod support;
#[cfg(unix)]
mod terminal;
