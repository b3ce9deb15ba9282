//! Building a [`Draft`] from one game's tokens.

use std::{mem::take, time::Duration};

use hus_language::{InWords, t};
use hus_rules::{Hole, Outcome, Side, text::quoted};
use itertools::Itertools;

use super::{
    numbering::{Miscount, Numbering},
    pgn_commands, stated_results,
    tokens::{Token, Tokens, WordContext},
    words::is_prose,
};
use crate::{
    details::Team,
    draft::Draft,
    error::ReadError,
    reading::Notice,
    result::{self, ResultPhrase},
    tree::{Limit, MAX_NESTING, MoveTree, NodeId},
};

/// One more than the nesting limit, because moves that continue from the game's end are written in
/// brackets but do not count as nested.
const MOST_OPEN_BRACKETS: usize = MAX_NESTING + 1;

/// Reads move text that has no header, such as a saved game's `moves`, into `draft`. Each piece of
/// text comes with the number of its first line.
pub fn read<'a>(draft: Draft, items: impl IntoIterator<Item = (usize, &'a str)>) -> Draft {
    let mut reader = Reader { draft, ..Reader::default() };
    for (line, text) in items {
        Tokens::new(line, text).read_all(&mut |line, token| reader.take(line, token));
    }
    reader.finish()
}

#[derive(Default)]
pub struct Reader {
    pub draft: Draft,
    /// Whether the text is a list, and not a saved game's `moves`. Only a list may have free words
    /// outside brackets, or PGN commands in its notes.
    is_list: bool,
    line: usize,
    side_lines: Vec<SideLine>,
    numbering: Numbering,
    /// A move number that has been read before its move, and whether it is bare (has no `.`, `)` or
    /// `:` after it).
    number: Option<(usize, bool)>,
    /// The last number read, whether or not a move came after it.
    last_number: Option<usize>,
    /// The words that have been read before the next move, which should name its player.
    mover: Option<String>,
    /// How many moves have had a player's name before them.
    named_moves: usize,
    /// The first side that got its name from the words before a move.
    introduced: Option<Side>,
    /// Results from above or beside the moves, with their lines. They are interpreted after the
    /// moves.
    results_above: Vec<(usize, String)>,
    /// Whether a result or a `*` has been read among the moves.
    has_ended: bool,
    /// The clock times from `[%clk]` commands, one for each move so far, up to the first move that
    /// has none.
    times: Vec<Duration>,
}

/// A side line whose closing bracket has not been read yet.
struct SideLine {
    replaces: NodeId,
    /// The side line's last move so far.
    last: Option<NodeId>,
    line: usize,
    /// Any note that comes before the side line's first move.
    note: String,
}

impl Reader {
    pub fn of_list(draft: Draft) -> Reader {
        Reader { draft, is_list: true, ..Reader::default() }
    }

    pub fn take(&mut self, line: usize, token: Token) {
        if self.draft.fault.is_none() {
            self.line = line;
            self.draft.fault = self.take_token(token).err();
        } else {
            self.has_ended |= matches!(token, Token::Score(_));
        }
    }

    pub fn has_result(&self) -> bool {
        self.has_ended || self.has_result_above()
    }

    pub fn has_result_above(&self) -> bool {
        self.draft.fields.iter().any(|field| field.is("result")) || !self.results_above.is_empty()
    }

    /// Whether a result is on a line above the moves, and none has been read among the moves. A
    /// result in a tag does not count.
    pub fn has_only_result_line_above(&self) -> bool {
        !self.has_ended && !self.results_above.is_empty()
    }

    /// Whether a line that starts with `token` begins the next game.
    pub fn is_followed_by_another(&self, token: &Token, is_after_result: bool) -> bool {
        let (length, has_ended) = (self.draft.length, self.has_ended || is_after_result);
        let has_fault = self.draft.fault.is_some();
        let starts_again = |number| {
            if has_fault {
                // Moves after the error were not counted, so the numbering cannot be checked.
                // Assume a new game, unless no number and at most one hole came before the error,
                // which suggests a title like "Notes on B5".
                length > 1 || self.last_number.is_some() || self.number.is_some()
            } else {
                length > 0 && self.numbering.after(number, length, false).is_err()
            }
        };
        let is_another = match *token {
            Token::Move(_) | Token::Mover(_) => has_ended,
            Token::Number { value: value @ ..=1, .. } => has_ended || starts_again(value),
            _ => false,
        };
        is_another && (self.side_lines.is_empty() || has_fault)
    }

