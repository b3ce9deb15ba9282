//! Sharing a list's tokens out among its games.
//!
//! A game begins after tags, after a result, or where the numbering starts again. Lines of words
//! belong to the game that begins after them, and otherwise are notes on the move before them.

use std::mem::{replace, take};

use super::{
    claims, header,
    reader::Reader,
    rules_in_words::ListedRules,
    tokens::{Place, Token},
};
use crate::record::{draft::Draft, error::ReadError, result};

const MOST_GAMES: usize = 10_000;
const MOST_WAITING: usize = 10_000;
const WORDS_BETWEEN_MOVES: &str = "these words may be a note or another game's title: put a note in {braces}, or start the next game with 1.";

const RESULT_BETWEEN_GAMES: &str = "this result may belong to the game above or the game below: put a blank line between it and the other game";

pub type ListedGame = (Draft, ListedRules);

#[derive(Default)]
pub struct Games {
    games: Vec<Result<(Reader, ListedRules), ReadError>>,
    /// The tags, words and comments since the last move.
    waiting: Vec<(usize, Token)>,
    /// The line of the first tag that is waiting, and of the first words.
    tag_line: Option<usize>,
    words_line: Option<usize>,
    /// The line of the last token that did not wait.
    last_line: usize,
    /// Only tags, words and comments have come since the last blank line.
    is_new_paragraph: bool,
    /// The line of a result that waits, because it is in a paragraph that has had no move.
    result_line: Option<usize>,
    /// Why the text cannot be divided into games.
    doubt: Option<ReadError>,
    /// A waiting line is a title like that of the last game.
    has_title: bool,
    /// A result waits below that title.
    has_titled_result: bool,
}

impl Games {
    pub fn is_empty(&self) -> bool {
        self.games.is_empty()
    }

    /// Tags and words wait, because only the next move shows which game they belong to.
    pub fn take(&mut self, line: usize, token: Token) {
        if self.check_limits().is_err() {
            return;
        }
        self.watch_titles(line, &token);
        let is_in_header = self.games.is_empty() || self.tag_line.is_some();
        let is_after_words = self.words_line.or(self.result_line).is_some();
        match &token {
            Token::Blank => return self.end_paragraph(line),
            Token::Tag(..) => {
                self.give_result_to_last_game();
                self.tag_line.get_or_insert(line);
            }
            Token::Line(words) if is_in_header || !self.is_result(words) => {
                _ = self.words_line.get_or_insert(line)
            }
            Token::Line(words) | Token::Score(words)
                if !is_in_header && self.is_new_paragraph && (words != "*" || is_after_words) =>
            {
                _ = self.result_line.get_or_insert(line)
            }
            Token::Comment(_) | Token::Players(_) => {}
            Token::Braces(_)
            | Token::Note(_)
            | Token::Notice(_)
            | Token::Words(_, Place::Bracketed)
                if is_in_header || is_after_words => {}
            // A score above the first game is that game's. A row of stars there only underlines a title.
            Token::Score(score) if self.games.is_empty() && self.tag_line.is_none() => {
                if score == "*" {
                    return;
                }
            }
            _ => {
                self.is_new_paragraph = false;
                let starts_line = replace(&mut self.last_line, line) != line;
                let is_next =
                    |game: &Reader| game.is_followed_by_another(&token, self.result_line.is_some());
                if is_in_header || starts_line && self.last().is_some_and(is_next) {
                    if let Some(line) = self.lone_result_line()
                        && self.last().is_some_and(|game| !game.has_result())
                    {
                        self.doubt.get_or_insert(ReadError::at(line, RESULT_BETWEEN_GAMES));
                    }
                    self.begin_game();
                } else if let (Some(line), Token::Move(_) | Token::Mover(_)) =
                    (self.words_line, &token)
                {
                    self.waiting = vec![(line, Token::Fault(WORDS_BETWEEN_MOVES))];
                }
                self.waiting.push((line, token));
                return self.give_waiting_to_last_game();
            }
        }
        self.waiting.push((line, token));
    }

    pub fn is_position_waiting(&self) -> bool {
        self.waiting.iter().any(|(_, token)| {
            matches!(token, Token::Line(words) | Token::Tag(_, words) if header::is_position(words))
        })
    }

    /// Words that follow a game without a blank line are that game's.
    fn end_paragraph(&mut self, line: usize) {
        if let Some(Ok((reader, _))) = self.games.last_mut() {
            reader.take(line, Token::Blank);
        }
        self.is_new_paragraph = true;
        self.give_result_to_last_game();
        let words_line = self.words_line;
        if !self.games.is_empty()
            && self.tag_line.is_none()
            && words_line == Some(self.last_line + 1)
        {
            self.give_waiting_to_last_game();
            // They may still be the title of unnumbered moves, which must not be added to this game.
            self.words_line = words_line;
        }
    }

