//! The keys of a hosted game, and when each works.

use super::model::Hosted;
use crate::{
    session::hosted::{Denial, Offer, Person, Presence},
    tui::{
        input::{Action, COPY, KeyHint, QUIT, SETTINGS},
        model::Context,
        widgets::board_input::{AGAIN, CHOOSE, FLIP, LAP_BY_LAP, NEXT_HOLE, SOW, TYPE_A_HOLE},
    },
    wording::{clock::NO_CLOCK, hosting as words, keys, screens::play},
};

/// A guest has no menu to find them in.
pub const RULES: KeyHint = KeyHint::new(&[Action::Rules], keys::RULES);

pub fn hints(screen: &Hosted, cx: &Context) -> Vec<KeyHint> {
    let (game, me, key) = (&screen.game, screen.person(), KeyHint::new);
    let session = game.session();
    let (is_over, has_moves) = (session.is_over(), !session.game().moves().is_empty());
    let (is_playing, is_choosing) = (!is_over && me.is_some(), screen.is_choosing());
    let (is_host, is_paused) = (me == Some(Person::Host), session.is_paused());
    let is_asked = me.is_some_and(|me| game.offer_to(me).is_some());
    let is_asking = me.is_some() && game.offer().is_some() && !is_asked;
    let denied = |denial| words::denial(game, me, denial);
    let offering = |hint: KeyHint, offer| match me.map(|me| game.check_offer(me, offer)) {
        Some(Ok(())) => hint,
        Some(Err(denial)) => hint.unless(true, denied(denial)),
        None => hint.unless(true, denied(Denial::NoSeat)),
    };
    let why_no_coach =
        if me.is_some() { words::HINTS_ARE_OFF } else { words::NO_COACH_FOR_WATCHERS };
    let coach = |hint: KeyHint| hint.unless(!screen.has_coach(), why_no_coach);
    let hint = if game.has_hints() {
        key(&[Action::Hint], keys::HINT).when(is_choosing)
    } else {
        offering(key(&[Action::Hint], keys::ASK_FOR_HINTS), Offer::Hints).when(!is_over)
    };
    let pause = if is_paused {
        key(&[Action::Pause], keys::START_CLOCK).listed_when(false)
    } else {
        offering(
            key(&[Action::Pause], keys::ASK_TO_PAUSE).unless(!session.is_timed(), NO_CLOCK),
            Offer::Pause,
        )
    };
    let next_game = if session.series_goes_on() { keys::NEXT_GAME } else { keys::OFFER_REMATCH };
    let invitation = key(&[Action::Invitation], keys::INVITATION).when(is_host);
    let is_guest_here = game.guest() == Presence::Here;
    let quit = if is_host { QUIT } else { key(&[Action::Quit], keys::LEAVE) };
    vec![
        key(&[Action::Yes], keys::AGREE).when(is_asked).listed_when(!is_over),
        key(&[Action::Next], keys::DECLINE).when(is_asked && !is_over),
        offering(key(&[Action::Next], next_game), Offer::Rematch).when(is_over),
        key(&[Action::Delete], keys::DECLINE).when(is_asked).listed_when(is_over),
        key(&[Action::Delete], keys::WITHDRAW).when(is_asking),
        invitation.clone().when(!is_guest_here),
        coach(key(&[Action::Review], keys::REVIEW)).when(is_over && has_moves),
        key(&[Action::Watch], keys::REPLAY).when(is_over),
        CHOOSE.when(is_choosing),
        SOW.when(!is_over).unless(!is_choosing, words::not_your_move(game, me)),
        key(&[Action::Select], keys::START_CLOCK).when(screen.is_my_turn() && is_paused),
        pause.when(is_playing),
        offering(key(&[Action::Undo], keys::ASK_TO_TAKE_BACK), Offer::TakeBack),
        hint,
        quit,
        LAP_BY_LAP.when(is_choosing).unless(!cx.settings.preview, play::LAPS_NEED_THE_PREVIEW),
        key(&[Action::Resign], keys::GIVE_UP).when(is_playing),
        offering(key(&[Action::Draw], keys::OFFER_DRAW), Offer::Draw),
        key(&[Action::Threats], keys::THREATS).when(is_playing),
        key(&[Action::Preview], keys::PREVIEW).when(is_playing),
        coach(key(&[Action::Analyse], keys::ANALYSIS)).when(!is_over),
        key(&[Action::Watch], keys::REPLAY_SO_FAR).when(!is_over && has_moves),
        key(&[Action::Save], keys::SAVE_OR_EXPORT).unless(!is_host, words::NOT_FROM_HERE),
        COPY,
        AGAIN.when(has_moves || session.game().opening_just_made().is_some()),
        coach(key(&[Action::Review], keys::REVIEW_SO_FAR)).when(!is_over && has_moves),
        FLIP,
        SETTINGS,
        RULES,
        invitation.when(is_guest_here),
        key(&[Action::Back], keys::STOP_HOSTING).unless(!is_host, words::HOW_TO_LEAVE),
        NEXT_HOLE.when(is_choosing),
        TYPE_A_HOLE.when(is_choosing),
    ]
}
