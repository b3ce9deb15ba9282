//! Draws the viewer.

use std::{borrow::Cow, ops::RangeInclusive};

use hus_record::Details;
use hus_rules::{MoveTrace, Side, text::clipped};
use hus_table::coach::review::{Review, Verdict};
use itertools::Itertools;
use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use super::model::{Replay, Trying};
use crate::{
    tui::{
        model::Context,
        style::{Message, Tone},
        widgets::{
            analysis_lines::AnalysisLines,
            animation::Animation,
            board::Scene,
            board_input::Overlays,
            board_screen::{BoardScreen, text_width},
            canvas::{Canvas, bar},
            clock::ClockFace,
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
/// The least height at which the graph and the analysis are shown together.
const LOWEST_WITH_BOTH: u16 = 30;

/// The most lines that are reserved under the board for the parser's notices.
const MOST_NOTICE_LINES: usize = 4;

pub fn draw(replay: &Replay, canvas: &mut Canvas, area: Rect, cx: &Context) {
    let (scene, mut lines) = scene(replay, text_width(area), cx);
    if let Some(done) = replay.review_progress() {
        let bar = bar(BAR_WIDTH * done / replay.length(), BAR_WIDTH).concat();
        lines.push(Tone::Accent.says(words::reviewing(&bar, done, replay.length())));
    }
    if let Some(problem) = replay.saver.problem() {
        lines.push(Tone::Bad.says(wording::screens::play::not_saved(&problem)));
    }
    let (study, review) = (&replay.study, replay.review().map(|review| &**review));
    let status = status(replay, &scene);
    let moves = Some(Panel::Tree { study, current: replay.current_move(), review });
    let analysis = replay.wants_analysis.then(|| AnalysisLines {
        analysis: replay.analysis_shown(),
        selected: (replay.trying != Trying::No).then(|| replay.board.cursor()),
    });
    // In a short window, the analysis replaces the graph.
    let graph =
        review.filter(|_| analysis.is_none() || area.height >= LOWEST_WITH_BOTH).map(|review| {
            Graph {
                review,
                details: &replay.details,
                upper: replay.near_side(),
                at: Some(study.moves_of_the_game()),
            }
        });
    let names = wording::names::seats(&replay.details);
    let mut screen = BoardScreen::new((scene, lines), &names);
    screen.text_height = text_height(replay, text_width(area));
    let clock = replay.details.clock.as_ref().filter(|_| !study.is_in_side_line());
    screen.clock =
        clock.map(|clock| ClockFace::new(clock, clock.left_after(study.game(), study.at()), None));
    BoardScreen { status, moves, lines: analysis, graph, ..screen }.draw(canvas, area);
}

/// Returns how many lines the text under the board may take. The range is the same for every move,
/// so that the board keeps its size. With the analysis on, the optional extra line is left to it.
fn text_height(replay: &Replay, width: u16) -> RangeInclusive<u16> {
    let has_remarks = replay.review().is_some() || replay.study.tree().has_notes();
    let notices =
        notices(replay).map_or(0, |told| told.wrapped(width).len().min(MOST_NOTICE_LINES));
    let fewest = 2 + u16::from(has_remarks) + notices as u16;
    fewest..=fewest + u16::from(!replay.wants_analysis)
}

fn scene(replay: &Replay, width: u16, cx: &Context) -> (Scene, Vec<Message>) {
    if let Some(moving) = replay.board.moving_scene() {
        moving
    } else if replay.laps > 0
        && let Some(trace) = replay.last_trace()
    {
        replay.board.paused_scene(&Animation::after_laps(trace, replay.laps))
    } else if replay.trying != Trying::No && !replay.study.is_over_here() {
        trying_scene(replay, cx)
    } else if let Some(review) = replay.review().filter(|_| replay.is_in_review()) {
        reviewed_scene(replay, review, width)
    } else {
        still_scene(replay, width)
    }
}

fn status(replay: &Replay, scene: &Scene) -> String {
    let is_over = replay.study.next_node().is_none() && replay.study.line().outcome().is_some();
    match scene.cursor {
        _ if replay.board.is_stepping() => board::PREVIEW.into(),
        _ if scene.sowing.is_some() => board::SOWING.into(),
        Some(_) if replay.trying != Trying::No => board::TO_MOVE.into(),
        Some(shown) if scene.mistake.is_some() => words::was_better(shown),
        Some(shown) => words::played(shown),
        _ if is_over => String::new(),
        _ => board::TO_MOVE.into(),
    }
}

/// Returns the details used to name the players. Nobody played a side line, so there the details
/// are empty and the text says "South" and "North".
fn players(replay: &Replay) -> Cow<'_, Details> {
    if replay.study.is_in_side_line() { Cow::default() } else { Cow::Borrowed(&replay.details) }
}

fn last_move(replay: &Replay) -> Option<Message> {
    let told = wording::game::numbered_move(
        replay.study.line(),
        &players(replay),
        replay.at().checked_sub(1)?,
    );
    Some(Tone::Plain.says(told?))
}

/// Returns the current move's note, truncated to fit in the room that `lines` leave.
fn note(replay: &Replay, lines: &[Message], width: u16) -> Option<Message> {
    let text = replay.study.tree().note(replay.current_move())?;
    let taken: usize = lines.iter().map(|line| line.wrapped(width).len()).sum();
    let room = usize::from(*text_height(replay, width).end()).saturating_sub(taken).max(1);
    let note = Tone::Strong.says(clipped(text, room * usize::from(width)));
    let wrapped = note.wrapped(width);
    if wrapped.len() <= room {
        return Some(note);
    }
    let shown = wrapped[..room].iter().map(|line| &line.text).join(" ");
    Some(Tone::Strong.says(clipped(&shown, shown.width() - 1)))
}

fn trying_scene(replay: &Replay, cx: &Context) -> (Scene, Vec<Message>) {
    let overlays = Overlays { preview: true, ..Overlays::of(&cx.settings) };
    let (rules, position) = (replay.game().rules(), *replay.study.position());
    let (scene, about_cursor) =
        replay.board.choosing_scene(rules, position, replay.last_trace(), overlays);
    // In cursor mode, omit the line about the last move. That frees a line for the move list, which
    // has no other place when the board is long.
    let last = last_move(replay)
        .filter(|_| replay.trying == Trying::Pointing && !replay.board.is_stepping());
    (scene, last.into_iter().chain(about_cursor).collect())
}

fn still_scene(replay: &Replay, width: u16) -> (Scene, Vec<Message>) {
    let Replay { study, details, .. } = replay;
    let mut lines = Vec::from_iter(last_move(replay));
    if study.at() == 0 {
        lines.extend(details.title.as_ref().map(|title| Tone::Strong.says(title)));
        lines.push(Tone::Plain.says(match replay.length() {
            0 if replay.coach_refusal.is_none() => wording::study::HOW_TO_EXPLORE.into(),
            _ => wording::game::dated_pairing(details),
        }));
        lines.extend(notices(replay));
        let opening = study.game().nama_opening().map(wording::game::nama_opening);
        lines.extend(opening.map(|told| Tone::Plain.says(told)));
    }
    let (is_end, is_game) = (study.next_node().is_none(), !study.is_in_side_line());
    let ending = match (&replay.fault, study.line().outcome()) {
        (Some(fault), _) if is_game && (is_end || study.at() == 0) => {
            Some(Tone::Bad.says(words::stops_at(fault)))
        }
        (_, Some(outcome)) if is_end => {
            Some(Tone::Good.says(wording::game::outcome(outcome, &players(replay))))
        }
        (_, None) if is_end && is_game && study.at() > 0 => {
            Some(Tone::Faint.says(words::UNFINISHED))
        }
        _ => None,
    };
    lines.extend(ending);
    lines.extend(note(replay, &lines, width));
    (replay.board.still_scene(*study.position(), replay.last_trace()), lines)
}

/// Returns the parser's notices about the game's text, as one message.
pub fn notices(replay: &Replay) -> Option<Message> {
    (!replay.notices.is_empty()).then(|| Tone::Accent.says(replay.notices.iter().join(" ")))
}

/// Returns the scene for a reviewed move: the position before it, with a preview of either the
/// played move or the better one.
fn reviewed_scene(replay: &Replay, review: &Review, width: u16) -> (Scene, Vec<Message>) {
    let (game, details, at) = (replay.game(), &replay.details, replay.at());
    let Some(reviewed) = review.moves.get(at) else {
        let (scene, mut lines) = still_scene(replay, width);
        lines.extend(
            Side::BOTH.map(|side| Tone::Plain.says(wording::review::tally(review, details, side))),
        );
        return (scene, lines);
    };
    let (position, verdict) = (game.positions()[at], reviewed.verdict());
    let better = replay.better_move_shown();
    let shown = better.unwrap_or(reviewed.hole);
    let trace = MoveTrace::of(game.rules(), &position, shown).expect("both moves are legal");
    if let Some(lap) = replay.board.lap_scene(&trace) {
        return lap;
    }
    let players = Players::at(details, position.turn(), at);
    let text = wording::review::explanation(&players, reviewed.hole, &review.explain(game, at));
    let tone =
        if verdict == Verdict::Best && !reviewed.is_dealt { Tone::Good } else { Tone::Plain };
    let mut lines = vec![tone.says(format!("{}. {text}", at + 1))];
    // A saved review stores its explanations as notes, so do not show the same text twice.
    let has_own_note =
        replay.study.tree().note(replay.current_move()).is_some_and(|note| note != text);
    if has_own_note {
        lines.extend(note(replay, &lines, width));
    } else if verdict <= Verdict::Good {
        // This line is only for good moves, because the explanation of a mistake needs all the
        // room.
        let shows = if better.is_some() { words::shows_better } else { words::shows_played };
        lines.push(Tone::Faint.says(shows(&trace)));
    }
    (Scene { mistake: better.map(|_| reviewed.hole), ..replay.board.preview_scene(trace) }, lines)
}
