//! Reading a game's header, which is everything above its first move: tags, `key: value` lines, a
//! position and a title.

use hus_language::{InWords, t};
use hus_rules::{
    Adjustments, RuleKey,
    text::{folded, quoted},
};

use super::{
    reader::Reader,
    rules_in_words::{self, HeaderRules},
    sheet, stated_results,
    tag::{self, QUOTES},
    tokens::Token,
    words::{is_key, is_lift_key, is_player_key, starts_with_move},
};
use crate::{
    GameId, date,
    document::{self, Field},
    draft::Draft,
    error::ReadError,
    keys,
    reading::Notice,
    tidied,
};

const CELL_ENDS: [char; 3] = [',', ';', '\t'];

#[derive(Default)]
struct Header {
    /// The values found so far, under the keys that a saved game uses for them.
    fields: Vec<Field>,
    other_tags: Vec<(String, String)>,
    rules: Adjustments,
    /// The title, the other lines of free text and the comments. These are searched for rules and
    /// players.
    prose: Vec<String>,
    notes: Vec<String>,
    /// The lines of free text that set no key. The first becomes the title, unless a key gives one.
    lines: Vec<(usize, String)>,
    /// Notes and other tokens that are passed on to the [`Reader`], which handles them like those
    /// among the moves.
    for_reader: Vec<(usize, Token)>,
    /// Whether there is a `[Variant]` tag. This program writes one along with all the other rules,
    /// so the `[Title]` is then not searched for rules.
    has_variant_tag: bool,
    line: usize,
}

/// Reads a header's `tokens`. Returns a reader that is ready for the game's moves, and what the
/// header says about the rules.
pub fn read(tokens: Vec<(usize, Token)>) -> Result<(Reader, HeaderRules), ReadError> {
    let is_variant = |(_, token): &(_, _)| matches!(token, Token::Tag(key, _) if key == "Variant");
    let mut header = Header { has_variant_tag: tokens.iter().any(is_variant), ..Header::default() };
    for (line, token) in tokens {
        header.line = line;
        header.take(token)?;
    }
    let mut lines = header.lines.into_iter();
    if document::find(&header.fields, "title").is_none()
        && let Some(title) = lines.next()
    {
        document::add(&mut header.fields, "title", title);
    }
    let mut rules = HeaderRules::new(header.rules, &header.prose)?;
    let tag_values = header.other_tags.iter().map(|(_, value)| value);
    header.notes.iter().chain(tag_values).for_each(|words| rules.take_as_hint(words));
    let mut reader = Reader::of_list(Draft::new(header.fields)?);
    // Leave results out of the search for names. Otherwise the second mention of Ben in "Ben won"
    // would make "Ana v Ben" count as ambiguous.
    header.prose.retain(|words| stated_results::statement(&reader.draft, words).is_none());
    reader.draft.titled_names =
        stated_results::titled_names(&[header.prose, header.notes].concat().join("; "));
    reader.draft.details.other_tags = header.other_tags;
    for (line, words) in lines {
        let is_result = stated_results::statement(&reader.draft, &words).is_some();
        reader.take(line, if is_result { Token::Result(words) } else { Token::Note(words) });
    }
    for (line, token) in header.for_reader {
        reader.take(line, token);
    }
    Ok((reader, rules))
}

impl Header {
    fn take(&mut self, token: Token) -> Result<(), ReadError> {
        match &token {
            Token::Tag(key, value) => return self.take_tag(key, value),
            Token::Line(words) => {
                return split_at_cells(words)
                    .into_iter()
                    .flat_map(split_at_keys)
                    .try_for_each(|part| self.take_line(part));
            }
            Token::Score(score) => return self.take_value("Result", score).map(drop),
            Token::Comment(words) => self.prose.push(words.clone()),
            Token::Braces(words) | Token::Note(words) | Token::Words(words, _) => {
                self.notes.push(words.clone())
            }
            _ => {}
        }
        self.for_reader.push((self.line, token));
        Ok(())
    }

    fn take_line(&mut self, mut line: &str) -> Result<(), ReadError> {
        if let Some(named) = without_rating(line) {
            self.for_reader.push((self.line, Token::Note(line.into())));
            line = named;
        }
        // A sheet has the key in one cell and the value in the next.
        let in_cells = || {
            line.split_once(CELL_ENDS)
                .filter(|(_, value)| !value.starts_with(' ') && !sheet::is_headings(line))
        };
        if let Some((key, value)) =
            line.trim_matches(['[', ']']).split_once([':', '=']).or_else(in_cells)
            && self.take_value(
                key.trim(),
                value.trim_matches([' ', '\t', ',', ';']).trim_matches(QUOTES),
            )?
        {
            return Ok(());
        }
        // A position may follow other words, as in "The game was ǁHūs 4×4 from 2,2,2,2/…".
        let (words, start) = match line.rsplit_once(" from ") {
            Some((words, start)) if is_position(start) => (words, Some(start)),
            _ if is_position(line) && line.starts_with(char::is_numeric) => ("", Some(line)),
            _ => (line, None),
        };
        start.into_iter().for_each(|start| self.add_field("start", start));
        if !sheet::is_headings(words) && !words.starts_with("sep=") {
            self.prose.push(words.into());
            self.lines.push((self.line, words.into()));
        }
        Ok(())
    }

