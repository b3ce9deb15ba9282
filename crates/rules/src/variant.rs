//! The named presets.

use std::{fmt, str::FromStr, sync::LazyLock};

use serde::Deserialize;

use crate::key::{RuleKey, RulesError};

/// A traditional rule set, which [`Adjustments`](super::Adjustments) can change.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// ǁHūs: half of each inner row is filled, and a single hole can be captured.
    #[default]
    Hus,
    /// Owela: one inner hole fewer than half is filled, and only full columns are captured.
    Owela,
    /// The Damara game: four filled inner holes, and only full columns are captured.
    Damara,
    /// ǁHūs on sixteen holes, with no captures in the first two moves.
    Tournament,
    /// The Nama game: ǁHūs on sixteen holes, in which only full columns are captured.
    Nama,
}

#[derive(Deserialize)]
pub(crate) struct Preset {
    pub holes: usize,
    pub single_hole_capture: bool,
    filled_inner_holes: Filling,
    pub truce: u32,
}

/// How many of a side's inner holes start with stones: half the row minus a number, or a fixed
/// number.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Filling {
    HalfLess(usize),
    Exactly(usize),
}

impl Preset {
    pub fn filled_inner_holes(&self, holes: usize) -> usize {
        match self.filled_inner_holes {
            Filling::HalfLess(gap) => holes / 2 - gap,
            Filling::Exactly(filled) => filled,
        }
    }
}

impl Variant {
    // Listed by hand, because deriving `VariantArray` would put the list and that trait in the
    // public API.
    #[doc(hidden)]
    pub const ALL: [Variant; 5] =
        [Variant::Hus, Variant::Owela, Variant::Damara, Variant::Tournament, Variant::Nama];

    pub(crate) fn preset(self) -> &'static Preset {
        static PRESETS: LazyLock<[Preset; Variant::ALL.len()]> = LazyLock::new(|| {
            Variant::ALL.map(|variant| {
                toml::from_str(variant.preset_file()).expect("the embedded presets are valid")
            })
        });
        &PRESETS[self as usize]
    }

    fn preset_file(self) -> &'static str {
        match self {
            Variant::Hus => include_str!("../assets/variants/hus.toml"),
            Variant::Owela => include_str!("../assets/variants/owela.toml"),
            Variant::Damara => include_str!("../assets/variants/damara.toml"),
            Variant::Tournament => include_str!("../assets/variants/tournament.toml"),
            Variant::Nama => include_str!("../assets/variants/nama.toml"),
        }
    }

    /// The name shown to players.
    #[doc(hidden)]
    pub fn title(self) -> &'static str {
        match self {
            Variant::Hus => "ǁHūs",
            Variant::Owela => "Owela",
            Variant::Damara => "Damara",
            Variant::Tournament => "Tournament",
            Variant::Nama => "Nama",
        }
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&format!("{self:?}").to_lowercase())
    }
}

impl FromStr for Variant {
    type Err = RulesError;

    /// Ignores letter case, and accepts the usual ways to type the click and the long vowel of
    /// ǁHūs.
    fn from_str(text: &str) -> Result<Self, RulesError> {
        let plain = text
            .trim()
            .trim_start_matches(['ǁ', '‖', '∥', '|', '/'])
            .to_lowercase()
            .replace(['ū', 'û'], "u")
            .replace(['\u{304}', '\u{302}'], "");
        Variant::ALL
            .into_iter()
            .find(|variant| variant.to_string() == plain)
            .ok_or_else(|| RulesError::new(RuleKey::Variant, text))
    }
}
