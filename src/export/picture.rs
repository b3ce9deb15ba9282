//! One position as an SVG picture, in black on white for printing.

use hus_record::{NodeId, Record};
use hus_rules::{Side, text::clipped};
use maud::html;
use unicode_width::UnicodeWidthChar;

use super::board;
use crate::wording::export as words;

const MARGIN: usize = 16;
const LINE_HEIGHT: usize = 28;
const FONT_SIZE: usize = 20;
const MOST_COLUMNS_IN_A_BAND: usize = 16;
const NARROWEST: usize = 536;
/// The largest display size in pixels: 18 by 24 cm, which fits A4 and Letter paper. A larger
/// picture is scaled down.
const PAPER: [f64; 2] = [680.0, 900.0];
/// The most characters of a title, a name or a note. More would make the print too small to read.
const LONGEST_TEXT: usize = 2000;
const NOTE_LINES: usize = 12;

/// Returns an SVG document of the position at the node `shown`, with the players, a caption and any
/// note.
pub fn svg(record: &Record, shown: NodeId) -> String {
    let (game, details) = (record.game_up_to(shown), &record.details);
    let position = game.position();
    let bands = board::bands(position.holes(), MOST_COLUMNS_IN_A_BAND);
    let board_width = board::width(bands[0].len());
    let note = record.tree().note(shown).map(|note| clipped(note, LONGEST_TEXT));
    // A long note widens the picture, which would otherwise be too tall to print legibly.
    let note_width =
        note.iter().flat_map(|it| it.chars()).map(letter_width).sum::<usize>() / NOTE_LINES;
    let width = board_width.max(note_width.clamp(NARROWEST, 2 * NARROWEST));

    let title = words::title(details);
    let player = |side| words::player(details, side, position.total(side));
    let caption = words::caption(&game, details, record.tree().mark(shown));

    let heading =
        [title.clone(), words::about(record)].into_iter().chain(words::unusual_start(&game));
    let above = heading.chain([String::new(), player(Side::North)]);
    let below = [player(Side::South), String::new(), caption].into_iter().chain(note);
    let above = Vec::from_iter(above.flat_map(|text| wrapped(&text, width)));
    let below = Vec::from_iter(below.flat_map(|text| wrapped(&text, width)));
    let title_lines = wrapped(&title, width).len();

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
                    font-weight=[(top == 0 && number <= title_lines).then_some("bold")] { (line) }
            }
        }
    };
    let picture = html! {
        svg xmlns="http://www.w3.org/2000/svg" viewBox={ "0 0 " (size[0]) " " (size[1]) }
            width=(shown_size[0]) height=(shown_size[1]) font-family="sans-serif" {
            title { (title) }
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

/// Breaks `text` into lines that are at most `width` pixels wide. SVG cannot do that itself.
fn wrapped(text: &str, width: usize) -> Vec<String> {
    let text = clipped(text, LONGEST_TEXT);
    let fits = |line: &str| line.chars().map(letter_width).sum::<usize>() <= width;
    let mut ways =
        (1..=width / letter_width('i')).rev().map(|columns| textwrap::wrap(&text, columns));
    let lines = ways.find(|lines| lines.iter().all(|line| fits(line)));
    lines.into_iter().flatten().map(String::from).collect()
}

/// A slight overestimate of a bold letter's width in pixels, in the widest of the common fonts.
fn letter_width(letter: char) -> usize {
    match letter {
        ' ' | '.' | ',' | 'i' | 'j' | 'l' => 7,
        'f' | 'r' | 't' | ':' | '·' => 10,
        'm' | 'w' | 'M' | 'W' | '@' | '%' | '…' | '—' => 22,
        _ if letter.is_ascii_lowercase() || letter.is_ascii_digit() => 14,
        _ if letter.width() == Some(2) => 26,
        _ => 17,
    }
}
