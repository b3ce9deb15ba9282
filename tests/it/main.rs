//! The program and the library, tested from outside.

mod cases;
mod commands;
mod engines;
mod evening;
mod export;
#[cfg(feature = "ssh")]
mod hosting;
mod listening;
mod lists;
mod model;
mod practice;
mod records;
mod saving;
mod support;
#[cfg(unix)]
mod terminal;
