//! Dividing a list's tokens among its games.
//!
//! A game begins after tags, after a result, or where the numbering starts again. Lines of free
//! text belong to the header of a game that begins after them. If no game does, they are notes on
//! the move before them.

use std::mem::{replace, take};

use hus_language::t;

use super::{
    header,
    reader::Reader,
    rules_in_words::HeaderRules,
    stated_results,
    tokens::{Token, WordContext},
};
use crate::{draft::Draft, error::ReadError, result};

const MOST_GAMES: usize = 10_000;
const MOST_WAITING: usize = 10_000;

pub type ParsedGame = (Draft, HeaderRules);

#[derive(Default)]
pub struct Games {
    games: Vec<Result<(Reader, HeaderRules), ReadError>>,
    /// The tags, words and comments since the last move, each with its line. They have not been
    /// assigned to a game yet.
    waiting: Vec<(usize, Token)>,
    /// The line of the first tag in `waiting`.
    tag_line: Option<usize>,
    /// The first line of free text in `waiting`.
    words_line: Option<usize>,
    /// The line of the last token that was assigned to a game at once, such as a move.
    last_line: usize,
    /// Whether only tags, words and comments have come since the last blank line.
    is_new_paragraph: bool,
    /// The line of a result that is in `waiting` because its paragraph has had no move yet.
    result_line: Option<usize>,
    /// The line of the first result that could belong to either the game above it or the game below
    /// it.
    doubtful_result_line: Option<usize>,
    /// Whether a line in `waiting` looks like a game's title: it is the text's first line, or it
    /// resembles the previous title.
    has_title: bool,
    /// Whether `waiting` has a result below a title (see `has_title`).
    has_titled_result: bool,
}

impl Games {
    pub fn is_empty(&self) -> bool {
        self.games.is_empty()
    }

