//! Rule sets: a preset, and the changes made to it.

use std::fmt;

use crate::{
    direction::Direction,
    key::{RuleKey, RulesError},
    text::yes_or_no,
    variant::Variant,
};

const USUAL_LAP_LIMIT: u32 = 1000;

/// A complete and valid rule set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    variant: Variant,
    holes: usize,
    single_hole_capture: bool,
    lift_with_capture: bool,
    filled_inner_holes: usize,
    truce: u32,
    lap_limit: u32,
    direction: Direction,
}

impl Rules {
    /// Returns the preset rules of `variant`, unchanged.
    pub fn new(variant: Variant) -> Rules {
        Adjustments::of(variant).rules().expect("the embedded presets are valid")
    }

    /// Returns the preset rules of `variant`, on a board with `holes` holes in each row.
    pub fn with_holes(variant: Variant, holes: usize) -> Result<Rules, RulesError> {
        Adjustments { holes: Some(holes), ..Adjustments::of(variant) }.rules()
    }

    /// The preset that these rules started from.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// The number of holes in each row.
    pub fn holes(&self) -> usize {
        self.holes
    }

    /// Whether an inner hole can be captured when the outer hole behind it is empty.
    pub fn single_hole_capture(&self) -> bool {
        self.single_hole_capture
    }

    /// Whether a capture also lifts the stones in the hole where the lap ended, and sows them
    /// together with the captured ones. Otherwise they stay.
    pub fn lift_with_capture(&self) -> bool {
        self.lift_with_capture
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

    /// The direction of sowing.
    pub fn direction(&self) -> Direction {
        self.direction
    }

    #[doc(hidden)]
    pub fn with_direction(self, direction: Direction) -> Rules {
        Rules { direction, ..self }
    }

    #[doc(hidden)]
    pub fn with_lift(self, lift_with_capture: bool) -> Rules {
        Rules { lift_with_capture, ..self }
    }

    /// The keys to send to an outside engine. Most engines have no option for the direction or the
    /// lift, so those are left out unless they differ from the preset.
    #[doc(hidden)]
    pub fn keys_for_engines(&self) -> impl Iterator<Item = RuleKey> + use<> {
        let changed = Vec::from_iter(self.changed_keys());
        RuleKey::all().filter(move |key| {
            !matches!(key, RuleKey::Direction | RuleKey::LiftWithCapture) || changed.contains(key)
        })
    }

    /// The keys whose values differ from those of the preset at this row length.
    #[doc(hidden)]
    pub fn changed_keys(&self) -> impl Iterator<Item = RuleKey> + use<> {
        let (rules, preset) = (*self, self.unadjusted());
        RuleKey::all().filter(move |&key| rules.value(key) != preset.value(key))
    }

    /// Adapts these rules to a position whose rows have `holes` holes. If that changes the row
    /// length, the number of filled inner holes is reset to the preset's value for the new length.
    #[doc(hidden)]
    pub fn fitted_to(self, holes: usize) -> Rules {
        if holes == self.holes {
            return self;
        }
        Rules { holes, filled_inner_holes: self.variant.preset().filled_inner_holes(holes), ..self }
    }

    /// The value of `key` as a rules file spells it, without quotes.
    #[doc(hidden)]
    pub fn value(&self, key: RuleKey) -> String {
        match key {
            RuleKey::Variant => self.variant.to_string(),
            RuleKey::Holes => self.holes.to_string(),
            RuleKey::SingleHoleCapture => self.single_hole_capture.to_string(),
            RuleKey::LiftWithCapture => self.lift_with_capture.to_string(),
            RuleKey::FilledInnerHoles => self.filled_inner_holes.to_string(),
            RuleKey::Truce => self.truce.to_string(),
            RuleKey::LapLimit => self.lap_limit.to_string(),
            RuleKey::Direction => self.direction.to_string(),
        }
    }

    /// Returns the adjustments that produce these rules. The variant and the row length are always
    /// set, and the other values only where they differ from the preset.
    #[doc(hidden)]
    pub fn adjustments(&self) -> Adjustments {
        fn changed<T: PartialEq>(value: T, preset: T) -> Option<T> {
            (value != preset).then_some(value)
        }
        let preset = self.unadjusted();
        Adjustments {
            variant: Some(self.variant),
            holes: Some(self.holes),
            single_hole_capture: changed(self.single_hole_capture, preset.single_hole_capture),
            lift_with_capture: changed(self.lift_with_capture, preset.lift_with_capture),
            filled_inner_holes: changed(self.filled_inner_holes, preset.filled_inner_holes),
            truce: changed(self.truce, preset.truce),
            lap_limit: changed(self.lap_limit, preset.lap_limit),
            direction: changed(self.direction, preset.direction),
        }
    }

    /// Returns the unchanged preset of this variant, at this row length.
    #[doc(hidden)]
    pub fn unadjusted(&self) -> Rules {
        Rules::new(self.variant).fitted_to(self.holes)
    }

    /// Whether the rules differ from their preset in a way that their short name does not show.
    #[doc(hidden)]
    pub fn is_adjusted(&self) -> bool {
        *self != self.unadjusted().with_direction(self.direction).with_lift(self.lift_with_capture)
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
        if self.direction != Direction::default() {
            write!(f, " {}", self.direction)?;
        }
        if self.lift_with_capture {
            f.write_str(" with the lift")?;
        }
        if self.is_adjusted() { f.write_str(" (adjusted)") } else { Ok(()) }
    }
}

/// Changes to a preset. A field that is `None` keeps the preset's value.
///
/// ```
/// # use hus_rules::{Adjustments, Variant};
///
/// let mut changes = Adjustments::of(Variant::Owela);
/// changes.single_hole_capture = Some(true);
/// assert_eq!(changes.rules()?.filled_inner_holes(), 3);
/// # Ok::<(), hus_rules::RulesError>(())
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
    /// See [`Rules::lift_with_capture`]. It is false in every preset.
    pub lift_with_capture: Option<bool>,
    /// See [`Rules::filled_inner_holes`]. From 0 to the number of holes in a row.
    pub filled_inner_holes: Option<usize>,
    /// See [`Rules::truce`]. At most a million moves.
    pub truce: Option<u32>,
    /// See [`Rules::lap_limit`]. From 100 to 100,000.
    pub lap_limit: Option<u32>,
    /// The direction of sowing, which is anticlockwise in every preset.
    pub direction: Option<Direction>,
}