    pub fn finish(mut self) -> Draft {
        let unclosed = t!(error_side_line_not_closed);
        let unclosed = self.side_lines.last().map(|open| ReadError::at(open.line, unclosed));
        let fault = self.drop_number().err().or(unclosed);
        let mut draft = self.draft;
        draft.fault = draft.fault.or(fault);
        // Unbroken numbering has shown that all the paragraphs belong to one game.
        if self.numbering.is_in_use() {
            draft.paragraph_ends.clear();
        }
        if let Err(limit) = draft.tree.check_limits() {
            let game = draft.tree.path_to(draft.tree.game_end());
            draft.tree = MoveTree::of_game(
                &game[1..].iter().map(|&node| draft.tree.hole(node)).collect_vec(),
            );
            draft.fault = Some(ReadError::new(limit));
        }
        // If only the first move has words before it, as in "Friday: A1", they are a note and not a
        // player's name.
        if let Some(side) = self.introduced.filter(|_| self.named_moves == 1 && draft.length > 1) {
            let words = draft.details.names[side.index()].take();
            draft.tree.add_to_note(NodeId::START, words.as_ref().map_or("", Team::as_str));
        }
        stated_results::add_those_above(&mut draft, self.results_above);
        // Warn if the last note reads like a result, since it is not counted as one.
        let last_note = draft
            .tree
            .note(draft.tree.game_end())
            .filter(|_| self.is_list && draft.stated_results.is_empty());
        if let Some(note) =
            last_note.filter(|note| stated_results::statement(&draft, note).is_some())
        {
            draft.add_notice(Notice::NoteIsNoResult(note.into()));
        }
        pgn_commands::add_clock(&mut draft, self.times);
        draft
    }

    fn take_token(&mut self, token: Token) -> Result<(), ReadError> {
        let line = self.line;
        if !matches!(token, Token::Move(_))
            && let Some(words) = self.mover.take()
        {
            return Err(self.not_a_hole(&words));
        }
        match token {
            Token::Move(hole) => self.take_move(hole)?,
            Token::Number { value, is_bare } => {
                self.drop_number()?;
                self.number = Some((value, is_bare));
            }
            Token::Mover(words) => self.mover = Some(words),
            Token::Players(names) => {
                if let ([None, None], [Some(south), Some(north)]) =
                    (&self.draft.details.names, names.map(|name| Team::named(&name)))
                {
                    self.draft.name_players([south, north]);
                }
            }
            Token::Mark(mark) => match self.last_move() {
                Some(node) => {
                    // A move can hold only one mark, so an earlier mark is kept as a note.
                    if let Some(earlier) =
                        self.draft.tree.mark(node).filter(|&earlier| earlier != mark)
                    {
                        self.add_note(&earlier.to_string());
                    }
                    self.draft.tree.set_mark(node, Some(mark))
                }
                None => return Err(self.error(t!(error_mark_without_move, key = mark.to_string()))),
            },
            Token::Braces(note) => self.take_braces(&note),
            Token::Note(note) => self.add_note(&note),
            Token::Words(words, place) => self.take_words(words, place)?,
            Token::Line(words) => {
                match words.strip_prefix('(').and_then(|words| words.strip_suffix(')')) {
                    Some(aside) => self.take_words(aside.into(), WordContext::Bracketed)?,
                    None => self.take_words(words, WordContext::Apart)?,
                }
            }
            Token::Score(score) if score == "*" => self.has_ended |= self.side_lines.is_empty(),
            Token::Score(score) => self.take_words(score, WordContext::AmongMoves)?,
            Token::Result(words) => self.results_above.push((line, words)),
            Token::Open => self.open()?,
            Token::Close => self.close()?,
            Token::Comment(_) if self.is_list => {
                self.draft.add_notice(Notice::CommentLeftOut { line })
            }
            Token::Comment(_) | Token::Divider => {}
            Token::Notice(notice) => self.draft.add_notice(notice),
            Token::Tag(..) => return Err(self.error(t!(error_tag_among_moves))),
            Token::Fault(fault) => return Err(self.error(fault)),
        }
        Ok(())
    }

