//! Draws the game screen.

use std::time::Duration;

use hus_language::t;
use hus_record::Limit;
use hus_rules::{Outcome, Side};
use hus_table::{Presence, Role};
use ratatui::layout::Rect;

use super::model::Play;
use crate::{
    tui::{
        model::Context,
        style::{Message, Tone},
        widgets::{
            board::Scene, board_screen::BoardScreen, canvas::Canvas, choices::Choices,
            clock::ClockFace, ending::Ending, move_list::MoveList,
        },
    },
    wording::{self, series},
};

/// The interval at which another dot is added after "thinking".
pub const THINKING_PULSE: Duration = Duration::from_millis(300);
const LONGEST_MEMBER: usize = 14;
const MOST_DOTS: usize = 3;

pub fn title(Play { table, board, .. }: &Play) -> String {
    let game = table.game();
    // While a move is being sown, the title has that move's number and not the next one's.
    let is_next = !table.is_over() && board.input.move_being_shown().is_none();
    let number = match board.opening_move_shown(game) {
        Some(index) => index + 1,
        None => game.moves().len() + usize::from(is_next),
    };
    // Leave the result out of the series score until the last move's animation has finished.
    let outcome = game.outcome().filter(|_| !board.input.is_moving());
    let series = series::summary(table.details(), outcome);
    let title = t!(play_title, rules = game.rules(), number);
    // The score of a series comes first, so that a narrow window does not cut it off.
    series.map_or(title.clone(), |series| format!("{series} · {title}"))
}

pub fn draw(play: &Play, canvas: &mut Canvas, area: Rect, cx: &Context) {
    let Play { table, board, .. } = play;
    let (scene, mut lines) = board.input.moving_scene().unwrap_or_else(|| still_scene(play, cx));
    let (game, opening_move) = (table.game(), board.opening_move_shown(table.game()));
    if let Some(index) = opening_move {
        let introduction = table.practice_game().map(wording::practice::next_game_in_full);
        lines =
            Vec::from_iter(introduction.into_iter().flatten().map(|text| Tone::Plain.says(text)));
        lines.push(Tone::Accent.says(t!(
            play_opening_move,
            number = index + 1,
            all = game.opening_length()
        )));
    }
    // These lines go last, because the last lines are kept when there is not room for all.
    lines.extend(about_the_table(play, canvas.is_under_a_dialog));
    let moves = match opening_move {
        Some(_) => MoveList::Game { game, current: opening_move },
        None => MoveList::moves_so_far(game),
    };
    let outcome = game.outcome().filter(|_| !board.input.is_moving());
    let ending = outcome.map(|outcome| Ending::new(outcome, table.details(), !board.hides_card));
    let (names, clock) = (wording::table::seats(table, play.role()), ClockFace::of(table));
    let screen = BoardScreen::new((scene, lines), &names);
    let status = status(play, clock);
    BoardScreen { status, clock, moves: Some(moves), choices: choices(play, cx), ending, ..screen }
        .draw(canvas, area);
}

fn choices<'a>(play: &'a Play, cx: &Context) -> Option<Choices<'a>> {
    let Play { table, board, .. } = play;
    if table.is_over() && !board.input.is_moving() {
        return None;
    }
    if board.wants_analysis && play.has_coach(cx) {
        return Some(board.input.ranked_choices(board.analysis.latest(), play.is_choosing(), cx));
    }
    let (game, has_chooser) = (table.game(), table.has_person() && play.role() != Role::Watcher);
    let choices = board.input.choices(*game.rules(), game.position(), play.overlays(cx));
    let choices = choices.filter(|_| has_chooser)?;
    Some(if play.is_choosing() { choices } else { Choices::none() })
}

fn is_guest_missed(Play { table, .. }: &Play) -> bool {
    table.guest() != Some(Presence::Here) && table.is_turn_of(Role::Guest)
}

/// Returns the lines about pauses, absent players, offers and problems. Absences and offers are
/// left out under a dialog, because they name keys and the dialog has the keyboard.
fn about_the_table(play: &Play, is_under_a_dialog: bool) -> Vec<Message> {
    let (table, role, mut lines) = (&play.table, play.role(), Vec::new());
    let is_still = !play.board.input.is_moving();
    if table.is_paused() && table.is_timed() && is_still && !is_guest_missed(play) {
        lines.push(Tone::Accent.says(wording::table::paused(table, role)));
    }
    if table.is_looking_back() && !table.is_over() {
        lines.push(Tone::Accent.says(t!(play_looking_back)));
    }
    let absence = wording::table::absence(table, role).filter(|_| !is_under_a_dialog);
    lines.extend(absence.map(|text| Tone::Accent.says(text)));
    // A bot offers to resign along with its move, so hide the offer until the animation ends.
    let offer = table.offer().filter(|_| !is_under_a_dialog && (is_still || table.is_hosted()));
    if !is_under_a_dialog {
        play.shown_offer.set(offer);
    }
    let is_asked = table.is_hosted() && table.offer_to(role).is_some();
    let tone = if is_asked { Tone::Selected } else { Tone::Accent };
    lines.extend(offer.map(|offer| tone.says(wording::table::pending_offer(table, role, offer))));
    if table.is_full() {
        lines.push(Tone::Bad.says(wording::game::past_limit(Limit::Moves)));
    }
    let problem = play.runner.as_ref().and_then(|runner| runner.saver().problem());
    lines.extend(problem.map(|problem| Tone::Bad.says(t!(play_not_saved, problem))));
    lines
}

