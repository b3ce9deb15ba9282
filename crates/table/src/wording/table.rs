//! Sentences about what happens at a table. Many depend on the `reader`: the role (host, guest or
//! watcher) of the person who will see them.

use hus_record::{Record, Team};
use hus_rules::{Side, text::with_full_stop};
use itertools::Itertools;

use super::{
    game as game_words,
    names::{self, PlayerName},
    numbers::counted,
    series,
};
use crate::table::{Event, Mismatch, Offer, OfferKind, Presence, Role, Table, WAIT_BEFORE_A_CLAIM};

pub const INVITE_A_FRIEND: &str = "Invite a friend";
pub const INVITE: &str = "Invite";
pub const GO_ON_WITH: &str = "Host again";
pub const YOU_PLAY: &str = "You play";
pub const ABOUT_INVITING: &str = "Your friend needs only ssh, which Linux, macOS and Windows have.";
pub const ABOUT_GOING_ON: &str =
    "Your friend's line works again. To go on at one keyboard, use Saved games.";
pub const ABOUT_SIDE: &str = "South moves first. Your friend gives their own name.";
pub const BUILT_WITHOUT_IT: &str =
    "This copy of hus was built without the feature ssh, so it cannot host.";
pub const RESUMED_AT_ONE_KEYBOARD: &str =
    "Both sides now play here. To host this game again: Invite a friend, in the menu.";
pub const NEW_AMONG_SAVED_GAMES: &str =
    "None of your saved games was this one, so it has been added.";
pub const SINGLE_MOVE: &str = "it is a single move, so open its game and paste it there";

pub const NEW_TO_THE_GAME: &str = "New to the game? F2 shows the rules, now or later.";
pub const YOUR_NAME: &str = "Your name (optional): ";
/// Shown in place of "to move" while the guest is not connected.
pub const AWAY: &str = "away";
pub const NOT_FROM_HERE: &str = "That is only for the host. To keep a game, copy it with @.";
pub const KEPT_ONLY_HERE: &str =
    "That lasts until you leave this screen. To take it with you, press @.";
pub const HOW_TO_LEAVE: &str = "To leave, press q.";
pub const NO_CHAT: &str = "There is no chat here. To sow, choose a hole and press Enter.";
pub const NO_COACH_FOR_WATCHERS: &str =
    "Only the players have the coach. You get the game's text when you leave.";
const ONLY_WATCHING: &str = "You are watching, so you cannot change the game.";

/// The name of whoever plays `side`, in the form that starts a sentence.
fn who(table: &Table, side: Side) -> String {
    let details = table.details();
    match (&details.names[side.index()], table.is_hosted()) {
        (None, true) if table.is_seated(Role::Host, side) => "The host".into(),
        (None, true) => "The guest".into(),
        _ => PlayerName::of(details, side).to_string(),
    }
}

fn the_guest(table: &Table) -> &str {
    table.name_of(Role::Guest).map_or("The guest", Team::as_str)
}

fn the_mover(table: &Table) -> String {
    who(table, table.turn())
}

/// "Ana v Ben, 12 moves".
pub fn unfinished(record: &Record) -> String {
    format!("{}, {}", names::pairing(&record.details), counted(record.length(), "move"))
}

pub fn with_watchers(title: String, watchers: usize) -> String {
    if watchers == 0 { title } else { format!("{title} · {watchers} watching") }
}

/// Returns the name shown after each side beside the board. In a hosted game, the reader's own seat
/// is marked with "you".
pub fn seats(table: &Table, reader: Role) -> [Option<Team>; 2] {
    let mut seats = names::seats(table.details());
    if let Some(side) = table.own_side(reader).filter(|_| table.is_hosted()) {
        let own = &mut seats[side.index()];
        let marked = own.as_ref().map(|name| format!("{} ({})", name.as_str(), names::YOU));
        *own = Team::named(marked.as_deref().unwrap_or(names::YOU));
    }
    seats
}

pub fn welcome(table: &Table) -> String {
    let host = table.name_of(Role::Host).map_or("The host", Team::as_str);
    format!("{host} has invited you to a game.")
}

/// "ǁHūs 4×8, best of 3, clock 5+3. You play North."
pub fn terms(table: &Table, reader: Role) -> String {
    let (details, mut terms) = (table.details(), vec![table.game().rules().to_string()]);
    terms.extend(
        details.series.and_then(|all| all.best_of).map(|games| series::length(Some(games))),
    );
    terms.extend(details.clock.as_ref().map(|clock| format!("clock {}", clock.control)));
    let is_between_games = table.is_over() && reader != Role::Watcher;
    let side =
        if is_between_games { "The last game is over.".into() } else { own_side(table, reader) };
    format!("{}. {side}", terms.join(", "))
}

