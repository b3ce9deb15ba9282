//! The screens, driven by keys and clicks without a terminal.

mod accidents;
mod actions;
mod background;
mod choosing;
mod clock;
mod coach;
mod driver;
mod gallery;
mod games;
mod hosting;
mod languages;
mod library;
mod menu;
mod messages;
#[cfg(unix)]
mod panic;
mod practice;
mod preview;
mod random_input;
mod review;
mod series_and_variants;
mod sizes;
mod snapshots;
mod stillness;
mod study;
