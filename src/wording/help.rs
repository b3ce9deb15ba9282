//! The help of the line-by-line front end (`--plain`), with one message to a line.

use hus_language::t;

/// A mode of the line-by-line front end. Each has commands of its own.
#[derive(Clone, Copy)]
pub enum Mode {
    Game,
    HostedGame,
    Watching,
    Lesson,
    Puzzle,
    Viewer,
}

/// What `hus --plain` prints: a list of the commands that work line by line.
pub fn guide() -> String {
    [
        t!(help_guide_intro),
        t!(help_guide_board_words),
        t!(help_guide_learn),
        t!(help_guide_practise),
        t!(help_guide_play),
        t!(help_guide_host),
        t!(help_guide_resume),
        t!(help_guide_review),
        t!(help_guide_replay),
        t!(help_guide_puzzles),
    ]
    .join("\n")
}

/// The answer to `help`: the commands of `mode`, and then the questions in brief.
pub fn commands(mode: Mode) -> String {
    let own: &[&str] = match mode {
        Mode::Game => &[
            t!(help_intro),
            t!(help_clue),
            t!(help_undo),
            t!(help_save),
            t!(help_copy),
            t!(help_resign),
            t!(help_draw),
            t!(help_accept),
            t!(help_clock),
        ],
        Mode::HostedGame => &[
            t!(help_intro),
            t!(help_name),
            t!(help_hosted_undo),
            t!(help_rematch),
            t!(help_hosted_hint),
            t!(help_hosted_accept),
            t!(help_hosted_resign),
            t!(help_hosted_clock),
            t!(help_hosted_review),
            t!(help_host),
        ],
        Mode::Watching => &[t!(help_watcher_intro), t!(help_watcher_clock)],
        Mode::Lesson => &[
            t!(help_intro),
            t!(help_task),
            t!(help_answer),
            t!(help_steps),
            t!(help_lessons),
            t!(help_practise),
        ],
        Mode::Puzzle => &[
            t!(help_intro),
            t!(help_task),
            t!(help_puzzle_clue),
            t!(help_puzzle_undo),
            t!(help_puzzles),
            t!(help_themes),
            t!(help_count),
            t!(help_to_do),
        ],
        Mode::Viewer => &[
            t!(help_viewer_intro),
            t!(help_step),
            t!(help_side),
            t!(help_viewer_clue),
            t!(help_review),
            t!(help_moment),
            t!(help_why),
        ],
    };
    [own, &[t!(help_ask), t!(help_repeat)]].concat().join("\n")
}

/// The answer to `questions`.
pub fn questions() -> String {
    [
        t!(help_board),
        t!(help_row),
        t!(help_moves),
        t!(help_captures),
        t!(help_threats),
        t!(help_preview),
        t!(help_after),
        t!(help_kept_back),
        t!(help_last),
        t!(help_rules),
        t!(help_board_style),
        t!(help_language),
    ]
    .join("\n")
}
