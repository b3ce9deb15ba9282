//! The host's pages with the lines to send.

use ratatui::layout::Rect;

use super::model::{Hosted, Page};
use crate::{
    room::{Hosting, Invitation},
    session::hosted::{Person, Presence},
    tui::{
        input::{Action, KeyHint, QUIT},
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

fn is_for_watchers(screen: &Hosted) -> bool {
    matches!(screen.page, Page::Invitation { is_for_watchers: true })
}

fn line(screen: &Hosted, invitation: &Invitation) -> String {
    let code =
        if is_for_watchers(screen) { &invitation.watcher_code } else { &invitation.guest_code };
    words::line(invitation, code)
}

pub fn key_hints(screen: &Hosted) -> Vec<KeyHint> {
    let other = if is_for_watchers(screen) { keys::FOR_THE_GUEST } else { keys::FOR_WATCHERS };
    let back = if is_waiting(screen) { keys::STOP_WAITING } else { keys::TO_THE_GAME };
    vec![
        KeyHint::new(&[Action::Copy], keys::COPY_LINE),
        KeyHint::new(&[Action::Switch], other),
        KeyHint::new(&[Action::Back], back),
        QUIT,
    ]
}

/// Returns whether the host wants to stop waiting.
pub fn update(screen: &mut Hosted, action: Action, cx: &mut Context) -> bool {
    match action {
        Action::Copy => {
            cx.copied = screen.hosting.as_ref().map(|hosting| line(screen, &hosting.invitation));
            cx.tell(words::COPIED);
        }
        Action::Switch => {
            screen.page = Page::Invitation { is_for_watchers: !is_for_watchers(screen) }
        }
        Action::Back if is_waiting(screen) => return true,
        Action::Back | Action::Invitation | Action::Select if !is_waiting(screen) => {
            screen.page = Page::Game
        }
        _ => {}
    }
    false
}

pub fn draw(
    screen: &Hosted,
    Hosting { room, invitation, .. }: &Hosting,
    canvas: &mut Canvas,
    area: Rect,
) {
    let (heading, advice) = if is_for_watchers(screen) {
        (words::for_watchers(), words::SAFE_TO_SHOW)
    } else {
        (words::SEND_THIS.into(), words::KEEP_IT_PRIVATE)
    };
    let state = match hosting::absence(&screen.game, None) {
        _ if is_waiting(screen) && room.has_guest() => Some(words::ARRIVING.into()),
        _ if is_waiting(screen) => Some(words::WAITING.into()),
        absence => absence,
    };
    let about_game =
        [Some(hosting::terms(&screen.game, Some(Person::Host))), hosting::so_far(&screen.game)];
    let about_game = about_game.iter().flatten().map(|text| Tone::Plain.says(text));
    let groups = [
        vec![
            Tone::Plain.says(heading),
            Tone::Accent.says(line(screen, invitation)),
            Tone::Plain.says(advice),
        ],
        vec![Tone::Plain.says(words::CHECK_THE_KEY), Tone::Strong.says(&invitation.fingerprint)],
        words::reach(invitation).iter().map(|text| Tone::Faint.says(text)).collect(),
        about_game.chain(state.map(|text| Tone::Good.says(text))).collect(),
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
