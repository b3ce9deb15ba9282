//! The window that lists a screen's keys, and what the marks on the board mean.

use ratatui::layout::Rect;

use super::{
    canvas::{Canvas, Tone, columns, rows},
    input::Target,
    keys::{Action, Offer},
};

const COLUMN: u16 = 38;
const MARKS: [(&str, &str); 8] = [
    ("2→0", "now, and after this move"),
    ("#1 #2", "where its laps land"),
    ("end @", "where it ends"),
    ("x", "what it captures"),
    ("!", "what the reply could capture"),
    ("( ) *", "last move's start and end"),
    ("-3 +3", "stones that a move captured"),
    ("●●+", "more stones than fit"),
];

pub fn draw(canvas: &mut Canvas, area: Rect, offers: &[Offer], has_board: bool) {
    let everywhere = [Offer(&[Action::Back], "back"), Offer(&[Action::Quit], "quit")];
    let missing =
        everywhere.into_iter().filter(|usual| offers.iter().all(|offer| offer.0 != usual.0));
    let keys =
        Vec::from_iter(offers.iter().copied().chain(missing).map(|offer| (offer.keys(), offer.1)));
    let marks = Vec::from_iter(
        MARKS.iter().filter(|_| has_board).map(|&(mark, meaning)| (mark.to_owned(), meaning)),
    );
    let sides = if area.width >= 2 * COLUMN + 4 && keys.len() > 8 { 2 } else { 1 };
    let [key_lines, mark_lines] =
        [&keys, &marks].map(|entries| entries.len().div_ceil(sides) as u16);
    let gap = mark_lines.min(1);
    let inside =
        canvas.window(area, "Keys", COLUMN * sides as u16, key_lines + 1 + gap + mark_lines);
    let [above, aside, _, below] = rows(inside, [key_lines, 1, gap, mark_lines]);
    table(canvas, above, &keys, key_lines);
    canvas.centred(aside, &Tone::Faint.says("hjkl are arrows, and Space is Enter"));
    table(canvas, below, &marks, mark_lines);
    canvas.target(area, Target::Action(Action::Back));
}

fn table(canvas: &mut Canvas, area: Rect, entries: &[(String, &str)], lines: u16) {
    for (side, entries) in
        columns(area, [COLUMN; 2]).into_iter().zip(entries.chunks(lines.max(1).into()))
    {
        for (row, (sign, meaning)) in side.rows().zip(entries) {
            let [left, right] = columns(row, [10, u16::MAX]);
            canvas.write(left, &Tone::Accent.says(sign));
            canvas.write(right, &Tone::Plain.says(meaning));
        }
    }
}