    /// Applies a known tag, or keeps an unknown one as a custom tag. Fails on a tag that was
    /// probably meant to affect the game, such as a misspelt rule.
    fn take_tag(&mut self, key: &str, value: &str) -> Result<(), ReadError> {
        let is_unknown = value.trim().is_empty() || key == "Date" && value == "????.??.??";
        let is_other_id =
            ["id", "series"].contains(&&*folded(key)) && value.parse::<GameId>().is_err();
        if keys::is_other_key(key) && !is_other_id || folded(key) == "result" {
            self.add_field(key, value);
        } else if keys::is_for_start(key) && value.contains('/') {
            self.add_field("start", value);
        } else if folded(key) == "moves" && starts_with_move(value) {
            return Err(self.error(t!(error_moves_in_a_tag)));
        } else if is_unknown || self.take_value(key, value)? {
            return Ok(());
        } else if let Some(rule) = keys::misspelt_rule(key, value) {
            let (key, rule) = (quoted(key), rule.option_name());
            return Err(self.error(t!(error_misspelt_tag, key, other_key = rule)));
        } else {
            self.other_tags.extend(tidied(value).map(|value| (key.into(), value)));
        }
        Ok(())
    }

    /// Applies `key: value`. Returns whether the key is known and the value suits it.
    fn take_value(&mut self, key: &str, value: &str) -> Result<bool, ReadError> {
        if let Some(rule) = rule_of(key, value) {
            let mut stated = Adjustments::default();
            // "Standard" is chess's word for no variant. A longer value may hold several rules.
            return match stated.set(rule, value) {
                Ok(()) => self.add_rules(stated),
                Err(_) if value.eq_ignore_ascii_case("standard") => Ok(true),
                Err(_) if value.contains(' ') && self.take_rules(&format!("{key} {value}"))? => {
                    Ok(true)
                }
                Err(error) => Err(self.error(error)),
            };
        }
        match folded(key).as_str() {
            _ if keys::is_for_start(key) && is_position(value) => self.add_field("start", value),
            "board" => return self.take_rules(value),
            "rules" if self.take_rules(value)? => {}
            "rules" => {
                self.for_reader
                    .push((self.line, Token::Notice(Notice::RulesUnknown(value.into()))));
                return Ok(false);
            }
            "title" if self.has_variant_tag => self.add_field(key, value),
            "event" | "title" => {
                self.prose.push(value.into());
                self.add_field("title", value);
            }
            "date" if date::parse(value).is_ok() => self.add_field(key, value),
            // The result is interpreted after the moves, because it may name a player whom only the
            // moves introduce.
            "result" | "winner" => {
                self.for_reader.push((self.line, Token::Result(format!("{key}: {value}"))))
            }
            // In chess, White moves first.
            "white" => self.add_field("south", &chess_names(value)),
            "black" => self.add_field("north", &chess_names(value)),
            "south" | "north" | "southplayer" | "northplayer" | "ending" => {
                self.add_field(key, value)
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// Applies the rules in `words`, which are known to be about the rules. Returns whether any
    /// were found.
    fn take_rules(&mut self, words: &str) -> Result<bool, ReadError> {
        let (rules, says_more) =
            rules_in_words::stated(words).map_err(|error| self.error(error))?;
        let has_rules = self.add_rules(rules)?;
        if has_rules && says_more {
            self.for_reader.push((self.line, Token::Note(words.into())));
        }
        Ok(has_rules)
    }

    /// Adds `stated` to the rules so far, and fails if they conflict. Returns whether `stated` sets
    /// any rule.
    fn add_rules(&mut self, stated: Adjustments) -> Result<bool, ReadError> {
        if !stated.agrees_with(self.rules) {
            return Err(self.error(t!(error_rules_differ_from_above)));
        }
        self.rules = self.rules.over(stated);
        Ok(stated != Adjustments::default())
    }

    fn add_field(&mut self, key: &str, value: &str) {
        document::add(&mut self.fields, key, (self.line, value.into()));
    }

    fn error(&self, message: impl InWords) -> ReadError {
        ReadError::at(self.line, message)
    }
}

/// Whether `line` is a position or sets a rule, like "Truce: 2". Such a line is allowed only above
/// the moves.
pub fn must_stand_above(line: &str) -> bool {
    let sets_rule = |(key, value)| rule_of(key, value).is_some() || folded(key) == "rules";
    line.split_once([':', '=']).is_some_and(sets_rule) || is_position(line)
}

/// Returns the rule that `key: value` is about. "Lift" is also an everyday word, so it names the
/// rule only with a value like "yes" or "no".
fn rule_of(key: &str, value: &str) -> Option<RuleKey> {
    let lift = RuleKey::LiftWithCapture;
    let is_lift = is_lift_key(key) && Adjustments::default().set(lift, value.trim()).is_ok();
    RuleKey::named(key).or(is_lift.then_some(lift))
}

/// Whether this tag, if it were written in a header, would be read back as a custom tag that does
/// not affect the game.
pub fn is_other_tag(key: &str, value: &str) -> bool {
    let mut header = Header::default();
    let is_tag = tag::read(&tag::write(key, "")).is_some_and(|(read, ..)| read == key);
    is_tag && header.take_tag(key, value).is_ok() && !header.other_tags.is_empty()
}

/// Whether a line with no words in it is a date, a board's size or a position.
pub fn is_made_of_figures(line: &str) -> bool {
    date::parse(line).is_ok() || is_position(line) || rules_in_words::is_size(line)
}

/// Whether `text` looks like an attempt at a position. It need not be valid.
pub fn is_position(text: &str) -> bool {
    const FEWEST_COMMAS: usize = 8;
    text.matches('/').count() >= 2 && text.matches(',').count() >= FEWEST_COMMAS
}

/// Removes a rating from a player's row, so that "South,Ana,1520" gives "South,Ana". The number
/// would otherwise be taken for a member of the team. Returns `None` if there is no rating.
fn without_rating(line: &str) -> Option<&str> {
    let (named, rating) = line.rsplit_once(CELL_ENDS)?;
    (after_player_key(named).is_some() && rating.trim().parse::<u32>().is_ok()).then_some(named)
}

/// Whether the line is like "South: Ana", and not like "South: 3 wins".
pub fn names_player(line: &str) -> bool {
    after_player_key(line).is_some_and(|name| name.trim_start().starts_with(char::is_alphabetic))
}

fn after_player_key(line: &str) -> Option<&str> {
    let (key, rest) = line.split_once([':', '=', ',', ';', '\t'])?;
    is_player_key(key).then_some(rest)
}

/// Splits a row of labels and values, like "South,Ana,,Date,2026-03-12", before each label that
/// follows a value. A player's name is one cell, so the cell after it is always a label.
fn split_at_cells(line: &str) -> Vec<&str> {
    let (mut parts, mut start, mut end) = (Vec::new(), 0, 0);
    let (mut filled_cells, mut previous, mut is_player) = (0, "", false);
    for piece in line.split_inclusive(CELL_ENDS) {
        let cell = piece.trim_end_matches(CELL_ENDS);
        let is_label =
            cell.ends_with(':') || is_key(cell) && !is_key(previous) || previous.is_empty();
        if filled_cells > 1 && (is_label || is_player) && cell.starts_with(char::is_alphabetic) {
            parts.push(line[start..end].trim_end_matches(CELL_ENDS));
            (start, filled_cells) = (end, 0);
        }
        if filled_cells == 0 {
            is_player = is_player_key(cell);
        }
        filled_cells += usize::from(!cell.is_empty());
        (end, previous) = (end + piece.len(), cell);
    }
    parts.push(&line[start..]);
    parts
}

/// Splits a line before each known key, so that "South: Ana, North: Ben" gives two parts.
fn split_at_keys(line: &str) -> impl Iterator<Item = &str> {
    let mut rest = Some(line);
    std::iter::from_fn(move || {
        let text = rest?;
        let starts_with_key = text.split_once([':', '=']).is_some_and(|(key, _)| is_key(key));
        let ends_part = |c: char| ",;|\t".contains(c) || c == ' ' && starts_with_key;
        // The key that the text starts with is not split, though it may end in another key.
        let mut colons = text.match_indices([':', '=']).take(8).skip(starts_with_key.into());
        let next_key = colons.find_map(|(colon, _)| {
            let starts = text[..colon].rmatch_indices(ends_part).take(4);
            starts
                .map(|(start, _)| start)
                .filter(|&start| start > 0 && is_key(&text[start + 1..colon]))
                .last()
        });
        rest = next_key.map(|start| text[start + 1..].trim_start());
        Some(text[..next_key.unwrap_or(text.len())].trim_end_matches(ends_part))
    })
}

/// Converts PGN's names to this program's form. PGN writes a person as "Shikongo, Ana", and puts
/// colons between the members of a team.
fn chess_names(value: &str) -> String {
    let name = |person: &str| match person.split(',').map(str::trim).collect::<Vec<_>>()[..] {
        [surname, given] => format!("{given} {surname}"),
        _ => person.trim().to_owned(),
    };
    value.split(':').map(name).collect::<Vec<_>>().join(", ")
}
