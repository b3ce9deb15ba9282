//! What keys and clicks do on the game screen.

use super::{keys, model::Play};
use crate::{
    game::Game,
    record::move_text,
    rules::{Hole, Side},
    session::Command,
    tui::{
        input::{Action, Input, Target},
        model::{Context, Effect, Origin, Question, Route, Viewing, open},
        screens::{
            game_view::{is_for_the_board, is_kept_up_to_date},
            screen::leave_once_saved,
        },
    },
    wording::{
        confirm::{self, Confirmation},
        names::Who,
        screens::{play as words, replay},
    },
};

pub fn update(play: &mut Play, input: Input, cx: &mut Context) -> Option<Effect> {
    if input == Input::Hidden {
        play.view.stop_analysis();
        return None;
    }
    play.has_unseen_move = false;
    play.take_notes();
    if let Input::Tick(elapsed) = input
        && !play.view.holds_the_clock()
    {
        play.pass_time(elapsed, cx);
    }
    // Two programs are nearly always in the middle of a move, so Enter must pause them there too.
    let pauses = play.session.awaits_program()
        && !play.session.has_person()
        && input == Input::Action(Action::Select);
    let input = if pauses { input } else { play.view.board.filter(input, cx)? };
    let effect = respond(play, input, cx);
    play.take_programs_move(cx);

    let session = &play.session;
    let is_still = session.awaits_person() || session.is_paused();
    play.view.follow_tasks(session.game(), is_still && play.allows_hints(cx), cx);
    effect
}

fn respond(play: &mut Play, input: Input, cx: &mut Context) -> Option<Effect> {
    if play.session.is_paused() && play.session.has_person() && is_for_the_board(&input) {
        play.send(Command::Unpause, cx);
        // The cursor was hidden, so nobody has chosen the move that these would make.
        if matches!(input, Input::Action(_) | Input::Click(_)) {
            return None;
        }
    }
    if let Input::Paste(text) = &input {
        play.view.board.take_typed(&input);
        let holes = pasted_moves(play, text, cx);
        play.play_all(holes, cx);
        return None;
    } else if !play.is_choosing() {
        play.view.board.take_typed(&input);
    } else if let Some(hole) = play.view.board.choose(&input, play.session.game().position(), cx) {
        play.send(Command::Play(hole), cx);
        return None;
    } else if input == Input::Action(Action::Select) {
        // The board has said why that hole cannot be sown.
        return None;
    }
    match input {
        Input::Action(action) if cx.allows(&keys::hints(play, cx), &input) => {
            return act(play, action, cx);
        }
        Input::Confirmed(action) => return confirmed(play, action, cx),
        Input::Click(Target::Move(index)) => {
            return open(Viewing { at: index + 1, ..viewing(play, cx) });
        }
        Input::Tick(elapsed) => play.thought_for += elapsed,
        Input::SavedAs(file, path) if is_kept_up_to_date(&path) => {
            if let Some(record) = play.session.record_to_save() {
                play.saver.also_to(file, record);
            }
        }
        _ => {}
    }
    None
}

/// All or none. Against a program only the first can be the person's.
fn pasted_moves(play: &Play, text: &str, cx: &mut Context) -> Vec<Hole> {
    let game = play.session.game();
    let mut pasted = Game::from_position(*game.rules(), *game.position());
    if let Err(error) = move_text::play(&mut pasted, 1, &text.replace('\r', "\n")) {
        cx.warn(words::paste_is_not_moves(&error.without_line()));
        return Vec::new();
    }
    match pasted.moves() {
        &[first, _, ..] if play.session.lone_person().is_some() => {
            cx.tell(words::ONLY_THE_FIRST_PASTED_MOVE);
            vec![first]
        }
        all => all.to_vec(),
    }
}

fn act(play: &mut Play, action: Action, cx: &mut Context) -> Option<Effect> {
    match action {
        Action::Undo => play.send(Command::Undo, cx),
        Action::Redo => play.send(Command::Redo, cx),
        Action::Select | Action::Pause if play.session.is_paused() => {
            play.send(Command::Unpause, cx)
        }
        Action::Select | Action::Pause => play.send(Command::Pause, cx),
        Action::Yes => play.send(Command::AcceptResignation, cx),
        Action::Hint | Action::Analyse => {
            play.send(Command::TakeHelp, cx);
            return play.view.act(action, &play.session, cx);
        }
        Action::Resign => {
            let who = Who::of(play.session.details(), play.session.keyboard_side());
            return ask(play, confirm::give_up(&who), action);
        }
        Action::Draw => {
            let who = |side| Who::of(play.session.details(), side);
            let question = match play.session.lone_person() {
                Some(side) => confirm::offer_draw(&who(side.opponent())),
                None => confirm::agree_draw(Side::BOTH.map(who)),
            };
            return ask(play, question, action);
        }
        Action::Next | Action::Back => {
            play.save_on_leaving();
            return leave_once_saved(play.savers().cloned().collect(), action, cx);
        }
        Action::Watch => return open(viewing(play, cx)),
        Action::Review => {
            play.send(Command::TakeHelp, cx);
            return open(Viewing { review: true, ..viewing(play, cx) });
        }
        _ => return play.view.act(action, &play.session, cx),
    }
    None
}

fn ask(play: &mut Play, question: Confirmation, action: Action) -> Option<Effect> {
    // A bot's offer to resign names y too, with another result.
    play.view.remark = None;
    Some(Effect::Ask(Question::Confirm { question, action }))
}

fn confirmed(play: &mut Play, action: Action, cx: &mut Context) -> Option<Effect> {
    match action {
        Action::Resign => {
            play.send(Command::Resign, cx);
            None
        }
        Action::Draw => {
            play.offer_draw(cx);
            None
        }
        Action::Next => {
            let next = play.session.next_game(cx.progress.next_game(), cx.today());
            Some(Effect::Replace(Route::new_game(next)))
        }
        _ => Some(Effect::Close(None)),
    }
}

fn viewing(play: &Play, cx: &Context) -> Viewing {
    let coach_refusal = if play.session.is_over() {
        None
    } else if !play.allows_hints(cx) {
        Some(replay::HINTS_ARE_OFF)
    } else {
        play.session.climbs_unless_helped().then_some(replay::HELP_IS_IN_THE_GAME)
    };
    // While it looks back, the screen saves nothing.
    let origin = if play.session.is_looking_back() {
        Origin::Nowhere
    } else {
        Origin::Play(play.notes.0.clone())
    };
    Viewing {
        coach_refusal,
        origin,
        ..Viewing::new(play.session.game().clone(), play.session.record())
    }
}
