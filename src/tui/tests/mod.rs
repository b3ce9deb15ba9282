//! The screens, driven by keys and clicks without a terminal.

mod background;
mod clock;
mod coach;
mod driver;
mod evening;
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
mod sizes;
mod slips;
mod snapshots;
mod study;
