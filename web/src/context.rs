//! What every screen may need to know about the browser.

use std::collections::BTreeMap;

use hus_language::Language;
use jiff::{Timestamp, civil::Date};
use serde::Deserialize;

use crate::storage::Storage;

/// What the script tells the app when the page opens.
#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Start {
    pub stored: BTreeMap<String, String>,
    /// The browser's languages, like `de-AT`, in order of preference.
    pub languages: Vec<String>,
    /// The page's address, if it has one that a friend could open.
    pub address: Option<String>,
    /// The `seed` in the address, which makes the bots play as with `--seed`.
    pub seed: Option<String>,
    /// Random numbers from the browser, because WebAssembly has none of its own.
    pub entropy: [u32; 2],
    /// How far the local time is ahead of UTC.
    pub minutes_ahead: i64,
}

pub struct Context {
    pub storage: Storage,
    pub address: Option<String>,
    seed: Option<u64>,
    system_language: &'static str,
    minutes_ahead: i64,
    /// The time of the current event, in milliseconds since 1970.
    pub now: i64,
    /// A problem to show until the player next does something.
    pub notice: Option<String>,
}

impl Context {
    pub fn new(start: Start) -> Context {
        fastrand::seed(u64::from(start.entropy[0]) << 32 | u64::from(start.entropy[1]));
        let shipped = |tag: &String| {
            Language::shipped_codes().into_iter().find(|&code| tag.split('-').next() == Some(code))
        };
        Context {
            system_language: start.languages.iter().find_map(shipped).unwrap_or("en"),
            storage: Storage::new(start.stored),
            address: start.address,
            seed: start.seed.and_then(|seed| seed.parse().ok()),
            minutes_ahead: start.minutes_ahead,
            now: 0,
            notice: None,
        }
    }

    pub fn language(&self) -> &'static Language {
        Language::shipped_or_english(self.storage.language().unwrap_or(self.system_language))
    }

    pub fn seed_for_a_game(&self) -> u64 {
        self.seed.unwrap_or_else(|| fastrand::u64(..))
    }

    pub fn timestamp(&self) -> Timestamp {
        Timestamp::from_millisecond(self.now).unwrap_or_default()
    }

    pub fn today(&self) -> Date {
        let local = Timestamp::from_millisecond(self.now + 60_000 * self.minutes_ahead);
        jiff::tz::TimeZone::UTC.to_datetime(local.unwrap_or_default()).date()
    }
}
