//! Sentences about what happens at a table. Many depend on the `reader`: the role (host, guest or
//! watcher) of the person who will see them.

use hus_language::{InWords, t};
use hus_record::{Record, Team};
use hus_rules::{Side, text::with_full_stop};
use itertools::Itertools;

use super::{
    game as game_words,
    names::{self, PlayerName},
    series,
};
use crate::table::{Event, Mismatch, Offer, OfferKind, Presence, Role, Table, WAIT_BEFORE_A_CLAIM};

/// The name of whoever plays `side`.
fn who(table: &Table, side: Side) -> String {
    let details = table.details();
    match (&details.names[side.index()], table.is_hosted()) {
        (None, true) if table.is_seated(Role::Host, side) => t!(name_host).into(),
        (None, true) => t!(name_guest).into(),
        _ => PlayerName::of(details, side).label().into(),
    }
}

fn the_guest(table: &Table) -> &str {
    table.name_of(Role::Guest).map_or(t!(name_guest), Team::as_str)
}

fn the_mover(table: &Table) -> String {
    who(table, table.turn())
}

/// "Ana v Ben, 12 moves".
pub fn unfinished(record: &Record) -> String {
    format!("{}, {}", names::pairing(&record.details), t!(count_moves, moves = record.length()))
}

pub fn with_watchers(title: String, watchers: usize) -> String {
    if watchers == 0 {
        title
    } else {
        format!("{title} · {}", t!(hosted_watchers, count = watchers))
    }
}

/// Returns the name shown after each side beside the board. In a hosted game, the reader's own seat
/// is marked with "you".
pub fn seats(table: &Table, reader: Role) -> [Option<Team>; 2] {
    let mut seats = names::seats(table.details());
    if let Some(side) = table.own_side(reader).filter(|_| table.is_hosted()) {
        let own = &mut seats[side.index()];
        let marked = own.as_ref().map(|name| format!("{} ({})", name.as_str(), t!(name_own_seat)));
        *own = Team::named(marked.as_deref().unwrap_or(t!(name_own_seat)));
    }
    seats
}

pub fn welcome(table: &Table) -> String {
    let host = table.name_of(Role::Host).map_or(t!(name_host), Team::as_str);
    t!(welcome_invited, player = host)
}

/// "ǁHūs 4×8, best of 3, clock 5+3. You play North."
pub fn terms(table: &Table, reader: Role) -> String {
    let (details, mut terms) = (table.details(), vec![table.game().rules().in_words()]);
    terms.extend(
        details.series.and_then(|all| all.best_of).map(|games| series::length(Some(games))),
    );
    terms.extend(
        details
            .clock
            .as_ref()
            .map(|clock| t!(new_game_clock_is, control = clock.control.to_string())),
    );
    let is_between_games = table.is_over() && reader != Role::Watcher;
    let side =
        if is_between_games { t!(welcome_last_game_over).into() } else { own_side(table, reader) };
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
    table
        .own_side(reader)
        .map_or(t!(hosted_you_are_watching).into(), |side| t!(hosted_you_play, side))
}

