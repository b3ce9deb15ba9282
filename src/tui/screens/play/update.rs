//! Handles keys, clicks and pastes on the game screen.

use hus_language::t;
use hus_rules::Side;
use hus_table::{Command, Continuation, Event, Mismatch, Offer, OfferKind, Presence, Refusal};

use super::{
    invitation, keys,
    model::{Page, Play},
    welcome,
};
use crate::{
    export::Export,
    store::{Format, library},
    tui::{
        input::{ARROWS, Action, Input, Target},
        model::{Context, DialogRequest, Effect, NoteStorage, Route, Viewing, finished, open},
        screens::screen::leave_once_saved,
        style::Tone,
    },
    wording::{
        self,
        confirm::{self, Confirmation},
        names::PlayerName,
        table as words,
    },
};

/// The action that identifies the "stop hosting?" confirmation. `Action::Back` cannot be used,
/// because it identifies the confirmation about leaving without saving.
const STOP_HOSTING: Action = Action::Invitation;

pub fn update(play: &mut Play, input: Input, cx: &mut Context) -> Option<Effect> {
    if input == Input::Hidden {
        play.board.stop_analysis();
        play.shown_offer.set(None);
        return None;
    }
    play.has_unseen_move = false;
    play.runner.iter().for_each(|runner| runner.set_thinking_time(cx.settings.thinking_time()));
    let was_over = play.table.is_over();
    let is_tick = matches!(input, Input::Tick(_));
    // Advance the animation before catching up with the table. Otherwise a move that has just
    // arrived would be advanced by the elapsed time, and its start would be skipped.
    let input = match input {
        Input::Tick(elapsed) => {
            play.thought_for += elapsed;
            play.board.input.filter(input, cx)?
        }
        input => input,
    };
    let events = if is_tick || input == Input::Shown { play.catch_up(cx) } else { Vec::new() };
    let effect = match (&play.page, input) {
        (_, Input::Tick(_)) => None,
        (_, Input::Confirmed(STOP_HOSTING)) => leave(play, cx),
        (_, Input::Confirmed(Action::Back)) => {
            play.tell_of_saving(cx);
            Some(Effect::Close(None))
        }
        (Page::Invitation { .. }, Input::Action(action)) => {
            invitation::update(play, action, cx).then(|| ask_to_leave(play, cx)).flatten()
        }
        (Page::Invitation { .. }, _) => None,
        (Page::Welcome(_), input) => {
            welcome::update(play, &input, cx);
            None
        }
        (Page::Game, input) => on_the_board(play, input, cx),
    };
    if let Page::Invitation { .. } = play.page {
        play.notify_while_covered(&events, cx);
    }
    play.play_programs_move(cx);
    play.note_aid(cx);
    play.hold_the_clock(play.board.holds_the_clock(), cx);
    if let Some(all) = finished(&mut play.reading_head_to_head) {
        play.head_to_head = Some(all);
    }
    let may_analyse = play.has_coach(cx) && !play.table.is_over() && !play.table.awaits_program();
    play.board.follow_tasks(play.table.game(), may_analyse, cx);

    let has_ended = !was_over && play.table.is_over() || events.contains(&Event::NewGame);
    // A pending table command is obsolete once the game has ended, so close its dialog. Other
    // dialogs stay open, so that a key meant for one of them cannot reach the board and sow a hole.
    if has_ended && play.awaiting_confirmation.is_some() && effect.is_none() {
        play.awaiting_confirmation = None;
        return Some(Effect::WithdrawConfirmation(Action::Yes));
    }
    effect
}

fn on_the_board(play: &mut Play, input: Input, cx: &mut Context) -> Option<Effect> {
    // Enter normally only skips an animation. Between two programs a move is nearly always being
    // animated, so Enter bypasses the filter in order to pause the game.
    let pauses = play.table.awaits_program()
        && !play.table.has_person()
        && input == Input::Action(Action::Select);
    play.board.hides_card |= input.is_press() && !play.board.input.is_moving();
    let input = if pauses { input } else { play.board.input.filter(input, cx)? };
    let is_paused = play.table.is_paused() && play.table.has_person() && play.controls_clock();
    if is_paused && is_for_the_board(&input) {
        play.send(Command::Unpause, cx);
        // The cursor was hidden during the pause, so this key or click must not also play a move.
        if matches!(input, Input::Action(_) | Input::Click(_)) {
            return None;
        }
    }
    let position = *play.table.game().position();
    if !play.is_choosing() || matches!(input, Input::Paste(_)) {
        play.board.input.take_typed(&input);
    } else if let Some(hole) =
        play.board.input.choose(&input, &position, play.board.analysis.latest(), cx)
    {
        play.send(Command::Play(hole), cx);
        return None;
    } else if input == Input::Action(Action::Select) {
        // `choose` has already shown why the hole cannot be sown.
        return None;
    }
    match input {
        Input::Action(action) if cx.allows(&keys::hints(play, cx), &input) => {
            return act(play, action, cx);
        }
        Input::Paste(text) if play.table.is_over() => return cx.open_paste(text),
        Input::Paste(text) => return paste(play, &text, cx),
        Input::CheckedPaste(pasted) => play_pasted(play, *pasted, cx),
        Input::Confirmed(Action::Yes) => send_confirmed(play, cx),
        Input::Confirmed(Action::Save) => return cx.save_as(Export::of(play.table.record()), None),
        Input::Click(Target::Move(index)) => {
            return open(Viewing { at: index + 1, ..viewing(play, cx) });
        }
        Input::SavedAs(path, told) if Format::for_name(&path) == Format::Toml => {
            let is_moved = play.runner.as_ref()?.move_to(path);
            if is_moved {
                cx.notify(wording::saving::now_kept_there(&told));
            }
        }
        _ => {}
    }
    None
}