    /// Treats `words` as a result, a note or an error, depending on where they are. In brackets,
    /// "South wins" may only be an opinion, so there a result must also say how the game ended.
    fn take_words(&mut self, words: String, place: WordContext) -> Result<(), ReadError> {
        let line = self.line;
        let is_sure =
            |outcome| place != WordContext::Bracketed || !matches!(outcome, Outcome::Stated(_));
        match stated_results::statement(&self.draft, &words) {
            // How a side line ends is not the game's result.
            Some(_) if !self.side_lines.is_empty() => self.add_note(&words),
            Some(ResultPhrase::Ended(outcome)) if is_sure(outcome) => {
                self.has_ended = true;
                stated_results::add(&mut self.draft, line, &words, outcome);
            }
            _ if place == WordContext::Bracketed => self.add_note(&words),
            Some(ResultPhrase::UnknownName(name)) => {
                return Err(self.error(t!(error_which_side, text = quoted(&name))));
            }
            Some(ResultPhrase::Contradictory) => {
                return Err(self.error(t!(error_score_and_words_differ)));
            }
            Some(ResultPhrase::Unfinished) => self.has_ended = true,
            _ if place == WordContext::Apart && self.is_list => {
                self.add_note(&words);
                self.draft.add_notice(Notice::WordsAsNote { line, words });
            }
            _ => return Err(self.not_a_hole(&words)),
        }
        Ok(())
    }

    fn take_braces(&mut self, written: &str) {
        let (note, commands) = pgn_commands::note_and_commands(written, self.is_list);
        self.add_note(&note);
        for command in commands {
            let is_next = self.side_lines.is_empty() && self.times.len() + 1 == self.draft.length;
            match pgn_commands::time_left(command).filter(|_| is_next) {
                Some(time) => self.times.push(time),
                None => self.draft.add_notice(Notice::CommandLeftOut(format!("[%{command}]"))),
            }
        }
    }

    fn take_move(&mut self, hole: Hole) -> Result<(), ReadError> {
        self.check_mover(hole)?;
        self.check_number()?;
        if self.draft.tree.is_full() {
            return Err(self.error(Limit::Moves));
        }
        let node = match self.side_lines.last_mut() {
            Some(side_line) => {
                let before = side_line.last.or(self.draft.tree.parent(side_line.replaces));
                let node = self.draft.tree.add(before.unwrap_or(NodeId::START), hole);
                if !side_line.note.trim().is_empty() {
                    self.draft
                        .tree
                        .add_to_note(node, &format!("{} {hole}", take(&mut side_line.note)));
                }
                *side_line.last.insert(node)
            }
            None if self.has_ended => {
                return Err(self.error(t!(error_move_after_result, hole)));
            }
            None if self.draft.length == 0 && !self.draft.lines.is_empty() => {
                return Err(self.error(t!(error_misplaced_side_line)));
            }
            None => {
                self.draft.length += 1;
                self.draft.tree.play(hole);
                self.draft.tree.game_end()
            }
        };
        self.draft.lines.push((node, self.line));
        Ok(())
    }

    /// Checks that any words before the move name the player who owns `hole`. The words before a
    /// game's first two moves may introduce new names.
    fn check_mover(&mut self, hole: Hole) -> Result<(), ReadError> {
        let Some(words) = self.mover.take() else { return Ok(()) };
        let (name, side) = (words.trim_matches([':', ',', ';', '|', ' ', '\t']), hole.owner());
        let Draft { details, length, .. } = &mut self.draft;
        let is_name = words.ends_with(':') || self.number.is_some() && is_prose(name);
        let may_be_new = *length == 0 || *length == 1 && self.named_moves == 1;
        let is_named = details.names[side.index()].is_some();
        match result::side_called(name, &details.names) {
            Some(named) if named == side => {}
            None if is_name && !is_named && may_be_new => {
                details.names[side.index()] = Team::named(name);
                self.introduced.get_or_insert(side);
            }
            None if !is_name || !is_named => return Err(self.not_a_hole(name)),
            named => {
                let text = quoted(name);
                return Err(self.error(match named {
                    Some(_) => t!(error_wrong_mover, hole, side, text),
                    None => t!(error_unknown_mover, hole, side, text),
                }));
            }
        }
        self.named_moves += 1;
        Ok(())
    }

