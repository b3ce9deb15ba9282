//! Games that are played by sending messages through a chat: finding the game in a pasted piece of
//! the chat, and matching it to a saved game.

use hus_language::t;
use hus_rules::Hole;
use itertools::Itertools;

use crate::{details::Team, error::ReadError, game_record::Record, link};

const FIRST_TAG: &str = "[Variant";

/// The game and the reply, if any, that were found in a pasted piece of a chat.
pub struct ChatMessage {
    /// The game's latest message. If the pasted text is not a chat about one game, this is the
    /// whole text.
    pub text: String,
    /// A move that was typed as a reply: the only hole named outside the game's messages, if
    /// someone began a line with it.
    pub answer: Option<Hole>,
}

impl ChatMessage {
    pub fn find(chat: &str) -> Result<ChatMessage, ReadError> {
        let chat = &*link::unpack_all(chat)?;
        let lines = chat.replace("\r\n", "\n");
        let unquoted =
            lines.split(['\n', '\r']).map(|line| line.trim_start_matches(['>', ' '])).join("\n");
        let (text, words) = match ids_in(&unquoted).unique().count() {
            1 => latest_message(&unquoted),
            // A file of several games has each tag on a line of its own.
            games @ 2.. if unquoted.contains("] [Id") => {
                let problem = t!(error_messages_of_several_games, count = games);
                return Err(ReadError::new(problem));
            }
            _ => None,
        }
        .unwrap_or((chat.into(), unquoted));
        Ok(ChatMessage { text, answer: answer_in(&words) })
    }

    /// Whether the text is one line with one move, like "Ben: C3". It names no game, even if that
    /// move could begin one.
    pub fn is_bare_reply(&self) -> bool {
        let is_one_line = self.text.trim().lines().count() == 1;
        self.answer.is_some() && is_one_line && !self.has_tags() && !self.has_move_one()
    }

    /// Whether the text has tags, which means that it gives a game from its start.
    pub fn has_tags(&self) -> bool {
        end_of_tags(&self.text).is_some()
    }

    /// Whether the text has a move numbered 1, which means that it gives a game from its start.
    pub fn has_move_one(&self) -> bool {
        self.text.split_whitespace().any(|word| word.starts_with("1.") && is_move_number(word))
    }
}

/// Returns the value of each `[Id …]` tag in `chat`. Quotation marks are ignored, because a chat
/// program may have changed them.
fn ids_in(chat: &str) -> impl Iterator<Item = &str> {
    let tags = chat.split("[Id").skip(1).filter(|rest| rest.starts_with(char::is_whitespace));
    tags.filter_map(|rest| rest.split(|it: char| !it.is_alphanumeric()).find(|id| !id.is_empty()))
}

/// Returns the hole that `chat` names, if it names exactly one and that is the first word that
/// someone typed on a line.
fn answer_in(chat: &str) -> Option<Hole> {
    fn words(text: &str) -> impl Iterator<Item = &str> {
        let all = text.split(|letter: char| !letter.is_alphanumeric());
        all.filter(|word| !word.chars().all(char::is_numeric))
    }
    let is_like_a_hole = |word: &&str| {
        let number = word.strip_prefix(|letter: char| letter.is_ascii_alphabetic());
        number.is_some_and(|number| number.parse::<u32>().is_ok())
    };
    let hole = words(chat).filter(is_like_a_hole).exactly_one().ok()?;
    // Two move numbers mean a list of moves in which the other move is mistyped, not a reply.
    chat.split_whitespace().filter(|word| is_move_number(word)).at_most_one().ok()?;
    // A chat program puts the time and the sender's name before what was typed.
    let mut typed = chat.lines().flat_map(|line| line.split(": "));
    typed.any(|typed| words(typed).next() == Some(hole)).then(|| hole.parse().ok())?
}

