//! The UGI options by which an engine says which rules it can play.

use hus_language::{all_of, one_of, t};
use hus_rules::{RuleKey, RuleKind, Rules};

/// Returns the UGI `option` line that declares the rule `key`, with its value in `rules` as the
/// default.
pub fn option_line(key: RuleKey, rules: &Rules) -> String {
    let (kind, values) = match key.spec().kind {
        RuleKind::Choice { names } => ("combo", format!(" var {}", names.join(" var "))),
        RuleKind::Flag => ("check", String::new()),
        RuleKind::Number { range, .. } => {
            ("spin", format!(" min {} max {}", range.start(), range.end()))
        }
    };
    format!("option name {} type {kind} default {}{values}", key.option_name(), rules.value(key))
}

/// Returns a warning that the engine `player` has not declared the rule `options`, with the lines
/// that would declare them. The engine may still play by those rules.
pub fn undeclared(player: &str, options: &[RuleKey]) -> String {
    let names = one_of(options.iter().map(|key| key.option_name()));
    let lines = options.iter().map(|&key| format!("\"{}\"", option_line(key, &Rules::default())));
    t!(forfeit_undeclared, player, list = names, text = all_of(lines))
}