    fn add_note(&mut self, note: &str) {
        match self.side_lines.last_mut() {
            Some(SideLine { last: None, note: before, .. }) => before.extend([" ", note]),
            _ => self.draft.tree.add_to_note(self.last_move().unwrap_or(NodeId::START), note),
        }
    }

    /// The last move of the game or side line that is being read.
    fn last_move(&self) -> Option<NodeId> {
        self.side_lines
            .last()
            .map_or((self.draft.length > 0).then(|| self.draft.tree.game_end()), |line| line.last)
    }

    /// Opens a side line that replaces the last move. If the game has no moves, the side line
    /// begins at the start position.
    fn open(&mut self) -> Result<(), ReadError> {
        if self.side_lines.len() == MOST_OPEN_BRACKETS {
            return Err(self.error(Limit::Nesting));
        }
        let replaces = self.last_move().or(self.side_lines.is_empty().then_some(NodeId::START));
        let replaces = replaces.ok_or_else(|| self.error(t!(error_misplaced_side_line)))?;
        self.drop_number()?;
        self.side_lines.push(SideLine {
            replaces,
            last: None,
            line: self.line,
            note: String::new(),
        });
        Ok(())
    }

    fn close(&mut self) -> Result<(), ReadError> {
        let side_line =
            self.side_lines.pop().ok_or_else(|| self.error(t!(error_bracket_closes_nothing)))?;
        self.number = None;
        self.draft.tree.add_to_note(side_line.replaces, &side_line.note);
        Ok(())
    }

    /// Checks the pending move number against the moves so far. Numbers in side lines are not
    /// checked, because a side line may count from anywhere.
    fn check_number(&mut self) -> Result<(), ReadError> {
        let Some((number, is_bare)) = self.number.take().filter(|_| self.side_lines.is_empty())
        else {
            return Ok(());
        };
        self.last_number = Some(number);
        let line = self.line;
        let message =
            match self.numbering.after(number, self.draft.length, self.draft.start.is_some()) {
                Ok(numbering) => {
                    self.numbering = numbering;
                    return Ok(());
                }
                Err(_) if is_bare && !self.numbering.is_in_use() => {
                    return Err(self.not_a_hole(&number.to_string()));
                }
                Err(Miscount::Skips) => t!(error_numbering_skips, line, number),
                Err(Miscount::StartsAgain) => t!(error_numbering_starts_again, line, number),
                Err(Miscount::GoesBack) => t!(error_numbering_falls_behind, line, number),
            };
        Err(ReadError::new(message))
    }

    /// Discards a pending move number that no move follows. A bare number is an error unless it
    /// continues the count, as an unused row of a sheet does.
    fn drop_number(&mut self) -> Result<(), ReadError> {
        let Some((number, is_bare)) = self.number.take() else { return Ok(()) };
        let is_next_row = self.last_number.replace(number) == number.checked_sub(1);
        if is_bare && !is_next_row { Err(self.not_a_hole(&number.to_string())) } else { Ok(()) }
    }

    fn not_a_hole(&self, words: &str) -> ReadError {
        let first = words.split_whitespace().next().unwrap_or_default();
        let may_be_title = self.draft.lines.is_empty() && self.side_lines.is_empty();
        let mut problem =
            first.parse::<Hole>().err().map(|error| error.in_words()).unwrap_or_default();
        if is_prose(words) && !may_be_title {
            problem = t!(error_may_be_note, problem);
        }
        let message = match self.side_lines.is_empty() {
            true => t!(error_at_move, number = self.draft.length + 1, problem),
            false => t!(error_in_side_line, problem),
        };
        ReadError { may_be_title, ..self.error(message) }
    }

    fn error(&self, message: impl InWords) -> ReadError {
        ReadError::at(self.line, message)
    }
}
