//! Helpers shared by the form and list screens: laying them out with a picture of a board, and
//! cycling through variants and row lengths.

use hus_rules::{HOLES, MoveTrace, Rules, Variant};
use ratatui::layout::{
    Constraint::{Fill, Length},
    Layout, Rect,
};

use crate::{
    store::settings::cycled,
    tui::{
        style::Message,
        widgets::{
            board::{Scene, WIDE},
            canvas::{Canvas, middle},
        },
    },
};

const SAMPLE: &str = "3,0,2,4,1,3,2,2/0,2,3,0,1,0,0,1/0,1,2,0,3,0,1,0/2,5,0,1,2,0,4,3 s";
const SAMPLE_MOVE: &str = "B5";
const BOARD_GAP: u16 = 3;
const CAPTION_LINES: u16 = 4;
/// In a window taller than this, there is a blank line above and below the form.
const CRAMPED_HEIGHT: u16 = 24;

/// Splits `area`, from the top, into areas for a board, a form of `lines` lines, and a line of
/// advice.
pub fn board_over_form(area: Rect, lines: u16) -> [Rect; 3] {
    let gap = u16::from(area.height > CRAMPED_HEIGHT);
    let below_board = lines + 2 * gap + 1;
    let [board, rest] =
        Layout::vertical([Fill(1), Length(below_board)]).vertical_margin(gap).areas(area);
    let [_, rest] = Layout::vertical([Length(gap), Fill(1)]).areas(rest);
    let [form, advice] = Layout::vertical([Length(lines), Fill(1)]).spacing(gap).areas(rest);
    [board, form, advice]
}

/// Returns the area for text of the given size. If there is room, also draws `scene` and its
/// `caption` to the right of that area.
pub fn beside_board(
    canvas: &mut Canvas,
    area: Rect,
    (width, height): (u16, u16),
    scene: &Scene,
    caption: &[Message],
) -> Rect {
    let columns = Layout::horizontal([Length(width), Fill(1)]).spacing(BOARD_GAP);
    let [text, rest] = columns.horizontal_margin(1).areas(area);
    let room = Rect { height: rest.height.saturating_sub(CAPTION_LINES + 2), ..rest };
    let layout =
        scene.picture_layout(room).filter(|layout| layout.pit.0 >= WIDE && !layout.is_folded());
    let Some(layout) = layout else { return middle(area, width, height) };

    let picture = middle(rest, layout.area.width, layout.area.height + 1 + CAPTION_LINES);
    scene.draw(canvas, &layout.moved_to(picture.x, picture.y));
    let [_, under] = Layout::vertical([Fill(1), Length(CAPTION_LINES)]).areas(picture);
    canvas.paragraphs(under, caption);
    middle(text, width, height)
}

/// Returns a move for demonstrating the board's markers: it passes from one row to the other and
/// captures.
pub fn sample_move() -> MoveTrace {
    let position = SAMPLE.parse().expect("the sample is a position");
    let hole = SAMPLE_MOVE.parse().expect("the sample move is a hole");
    MoveTrace::of(&Rules::default(), &position, hole).expect("the sample move is legal")
}

/// Returns the rules of the variant `step` places further on. The direction and the lift are kept,
/// because no variant sets them. So is the row length if it is not the old variant's default.
pub fn with_next_variant(rules: Rules, step: isize) -> Rules {
    let next = Rules::new(cycled(&Variant::ALL, &rules.variant(), step));
    let next = next.with_direction(rules.direction()).with_lift(rules.lift_with_capture());
    let is_usual = rules.holes() == Rules::new(rules.variant()).holes();
    if is_usual { next } else { next.fitted_to(rules.holes()) }
}

pub fn with_next_row_length(rules: Rules, step: isize) -> Rules {
    let holes = cycled(&Vec::from_iter(HOLES.step_by(2)), &rules.holes(), step);
    let kept = rules.adjustments().with(|it| it.holes = Some(holes));
    kept.rules().unwrap_or(rules.fitted_to(holes))
}
