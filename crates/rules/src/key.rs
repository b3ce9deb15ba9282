//! The keys of a rule set, each declared once. Rules files, saved games, command-line flags, UGI
//! options and error messages all follow from this table.

use std::ops::RangeInclusive;

use strum::{IntoStaticStr, VariantArray};

use crate::text::{folded, quoted};

/// The range of row lengths. A row length must also be even.
pub const HOLES: RangeInclusive<usize> = 4..=32;

/// One setting of a rule set. Its name is in snake case in files, in kebab case as a command-line
/// flag, and spelt like the enum variant as a UGI option.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum RuleKey {
    Variant,
    Holes,
    SingleHoleCapture,
    LiftWithCapture,
    FilledInnerHoles,
    Truce,
    LapLimit,
    Direction,
}

/// The kind of value that a key takes.
pub enum RuleKind {
    Choice {
        names: &'static [&'static str],
    },
    Flag,
    /// `unit` is the placeholder for the number in the command line's help, such as `MOVES`.
    Number {
        range: RangeInclusive<u32>,
        unit: &'static str,
    },
}

pub struct RuleSpec {
    pub kind: RuleKind,
    pub help: &'static str,
    /// Describes the valid values. Error messages put it after the words "it must be".
    accepted: &'static str,
}

impl RuleKey {
    pub fn spec(self) -> RuleSpec {
        let most_holes = *HOLES.end() as u32;
        let number = |range, unit| RuleKind::Number { range, unit };
        let (kind, help, accepted) = match self {
            RuleKey::Variant => (
                RuleKind::Choice { names: &["hus", "owela", "damara", "tournament", "nama"] },
                "Start afresh from a preset: hus, owela, damara, tournament or nama",
                "hus, owela, damara, tournament or nama",
            ),
            RuleKey::Holes => (
                number(*HOLES.start() as u32..=most_holes, "N"),
                "Holes in a row: even, 4 to 32",
                "an even number from 4 to 32",
            ),
            RuleKey::SingleHoleCapture => (
                RuleKind::Flag,
                "Whether an inner hole can be captured when the hole behind it is empty",
                "true or false",
            ),
            RuleKey::LiftWithCapture => (
                RuleKind::Flag,
                "Whether your own stones are lifted with the captured ones, and sown together",
                "true or false",
            ),
            RuleKey::FilledInnerHoles => (
                number(0..=most_holes, "N"),
                "Inner holes that start with stones",
                "a number from 0 to the number of holes in a row",
            ),
            RuleKey::Truce => (
                number(0..=1_000_000, "MOVES"),
                "Moves at the start of a game in which nothing is captured",
                "a number from 0 to 1000000",
            ),
            RuleKey::LapLimit => (
                number(100..=100_000, "LAPS"),
                "Laps after which a move is stopped: 100 to 100000",
                "a number from 100 to 100000",
            ),
            RuleKey::Direction => (
                RuleKind::Choice { names: &["anticlockwise", "clockwise"] },
                "The way that stones go round: anticlockwise or clockwise",
                "anticlockwise or clockwise",
            ),
        };
        RuleSpec { kind, help, accepted }
    }

    pub fn all() -> impl Iterator<Item = RuleKey> + Clone {
        RuleKey::VARIANTS.iter().copied()
    }

    /// Returns the key called `name`, ignoring letter case and word separators.
    pub fn named(name: &str) -> Option<RuleKey> {
        let name = folded(name);
        RuleKey::all().find(|key| folded(key.name()) == name)
    }

    /// The key's name in files, such as `lap_limit`.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The name of the key's command-line flag, such as `lap-limit`.
    pub fn flag_name(self) -> String {
        self.name().replace('_', "-")
    }

    /// The name of the key's UGI option, such as `LapLimit`.
    pub fn option_name(self) -> String {
        format!("{self:?}")
    }

    /// Returns an error if `number` is outside this key's range, or if `meets_conditions` is false.
    /// The caller uses that flag for any further condition, such as being even.
    pub fn check(self, number: u64, meets_conditions: bool) -> Result<(), RulesError> {
        match (self.spec().kind, u32::try_from(number)) {
            (RuleKind::Number { range, .. }, Ok(number))
                if range.contains(&number) && meets_conditions =>
            {
                Ok(())
            }
            _ => Err(RulesError::new(self, &number.to_string())),
        }
    }
}

/// The error for an invalid value of a rule. Its message says which values are valid.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} cannot be {value}: it must be {}", key.name(), key.spec().accepted)]
pub struct RulesError {
    #[doc(hidden)]
    pub key: RuleKey,
    #[doc(hidden)]
    pub value: String,
}

impl RulesError {
    #[doc(hidden)]
    pub fn new(key: RuleKey, value: &str) -> RulesError {
        RulesError { key, value: quoted(value) }
    }
}