/// Returns the latest game message in a `chat` about one game, and all the text outside the game
/// messages. Returns `None` if the text does not look like such a chat.
fn latest_message(chat: &str) -> Option<(String, String)> {
    let mut parts = chat.split(FIRST_TAG);
    // A message starts with `FIRST_TAG`, so another tag before it means that this is a file.
    let mut words = parts.next().filter(|start| !start.trim_end().ends_with("\"]"))?.to_owned();
    let (mut latest, mut latest_moves) = (None, Vec::new());
    for part in parts {
        let (tags, rest) = part.split_at(end_of_tags(part).filter(|_| part.contains("[Id"))?);
        let has_ending = tags.contains("[Ending");
        let moves = if has_notes_or_side_lines(rest) { rest } else { moves_in(rest, has_ending) };
        words = words + "\n" + &rest[moves.len()..];
        // A message that adds no move to an earlier one is a quotation, like the one below a reply
        // in an email.
        let own_moves = without_numbers(moves);
        if latest.is_none() || !latest_moves.starts_with(&own_moves) {
            (latest, latest_moves) = (Some((tags, moves)), own_moves);
        }
    }
    latest.map(|(tags, moves)| (format!("{FIRST_TAG}{tags}{moves}"), words))
}

/// Returns the words of `moves` in lower case, without numbers or marks, so that two differently
/// typed copies of a game compare equal.
fn without_numbers(moves: &str) -> Vec<String> {
    let words = moves.split(|it: char| it.is_whitespace() || ".,!?".contains(it));
    words.filter(|word| !word.chars().all(char::is_numeric)).map(str::to_lowercase).collect()
}

fn is_move_number(word: &str) -> bool {
    word.split_once('.').is_some_and(|(number, rest)| {
        number.parse::<u32>().is_ok() && !rest.starts_with(char::is_numeric)
    })
}

fn end_of_tags(text: &str) -> Option<usize> {
    ["\"]", "”]"].iter().filter_map(|end| Some(text.rfind(end)? + end.len())).max()
}

fn has_notes_or_side_lines(text: &str) -> bool {
    text.contains('{') || text.split('(').skip(1).any(is_move_number)
}

/// Returns the start of `text`, up to the first word that is not a move number, move or result.
///
/// Whatever follows a move number is kept, so that a mistyped move is reported. A hole without a
/// number is left out if a sentence continues from it. So is a result, unless the message has an
/// `[Ending]` tag (`has_ending`).
fn moves_in(text: &str, has_ending: bool) -> &str {
    let (mut length, mut sure_length, mut follows_a_number) = (0, 0, false);
    for piece in text.split_inclusive(char::is_whitespace) {
        let word = piece.trim();
        let is_hole = word.trim_end_matches([',', '.', '!']).parse::<Hole>().is_ok();
        let is_result = ["1-0", "0-1", "1/2-1/2"].contains(&word);
        let is_sure = follows_a_number || is_move_number(word) || is_result && has_ending;
        if !word.is_empty() {
            if !(is_sure || is_hole || is_result) {
                return &text[..sure_length];
            }
            follows_a_number =
                is_move_number(word) && word.trim_end_matches('.').parse::<u32>().is_ok();
            sure_length = length;
        }
        length += piece.len();
        if is_sure || piece.ends_with('\n') {
            sure_length = length;
        }
    }
    text
}

impl Record {
    /// Whether the record `sent`, which came in a message, could be a version of this game. The
    /// moves are compared only if `sent` has an id and it differs from this game's.
    #[doc(hidden)]
    pub fn may_be_sent_as(&self, sent: &Record) -> bool {
        let (own, other) = (&self.details, &sent.details);
        let name = |team: &Team| team.as_str().to_lowercase();
        let names_agree = own.names.iter().zip(&other.names).all(|(own, other)| {
            own.as_ref().zip(other.as_ref()).is_none_or(|(own, other)| name(own) == name(other))
        });
        let is_same = match other.id {
            None => names_agree,
            Some(id) if own.id == Some(id) => true,
            // Two friends may each have begun the game, and so have given it two ids.
            Some(_) => {
                names_agree
                    && own.game_number() == other.game_number()
                    && sent.moves().starts_with(self.moves())
                    && !sent.has_game_of(self)
            }
        };
        is_same && self.has_board_of(sent)
    }
}