/// Summarises a resumed hosted game: "Ana v Ben, 12 moves. Ana 1–0 Ben · game 2 of 3." Returns
/// `None` for a first game in which nobody has moved.
pub fn so_far(table: &Table) -> Option<String> {
    let record = table.record();
    let score = series::summary(&record.details, record.outcome());
    let is_new = record.length() == record.opening_length()
        && record.outcome().is_none()
        && record.details.game_number() == 1;
    let parts = [unfinished(&record)].into_iter().chain(score);
    (!is_new).then(|| format!("{}.", parts.format(". ")))
}

fn own_side(table: &Table, reader: Role) -> String {
    table.own_side(reader).map_or("You are watching.".into(), |side| format!("You play {side}."))
}

/// Describes `event` to `reader`. Returns `None` for moves and ordinary results, which the `game`
/// module describes, and for events that the reader does not need to hear about.
pub fn event(table: &Table, reader: Role, event: Event) -> Option<String> {
    let (guest, name) = (the_guest(table), |side| who(table, side));
    let is_reader = |side| table.is_hosted() && table.is_seated(reader, side);
    Some(match event {
        Event::Ended => table.forfeit().map(|(side, why)| why.describe(&name(*side)))?,
        Event::Declined(by, kind) if is_reader(by) => format!("You declined {}.", offer_noun(kind)),
        Event::Declined(by, kind) if table.is_hosted() => {
            format!("{} declined {}.", name(by), offer_noun(kind))
        }
        Event::Declined(by, _) => format!("{} declines the draw.", name(by)),
        Event::Offered(offer) => offer_in_words(table, reader, offer),
        // In a local game the players caused the remaining events themselves, so say nothing.
        _ if !table.is_hosted() => return None,
        Event::Guest(_) if reader == Role::Guest => return None,
        Event::Arrived if reader == Role::Guest => {
            format!("You play {}, with the two rows nearest to you.", table.own_side(reader)?)
        }
        Event::Arrived if reader == Role::Watcher => format!("{guest} has joined."),
        Event::Arrived => format!("{guest} has joined. {}", own_side(table, reader)),
        Event::Guest(Presence::Here) if table.has_displaced_guest() => {
            format!("{guest}'s line was used again, and the new connection has the seat.")
        }
        Event::Guest(Presence::Here) => format!("{guest} is back."),
        Event::Guest(_) => return absence_in_brief(table),
        Event::Abandoned if reader == Role::Host => format!("{guest} is still away."),
        Event::Named(side) => format!("{} plays {side}.", name(side)),
        Event::NewGame if reader == Role::Watcher => {
            "A new game has begun, with the sides changed.".into()
        }
        Event::NewGame => format!("A new game has begun. {}", own_side(table, reader)),
        Event::TakenBack(length) => format!("Move {} was taken back.", length + 1),
        Event::HintsAgreed => "Hints are on for both players, until this game ends.".into(),
        Event::Withdrawn(by) if is_reader(by) => "You withdrew your offer.".into(),
        Event::Withdrawn(by) => format!("{} withdrew the offer.", name(by)),
        Event::Unpaused => "The clock is running.".into(),
        _ => return None,
    })
}

/// Like [`event`], but for a reader who has another screen open over the game and cannot see the
/// board. It also reports moves in a hosted game, and the result.
pub fn event_for_other_screen(table: &Table, reader: Role, told: Event) -> Option<String> {
    let (game, details) = (table.game(), table.details());
    match told {
        Event::Ended => Some(game_words::outcome(game.outcome()?, details)),
        Event::Unpaused | Event::Named(_) => None,
        _ if !table.is_hosted() => None,
        Event::Played(_) | Event::TakenBack(_) if table.is_turn_of(reader) => {
            let clock =
                if table.running_clock().is_some() { ", and your clock is running" } else { "" };
            Some(format!("It is your move{clock}. Esc goes back."))
        }
        Event::Played(index) => game_words::numbered_move(game, details, index),
        _ => event(table, reader, told),
    }
}

/// Returns the terminal's window title, or `None` if the game is not hosted. The game's state comes
/// before the program's name, because a tab shows only a few letters.
pub fn window_title(table: &Table, reader: Role) -> Option<String> {
    let (presence, details) = (table.guest()?, table.details());
    let state = match (table.offer_to(reader), table.game().outcome()) {
        (Some(offer), _) => offer_in_words(table, reader, offer),
        (None, Some(outcome)) => game_words::outcome(outcome, details),
        _ if presence == Presence::Invited => "Waiting for the guest".into(),
        _ if table.is_turn_of(reader) => "Your move".into(),
        _ => absence_in_brief(table).unwrap_or_else(|| format!("{} to move", the_mover(table))),
    };
    Some(format!("{} - hus", state.trim_end_matches('.')))
}

