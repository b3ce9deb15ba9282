//! The host's page with the lines to send.

use ratatui::layout::Rect;

use super::model::{Hosted, Page};
use crate::{
    room::Invitation,
    session::hosted::{Person, Presence},
    tui::{
        input::{Action, Input, KeyHint, QUIT},
        model::Context,
        style::{Message, Tone},
        widgets::canvas::{Canvas, middle},
    },
    wording::{hosting, invitation as words, keys},
};

const WIDEST: u16 = 76;

fn is_waiting(screen: &Hosted) -> bool {
    screen.game.guest() == Presence::Invited
}

pub fn key_hints(screen: &Hosted) -> Vec<KeyHint> {
    let back = if is_waiting(screen) { keys::STOP_WAITING } else { keys::TO_THE_GAME };
    vec![
        KeyHint::new(&[Action::Copy], keys::COPY_LINE),
        KeyHint::new(&[Action::Watch], keys::COPY_WATCHERS_LINE),
        KeyHint::new(&[Action::Back], back),
        QUIT,
    ]
}

/// Returns whether the host wants to stop waiting.
pub fn update(screen: &mut Hosted, input: &Input, cx: &mut Context) -> bool {
    let (Some(hosting), Input::Action(action)) = (&screen.hosting, input) else { return false };
    let invitation = &hosting.invitation;
    match action {
        Action::Copy | Action::Watch => {
            let is_guests = *action == Action::Copy;
            let code = if is_guests { &invitation.guest_code } else { &invitation.watcher_code };
            cx.copied = Some(words::line(invitation, code));
            cx.tell(words::COPIED);
        }
        Action::Back if is_waiting(screen) => return true,
        Action::Back | Action::Invitation | Action::Select if !is_waiting(screen) => {
            screen.page = Page::Game
        }
        _ => {}
    }
    false
}

pub fn draw(screen: &Hosted, invitation: &Invitation, canvas: &mut Canvas, area: Rect) {
    let line = |code| words::line(invitation, code);
    let state = match hosting::absence(&screen.game, None) {
        _ if is_waiting(screen) => Some(words::WAITING.into()),
        absence => absence,
    };
    let terms = Tone::Plain.says(hosting::terms(&screen.game, Some(Person::Host)));
    let groups = [
        vec![Tone::Plain.says(words::SEND_THIS), Tone::Accent.says(line(&invitation.guest_code))],
        vec![Tone::Plain.says(words::CHECK_THE_KEY), Tone::Strong.says(&invitation.fingerprint)],
        vec![
            Tone::Plain.says(words::for_watchers()),
            Tone::Strong.says(line(&invitation.watcher_code)),
        ],
        words::reach(invitation).iter().map(|text| Tone::Faint.says(text)).collect(),
        [terms].into_iter().chain(state.map(|text| Tone::Good.says(text))).collect(),
    ];

    let width = WIDEST.min(area.width - 2);
    let wrapped =
        |group: &Vec<Message>| Vec::from_iter(group.iter().flat_map(|text| text.wrapped(width)));
    let groups = Vec::from_iter(groups.iter().map(wrapped));
    let spaced = groups.join(&Tone::Plain.says(""));
    let lines = if spaced.len() <= area.height.into() { spaced } else { groups.concat() };
    for (row, line) in middle(area, width, lines.len() as u16).rows().zip(&lines) {
        canvas.write(row, line);
    }
}
