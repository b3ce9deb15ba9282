//! The host's invitation pages, which show the command to send to the guest or to watchers.

use hus_language::{messages, t};
use hus_table::{Presence, Role};
use ratatui::layout::Rect;

use super::model::{Page, Play};
use crate::{
    tui::{
        input::{Action, KeyHint, LEFT_RIGHT},
        model::Context,
        style::{Message, Tone},
        widgets::canvas::{Canvas, middle},
    },
    wording::{self, invitation as words},
};

const WIDEST: u16 = 76;

fn is_waiting(play: &Play) -> bool {
    play.table.guest() == Some(Presence::Invited)
}

fn is_for_watchers(play: &Play) -> bool {
    matches!(play.page, Page::Invitation { is_for_watchers: true })
}

fn line(play: &Play) -> Option<String> {
    let invitation = play.runner.as_ref()?.invitation()?;
    let code =
        if is_for_watchers(play) { &invitation.watcher_code } else { &invitation.guest_code };
    Some(words::line(invitation, code))
}

pub fn key_hints(play: &Play) -> Vec<KeyHint> {
    let other = if is_for_watchers(play) {
        messages::key_for_the_guest
    } else {
        messages::key_for_watchers
    };
    let back =
        if is_waiting(play) { messages::key_stop_waiting } else { messages::key_to_the_game };
    vec![
        KeyHint::new(&[Action::Copy], messages::key_copy_line),
        KeyHint::new(LEFT_RIGHT, other),
        KeyHint::new(&[Action::Back], back),
    ]
}

/// Handles a key. Returns `true` if the host wants to stop waiting for the guest.
pub fn update(play: &mut Play, action: Action, cx: &mut Context) -> bool {
    match action {
        Action::Copy => {
            cx.copied = line(play);
            cx.notify(t!(invitation_copied));
        }
        Action::Left | Action::Right | Action::NextItem => {
            play.page = Page::Invitation { is_for_watchers: !is_for_watchers(play) }
        }
        Action::Back if is_waiting(play) => return true,
        Action::Back | Action::Select if !is_waiting(play) => play.page = Page::Game,
        _ => {}
    }
    false
}

pub fn draw(play: &Play, canvas: &mut Canvas, area: Rect) {
    let Some(runner) = &play.runner else { return };
    let Some((invitation, line)) = runner.invitation().zip(line(play)) else { return };
    let (heading, advice) = if is_for_watchers(play) {
        (words::for_watchers(), t!(invitation_safe_to_show))
    } else {
        (t!(invitation_send_this).into(), t!(invitation_keep_it_private))
    };
    let state = match wording::table::absence(&play.table, Role::Watcher) {
        _ if is_waiting(play) && runner.has_guest() => Some(t!(invitation_arriving).into()),
        _ if is_waiting(play) => Some(t!(invitation_waiting).into()),
        absence => absence,
    };
    let about_game =
        [Some(wording::table::terms(&play.table, Role::Host)), wording::table::so_far(&play.table)];
    let about_game = about_game.iter().flatten().map(|text| Tone::Plain.says(text));
    let groups = [
        vec![Tone::Plain.says(heading), Tone::Accent.says(line), Tone::Plain.says(advice)],
        vec![
            Tone::Plain.says(t!(invitation_check_the_key)),
            Tone::Strong.says(&invitation.fingerprint),
        ],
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