    /// Takes the next token. Tags and words are held in `waiting`, because only the next move shows
    /// which game they belong to.
    pub fn take(&mut self, line: usize, token: Token) {
        if self.check_limits().is_err() {
            return;
        }
        self.watch_titles(line, &token);
        let is_in_header = self.games.is_empty() || self.tag_line.is_some();
        match &token {
            // A line of dashes below words may just be an underline, so it does not end the
            // paragraph.
            Token::Divider if self.words_line.is_some() => return,
            Token::Divider => return self.end_paragraph(),
            Token::Tag(..) => {
                self.give_result_to_last_game();
                self.tag_line.get_or_insert(line);
            }
            Token::Line(words) if is_in_header || !self.is_result(words) => {
                if !names_player(&token) && !self.is_result_for_next_game() {
                    self.give_lone_result_to_last_game();
                }
                self.words_line.get_or_insert(line);
            }
            Token::Line(_) | Token::Score(_)
                if !is_in_header && self.may_be_next_result(&token) =>
            {
                _ = self.result_line.get_or_insert(line)
            }
            Token::Comment(_) | Token::Players(_) => {}
            Token::Braces(_)
            | Token::Note(_)
            | Token::Notice(_)
            | Token::Words(_, WordContext::Bracketed)
                if is_in_header || self.words_line.or(self.result_line).is_some() => {}
            // A score above the first game belongs to that game. A row of stars there only
            // underlines a title, and is dropped.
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
                    self.place_lone_result();
                    self.begin_game();
                } else if let (Some(line), Token::Move(_) | Token::Mover(_)) =
                    (self.words_line, &token)
                {
                    self.waiting = vec![(line, Token::Fault(t!(error_words_between_moves)))];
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

    /// Handles a blank line or a divider. Words that directly follow a game's moves are assigned to
    /// that game.
    pub fn end_paragraph(&mut self) {
        if let Some(Ok((Reader { draft, .. }, _))) = self.games.last_mut() {
            draft.paragraph_ends.insert(draft.length);
        }
        self.is_new_paragraph = true;
        self.give_result_to_last_game();
        let words_line = self.words_line;
        if !self.games.is_empty()
            && self.tag_line.is_none()
            && words_line == Some(self.last_line + 1)
        {
            self.give_waiting_to_last_game();
            // The words may still be the title of unnumbered moves, so remember their line to stop
            // such moves from being added to this game.
            self.words_line = words_line;
        }
    }

    pub fn check_limits(&self) -> Result<(), ReadError> {
        match (self.games.len(), self.waiting.len()) {
            (games, _) if games > MOST_GAMES => {
                Err(ReadError::new(t!(error_too_many_games, limit = MOST_GAMES)))
            }
            (_, waiting) if waiting > MOST_WAITING => {
                Err(ReadError::new(t!(error_too_many_tags, limit = MOST_WAITING)))
            }
            _ => Ok(()),
        }
    }

    pub fn finish(mut self) -> Result<Vec<Result<ParsedGame, ReadError>>, ReadError> {
        self.check_limits()?;
        if self.games.is_empty() {
            // A text without moves counts as a game only if it has tags or a position.
            self.begin_game();
            if self.tag_line.is_none() && self.last().is_some_and(|game| game.draft.start.is_none())
            {
                return Err(ReadError::new(t!(error_no_moves)));
            }
        } else if self.has_titled_result && self.tag_line.is_none() {
            self.begin_game();
        } else if let Some(line) = self.tag_line {
            self.waiting = vec![(line, Token::Fault(t!(error_tags_below_moves)))];
        } else if let [Ok((first, _)), _, ..] = &self.games[..]
            && first.draft.details.names == [None, None]
            && let Some(&(line, _)) = self.waiting.iter().find(|(_, token)| names_player(token))
        {
            // The text names the players below each game, so every game would get the names from
            // the game before it.
            return Err(ReadError::at(line, t!(error_players_below_moves)));
        }
        self.give_waiting_to_last_game();
        // If the last game has a result too, the text puts results below their games, and the doubt
        // is resolved.
        if let Some(line) = self.doubtful_result_line
            && !self.last().is_some_and(Reader::has_result)
        {
            return Err(ReadError::at(line, t!(error_result_between_games)));
        }
        Ok(self
            .games
            .into_iter()
            .map(|game| game.map(|(reader, rules)| (reader.finish(), rules)))
            .collect())
    }

    /// Starts a new game with the waiting tokens as its header. The first game's rules are added as
    /// a hint, because they may be meant for the whole file.
    fn begin_game(&mut self) {
        let mut game = header::read(take(&mut self.waiting));
        if let (Some(Ok((_, first))), Ok((_, rules))) = (self.games.first(), &mut game) {
            rules.hint(first.stated.over(first.named));
        }
        self.games.push(game);
    }

    /// Tracks titles, to detect a game without moves: a title and a result, followed by a blank
    /// line and a similar title.
    fn watch_titles(&mut self, line: usize, token: &Token) {
        let is_title = |words: &str| match (self.last(), self.waiting.first()) {
            (Some(game), _) => game
                .draft
                .details
                .title
                .as_ref()
                .is_some_and(|title| stated_results::are_like_titles(title, words)),
            (None, Some((_, Token::Line(title)))) => stated_results::are_like_titles(title, words),
            (None, _) => self.games.is_empty(),
        };
        match token {
            Token::Line(words) if is_title(words) => {
                if self.has_titled_result
                    && self.waiting.last().is_some_and(|&(last, _)| last + 1 < line)
                {
                    self.begin_game();
                    // Mark the game as ended, so that the next move begins another.
                    self.waiting.push((line, Token::Score("*".into())));
                    self.give_waiting_to_last_game();
                }
                self.has_title = true;
            }
            Token::Line(words) if self.has_title => {
                self.has_titled_result |=
                    stated_results::statement(&Draft::default(), words).is_some()
            }
            Token::Score(score) => self.has_titled_result |= self.has_title && score != "*",
            _ => {}
        }
    }

    /// Whether `result` could be read as part of the next game's header. As the first line of a
    /// game, "South won" would be its title and `*` would be ignored, so those count only below
    /// other words.
    fn may_be_next_result(&self, result: &Token) -> bool {
        let may_be_at_top = match result {
            Token::Line(words) => result::after_key(words).is_some(),
            score => *score != Token::Score("*".into()),
        };
        self.is_new_paragraph && (may_be_at_top || self.words_line.is_some())
    }

    /// Returns the line of the waiting result if it is "lone", which means that no words come
    /// between it and the last game.
    fn lone_result_line(&self) -> Option<usize> {
        self.result_line.filter(|&line| self.words_line.is_none_or(|words| words > line))
    }

    /// Whether the last game shows that this text puts each result above its moves.
    fn is_result_for_next_game(&self) -> bool {
        self.last().is_some_and(Reader::has_only_result_line_above)
    }

    /// Assigns a result that has a blank line above it and the next game directly below it. It goes
    /// to the last game, unless this text puts results above their moves.
    fn place_lone_result(&mut self) {
        let Some(line) = self.lone_result_line() else { return };
        if !self.last().is_some_and(Reader::has_result) {
            self.doubtful_result_line.get_or_insert(line);
        }
        if !self.is_result_for_next_game() {
            self.give_lone_result_to_last_game();
        }
    }

    /// Assigns a waiting lone result to the last game. Players who are named below the result
    /// belong to the next game, so they stay in `waiting`.
    fn give_lone_result_to_last_game(&mut self) {
        if self.lone_result_line().is_some() {
            let first = self.waiting.iter().take_while(|(_, token)| !names_player(token)).count();
            let (next, words_line) = (self.waiting.split_off(first), self.words_line);
            self.give_waiting_to_last_game();
            (self.waiting, self.words_line) = (next, words_line);
        }
    }

    /// Called at a blank line or a tag, to assign a waiting result to the last game. A result below
    /// words stays in `waiting` in two cases: the words are another game's title, or the last game
    /// already has a result above its moves.
    fn give_result_to_last_game(&mut self) {
        self.give_lone_result_to_last_game();
        if self.result_line.is_some()
            && !self.has_titled_result
            && self.last().is_some_and(|game| !game.has_result_above())
        {
            self.give_waiting_to_last_game();
        }
    }

    /// Whether `words` state the last game's result. A line like "Result: 1-0" does not count if it
    /// follows other words or that game has a result, because it may then belong to the next game.
    fn is_result(&self, words: &str) -> bool {
        self.last().is_some_and(|game| {
            let may_be_next = self.words_line.is_some() || game.has_result();
            !(may_be_next && result::after_key(words).is_some())
                && stated_results::statement(&game.draft, words).is_some()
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
                    reader.take(line, Token::Fault(t!(error_line_below_moves)))
                }
                Token::Line(words) | Token::Words(words, _) => rules.take_as_hint(words),
                _ => {}
            }
            reader.take(line, token);
        }
    }
}

fn names_player(token: &Token) -> bool {
    match token {
        Token::Line(words) => header::names_player(words),
        token => matches!(token, Token::Players(_)),
    }
}
