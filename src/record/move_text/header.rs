//! The lines above a list's first move: tags, `key: value` lines, a position and a title.

use super::rules_in_words;
use crate::{
    record::{
        date,
        document::{self, Field},
        error::ReadError,
        keys, later_keys,
    },
    rules::{Adjustments, Hole, Position, RuleKey},
    text::{folded, quoted},
};

/// The first line of a score sheet is made of these, and is no title.
const COLUMN_HEADINGS: [&str; 12] = [
    "move", "moves", "no", "number", "turn", "player", "side", "hole", "south", "north",
    "captured", "sep",
];

#[derive(Default)]
pub struct Header<'a> {
    /// Under the keys that a saved game has for them.
    pub fields: Vec<Field>,
    /// The rules that it states.
    pub rules: Adjustments,
    /// Those that a title only mentions, and may not mean: "Owela club night".
    pub mentioned_rules: Adjustments,
    /// The line on which the moves start, and the text from there.
    pub moves: (usize, &'a str),
    first_title: Option<(usize, &'a str)>,
    has_tags: bool,
}

impl<'a> Header<'a> {
    pub fn read(text: &'a str) -> Result<Header<'a>, ReadError> {
        let mut header = Header { moves: (1, text), ..Header::default() };
        while let Some(rest) = header.take_next()? {
            let (line, before) = header.moves;
            let taken = &before[..before.len() - rest.len()];
            header.moves = (line + taken.matches('\n').count(), rest);
        }
        if let Some((line, title)) = header.first_title.filter(|_| !header.has("title")) {
            document::add(&mut header.fields, "title", (line, title.into()));
        }
        // Only tags, or a position, make a game that has no moves yet.
        if header.moves.1.is_empty() && !header.has_tags && !header.has("start") {
            return Err(ReadError::new(
                "there are no moves in it: a game is a list like \"B5 C4 A3\"",
            ));
        }
        Ok(header)
    }

    /// Reads a tag, a line, or the words before the first move. Returns what is left after it.
    fn take_next(&mut self) -> Result<Option<&'a str>, ReadError> {
        let rest = self.moves.1.trim_start_matches(' ');
        if rest.is_empty() || rest.starts_with('{') {
            return Ok(None);
        }
        if let Some((key, value, after)) = tag(rest) {
            self.has_tags = true;
            self.take_tag(key, &value)?;
            return Ok(Some(after));
        }
        let (whole_line, after) = rest.split_once('\n').unwrap_or((rest, ""));
        let (line, comment) = whole_line.split_once('#').unwrap_or((whole_line, ""));
        if self.take_line(line.trim())? {
            self.take_mention(comment);
            return Ok(Some(after));
        }
        // "The game was Owela 4×12: A1 C1", but not "Ana: A1".
        let pieces = line.split_inclusive(|c: char| !c.is_alphanumeric());
        let before_moves = pieces.take_while(|piece| !is_like_a_move(piece)).map(str::len).sum();
        let Some((words, _)) = line[..before_moves].rsplit_once(':') else { return Ok(None) };
        let moves = &line[before_moves..];
        let is_mover = words_of(moves).count() == 1 && !words.contains(char::is_numeric);
        let is_taken = !is_mover && words.contains(char::is_alphabetic) && self.take_line(words)?;
        Ok(is_taken.then(|| &rest[words.len() + 1..]))
    }

    /// Returns whether the line belongs to the header.
    fn take_line(&mut self, line: &'a str) -> Result<bool, ReadError> {
        if !line.contains(char::is_alphanumeric) {
            return Ok(true);
        }
        if let Some((key, value)) = line.trim_matches(['[', ']']).split_once([':', '='])
            && !starts_with_move(value)
            && self.take_value(key.trim(), value.trim().trim_matches(QUOTES))?
        {
            return Ok(true);
        }
        if let Some(start) = position_in(line).filter(|_| !words_of(line).any(is_like_a_move)) {
            self.take_value("start", &line[start..])?;
            self.take_title(&line[..start])?;
            return Ok(true);
        }
        let is_title = is_title(line);
        if is_title {
            self.take_title(line)?;
        }
        Ok(is_title)
    }

    /// Tags of the user's own are let be, but not ones that were meant to change the game.
    fn take_tag(&mut self, key: &str, value: &str) -> Result<(), ReadError> {
        if later_keys::includes(key) {
            self.add_field(key, value);
        } else if !self.take_value(key, value)?
            && let Some(rule) = keys::misspelt_rule(key, value)
        {
            let (key, rule) = (quoted(key), rule.option_name());
            return Err(self.error(format!("unknown tag {key}: did you mean {rule}?")));
        }
        Ok(())
    }

    /// Returns whether the key is known and the value is of its kind. If not, they may be a title.
    fn take_value(&mut self, key: &str, value: &str) -> Result<bool, ReadError> {
        if let Some(rule) = RuleKey::named(key) {
            let mut stated = rules_in_words::find(&format!("{key} {value}"), true);
            if let Err(error) = Adjustments::default().set(rule, value)
                && !value.contains(' ')
            {
                return Err(self.error(error));
            }
            if stated == Adjustments::default() {
                stated.set(rule, value).map_err(|error| self.error(error))?;
            }
            return self.take_rules(stated);
        }
        let key = match folded(key).as_str() {
            "rules" | "board" | "game" => {
                return self.take_rules(rules_in_words::find(value, true));
            }
            "event" => {
                self.take_mention(value);
                "title"
            }
            "date" if date::parse(value).is_ok() => "date",
            "result" if keys::result(value, &[None, None]).is_some() => "result",
            "start" | "position" | "fen" if position_in(value).is_some() => "start",
            "title" | "south" | "north" | "southplayer" | "northplayer" | "ending" => key,
            _ => return Ok(false),
        };
        self.add_field(key, value);
        Ok(true)
    }

    fn take_title(&mut self, title: &'a str) -> Result<(), ReadError> {
        let found = rules_in_words::find(title, false);
        if found.variant.is_some() && found.holes.is_some() {
            if title.contains("(adjusted)") {
                return Err(self.error(
                    "the rules are said to be adjusted, but not how: state them, like [Truce \"2\"]",
                ));
            }
            self.take_rules(found)?;
        }
        self.mentioned_rules = self.mentioned_rules.over(found);
        let mut words = words_of(title).filter(|word| word.contains(char::is_alphabetic));
        let is_date = date::parse(title).is_ok();
        if is_date || !words.all(|word| COLUMN_HEADINGS.contains(&folded(word).as_str())) {
            self.first_title.get_or_insert((self.moves.0, title));
        }
        Ok(())
    }

    fn take_mention(&mut self, words: &str) {
        if !words.is_empty() {
            self.mentioned_rules = self.mentioned_rules.over(rules_in_words::find(words, false));
        }
    }

    /// Returns whether there are any.
    fn take_rules(&mut self, stated: Adjustments) -> Result<bool, ReadError> {
        if stated.over(self.rules) != self.rules.over(stated) {
            return Err(self.error("these rules differ from those stated above: keep one"));
        }
        self.rules = self.rules.over(stated);
        Ok(stated != Adjustments::default())
    }

    fn add_field(&mut self, key: &str, value: &str) {
        document::add(&mut self.fields, key, (self.moves.0, value.into()));
    }

    fn has(&self, key: &str) -> bool {
        self.fields.iter().any(|field| field.is(key))
    }

    fn error(&self, message: impl ToString) -> ReadError {
        ReadError::at(self.moves.0, message)
    }
}

const QUOTES: [char; 7] = ['"', '\'', '“', '”', '„', '‘', '’'];

/// If `text` starts with `[Key "value"]`: the key, the value, and what follows. A narrow window may
/// have broken the value into lines.
fn tag(text: &str) -> Option<(&str, String, &str)> {
    let text = text.strip_prefix('[')?;
    let (key, rest) = text.split_at(text.find(|c: char| !c.is_ascii_alphabetic() && c != '_')?);
    let rest = rest.trim_start();
    let Some(rest) = rest.strip_prefix('"') else {
        let (value, after) = rest.split_at(rest.find([']', '\n'])?);
        let is_tag = value.starts_with(QUOTES) || RuleKey::named(key).is_some();
        let after = after.strip_prefix(']').filter(|_| is_tag)?;
        return Some((key, value.trim().trim_matches(QUOTES).into(), after));
    };
    let (mut value, mut letters) = (String::new(), rest.chars());
    loop {
        match letters.next()? {
            '"' => return Some((key, value, letters.as_str().trim_start().strip_prefix(']')?)),
            '\\' if letters.as_str().starts_with(['"', '\\']) => value.extend(letters.next()),
            '\n' => value.push(' '),
            letter => value.push(letter),
        }
    }
}

fn words_of(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty())
}

