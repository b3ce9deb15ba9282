//! How the game screen looks.

use std::time::Duration;

use ratatui::layout::Rect;

use super::model::Play;
use crate::{
    game::Outcome,
    record::Limit,
    rules::Side,
    store::SaveWorker,
    tui::{
        model::Context,
        style::{Message, Tone},
        widgets::{
            board::Scene, board_input::Overlays, board_screen::BoardScreen, canvas::Canvas,
            ending::Ending, panels::Panel,
        },
    },
    wording::{
        self,
        screens::{board, play as words},
        series,
    },
};

/// How often another dot follows "thinking".
pub const THINKING_PULSE: Duration = Duration::from_millis(300);
const MOST_DOTS: usize = 3;

pub fn draw(play: &Play, canvas: &mut Canvas, area: Rect, cx: &Context) {
    let (scene, mut lines) = play.board.moving_scene().unwrap_or_else(|| still_scene(play, cx));
    let (game, opening_move) = (play.session.game(), play.opening_move_shown());
    if let Some(index) = opening_move {
        let introduction = play.session.practice_game().map(wording::practice::next_game_in_full);
        lines =
            Vec::from_iter(introduction.into_iter().flatten().map(|text| Tone::Plain.says(text)));
        lines.push(Tone::Accent.says(words::opening_move(index, game.opening_length())));
    }
    if play.session.is_looking_back() && !play.session.is_over() {
        lines.push(Tone::Good.says(words::LOOKING_BACK));
    }
    if play.session.is_full() {
        lines.push(Tone::Bad.says(wording::game::past_limit(Limit::Moves)));
    }
    if let Some(problem) = play.savers().find_map(SaveWorker::problem) {
        lines.push(Tone::Bad.says(words::not_saved(&problem)));
    }
    let analysis = (play.wants_analysis && !play.session.is_over())
        .then(|| Panel::Analysis(play.analysis.latest()));
    let moves = match opening_move {
        Some(_) => Panel::Moves { game, current: opening_move },
        None => Panel::moves_so_far(game),
    };
    let outcome = game.outcome().filter(|_| !play.board.is_moving());
    let ending = outcome.map(|outcome| Ending::new(outcome, play.session.details()));
    let names = wording::names::seats(play.session.details());
    let screen = BoardScreen::new((scene, lines), &names);
    let (status, clock) = (status(play), play.clock_face());
    BoardScreen { status, clock, moves: Some(moves), analysis, ending, ..screen }
        .draw(canvas, area);
}

fn status(play: &Play) -> String {
    let session = &play.session;
    let team = session.details().names[session.turn().index()].as_ref();
    let is_team = team.is_some_and(|team| team.members().count() > 1);
    if play.opening_move_shown().is_some() || play.board.is_showing_transfers() {
        board::OPENING.into()
    } else if play.board.is_moving() {
        board::SOWING.into()
    } else if play.board.is_stepping() {
        board::PREVIEW.into()
    } else if session.is_over() {
        String::new()
    } else if session.is_paused() {
        board::PAUSED.into()
    } else if play.thinking.is_some() {
        board::thinking(1 + play.thought_for.div_duration_f32(THINKING_PULSE) as usize % MOST_DOTS)
    } else if play.clock_face().is_some_and(|clock| clock.is_short(session.turn())) && !is_team {
        wording::clock::HURRY.into()
    } else if is_team {
        board::member_to_move(wording::game::next_mover(session.game(), session.details()).within())
    } else {
        board::TO_MOVE.into()
    }
}

fn still_scene(play: &Play, cx: &Context) -> (Scene, Vec<Message>) {
    let (game, details) = (play.session.game(), play.session.details());
    let last = game.last_trace();
    let told = if game.is_just_dealt() {
        Some(wording::game::opening(game))
    } else if let Some(opening) = game.opening_just_made() {
        Some(wording::game::nama_opening(opening))
    } else {
        wording::game::last_played(game, details)
    };
    let mut lines = Vec::from_iter(told.map(|told| Tone::Plain.says(told)));
    if !play.is_choosing() {
        if play.session.is_over() && !game.moves().is_empty() {
            lines.push(Tone::Plain.says(wording::game::in_figures(game, details)));
        }
        lines.extend(play.remark.as_ref().map(|remark| Tone::Accent.says(remark)));
        let all_games = play.head_to_head.as_ref().and_then(|all| all.beyond_series(details));
        lines.extend(all_games.map(|score| Tone::Plain.says(series::head_to_head(details, score))));
        let standing =
            game.outcome().and_then(|outcome| series::standing_and_key(details, outcome));
        lines.extend(standing.map(|standing| Tone::Strong.says(standing)));
        if play.session.is_paused() && play.session.is_timed() {
            lines.push(Tone::Accent.says(wording::clock::PAUSED));
        }
        let loser = game.outcome().and_then(Outcome::winner).map(Side::opponent);
        return (Scene { loser, ..play.board.still_scene(*game.position(), last) }, lines);
    }
    if lines.is_empty() {
        lines.push(Tone::Plain.says(wording::moves::HOW_TO_MOVE));
    }
    let overlays = Overlays::of(&cx.settings);
    let (scene, about_cursor) =
        play.board.choosing_scene(game.rules(), *game.position(), last, overlays);
    if play.board.is_stepping() {
        return (scene, about_cursor);
    }
    lines.extend(about_cursor);
    lines.extend(play.remark.as_ref().map(|remark| Tone::Good.says(remark)));
    let is_before_first_move = !play.session.can_undo() && !details.helped;
    if let Some(practice) = play.session.practice_game().filter(|_| is_before_first_move) {
        // At the top, so that they are the first lines to go where room is short.
        if game.opening_length() > 0 && !game.is_just_dealt() {
            lines.insert(0, Tone::Faint.says(wording::game::opening(game)));
        }
        lines.insert(0, Tone::Faint.says(wording::names::about_bot(practice.bot)));
        lines
            .extend(wording::practice::warnings(&play.session).map(|text| Tone::Strong.says(text)));
    }
    if play.hinting.is_some() {
        lines.push(Tone::Good.says(words::LOOKING_FOR_A_HINT));
    }
    lines.extend(play.hint.as_ref().map(|hint| Tone::Good.says(words::hint(hint))));
    (scene, lines)
}
