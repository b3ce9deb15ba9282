//! Text to a record. A saved game and a list of moves differ only in how their keys are written.

use itertools::{Itertools, iproduct};

use super::{
    date,
    details::{Details, PlayerKind, Team, tidied},
    document::{self, Field},
    error::ReadError,
    game_record::Record,
    keys,
    later_keys::LaterKeys,
    move_text::{Header, Reader},
    result::Claim,
    rules_file::WrittenRules,
    source,
    write::FORMAT,
};
use crate::{
    game::{Game, Outcome},
    rules::{Adjustments, Direction, HOLES, Position, Rules, Variant},
    text::{folded, quoted},
};

impl Record {
    /// Reads a saved game or a plain list of moves, in UTF-8 or UTF-16. `fallback` supplies the
    /// rules that the text does not state.
    pub fn parse(bytes: &[u8], fallback: &Rules) -> Result<Record, ReadError> {
        Record::parse_with(bytes, |stated| {
            // A preset starts afresh, as it does on the command line.
            let base = if stated.variant.is_some() { stated } else { fallback.adjustments() };
            stated.over(base).rules().map_err(ReadError::new)
        })
    }

    /// As [`Record::parse`]. `complete` makes whole rules of those that a list states, and is not
    /// called for a saved game that has its own.
    pub(crate) fn parse_with(
        bytes: &[u8],
        mut complete: impl FnMut(Adjustments) -> Result<Rules, ReadError>,
    ) -> Result<Record, ReadError> {
        let text = source::decode(bytes)?;
        let assigned = || text.lines().filter_map(assigned_key);
        if assigned().any(|key| key == "moves" || key == "format") {
            return saved_game(&text, &mut complete);
        }
        match list(&text, &mut complete) {
            // It was meant as a saved game, and its faults are told as one's.
            Err(error) if !error.has_moves() && assigned().next().is_some() => {
                let is_toml = document::parse(&text, None).is_ok();
                if is_toml { saved_game(&text, &mut complete) } else { Err(error) }
            }
            read => read,
        }
    }
}

/// In bytes. Longer moves would take too long to try under every preset and row length.
const LONGEST_FITTED: usize = 64 << 10;

type Complete<'a> = &'a mut dyn FnMut(Adjustments) -> Result<Rules, ReadError>;

/// The key that a line like `key = value` sets, folded.
fn assigned_key(line: &str) -> Option<String> {
    let (key, value) = line.split_once('=')?;
    let key = key.trim().trim_matches(['"', '\'']);
    let is_key = !key.is_empty()
        && !value.starts_with('=')
        && key.chars().all(|c| c.is_ascii_alphanumeric() || "_-.".contains(c));
    is_key.then(|| folded(key))
}

fn saved_game(text: &str, complete: Complete) -> Result<Record, ReadError> {
    let fields = document::parse(text, Some("moves"))?;
    document::check_format(&fields, FORMAT)?;
    keys::check(&fields)?;
    let missing = "it has no moves: write moves = \"B5 C4 A3\" above any [rules]";
    let moves = find(&fields, "moves").ok_or_else(|| ReadError::new(missing))?.passages()?;
    let contents =
        Contents::of(&fields, moves.iter().map(|(line, text)| (*line, &**text)).collect())?;
    let read = match find(&fields, "rules") {
        Some(table) => contents.played_by(contents.written_rules(table)?),
        None => contents.played_by_stated(Adjustments::default(), Adjustments::default(), complete),
    };
    if contents.start.is_none() {
        let own = read.as_ref().map(|record| [*record.start(), *record.end()]);
        keys::check_positions(&fields, own.as_ref().map_or(&[], |own| own))?;
    }
    read
}

fn list(text: &str, complete: Complete) -> Result<Record, ReadError> {
    let header = Header::read(text)?;
    let mut contents = Contents::of(&header.fields, vec![header.moves])?;
    contents.moves_in_a_row = header.moves_in_a_row;

    // A title that names the variant in force must not start afresh from its preset.
    let usual = complete(header.rules).ok().map(|rules| rules.variant());
    let with = |words: Adjustments| {
        header.rules.over(Adjustments {
            variant: words.variant.filter(|&variant| Some(variant) != usual),
            ..words
        })
    };
    let Header { titled_rules: titled, mentioned_rules: mentioned, .. } = header;
    let error = match contents.played_by_stated(with(titled), titled, complete) {
        Ok(record) => return Ok(record),
        Err(error) => error,
    };
    // A title may not mean half of the rules, and may mean what it only mentions.
    let is_sure = titled.variant.is_some() && titled.holes.is_some();
    let others = [header.rules, with(titled.over(mentioned))];
    let others = others.into_iter().filter(|&rules| !is_sure && rules != with(titled));
    others
        .filter_map(|rules| complete(rules).ok())
        .find_map(|rules| contents.played_by(rules).ok())
        .ok_or(error)
}

/// What a text says, before any rules are applied to it.
struct Contents<'a> {
    fields: &'a [Field],
    details: Details,
    start: Option<Position>,
    /// Each passage with the line on which it starts.
    moves: Vec<(usize, &'a str)>,
    moves_in_a_row: Option<usize>,
}

