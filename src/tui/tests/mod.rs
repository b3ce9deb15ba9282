//! The screens, driven by keys and clicks without a terminal.

mod accidents;
mod background;
mod clock;
mod coach;
mod driver;
mod gallery;
mod games;
mod hosting;
mod library;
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
mod study;
