//! How the viewer looks.

use std::ops::RangeInclusive;

use ratatui::layout::Rect;

use super::model::Replay;
use crate::{
    coach::review::{Review, Verdict},
    rules::{MoveTrace, Side},
    tui::{
        style::{Message, Tone},
        widgets::{
            animation::Animation,
            board::Scene,
            board_screen::BoardScreen,
            canvas::{Canvas, bar},
            graph::Graph,
            panels::Panel,
        },
    },
    wording::{
        self,
        review::Players,
        screens::{board, replay as words},
    },
};

const BAR_WIDTH: usize = 20;
const REVIEW_LINES: RangeInclusive<u16> = 3..=4;

pub fn draw(replay: &Replay, canvas: &mut Canvas, area: Rect) {
    let (scene, mut lines) = scene(replay);
    if let Some(done) = replay.review_progress() {
        let bar = bar(BAR_WIDTH * done / replay.length(), BAR_WIDTH).concat();
        lines.push(Tone::Accent.says(words::reviewing(&bar, done, replay.length())));
    }
    let (status, moves, analysis) = (status(replay, &scene), Some(moves(replay)), analysis(replay));
    let graph = replay.review().map(|review| Graph {
        review,
        details: &replay.details,
        upper: replay.near_side(),
        at: Some(replay.at),
    });
    let names = wording::names::seats(&replay.details);
    let mut screen = BoardScreen::new((scene, lines), &names);
    if graph.is_some() {
        screen.lines_for_words = REVIEW_LINES;
    }
    BoardScreen { status, moves, analysis, graph, ..screen }.draw(canvas, area);
}

fn scene(replay: &Replay) -> (Scene, Vec<Message>) {
    if let Some(moving) = replay.board.moving_scene() {
        moving
    } else if replay.laps > 0
        && let Some(trace) = replay.game.trace(replay.at)
    {
        replay.board.paused_scene(&Animation::after_laps(trace, replay.laps))
    } else if let Some(review) = replay.review() {
        reviewed_scene(replay, review)
    } else {
        still_scene(replay)
    }
}

fn status(replay: &Replay, scene: &Scene) -> String {
    match scene.cursor {
        _ if replay.board.is_stepping() => board::PREVIEW.into(),
        _ if scene.sowing.is_some() => board::SOWING.into(),
        Some(shown) if scene.mistake.is_some() => words::was_better(shown),
        Some(shown) => words::played(shown),
        _ if replay.at == replay.length() && replay.game.outcome().is_some() => String::new(),
        _ => board::TO_MOVE.into(),
    }
}

fn analysis(replay: &Replay) -> Option<Panel<'_>> {
    let reviewed = replay.reviewed_move().map(|reviewed| &reviewed.analysis);
    replay.wants_analysis.then(|| Panel::Analysis(reviewed.or(replay.analysis.latest())))
}

fn moves(replay: &Replay) -> Panel<'_> {
    let review = replay.review().map(|review| &**review);
    let current = if review.is_some() || replay.laps > 0 {
        Some(replay.at).min(replay.length().checked_sub(1))
    } else {
        replay.at.checked_sub(1)
    };
    Panel::Moves { game: &replay.game, current, review }
}

fn still_scene(replay: &Replay) -> (Scene, Vec<Message>) {
    let Replay { game, details, at, .. } = replay;
    let last = at.checked_sub(1);
    let mut lines = Vec::new();
    if let Some(told) = last.and_then(|last| wording::game::numbered_move(game, details, last)) {
        lines.push(Tone::Plain.says(told));
    } else {
        lines.extend(details.title.as_ref().map(|title| Tone::Strong.says(title)));
        lines.push(Tone::Plain.says(wording::game::dated_pairing(details)));
    }
    let is_end = *at == replay.length();
    match (&replay.fault, game.outcome()) {
        (Some(fault), _) if is_end || *at == 0 => {
            lines.push(Tone::Bad.says(words::stops_at(fault)))
        }
        (_, Some(outcome)) if is_end => {
            lines.push(Tone::Good.says(wording::game::outcome(outcome, details)))
        }
        (_, None) if is_end => lines.push(Tone::Faint.says(words::UNFINISHED)),
        _ => {}
    }
    let last = last.and_then(|last| game.trace(last));
    (replay.board.still_scene(game.positions()[*at], last), lines)
}

/// The board before a move, with the better move previewed if there was a much better one.
fn reviewed_scene(replay: &Replay, review: &Review) -> (Scene, Vec<Message>) {
    let Replay { game, details, at, .. } = replay;
    let Some(reviewed) = review.moves.get(*at) else {
        let (scene, mut lines) = still_scene(replay);
        lines.extend(
            Side::BOTH.map(|side| Tone::Plain.says(wording::review::tally(review, details, side))),
        );
        return (scene, lines);
    };
    let (position, verdict) = (game.positions()[*at], reviewed.verdict());
    let better = replay.better_move_shown();
    let shown = better.unwrap_or(reviewed.hole);
    let trace = MoveTrace::of(game.rules(), &position, shown).expect("both moves are legal");
    if let Some(lap) = replay.board.lap_scene(&trace) {
        return lap;
    }
    let players = Players::at(details, position.turn(), *at);
    let text = wording::review::explanation(&players, reviewed.hole, &review.explain(game, *at));
    let tone =
        if verdict == Verdict::Best && !reviewed.is_dealt { Tone::Good } else { Tone::Plain };
    let mut lines = vec![tone.says(format!("{}. {text}", at + 1))];
    // A fault's explanation needs all the room.
    if verdict <= Verdict::Good {
        let shows = if better.is_some() { words::shows_better } else { words::shows_played };
        lines.push(Tone::Faint.says(shows(&trace)));
    }
    (Scene { mistake: better.map(|_| reviewed.hole), ..replay.board.preview_scene(trace) }, lines)
}
