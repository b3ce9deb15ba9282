//! The game screen's keys, and when each works.

use hus_language::{messages, t};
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
    wording::{game::refusal, table as words},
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
                key(action, label).unless(true, t!(clock_none))
            }
            Err(why) => key(action, label).unless(true, refusal(why)),
        }
    };
    let coach = |hint: KeyHint| hint.unless(!play.has_coach(cx), words::why_no_coach(table, role));
    let either = |hosted, local| if is_hosted { hosted } else { local };
    let hint = if is_hosted && !table.allows_hints(false) {
        offering(&[Action::Hint], messages::key_ask_for_hints, OfferKind::Hints).when(!is_over)
    } else if table.counts_for_ladder_unless_helped() {
        key(&[Action::Hint], messages::key_hint_off_the_ladder).when(is_choosing)
    } else {
        coach(key(&[Action::Hint], play.board.hint.label(messages::key_hint))).when(is_choosing)
    };
    let pause = if is_paused {
        key(&[Action::Pause], messages::key_go_on)
    } else {
        offering(
            &[Action::Pause],
            either(messages::key_ask_to_pause, messages::key_pause),
            OfferKind::Pause,
        )
    };
    let select = if is_paused {
        either(messages::key_start_clock, messages::key_go_on)
    } else {
        messages::key_pause
    };
    let next_game = match table.details().series.and_then(|series| series.best_of) {
        _ if table.practice_game().is_some() || table.series_goes_on() => messages::key_next_game,
        Some(_) => messages::key_new_series,
        None => messages::key_rematch,
    };
    let agree = if can_decline { messages::key_agree } else { messages::key_accept };
    let laps = |hint: KeyHint| {
        hint.when(is_choosing).unless(!cx.settings.preview, t!(play_laps_need_the_preview))
    };
    let back = match (can_decline, is_asking) {
        (true, _) => key(&[Action::Back], messages::key_decline),
        (_, true) => key(&[Action::Back], messages::key_withdraw),
        _ => key(&[Action::Back], either(messages::key_stop_hosting, messages::key_back_saved))
            .in_footer_when(!is_hosted)
            .unless(!is_host, t!(hosted_how_to_leave)),
    };
    let undo = offering(
        &[Action::Undo],
        either(messages::key_ask_to_take_back, messages::key_undo),
        OfferKind::TakeBack,
    );
    let analysis = if table.counts_for_ladder_unless_helped() {
        messages::key_analysis_off_the_ladder
    } else {
        messages::key_analysis
    };
    let review = if role == Role::Watcher { messages::key_replay } else { messages::key_review };
    vec![
        key(&[Action::Yes], agree).when(asked.is_some()),
        key(&[Action::Yes], messages::key_claim).when(is_host && table.is_abandoned()),
        CHOOSE.when(is_choosing),
        SOW.when(!is_over && table.has_person() && !(is_paused && play.controls_clock()))
            .unless(!is_choosing, words::not_your_move(table, role)),
        WHY.when(play.board.hint.comparison().is_some()),
        key(&[Action::Select], select)
            .when(!is_over && play.controls_clock() && (is_paused || !table.has_person())),
        key(&[Action::Review], review).when(has_moves).in_footer_when(!is_playing),
        offering(&[Action::Next], next_game, OfferKind::Rematch)
            .when(is_over)
            .in_footer_when(!can_decline),
        undo.in_footer_when(is_playing && !is_hosted && !table.counts_for_ladder_unless_helped()),
        key(&[Action::Redo], messages::key_redo)
            .in_footer_when(is_playing)
            .when(!is_hosted)
            .unless(!table.can_redo(), refusal(Refusal::NothingToRedo)),
        hint.in_footer_when(!is_hosted || table.allows_hints(false)),
        pause.when(!is_over && role != Role::Watcher).in_footer_when(is_playing && !is_paused),
        key(&[Action::Resign], messages::key_give_up).when(is_playing),
        back,
        key(&[Action::Quit], messages::key_leave).when(!is_host),
        offering(&[Action::Draw], messages::key_offer_draw, OfferKind::Draw)
            .when(is_playing)
            .in_footer_when(false),
        THREATS.when(!is_over && role != Role::Watcher),
        coach(KeyHint::listed(&[Action::Analyse], analysis)).when(!is_over),
        coach(BEST_PLAY).when(!is_over),
        laps(NEXT_LAP),
        laps(PREVIOUS_LAP),
        AGAIN.when(has_moves || table.game().opening_just_made().is_some()),
        KeyHint::listed(&[Action::Save], messages::key_send)
            .unless(!is_host, t!(hosted_not_from_here)),
        COPY,
        KeyHint::listed(&[Action::Invitation], messages::key_invitation).when(is_hosted && is_host),
        PREVIEW.when(!is_over && role != Role::Watcher),
        FLIP,
        LEGEND,
        QUIT.in_footer_when(is_hosted).when(is_host),
    ]
}
