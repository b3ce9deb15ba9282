//! A review's summary page: the graph, and each player's key moments.

use std::sync::Arc;

use hus_rules::Side;
use hus_table::coach::review::{Review, sides_in_order};
use ratatui::layout::{Layout, Rect};

use super::{
    editing,
    model::Replay,
    update::{leave, save_as},
    view,
};
use crate::{
    tui::{
        input::{Action, BACK, Input, KeyHint, PICK, SETTINGS, Target},
        model::{Context, Effect, KeyMoments, Route, open},
        screens::screen::handle_common_keys,
        style::{Message, Tone},
        widgets::{
            canvas::{Canvas, middle},
            graph::Graph,
            list::{Choice, window},
        },
    },
    wording::{self, keys, review as words, review::Players},
};

const WIDEST: u16 = 140;
const TALLEST_GRAPH: u16 = 9;
/// The least and greatest height of the selected moment's board. It is left out if there are too
/// few spare lines.
const BOARD_LINES: std::ops::RangeInclusive<u16> = 11..=45;
const MOVE_WIDTH: usize = 9;
const MOST_ENDING_LINES: usize = 3;

pub fn key_hints(replay: &Replay, cx: &Context) -> Vec<KeyHint> {
    let key = KeyHint::new;
    vec![
        PICK,
        key(&[Action::Select], keys::OPEN),
        key(&[Action::Right], keys::EVERY_MOVE),
        BACK,
        key(&[Action::Yes], keys::KEEP_TRIED_MOVES).when(replay.has_unkept_lines()),
        key(&[Action::Review], keys::CLOSE_REVIEW),
        key(&[Action::Save], keys::SAVE_OR_EXPORT).when(!cx.is_remote()),
        SETTINGS,
    ]
}

fn sides(replay: &Replay) -> [Side; 2] {
    sides_in_order(replay.game(), &replay.details)
}

/// Returns the move indices of the key moments, in the order in which they are listed.
fn moments(replay: &Replay, review: &Review) -> Vec<usize> {
    review.key_moments_by(sides(replay))
}

pub fn update(
    replay: &mut Replay,
    review: Arc<Review>,
    input: Input,
    cx: &mut Context,
) -> Option<Effect> {
    let moves = moments(replay, &review);
    // Two more items follow the key moments: going through every move, and saving the review.
    match (replay.summary.update(&input, moves.len() + 2), &input) {
        (Some(Choice::Chosen(first)), _) if first < moves.len() => {
            return open(Route::KeyMoments(Box::new(KeyMoments {
                game: replay.game().clone(),
                details: replay.details.clone(),
                review,
                moves,
                first,
                flipped: replay.board.flipped,
                opponent: replay.opponent(cx.progress.suggestion()),
            })));
        }
        (Some(Choice::Chosen(item)), _) if item > moves.len() => editing::keep_review(replay, cx),
        (Some(Choice::Chosen(_) | Choice::Stepped(_, 1)), _) => {
            replay.leave_summary(replay.study.moves_of_the_game())
        }
        (_, &Input::Click(Target::Move(index))) => replay.leave_summary(index),
        (_, Input::Action(Action::Review)) => replay.wants_review = false,
        (_, Input::Action(Action::Back)) => return leave(replay, cx),
        (_, Input::Action(Action::Yes)) if replay.has_unkept_lines() => editing::keep(replay, cx),
        (_, Input::Action(Action::Save)) => return save_as(replay, cx),
        _ => return handle_common_keys(&input),
    }
    None
}

pub fn draw(replay: &Replay, review: &Review, canvas: &mut Canvas, area: Rect) {
    let width = WIDEST.min(area.width - 2);
    let (lines, selected_line) = lines(replay, review, width);
    let list_height = area.height.min(lines.len() as u16);
    let spare = area.height - list_height;
    let graph_height = spare.saturating_sub(2).min(TALLEST_GRAPH);
    let spare = spare - graph_height;
    let board_height =
        if spare > *BOARD_LINES.start() { (spare - 1).min(*BOARD_LINES.end()) } else { 0 };
    let gap = graph_height.min(1);
    let heights = [board_height, board_height.min(1), graph_height, gap, list_height];
    let area = middle(area, width, heights.iter().sum());
    let [board, _, graph, _, list] = Layout::vertical(heights).areas(area);

    let at = moments(replay, review).get(replay.summary.selected).copied();
    if board_height > 0 {
        let scene = match at.and_then(|index| replay.game().trace(index)) {
            Some(played) => replay.board.preview_scene(played),
            None => replay.board.still_scene(*replay.game().position(), replay.game().last_trace()),
        };
        scene.picture(canvas, board);
    }
    Graph { review, details: &replay.details, upper: replay.near_side(), at }.draw(canvas, graph);
    let shown = window(selected_line, lines.len(), list.height.into());
    for (row, line) in list.rows().zip(&lines[shown]) {
        canvas.line(row, line);
    }
}

/// Returns the lines under the graph, and the index of the selected line.
fn lines(replay: &Replay, review: &Review, width: u16) -> (Vec<Vec<Message>>, usize) {
    let (Replay { details, summary, .. }, game) = (replay, replay.game());
    let item = |number: usize, label: String, remark: String| {
        let (mark, tone) = summary.marker_and_tone(number);
        let parts = [
            tone.says(format!("{mark} {label:<MOVE_WIDTH$}")),
            Tone::Plain.says(format!(" {remark}")),
        ];
        Vec::from(parts.map(|part| part.on_click(Target::Item(number))))
    };
    let ending = match &replay.fault {
        Some(fault) => Some(Tone::Bad.says(wording::screens::replay::stops_at(fault))),
        None => game
            .outcome()
            .map(|outcome| Tone::Strong.says(wording::game::outcome(outcome, details))),
    };
    let ending = ending.iter().flat_map(|ending| ending.wrapped(width)).take(MOST_ENDING_LINES);
    let notices = view::notices(replay).into_iter().flat_map(|notices| notices.wrapped(width));
    let mut lines = Vec::from_iter(ending.chain(notices).map(|line| vec![line]));
    let mut item_lines = Vec::new();
    for side in sides(replay) {
        lines.push(Vec::new());
        lines.push(vec![Tone::Side(side).says(words::tally(review, details, side))]);
        for index in review.key_moments_of(side) {
            let Some(fault) = review.bad_move(game, index) else { continue };
            let label = words::marked_move(index, fault.hole, fault.verdict.mark());
            let headline = words::headline(&Players::at(details, side, index), &fault);
            lines.push(item(item_lines.len(), label, headline));
            item_lines.push(lines.len() - 1);
        }
    }
    lines.push(Vec::new());
    for label in [words::EVERY_MOVE, wording::study::KEEP_THE_REVIEW] {
        lines.push(item(item_lines.len(), format!("{label} "), String::new()));
        item_lines.push(lines.len() - 1);
    }
    let selected_line = item_lines.get(summary.selected).copied().unwrap_or(0);
    (lines, selected_line)
}
