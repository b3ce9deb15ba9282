//! Numbers in text.

/// A chance from 0 to 1, as "64%".
pub fn percent(chance: f64) -> String {
    format!("{:.0}%", 100.0 * chance)
}
