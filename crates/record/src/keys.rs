//! The keys of a saved game, and checks that tell a user's custom keys from misspelt or misplaced
//! ones.

use hus_language::t;
use hus_rules::{
    Adjustments, Position, RuleKey,
    text::{folded, quoted},
};

use crate::{
    document::{self, Field, Value},
    error::ReadError,
};

/// The main keys. A key that is close to one of them is taken for a misspelling.
pub const KEYS: [&str; 12] = [
    "format",
    "title",
    "date",
    "south",
    "north",
    "south_player",
    "north_player",
    "result",
    "ending",
    "start",
    "moves",
    "rules",
];
/// The remaining keys of a saved game that move text also has as tags.
const OTHER_KEYS: [&str; 21] = [
    "id",
    "helped",
    "aid",
    "played_on",
    "earlier_until",
    "earlier_south",
    "earlier_south_player",
    "earlier_north",
    "earlier_north_player",
    "movetime",
    "opening_moves",
    "host_side",
    "series",
    "best_of",
    "series_score",
    "clock",
    "clock_south",
    "clock_north",
    "clock_times",
    "clock_south_owes",
    "clock_north_owes",
];
/// Keys that only concern the owner's library, and so are left out of move text.
pub const ONLY_IN_A_SAVED_GAME: [&str; 2] = ["last_played", "invitation"];
const NAMES_FOR_START: [&str; 8] = [
    "start",
    "position",
    "start_position",
    "starting_position",
    "initial_position",
    "board",
    "setup",
    "fen",
];

pub fn is_known(field: &Field) -> bool {
    KEYS.iter().any(|key| field.is(key))
}

pub fn is_other_key(key: &str) -> bool {
    OTHER_KEYS.iter().any(|known| folded(known) == folded(key))
}

pub fn is_for_start(key: &str) -> bool {
    NAMES_FOR_START.iter().any(|name| folded(name) == folded(key))
}

/// Allows custom keys, but fails on a key that was probably meant to affect the game: a misspelt
/// main key, or a rule outside `[rules]`.
pub fn check(fields: &[Field]) -> Result<(), ReadError> {
    let has_rules = fields.iter().any(|field| field.is("rules"));
    for field in fields.iter().filter(|field| !is_known(field)) {
        let key = quoted(&field.key);
        // A key `direction` whose value is not a sowing direction is taken for a custom key.
        let is_own = field.is(RuleKey::Direction.name()) && rule_set_by(field).is_none();
        if RuleKey::named(&field.key).is_some() && !is_own {
            return Err(field.error(t!(error_rule_outside_rules, key)));
        }
        if document::nearest(&field.key, &KEYS).is_some() {
            return Err(field.unknown(&KEYS));
        }
        // If the file has a `[rules]` table its rules are clear, so keys that only resemble rules
        // are allowed.
        match &field.value {
            _ if has_rules => {}
            Value::Table(inner) if inner.iter().any(|field| rule_set_by(field).is_some()) => {
                return Err(field.error(t!(error_rules_under_other_heading, key)));
            }
            _ => {
                if let Some(rule) = rule_set_by(field).map(RuleKey::name) {
                    let problem = t!(error_looks_like_a_rule, key, other_key = rule);
                    return Err(field.error(problem));
                }
            }
        }
    }
    Ok(())
}

/// Fails if a key like `board` or `fen` holds a position that is not in `own` (the game's first and
/// last positions), because the user probably meant to write `start`.
pub fn check_positions(fields: &[Field], own: &[Position]) -> Result<(), ReadError> {
    let is_stray = |field: &&Field| {
        is_for_start(&field.key)
            && field
                .text()
                .ok()
                .and_then(|text| text.parse().ok())
                .is_some_and(|position: Position| !own.iter().any(|own| own.repeats(&position)))
    };
    match fields.iter().find(is_stray) {
        Some(field) => Err(field.error(t!(error_key_for_position, key = quoted(&field.key)))),
        None => Ok(()),
    }
}

fn rule_set_by(field: &Field) -> Option<RuleKey> {
    misspelt_rule(&field.key, field.text().ok()?)
}

/// Returns the rule whose name is close to `key`, if `value` is valid for that rule.
pub fn misspelt_rule(key: &str, value: &str) -> Option<RuleKey> {
    let names = Vec::from_iter(RuleKey::all().map(RuleKey::name));
    let rule = RuleKey::named(document::nearest(key, &names)?)?;
    Adjustments::default().set(rule, value).is_ok().then_some(rule)
}
