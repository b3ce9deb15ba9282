//! The viewer's actions, and when each works.

use hus_record::NodeId;

use super::model::{Mode, Viewer};
use crate::{
    tui::{
        input::{Action, COPY, KeyHint, LEFT_RIGHT, UP_DOWN},
        model::Context,
        widgets::board_input::{
            AGAIN, BEST_PLAY, CHOOSE, FLIP, LEGEND, NEXT_LAP, PREVIOUS_LAP, SOW, THREATS, WHY,
        },
    },
    wording::{keys, screens::viewer as words, study as study_words},
};

pub fn hints(viewer: &Viewer, cx: &Context) -> Vec<KeyHint> {
    let (key, listed, study) = (KeyHint::new, KeyHint::listed, &viewer.study);
    let (is_stepping, is_side_line) = (viewer.mode == Mode::Stepping, study.is_in_side_line());
    let has_moves = !study.listed().is_empty();
    let coach = |hint: KeyHint| match viewer.coach_refusal {
        Some(reason) => hint.unless(true, reason),
        None => hint,
    };
    let goes_on = |hint: KeyHint| hint.unless(study.is_over_here(), words::OVER_HERE);
    let edits_line = |hint: KeyHint| {
        let is_replacing = matches!(viewer.mode, Mode::Replacing { .. });
        hint.when(!is_replacing).unless(!is_side_line, study_words::ONLY_IN_A_SIDE_LINE)
    };
    let has_highlights =
        viewer.review.is_on || study.tree().has_notes() || study.listed().len() > viewer.length();
    let highlights = if viewer.review.is_on { keys::KEY_MOMENTS } else { keys::NOTES_AND_LINES };
    let select = match viewer.wants_a_better_move() {
        _ if viewer.offers_the_main_moment() => keys::MAIN_MOMENT,
        true => keys::TRY_ANOTHER,
        false => keys::TRY_A_MOVE,
    };
    let back = match (is_stepping, is_side_line && viewer.length() > 0) {
        _ if viewer.autoplay.is_some() => keys::STOP_AUTOPLAY,
        (false, _) => keys::STOP_TRYING,
        (true, true) => keys::TO_THE_GAME,
        (true, false) => keys::BACK,
    };
    let autoplay = if viewer.autoplay.is_some() { keys::PAUSE } else { keys::AUTOPLAY };
    let review = if viewer.review.is_on { keys::HIDE_REVIEW } else { keys::REVIEW };
    let play_on = goes_on(listed(&[Action::PlayOn], keys::PLAY_ON)).when(!cx.is_remote());
    // In a side line the player is adding to the game. Elsewhere they are looking through it.
    let is_adding = is_side_line || viewer.length() == 0;
    let is_replaying = is_stepping && !viewer.review.is_on && !is_adding;
    let is_at_a_fault = viewer.fault_here().is_some();
    vec![
        CHOOSE.when(!is_stepping),
        SOW.when(!is_stepping),
        key(LEFT_RIGHT, keys::BY_MOVE).when(is_stepping && has_moves),
        key(UP_DOWN, highlights).when(is_stepping).in_footer_when(has_highlights && !is_adding),
        key(&[Action::Pause], autoplay)
            .when(has_moves)
            .in_footer_when(is_replaying && !has_highlights || viewer.autoplay.is_some()),
        WHY.when(viewer.comparison_to_show().is_some()),
        coach(key(&[Action::Select], select)).when(is_stepping),
        coach(key(&[Action::Review], review))
            .when(viewer.length() > 0)
            .in_footer_when(is_replaying),
        coach(key(&[Action::Hint], viewer.hint.label(keys::HINT)))
            .in_footer_when(!is_stepping && !is_side_line),
        key(&[Action::Note], keys::NOTE)
            .in_footer_when((is_side_line || is_stepping && !is_replaying) && !is_at_a_fault),
        key(&[Action::Save], keys::SEND)
            .when(!cx.is_remote())
            .in_footer_when(is_stepping && (!is_replaying || study.can_undo()) && !is_at_a_fault),
        key(&[Action::Undo], keys::UNDO_CHANGE)
            .in_footer_when(is_side_line)
            .unless(!study.can_undo(), words::NOTHING_TO_UNDO),
        listed(&[Action::Redo], keys::REDO).when(study.can_redo()),
        key(&[Action::Back], back),
        COPY,
        coach(listed(&[Action::Analyse], keys::ANALYSIS)),
        coach(BEST_PLAY),
        goes_on(listed(&[Action::FollowLine], keys::FOLLOW_LINE))
            .unless(!viewer.wants_analysis, study_words::NEEDS_THE_ANALYSIS),
        // Playing on against a bot would give access to hints.
        coach(play_on),
        listed(&[Action::OtherRules], keys::OTHER_RULES).when(viewer.other_rules.is_some()),
        listed(&[Action::Mark], keys::MARK)
            .unless(viewer.current_move() == NodeId::START, study_words::NO_MOVE_TO_MARK),
        edits_line(listed(&[Action::Delete], keys::DELETE_LINE)),
        edits_line(listed(&[Action::Promote], keys::PROMOTE)),
        THREATS.when(!is_stepping),
        NEXT_LAP,
        PREVIOUS_LAP,
        AGAIN,
        listed(&[Action::First], keys::START_OF_GAME).when(is_stepping),
        listed(&[Action::Last], keys::END).when(is_stepping),
        listed(&[Action::PageUp], keys::TEN_BACK),
        listed(&[Action::PageDown], keys::TEN_ON),
        FLIP,
        LEGEND,
    ]
}