/// Returns the status shown beside the name of the side to move.
fn status(play: &Play, clock: Option<ClockFace>) -> String {
    let Play { table, board, .. } = play;
    let team = table.details().names[table.turn().index()].as_ref();
    if board.opening_move_shown(table.game()).is_some() || board.input.is_showing_transfers() {
        t!(board_opening).into()
    } else if board.input.is_moving() {
        t!(board_sowing).into()
    } else if board.input.is_stepping() {
        t!(board_preview).into()
    } else if table.is_over() {
        String::new()
    } else if table.is_paused() {
        t!(board_paused).into()
    } else if table.awaits_program() {
        let dots = 1 + play.thought_for.div_duration_f32(THINKING_PULSE) as usize % MOST_DOTS;
        t!(board_thinking).to_owned() + &".".repeat(dots)
    } else if is_guest_missed(play) {
        t!(hosted_away).into()
    } else if team.is_some_and(|team| team.members().count() > 1) {
        let member =
            wording::game::next_mover(table.game(), table.details()).clipped(LONGEST_MEMBER);
        t!(to_move, player = member.label())
    } else if clock.is_some_and(|clock| clock.is_short(table.turn())) {
        t!(clock_hurry).into()
    } else {
        t!(board_to_move).into()
    }
}

fn still_scene(play: &Play, cx: &Context) -> (Scene, Vec<Message>) {
    let Play { table, board, remark, .. } = play;
    let (game, details) = (table.game(), table.details());
    let (last, told) = (game.last_trace(), wording::game::just_before(game, details));
    let mut lines = Vec::from_iter(told.map(|told| Tone::Plain.says(told)));
    if !play.is_choosing() {
        if table.is_over() && !game.moves().is_empty() {
            lines.push(Tone::Plain.says(wording::game::in_figures(game, details)));
        }
        let all_games = play.head_to_head.as_ref().and_then(|all| all.beyond_series(details));
        lines.extend(all_games.map(|score| Tone::Plain.says(series::head_to_head(details, score))));
        lines.extend(remark.as_ref().map(|remark| remark.message(cx)));
        let names_key = table.offer().is_none() && play.role() != Role::Watcher;
        let standing = if names_key { series::who_leads_and_key } else { series::who_leads };
        let standing = game.outcome().and_then(|outcome| standing(details, outcome));
        lines.extend(standing.map(|standing| Tone::Strong.says(standing)));
        let loser = game.outcome().and_then(Outcome::winner).map(Side::opponent);
        return (Scene { loser, ..board.input.still_scene(*game.position(), last) }, lines);
    }
    if lines.is_empty() {
        lines.push(Tone::Plain.says(t!(move_how_to)));
    }
    let overlays = play.overlays(cx);
    let (scene, about_cursor) =
        board.input.choosing_scene(game.rules(), *game.position(), last, overlays);
    if board.input.is_stepping() {
        return (scene, about_cursor);
    }
    let is_before_first_move = table.last_move_of(table.turn()).is_none() && !details.helped;
    let changes = wording::game::changed_rules(game.rules()).filter(|_| is_before_first_move);
    lines.extend(changes.map(|changes| Tone::Strong.says(changes)));
    lines.extend(about_cursor);
    lines.extend(remark.as_ref().map(|remark| remark.message(cx)));
    if let Some(practice) = table.practice_game().filter(|_| is_before_first_move) {
        // Insert these at the top, because the first lines are dropped when there is not room for
        // all.
        if game.opening_length() > 0 && !game.is_just_dealt() {
            lines.insert(0, Tone::Faint.says(wording::game::opening(game)));
        }
        lines.insert(0, Tone::Faint.says(wording::names::about_bot(practice.bot)));
        lines.extend(wording::practice::warnings(table).map(|text| Tone::Strong.says(text)));
    }
    lines.extend(board.hint.message());
    (scene, lines)
}
