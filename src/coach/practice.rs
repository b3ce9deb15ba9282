//! Which bot to play next. Results are letters, oldest first: `w`, `d` or `l` for the player.

use crate::bot::Strength;

/// "3 won, 1 lost".
pub fn score(results: &str) -> String {
    let count = |letter| results.matches(letter).count();
    let drawn = if count('d') > 0 { format!(", {} drawn", count('d')) } else { String::new() };
    format!("{} won, {} lost{drawn}", count('w'), count('l'))
}

/// Whether the player has ever won three of four games in a row.
pub fn has_mastered(results: &str) -> bool {
    let window = results.len().clamp(1, 4);
    results
        .as_bytes()
        .windows(window)
        .any(|games| games.iter().filter(|&&game| game == b'w').count() >= 3)
}

/// The bot above the strongest that has been mastered.
pub fn suggestion<'a>(results: impl Fn(&str) -> &'a str) -> Strength {
    let mastered = Strength::ALL.iter().rposition(|bot| has_mastered(results(&bot.to_string())));
    mastered
        .map_or(Strength::Random, |index| *Strength::ALL.get(index + 1).unwrap_or(&Strength::Best))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn three_wins_in_four_move_the_player_up() {
        let after = |greedy, level3| {
            suggestion(|bot| {
                if bot == "greedy" {
                    greedy
                } else if bot == "level3" {
                    level3
                } else {
                    ""
                }
            })
        };
        assert_eq!(after("wlwlw", ""), Strength::Random);
        assert_eq!(after("llwlww", ""), Strength::Level1);
        assert_eq!(after("", "www"), Strength::Level4);
    }
}
