//! The invitation that the host sends, and the messages that a remote user gets before and after
//! the game.

use std::net::IpAddr;

use hus_record::Record;
use hus_rules::text::listed;
use itertools::Itertools;

use crate::runner::{Dismissal, Invitation, MOST_WATCHERS};

const MOST_OTHER_ADDRESSES: usize = 3;

pub const SEND_THIS: &str = "Send your friend this line, to type in a terminal:";
pub const CHECK_THE_KEY: &str = "The first time, ssh asks them to check this key, and to type yes:";
pub const KEEP_IT_PRIVATE: &str =
    "Whoever has it can take their seat. → shows the line for watchers.";
pub const SAFE_TO_SHOW: &str = "They can change nothing, so a class may see this page.";
pub const ARRIVING: &str = "Your friend has connected, and is giving their name.";
pub const WAITING: &str = "Waiting for your friend.";
pub const COPIED: &str = "Copied, if this terminal allows it. If not, select it with the mouse.";

pub const WRONG_CODE: &str =
    "That is not this game's code. Check the words; each new game has new ones.";
pub const DUMB_TERMINAL: &str =
    "This terminal cannot draw the board. Connect with ssh -T to play line by line.";

pub fn line(invitation: &Invitation, code: &str) -> String {
    format!("ssh -p {} {code}@{}", invitation.port, invitation.address)
}

pub fn for_watchers() -> String {
    format!("Up to {MOST_WATCHERS} people can watch, with this line:")
}

pub fn no_room_to_watch() -> String {
    format!("{MOST_WATCHERS} people are watching already, and that is the limit. Try again later.")
}

/// Explains from which networks the invitation's address can be reached, and lists other addresses
/// to try.
pub fn reach(invitation: &Invitation) -> Vec<String> {
    let port = invitation.port;
    let from = match invitation.address {
        address if address.is_loopback() => {
            "That address works only on this machine, or through a tunnel.".into()
        }
        IpAddr::V4(address) if address.is_private() => format!(
            "That address works on your own network. From the internet, forward port {port} or use a tunnel: the manual's page on hosting says how."
        ),
        _ => format!("A firewall must let port {port} through."),
    };
    let others = invitation.other_addresses.iter().take(MOST_OTHER_ADDRESSES).collect_vec();
    let others = (!others.is_empty())
        .then(|| format!("If it does not, try {} after the @.", listed(others, "or")));
    [from].into_iter().chain(others).collect()
}

/// The whole invitation, for `hus host --plain`. Each ssh command is on a line of its own, so that
/// it is easy to copy.
pub fn in_lines(invitation: &Invitation) -> String {
    let lines = [
        SEND_THIS.into(),
        line(invitation, &invitation.guest_code),
        CHECK_THE_KEY.into(),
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
        Some(Dismissal::Closed) => "The host has stopped hosting.",
        Some(Dismissal::Replaced) => {
            "Your seat has been taken up by another connection with your code."
        }
        None if is_guest => "You have left. The same line brings you back, while the host waits.",
        None => "You have stopped watching.",
    };
    let where_from = match records.len() {
        0 => return format!("{why}\n"),
        1 => "That is the game. Pasted into hus, or saved as a .txt file, it can be replayed.",
        _ => "Those are the games. Pasted into hus, or saved as .txt, they can be replayed.",
    };
    format!("\n{}\n{where_from}\n{why}\n", Record::all_to_move_text(records))
}

pub fn cannot_host(error: &anyhow::Error) -> String {
    format!("No invitation was made: {error:#}.")
}
