//! The viewer's keys, and when each works.

use super::model::Replay;
use crate::{
    tui::{
        input::{Action, BACK, KeyHint, LEFT_RIGHT, PAGES, SETTINGS, UP_DOWN},
        widgets::board_input::{AGAIN, FLIP, LAP_BY_LAP},
    },
    wording::{keys, screens::replay as words},
};

pub fn hints(replay: &Replay) -> Vec<KeyHint> {
    let (key, game, is_review) = (KeyHint::new, &replay.game, replay.review().is_some());
    let coach = |hint: KeyHint| match replay.coach_refusal {
        Some(reason) => hint.unless(true, reason),
        None => hint,
    };
    let moments = |hint: KeyHint| {
        hint.when(replay.review_progress().is_none()).unless(!is_review, words::NEEDS_A_REVIEW)
    };
    // A game that was resigned can be played on from its last position.
    let is_over_here =
        replay.at == replay.length() && game.outcome().is_some() && !game.is_declared();
    let play_on = |label| key(&[Action::PlayOn], label).unless(is_over_here, words::OVER_HERE);
    let autoplay = if replay.autoplay.is_some() { keys::PAUSE } else { keys::AUTOPLAY };
    let review = if replay.wants_review { keys::CLOSE_REVIEW } else { keys::REVIEW };
    vec![
        key(&[Action::Back], keys::CANCEL_REVIEW).when(replay.review_progress().is_some()),
        key(LEFT_RIGHT, keys::BY_MOVE),
        moments(key(&[Action::Next], keys::NEXT_MOMENT)),
        key(&[Action::Switch], keys::PLAYED_OR_BETTER).when(is_review),
        key(&[Action::Back], keys::SUMMARY).when(is_review),
        moments(key(&[Action::Previous], keys::PREVIOUS_MOMENT)),
        key(UP_DOWN, keys::BY_LAP),
        key(&[Action::Select], autoplay),
        coach(key(&[Action::Review], review)).when(replay.length() > 0),
        play_on(keys::PLAY_ON),
        BACK.when(!replay.wants_review),
        key(&[Action::First, Action::Last], keys::START_OR_END),
        key(PAGES, keys::TEN_MOVES),
        coach(key(&[Action::Analyse], keys::ANALYSIS)),
        LAP_BY_LAP.listed_when(is_review),
        AGAIN,
        key(&[Action::Save], keys::SAVE_AS),
        FLIP,
        SETTINGS,
    ]
}
