//! Draws the viewer.

use std::borrow::Cow;

use hus_language::{InWords, t};
use hus_record::Details;
use hus_rules::{Side, text::clipped};
use hus_table::coach::review::{Review, sides_in_order};
use itertools::Itertools;
use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use super::model::{Mode, Viewer};
use crate::{
    tui::{
        model::Context,
        style::{Message, Tone},
        widgets::{
            board::Scene,
            board_input::Overlays,
            board_screen::{BoardScreen, PanelRoom, TEXT_LINES, text_width},
            canvas::{Canvas, bar},
            choices::Choices,
            clock::ClockFace,
            graph::Graph,
            move_list::MoveList,
        },
    },
    wording::{self, review::moment},
};

const BAR_WIDTH: usize = 20;
/// The most lines that are added under the board for the parser's notices.
const MOST_NOTICE_LINES: usize = 4;

pub fn title(viewer: &Viewer) -> String {
    let (rules, number) = (viewer.game().rules(), viewer.move_number());
    if viewer.study.is_in_side_line() || viewer.length() == 0 {
        return wording::study::title_in_side_line(viewer.length() > 0, rules, number);
    }
    let kind = if viewer.review.is_on { t!(viewer_review) } else { t!(viewer_replay) };
    let place = match number {
        0 => t!(count_moves, moves = viewer.length()),
        _ => t!(viewer_move_of, number, all = viewer.length()),
    };
    let title = format!("{kind} · {} · {place}", rules.in_words());
    let moments = viewer.review.key_moments();
    match moments.iter().position(|index| index + 1 == number) {
        _ if viewer.read_error.is_some() => t!(viewer_cut_short, title),
        // The moments are numbered only once the review has found them all.
        Some(_) if viewer.review.shown().is_none() => t!(viewer_key_moment, title),
        Some(place) => t!(viewer_key_moment_of, title, number = place + 1, all = moments.len()),
        None => title,
    }
}

pub fn draw(viewer: &Viewer, canvas: &mut Canvas, area: Rect, cx: &Context) {
    let (scene, mut lines) = scene(viewer, text_width(area), cx);
    if let Some(done) = viewer.review.moves_analysed() {
        let bar = bar(BAR_WIDTH * done / viewer.length(), BAR_WIDTH).concat();
        let progress = match viewer.length() {
            all if done < all => t!(viewer_reviewing, bar, count = done, all),
            _ => t!(viewer_reviewing_closely, bar),
        };
        lines.insert(0, Tone::Faint.says(progress));
    }
    if let Some(problem) = viewer.saver.problem() {
        lines.push(Tone::Bad.says(t!(play_not_saved, problem)));
    }
    let (study, details) = (&viewer.study, &viewer.details);
    let review = viewer.review.shown().map(|review| &**review);
    let at = Some(if study.is_in_side_line() {
        study.moves_of_the_game()
    } else {
        viewer.move_number()
    });
    let clock = details.clock.as_ref().filter(|_| !study.is_in_side_line());
    let notice_lines = notices(viewer).map_or(0, |told| told.wrapped(text_width(area)).len());
    let names = wording::names::seats(details);
    BoardScreen {
        status: status(viewer, &scene),
        clock: clock.map(|it| ClockFace::new(it, it.left_after(study.game(), study.at()), None)),
        text_lines: TEXT_LINES + notice_lines.min(MOST_NOTICE_LINES).saturating_sub(1) as u16,
        panel: PanelRoom::Needed,
        moves: Some(MoveList::Tree { study, current: viewer.current_move(), review }),
        choices: choices(viewer, cx),
        graph: review.map(|review| Graph { review, details, upper: viewer.board.near_side(), at }),
        ..BoardScreen::new((scene, lines), &names)
    }
    .draw(canvas, area);
}

fn overlays(cx: &Context) -> Overlays {
    Overlays { preview: true, ..Overlays::of(cx) }
}

fn choices<'a>(viewer: &'a Viewer, cx: &Context) -> Option<Choices<'a>> {
    let (board, is_choosing) = (&viewer.board, viewer.mode != Mode::Stepping);
    if viewer.wants_analysis {
        return Some(board.ranked_choices(viewer.analysis_shown(), is_choosing, cx));
    }
    board
        .choices(*viewer.game().rules(), viewer.study.position(), overlays(cx))
        .filter(|_| is_choosing)
}

