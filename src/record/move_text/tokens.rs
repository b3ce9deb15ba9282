//! Move text, cut into its words and signs.

use strum::VariantArray;

use super::lines::{after_time_stamp, is_like_a_move, is_prose, words_of};
use crate::{
    record::{
        error::ReadError,
        mark::Mark,
        result::{DASHES, leading_score},
    },
    rules::{Hole, Side},
};

/// With spaces and dashes, these only stand between tokens.
const SEPARATORS: &str = ",;:|/=>*•.…\"'“”‘’，；";
/// Each of these ends a word, and starts a token.
const SIGNS: &str = "{}()#!?$+×\n";

#[derive(Debug, PartialEq)]
pub enum Token<'a> {
    /// A bare one has no `.`, `)` or `:` after it, and might be a move that lost its letter.
    Number {
        value: usize,
        is_bare: bool,
    },
    Move(Hole),
    Mark(Mark),
    /// In braces.
    Note(String),
    /// From `#` to the end of the line.
    Comment(&'a str),
    /// Words in round brackets, with nothing like a move among them.
    Remark(&'a str),
    Open,
    Close,
    /// The winner, or none for a draw.
    Score(Option<Side>),
    /// Anything else, with the colon after it if it has one.
    Word(&'a str),
    LineEnd,
}

pub struct Tokens<'a> {
    rest: &'a str,
    /// The text from the start of the last token.
    last: &'a str,
    line: usize,
}

impl<'a> Tokens<'a> {
    pub fn new(first_line: usize, text: &'a str) -> Tokens<'a> {
        Tokens { rest: after_time_stamp(text), last: text, line: first_line }
    }

    /// The next token, and the line on which it starts.
    pub fn next(&mut self) -> Result<Option<(usize, Token<'a>)>, ReadError> {
        self.skip_to_token();
        let (line, start) = (self.line, self.rest);
        self.last = start;
        if let Some((winner, rest)) = leading_score(start) {
            self.rest = rest;
            return Ok(Some((line, Token::Score(winner))));
        }
        let Some(first) = start.chars().next() else { return Ok(None) };
        if !SIGNS.contains(first) {
            return Ok(Some((line, self.word())));
        }
        self.rest = &start[first.len_utf8()..];
        let token = match first {
            '\n' => {
                self.line += 1;
                self.rest = after_time_stamp(self.rest);
                Token::LineEnd
            }
            '(' => self.bracketed_words().map_or(Token::Open, Token::Remark),
            ')' => Token::Close,
            '{' => Token::Note(self.note()?),
            '#' => Token::Comment(self.take_while(|c| c != '\n').trim_start_matches('#')),
            '!' | '?' => {
                let length = 1 + self.take_while(|c| c == '!' || c == '?').len();
                Token::Mark(start[..length.min(2)].parse().expect("any one or two are a mark"))
            }
            // PGN numbers the marks from 1, and has many more that say nothing here.
            '$' => match self.take_while(|c| c.is_ascii_digit()).parse::<usize>() {
                Ok(number) => match Mark::VARIANTS.get(number.wrapping_sub(1)) {
                    Some(&mark) => Token::Mark(mark),
                    None => Token::Comment(""),
                },
                Err(_) => Token::Word("$"),
            },
            _ => Token::Word(&start[..first.len_utf8()]),
        };
        Ok(Some((line, token)))
    }

    /// The rest of the line as plain words, from the start of the token just read.
    pub fn remark(&mut self) -> &'a str {
        self.rest = self.last;
        self.take_while(|c| c != '\n').trim_end_matches([' ', ',', ';', '|', '"'])
    }

    /// A count of captured stones, like `+3`, says nothing that the move does not.
    fn skip_to_token(&mut self) {
        loop {
            self.take_while(is_separator);
            match self.rest.strip_prefix(['+', '×']) {
                Some(count) if count.starts_with(|c: char| c.is_ascii_digit()) => {
                    self.rest = count.trim_start_matches(|c: char| c.is_ascii_digit());
                }
                _ => return,
            }
        }
    }

    fn word(&mut self) -> Token<'a> {
        let start = self.rest;
        let word = self.take_while(|c| !is_separator(c) && !SIGNS.contains(c));
        if let Ok(hole) = word.parse() {
            Token::Move(hole)
        } else if let Ok(value) = word.parse() {
            Token::Number { value, is_bare: self.take_while(|c| ".):…".contains(c)).is_empty() }
        } else {
            Token::Word(&start[..word.len() + usize::from(self.rest.starts_with(':'))])
        }
    }

    fn bracketed_words(&mut self) -> Option<&'a str> {
        let (words, rest) = self.rest.split_at(self.rest.find(['(', ')', '{', '#', '\n'])?);
        let is_remark = words_of(words).any(is_prose) && !words_of(words).any(is_like_a_move);
        self.rest = rest.strip_prefix(')').filter(|_| is_remark)?;
        Some(words)
    }

    /// Braces within it come in pairs, or have a backslash before them.
    fn note(&mut self) -> Result<String, ReadError> {
        let (mut note, mut depth, first_line) = (String::new(), 1usize, self.line);
        let mut letters = self.rest.char_indices().peekable();
        while let Some((offset, mut letter)) = letters.next() {
            match letter {
                '\\' => {
                    let escaped = letters.next_if(|(_, c)| "\\{}".contains(*c));
                    letter = escaped.map_or(letter, |(_, escaped)| escaped);
                }
                '{' => depth += 1,
                '}' if depth == 1 => {
                    self.rest = &self.rest[offset + 1..];
                    return Ok(note);
                }
                '}' => depth -= 1,
                '\n' => self.line += 1,
                _ => {}
            }
            note.push(letter);
        }
        Err(ReadError::at(first_line, "a note is opened with { and never closed with }"))
    }

    fn take_while(&mut self, belongs: impl Fn(char) -> bool) -> &'a str {
        let length = self.rest.find(|c| !belongs(c)).unwrap_or(self.rest.len());
        let taken;
        (taken, self.rest) = self.rest.split_at(length);
        taken
    }
}

fn is_separator(c: char) -> bool {
    !c.is_ascii_alphanumeric()
        && (c.is_whitespace() && c != '\n' || DASHES.contains(&c) || SEPARATORS.contains(c))
}
