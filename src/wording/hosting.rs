//! A hosted game, as it is told to a `reader`: the host, the guest, or with none a watcher.

use itertools::Itertools;

use super::{game as game_words, names, numbers::counted, series};
use crate::{
    record::{Record, Team},
    session::hosted::{Denial, HostedGame, News, Offer, Person, Presence},
};

pub const INVITE_A_FRIEND: &str = "Invite a friend";
pub const INVITE: &str = "Invite";
pub const GO_ON_WITH: &str = "Host again";
pub const YOU_PLAY: &str = "You play";
pub const ABOUT_INVITING: &str = "Your friend needs only ssh, which Linux, macOS and Windows have.";
pub const ABOUT_GOING_ON: &str =
    "This makes a new line. To go on at one keyboard, use Saved games.";
pub const ABOUT_SIDE: &str = "South moves first. Your friend gives their own name.";
pub const BUILT_WITHOUT_IT: &str =
    "This copy of hus was built without the feature ssh, so it cannot host.";
pub const RESUMED_AT_ONE_KEYBOARD: &str =
    "Both sides now play here. To host this game again: Invite a friend, in the menu.";

pub const NEW_TO_THE_GAME: &str = "New to the game? F2 shows the rules, now or later.";
pub const YOUR_NAME: &str = "Your name (optional): ";
/// In place of "to move".
pub const AWAY: &str = "away";
pub const NOT_FROM_HERE: &str = "That is only for the host. To keep a game, copy it with @.";
pub const KEPT_ONLY_HERE: &str = "Kept until you leave this replay. To take it with you, press @.";
pub const HOW_TO_LEAVE: &str = "To leave, press q.";
pub const HINTS_ARE_OFF: &str = "Hints are off unless you both agree. To ask, press i.";
pub const HINTS_ARE_OFF_IN_REPLAY: &str =
    "Hints are off until the game ends, unless you both agree.";
pub const NO_COACH_FOR_WATCHERS: &str =
    "Only the players have the coach. You get the game's text when you leave.";
const ONLY_WATCHING: &str = "You are watching, so you cannot change the game.";

/// To start a sentence.
fn who(game: &HostedGame, person: Person) -> String {
    let role = if person == Person::Host { "The host" } else { "The guest" };
    game.name_of(person).map_or(role, Team::as_str).into()
}

pub fn cannot_host(error: &anyhow::Error) -> String {
    format!("No invitation was made: {error:#}.")
}

/// "Ana v Ben, 12 moves".
pub fn unfinished(record: &Record) -> String {
    format!("{}, {}", names::pairing(&record.details), counted(record.length(), "move"))
}

pub fn with_watchers(title: String, watchers: usize) -> String {
    if watchers == 0 { title } else { format!("{title} · {watchers} watching") }
}

/// What is written after each side, beside the board.
pub fn seats(game: &HostedGame, reader: Option<Person>) -> [Option<Team>; 2] {
    let mut seats = names::seats(game.session().details());
    if let Some(reader) = reader {
        let own = &mut seats[game.side_of(reader).index()];
        let marked = own.as_ref().map(|name| format!("{} ({})", name.as_str(), names::YOU));
        *own = Team::named(marked.as_deref().unwrap_or(names::YOU));
    }
    seats
}

pub fn welcome(game: &HostedGame) -> String {
    format!("{} has invited you to a game.", who(game, Person::Host))
}

/// "ǁHūs 4×8, best of 3, clock 5+3. You play North."
pub fn terms(game: &HostedGame, reader: Option<Person>) -> String {
    let (session, details) = (game.session(), game.session().details());
    let mut terms = vec![session.game().rules().to_string()];
    terms.extend(
        details.series.and_then(|all| all.best_of).map(|games| series::length(Some(games))),
    );
    terms.extend(details.clock.as_ref().map(|clock| format!("clock {}", clock.control)));
    let is_between_games = session.is_over() && reader.is_some();
    let side =
        if is_between_games { "The last game is over.".into() } else { own_side(game, reader) };
    format!("{}. {side}", terms.join(", "))
}

/// Of a game that is hosted again: "Ana v Ben, 12 moves. Ana 1–0 Ben · game 2 of 3."
pub fn so_far(game: &HostedGame) -> Option<String> {
    let record = game.session().record();
    let score = series::summary(&record.details, record.outcome());
    let is_new = record.length() == record.opening_length()
        && record.outcome().is_none()
        && record.details.game_number() == 1;
    let parts = [unfinished(&record)].into_iter().chain(score);
    (!is_new).then(|| format!("{}.", parts.format(". ")))
}

fn own_side(game: &HostedGame, reader: Option<Person>) -> String {
    match reader {
        Some(reader) => format!("You play {}.", game.side_of(reader)),
        None => "You are watching.".into(),
    }
}

