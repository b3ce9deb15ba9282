//! How the game screen looks, and the keys that it offers.

use ratatui::layout::Rect;

use super::{Play, THINKING_PULSE};
use crate::{
    coach::narration,
    tui::{
        board::Scene,
        canvas::{Canvas, Message, Tone},
        context::Context,
        keys::{Action, Offer},
        panels::Panel,
        screens::{BACK, SETTINGS},
        stage::Stage,
        table::{AGAIN, ALSO_CHOOSING, Aids, CHOOSING, FLIP},
    },
};

pub fn offers(play: &Play, cx: &Context) -> Vec<Offer> {
    let Play { sitting, is_paused, .. } = play;
    let (is_over, has_moves) = (play.is_over(), !sitting.game().moves().is_empty());
    let coach = !is_over && sitting.allows_hints(&cx.settings);
    let offers = [
        Offer(&[Action::Next], "rematch, sides changed").when(is_over),
        Offer(&[Action::Watch], "replay").when(is_over),
        Offer(&[Action::Review], "review").when(is_over && has_moves),
        BACK.when(is_over),
        CHOOSING[0].when(sitting.awaits_person()),
        CHOOSING[1].when(sitting.awaits_person()),
        Offer(&[Action::Select], if *is_paused { "go on" } else { "pause" })
            .when(!is_over && sitting.resigner().is_none()),
        Offer(&[Action::Undo], "undo").when(has_moves || is_over),
        Offer(&[Action::Redo], "redo").when(sitting.can_redo()),
        Offer(&[Action::Hint], "hint").when(coach && sitting.awaits_person()),
        Offer(&[Action::Threats], "threats").when(!is_over),
        Offer(&[Action::Preview], "preview").when(!is_over),
        Some(Offer(&[Action::Quit], "quit")),
        Offer(&[Action::Analyse], "analysis").when(coach),
        Some(Offer(&[Action::Save], "save as")),
        Offer(&[Action::Resign], "give up").when(!is_over && sitting.resigner().is_some()),
        AGAIN.when(has_moves),
        Offer(&[Action::Watch], "replay the game so far").when(!is_over && has_moves),
        Offer(&[Action::Review], "review the game so far").when(coach && has_moves),
        Some(FLIP),
        Some(SETTINGS),
        Offer(&[Action::Back], "back; the game is saved").when(!is_over),
        ALSO_CHOOSING[0].when(sitting.awaits_person()),
        ALSO_CHOOSING[1].when(sitting.awaits_person()),
    ];
    offers.into_iter().flatten().collect()
}

pub fn draw(play: &Play, canvas: &mut Canvas, area: Rect, cx: &Context) {
    let (sitting, game) = (&play.sitting, play.sitting.game().as_ref());
    let (scene, mut words) = play.table.moving_scene().unwrap_or_else(|| still(play, cx));
    words.extend(play.keeper.problem().map(|problem| {
        Tone::Bad.says(format!("Not saved: {problem}. Press s to save elsewhere."))
    }));
    let is_team = sitting.mover() != sitting.details.name(game.position().turn());
    let status = match &play.thinking {
        _ if play.table.is_moving() => "sowing".into(),
        _ if play.is_over() => String::new(),
        _ if play.is_paused => "paused".into(),
        Some(_) => format!(
            "thinking{}",
            ".".repeat(1 + play.thought_for.div_duration_f32(THINKING_PULSE) as usize % 3)
        ),
        None if is_team => format!("{} to move", crate::text::clipped(&sitting.mover(), 14)),
        None => "to move".into(),
    };
    let panel = match play.wants_analysis && !play.is_over() {
        true => Panel::Analysis { analysis: play.analysis.as_ref() },
        false => Panel::Moves { game, current: game.moves().len().checked_sub(1), review: None },
    };
    Stage { status, panel: Some(panel), ..Stage::new((scene, words), &sitting.details) }
        .draw(canvas, area);
}

fn still(play: &Play, cx: &Context) -> (Scene, Vec<Message>) {
    let (sitting, game) = (&play.sitting, play.sitting.game());
    let last = game.last_story();
    let told = last.as_ref().map(|story| {
        narration::played(story, &sitting.details.mover(story.hole.owner(), game.moves().len() - 1))
    });
    let mut words = vec![Tone::Plain.says(
        told.unwrap_or_else(|| "Sow any hole of yours that holds two stones or more.".into()),
    )];
    if !sitting.awaits_person() {
        words.truncate(usize::from(last.is_some()));
        words.extend(play.epilogue.as_ref().map(|epilogue| Tone::Accent.says(epilogue)));
        let banner = sitting.verdict();
        return (Scene { banner, ..play.table.still_scene(*game.position(), last) }, words);
    }
    let (scene, more) =
        play.table.choosing_scene(game.rules(), *game.position(), last, Aids::of(&cx.settings));
    words.extend(more);
    words.extend(play.hinting.as_ref().map(|_| Tone::Good.says("Looking for a hint…")));
    words.extend(play.hint.as_ref().map(|hint| Tone::Good.says(format!("Hint: {}", hint.reason))));
    (scene, words)
}