/// Describes `event` to `reader`. Returns `None` for moves and ordinary results, which the `game`
/// module describes, and for events that the reader does not need to hear about.
pub fn event(table: &Table, reader: Role, event: Event) -> Option<String> {
    let (guest, name) = (the_guest(table), |side| who(table, side));
    let is_reader = |side| table.is_hosted() && table.is_seated(reader, side);
    Some(match event {
        Event::Ended => table.forfeit().map(|(side, why)| why.describe(&name(*side)))?,
        Event::Declined(by, kind) if is_reader(by) => you_declined(kind).into(),
        Event::Declined(by, kind) if table.is_hosted() => declined(&name(by), kind),
        Event::Declined(by, _) => t!(hosted_declines_draw, player = name(by)),
        Event::Offered(offer) => offer_in_words(table, reader, offer),
        // In a local game the players caused the remaining events themselves, so say nothing.
        _ if !table.is_hosted() => return None,
        Event::Guest(_) if reader == Role::Guest => return None,
        Event::Arrived if reader == Role::Guest => {
            t!(hosted_your_rows, side = table.own_side(reader)?)
        }
        Event::Arrived if reader == Role::Watcher => t!(hosted_joined, player = guest),
        Event::Arrived => [t!(hosted_joined, player = guest), own_side(table, reader)].join(" "),
        Event::Guest(Presence::Here) if table.has_displaced_guest() => {
            t!(hosted_line_used_again, player = guest)
        }
        Event::Guest(Presence::Here) => t!(hosted_is_back, player = guest),
        Event::Guest(_) => return absence_in_brief(table),
        Event::Abandoned if reader == Role::Host => t!(hosted_still_away, player = guest),
        Event::Named(side) => t!(hosted_plays, player = name(side), side),
        Event::NewGame if reader == Role::Watcher => t!(hosted_new_game_sides_changed).into(),
        Event::NewGame => [t!(hosted_new_game), &own_side(table, reader)].join(" "),
        Event::TakenBack(length) => t!(hosted_taken_back, number = length + 1),
        Event::HintsAgreed => t!(hosted_hints_agreed).into(),
        Event::Withdrawn(by) if is_reader(by) => t!(hosted_you_withdrew).into(),
        Event::Withdrawn(by) => t!(hosted_withdrew, player = name(by)),
        Event::Unpaused => t!(hosted_clock_running).into(),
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
            Some(match table.running_clock() {
                Some(_) => t!(hosted_your_move_and_clock).into(),
                None => t!(hosted_your_move).into(),
            })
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
        _ if presence == Presence::Invited => t!(window_waiting).into(),
        _ if table.is_turn_of(reader) => t!(window_your_move).into(),
        _ => absence_in_brief(table).unwrap_or_else(|| t!(to_move, player = the_mover(table))),
    };
    Some(format!("{} - hus", state.trim_end_matches('.')))
}

fn you_declined(kind: OfferKind) -> &'static str {
    match kind {
        OfferKind::TakeBack => t!(you_declined_take_back),
        OfferKind::Draw => t!(you_declined_draw),
        OfferKind::Hints => t!(you_declined_hints),
        OfferKind::Pause => t!(you_declined_pause),
        OfferKind::Rematch => t!(you_declined_rematch),
        OfferKind::Resignation => t!(you_declined_win),
    }
}

fn declined(player: &str, kind: OfferKind) -> String {
    match kind {
        OfferKind::TakeBack => t!(declined_take_back, player),
        OfferKind::Draw => t!(declined_draw, player),
        OfferKind::Hints => t!(declined_hints, player),
        OfferKind::Pause => t!(declined_pause, player),
        OfferKind::Rematch => t!(declined_rematch, player),
        OfferKind::Resignation => t!(declined_win, player),
    }
}

fn offer_in_words(table: &Table, reader: Role, offer: Offer) -> String {
    let last_move = table.last_move_of(offer.by).map(|index| table.game().moves()[index]);
    let (hole, name) = (last_move.iter().join(""), who(table, offer.by));
    let goes_on = table.series_goes_on();
    match (offer.kind, table.own_side(reader) == Some(offer.by)) {
        (OfferKind::TakeBack, true) => t!(offer_you_take_back, hole),
        (OfferKind::TakeBack, false) => t!(offer_take_back, player = name, hole),
        (OfferKind::Draw, true) => t!(offer_you_draw).into(),
        (OfferKind::Draw, false) => t!(offer_draw, player = name),
        (OfferKind::Hints, true) => t!(offer_you_hints).into(),
        (OfferKind::Hints, false) => t!(offer_hints, player = name),
        (OfferKind::Pause, true) => t!(offer_you_pause).into(),
        (OfferKind::Pause, false) => t!(offer_pause, player = name),
        (OfferKind::Rematch, true) if goes_on => t!(offer_you_next_game).into(),
        (OfferKind::Rematch, false) if goes_on => t!(offer_next_game, player = name),
        (OfferKind::Rematch, true) => t!(offer_you_rematch).into(),
        (OfferKind::Rematch, false) => t!(offer_rematch, player = name),
        (OfferKind::Resignation, _) => t!(offer_resignation, player = name),
    }
}

/// The line that stays on screen while `offer` is pending, with the keys that answer it.
pub fn pending_offer(table: &Table, reader: Role, offer: Offer) -> String {
    let told = offer_in_words(table, reader, offer);
    match table.offer_to(reader).map(|offer| offer.kind) {
        Some(OfferKind::Resignation) => [&told, t!(offer_press_to_accept)].join(" "),
        Some(_) => [&told, t!(offer_press_to_agree)].join(" "),
        None if reader == Role::Watcher => told,
        None => [&told, t!(offer_waiting)].join(" "),
    }
}

fn absence_in_brief(table: &Table) -> Option<String> {
    let guest = the_guest(table);
    match table.guest()? {
        Presence::Here => None,
        Presence::Invited => Some(t!(hosted_not_joined, player = guest)),
        Presence::Silent => Some(t!(hosted_silent, player = guest)),
        Presence::Gone => Some(t!(hosted_has_left, player = guest)),
    }
}

