//! ǁHūs and Owela, Namibia's four-row mancala: the rules, games, saved games and bots of the
//! `hus` program.
//!
//! ```
//! use hus::bot::{Bot, Strength};
//! use hus::game::Game;
//! use hus::record::Record;
//! use hus::rules::{Rules, Variant};
//!
//! let mut game = Game::new(Rules::with_holes(Variant::Owela, 12)?);
//! game.play("B9".parse()?)?;
//! let reply = Bot::new(Strength::Level4, 1).choose(&game).expect("North has moves");
//! game.play(reply)?;
//!
//! let saved = Record::new(&game).to_string();
//! assert_eq!(Record::parse(saved.as_bytes(), &Rules::default())?.game().moves(), game.moves());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// Much that is private to the library is there for the program, and some of the program for hosting.
#![cfg_attr(not(feature = "ssh"), allow(dead_code, unused_imports))]

pub mod bot;
pub mod game;
pub mod record;
pub mod rules;

mod engine;
mod lock;
mod simd;
mod text;

#[cfg(feature = "app")]
mod arena;
#[cfg(feature = "app")]
mod cli;
#[cfg(feature = "app")]
mod coach;
#[cfg(feature = "app")]
mod cycle;
#[cfg(feature = "app")]
mod export;
#[cfg(feature = "app")]
mod locale;
#[cfg(feature = "app")]
mod opening;
#[cfg(feature = "app")]
mod plain;
#[cfg(feature = "app")]
mod player;
#[cfg(feature = "app")]
mod runner;
#[cfg(feature = "app")]
mod signals;
#[cfg(feature = "ssh")]
mod ssh;
#[cfg(feature = "app")]
mod store;
#[cfg(feature = "app")]
mod study;
#[cfg(feature = "app")]
mod table;
#[cfg(all(feature = "app", any(test, feature = "tools")))]
#[doc(hidden)]
pub mod tools;
#[cfg(feature = "app")]
mod tui;
#[cfg(feature = "app")]
mod wording;
#[cfg(feature = "app")]
mod workers;

/// The program, which is not part of the library's interface.
#[cfg(feature = "app")]
#[doc(hidden)]
pub use cli::main;

/// Gives `bytes` to each private reader, for `cargo fuzz`.
#[cfg(fuzzing)]
#[doc(hidden)]
pub fn read_as_everything(bytes: &[u8]) {
    _ = record::rules_file::WrittenRules::parse(bytes)
        .map(|written| written.rules(Default::default()));
    _ = store::settings::Settings::default().read(bytes);
    _ = store::progress::Progress::parse(bytes);
    _ = arena::openings::parse(bytes, rules::Rules::default(), 10);
    _ = String::from_utf8_lossy(bytes).parse::<player::Player>();
}

/// The private writer, for `cargo fuzz`.
#[cfg(fuzzing)]
#[doc(hidden)]
pub fn as_move_text(record: &record::Record) -> String {
    record.to_move_text()
}

/// Property tests draw the same cases on every run.
#[cfg(test)]
fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(1);
    proptest::test_runner::Config {
        cases,
        rng_seed,
        failure_persistence: None,
        ..Default::default()
    }
}