fn scene(viewer: &Viewer, width: u16, cx: &Context) -> (Scene, Vec<Message>) {
    let in_view = viewer.board.is_stepping().then(|| viewer.move_in_view()).flatten();
    let lap = in_view.and_then(|trace| viewer.board.lap_scene(&trace));
    viewer.board.moving_scene().or(lap).unwrap_or_else(|| match viewer.mode {
        Mode::Stepping => still_scene(viewer, width),
        Mode::Continuing | Mode::Replacing { .. } => choosing_scene(viewer, cx),
    })
}

fn status(viewer: &Viewer, scene: &Scene) -> String {
    let is_over = viewer.study.next_node().is_none() && viewer.study.line().outcome().is_some();
    match scene.cursor {
        _ if viewer.board.is_stepping() => t!(board_preview).into(),
        _ if scene.sowing.is_some() => t!(board_sowing).into(),
        _ if viewer.mode != Mode::Stepping => t!(board_to_move).into(),
        Some(reply) => t!(viewer_best_reply, hole = reply),
        None if is_over => String::new(),
        None => t!(board_to_move).into(),
    }
}

/// Returns the details used to name the players. Nobody played a side line, so there the details
/// are empty and the text says "South" and "North".
fn players(viewer: &Viewer) -> Cow<'_, Details> {
    if viewer.study.is_in_side_line() { Cow::default() } else { Cow::Borrowed(&viewer.details) }
}

fn last_move(viewer: &Viewer) -> Option<Message> {
    let index = viewer.study.at().checked_sub(1)?;
    Some(Tone::Plain.says(wording::game::numbered_move(
        viewer.study.line(),
        &players(viewer),
        index,
    )?))
}

fn choosing_scene(viewer: &Viewer, cx: &Context) -> (Scene, Vec<Message>) {
    let (rules, position) = (viewer.game().rules(), *viewer.study.position());
    let (mut scene, about_cursor) =
        viewer.board.choosing_scene(rules, position, viewer.last_trace(), overlays(cx));
    let (before, after) = match (viewer.mode, viewer.fault_here()) {
        (Mode::Replacing { .. }, Some(fault)) => {
            scene.mistake = Some(fault.hole);
            let task = moment::task(&viewer.details, viewer.study.at(), fault.hole);
            (None, Some(Tone::Strong.says(task)).filter(|_| viewer.hint.message().is_none()))
        }
        (Mode::Replacing { replaced }, None) => {
            let hole = viewer.study.tree().hole(replaced);
            (
                Some(Tone::Plain.says(t!(viewer_in_place_of, number = viewer.move_number(), hole))),
                None,
            )
        }
        _ if viewer.study.is_in_side_line() => (verdict(viewer, false).or(last_move(viewer)), None),
        _ => (last_move(viewer), None),
    };
    (
        scene,
        before.into_iter().chain(about_cursor).chain(after).chain(viewer.hint.message()).collect(),
    )
}

fn still_scene(viewer: &Viewer, width: u16) -> (Scene, Vec<Message>) {
    let study = &viewer.study;
    let note = study.tree().note(study.node());
    let mut lines =
        if study.at() == 0 { about_the_game(viewer) } else { Vec::from_iter(last_move(viewer)) };
    // The verdict and the result are one message, which comes last and so never gives way.
    let explanation = verdict(viewer, note.is_some()).into_iter().chain(ending(viewer));
    let explanation =
        explanation.reduce(|one, other| one.tone.says(format!("{} {}", one.text, other.text)));
    if let Some(note) = note {
        let taken = explanation.as_ref().map_or(0, |told| told.wrapped(width).len());
        lines.push(clipped_note(note, usize::from(TEXT_LINES).saturating_sub(taken).max(1), width));
    }
    lines.extend(explanation);
    let scene = viewer.board.still_scene(*study.position(), viewer.last_trace());
    let Some(reply) = viewer.punishment() else { return (scene, lines) };
    let mistake = Some(study.tree().hole(study.node()));
    (Scene { flipped: scene.flipped, mistake, ..Scene::of_move(reply) }, lines)
}

