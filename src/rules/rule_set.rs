//! Rule sets: a preset, and the changes made to it.

use std::{fmt, ops::RangeInclusive};

use super::Variant;
use crate::text::quoted;

pub(crate) const HOLES: RangeInclusive<usize> = 4..=32;
const TRUCE: RangeInclusive<u32> = 0..=1_000_000;
const LAP_LIMIT: RangeInclusive<u32> = 100..=100_000;
const USUAL_LAP_LIMIT: u32 = 1000;

/// A complete and valid rule set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    variant: Variant,
    holes: usize,
    single_hole_capture: bool,
    filled_inner_holes: usize,
    truce: u32,
    lap_limit: u32,
}

impl Rules {
    /// The preset, unchanged.
    pub fn new(variant: Variant) -> Rules {
        Adjustments::of(variant).rules().expect("the embedded presets are valid")
    }

    /// The preset on a board with `holes` in a row.
    pub fn with_holes(variant: Variant, holes: usize) -> Result<Rules, RulesError> {
        Adjustments { holes: Some(holes), ..Adjustments::of(variant) }.rules()
    }

    /// The preset that these rules started from.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// The holes in a row.
    pub fn holes(&self) -> usize {
        self.holes
    }

    /// Whether an inner hole can be captured when the outer hole behind it is empty.
    pub fn single_hole_capture(&self) -> bool {
        self.single_hole_capture
    }

    /// How many inner holes start with stones, counted from their owner's right.
    pub fn filled_inner_holes(&self) -> usize {
        self.filled_inner_holes
    }

    /// The number of moves at the start of a game in which nothing is captured.
    pub fn truce(&self) -> u32 {
        self.truce
    }

    /// The number of laps after which a move is stopped.
    pub fn lap_limit(&self) -> u32 {
        self.lap_limit
    }

    /// These rules for a position that brings its own row length.
    pub(crate) fn fitted_to(self, holes: usize) -> Rules {
        if holes == self.holes {
            return self;
        }
        Rules { holes, filled_inner_holes: self.variant.preset().filled_inner_holes(holes), ..self }
    }

    /// The value of `key` as a rules file spells it, without quotes.
    pub(crate) fn value(&self, key: RuleKey) -> String {
        match key {
            RuleKey::Variant => self.variant.to_string(),
            RuleKey::Holes => self.holes.to_string(),
            RuleKey::SingleHoleCapture => self.single_hole_capture.to_string(),
            RuleKey::FilledInnerHoles => self.filled_inner_holes.to_string(),
            RuleKey::Truce => self.truce.to_string(),
            RuleKey::LapLimit => self.lap_limit.to_string(),
        }
    }

    /// The fewest changes to the preset that give these rules.
    pub(crate) fn adjustments(&self) -> Adjustments {
        let mut adjustments =
            Adjustments { holes: Some(self.holes), ..Adjustments::of(self.variant) };
        for key in self.changes() {
            adjustments.set(key, &self.value(key)).expect("a value reads back");
        }
        adjustments
    }

    /// The keys whose values are not the preset's for this row length.
    pub(crate) fn changes(&self) -> impl Iterator<Item = RuleKey> {
        let preset = Rules::new(self.variant).fitted_to(self.holes);
        RuleKey::ALL.into_iter().filter(move |&key| self.value(key) != preset.value(key))
    }
}

impl Default for Rules {
    fn default() -> Rules {
        Rules::new(Variant::default())
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} 4×{}", self.variant.title(), self.holes)?;
        if self.changes().next().is_some() { f.write_str(" (adjusted)") } else { Ok(()) }
    }
}

/// Changes to a preset. What is left as `None` keeps the preset's value.
///
/// ```
/// use hus::rules::{Adjustments, Variant};
///
/// let mut changes = Adjustments::of(Variant::Owela);
/// changes.single_hole_capture = Some(true);
/// assert_eq!(changes.rules()?.filled_inner_holes(), 3);
/// # Ok::<(), hus::rules::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Adjustments {
    /// The preset; ǁHūs if none is named.
    pub variant: Option<Variant>,
    /// Holes in a row: even, 4 to 32.
    pub holes: Option<usize>,
    /// See [`Rules::single_hole_capture`].
    pub single_hole_capture: Option<bool>,
    /// From 0 to the number of holes.
    pub filled_inner_holes: Option<usize>,
    /// Up to a million moves.
    pub truce: Option<u32>,
    /// From 100 to 100,000.
    pub lap_limit: Option<u32>,
}

impl Adjustments {
    /// No changes to `variant`.
    pub fn of(variant: Variant) -> Adjustments {
        Adjustments { variant: Some(variant), ..Adjustments::default() }
    }

