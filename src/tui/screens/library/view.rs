//! Draws the library: the list of games, and the details of the selected one.

use ratatui::layout::{
    Constraint::{Fill, Length},
    Layout, Margin, Rect,
};

use crate::{
    store::{files, library::Entry},
    tui::{
        input::Target,
        style::{Message, Tone},
        widgets::{board::Scene, canvas::Canvas, list::List},
    },
    wording::{self, screens::library as words},
};

const LIST_WIDTH: u16 = 44;
const TEXT_LINES: u16 = 2;
/// In a list at least this tall, the entries share the height, and each shows a small board if
/// there is room for one.
const TALL_LIST: u16 = 30;
const TALLEST_ENTRY: u16 = 16;
/// The lines reserved under the selected game's board: a blank line, the title, the result, the
/// file's path and the first moves.
const DETAIL_LINES: u16 = 8;

/// Draws the list and the details. `about_series` holds sentences about the selected game's series
/// and head-to-head score.
pub fn draw(
    canvas: &mut Canvas,
    area: Rect,
    entries: &[&Entry],
    selection: &List,
    about_series: Vec<String>,
) {
    let area = area.inner(Margin::new(1, 1));
    let list_width = LIST_WIDTH.clamp(area.width / 4, area.width * 2 / 3);
    let [list, details] = Layout::horizontal([Length(list_width), Fill(1)]).spacing(1).areas(area);
    draw_list(canvas, list, entries, selection);
    if let Some(entry) = entries.get(selection.selected) {
        draw_details(canvas, details, entry, about_series);
    }
}

fn draw_list(canvas: &mut Canvas, area: Rect, entries: &[&Entry], list: &List) {
    let share =
        if area.height < TALL_LIST { 0 } else { usize::from(area.height) / entries.len().max(1) };
    let lines = (share as u16).clamp(TEXT_LINES, TALLEST_ENTRY);
    let visible = list.visible(entries.len(), (area.height / lines).into());
    for (index, y) in visible.zip((area.y..).step_by(lines.into())) {
        let (entry, (mark, tone)) = (entries[index], list.marker_and_tone(index));
        let whole = Rect { y, height: lines, ..area };
        let [top, bottom, rest] = Layout::vertical([Length(1), Length(1), Fill(1)]).areas(whole);
        let (heading, summary, summary_tone) = match &entry.record {
            Ok(record) => (
                if continues_series(entries, index) {
                    words::heading_in_series(&record.details)
                } else {
                    let series =
                        words::series_heading(record, entry.date).filter(|_| !entry.is_study());
                    series.unwrap_or_else(|| words::heading(record, entry.date))
                },
                words::summary(record, entry.is_study()),
                Tone::Faint,
            ),
            Err(error) => {
                let name =
                    entry.path.as_ref().and_then(|path| path.file_name()).unwrap_or_default();
                (name.to_string_lossy().into(), words::damaged(error), Tone::Bad)
            }
        };
        canvas.paint(top, canvas.palette.tone(tone));
        let [before_heading, before_summary] =
            match [index, index + 1].map(|index| continues_series(entries, index)) {
                [false, false] => ["", ""],
                [false, true] => ["", "│ "],
                [true, true] => ["├ ", "│ "],
                [true, false] => ["└ ", "  "],
            };
        canvas.write(top, &tone.says(format!("{mark} {before_heading}{heading}")));
        canvas.write(bottom, &summary_tone.says(format!("  {before_summary}{summary}")));
        draw_board(canvas, Rect { height: rest.height.saturating_sub(1), ..rest }, entry);
        canvas.target(whole, Target::Item(index));
    }
}

/// Whether the entry at `index` is an earlier game of the series above it.
fn continues_series(entries: &[&Entry], index: usize) -> bool {
    let above = index.checked_sub(1).map(|above| entries[above]);
    above.zip(entries.get(index)).is_some_and(|(above, entry)| entry.comes_before(above))
}

/// Draws the game's last position at the top left of `area`. Returns the board's height, or `None`
/// if the board does not fit or the game is unreadable.
fn draw_board(canvas: &mut Canvas, area: Rect, entry: &Entry) -> Option<u16> {
    let scene = Scene::of(*entry.readable()?.end());
    let layout = scene.picture_layout(area)?;
    scene.draw(canvas, &layout.moved_to(area.x, area.y));
    Some(layout.area.height)
}

fn draw_details(canvas: &mut Canvas, area: Rect, entry: &Entry, about_series: Vec<String>) {
    let mut heights = [area.height.saturating_sub(DETAIL_LINES), area.height].into_iter();
    let board = heights.find_map(|height| draw_board(canvas, Rect { height, ..area }, entry));
    let [_, text] =
        Layout::vertical([Length(board.map_or(0, |lines| lines + 1)), Fill(1)]).areas(area);

    let title = entry.details().and_then(|details| details.title.as_ref());
    let mut lines: Vec<Message> = title.map(|title| Tone::Strong.says(title)).into_iter().collect();
    // For a titled game the list shows the title instead of the players, so name them here.
    let titled = entry.details().filter(|_| title.is_some() && entry.path.is_some());
    lines.extend(titled.map(|details| Tone::Plain.says(wording::names::pairing(details))));
    lines.extend(match &entry.record {
        Ok(record) => record
            .outcome()
            .map(|outcome| Tone::Plain.says(wording::game::outcome(outcome, &record.details))),
        Err(error) => Some(Tone::Bad.says(error.fault())),
    });
    lines.extend(about_series.into_iter().map(|sentence| Tone::Plain.says(sentence)));
    lines.extend(entry.path.as_ref().map(|path| Tone::Faint.says(files::shown(path))));
    // Every move takes at least four cells, so this many are enough to fill the area.
    let most = text.area() as usize / 4;
    lines.extend(entry.readable().map(|record| Tone::Faint.says(words::first_moves(record, most))));
    canvas.paragraphs(text, &lines);
}
