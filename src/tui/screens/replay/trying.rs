//! Trying moves in the viewer: by cursor, typing, mouse or paste, or from the analysis.

use hus_record::move_text;
use hus_rules::{Game, Hole};

use super::model::{Replay, Trying};
use crate::{
    store::settings::cycled,
    tui::{
        input::{Action, Input, Target},
        model::{Context, Effect},
    },
    wording::{self, screens::replay, study as words},
};

/// Handles input that points at or plays a move. Returns whether `input` was consumed.
pub fn choose(replay: &mut Replay, input: &Input, cx: &mut Context) -> bool {
    let has_cursor = replay.trying == Trying::WithCursor;
    let is_for_board = match *input {
        Input::Char(letter) => letter.is_ascii_alphanumeric(),
        Input::Click(Target::Hole(_)) => true,
        // Hovering must not interrupt autoplay, a lap being shown or a review's preview.
        Input::Hover(Target::Hole(hole)) => {
            let is_busy =
                replay.autoplay.is_some() || replay.laps > 0 || replay.reviewed_move().is_some();
            !is_busy && !cx.settings.click_twice && replay.study.position().check(hole).is_ok()
        }
        Input::Action(Action::Select | Action::Erase) if replay.board.is_typing() => true,
        Input::Action(action) => has_cursor && moves_the_cursor(action),
        _ => false,
    };
    if !is_for_board {
        replay.board.take_typed(input);
        return false;
    }
    if let Some(reason) = refusal(replay) {
        if input.is_press() {
            cx.notify(reason);
        }
        return true;
    }
    (replay.laps, replay.autoplay) = (0, None);
    if !has_cursor {
        replay.trying = Trying::Pointing;
    }
    if let (Input::Action(Action::Switch), Some(analysis)) = (input, replay.analysis_shown()) {
        let ranked = Vec::from_iter(analysis.moves().iter().map(|found| found.hole));
        replay.board.point_at(cycled(&ranked, &replay.board.cursor(), 1));
    } else if let Some(hole) = replay.board.choose(input, replay.study.position(), cx) {
        play(replay, &[hole], 1, cx);
    }
    true
}

fn moves_the_cursor(action: Action) -> bool {
    use Action::*;
    matches!(action, Left | Right | Up | Down | First | Last | Switch | Select)
}

fn refusal(replay: &Replay) -> Option<&'static str> {
    replay.coach_refusal.or(replay.study.is_over_here().then_some(replay::OVER_HERE))
}

pub fn begin(replay: &mut Replay, cx: &mut Context) {
    if let Some(reason) = refusal(replay) {
        return cx.notify(reason);
    }
    let best = replay.analysis_shown().map(|analysis| analysis.best().hole);
    if let Some(hole) = replay.better_move_shown().or(best) {
        replay.board.point_at(hole);
    }
    (replay.trying, replay.laps) = (Trying::WithCursor, 0);
}

/// Adds a line from the analysis to the move tree, and goes `steps` moves into it. The line is the
/// one that starts with `first`, or by default with the best move.
pub fn follow_line(replay: &mut Replay, first: Option<Hole>, steps: usize, cx: &mut Context) {
    let Some(analysis) = replay.analysis_shown() else { return cx.notify(words::STILL_ANALYSING) };
    let (study, best) = (&replay.study, analysis.best());
    // In a side line, follow that line's next move, unless the best move is proved to do better.
    let next = study.next_node().filter(|_| study.is_in_side_line());
    let onwards = next.and_then(|next| analysis.of_move(study.tree().hole(next)));
    let onwards = onwards.filter(|found| found.is_proved_no_worse_than(best));
    let found = first.and_then(|hole| analysis.of_move(hole)).or(onwards).unwrap_or(best);
    let mut line = Vec::from_iter(found.line());
    // If the move is already in the tree, just step to it. It has its own continuation, and a
    // second one would be clutter.
    if steps == 1 && replay.study.tree().child(replay.study.node(), found.hole).is_some() {
        line.truncate(1);
    }
    play(replay, &line, steps, cx);
}

/// Handles pasted text. Plain moves that are legal from the current position become a side line.
/// Any other text is opened as a separate game.
pub fn paste(replay: &mut Replay, text: String, cx: &mut Context) -> Option<Effect> {
    let mut line = Game::from_position(*replay.game().rules(), *replay.study.position());
    let is_line = move_text::play(&mut line, 1, &text.replace('\r', "\n")).is_ok();
    // Do not open other text while the game is at a table: the opponent's message would open that
    // same game a second time.
    if replay.table.is_some() && !is_line {
        cx.notify(replay::PASTE_IN_THE_GAME);
    } else if let Some(reason) = replay.coach_refusal {
        cx.notify(reason);
    } else if is_line && !line.moves().is_empty() && !text.contains(['(', '{', '#', '!', '?']) {
        play(replay, line.moves(), line.moves().len(), cx);
    } else {
        return cx.open_paste(text);
    }
    None
}

fn play(replay: &mut Replay, moves: &[Hole], steps: usize, cx: &mut Context) {
    if let Err(limit) = replay.study.try_line(moves, steps) {
        return cx.warn(wording::game::past_limit(limit));
    }
    replay.autoplay = None;
    replay.show_last_move(cx);
}
