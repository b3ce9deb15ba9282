//! Move annotations such as `!` and `?`.

/// A judgement of a move, displayed as in chess notation. The variants are in the order of PGN's
/// codes `$1` to `$6`.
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