/// None for what the game's own words tell, and for what the reader need not be told.
pub fn news(game: &HostedGame, reader: Option<Person>, news: News) -> Option<String> {
    let is_reader = |person| Some(person) == reader;
    let guest = who(game, Person::Guest);
    Some(match news {
        News::Played(_) | News::Ended | News::Paused => return None,
        News::Guest(_) if is_reader(Person::Guest) => return None,
        News::Arrived if is_reader(Person::Guest) => {
            format!("You play {}, with the two rows nearest to you.", game.side_of(Person::Guest))
        }
        News::Arrived if reader.is_none() => format!("{guest} has joined."),
        News::Arrived => format!("{guest} has joined. {}", own_side(game, reader)),
        News::Guest(Presence::Here) if game.has_displaced_guest() => {
            format!("{guest}'s line was used again, and the new connection has the seat.")
        }
        News::Guest(Presence::Here) => format!("{guest} is back."),
        News::Guest(_) => return absence_in_brief(game),
        News::Named(person) => format!("{} plays {}.", who(game, person), game.side_of(person)),
        News::NewGame if reader.is_none() => "A new game has begun, with the sides changed.".into(),
        News::NewGame => format!("A new game has begun. {}", own_side(game, reader)),
        News::TakenBack(length) => format!("Move {} was taken back.", length + 1),
        News::HintsAgreed => "Hints are on for both players, until this game ends.".into(),
        News::Offered(by, offer) => offer_in_words(game, reader, by, offer),
        News::Declined(by, offer) if is_reader(by) => format!("You declined {}.", the(offer)),
        News::Declined(by, offer) => format!("{} declined {}.", who(game, by), the(offer)),
        News::Withdrawn(by, _) if is_reader(by) => "You withdrew your offer.".into(),
        News::Withdrawn(by, _) => format!("{} withdrew the offer.", who(game, by)),
        News::Unpaused => "The clock is running.".into(),
    })
}

/// As [`news`], for someone who is on another screen.
pub fn news_from_behind(game: &HostedGame, reader: Option<Person>, told: News) -> Option<String> {
    let (session, details) = (game.session(), game.session().details());
    match told {
        News::Played(_) | News::TakenBack(_) if reader.is_some_and(|me| game.is_turn_of(me)) => {
            let clock =
                if session.running_clock().is_some() { ", and your clock is running" } else { "" };
            Some(format!("It is your move{clock}. Esc goes back."))
        }
        News::Played(index) => game_words::numbered_move(session.game(), details, index),
        News::Ended => Some(game_words::outcome(session.game().outcome()?, details)),
        News::Unpaused | News::Named(_) => None,
        _ => news(game, reader, told),
    }
}

fn the(offer: Offer) -> &'static str {
    match offer {
        Offer::TakeBack => "the take-back",
        Offer::Draw => "the draw",
        Offer::Hints => "hints",
        Offer::Pause => "the pause",
        Offer::Rematch => "another game",
    }
}

fn offer_in_words(game: &HostedGame, reader: Option<Person>, by: Person, offer: Offer) -> String {
    let moves = game.session().game().moves();
    let hole = game.last_move_of(by).map(|index| moves[index].to_string()).unwrap_or_default();
    let (name, goes_on) = (who(game, by), game.session().series_goes_on());
    match (offer, Some(by) == reader) {
        (Offer::TakeBack, true) => format!("You have asked to take back {hole}."),
        (Offer::TakeBack, false) => format!("{name} asks to take back {hole}."),
        (Offer::Draw, true) => "You have offered a draw.".into(),
        (Offer::Draw, false) => format!("{name} offers a draw."),
        (Offer::Hints, true) => "You have asked for hints, for both of you.".into(),
        (Offer::Hints, false) => format!("{name} asks for hints, for both players."),
        (Offer::Pause, true) => "You have asked to pause the clock.".into(),
        (Offer::Pause, false) => format!("{name} asks to pause the clock."),
        (Offer::Rematch, true) if goes_on => "You are ready for the next game.".into(),
        (Offer::Rematch, false) if goes_on => format!("{name} is ready for the next game."),
        (Offer::Rematch, true) => "You have offered a rematch.".into(),
        (Offer::Rematch, false) => format!("{name} offers a rematch."),
    }
}

/// On screen, for as long as it stands.
pub fn standing_offer(game: &HostedGame, reader: Option<Person>) -> Option<String> {
    let (by, offer) = game.offer()?;
    let told = offer_in_words(game, reader, by, offer);
    Some(match reader {
        Some(reader) if reader == by => format!("{told} Waiting for an answer."),
        // Both are told to press n for the next game, so it must not decline that.
        Some(_) if offer == Offer::Rematch => format!("{told} Press n to play, or x to decline."),
        Some(_) => format!("{told} Press y to agree, or n to decline."),
        None => told,
    })
}