impl<'a> Contents<'a> {
    fn of(fields: &'a [Field], moves: Vec<(usize, &'a str)>) -> Result<Contents<'a>, ReadError> {
        let words = |key: &str| {
            let Some(field) = find(fields, key) else { return Ok(None) };
            Ok(tidied(&field.passages()?.iter().map(|(_, text)| text.trim()).join(", ")))
        };
        let details = Details {
            title: words("title")?,
            date: parsed(find(fields, "date"), date::parse)?,
            names: [words("south")?, words("north")?].map(|name| Team::named(&name?)),
            players: [words("south_player")?, words("north_player")?]
                .map(|kind| kind.map(PlayerKind::from_text)),
            ..LaterKeys(fields).details()?
        };
        Ok(Contents {
            fields,
            details,
            start: parsed(find(fields, "start"), str::parse)?,
            moves,
            moves_in_a_row: None,
        })
    }

    /// A fault comes with the game under each preset and row length that it would fit, of those
    /// that agree with what is `stated` and `titled`.
    fn played_by_stated(
        &self,
        stated: Adjustments,
        titled: Adjustments,
        complete: Complete,
    ) -> Result<Record, ReadError> {
        let known = Adjustments { holes: self.row_length(stated.holes)?, ..stated.over(titled) };
        self.played_by(complete(stated)?).map_err(|error| {
            if self.moves.iter().map(|(_, text)| text.len()).sum::<usize>() > LONGEST_FITTED {
                return error;
            }
            let fitting = |direction| {
                let presets = iproduct!(HOLES.step_by(2), Variant::ALL).map(|(holes, variant)| {
                    let (holes, direction) = (Some(holes), Some(direction));
                    Adjustments { holes, direction, ..Adjustments::of(variant) }
                });
                let open = presets.filter(|&preset| preset.over(known) == known.over(preset));
                open.filter_map(|preset| self.played_by(preset.over(known).rules().ok()?).ok())
                    .collect_vec()
            };
            // Few play clockwise, so it is offered only if nothing else fits.
            let fitting = Direction::BOTH.into_iter().map(fitting).find(|games| !games.is_empty());
            error.fitting(fitting.unwrap_or_default())
        })
    }

    fn row_length(&self, stated: Option<usize>) -> Result<Option<usize>, ReadError> {
        match (stated, self.start.map(|start| start.holes())) {
            (Some(stated), Some(holes)) if stated != holes => Err(ReadError::new(format!(
                "the rules say {stated} holes in a row, but the start position has {holes}"
            ))),
            (stated, holes) => Ok(stated.or(holes)),
        }
    }

    fn written_rules(&self, table: &Field) -> Result<Rules, ReadError> {
        let fields = table.table()?;
        if let Some(stray) = fields.iter().find(|field| keys::is_known(field)) {
            let key = quoted(&stray.key);
            return Err(stray.error(format!("{key} must stand above the [rules] heading")));
        }
        let written = WrittenRules::from_fields(fields)?;
        let holes =
            self.row_length(written.adjustments.holes).map_err(|error| table.error(error))?;
        written.rules(Adjustments { holes, ..Adjustments::default() })
    }

    /// A fault in the moves or the result comes with the record of what went before.
    fn played_by(&self, rules: Rules) -> Result<Record, ReadError> {
        let mut game = Game::from_position(rules, self.start.unwrap_or(Position::start(&rules)));
        let mut details = self.details.clone();
        let mut reader = Reader::new(&mut game, details.names.clone());
        reader.take_title(details.title.as_deref().unwrap_or_default());
        reader.moves_in_a_row = self.moves_in_a_row;
        let read = reader.read(self.moves.iter().copied());
        let Reader { mut tree, names, claims, .. } = reader;
        // Words before the first move alone may be anything.
        if names.iter().all(Option::is_some) {
            details.names = names;
        }
        let later_keys = LaterKeys(self.fields);
        later_keys.add_undone(&game, &mut tree);
        game.mark_opening(later_keys.opening_length());
        if let Some(clock) = &mut details.clock {
            clock.fit_to(&game);
        }
        let read = read.and_then(|()| self.settle(&mut game, claims));
        let record = Record::of_parts(&game, details, tree.into());
        match read {
            Ok(()) => Ok(record),
            Err(error) => Err(error.after(record)),
        }
    }

    /// Holds every stated result against the moves, and against the others.
    fn settle(&self, game: &mut Game, mut claims: Vec<Claim>) -> Result<(), ReadError> {
        let results = find(self.fields, "result").map(Field::passages).transpose()?;
        for (line, words) in results.unwrap_or_default() {
            let outcome = keys::result(words.trim(), &self.details.names).ok_or_else(|| {
                ReadError::at(
                    *line,
                    format!("the result is south, north or draw, not {}", quoted(words)),
                )
            })?;
            claims.extend(outcome.map(|outcome| Claim {
                line: *line,
                words: words.clone(),
                outcome,
            }));
        }
        // The first is the one that is kept, so one with a reason goes first.
        claims.sort_by_key(|claim| matches!(claim.outcome, Outcome::Stated(_)));
        let why = find(self.fields, "ending").and_then(|field| field.text().ok());
        claims.iter().try_for_each(|claim| claim.settle(game, why.unwrap_or_default()))
    }
}

fn find<'a>(fields: &'a [Field], key: &str) -> Option<&'a Field> {
    fields.iter().find(|field| field.is(key))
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