/// Returns the lines for the position before the first move.
fn about_the_game(viewer: &Viewer) -> Vec<Message> {
    let details = &viewer.details;
    let mut lines = Vec::from_iter(details.title.as_ref().map(|title| Tone::Strong.says(title)));
    lines.push(Tone::Plain.says(match viewer.length() {
        0 if viewer.coach_refusal.is_none() => t!(study_how_to_explore).into(),
        _ => wording::game::dated_pairing(details),
    }));
    let opening = viewer.game().nama_opening().map(wording::game::nama_opening);
    lines.extend(opening.map(|told| Tone::Plain.says(told)));
    lines.extend(viewer.review.shown().map(|review| tallies(viewer, review)));
    lines.extend(where_to_begin(viewer).map(|told| Tone::Accent.says(told)));
    lines.extend(notices(viewer));
    lines
}

/// Returns each player's faults.
fn tallies(viewer: &Viewer, review: &Review) -> Message {
    let tally = |side: Side| format!("{}.", wording::review::tally(review, &viewer.details, side));
    Tone::Plain.says(sides_in_order(viewer.game(), &viewer.details).map(tally).join(" "))
}

fn where_to_begin(viewer: &Viewer) -> Option<String> {
    Some(match viewer.main_moment() {
        Some(index) => {
            t!(viewer_main_moment, number = index + 1, hole = viewer.game().moves()[index])
        }
        None if viewer.review.shown()?.key_moments().is_empty() => t!(viewer_no_key_moments).into(),
        None => t!(viewer_how_to_see_key_moments).into(),
    })
}

/// Returns the parser's notices about the game's text, as one message.
fn notices(viewer: &Viewer) -> Option<Message> {
    (!viewer.notices.is_empty())
        .then(|| Tone::Accent.says(viewer.notices.iter().map(InWords::in_words).join(" ")))
}

/// At the end of a line, says how it ends. A reading error is also told at the start.
fn ending(viewer: &Viewer) -> Option<Message> {
    let study = &viewer.study;
    let (is_end, is_game) = (study.next_node().is_none(), !study.is_in_side_line());
    match (&viewer.read_error, study.line().outcome()) {
        (Some(error), _) if is_game && (is_end || study.at() == 0) => {
            Some(Tone::Bad.says(t!(viewer_stops_at, problem = error)))
        }
        (_, Some(outcome)) if is_end => {
            Some(Tone::Accent.says(wording::game::outcome(outcome, &players(viewer))))
        }
        (_, None) if is_end && is_game && study.at() > 0 => {
            Some(Tone::Faint.says(t!(viewer_unfinished)))
        }
        _ => None,
    }
}

/// Returns what the review says of the current move. It does not name a better move, so that the
/// player can look for one. If `is_brief`, the chances of a fault and the reason for a try are left
/// out, to make room for a note.
fn verdict(viewer: &Viewer, is_brief: bool) -> Option<Message> {
    let ((reviewed, index), details) = (viewer.reviewed()?, &viewer.details);
    let (hole, compared) = (viewer.current_hole(), viewer.comparison_here());
    Some(match (viewer.study.is_in_side_line(), reviewed.is_fault()) {
        (true, _) => {
            Tone::Strong.says(moment::retried(reviewed, hole, compared.filter(|_| !is_brief)))
        }
        (false, true) => {
            Tone::Strong.says(moment::fault(details, index, reviewed, compared, is_brief))
        }
        (false, false) => Tone::Plain.says(wording::review::explanation(details, index, reviewed)),
    })
}

/// Returns a note, truncated to fit in `room` lines.
fn clipped_note(note: &str, room: usize, width: u16) -> Message {
    let note = Tone::Accent.says(clipped(&wording::game::noted(note), room * usize::from(width)));
    let wrapped = note.wrapped(width);
    if wrapped.len() <= room {
        return note;
    }
    let shown = wrapped[..room].iter().map(|line| &line.text).join(" ");
    Tone::Accent.says(clipped(&shown, shown.width() - 1))
}
