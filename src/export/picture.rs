//! One position as an SVG picture, in black on white for printing.

use hus_record::{NodeId, Record};
use hus_rules::{Side, text::clipped};
use maud::html;

use super::board;
use crate::wording::{self, export as words};

const MARGIN: usize = 16;
const LINE_HEIGHT: usize = 28;
const FONT_SIZE: usize = 20;
/// A slight overestimate of a letter's mean width at `FONT_SIZE`, used to fit text to the picture.
const LETTER_WIDTH: usize = 11;
const NARROWEST: usize = 536;
/// The largest display size in pixels: 18 by 24 cm, which fits A4 and Letter paper. A larger
/// picture is scaled down.
const PAPER: [f64; 2] = [680.0, 900.0];
const MOST_NOTE_LINES: usize = 12;

/// Returns an SVG document of the position at the node `shown`, with the players, a caption and any
/// note.
pub fn svg(record: &Record, shown: NodeId) -> String {
    let (game, details) = (record.game_up_to(shown), &record.details);
    let position = game.position();
    let bands = board::bands(position.holes());
    let board_width = board::width(bands[0].len());
    let width = board_width.max(NARROWEST);
    let columns = width / LETTER_WIDTH;

    let player = |side| clipped(&words::player(details, side, position.total(side)), columns);
    let heading = wording::game::heading(&game, details);
    let mut above = Vec::from_iter(heading.lines().map(|line| clipped(line, columns)));
    above.extend([String::new(), player(Side::North)]);
    let mut below = vec![player(Side::South), String::new()];
    let caption = words::caption(&game, details, record.tree().mark(shown));
    for text in [caption.as_str()].into_iter().chain(record.tree().note(shown)) {
        let text = clipped(text, columns * MOST_NOTE_LINES);
        below.extend(textwrap::wrap(&text, columns).into_iter().map(String::from));
    }

    let board_top = above.len() * LINE_HEIGHT + MARGIN / 2;
    let band_height = board::HEIGHT + MARGIN / 2;
    let below_top = board_top + bands.len() * band_height;
    let size = [width, below_top + below.len() * LINE_HEIGHT].map(|size| size + 2 * MARGIN);
    let scale = (PAPER[0] / size[0] as f64).min(PAPER[1] / size[1] as f64).min(1.0);
    let shown_size = size.map(|length| (length as f64 * scale).round());
    let lines = |lines: &[String], top: usize| {
        html! {
            @for (number, line) in (1..).zip(lines).filter(|(_, line)| !line.is_empty()) {
                text x=(width / 2) y=(top + number * LINE_HEIGHT)
                    font-weight=[(top == 0 && number == 1).then_some("bold")] { (line) }
            }
        }
    };
    let picture = html! {
        svg xmlns="http://www.w3.org/2000/svg" viewBox={ "0 0 " (size[0]) " " (size[1]) }
            width=(shown_size[0]) height=(shown_size[1]) font-family="sans-serif" {
            title { (above[0]) }
            desc { (position.to_string()) }
            rect width="100%" height="100%" fill="#fff" {}
            g transform={ "translate(" (MARGIN) " " (MARGIN / 2) ")" } font-size=(FONT_SIZE) text-anchor="middle" {
                (lines(&above, 0))
                @for (top, columns) in (board_top..).step_by(band_height).zip(bands) {
                    g transform={ "translate(" ((width - board_width) / 2) " " (top) ")" } {
                        (board::band(position, columns))
                    }
                }
                (lines(&below, below_top))
            }
        }
    };
    picture.into_string() + "\n"
}