fn starts_with_move(text: &str) -> bool {
    let mut words = words_of(text).take(2).skip_while(|word| word.parse::<u32>().is_ok());
    words.next().is_some_and(|word| word.parse::<Hole>().is_ok())
}

fn is_like_a_move(word: &str) -> bool {
    let rest = word.trim_start_matches(|c: char| "abcdABCD".contains(c));
    rest.len() < word.len() && rest.starts_with(|c: char| c.is_ascii_digit())
}

/// Where a position starts, or what was meant as one: the line's first run of counts that has rows.
fn position_in(line: &str) -> Option<usize> {
    const FEWEST_COMMAS: usize = 8;
    if !line.contains('/') || line.matches(',').count() < FEWEST_COMMAS {
        return None;
    }
    let is_in_row = |c: char| c.is_ascii_digit() || c == ',' || c == ' ';
    let row = line[..line.find('/')?].trim_end_matches(is_in_row).len();
    let comma = row + line[row..].find(',')?;
    let start = line[..comma].trim_end_matches(|c: char| c.is_ascii_digit()).len();
    let is_meant = start == 0 || line[start..].parse::<Position>().is_ok();
    is_meant.then_some(start)
}

/// A title is made of words, or is a date or a board's size. Anything that might be an attempt at
/// a move is not one.
fn is_title(line: &str) -> bool {
    if words_of(line).any(is_like_a_move) {
        return false;
    }
    let spelt = words_of(line).filter(|word| !word.contains(char::is_numeric));
    let letters: usize = spelt.map(|word| word.chars().count()).filter(|&length| length > 1).sum();
    let is_prose = letters >= 3 || letters == 2 && !line.is_ascii() && line.len() >= 6;
    let after_digits = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let is_numbered = after_digits != line && after_digits.starts_with(['.', ')', ':', '…']);
    is_prose && !is_numbered
        || date::parse(line).is_ok()
        || rules_in_words::find(line, false).holes.is_some()
}