fn absence_in_brief(game: &HostedGame) -> Option<String> {
    let guest = who(game, Person::Guest);
    match game.guest() {
        Presence::Here => None,
        Presence::Invited => Some(format!("{guest} has not joined yet.")),
        Presence::Silent => Some(format!("{guest}'s connection has stopped answering.")),
        Presence::Gone => Some(format!("{guest} has left.")),
    }
}

/// On screen, for as long as the guest is not there.
pub fn absence(game: &HostedGame, reader: Option<Person>) -> Option<String> {
    let told = absence_in_brief(game).filter(|_| reader != Some(Person::Guest))?;
    let is_awaited = reader.is_some() && !game.session().is_over();
    Some(if is_awaited { format!("{told} The same line rejoins this game.") } else { told })
}

fn who_is_to_move(game: &HostedGame) -> Person {
    if game.is_turn_of(Person::Host) { Person::Host } else { Person::Guest }
}

fn others_clock(game: &HostedGame) -> String {
    format!("{}'s clock is stopped until they start it.", who(game, who_is_to_move(game)))
}

pub fn paused(game: &HostedGame, reader: Option<Person>) -> String {
    if Some(who_is_to_move(game)) == reader {
        "Your clock is stopped. Press Enter to start it.".into()
    } else {
        others_clock(game)
    }
}

pub fn not_your_move(game: &HostedGame, reader: Option<Person>) -> String {
    reader
        .map_or(ONLY_WATCHING.into(), |reader| format!("{} is to move.", who(game, reader.other())))
}

pub fn denial(game: &HostedGame, reader: Option<Person>, denial: Denial) -> String {
    let other = who(game, reader.map_or(Person::Host, Person::other));
    match denial {
        Denial::Session(refusal) => game_words::refusal(refusal),
        Denial::AnswerFirst => format!("{other} has made an offer. Answer that first."),
        Denial::AwaitingAnswer => format!("{other} has not answered your offer yet."),
        Denial::AlreadyOffered if game.session().is_over() => {
            format!("You have asked already. {other} can still offer it.")
        }
        Denial::AlreadyOffered => "You have asked already. You can ask again after a move.".into(),
        Denial::WithdrewAnother => {
            "You have just withdrawn another offer. You can ask after a move.".into()
        }
        Denial::NameIsTaken => format!("{other} has that name. Choose another."),
        Denial::GuestIsAway => format!("{other} is not here to answer."),
        Denial::NotOver => "This game is not over yet.".into(),
        Denial::HintsAreOn => "Hints are on already.".into(),
        Denial::NoRunningClock => "No clock is running.".into(),
        Denial::NotYourClock => "Only the player to move can start the clock.".into(),
        Denial::AlreadyNamed => "Your seat has a name already.".into(),
        Denial::NoSeat if reader.is_none() => ONLY_WATCHING.into(),
        Denial::NoSeat => "This connection no longer has the seat.".into(),
    }
}

/// What only the line-by-line game says.
pub mod plain {
    use super::{HostedGame, Person, offer_in_words, others_clock, who_is_to_move};

    pub const PLAYER_COMMANDS: &str = "\
Type a hole to sow it, like B5, or one of these.
name Ben: give your name.
undo: ask to take your last move back.
draw: offer one. rematch: offer one, or the next game of a series.
hint: ask for hints, and once you both agree, suggest a move.
accept, decline: answer an offer. withdraw: take yours back.
resign: give up.
clock: both times. pause: ask to stop it. go: start yours.
review: go through the game, once it is over.
The host can also type invitation, for the lines to send, and save FILE.";
    pub const WATCHER_COMMANDS: &str = "\
You are watching, and are told each move.
clock: both times.";
    pub const HOW_TO_GIVE_A_NAME: &str = "To give your name, type name and then your name.";
    pub const NO_NAME_GIVEN: &str = "Type your name after the word, like name Ben.";
    pub const HOW_TO_LEAVE_THE_REVIEW: &str = "Type quit to go back to the game.";
    pub const BACK_AT_THE_GAME: &str = "Back at the game.";
    pub const ONLY_FOR_THE_HOST: &str =
        "That is only for the host. You get the game's text when you leave.";

    pub fn waiting(reader: Option<Person>) -> &'static str {
        if reader.is_some() { "Waiting for your friend." } else { "The guest has not joined yet." }
    }

    pub fn after_the_game(series_goes_on: bool) -> &'static str {
        if series_goes_on {
            "Type next for the next game, or review, or quit."
        } else {
            "Type rematch, review or quit."
        }
    }

    pub fn paused(game: &HostedGame, reader: Option<Person>) -> String {
        if Some(who_is_to_move(game)) == reader {
            "Your clock is stopped. Type go, or a move.".into()
        } else {
            others_clock(game)
        }
    }

    pub fn standing_offer(game: &HostedGame, reader: Option<Person>) -> Option<String> {
        let (by, offer) = game.offer()?;
        let told = offer_in_words(game, reader, by, offer);
        Some(if reader == Some(by.other()) {
            format!("{told} Type accept or decline.")
        } else {
            told
        })
    }
}
