//! The lines above a list's first move: tags, `key: value` lines, a position and a title.

use super::{
    lines::{self, is_like_a_move, position_in, starts_with_move, words_of},
    rules_in_words,
    tag::{self, QUOTES},
};
use crate::{
    record::{
        date,
        details::Team,
        document::{self, Field},
        error::ReadError,
        keys, later_keys,
    },
    rules::{Adjustments, RuleKey, Side},
    text::{folded, quoted},
};

const MOST_TAGS: usize = 10_000;
/// Lines of words further down are not searched for rules or a result.
const LINES_SEARCHED: usize = 100;

#[derive(Default)]
pub struct Header<'a> {
    /// Under the keys that a saved game has for them.
    pub fields: Vec<Field>,
    /// What its tags and keys state.
    pub rules: Adjustments,
    /// The game and the board that a title names: "Owela 4x12", "Ana v Ben, Owela".
    pub titled_rules: Adjustments,
    /// Those that it only mentions, and may not mean: "Owela club night".
    pub mentioned_rules: Adjustments,
    /// On a sheet with a column for remarks, the moves that come before it.
    pub moves_in_a_row: Option<usize>,
    /// The line on which the moves start, and the text from there.
    pub moves: (usize, &'a str),
    first_title: Option<(usize, &'a str)>,
    tags: usize,
}

impl<'a> Header<'a> {
    pub fn read(text: &'a str) -> Result<Header<'a>, ReadError> {
        let mut header = Header { moves: (1, text), ..Header::default() };
        let has_notes = text.contains('}');
        while !(has_notes && header.moves.1.trim_start_matches(' ').starts_with('{'))
            && let Some(rest) = header.take_next()?
        {
            let (line, before) = header.moves;
            let taken = &before[..before.len() - rest.len()];
            header.moves = (line + taken.matches('\n').count(), rest);
        }
        if let Some((line, title)) = header.first_title.filter(|_| header.find("title").is_none()) {
            document::add(&mut header.fields, "title", (line, title.into()));
        }
        // Only tags, or a position, make a game that has no moves yet.
        if header.moves.1.trim().is_empty() && header.tags == 0 && header.find("start").is_none() {
            return Err(ReadError::new(
                "there are no moves in it: a game is a list like \"B5 C4 A3\"",
            ));
        }
        Ok(header)
    }

    /// Reads a tag, a line, or the words before the first move. Returns what is left after it.
    fn take_next(&mut self) -> Result<Option<&'a str>, ReadError> {
        let rest = self.moves.1.trim_start_matches([' ', '>']);
        if rest.is_empty() {
            return Ok(None);
        }
        if let Some((key, value, after)) = tag::read(rest) {
            self.take_tag(key, &value)?;
            return Ok(Some(after));
        }
        let (whole_line, after) = rest.split_once('\n').unwrap_or((rest, ""));
        let (line, comment) = whole_line.split_once('#').unwrap_or((whole_line, ""));
        // A sheet fills a short row with empty cells.
        if self.take_line(line.trim().trim_end_matches([',', ';']))? {
            self.take_rules_of_title(comment)?;
            return Ok(Some(after));
        }
        // "The game was Owela 4×12: A1 C1", but not "Ana: A1".
        let message = lines::after_time_stamp(line);
        let pieces = message.split_inclusive(|c: char| !c.is_alphanumeric());
        let before_moves = pieces.take_while(|piece| !is_like_a_move(piece)).map(str::len).sum();
        let Some((words, _)) = message[..before_moves].rsplit_once(':') else { return Ok(None) };
        let is_mover =
            words_of(&message[before_moves..]).count() == 1 && !words.contains(char::is_numeric);
        let is_taken = !is_mover && words.contains(char::is_alphabetic) && self.take_line(words)?;
        Ok(is_taken.then(|| &rest[line.len() - message.len() + words.len() + 1..]))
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
        if let Some((words, position)) = position_in(line).map(|start| line.split_at(start))
            && (words.is_empty() || words.ends_with("from "))
            && !words_of(line).any(is_like_a_move)
        {
            self.add_field("start", position);
            self.take_title(words)?;
            return Ok(true);
        }
        let is_title = lines::is_title(line);
        if is_title {
            self.take_title(line)?;
        }
        Ok(is_title)
    }

    /// Tags of the user's own are let be, but not ones that were meant to change the game.
    fn take_tag(&mut self, key: &str, value: &str) -> Result<(), ReadError> {
        self.tags += 1;
        if self.tags > MOST_TAGS {
            return Err(self.error(format!("it has more than the limit of {MOST_TAGS} tags")));
        }
        let is_result = folded(key) == "result" && value != "?";
        if later_keys::includes(key) || is_result || keys::is_for_start(key) && value.contains('/')
        {
            self.add_field(if keys::is_for_start(key) { "start" } else { key }, value);
        } else if folded(key) == "moves" && starts_with_move(value) {
            return Err(self.error("the moves stand after the tags, not in one"));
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
            // The first is chess's word for no variant. A longer value may hold several rules.
            if value.eq_ignore_ascii_case("standard")
                || value.contains(' ') && self.take_rules(&format!("{key} {value}"))?
            {
                return Ok(true);
            }
            let mut stated = Adjustments::default();
            stated.set(rule, value).map_err(|error| self.error(error))?;
            return self.add_rules(stated);
        }
        let key = match folded(key).as_str() {
            _ if keys::is_for_start(key) && position_in(value).is_some() => "start",
            "rules" | "board" => return self.take_rules(value),
            "event" => {
                self.take_rules_of_title(value)?;
                "title"
            }
            "date" if date::parse(value).is_ok() && self.find("date").is_none() => "date",
            "result" | "winner" if self.is_result(value) => "result",
            // In chess, White moves first.
            "white" => "south",
            "black" => "north",
            "title" | "south" | "north" | "southplayer" | "northplayer" | "ending" => key,
            _ => return Ok(false),
        };
        self.add_field(key, value);
        Ok(true)
    }

    /// Returns whether the words, which are about the rules, give any.
    fn take_rules(&mut self, words: &str) -> Result<bool, ReadError> {
        let found = rules_in_words::find(words, true);
        if let Some(word) = found.doubtful_word() {
            return Err(self.error(format!(
                "{} is not understood in these rules: write them like \"Rules: owela 4x12, truce 2\"",
                quoted(word)
            )));
        }
        self.add_rules(found.rules)
    }

    /// Returns whether there are any.
    fn add_rules(&mut self, stated: Adjustments) -> Result<bool, ReadError> {
        if stated.over(self.rules) != self.rules.over(stated) {
            return Err(self.error("these rules differ from those stated above: keep one"));
        }
        self.rules = self.rules.over(stated);
        Ok(stated != Adjustments::default())
    }

    fn take_title(&mut self, title: &'a str) -> Result<(), ReadError> {
        self.take_rules_of_title(title)?;
        if let Some(moves) = lines::moves_in_a_row(title) {
            self.moves_in_a_row = Some(moves);
        } else if self.first_title.is_none() && !lines::is_headings(title) {
            self.first_title = Some((self.moves.0, title));
        }
        Ok(())
    }

    /// A title names its rules if it has both the game and the board, or a clause with nothing else.
    fn take_rules_of_title(&mut self, title: &str) -> Result<(), ReadError> {
        if self.moves.0 > LINES_SEARCHED {
            return Ok(());
        }
        let mentioned = rules_in_words::find(title, false).rules;
        self.mentioned_rules = self.mentioned_rules.over(mentioned);
        if mentioned.variant.is_some() && mentioned.holes.is_some() {
            if title.contains("(adjusted)") {
                return Err(self.error(
                    "the rules are said to be adjusted, but not how: state them, like [Truce \"2\"]",
                ));
            }
            self.titled_rules = self.titled_rules.over(mentioned);
        } else if mentioned != Adjustments::default() {
            let is_named = |clause| {
                let found = rules_in_words::find(clause, false);
                found.rules == mentioned && found.other_words.is_empty()
            };
            if lines::clauses(title).any(is_named) {
                self.titled_rules = self.titled_rules.over(mentioned);
            }
        }
        Ok(())
    }

    fn add_field(&mut self, key: &str, value: &str) {
        document::add(&mut self.fields, key, (self.moves.0, value.into()));
    }

    fn is_result(&self, value: &str) -> bool {
        let name = |side: Side| Team::named(self.find(side.key())?.text().ok()?);
        self.moves.0 <= LINES_SEARCHED && keys::result(value, &Side::BOTH.map(name)).is_some()
    }

    fn find(&self, key: &str) -> Option<&Field> {
        self.fields.iter().find(|field| field.is(key))
    }

    fn error(&self, message: impl ToString) -> ReadError {
        ReadError::at(self.moves.0, message)
    }
}
