//! Numbers in words.

/// "1 lap", "2 laps".
pub fn counted(number: impl TryInto<u64>, noun: &str) -> String {
    match number.try_into().unwrap_or(u64::MAX) {
        1 => format!("1 {noun}"),
        number => format!("{number} {noun}s"),
    }
}

/// A chance from 0 to 1, as "64%".
pub fn percent(chance: f64) -> String {
    format!("{:.0}%", 100.0 * chance)
}
