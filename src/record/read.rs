//! Text to a record.

use itertools::Itertools;

use super::{
    date,
    details::{Details, PlayerKind, Team, tidied},
    document::{self, Field},
    error::ReadError,
    game_record::Record,
    later_keys::LaterKeys,
    move_list,
    rules_file::WrittenRules,
    source,
    write::{FORMAT, ending},
};
use crate::{
    game::{Game, Outcome},
    rules::{Adjustments, Position, RuleKey, Rules, Side},
    text::{folded, quoted},
};

const KEYS: [&str; 12] = [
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

impl Record {
    /// Reads a saved game or a plain list of moves, in UTF-8 or UTF-16. `fallback` is used if the
    /// text gives no rules.
    pub fn parse(bytes: &[u8], fallback: &Rules) -> Result<Record, ReadError> {
        Record::parse_with(bytes, || Ok(*fallback))
    }

    /// As [`Record::parse`], but looks for other rules only if it needs them.
    pub(crate) fn parse_with(
        bytes: &[u8],
        fallback: impl FnOnce() -> Result<Rules, ReadError>,
    ) -> Result<Record, ReadError> {
        let text = source::decode(bytes)?;
        if text.lines().any(assigns_a_key) {
            return saved_game(&document::parse(&text, Some("moves"))?, fallback);
        }
        let (title, line, moves) = move_list::split_title(&text)?;
        let details = Details { title: title.and_then(tidied), ..Details::default() };
        build(Game::new(fallback()?), details, |game| move_list::play(game, line, moves))
    }
}

fn assigns_a_key(line: &str) -> bool {
    let Some((key, value)) = line.split_once('=') else { return false };
    let key = key.trim().trim_matches(['"', '\'']);
    !key.is_empty()
        && !value.starts_with('=')
        && key.chars().all(|c| c.is_ascii_alphanumeric() || "_-.".contains(c))
}

/// Plays a game out. A fault in it comes with the record of what went before.
fn build(
    mut game: Game,
    details: Details,
    play: impl FnOnce(&mut Game) -> Result<(), ReadError>,
) -> Result<Record, ReadError> {
    let played = play(&mut game);
    let record = Record::with_details(&game, details);
    match played {
        Ok(()) => Ok(record),
        Err(error) => Err(ReadError { readable: Some(Box::new(record)), ..error }),
    }
}

fn saved_game(
    fields: &[Field],
    fallback: impl FnOnce() -> Result<Rules, ReadError>,
) -> Result<Record, ReadError> {
    document::check_format(fields, FORMAT)?;
    fields.iter().try_for_each(check_key)?;
    let find = |key: &str| fields.iter().find(|field| field.is(key));
    let words = |key: &str| {
        let Some(field) = find(key) else { return Ok(None) };
        Ok(tidied(&field.passages()?.iter().map(|(_, text)| text.trim()).join(", ")))
    };
    let later_keys = LaterKeys(fields);
    let details = Details {
        title: words("title")?,
        date: parsed(find("date"), date::parse)?,
        names: [words("south")?, words("north")?].map(|name| Team::named(&name?)),
        players: [words("south_player")?, words("north_player")?]
            .map(|kind| kind.map(PlayerKind::from_text)),
        ..later_keys.details()
    };

    let start = parsed(find("start"), str::parse::<Position>)?;
    let rules = match find("rules") {
        Some(table) => written_rules(table, start)?,
        None => fallback()?,
    };
    let missing = "it has no moves: write moves = \"B5 C4 A3\" above any [rules]";
    let moves = find("moves").ok_or_else(|| ReadError::new(missing))?.passages()?;
    build(
        Game::from_position(rules, start.unwrap_or_else(|| Position::start(&rules))),
        details,
        |game| {
            let played =
                moves.iter().try_for_each(|(line, text)| move_list::play(game, *line, text));
            game.mark_opening(later_keys.opening_length());
            played?;
            find("result").map_or(Ok(()), |result| settle(game, result, find("ending")))
        },
    )
}

/// Keys of the user's own are let be, but not ones that were meant to change the game.
fn check_key(field: &Field) -> Result<(), ReadError> {
    if KEYS.iter().any(|key| field.is(key)) {
        Ok(())
    } else if RuleKey::named(&field.key).is_some() {
        Err(field.error(format!(
            "{} belongs under a [rules] heading, after the moves",
            quoted(&field.key)
        )))
    } else if field.nearest(&KEYS).is_some() {
        Err(field.unknown(&KEYS))
    } else {
        Ok(())
    }
}

/// The value of a field that is there and is not blank.
fn parsed<T, E: ToString>(
    field: Option<&Field>,
    parse: impl Fn(&str) -> Result<T, E>,
) -> Result<Option<T>, ReadError> {
    let Some(field) = field else { return Ok(None) };
    let text = Some(field.text()?).filter(|text| !text.is_empty());
    text.map(parse).transpose().map_err(|error| field.error(error))
}

fn written_rules(table: &Field, start: Option<Position>) -> Result<Rules, ReadError> {
    let fields = table.table()?;
    if let Some(stray) = fields.iter().find(|field| KEYS.iter().any(|key| field.is(key))) {
        return Err(
            stray.error(format!("{} must stand above the [rules] heading", quoted(&stray.key)))
        );
    }
    let written = WrittenRules::from_fields(fields)?;
    let holes = start.map(|start| start.holes());
    if let (Some(stated), Some(holes)) = (written.adjustments.holes, holes)
        && stated != holes
    {
        return Err(table.error(format!(
            "the rules say {stated} holes in a row, but the start position has {holes}"
        )));
    }
    written.rules(Adjustments { holes, ..Adjustments::default() })
}

/// Holds the stated result against the moves, or takes it if they leave the game open.
fn settle(game: &mut Game, result: &Field, why: Option<&Field>) -> Result<(), ReadError> {
    let stated = result.text()?;
    let winner = match folded(stated).as_str() {
        "" | "*" | "unfinished" => return Ok(()),
        "south" | "10" => Some(Side::South),
        "north" | "01" => Some(Side::North),
        "draw" | "1/21/2" => None,
        _ => {
            return Err(
                result.error(format!("the result is south, north or draw, not {}", quoted(stated)))
            );
        }
    };
    let contradiction = |fact: String| {
        Err(result.error(format!("the result is given as {}, but {fact}", quoted(stated))))
    };
    if let Some(outcome) = game.outcome() {
        return if outcome.winner() == winner {
            Ok(())
        } else {
            contradiction(format!("the moves say otherwise. {outcome}"))
        };
    }
    let why = why.map(Field::text).transpose()?.unwrap_or_default();
    let is = |outcome| folded(why) == folded(ending(outcome));
    game.declare(match winner {
        _ if why.is_empty() => Outcome::Stated(winner),
        Some(side) if is(Outcome::Resignation(side)) => Outcome::Resignation(side),
        Some(side) if is(Outcome::Forfeit(side)) => Outcome::Forfeit(side),
        _ if is(Outcome::NoMoves(Side::South)) || is(Outcome::Repetition) => {
            return contradiction(format!(
                "the moves do not end in {}: are some missing?",
                quoted(why)
            ));
        }
        _ => Outcome::Stated(winner),
    });
    Ok(())
}
