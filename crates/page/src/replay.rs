//! The screen that steps through a game. `assets/replay.js` brings it to life.

use hus_language::t;
use hus_record::{ListedMove, MoveTree, NodeId, Record};
use hus_rules::Side;
use hus_table::{
    coach::review::Review,
    wording::{self, export as words},
};
use maud::{Markup, PreEscaped, html};

use crate::{
    board::Board,
    graph,
    icon::Icon,
    layout::{Layout, how_to_play},
    replay_data::{self, TooManyLaps},
};

/// The deepest indentation in the move list. Side lines nested more deeply are not indented
/// further.
const MOST_INDENTS: usize = 6;

pub struct Replay<'a> {
    pub record: &'a Record,
    /// A review whose notes and side lines have been added to `record`.
    pub review: Option<&'a Review>,
    pub near: Side,
    /// An exported page has no screen to go back to. It opens with the rules, because its reader may
    /// never have seen the game.
    pub back: Option<Markup>,
}

impl Replay<'_> {
    pub fn markup(self) -> Result<Markup, TooManyLaps> {
        let (record, details) = (self.record, &self.record.details);
        let review = self.review.filter(|review| !review.moves.is_empty());

        let nodes = replay_data::nodes(record, review)?;
        // Escape every `<`, so that text such as a player's name cannot close the script element
        // that holds this JSON.
        let json = serde_json::to_string(&(&nodes, replay_data::lap_labels(&nodes)))
            .expect("it is plain data")
            .replace('<', r"\u003c");
        let is_exported = self.back.is_none();
        let layout = Layout {
            back: self.back,
            title: &words::title(details),
            subtitle: &words::about(record),
            board: Board {
                position: record.start(),
                seats: Side::BOTH.map(|side| words::seat(details, side)),
                near: self.near,
                mover: None,
                playable: None,
            },
            caption: html! {
                noscript { p.notice { (t!(page_needs_scripts)) } }
                div aria-live="polite" { p #lap {} p #words { (nodes[0].words) } p #note {} }
                (how_to_play(record.rules(), is_exported))
            },
            graph: review.map(|review| graph::winning_chances(review, details)),
            buttons: buttons(review.is_some(), record.tree().listed().any(|it| it.depth > 0)),
        };
        Ok(html! {
            div.replay {
                (layout)
                aside aria-label=(t!(board_moves)) {
                    h2 { (t!(board_moves)) }
                    (move_list(record.tree()))
                    @if let Some(outcome) = record.outcome() {
                        p.result { (wording::game::outcome(outcome, details)) }
                    }
                    footer { (t!(page_how_to_step)) }
                }
                script #nodes type="application/json" { (PreEscaped(json)) }
            }
        })
    }
}

/// Each button's `data-step` names a step in `assets/replay.js`.
fn buttons(has_review: bool, has_side_lines: bool) -> Markup {
    let sign = |step, icon: Icon, label| {
        html! { button data-step=(step) title=(label) aria-label=(label) { (icon) } }
    };
    let lap = |step, icon: Icon, label| {
        html! { button data-step=(step) title=(label) aria-label=(label) { (icon) (t!(page_lap)) } }
    };
    html! {
        div {
            (sign("first", Icon::First, t!(page_start)))
            (lap("previousLap", Icon::Previous, t!(page_lap_before)))
            (sign("previous", Icon::Previous, t!(page_move_before)))
            button.primary data-step="next" title=(t!(page_next_move)) aria-label=(t!(page_next_move)) { (Icon::Next) }
            (lap("nextLap", Icon::Next, t!(page_next_lap)))
            (sign("last", Icon::Last, t!(page_end)))
        }
        @if has_review || has_side_lines {
            div {
                @if has_review {
                    button data-step="keyMoment" { (t!(page_next_key_moment)) }
                    button data-step="better" { (t!(page_better_move)) }
                }
                button data-step="game" { (t!(page_move_played)) }
            }
        }
    }
}

/// Renders the move list, with a paragraph for each unbroken run of moves from one line. The number
/// in each move's `id` and `data-node` is the index of its node. The script enables the buttons.
fn move_list(tree: &MoveTree) -> Markup {
    let listed: Vec<(usize, ListedMove)> = (1..).zip(tree.listed()).collect();
    let runs = listed.chunk_by(|(_, a), (_, b)| a.depth == b.depth && !b.starts_line);
    let note = |number: usize, node| {
        html! { @if let Some(note) = tree.note(node) { span.note #{ "note-" (number) } { (note) } " " } }
    };
    html! {
        p { (note(0, NodeId::START)) }
        @for run in runs {
            @let depth = run[0].1.depth.min(MOST_INDENTS);
            p.side-line[depth > 0] style={ "--depth:" (depth) } {
                @for &(number, ListedMove { node, index, starts_line, .. }) in run {
                    button.(tree.hole(node).owner().key()).first[starts_line] #{ "move-" (number) } data-node=(number) disabled {
                        small { (index + 1) ". " } (tree.marked_hole(node))
                    }
                    " " (note(number, node))
                }
            }
        }
    }
}
