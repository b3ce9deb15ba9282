//! What keys and clicks do on the game screen.

use super::{keys, model::Play};
use crate::{
    coach::hint::Hint,
    engine::{Interrupted, SearchRoot},
    export::Export,
    game::Game,
    record::move_text,
    rules::{Hole, Side},
    session::Command,
    store::{Format, settings::Setting},
    tui::{
        input::{ARROWS, Action, Input, Target},
        model::{Context, Effect, Origin, Question, Route, Viewing, finished, open},
        screens::screen::{handle_common_keys, leave_once_saved},
    },
    wording::{
        confirm,
        names::Who,
        screens::{play as words, replay},
    },
};

pub fn update(play: &mut Play, input: Input, cx: &mut Context) -> Option<Effect> {
    if input == Input::Hidden {
        play.analysis = Default::default();
        return None;
    }
    play.has_unseen_move = false;
    play.take_notes();
    if let Input::Tick(elapsed) = input
        && (!play.board.is_moving() || play.is_showing_again)
    {
        play.pass_time(elapsed, cx);
    }
    if let Some(all) = finished(&mut play.reading_head_to_head) {
        play.head_to_head = Some(all);
    }
    // Two programs are nearly always in the middle of a move, so Enter must pause them there too.
    let pauses = play.session.awaits_program()
        && !play.session.has_person()
        && input == Input::Action(Action::Select);
    let input = if pauses { input } else { play.board.filter(input, cx)? };
    let effect = respond(play, input, cx);
    if let Some(hint) = finished(&mut play.hinting) {
        show_hint(play, hint);
    }
    play.take_programs_move(cx);

    let session = &play.session;
    let is_still = session.awaits_person() || session.is_paused();
    let is_wanted = play.wants_analysis && is_still && play.allows_hints(cx);
    let game = session.game();
    play.analysis.follow(game, is_wanted.then(|| game.moves().len()), &mut cx.tasks);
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
        play.board.take_typed(&input);
        let holes = pasted_moves(play, text, cx);
        play.play_all(holes, cx);
        return None;
    } else if !play.is_choosing() {
        play.board.take_typed(&input);
    } else if let Some(hole) = play.board.choose(&input, play.session.game().position(), cx) {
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
        // Only a saved game is kept up to date.
        Input::SavedAs(_, path)
            if Format::of(&path).is_some_and(|format| format != Format::Toml) => {}
        Input::SavedAs(file, _) if let Some(record) = play.session.record_to_save() => {
            play.saver.also_to(file, record)
        }
        _ => {}
    }
    None
}

/// Going back to the board starts a paused clock.
fn is_for_the_board(input: &Input) -> bool {
    match input {
        Input::Action(action) => *action == Action::Select || ARROWS.contains(action),
        Input::Char(letter) => matches!(letter, 'a'..='d' | 'A'..='D'),
        Input::Paste(_) | Input::Click(Target::Hole(_)) => true,
        _ => false,
    }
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
        Action::Hint => {
            play.send(Command::TakeHelp, cx);
            ask_for_hint(play, cx);
        }
        Action::Analyse => {
            play.send(Command::TakeHelp, cx);
            play.wants_analysis = !play.wants_analysis;
        }
        Action::Preview => cx.change(Setting::Preview, 1),
        Action::More | Action::Fewer => {
            let game = play.session.game();
            play.board.step_laps(action, game.rules(), game.position(), play.board.cursor());
        }
        Action::Threats => cx.change(Setting::Threats, 1),
        Action::Again => show_again(play),
        Action::Save => return cx.save_as(Export::of(play.session.record()), None),
        Action::Copy => return cx.copy(play.session.record(), *play.session.game().position()),
        Action::Resign => {
            let who = Who::of(play.session.details(), play.session.keyboard_side());
            return Some(Effect::Ask(Question::Confirm {
                question: confirm::give_up(&who),
                action,
            }));
        }
        Action::Draw => {
            let who = |side| Who::of(play.session.details(), side);
            let question = match play.session.lone_person() {
                Some(side) => confirm::offer_draw(&who(side.opponent())),
                None => confirm::agree_draw(Side::BOTH.map(who)),
            };
            return Some(Effect::Ask(Question::Confirm { question, action }));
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
        _ => return handle_common_keys(&Input::Action(action)),
    }
    None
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

fn show_again(play: &mut Play) {
    let game = play.session.game();
    match game.opening_just_made() {
        Some(opening) => play.board.show_transfers(opening, game.rules()),
        None => play.board.show_again(game.last_trace()),
    }
    play.is_showing_again = true;
}

/// With the analysis on screen, the hint is its first move, so that the two agree.
fn ask_for_hint(play: &mut Play, cx: &mut Context) {
    let root = SearchRoot::now(play.session.game());
    match play.analysis.latest() {
        Some(analysis) => show_hint(play, Hint::from_analysis(&root, analysis)),
        None => {
            play.hinting =
                Some(cx.tasks.think(move |stop| Hint::find(&root, stop).ok_or(Interrupted)))
        }
    }
}

fn show_hint(play: &mut Play, hint: Hint) {
    play.board.point_at(hint.hole);
    play.hint = Some(hint);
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
