//! The viewer's actions, and when each works.

use hus_language::{messages, t};
use hus_record::NodeId;

use super::model::{Mode, Viewer};
use crate::tui::{
    input::{Action, COPY, KeyHint, LEFT_RIGHT, UP_DOWN},
    model::Context,
    widgets::board_input::{
        AGAIN, BEST_PLAY, CHOOSE, FLIP, LEGEND, NEXT_LAP, PREVIOUS_LAP, SOW, THREATS, WHY,
    },
};

pub fn hints(viewer: &Viewer, cx: &Context) -> Vec<KeyHint> {
    let (key, listed, study) = (KeyHint::new, KeyHint::listed, &viewer.study);
    let (is_stepping, is_side_line) = (viewer.mode == Mode::Stepping, study.is_in_side_line());
    let has_moves = !study.listed().is_empty();
    let coach = |hint: KeyHint| match viewer.coach_refusal {
        Some(reason) => hint.unless(true, reason),
        None => hint,
    };
    let goes_on = |hint: KeyHint| hint.unless(study.is_over_here(), t!(viewer_over_here));
    let edits_line = |hint: KeyHint| {
        let is_replacing = matches!(viewer.mode, Mode::Replacing { .. });
        hint.when(!is_replacing).unless(!is_side_line, t!(study_only_in_a_side_line))
    };
    let has_highlights =
        viewer.review.is_on || study.tree().has_notes() || study.listed().len() > viewer.length();
    let highlights =
        if viewer.review.is_on { messages::key_key_moments } else { messages::key_notes_and_lines };
    let select = match viewer.wants_a_better_move() {
        _ if viewer.offers_the_main_moment() => messages::key_main_moment,
        true => messages::key_try_another,
        false => messages::key_try_a_move,
    };
    let back = match (is_stepping, is_side_line && viewer.length() > 0) {
        _ if viewer.autoplay.is_some() => messages::key_stop_autoplay,
        (false, _) => messages::key_stop_trying,
        (true, true) => messages::key_to_the_game,
        (true, false) => messages::key_back,
    };
    let autoplay =
        if viewer.autoplay.is_some() { messages::key_pause } else { messages::key_autoplay };
    let review = if viewer.review.is_on { messages::key_hide_review } else { messages::key_review };
    let play_on = goes_on(listed(&[Action::PlayOn], messages::key_play_on)).when(!cx.is_remote());
    // In a side line the player is adding to the game. Elsewhere they are looking through it.
    let is_adding = is_side_line || viewer.length() == 0;
    let is_replaying = is_stepping && !viewer.review.is_on && !is_adding;
    let is_at_a_fault = viewer.fault_here().is_some();
    vec![
        CHOOSE.when(!is_stepping),
        SOW.when(!is_stepping),
        key(LEFT_RIGHT, messages::key_by_move).when(is_stepping && has_moves),
        key(UP_DOWN, highlights).when(is_stepping).in_footer_when(has_highlights && !is_adding),
        key(&[Action::Pause], autoplay)
            .when(has_moves)
            .in_footer_when(is_replaying && !has_highlights || viewer.autoplay.is_some()),
        WHY.when(viewer.comparison_to_show().is_some()),
        coach(key(&[Action::Select], select)).when(is_stepping),
        coach(key(&[Action::Review], review))
            .when(viewer.length() > 0)
            .in_footer_when(is_replaying),
        coach(key(&[Action::Hint], viewer.hint.label(messages::key_hint)))
            .in_footer_when(!is_stepping && !is_side_line),
        key(&[Action::Note], messages::key_note)
            .in_footer_when((is_side_line || is_stepping && !is_replaying) && !is_at_a_fault),
        key(&[Action::Save], messages::key_send)
            .when(!cx.is_remote())
            .in_footer_when(is_stepping && (!is_replaying || study.can_undo()) && !is_at_a_fault),
        key(&[Action::Undo], messages::key_undo_change)
            .in_footer_when(is_side_line)
            .unless(!study.can_undo(), t!(viewer_nothing_to_undo)),
        listed(&[Action::Redo], messages::key_redo).when(study.can_redo()),
        key(&[Action::Back], back),
        COPY,
        coach(listed(&[Action::Analyse], messages::key_analysis)),
        coach(BEST_PLAY),
        goes_on(listed(&[Action::FollowLine], messages::key_follow_line))
            .unless(!viewer.wants_analysis, t!(study_needs_the_analysis)),
        // Playing on against a bot would give access to hints.
        coach(play_on),
        listed(&[Action::OtherRules], messages::key_other_rules).when(viewer.other_rules.is_some()),
        listed(&[Action::Mark], messages::key_mark)
            .unless(viewer.current_move() == NodeId::START, t!(study_no_move_to_mark)),
        edits_line(listed(&[Action::Delete], messages::key_delete_line)),
        edits_line(listed(&[Action::Promote], messages::key_promote)),
        THREATS.when(!is_stepping),
        NEXT_LAP,
        PREVIOUS_LAP,
        AGAIN,
        listed(&[Action::First], messages::key_start_of_game).when(is_stepping),
        listed(&[Action::Last], messages::key_end).when(is_stepping),
        listed(&[Action::PageUp], messages::key_ten_back),
        listed(&[Action::PageDown], messages::key_ten_on),
        FLIP,
        LEGEND,
    ]
}