/// The line that the host and watchers see while the guest is not connected.
pub fn absence(table: &Table, reader: Role) -> Option<String> {
    let told = absence_in_brief(table).filter(|_| reader != Role::Guest)?;
    Some(match table.guest()? {
        _ if reader == Role::Watcher || table.is_over() => told,
        Presence::Invited => told,
        _ if table.is_abandoned() => [&told, t!(hosted_press_to_claim)].join(" "),
        _ => format!("{told} {}", may_claim_later()),
    })
}

fn may_claim_later() -> String {
    let seconds = WAIT_BEFORE_A_CLAIM.as_secs();
    t!(hosted_may_claim_later, seconds)
}

/// Says that the clock is stopped, and either how to start it or who must do so.
pub fn paused(table: &Table, reader: Role) -> String {
    match (table.is_hosted(), table.is_turn_of(reader)) {
        (false, _) => t!(clock_paused).into(),
        (true, true) => t!(clock_yours_stopped).into(),
        (true, false) => others_clock(table),
    }
}

fn others_clock(table: &Table) -> String {
    t!(clock_others_stopped, player = the_mover(table))
}

pub fn not_your_move(table: &Table, reader: Role) -> String {
    match reader {
        Role::Watcher => t!(hosted_only_watching).into(),
        _ if table.is_hosted() => t!(refusal_other_to_move, player = the_mover(table)),
        _ => t!(refusal_still_thinking, player = the_mover(table)),
    }
}

pub fn why_no_coach(table: &Table, reader: Role) -> &'static str {
    match reader {
        Role::Watcher => t!(hosted_no_coach_for_watchers),
        _ if table.is_hosted() => t!(refusal_hints_need_agreement),
        _ => t!(refusal_hints_between_people),
    }
}

pub fn why_no_coach_in_replay(table: &Table, reader: Role) -> &'static str {
    match reader {
        Role::Watcher => t!(hosted_no_coach_for_watchers),
        _ if table.is_hosted() => t!(refusal_hints_until_end_hosted),
        _ => t!(refusal_hints_until_end),
    }
}

pub fn mismatch(mismatch: &Mismatch) -> String {
    match mismatch {
        Mismatch::NotMoves(error) => with_full_stop(t!(paste_left_out, problem = **error)),
        Mismatch::OtherGame => t!(paste_other_game).into(),
        Mismatch::OtherMove { index, own, pasted } => {
            t!(paste_other_history, number = index + 1, other_hole = pasted, hole = own)
        }
        Mismatch::NothingNew(0) => t!(paste_no_moves).into(),
        Mismatch::NothingNew(moves) => t!(paste_nothing_new, number = moves),
    }
}

/// The table sentences that only the line-by-line front end (`--plain`) uses.
pub mod plain {
    use super::*;

    pub fn waiting(reader: Role) -> &'static str {
        if reader == Role::Host { t!(invitation_waiting) } else { t!(plain_guest_not_joined) }
    }

    pub fn after_the_game(series_goes_on: bool) -> &'static str {
        if series_goes_on { t!(plain_after_series_game) } else { t!(plain_after_hosted_game) }
    }

    pub fn paused(table: &Table, reader: Role) -> String {
        match (table.is_hosted(), table.is_turn_of(reader)) {
            (false, _) => t!(plain_clock_paused).into(),
            (true, true) => t!(plain_your_clock_stopped).into(),
            (true, false) => others_clock(table),
        }
    }

    pub fn mismatch(mismatch: &Mismatch) -> String {
        match mismatch {
            Mismatch::OtherGame => t!(plain_other_game).into(),
            _ => super::mismatch(mismatch),
        }
    }

    /// What the host can do about a guest who is away.
    pub fn about_claiming(table: &Table, reader: Role) -> Option<String> {
        let is_away = matches!(table.guest()?, Presence::Silent | Presence::Gone);
        (is_away && reader == Role::Host && !table.is_over()).then(|| {
            if table.is_abandoned() { t!(plain_how_to_claim).into() } else { may_claim_later() }
        })
    }

    pub fn offer(table: &Table, reader: Role, offer: Offer) -> String {
        let told = offer_in_words(table, reader, offer);
        match table.offer_to(reader).map(|offer| offer.kind) {
            Some(OfferKind::Resignation) => [&told, t!(plain_how_to_take_the_win)].join(" "),
            Some(_) if table.plays_both_sides_here() => {
                [told, t!(plain_player_to_answer, player = who(table, offer.by.opponent()))]
                    .join(" ")
            }
            Some(_) => [&told, t!(plain_how_to_answer)].join(" "),
            None => told,
        }
    }
}
