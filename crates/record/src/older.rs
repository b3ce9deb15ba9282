//! Reading saved games of formats 1 and 2. No other module knows about these formats.
//!
//! They have the same keys as format 3. However, most keys were added during the life of format 1,
//! so an old file may use one of those names as a custom key. An invalid value of such a key is
//! therefore ignored, unless the file was clearly written after the keys were added. A text that
//! states no format, such as move text, is read in the same way.

use crate::{
    document::{self, Field},
    error::ReadError,
    game_id::GameId,
    keys,
    saved::{FORMAT, SavedGame},
};

/// Keys whose invalid values are ignored in every file of an older format.
const IGNORED_IF_INVALID: [&str; 8] = [
    "id",
    "opening_moves",
    "other_tags",
    "earlier_until",
    "earlier_south",
    "earlier_south_player",
    "earlier_north",
    "earlier_north_player",
];

/// Converts `fields` to format 3, by dropping those that may be the user's custom keys.
pub fn upgraded(fields: &[Field]) -> Result<Vec<Field>, ReadError> {
    let mut fields = fields.to_vec();
    if !is_older(&fields) {
        return Ok(fields);
    }
    let has_added_keys = uses_added_keys(&fields);
    fields.retain(|field| {
        let is_bare_number =
            field.is("clock") && field.text().is_ok_and(|text| !text.contains('+'));
        !keys::ONLY_IN_A_SAVED_GAME.iter().any(|key| field.is(key))
            && (has_added_keys || !is_bare_number)
    });
    let may_be_users_own = |field: &Field| {
        !keys::is_known(field)
            && (!has_added_keys || IGNORED_IF_INVALID.iter().any(|key| field.is(key)))
    };
    while let Err((key, error)) = SavedGame::read(&fields) {
        match fields.iter().position(|field| field.is(key) && may_be_users_own(field)) {
            Some(index) => _ = fields.remove(index),
            None => return Err(error),
        }
    }
    Ok(fields)
}

fn is_older(fields: &[Field]) -> bool {
    text(fields, "format").parse() != Ok(FORMAT)
}

/// Whether the file has a valid `id`, `series` or `clock_times`, which shows that this program
/// wrote it after those keys were added.
fn uses_added_keys(fields: &[Field]) -> bool {
    let first_time = text(fields, "clock_times").split_whitespace().next();
    ["id", "series"].iter().any(|key| text(fields, key).parse::<GameId>().is_ok())
        || first_time.is_some_and(|time| time.parse::<f64>().is_ok_and(|time| time >= 0.0))
}

fn text<'a>(fields: &'a [Field], key: &str) -> &'a str {
    document::find(fields, key).and_then(|field| field.text().ok()).unwrap_or_default()
}