fn offer_noun(kind: OfferKind) -> &'static str {
    match kind {
        OfferKind::TakeBack => "the take-back",
        OfferKind::Draw => "the draw",
        OfferKind::Hints => "hints",
        OfferKind::Pause => "the pause",
        OfferKind::Rematch => "another game",
        OfferKind::Resignation => "the win",
    }
}

fn offer_in_words(table: &Table, reader: Role, offer: Offer) -> String {
    let last_move = table.last_move_of(offer.by).map(|index| table.game().moves()[index]);
    let (hole, name) = (last_move.iter().join(""), who(table, offer.by));
    let goes_on = table.series_goes_on();
    match (offer.kind, table.own_side(reader) == Some(offer.by)) {
        (OfferKind::TakeBack, true) => format!("You have asked to take back {hole}."),
        (OfferKind::TakeBack, false) => format!("{name} asks to take back {hole}."),
        (OfferKind::Draw, true) => "You have offered a draw.".into(),
        (OfferKind::Draw, false) => format!("{name} offers a draw."),
        (OfferKind::Hints, true) => "You have asked for hints, for both of you.".into(),
        (OfferKind::Hints, false) => format!("{name} asks for hints, for both players."),
        (OfferKind::Pause, true) => "You have asked to pause the clock.".into(),
        (OfferKind::Pause, false) => format!("{name} asks to pause the clock."),
        (OfferKind::Rematch, true) if goes_on => "You are ready for the next game.".into(),
        (OfferKind::Rematch, false) if goes_on => format!("{name} is ready for the next game."),
        (OfferKind::Rematch, true) => "You have offered a rematch.".into(),
        (OfferKind::Rematch, false) => format!("{name} offers a rematch."),
        (OfferKind::Resignation, _) => format!("{name} is losing, and offers to resign."),
    }
}

/// The line that stays on screen while `offer` is pending, with the keys that answer it.
pub fn pending_offer(table: &Table, reader: Role, offer: Offer) -> String {
    let told = offer_in_words(table, reader, offer);
    match table.offer_to(reader).map(|offer| offer.kind) {
        Some(OfferKind::Resignation) => format!("{told} Press y to accept, or play it out."),
        Some(_) => format!("{told} Press y to agree, or Esc to decline."),
        None if reader == Role::Watcher => told,
        None => format!("{told} Waiting for an answer."),
    }
}

fn absence_in_brief(table: &Table) -> Option<String> {
    let guest = the_guest(table);
    match table.guest()? {
        Presence::Here => None,
        Presence::Invited => Some(format!("{guest} has not joined yet.")),
        Presence::Silent => Some(format!("{guest}'s connection has stopped answering.")),
        Presence::Gone => Some(format!("{guest} has left.")),
    }
}

/// The line that the host and watchers see while the guest is not connected.
pub fn absence(table: &Table, reader: Role) -> Option<String> {
    let told = absence_in_brief(table).filter(|_| reader != Role::Guest)?;
    Some(match table.guest()? {
        _ if reader == Role::Watcher || table.is_over() => told,
        Presence::Invited => told,
        _ if table.is_abandoned() => {
            format!("{told} Press y to claim the win, or Esc to keep the game.")
        }
        _ => format!("{told} {}", may_claim_later()),
    })
}

fn may_claim_later() -> String {
    let seconds = WAIT_BEFORE_A_CLAIM.as_secs();
    format!("The same line rejoins. After {seconds} s you may claim the win.")
}

/// Says that the clock is stopped, and either how to start it or who must do so.
pub fn paused(table: &Table, reader: Role) -> String {
    match (table.is_hosted(), table.is_turn_of(reader)) {
        (false, _) => "The clock is paused. Press Enter to go on.".into(),
        (true, true) => "Your clock is stopped. Press Enter to start it.".into(),
        (true, false) => others_clock(table),
    }
}

fn others_clock(table: &Table) -> String {
    format!("{}'s clock is stopped until they start it.", the_mover(table))
}

pub fn not_your_move(table: &Table, reader: Role) -> String {
    match reader {
        Role::Watcher => ONLY_WATCHING.into(),
        _ if table.is_hosted() => format!("{} is to move.", the_mover(table)),
        _ => format!("{} is still thinking.", the_mover(table)),
    }
}

