//! What keys and clicks do in a hosted game.

use super::{
    invitation, keys,
    model::{Hosted, Page},
    welcome,
};
use crate::{
    rules::Side,
    session::hosted::{News, Offer, Presence, Request},
    tui::{
        input::{Action, Input, Target},
        model::{Context, Effect, Question, Route, Viewing, open},
        screens::{
            game_view::{is_for_the_board, is_kept_up_to_date},
            screen::leave_once_saved,
        },
    },
    wording::{
        confirm::{self, Confirmation},
        hosting as words,
        names::Who,
    },
};

pub fn update(screen: &mut Hosted, input: Input, cx: &mut Context) -> Option<Effect> {
    let news = match input {
        Input::Hidden => {
            screen.view.stop_analysis();
            return None;
        }
        Input::Tick(_) | Input::Shown => screen.catch_up(cx),
        _ => Vec::new(),
    };
    let effect = match (&screen.page, input) {
        (_, Input::Confirmed(Action::Back)) if screen.is_leaving => Some(Effect::Close(None)),
        (_, Input::Confirmed(Action::Back)) => leave(screen, cx),
        (_, Input::Action(Action::Rules)) => open(Route::About),
        (Page::Invitation { .. }, Input::Action(action)) => {
            invitation::update(screen, action, cx).then(|| ask_to_leave(screen, cx)).flatten()
        }
        (Page::Welcome(_), input) => {
            welcome::update(screen, &input, cx);
            None
        }
        (Page::Game, input) | (Page::Invitation { .. }, input @ Input::Tick(_)) => {
            screen.view.board.filter(input, cx).and_then(|input| respond(screen, input, cx))
        }
        (Page::Invitation { .. }, _) => None,
    };
    if let Page::Invitation { .. } = screen.page {
        screen.tell_from_behind(&news, cx);
    }
    screen.hold_the_clock(screen.view.holds_the_clock(), cx);
    let may_analyse = screen.has_coach() && !screen.game.session().is_over();
    screen.view.follow_tasks(screen.game.session().game(), may_analyse, cx);
    // There is nothing left to give up or to agree.
    effect.or(news.contains(&News::Ended).then_some(Effect::WithdrawConfirmation))
}

fn respond(screen: &mut Hosted, input: Input, cx: &mut Context) -> Option<Effect> {
    if screen.is_my_turn() && screen.game.session().is_paused() && is_for_the_board(&input) {
        screen.send(Request::Unpause, cx);
        // The cursor was hidden, so nobody has chosen the move that these would make.
        if matches!(input, Input::Action(_) | Input::Click(_)) {
            return None;
        }
    }
    let position = *screen.game.session().game().position();
    if !screen.is_choosing() {
        screen.view.board.take_typed(&input);
    } else if let Some(hole) = screen.view.board.choose(&input, &position, cx) {
        screen.send(Request::Play(hole), cx);
        return None;
    } else if input == Input::Action(Action::Select) {
        // The board has said why that hole cannot be sown.
        return None;
    }
    match input {
        Input::Action(action) if cx.allows(&keys::hints(screen, cx), &input) => {
            return act(screen, action, cx);
        }
        Input::Confirmed(Action::Resign) => screen.send(Request::Resign, cx),
        Input::Confirmed(Action::Draw) => screen.send(Request::Offer(Offer::Draw), cx),
        Input::Confirmed(Action::Yes) => screen.send(Request::Accept(Offer::Draw), cx),
        Input::Click(Target::Move(index)) => {
            return open(Viewing { at: index + 1, ..viewing(screen, cx) });
        }
        Input::SavedAs(file, path) if is_kept_up_to_date(&path) => {
            screen.hosting.as_ref()?.room.also_save_to(file)
        }
        _ => {}
    }
    None
}

fn act(screen: &mut Hosted, action: Action, cx: &mut Context) -> Option<Effect> {
    let ask =
        |question: Confirmation, action| Some(Effect::Ask(Question::Confirm { question, action }));
    let offer = screen.person().and_then(|me| screen.game.offer_to(me));
    let request = match action {
        Action::Yes | Action::Draw if offer == Some(Offer::Draw) => {
            return ask(confirm::accept_draw(), Action::Yes);
        }
        Action::Draw => return ask(confirm::offer_draw_to_person(), action),
        Action::Resign => return ask(confirm::give_up(&Who::You), action),
        Action::Yes => Request::Accept(offer?),
        Action::Delete => Request::Decline,
        Action::Undo => Request::Offer(Offer::TakeBack),
        Action::Next if !screen.game.session().is_over() => Request::Decline,
        Action::Next => Request::Offer(Offer::Rematch),
        Action::Hint if !screen.game.has_hints() => Request::Offer(Offer::Hints),
        Action::Pause if screen.game.session().is_paused() => Request::Unpause,
        Action::Pause => Request::Offer(Offer::Pause),
        Action::Watch => return open(viewing(screen, cx)),
        Action::Review => return open(Viewing { review: true, ..viewing(screen, cx) }),
        Action::Back => return ask_to_leave(screen, cx),
        Action::Invitation => {
            screen.page =
                Page::Invitation { is_for_watchers: screen.game.guest() == Presence::Here };
            return None;
        }
        _ => return screen.view.act(action, screen.game.session(), cx),
    };
    screen.send(request, cx);
    None
}

fn ask_to_leave(screen: &mut Hosted, cx: &mut Context) -> Option<Effect> {
    screen.is_leaving = false;
    match screen.question_before_leaving() {
        Some(question) => Some(Effect::Ask(Question::Confirm { question, action: Action::Back })),
        None => leave(screen, cx),
    }
}

fn leave(screen: &mut Hosted, cx: &mut Context) -> Option<Effect> {
    screen.hosting.as_ref()?.room.save_clock();
    screen.is_leaving = true;
    leave_once_saved(screen.savers(), Action::Back, cx)
}

/// Withdraws any offer of a rematch, which would otherwise begin under a viewer with the coach.
fn viewing(screen: &mut Hosted, cx: &mut Context) -> Viewing {
    if screen.person().is_some_and(|me| screen.game.offer() == Some((me, Offer::Rematch))) {
        screen.send(Request::Decline, cx);
    }
    let refusal = if screen.person().is_some() {
        words::HINTS_ARE_OFF_IN_REPLAY
    } else {
        words::NO_COACH_FOR_WATCHERS
    };
    let session = screen.game.session();
    Viewing {
        coach_refusal: (!screen.has_coach()).then_some(refusal),
        near_side: Some(if screen.view.board.flipped { Side::North } else { Side::South }),
        ..Viewing::new(session.game().clone(), session.record())
    }
}
