//! Reading saved games of formats 1 and 2. Nothing else knows of them.
//!
//! They have the keys of format 3, with these differences. Format 1 gained most of its keys late,
//! and a user may have had those in a file before they meant anything. So a value of another kind
//! is passed over, unless the file was plainly written after that.
//! A text that states no format, such as move text, is read in this way too.

use crate::{
    document::{self, Field},
    error::ReadError,
    game_id::GameId,
    keys,
    saved::{FORMAT, SavedGame},
};

/// A bad value of one of these was never a fault.
const ALWAYS_PASSED_OVER: [&str; 8] = [
    "id",
    "opening_moves",
    "other_tags",
    "earlier_until",
    "earlier_south",
    "earlier_south_player",
    "earlier_north",
    "earlier_north_player",
];

/// The `fields` as format 3 has them, which is without any that may be the user's own.
pub fn upgraded(fields: &[Field]) -> Result<Vec<Field>, ReadError> {
    let mut fields = fields.to_vec();
    if !is_older(&fields) {
        return Ok(fields);
    }
    let is_late = has_a_late_value(&fields);
    fields.retain(|field| {
        let is_bare_number =
            field.is("clock") && field.text().is_ok_and(|text| !text.contains('+'));
        !keys::ONLY_IN_A_SAVED_GAME.iter().any(|key| field.is(key)) && (is_late || !is_bare_number)
    });
    let may_be_users_own = |field: &Field| {
        !keys::is_known(field) && (!is_late || ALWAYS_PASSED_OVER.iter().any(|key| field.is(key)))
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

/// Whether the file has a value that only this program would have written.
fn has_a_late_value(fields: &[Field]) -> bool {
    let first_time = text(fields, "clock_times").split_whitespace().next();
    ["id", "series"].iter().any(|key| text(fields, key).parse::<GameId>().is_ok())
        || first_time.is_some_and(|time| time.parse::<f64>().is_ok_and(|time| time >= 0.0))
}

fn text<'a>(fields: &'a [Field], key: &str) -> &'a str {
    document::find(fields, key).and_then(|field| field.text().ok()).unwrap_or_default()
}
