//! The tokeniser for move text.

use hus_language::t;
use hus_rules::{Hole, Side};
use itertools::Itertools;
use strum::VariantArray;

use super::{
    tag,
    words::{
        after_time_stamp, has_move, is_like_a_move, is_prose, starts_with_move, starts_with_slip,
        words_of,
    },
};
use crate::{
    mark::Mark,
    reading::Notice,
    result::{DASHES, leading_score},
};

/// Characters that only separate tokens, as whitespace and dashes do.
const SEPARATORS: &str = ",;:|>*•.…\"'`_“”‘’，；";
/// The characters of an evaluation like `+=`. A run of them that is not an evaluation only
/// separates tokens.
const EVALUATION: &str = "+-=/±∓⩲⩱∞";
/// The evaluations that PGN writes as `$13` to `$19`.
const NUMBERED_EVALUATIONS: [&str; 7] = ["∞", "+=", "=+", "+/-", "-/+", "+-", "-+"];
/// Words that are ignored before a move or its number. Sheets and this program's screen put them
/// there.
const FILLERS: [&str; 3] = ["move", "moves", "opening"];

#[derive(Debug, PartialEq)]
pub enum Token {
    Tag(String, String),
    /// A whole line of words, with no move in it.
    Line(String),
    /// A line that starts with `#` or `%`.
    Comment(String),
    /// A line of dashes, or a sheet's empty row.
    Divider,
    /// A move number. It is bare if no `.`, `)` or `:` follows it, and might then be a move whose
    /// letter is missing.
    Number {
        value: usize,
        is_bare: bool,
    },
    /// The words before a move, which must name its player.
    Mover(String),
    /// South's and North's names, from a sheet's headings.
    Players([String; 2]),
    Move(Hole),
    Mark(Mark),
    /// The text between braces, with its backslash escapes still in it.
    Braces(String),
    Note(String),
    /// Words that no move follows. They may state the result.
    Words(String, WordContext),
    /// `1-0` and the like, or `*`.
    Score(String),
    /// A result like `Winner: Ana` that is above or beside the moves, and so does not mark their
    /// end.
    Result(String),
    Open,
    Close,
    Notice(Notice),
    Fault(&'static str),
}

/// Where a [`Token::Words`] was found, which decides whether the words may be kept as a note.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WordContext {
    /// In round brackets or a chat's message, where a note is expected.
    Bracketed,
    /// On a line of their own, or after a row of moves.
    Apart,
    /// Among the moves, where the words may be a mistyped move or part of a sentence about the hole
    /// before them.
    AmongMoves,
}

/// A callback that receives each token with its line number.
pub type TokenSink<'a> = &'a mut dyn FnMut(usize, Token);

pub struct Tokens<'a> {
    pub rest: &'a str,
    pub line: usize,
    /// Whether a search for a matching `}` has already reached the end of the text, so that it need
    /// not be repeated.
    has_unpaired_brace: bool,
}

