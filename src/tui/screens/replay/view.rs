//! How the viewer looks, and the keys that it offers.

use ratatui::layout::Rect;

use super::{Replay, Reviewing};
use crate::{
    coach::{
        narration,
        review::{Review, Verdict},
    },
    rules::{Side, Story},
    text::listed,
    tui::{
        animation::Animation,
        board::Scene,
        canvas::{Canvas, Message, Tone},
        context::Context,
        keys::{Action, LEFT_RIGHT, Offer, UP_DOWN},
        panels::{Graph, Panel},
        screens::{BACK, SETTINGS},
        stage::Stage,
        table::{AGAIN, FLIP},
    },
};

pub fn offers(replay: &Replay) -> Vec<Offer> {
    let is_review = replay.review().is_some();
    let offers = [
        Offer(&[Action::Back], "cancel the review").when(replay.reviewing.is_some()),
        Some(Offer(LEFT_RIGHT, "move")),
        Offer(&[Action::Next], "next mistake").when(is_review),
        Offer(&[Action::PlayOn], "try again").when(is_review),
        Offer(&[Action::Switch], "played/better").when(is_review),
        BACK.when(is_review),
        Offer(&[Action::Previous], "previous mistake").when(is_review),
        Some(Offer(UP_DOWN, "lap")),
        Some(Offer(
            &[Action::Select],
            if replay.autoplay.is_some() { "pause" } else { "autoplay" },
        )),
        Offer(&[Action::Review], if replay.wants_review { "close the review" } else { "review" })
            .when(replay.allows_coach),
        Offer(&[Action::PlayOn], "play on").when(!is_review),
        BACK.when(!replay.wants_review),
        Some(Offer(&[Action::First, Action::Last], "start, end")),
        Some(Offer(&[Action::PageUp, Action::PageDown], "ten moves")),
        Offer(&[Action::Analyse], "analysis").when(replay.allows_coach),
        Some(AGAIN),
        Some(Offer(&[Action::Save], "save as")),
        Some(FLIP),
        Some(SETTINGS),
    ];
    offers.into_iter().flatten().collect()
}

pub fn draw(replay: &Replay, canvas: &mut Canvas, area: Rect, _: &Context) {
    let Replay { game, table, at, .. } = replay;
    let review = replay.review();
    let lap_by_lap =
        || Some(table.paused_scene(&Animation::after_laps(game.story(*at)?, replay.laps)));
    let shown = table.moving_scene().or_else(|| (replay.laps > 0).then(lap_by_lap).flatten());
    let (scene, mut words) = shown
        .unwrap_or_else(|| review.map_or_else(|| still(replay), |review| judged(replay, review)));
    if let (Some(_), Reviewing::Reached(done)) = (&replay.reviewing, &replay.review) {
        let filled = 20 * done / replay.length();
        words.push(Tone::Accent.says(format!(
            "Reviewing {}{} {done} of {}",
            "■".repeat(filled),
            "·".repeat(20 - filled),
            replay.length()
        )));
    }
    let current = if review.is_some() || replay.laps > 0 {
        Some(*at).min(replay.length().checked_sub(1))
    } else {
        at.checked_sub(1)
    };
    let panel = match replay.wants_analysis {
        true => Panel::Analysis { analysis: replay.analysis.as_ref() },
        false => Panel::Moves { game, current, review },
    };
    let status = match (scene.hand, scene.cursor) {
        (Some(_), _) => "sowing".into(),
        (_, Some(shown)) if Some(shown) == scene.pointed => format!("played {shown}"),
        (_, Some(shown)) => format!("{shown} was better"),
        _ if *at == replay.length() && game.outcome().is_some() => String::new(),
        _ => "to move".into(),
    };
    let graph = review.map(|review| Graph { game, review, at: *at });
    Stage { status, panel: Some(panel), graph, ..Stage::new((scene, words), &replay.details) }
        .draw(canvas, area);
}

fn told(replay: &Replay, story: &Story, index: usize) -> String {
    format!(
        "{}. {}",
        index + 1,
        narration::played(story, &replay.details.mover(story.hole.owner(), index))
    )
}

fn still(replay: &Replay) -> (Scene, Vec<Message>) {
    let Replay { game, details, at, .. } = replay;
    let last = at.checked_sub(1).and_then(|index| game.story(index));
    let date = details.date.map(|date| format!(", {date}")).unwrap_or_default();
    let mut words = match &last {
        Some(story) => vec![Tone::Plain.says(told(replay, story, at - 1))],
        None => details
            .title
            .iter()
            .map(|title| Tone::Strong.says(title))
            .chain([Tone::Plain.says(details.pairing() + &date)])
            .collect(),
    };
    let is_end = *at == replay.length();
    match (&replay.fault, game.outcome()) {
        (Some(fault), _) if is_end || *at == 0 => {
            words.push(Tone::Bad.says(format!("The game is shown up to a fault at {fault}")))
        }
        (_, Some(outcome)) if is_end => {
            words.push(Tone::Good.says(outcome.describe(|side| details.name(side)) + "."))
        }
        (_, None) if is_end => words.push(Tone::Faint.says("The game is unfinished.")),
        _ => {}
    }
    (replay.table.still_scene(game.positions()[*at], last), words)
}

/// The board before a move, with the better move previewed if there was a much better one.
fn judged(replay: &Replay, review: &Review) -> (Scene, Vec<Message>) {
    let Replay { game, details, at, .. } = replay;
    let Some(judged) = review.moves.get(*at) else {
        let (scene, mut words) = still(replay);
        words.extend(Side::BOTH.map(|side| {
            Tone::Plain.says(format!("{}: {}", details.name(side), review.tally(side)))
        }));
        return (scene, words);
    };
    let better = judged.better.filter(|_| (judged.verdict > Verdict::Good) != replay.shows_played);
    let preview =
        Story::of(game.rules(), &game.positions()[*at], better.unwrap_or(judged.hole)).ok();
    let shown = preview.as_ref().map(|story| match better {
        Some(hole) => format!("Shown is the better {hole}: {}", narration::summary(story)),
        None => format!("Shown is the move played, {}: {}", judged.hole, narration::summary(story)),
    });
    let tone =
        [Tone::Good, Tone::Plain, Tone::Strong, Tone::Bad, Tone::Bad][judged.verdict as usize];
    let verdict = tone.says(format!("{}. {}", at + 1, review.explain(game, *at)));
    let cursor = preview.as_ref().map(|story| story.hole);
    let scene = Scene {
        cursor,
        preview,
        pointed: Some(judged.hole),
        ..replay.table.still_scene(game.positions()[*at], None)
    };
    let aside = match Vec::from_iter(review.turning_points().map(|index| index + 1)) {
        _ if *at > 0 => Tone::Faint.says(shown.unwrap_or_default()),
        turns if turns.is_empty() => Tone::Accent.says("Neither side made a real mistake."),
        turns if turns.len() > 8 => {
            Tone::Accent.says(format!("The game turned {} times.", turns.len()))
        }
        turns => Tone::Accent.says(format!("The game turned at move {}.", listed(turns, "and"))),
    };
    (scene, vec![aside, verdict])
}