/// Returns whether `input` is a way of choosing a move. Such input restarts a paused clock.
fn is_for_the_board(input: &Input) -> bool {
    match input {
        Input::Action(action) => *action == Action::Select || ARROWS.contains(action),
        Input::Char(letter) => matches!(letter, 'a'..='d' | 'A'..='D'),
        Input::Paste(_) | Input::Click(Target::Hole(_)) => true,
        _ => false,
    }
}

fn paste(play: &mut Play, text: &str, cx: &mut Context) -> Option<Effect> {
    let refusal = |mismatch| Effect::Notify(Tone::Bad.says(words::mismatch(&mismatch)));
    let pasted = match play.table.read_paste(text) {
        Ok(pasted) => pasted,
        Err(mismatch) => return Some(refusal(mismatch)),
    };
    let other_id = play.table.other_id_in(&pasted).filter(|_| !cx.is_remote());
    let checked = Effect::Reply(Input::CheckedPaste(Box::new(pasted)));
    let Some(id) = other_id else { return Some(checked) };
    cx.after_files(move |home, _| {
        Ok(if library::has_game(home, id) { refusal(Mismatch::OtherGame) } else { checked })
    })
}

fn play_pasted(play: &mut Play, pasted: Continuation, cx: &mut Context) {
    let is_cut = pasted.moves.len() > 1 && !play.table.plays_both_sides_here();
    play.send(Command::Paste(pasted), cx);
    if is_cut && cx.notice.is_none() {
        cx.notify(t!(play_only_the_first_pasted_move));
    }
}

fn act(play: &mut Play, action: Action, cx: &mut Context) -> Option<Effect> {
    let (table, role) = (&play.table, play.role());
    let shown = play.shown_offer.get();
    let asked = shown.filter(|offer| table.is_seated(role, offer.by.opponent()));
    let command = match (action, asked) {
        (Action::Yes | Action::Draw, Some(offer @ Offer { kind: OfferKind::Draw, .. })) => {
            return ask(play, confirm::accept_draw(), Command::Accept(offer));
        }
        // Ask for confirmation, because the "y" may be part of a typed word such as "hey", and
        // accepting cannot be undone.
        (Action::Yes, Some(offer @ Offer { kind: OfferKind::TakeBack, .. })) => {
            return ask(play, confirm::accept_take_back(), Command::Accept(offer));
        }
        (Action::Yes, Some(offer @ Offer { kind: OfferKind::Hints, .. })) => {
            return ask(play, confirm::hints_for_both(), Command::Accept(offer));
        }
        (Action::Yes, Some(offer)) => Command::Accept(offer),
        (Action::Yes, None) if table.is_abandoned() => {
            return ask(play, confirm::claim(), Command::Claim);
        }
        (Action::Yes, None) => return refuse(Refusal::NoOffer, cx),
        (Action::Back, Some(offer)) if offer.kind != OfferKind::Resignation => {
            Command::Decline(offer)
        }
        (Action::Back, _) => match play.own_offer() {
            Some(offer) => Command::Decline(offer),
            None => return ask_to_leave(play, cx),
        },
        // Offering a rematch would accept the friend's offer, and the key may be the start of "no".
        (Action::Next, _) if table.offer_to(role).is_some() => {
            return refuse(Refusal::AnswerFirst, cx);
        }
        (Action::Next, _) if table.practice_game().is_some() => {
            Command::Practise(cx.progress.next_game())
        }
        (Action::Next, _) => Command::Offer(OfferKind::Rematch),
        (Action::Undo, _) if table.is_hosted() => {
            return ask(play, confirm::ask_to_take_back(), Command::Offer(OfferKind::TakeBack));
        }
        (Action::Undo, _) => Command::Offer(OfferKind::TakeBack),
        (Action::Redo, _) => {
            play.send(Command::Redo, cx);
            play.board.begin_turn(play.table.game());
            return None;
        }
        (Action::Select | Action::Pause, _) if table.is_paused() => Command::Unpause,
        (Action::Select | Action::Pause, _) => Command::Offer(OfferKind::Pause),
        (Action::Hint, _) if !play.has_coach(cx) => {
            return ask(play, confirm::hints_for_both(), Command::Offer(OfferKind::Hints));
        }
        _ => return open_or_ask(play, action, cx),
    };
    play.send(command, cx);
    None
}