impl<'a> Tokens<'a> {
    pub fn new(first_line: usize, text: &'a str) -> Tokens<'a> {
        Tokens { rest: text, line: first_line, has_unpaired_brace: false }
    }

    pub fn read_all(mut self, take: TokenSink) {
        while !self.rest.is_empty() {
            self.read_line(take);
        }
    }

    /// Tokenises one line. A note or a tag that starts on the line may continue over further lines.
    pub fn read_line(&mut self, take: TokenSink) {
        self.rest = after_time_stamp(self.rest);
        let (mut is_first, mut may_have_tags) = (true, true);
        // Words are a note only after a row of moves, as in "A1 C1 risky" and "1. A1 risky". After
        // a single hole they may be a sentence about it, as in "A2 was better".
        let (mut moves, mut row_lengths) = (0, 2..=usize::MAX);
        loop {
            let (line, is_spaced) = (self.line, !self.take_while(|c| " \t".contains(c)).is_empty());
            let is_semicolon = self.rest.starts_with(';');
            let token = match self.rest.chars().next() {
                None | Some('\n') => return self.skip_line(),
                Some('[') if may_have_tags => {
                    let tag = self.tag();
                    may_have_tags = tag.is_some();
                    tag
                }
                Some('#' | '%') if is_first => Some(Token::Comment(self.rest_of_line().into())),
                Some(first) => {
                    self.token(first, is_first || is_spaced, row_lengths.contains(&moves))
                }
            };
            match token {
                Some(Token::Move(_)) => moves += 1,
                // A semicolon starts a note. Warn if the note has moves in it, since the writer may
                // have meant them to be played.
                Some(Token::Note(ref words)) if is_semicolon && has_move(words) => {
                    take(line, Token::Notice(Notice::WordsAsNote { line, words: words.clone() }))
                }
                Some(Token::Number { .. }) => (moves, row_lengths) = (0, 1..=2),
                Some(Token::Score(_)) => row_lengths = 0..=usize::MAX,
                _ => {}
            }
            if let Some(token) = token {
                is_first = false;
                take(line, token);
            }
        }
    }

    pub fn tag(&mut self) -> Option<Token> {
        let (key, value, after) = tag::read(self.rest)?;
        self.skip(self.rest.len() - after.len());
        Some(Token::Tag(key.into(), value))
    }

    pub fn skip_line(&mut self) {
        self.skip(self.rest.find('\n').map_or(self.rest.len(), |end| end + 1));
    }

    /// Reads the token that starts with the character `first`. Returns `None` if it skipped a
    /// separator or other text without meaning.
    fn token(&mut self, first: char, is_spaced: bool, is_after_moves: bool) -> Option<Token> {
        let after = &self.rest[first.len_utf8()..];
        if let Some((_, rest)) = leading_score(self.rest) {
            return Some(Token::Score(self.skip(self.rest.len() - rest.len()).into()));
        }
        Some(match first {
            '*' if is_spaced && ends_line(after) => Token::Score(self.skip(1).into()),
            '{' => self.braces(),
            '#' => Token::Note(self.rest_of_line().trim_start_matches('#').into()),
            ';' if starts_note(after, is_spaced) => Token::Note(self.rest_of_line()[1..].into()),
            '(' => {
                let words = &after[..after.find(['(', ')', '{', '#', '\n']).unwrap_or(0)];
                let is_note =
                    after[words.len()..].starts_with(')') && is_prose(words) && !has_move(words);
                self.skip(if is_note { words.len() + 2 } else { 1 });
                if is_note {
                    Token::Words(words.into(), WordContext::Bracketed)
                } else {
                    Token::Open
                }
            }
            ')' => {
                self.skip(1);
                Token::Close
            }
            '!' | '?' => {
                let signs = self.take_while(|c| c == '!' || c == '?');
                Token::Mark(signs[..signs.len().min(2)].parse().expect("any one or two are a mark"))
            }
            '$' | '+' | '×' if after.starts_with(|c: char| c.is_ascii_digit()) => {
                self.skip(first.len_utf8());
                let digits = self.take_while(|c| c.is_ascii_digit());
                match digits.parse() {
                    // Skip a count of captured stones, like `+4`, since the move implies it.
                    _ if first != '$' => return None,
                    Ok(number @ 1..=6) => Token::Mark(Mark::VARIANTS[number - 1]),
                    Ok(10) => Token::Note("=".into()),
                    Ok(number @ 13..=19) => Token::Note(NUMBERED_EVALUATIONS[number - 13].into()),
                    _ => Token::Note(format!("${digits}")),
                }
            }
            _ if EVALUATION.contains(first) => {
                let signs = self.take_while(|c| EVALUATION.contains(c));
                let is_level = signs == "=" && is_after_moves && !self.rest.starts_with('>');
                let is_evaluation = is_level || signs.contains(|c| !"-=/".contains(c));
                return is_evaluation.then(|| Token::Note(signs.into()));
            }
            _ if SEPARATORS.contains(first) || DASHES.contains(&first) || first.is_whitespace() => {
                self.skip(first.len_utf8());
                return None;
            }
            _ => return self.word(is_after_moves),
        })
    }

    fn word(&mut self, is_after_moves: bool) -> Option<Token> {
        let start = self.rest;
        let word = self.take_while(char::is_alphanumeric);
        if let Ok(value) = word.parse() {
            let is_bare = self.take_while(|c| ".):…".contains(c)).is_empty();
            return Some(Token::Number { value, is_bare });
        } else if let Ok(hole) = word.parse() {
            return Some(Token::Move(hole));
        } else if FILLERS.contains(&&*word.to_lowercase()) && starts_with_move(self.rest) {
            return None;
        }
        // The words extend to the next move, bracket, comment or line end.
        let ends_words = |rest: &str| {
            rest.starts_with(['{', '(', ')', '#', '\n'])
                || rest.strip_prefix(';').is_some_and(|after| starts_note(after, false))
        };
        while !self.rest.is_empty() && !ends_words(self.rest) {
            let length = start.len() - self.rest.len();
            match self.take_while(char::is_alphanumeric) {
                "" => _ = self.skip(self.rest.ceil_char_boundary(1)),
                word if is_like_a_move(word) => {
                    self.rest = &start[length..];
                    return Some(Token::Mover(start[..length].trim_end().into()));
                }
                _ => {}
            }
        }
        let words = start[..start.len() - self.rest.len()].trim_end();
        let is_apart = is_after_moves && is_prose(words) && !starts_with_slip(words);
        Some(Token::Words(
            words.into(),
            if is_apart { WordContext::Apart } else { WordContext::AmongMoves },
        ))
    }

    /// Reads a note in braces. It may contain balanced pairs of braces. If they do not balance, the
    /// first `}` ends the note, as in PGN.
    fn braces(&mut self) -> Token {
        let (mut depth, mut first_end, mut is_escaped) = (0, None, false);
        for (offset, letter) in self.rest.char_indices() {
            match letter {
                '{' if !is_escaped => depth += 1,
                '}' if !is_escaped && depth == 1 => {
                    return Token::Braces(self.skip(offset + 1)[1..offset].into());
                }
                '}' if !is_escaped => {
                    (depth, first_end) = (depth - 1, first_end.or(Some(offset)));
                    if self.has_unpaired_brace {
                        break;
                    }
                }
                _ => {}
            }
            is_escaped = letter == '\\' && !is_escaped;
        }
        self.has_unpaired_brace = true;
        let note = self.skip(first_end.map_or(self.rest.len(), |end| end + 1));
        // If the unbalanced note contains a move, its own `}` is probably missing.
        match first_end.filter(|_| !has_move(note)) {
            Some(end) => Token::Braces(note[1..end].into()),
            None => Token::Fault(t!(error_note_not_closed)),
        }
    }

    fn rest_of_line(&mut self) -> &'a str {
        self.take_while(|c| c != '\n')
    }