pub fn why_no_coach(table: &Table, reader: Role) -> &'static str {
    match reader {
        Role::Watcher => NO_COACH_FOR_WATCHERS,
        _ if table.is_hosted() => "Hints are off unless you both agree. To ask, press i.",
        _ => "Hints are off between two people. To allow them, press , for the settings.",
    }
}

pub fn why_no_coach_in_replay(table: &Table, reader: Role) -> &'static str {
    match reader {
        Role::Watcher => NO_COACH_FOR_WATCHERS,
        _ if table.is_hosted() => "Hints are off until the game ends, unless you both agree.",
        _ => "Hints are off between two people until their game is over.",
    }
}

pub fn mismatch(mismatch: &Mismatch) -> String {
    match mismatch {
        Mismatch::NotMoves(error) => with_full_stop(format!("The paste was left out: {error}")),
        Mismatch::OtherGame => {
            "The paste is another game, so nothing was played. Paste it at the menu.".into()
        }
        Mismatch::OtherMove { index, own, pasted } => format!(
            "The paste has a different history: its move {} is {pasted}, and yours is {own}. Nothing was played.",
            index + 1
        ),
        Mismatch::NothingNew(0) => "The paste was left out, because it has no moves.".into(),
        Mismatch::NothingNew(moves) => {
            format!(
                "The pasted game has no new move after move {moves}. If the chat names one, type it."
            )
        }
    }
}

/// The table sentences that only the line-by-line front end (`--plain`) uses.
pub mod plain {
    use super::*;

    pub const HOSTED_COMMANDS: &str = "\
Type a hole to sow it, like B5, or one of these.
name Ben: give your name.
undo: ask to take your last move back.
draw: offer one. rematch: offer one, or the next game of a series.
hint: ask for hints, and once you both agree, suggest a move.
accept, decline: answer an offer. withdraw: take yours back.
resign: give up.
clock: both times. pause: ask to stop it. go: start yours.
review: go through the game, once it is over.
The host can also type invitation, for the lines to send, save FILE, and claim, if the guest stays away.";
    pub const WATCHER_COMMANDS: &str = "\
You are watching, and are told each move.
clock: both times.";
    pub const HOW_TO_GIVE_A_NAME: &str = "To give your name, type name and then your name.";
    pub const NO_NAME_GIVEN: &str = "Type your name after the word, like name Ben.";
    pub const HOW_TO_LEAVE_THE_REVIEW: &str = "Type quit to go back to the game.";
    pub const LAST_MESSAGE: &str = "The message for the finished game:";
    pub const BACK_AT_THE_GAME: &str = "Back at the game.";
    pub const ONLY_FOR_THE_HOST: &str =
        "That is only for the host. You get the game's text when you leave.";

    pub fn waiting(reader: Role) -> &'static str {
        if reader == Role::Host {
            "Waiting for your friend."
        } else {
            "The guest has not joined yet."
        }
    }

    pub fn after_the_game(series_goes_on: bool) -> &'static str {
        if series_goes_on {
            "Type next for the next game, or review, or quit."
        } else {
            "Type rematch, review or quit."
        }
    }

    pub fn paused(table: &Table, reader: Role) -> String {
        match (table.is_hosted(), table.is_turn_of(reader)) {
            (false, _) => "The clock is paused. Type go, or a move.".into(),
            (true, true) => "Your clock is stopped. Type go, or a move.".into(),
            (true, false) => others_clock(table),
        }
    }

    pub fn mismatch(mismatch: &Mismatch) -> String {
        match mismatch {
            Mismatch::OtherGame => {
                "That is another game, so nothing was played. Give it in its own game, or in a new one.".into()
            }
            _ => super::mismatch(mismatch),
        }
    }

    /// What the host can do about a guest who is away.
    pub fn about_claiming(table: &Table, reader: Role) -> Option<String> {
        let is_away = matches!(table.guest()?, Presence::Silent | Presence::Gone);
        (is_away && reader == Role::Host && !table.is_over()).then(|| {
            if table.is_abandoned() {
                "Type claim to take the win, or quit to keep the game for another day.".into()
            } else {
                may_claim_later()
            }
        })
    }

    pub fn offer(table: &Table, reader: Role, offer: Offer) -> String {
        let told = offer_in_words(table, reader, offer);
        match table.offer_to(reader).map(|offer| offer.kind) {
            Some(OfferKind::Resignation) => {
                format!("{told} Type accept to take the win, or play it out.")
            }
            Some(_) if table.plays_both_sides_here() => {
                format!("{told} {}, type accept or decline.", who(table, offer.by.opponent()))
            }
            Some(_) => format!("{told} Type accept or decline."),
            None => told,
        }
    }
}
