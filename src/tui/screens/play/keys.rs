//! The game screen's keys, and when each works.

use super::model::Play;
use crate::{
    session::Refusal,
    tui::{
        input::{Action, BACK, COPY, KeyHint, QUIT, SETTINGS},
        model::Context,
        widgets::board_input::{AGAIN, CHOOSE, FLIP, LAP_BY_LAP, NEXT_HOLE, SOW, TYPE_A_HOLE},
    },
    wording::{
        clock::NO_CLOCK,
        game::{next_mover, refusal},
        keys,
        screens::play as words,
    },
};

pub fn hints(play: &Play, cx: &Context) -> Vec<KeyHint> {
    let (session, key) = (&play.session, KeyHint::new);
    let (is_over, has_moves) = (session.is_over(), !session.game().moves().is_empty());
    let (is_playing, is_choosing) = (!is_over && session.has_person(), play.is_choosing());
    let coach =
        |hint: KeyHint| hint.when(!is_over).unless(!play.allows_hints(cx), words::HINTS_ARE_OFF);
    let still_thinking = words::still_thinking(&next_mover(session.game(), session.details()));
    let pause = if session.is_paused() { keys::GO_ON } else { keys::PAUSE };
    let next_game = match session.details().series.and_then(|series| series.best_of) {
        _ if session.practice_game().is_some() || session.series_goes_on() => keys::NEXT_GAME,
        Some(_) => keys::NEW_SERIES,
        None => keys::REMATCH,
    };
    let hint = if session.climbs_unless_helped() { keys::HINT_OFF_THE_LADDER } else { keys::HINT };
    vec![
        key(&[Action::Yes], keys::ACCEPT)
            .when(is_playing && session.bot_opponent().is_some())
            .unless(session.resignation_offered().is_none(), refusal(Refusal::NoOffer)),
        key(&[Action::Next], next_game).when(is_over),
        key(&[Action::Review], keys::REVIEW).when(is_over && has_moves),
        key(&[Action::Watch], keys::REPLAY).when(is_over),
        BACK.when(is_over),
        CHOOSE.when(is_choosing),
        SOW.when(is_playing && !session.is_paused()).unless(!is_choosing, still_thinking),
        key(&[Action::Select], pause)
            .when(!is_over && (!session.has_person() || session.is_paused())),
        key(&[Action::Pause], pause)
            .when(!is_over)
            .unless(is_playing && !session.is_timed(), NO_CLOCK)
            .listed_when(is_playing && !session.is_paused()),
        key(&[Action::Undo], keys::UNDO)
            .unless(!session.can_undo(), refusal(Refusal::NothingToUndo)),
        key(&[Action::Redo], keys::REDO)
            .unless(!session.can_redo(), refusal(Refusal::NothingToRedo)),
        coach(key(&[Action::Hint], hint)).when(is_choosing),
        LAP_BY_LAP.when(is_choosing).unless(!cx.settings.preview, words::LAPS_NEED_THE_PREVIEW),
        key(&[Action::Threats], keys::THREATS).when(!is_over),
        key(&[Action::Preview], keys::PREVIEW).when(!is_over),
        QUIT,
        coach(key(&[Action::Analyse], keys::ANALYSIS)),
        key(&[Action::Save], keys::SAVE_OR_EXPORT),
        COPY,
        key(&[Action::Resign], keys::GIVE_UP).when(is_playing),
        key(&[Action::Draw], keys::OFFER_DRAW).when(is_playing),
        AGAIN.when(has_moves || session.game().opening_just_made().is_some()),
        key(&[Action::Watch], keys::REPLAY_SO_FAR).when(!is_over && has_moves),
        coach(key(&[Action::Review], keys::REVIEW_SO_FAR)).when(has_moves),
        FLIP,
        SETTINGS,
        key(&[Action::Back], keys::BACK_SAVED).when(!is_over),
        NEXT_HOLE.when(is_choosing),
        TYPE_A_HOLE.when(is_choosing),
    ]
}
