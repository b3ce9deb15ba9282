//! The viewer's keys, and when each works.

use hus_record::NodeId;

use super::model::{Replay, Trying};
use crate::{
    tui::{
        input::{Action, BACK, COPY, KeyHint, LEFT_RIGHT, PAGES, SETTINGS, UP_DOWN},
        model::Context,
        widgets::board_input::{AGAIN, CHOOSE, FLIP, LAP_BY_LAP, NEXT_HOLE, SOW, TYPE_A_HOLE},
    },
    wording::{keys, screens::replay as words, study as study_words},
};

pub fn hints(replay: &Replay, cx: &Context) -> Vec<KeyHint> {
    let (key, study) = (KeyHint::new, &replay.study);
    let (has_cursor, is_side_line) = (replay.trying == Trying::WithCursor, study.is_in_side_line());
    let is_review = replay.is_in_review();
    let is_reviewing = replay.review_progress().is_some();
    let coach = |hint: KeyHint| match replay.coach_refusal {
        Some(reason) => hint.unless(true, reason),
        None => hint,
    };
    let goes_on = |hint: KeyHint| hint.unless(study.is_over_here(), words::OVER_HERE);
    let edits_line = |hint: KeyHint| hint.unless(!is_side_line, study_words::ONLY_IN_A_SIDE_LINE);
    let side_lines = |hint: KeyHint| {
        hint.when(!is_review).unless(!study.has_side_lines(), study_words::NO_SIDE_LINES)
    };
    let autoplay = if replay.autoplay.is_some() { keys::PAUSE } else { keys::AUTOPLAY };
    let review = if replay.wants_review { keys::CLOSE_REVIEW } else { keys::REVIEW };
    let to_the_game = if replay.length() > 0 { keys::TO_THE_GAME } else { keys::TO_THE_START };
    let has_line = !study.line().moves().is_empty();
    let try_a_move = goes_on(coach(key(&[Action::Try], keys::TRY_A_MOVE))).when(!has_cursor);
    let play_on = goes_on(key(&[Action::PlayOn], keys::PLAY_ON)).when(!cx.is_remote());
    let follow = key(&[Action::Hint], keys::FOLLOW_LINE);
    vec![
        key(&[Action::Back], keys::CANCEL_REVIEW).when(is_reviewing),
        CHOOSE.when(has_cursor),
        goes_on(SOW).when(has_cursor),
        key(LEFT_RIGHT, keys::BY_MOVE).when(!has_cursor).listed_when(!study.listed().is_empty()),
        key(&[Action::Next], keys::NEXT_MOMENT).when(is_review),
        key(&[Action::Switch], keys::PLAYED_OR_BETTER).when(is_review),
        key(&[Action::Switch], keys::OTHER_RULES)
            .when(replay.other_rules.is_some() && !is_review && !has_cursor),
        key(&[Action::Back], keys::SUMMARY).when(is_review),
        key(&[Action::Undo], keys::STEP_BACK).listed_when(has_cursor && study.at() > 0),
        key(&[Action::Back], to_the_game).when(is_side_line && !is_reviewing),
        key(&[Action::Try], keys::STOP_TRYING).when(has_cursor),
        key(&[Action::Yes], keys::KEEP).when(replay.has_unkept_lines()),
        try_a_move,
        goes_on(follow.unless(!replay.wants_analysis, study_words::NEEDS_THE_ANALYSIS)),
        edits_line(key(&[Action::Delete], keys::DELETE)),
        edits_line(key(&[Action::Promote], keys::PROMOTE)),
        side_lines(key(&[Action::Next], keys::NEXT_SIDE_LINE)),
        key(&[Action::Previous], keys::PREVIOUS_MOMENT).when(is_review),
        key(&[Action::Select], autoplay)
            .when(!has_cursor)
            .listed_when(has_line && !replay.is_at_end_of_side_line()),
        coach(key(&[Action::Review], review)).when(replay.length() > 0),
        coach(key(&[Action::Analyse], keys::ANALYSIS)),
        BACK.when(!replay.wants_review && !is_side_line).listed_when(!has_cursor),
        key(&[Action::Back], keys::STOP_TRYING).when(has_cursor).listed_when(false),
        key(UP_DOWN, keys::BY_LAP).when(!has_cursor).listed_when(has_line),
        // Playing on against a bot would give access to hints, so for a hosted game it is allowed
        // only when the coach is.
        if replay.details.host_side.is_some() { coach(play_on) } else { play_on },
        key(&[Action::Note], keys::NOTE),
        key(&[Action::Mark], keys::MARK)
            .unless(replay.current_move() == NodeId::START, study_words::NO_MOVE_TO_MARK),
        side_lines(key(&[Action::Previous], keys::PREVIOUS_SIDE_LINE)),
        key(&[Action::Save], keys::SAVE_OR_EXPORT).when(!cx.is_remote()),
        COPY,
        key(&[Action::First, Action::Last], keys::START_OR_END).when(!has_cursor),
        key(PAGES, keys::TEN_MOVES),
        LAP_BY_LAP.listed_when(is_review || has_cursor),
        NEXT_HOLE.when(has_cursor),
        TYPE_A_HOLE.when(replay.coach_refusal.is_none()),
        AGAIN,
        FLIP,
        SETTINGS,
    ]
}
