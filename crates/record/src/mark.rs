//! The signs that praise or blame a move.

/// As in chess notation, which is also its `Display` form. They are in the order of PGN's `$1` to `$6`.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantArray,
)]
pub enum Mark {
    #[strum(serialize = "!")]
    Good,
    #[strum(serialize = "?")]
    Mistake,
    #[strum(serialize = "!!")]
    Brilliant,
    #[strum(serialize = "??")]
    Blunder,
    #[strum(serialize = "!?")]
    Interesting,
    #[strum(serialize = "?!")]
    Dubious,
}