/// Handles the keys that open a screen or a dialog, or only change the display.
fn open_or_ask(play: &mut Play, action: Action, cx: &mut Context) -> Option<Effect> {
    if matches!(action, Action::Hint | Action::Analyse | Action::BestPlay) {
        play.send(Command::TakeHelp, cx);
    }
    let table = &play.table;
    let who = |side| PlayerName::of(table.details(), side);
    match action {
        Action::Resign => {
            let side = table.side_for(play.role(), &Command::Resign)?;
            let question =
                confirm::give_up(&if table.is_hosted() { PlayerName::You } else { who(side) });
            ask(play, question, Command::Resign)
        }
        Action::Draw => {
            let question = match table.lone_person() {
                _ if table.is_hosted() => confirm::offer_draw_to_person(),
                Some(side) => confirm::offer_draw(&who(side.opponent())),
                None => confirm::agree_draw(Side::BOTH.map(who)),
            };
            ask(play, question, Command::Offer(OfferKind::Draw))
        }
        Action::Review => {
            let viewing = viewing(play, cx);
            open(Viewing { review: viewing.coach_refusal.is_none(), ..viewing })
        }
        Action::Why => {
            let comparison = Box::new(play.board.hint.comparison()?.clone());
            open(Route::Compare(comparison, play.board.input.near_side()))
        }
        Action::Threats => {
            play.switch_threats(cx);
            None
        }
        // Ask first: the key may be part of a word typed to the other player, and the rest of that
        // word would become the file's name.
        Action::Save if table.is_hosted() => Some(Effect::Ask(DialogRequest::Confirm {
            question: confirm::save_hosted_game(),
            action,
        })),
        Action::Save => cx.save_as(Export::of(table.record()), None),
        Action::Copy => {
            let (game, table) = (table.game(), table.clone());
            cx.copy(*game.rules(), *game.position(), move || table.as_message())
        }
        Action::Invitation => {
            let is_for_watchers = table.guest() == Some(Presence::Here);
            play.page = Page::Invitation { is_for_watchers };
            None
        }
        _ => {
            play.board.act(action, table.game(), cx);
            None
        }
    }
}

fn refuse(refusal: Refusal, cx: &mut Context) -> Option<Effect> {
    cx.notify(wording::game::refusal(refusal));
    None
}

/// Opens a confirmation dialog. A yes sends exactly this `command`, even if the table has changed
/// in the meantime.
fn ask(play: &mut Play, question: Confirmation, command: Command) -> Option<Effect> {
    play.awaiting_confirmation = Some(command);
    Some(Effect::Ask(DialogRequest::Confirm { question, action: Action::Yes }))
}

fn send_confirmed(play: &mut Play, cx: &mut Context) {
    let Some(command) = play.awaiting_confirmation.take() else { return };
    play.send(command, cx);
    // When both players share this keyboard, one yes both offers the draw and accepts it.
    if let Some(offer) = play.table.offer().filter(|_| play.table.plays_both_sides_here()) {
        play.send(Command::Accept(offer), cx);
    }
}

fn ask_to_leave(play: &mut Play, cx: &mut Context) -> Option<Effect> {
    match play.question_before_leaving() {
        Some(question) => {
            Some(Effect::Ask(DialogRequest::Confirm { question, action: STOP_HOSTING }))
        }
        None => leave(play, cx),
    }
}

fn leave(play: &mut Play, cx: &mut Context) -> Option<Effect> {
    let runner = play.runner.as_ref()?;
    runner.save_before_leaving();
    leave_once_saved(runner.saver(), cx)
}

/// Prepares to open this game in the viewer. First withdraws this player's offer of a rematch, or
/// the new game could begin while they still have the viewer's analysis and review.
fn viewing(play: &mut Play, cx: &mut Context) -> Viewing {
    let role = play.role();
    if let Some(offer) = play.own_offer().filter(|offer| offer.kind == OfferKind::Rematch) {
        play.send(Command::Decline(offer), cx);
    }
    let table = &play.table;
    let coach_refusal = if !play.has_coach(cx) {
        Some(words::why_no_coach_in_replay(table, role))
    } else {
        table.counts_for_ladder_unless_helped().then_some(t!(viewer_help_is_in_the_game))
    };
    let near_side = play.board.input.near_side();
    let mut viewing = Viewing::new(table.game().clone(), table.record());
    // The table cannot store notes while the players are only stepping back through a finished
    // game, or once the next game has been agreed.
    let keeps_notes = !table.is_looking_back() && table.opening_wanted().is_none();
    if let Some(runner) = play.runner.as_ref().filter(|_| keeps_notes) {
        viewing.note_storage = NoteStorage::AtTable(runner.host(), runner.saver());
    }
    Viewing { coach_refusal, near_side: Some(near_side), ..viewing }
}
