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

// Some of the program's code is used only for hosting, so it is unused without the `ssh` feature.
#![cfg_attr(not(feature = "ssh"), allow(dead_code, unused_imports))]

/// The rules of the game: holes, rule sets, positions and sowing. Nothing here reads a file, a
/// clock or a random number.
///
/// ```
/// use hus::rules::{Position, Rules, Variant};
///
/// let rules = Rules::new(Variant::Hus);
/// let (after, summary) = Position::start(&rules).play(&rules, "A1".parse()?)?;
/// assert_eq!(summary.laps, 5);
/// assert_eq!(summary.last.to_string(), "B2");
/// assert_eq!(after.legal_moves().count(), 12);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub mod rules {
    pub use hus_rules::{
        Adjustments, Direction, Hole, IllegalMove, MoveSummary, NotationError, Position, Rules,
        RulesError, Side, Variant,
    };
}

/// A game: its start, its moves, and how it ended.
///
/// ```
/// use hus::game::{Game, Outcome};
/// use hus::rules::{Rules, Side, Variant};
///
/// let mut game = Game::new(Rules::new(Variant::Owela));
/// game.play("B6".parse()?)?;
/// assert!(game.play("B7".parse()?).is_err(), "it is North's turn");
/// game.resign(Side::North);
/// assert_eq!(game.outcome().and_then(Outcome::winner), Some(Side::South));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub mod game {
    pub use hus_rules::{Game, Outcome};
}

/// Saved games, to and from text.
///
/// ```
/// use hus::record::Record;
/// use hus::rules::{Rules, Side};
///
/// let mut record = Record::parse(b"Friday's game\n1. a1 c1", &Rules::default())?;
/// assert_eq!(record.game().moves().len(), 2);
///
/// record.set_name(Side::South, "Ana");
/// assert!(record.to_string().contains(r#"moves = "A1 C1""#));
/// # Ok::<(), hus::record::ReadError>(())
/// ```
pub mod record {
    pub use hus_record::{ReadError, Record};
}

/// The computer players.
///
/// ```
/// use hus::bot::{Bot, Strength};
/// use hus::game::Game;
/// use hus::rules::Rules;
///
/// let mut game = Game::new(Rules::default());
/// let mut bot = Bot::new(Strength::Level2, 7);
/// while let Some(hole) = bot.choose(&game) {
///     game.play(hole)?;
/// }
/// assert!(game.outcome().is_some());
/// # Ok::<(), hus::rules::IllegalMove>(())
/// ```
pub mod bot {
    pub use hus_engine::bot::Bot;
    pub use hus_rules::{Strength, UnknownStrength};
}

#[cfg(feature = "app")]
mod agent;
#[cfg(feature = "app")]
mod arena;
#[cfg(feature = "app")]
mod cli;
#[cfg(feature = "app")]
mod errors;
#[cfg(feature = "app")]
mod export;
#[cfg(feature = "app")]
mod plain;
#[cfg(feature = "app")]
mod runner;
#[cfg(feature = "app")]
mod signals;
#[cfg(feature = "ssh")]
mod ssh;
#[cfg(feature = "app")]
mod store;
#[cfg(feature = "app")]
mod text;
#[cfg(all(feature = "app", any(test, feature = "tools")))]
#[doc(hidden)]
pub mod tools;
#[cfg(feature = "app")]
mod tui;
#[cfg(feature = "app")]
mod wording;

/// The entry point of the `hus` program. It is not part of the library's API.
#[cfg(feature = "app")]
#[doc(hidden)]
pub use cli::main;

/// Passes `bytes` to each parser that is not in the public API, for `cargo fuzz`.
#[cfg(feature = "fuzzing")]
#[doc(hidden)]
pub fn read_as_everything(bytes: &[u8]) {
    _ = hus_record::rules_file::WrittenRules::parse(bytes)
        .map(|written| written.rules(Default::default()));
    _ = store::settings::Settings::default().read(bytes);
    _ = hus_language::check("xx", &String::from_utf8_lossy(bytes));
    _ = store::progress::Progress::parse(bytes);
    _ = arena::openings::parse(bytes, rules::Rules::default(), 10);
    _ = String::from_utf8_lossy(bytes).parse::<hus_table::player::Player>();
}