    /// The rules that result, if every value is in range.
    pub fn rules(&self) -> Result<Rules, RulesError> {
        let variant = self.variant.unwrap_or_default();
        let preset = variant.preset();
        let holes = self.holes.unwrap_or(preset.holes);
        RuleKey::Holes.require(HOLES.contains(&holes) && holes.is_multiple_of(2), holes)?;
        let filled = self.filled_inner_holes.unwrap_or(preset.filled_inner_holes(holes));
        RuleKey::FilledInnerHoles.require(filled <= holes, filled)?;
        let truce = self.truce.unwrap_or(preset.truce);
        RuleKey::Truce.require(TRUCE.contains(&truce), truce)?;
        let lap_limit = self.lap_limit.unwrap_or(USUAL_LAP_LIMIT);
        RuleKey::LapLimit.require(LAP_LIMIT.contains(&lap_limit), lap_limit)?;
        Ok(Rules {
            variant,
            holes,
            single_hole_capture: self.single_hole_capture.unwrap_or(preset.single_hole_capture),
            filled_inner_holes: filled,
            truce,
            lap_limit,
        })
    }

    /// These changes, with `base` supplying the rest.
    pub(crate) fn over(self, base: Adjustments) -> Adjustments {
        Adjustments {
            variant: self.variant.or(base.variant),
            holes: self.holes.or(base.holes),
            single_hole_capture: self.single_hole_capture.or(base.single_hole_capture),
            filled_inner_holes: self.filled_inner_holes.or(base.filled_inner_holes),
            truce: self.truce.or(base.truce),
            lap_limit: self.lap_limit.or(base.lap_limit),
        }
    }

    /// Sets one key from its text. Ranges are checked by [`Adjustments::rules`].
    pub(crate) fn set(&mut self, key: RuleKey, text: &str) -> Result<(), RulesError> {
        let refused = || RulesError::new(key, text);
        let number = || text.trim().parse::<u32>().map_err(|_| refused());
        match key {
            RuleKey::Variant => self.variant = Some(text.parse()?),
            RuleKey::Holes => self.holes = Some(number()? as usize),
            RuleKey::SingleHoleCapture => {
                self.single_hole_capture = Some(crate::text::yes_or_no(text).ok_or_else(refused)?);
            }
            RuleKey::FilledInnerHoles => self.filled_inner_holes = Some(number()? as usize),
            RuleKey::Truce => self.truce = Some(number()?),
            RuleKey::LapLimit => self.lap_limit = Some(number()?),
        }
        Ok(())
    }
}

/// A setting of the rules, as files, flags and engine options name it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RuleKey {
    Variant,
    Holes,
    SingleHoleCapture,
    FilledInnerHoles,
    Truce,
    LapLimit,
}

impl RuleKey {
    pub const ALL: [RuleKey; 6] = [
        RuleKey::Variant,
        RuleKey::Holes,
        RuleKey::SingleHoleCapture,
        RuleKey::FilledInnerHoles,
        RuleKey::Truce,
        RuleKey::LapLimit,
    ];

    pub fn name(self) -> &'static str {
        match self {
            RuleKey::Variant => "variant",
            RuleKey::Holes => "holes",
            RuleKey::SingleHoleCapture => "single_hole_capture",
            RuleKey::FilledInnerHoles => "filled_inner_holes",
            RuleKey::Truce => "truce",
            RuleKey::LapLimit => "lap_limit",
        }
    }

    /// The name of its UGI option: `LapLimit`.
    pub fn option_name(self) -> String {
        format!("{self:?}")
    }

    /// The bounds of a key that takes a number.
    pub fn range(self) -> Option<RangeInclusive<u32>> {
        match self {
            RuleKey::Variant | RuleKey::SingleHoleCapture => None,
            RuleKey::Holes => Some(*HOLES.start() as u32..=*HOLES.end() as u32),
            RuleKey::FilledInnerHoles => Some(0..=*HOLES.end() as u32),
            RuleKey::Truce => Some(TRUCE),
            RuleKey::LapLimit => Some(LAP_LIMIT),
        }
    }

    fn accepted(self) -> &'static str {
        match self {
            RuleKey::Variant => "hus, owela, damara or tournament",
            RuleKey::Holes => "an even number from 4 to 32",
            RuleKey::SingleHoleCapture => "true or false",
            RuleKey::FilledInnerHoles => "a number from 0 to the number of holes in a row",
            RuleKey::Truce => "a number from 0 to 1000000",
            RuleKey::LapLimit => "a number from 100 to 100000",
        }
    }

    fn require(self, holds: bool, value: impl ToString) -> Result<(), RulesError> {
        if holds { Ok(()) } else { Err(RulesError::new(self, &value.to_string())) }
    }
}

/// A value that the rules do not accept. Its message says what they would.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} cannot be {value}: it must be {}", key.name(), key.accepted())]
pub struct RulesError {
    pub(crate) key: RuleKey,
    value: String,
}

impl RulesError {
    pub(super) fn new(key: RuleKey, value: &str) -> RulesError {
        RulesError { key, value: quoted(value) }
    }
}