impl Adjustments {
    /// Returns adjustments that select `variant` and change nothing in it.
    pub fn of(variant: Variant) -> Adjustments {
        Adjustments { variant: Some(variant), ..Adjustments::default() }
    }

    /// Applies the changes to the preset. Fails if a value is out of range.
    pub fn rules(&self) -> Result<Rules, RulesError> {
        let variant = self.variant.unwrap_or_default();
        let preset = variant.preset();
        let holes = self.holes.unwrap_or(preset.holes);
        RuleKey::Holes.check(holes as u64, holes.is_multiple_of(2))?;
        let filled = self.filled_inner_holes.unwrap_or(preset.filled_inner_holes(holes));
        RuleKey::FilledInnerHoles.check(filled as u64, filled <= holes)?;
        let truce = self.truce.unwrap_or(preset.truce);
        RuleKey::Truce.check(truce.into(), true)?;
        let lap_limit = self.lap_limit.unwrap_or(USUAL_LAP_LIMIT);
        RuleKey::LapLimit.check(lap_limit.into(), true)?;
        Ok(Rules {
            variant,
            holes,
            single_hole_capture: self.single_hole_capture.unwrap_or(preset.single_hole_capture),
            lift_with_capture: self.lift_with_capture.unwrap_or(false),
            filled_inner_holes: filled,
            truce,
            lap_limit,
            direction: self.direction.unwrap_or_default(),
        })
    }

    /// Returns a copy edited by `change`. Other crates cannot use struct update syntax on this
    /// type, because it is `non_exhaustive`.
    #[doc(hidden)]
    pub fn with(mut self, change: impl FnOnce(&mut Adjustments)) -> Adjustments {
        change(&mut self);
        self
    }

    /// Merges two sets of changes. Each field comes from `self` if it is set there, and otherwise
    /// from `base`.
    #[doc(hidden)]
    pub fn over(self, base: Adjustments) -> Adjustments {
        Adjustments {
            variant: self.variant.or(base.variant),
            holes: self.holes.or(base.holes),
            single_hole_capture: self.single_hole_capture.or(base.single_hole_capture),
            lift_with_capture: self.lift_with_capture.or(base.lift_with_capture),
            filled_inner_holes: self.filled_inner_holes.or(base.filled_inner_holes),
            truce: self.truce.or(base.truce),
            lap_limit: self.lap_limit.or(base.lap_limit),
            direction: self.direction.or(base.direction),
        }
    }

    /// Whether every field that is set in both `self` and `other` has the same value in both.
    #[doc(hidden)]
    pub fn agrees_with(self, other: Adjustments) -> bool {
        self.over(other) == other.over(self)
    }

    /// Sets one key from its text. Ranges are checked by [`Adjustments::rules`].
    #[doc(hidden)]
    pub fn set(&mut self, key: RuleKey, text: &str) -> Result<(), RulesError> {
        let refused = || RulesError::new(key, text);
        let flag = || yes_or_no(text).ok_or_else(refused);
        let number = || text.trim().parse::<u32>().map_err(|_| refused());
        match key {
            RuleKey::Variant => self.variant = Some(text.parse()?),
            RuleKey::Holes => self.holes = Some(number()? as usize),
            RuleKey::SingleHoleCapture => self.single_hole_capture = Some(flag()?),
            RuleKey::LiftWithCapture => self.lift_with_capture = Some(flag()?),
            RuleKey::FilledInnerHoles => self.filled_inner_holes = Some(number()? as usize),
            RuleKey::Truce => self.truce = Some(number()?),
            RuleKey::LapLimit => self.lap_limit = Some(number()?),
            RuleKey::Direction => self.direction = Some(text.parse()?),
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::RuleKind;

    #[test]
    fn the_names_that_a_key_offers_are_all_its_values() {
        let names = |key: RuleKey| match key.spec().kind {
            RuleKind::Choice { names } => names,
            _ => panic!("{key:?} is a choice"),
        };
        assert_eq!(names(RuleKey::Variant), Variant::ALL.map(|variant| variant.to_string()));
        assert_eq!(names(RuleKey::Direction), Direction::BOTH.map(|way| way.to_string()));
    }
}
