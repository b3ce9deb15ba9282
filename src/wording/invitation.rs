//! The invitation that the host sends, and the messages that a remote user gets before and after
//! the game.

use std::net::IpAddr;

use hus_language::{one_of, t};
use hus_record::Record;
use itertools::Itertools;

use crate::runner::{Dismissal, Invitation, MOST_WATCHERS};

const MOST_OTHER_ADDRESSES: usize = 3;

pub fn line(invitation: &Invitation, code: &str) -> String {
    format!("ssh -p {} {code}@{}", invitation.port, invitation.address)
}

pub fn for_watchers() -> String {
    t!(invitation_for_watchers, limit = MOST_WATCHERS)
}

pub fn no_room_to_watch() -> String {
    t!(goodbye_no_room, limit = MOST_WATCHERS)
}

/// Explains from which networks the invitation's address can be reached, and lists other addresses
/// to try.
pub fn reach(invitation: &Invitation) -> Vec<String> {
    let port = u32::from(invitation.port);
    let from = match invitation.address {
        address if address.is_loopback() => t!(invitation_loopback).into(),
        IpAddr::V4(address) if address.is_private() => t!(invitation_private, port),
        _ => t!(invitation_firewall, port),
    };
    let others = invitation
        .other_addresses
        .iter()
        .take(MOST_OTHER_ADDRESSES)
        .map(IpAddr::to_string)
        .collect_vec();
    let others =
        (!others.is_empty()).then(|| t!(invitation_other_addresses, list = one_of(others)));
    [from].into_iter().chain(others).collect()
}

/// The whole invitation, for `hus host --plain`. Each ssh command is on a line of its own, so that
/// it is easy to copy.
pub fn in_lines(invitation: &Invitation) -> String {
    let lines = [
        t!(invitation_send_this).into(),
        line(invitation, &invitation.guest_code),
        t!(invitation_check_the_key).into(),
        invitation.fingerprint.clone(),
        for_watchers(),
        line(invitation, &invitation.watcher_code),
    ];
    lines.into_iter().chain(reach(invitation)).join("\n")
}

/// The message for a guest or a watcher whose connection ends, with the move text of each game. The
/// reason for the disconnection comes last, so that a long game cannot scroll it out of sight.
pub fn farewell(records: &[Record], dismissal: Option<Dismissal>, is_guest: bool) -> String {
    let why = match dismissal {
        Some(Dismissal::Closed) => t!(goodbye_host_stopped),
        Some(Dismissal::Replaced) => t!(goodbye_replaced),
        None if is_guest => t!(goodbye_left),
        None => t!(goodbye_stopped_watching),
    };
    let where_from = match records.len() {
        0 => return format!("{why}\n"),
        1 => t!(goodbye_one_game),
        _ => t!(goodbye_games),
    };
    format!("\n{}\n{where_from}\n{why}\n", Record::all_to_move_text(records))
}
