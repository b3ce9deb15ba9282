//! The game screen's keys, and when each works.

use hus_table::{Command, OfferKind, Refusal, Role};

use super::model::Play;
use crate::{
    tui::{
        input::{Action, COPY, KeyHint, QUIT},
        model::Context,
        widgets::board_input::{
            AGAIN, BEST_PLAY, CHOOSE, FLIP, LEGEND, NEXT_LAP, PREVIEW, PREVIOUS_LAP, SOW, THREATS,
            WHY,
        },
    },
    wording::{
        clock::NO_CLOCK, game::refusal, keys, screens::play::LAPS_NEED_THE_PREVIEW, table as words,
    },
};

pub fn hints(play: &Play, cx: &Context) -> Vec<KeyHint> {
    let (table, role, key) = (&play.table, play.role(), KeyHint::new);
    let (is_over, has_moves) = (table.is_over(), !table.game().moves().is_empty());
    let (is_hosted, is_host, is_paused) =
        (table.is_hosted(), role == Role::Host, table.is_paused());
    let is_playing = !is_over && table.has_person() && role != Role::Watcher;
    let is_choosing = play.is_choosing();
    let asked = table.offer_to(role).map(|offer| offer.kind);
    let can_decline = asked.is_some_and(|kind| kind != OfferKind::Resignation);
    let is_asking = play.own_offer().is_some();

    let offering = |action, label, kind| {
        let side = table.side_for(role, &Command::Offer(kind)).ok_or(Refusal::NoSeat);
        match side.and_then(|side| table.check_offer(side, kind)) {
            Ok(()) => key(action, label),
            Err(Refusal::NoRunningClock) if !table.is_timed() => {
                key(action, label).unless(true, NO_CLOCK)
            }
            Err(why) => key(action, label).unless(true, refusal(why)),
        }
    };
    let coach = |hint: KeyHint| hint.unless(!play.has_coach(cx), words::why_no_coach(table, role));
    let either = |hosted, local| if is_hosted { hosted } else { local };
    let hint = if is_hosted && !table.allows_hints(false) {
        offering(&[Action::Hint], keys::ASK_FOR_HINTS, OfferKind::Hints).when(!is_over)
    } else if table.counts_for_ladder_unless_helped() {
        key(&[Action::Hint], keys::HINT_OFF_THE_LADDER).when(is_choosing)
    } else {
        coach(key(&[Action::Hint], play.board.hint.label(keys::HINT))).when(is_choosing)
    };
    let pause = if is_paused {
        key(&[Action::Pause], keys::GO_ON)
    } else {
        offering(&[Action::Pause], either(keys::ASK_TO_PAUSE, keys::PAUSE), OfferKind::Pause)
    };
    let select = if is_paused { either(keys::START_CLOCK, keys::GO_ON) } else { keys::PAUSE };
    let next_game = match table.details().series.and_then(|series| series.best_of) {
        _ if table.practice_game().is_some() || table.series_goes_on() => keys::NEXT_GAME,
        Some(_) => keys::NEW_SERIES,
        None => keys::REMATCH,
    };
    let agree = if can_decline { keys::AGREE } else { keys::ACCEPT };
    let laps =
        |hint: KeyHint| hint.when(is_choosing).unless(!cx.settings.preview, LAPS_NEED_THE_PREVIEW);
    let back = match (can_decline, is_asking) {
        (true, _) => key(&[Action::Back], keys::DECLINE),
        (_, true) => key(&[Action::Back], keys::WITHDRAW),
        _ => key(&[Action::Back], either(keys::STOP_HOSTING, keys::BACK_SAVED))
            .in_footer_when(!is_hosted)
            .unless(!is_host, words::HOW_TO_LEAVE),
    };
    let undo =
        offering(&[Action::Undo], either(keys::ASK_TO_TAKE_BACK, keys::UNDO), OfferKind::TakeBack);
    vec![
        key(&[Action::Yes], agree).when(asked.is_some()),
        key(&[Action::Yes], keys::CLAIM).when(is_host && table.is_abandoned()),
        CHOOSE.when(is_choosing),
        SOW.when(!is_over && table.has_person() && !(is_paused && play.controls_clock()))
            .unless(!is_choosing, words::not_your_move(table, role)),
        WHY.when(play.board.hint.comparison().is_some()),
        key(&[Action::Select], select)
            .when(!is_over && play.controls_clock() && (is_paused || !table.has_person())),
        key(&[Action::Review], keys::REVIEW).when(has_moves).in_footer_when(!is_playing),
        offering(&[Action::Next], next_game, OfferKind::Rematch)
            .when(is_over)
            .in_footer_when(!can_decline),
        undo.in_footer_when(is_playing && !is_hosted && !table.counts_for_ladder_unless_helped()),
        key(&[Action::Redo], keys::REDO)
            .in_footer_when(is_playing)
            .when(!is_hosted)
            .unless(!table.can_redo(), refusal(Refusal::NothingToRedo)),
        hint.in_footer_when(!is_hosted || table.allows_hints(false)),
        pause.when(!is_over && role != Role::Watcher).in_footer_when(is_playing && !is_paused),
        key(&[Action::Resign], keys::GIVE_UP).when(is_playing),
        back,
        key(&[Action::Quit], keys::LEAVE).when(!is_host),
        offering(&[Action::Draw], keys::OFFER_DRAW, OfferKind::Draw)
            .when(is_playing)
            .in_footer_when(false),
        THREATS.when(!is_over && role != Role::Watcher),
        coach(KeyHint::listed(&[Action::Analyse], keys::ANALYSIS)).when(!is_over),
        coach(BEST_PLAY).when(!is_over),
        laps(NEXT_LAP),
        laps(PREVIOUS_LAP),
        AGAIN.when(has_moves || table.game().opening_just_made().is_some()),
        KeyHint::listed(&[Action::Save], keys::SEND).unless(!is_host, words::NOT_FROM_HERE),
        COPY,
        KeyHint::listed(&[Action::Invitation], keys::INVITATION).when(is_hosted && is_host),
        PREVIEW.when(!is_over && role != Role::Watcher),
        FLIP,
        LEGEND,
        QUIT.in_footer_when(is_hosted).when(is_host),
    ]
}