    pub fn take_while(&mut self, belongs: impl Fn(char) -> bool) -> &'a str {
        self.skip(self.rest.find(|c| !belongs(c)).unwrap_or(self.rest.len()))
    }

    pub fn skip(&mut self, length: usize) -> &'a str {
        let skipped;
        (skipped, self.rest) = self.rest.split_at(length);
        self.line += skipped.matches('\n').count();
        skipped
    }
}

fn ends_line(text: &str) -> bool {
    matches!(text.trim_start_matches([' ', '\t']).chars().next(), None | Some('\n' | '[' | '{'))
}

/// Whether a semicolon followed by the text `after` starts a note, as in PGN, and is not a
/// separator, as in `A1; C1` and `1;Ana;A1`.
fn starts_note(after: &str, is_spaced: bool) -> bool {
    let (piece, rest) = after.split_at(after.find([';', '\n']).unwrap_or(after.len()));
    let outside_notes = piece.split(['{', '(', '#']).next().unwrap_or_default();
    let after_mover = outside_notes.split_once(':').filter(|(_, moves)| starts_with_move(moves));
    let words = words_of(after_mover.map_or(outside_notes, |(_, moves)| moves));
    is_prose(&words.filter(|word| Side::from_key(word).is_none()).join(" "))
        && (is_spaced || !rest.starts_with(';') && !starts_with_move(piece))
}
