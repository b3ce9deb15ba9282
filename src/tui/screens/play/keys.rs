//! The game screen's keys, and when each works.

use hus_table::{Command, OfferKind, Presence, Refusal, Role};

use super::model::Play;
use crate::{
    tui::{
        input::{Action, BACK, COPY, KeyHint, QUIT, SETTINGS},
        model::Context,
        widgets::board_input::{AGAIN, CHOOSE, FLIP, LAP_BY_LAP, NEXT_HOLE, SOW, TYPE_A_HOLE},
    },
    wording::{
        clock::NO_CLOCK, game::refusal, keys, screens::play::LAPS_NEED_THE_PREVIEW, table as words,
    },
};

/// The key that opens the rules. A guest needs it, having no menu to open them from.
pub const RULES: KeyHint = KeyHint::new(&[Action::Rules], keys::RULES);

pub fn hints(play: &Play, cx: &Context) -> Vec<KeyHint> {
    let (table, role, key) = (&play.table, play.role(), KeyHint::new);
    let (is_over, has_moves) = (table.is_over(), !table.game().moves().is_empty());
    let (is_hosted, is_host, is_paused) =
        (table.is_hosted(), role == Role::Host, table.is_paused());
    let is_playing = !is_over && table.has_person() && role != Role::Watcher;
    let (is_choosing, is_guest_here) = (play.is_choosing(), table.guest() == Some(Presence::Here));
    let asked = table.offer_to(role).map(|offer| offer.kind);
    let can_decline = asked.is_some_and(|kind| kind != OfferKind::Resignation);
    let is_asking = is_hosted && table.offer().is_some_and(|offer| table.is_seated(role, offer.by));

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
        coach(key(&[Action::Hint], keys::HINT)).when(is_choosing)
    };
    let pause = if is_paused {
        key(&[Action::Pause], keys::GO_ON).listed_when(false)
    } else {
        offering(&[Action::Pause], either(keys::ASK_TO_PAUSE, keys::PAUSE), OfferKind::Pause)
    };
    let select = if is_paused { either(keys::START_CLOCK, keys::GO_ON) } else { keys::PAUSE };
    let next_game = match table.details().series.and_then(|series| series.best_of) {
        _ if table.practice_game().is_some() || table.series_goes_on() => keys::NEXT_GAME,
        Some(_) => keys::NEW_SERIES,
        None => either(keys::OFFER_REMATCH, keys::REMATCH),
    };
    let agree = if can_decline { keys::AGREE } else { keys::ACCEPT };
    let decline: &[Action] = if is_over { &[Action::Delete] } else { &[Action::Next] };
    let invitation = key(&[Action::Invitation], keys::INVITATION).when(is_hosted && is_host);
    let replay_so_far = key(&[Action::Watch], keys::REPLAY_SO_FAR).when(!is_over && has_moves);
    vec![
        key(&[Action::Yes], agree)
            .when(asked.is_some() || is_playing && !table.plays_both_sides_here())
            .unless(asked.is_none(), refusal(Refusal::NoOffer)),
        key(&[Action::Yes], keys::CLAIM).when(is_host && table.is_abandoned()),
        key(decline, keys::DECLINE).when(can_decline),
        offering(&[Action::Next], next_game, OfferKind::Rematch)
            .when(is_over)
            .listed_when(!can_decline),
        key(&[Action::Delete], keys::WITHDRAW).when(is_asking),
        invitation.clone().when(!is_guest_here),
        coach(key(&[Action::Review], keys::REVIEW)).when(is_over && has_moves),
        key(&[Action::Watch], keys::REPLAY).when(is_over),
        BACK.when(is_over && !is_hosted),
        CHOOSE.when(is_choosing),
        SOW.when(!is_over && table.has_person() && !(is_paused && play.controls_clock()))
            .unless(!is_choosing, words::not_your_move(table, role)),
        key(&[Action::Select], select)
            .when(!is_over && play.controls_clock() && (is_paused || !table.has_person())),
        pause.when(!is_over && role != Role::Watcher).listed_when(is_playing),
        offering(&[Action::Undo], either(keys::ASK_TO_TAKE_BACK, keys::UNDO), OfferKind::TakeBack),
        key(&[Action::Redo], keys::REDO)
            .when(!is_hosted)
            .unless(!table.can_redo(), refusal(Refusal::NothingToRedo)),
        hint,
        LAP_BY_LAP.when(is_choosing).unless(!cx.settings.preview, LAPS_NEED_THE_PREVIEW),
        replay_so_far.clone().when(role == Role::Watcher),
        key(&[Action::Quit], keys::LEAVE).when(!is_host),
        key(&[Action::Threats], keys::THREATS).when(!is_over && role != Role::Watcher),
        key(&[Action::Preview], keys::PREVIEW).when(!is_over && role != Role::Watcher),
        QUIT.when(is_host),
        coach(key(&[Action::Analyse], keys::ANALYSIS)).when(!is_over),
        key(&[Action::Save], keys::SAVE_OR_EXPORT).unless(!is_host, words::NOT_FROM_HERE),
        COPY,
        key(&[Action::Resign], keys::GIVE_UP).when(is_playing),
        offering(&[Action::Draw], keys::OFFER_DRAW, OfferKind::Draw).when(is_playing),
        AGAIN.when(has_moves || table.game().opening_just_made().is_some()),
        replay_so_far.when(role != Role::Watcher),
        coach(key(&[Action::Review], keys::REVIEW_SO_FAR)).when(!is_over && has_moves),
        FLIP,
        SETTINGS,
        RULES.when(is_hosted),
        invitation.when(is_guest_here),
        key(&[Action::Back], either(keys::STOP_HOSTING, keys::BACK_SAVED))
            .when(is_hosted || !is_over)
            .unless(!is_host, words::HOW_TO_LEAVE),
        NEXT_HOLE.when(is_choosing),
        TYPE_A_HOLE.when(is_choosing),
    ]
}