    pub fn check_limits(&self) -> Result<(), ReadError> {
        let past = |limit, what| {
            Err(ReadError::new(format!("it has more than the limit of {limit} {what}")))
        };
        match (self.games.len(), self.waiting.len()) {
            (games, _) if games > MOST_GAMES => past(MOST_GAMES, "games"),
            (_, waiting) if waiting > MOST_WAITING => {
                past(MOST_WAITING, "tags and lines of words in one place")
            }
            _ => Ok(()),
        }
    }

    pub fn finish(mut self) -> Result<Vec<Result<ListedGame, ReadError>>, ReadError> {
        self.check_limits()?;
        self.doubt.take().map_or(Ok(()), Err)?;
        if self.games.is_empty() {
            // Only tags, or a position, make a game that has no moves yet.
            self.begin_game();
            if self.tag_line.is_none() && self.last().is_some_and(|game| game.draft.start.is_none())
            {
                return Err(ReadError::new(
                    "there are no moves in it: a game is a list like \"B5 C4 A3\"",
                ));
            }
        } else if self.has_titled_result && self.tag_line.is_none() {
            self.begin_game();
        } else if let Some(line) = self.tag_line {
            self.waiting = vec![(line, Token::Fault("tags stand above the moves"))];
        }
        self.give_waiting_to_last_game();
        Ok(self
            .games
            .into_iter()
            .map(|game| game.map(|(reader, rules)| (reader.finish(), rules)))
            .collect())
    }

    /// The rules above a file's first game may be meant for all of them.
    fn begin_game(&mut self) {
        let mut game = header::read(take(&mut self.waiting));
        if let (Some(Ok((_, first))), Ok((_, rules))) = (self.games.first(), &mut game) {
            rules.hint(first.stated.over(first.named));
        }
        self.games.push(game);
    }

    /// A title and a result, and then a blank line and a like title, make a game that has no moves.
    fn watch_titles(&mut self, line: usize, token: &Token) {
        let is_title = |words: &str| match (self.last(), self.waiting.first()) {
            (Some(game), _) => game
                .draft
                .details
                .title
                .as_ref()
                .is_some_and(|title| claims::are_like_titles(title, words)),
            (None, Some((_, Token::Line(title)))) => claims::are_like_titles(title, words),
            (None, _) => self.games.is_empty(),
        };
        match token {
            Token::Line(words) if is_title(words) => {
                if self.has_titled_result
                    && self.waiting.last().is_some_and(|&(last, _)| last + 1 < line)
                {
                    self.begin_game();
                    // The next move must begin another game.
                    self.waiting.push((line, Token::Score("*".into())));
                    self.give_waiting_to_last_game();
                }
                self.has_title = true;
            }
            Token::Line(words) if self.has_title => {
                self.has_titled_result |= claims::statement(&Draft::default(), words).is_some()
            }
            Token::Score(score) => self.has_titled_result |= self.has_title && score != "*",
            _ => {}
        }
    }

    /// The line of the waiting result, if no words stand between it and the last game.
    fn lone_result_line(&self) -> Option<usize> {
        self.result_line.filter(|&line| self.words_line.is_none_or(|words| words > line))
    }

    /// A waiting result that is followed by a blank line or a tag belongs to the last game. One that
    /// stands below words does not if they are another game's title, or if the last game's result
    /// stands above its moves.
    fn give_result_to_last_game(&mut self) {
        if self.lone_result_line().is_some()
            || self.result_line.is_some()
                && !self.has_titled_result
                && self.last().is_some_and(|game| !game.has_result_above())
        {
            self.give_waiting_to_last_game();
        }
    }

    /// Whether the words end the last game. "Result: 1-0" may instead stand above the next.
    fn is_result(&self, words: &str) -> bool {
        self.last().is_some_and(|game| {
            let may_be_next = self.words_line.is_some() || game.has_result();
            !(may_be_next && result::after_key(words).is_some())
                && claims::statement(&game.draft, words).is_some()
        })
    }

    fn last(&self) -> Option<&Reader> {
        self.games.last()?.as_ref().ok().map(|(reader, _)| reader)
    }

    pub fn give_waiting_to_last_game(&mut self) {
        (self.tag_line, self.words_line, self.result_line) = (None, None, None);
        (self.has_title, self.has_titled_result) = (false, false);
        for (line, token) in self.waiting.drain(..) {
            let Some(Ok((reader, rules))) = self.games.last_mut() else { continue };
            match &token {
                Token::Line(words) if header::must_stand_above(words) => {
                    reader.take(line, Token::Fault("this line must stand above the moves"))
                }
                Token::Line(words) | Token::Words(words, _) => rules.take_as_hint(words),
                _ => {}
            }
            reader.take(line, token);
        }
    }
}
