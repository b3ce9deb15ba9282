//! Draws the library: the list, and under it the selected game's board and details.

use hus_language::t;
use hus_rules::Position;
use itertools::Itertools;
use ratatui::layout::{
    Constraint::{Fill, Length},
    Layout, Margin, Rect,
};

use super::{Library, Tool};
use crate::{
    store::{files, library::Entry},
    tui::{
        input::Target,
        style::{Message, Tone},
        widgets::{
            board::Scene,
            canvas::{Canvas, middle},
            list::{Row, window},
        },
    },
    wording::{self, library as words},
};

const WIDEST: u16 = 130;
/// The least and the greatest height of the selected game's board.
const BOARD_LINES: [u16; 2] = [7, 19];
/// The width that the board leaves for the details, if it can.
const DETAILS_WIDTH: u16 = 30;

pub fn draw(library: &Library, canvas: &mut Canvas, area: Rect) {
    let area = area.inner(Margin::new(1, 0)).centered_horizontally(Length(WIDEST));
    let [least, most] = BOARD_LINES;
    let board_lines =
        if area.height < 2 * least + 2 { 0 } else { (area.height * 2 / 5).clamp(least, most) };
    let top_lines = library.tools().len().max(1) as u16;
    let [top, _, games, details] =
        Layout::vertical([Length(top_lines), Length(1), Fill(1), Length(board_lines + 1)])
            .areas(area);
    draw_tools(library, canvas, top);
    draw_search(library, canvas, top);
    draw_games(library, canvas, games);
    let details = Rect { y: details.y + 1, height: board_lines, ..details };
    match (library.tool(), library.entry()) {
        (Some(Tool::Open), _) => {
            canvas.paragraphs(details, &[Tone::Plain.says(t!(library_about_open))])
        }
        (Some(_), _) => {
            let about = [t!(library_about_explore), &wording::game::about_rules(&library.rules)]
                .map(String::from);
            let about = about.map(|text| Tone::Plain.says(text));
            draw_details(canvas, details, Some(Position::start(&library.rules)), |_| {
                about.to_vec()
            });
        }
        (None, Some(entry)) => {
            let end = entry.readable().map(|record| *record.end());
            draw_details(canvas, details, end, |width| about_game(library, entry, width));
        }
        (None, None) => {}
    }
}

fn draw_tools(library: &Library, canvas: &mut Canvas, area: Rect) {
    let row = |tool: &Tool| match tool {
        Tool::Open => Row::item(t!(library_open), ""),
        Tool::Explore => Row::choice(t!(library_explore), library.rules.variant()),
        Tool::Holes => {
            Row::choice(format!("  {}", t!(new_game_holes)), library.rules.holes().to_string())
        }
    };
    library.list.view(canvas, area, &library.tools().iter().map(row).collect_vec());
}

fn draw_search(library: &Library, canvas: &mut Canvas, area: Rect) {
    let Some(search) = &library.search else { return };
    let mut parts = match library.is_typing {
        true => search.labelled(t!(library_search), area.width),
        false => vec![
            Tone::Plain.says(format!("{} ", t!(library_search))),
            Tone::Strong.says(search.text()),
        ],
    };
    parts.push(Tone::Faint.says(match search.text() {
        "" => t!(library_search_advice).into(),
        _ => format!("  {}", t!(library_found, count = library.found.len())),
    }));
    canvas.line(area, &parts);
}

/// Draws only the games that are in view, because there may be thousands.
fn draw_games(library: &Library, canvas: &mut Canvas, area: Rect) {
    let (entries, tools) = (library.found().collect_vec(), library.tools().len());
    if entries.is_empty() {
        let text = match (&library.loading, library.entries.is_empty()) {
            (Some(_), _) => t!(library_reading),
            (None, true) => t!(library_none_deleted),
            (None, false) => t!(library_no_match),
        };
        return canvas.centred(middle(area, area.width, 1), &Tone::Faint.says(text));
    }
    let visible =
        window(library.list.anchor().saturating_sub(tools), entries.len(), area.height.into());
    for (index, row) in visible.zip(area.rows()) {
        let [left, right] = Layout::horizontal([Fill(1); 2]).spacing(1).areas(row);
        let (heading, summary) = heading_and_summary(&entries, index);
        library.list.draw_label(canvas, left, tools + index, &heading);
        canvas.write(right, &summary);
        canvas.target(row, Target::Item(tools + index));
    }
}

fn heading_and_summary(entries: &[&Entry], index: usize) -> (String, Message) {
    let entry = entries[index];
    let record = match &entry.record {
        Ok(record) => record,
        Err(error) => {
            return (
                file_name(entry),
                Tone::Bad.says(t!(library_damaged, problem = error.fault())),
            );
        }
    };
    let heading = match [index, index + 1].map(|index| continues_series(entries, index)) {
        [true, true] => format!("├ {}", words::heading_in_series(&record.details)),
        [true, false] => format!("└ {}", words::heading_in_series(&record.details)),
        [false, _] => {
            let series = words::series_heading(record, entry.date).filter(|_| !entry.is_study());
            series.unwrap_or_else(|| words::heading(record, entry.date))
        }
    };
    (heading, Tone::Faint.says(words::summary(record, entry.is_study())))
}

fn file_name(entry: &Entry) -> String {
    entry
        .path
        .as_ref()
        .and_then(|path| path.file_name())
        .unwrap_or_default()
        .to_string_lossy()
        .into()
}

/// Whether the entry at `index` is an earlier game of the series above it.
fn continues_series(entries: &[&Entry], index: usize) -> bool {
    let above = index.checked_sub(1).map(|above| entries[above]);
    above.zip(entries.get(index)).is_some_and(|(above, entry)| entry.comes_before(above))
}

/// Draws `position` at the left of `area`, and beside it the `lines` for the width that is left.
fn draw_details(
    canvas: &mut Canvas,
    area: Rect,
    position: Option<Position>,
    lines: impl FnOnce(u16) -> Vec<Message>,
) {
    let mut text = area;
    if let Some(scene) = position.map(Scene::of) {
        let rooms = [area.width.saturating_sub(DETAILS_WIDTH), area.width]
            .map(|width| Rect { width, ..area });
        if let Some(layout) = rooms.into_iter().find_map(|room| scene.thumbnail_layout(room)) {
            scene.draw_thumbnail(canvas, &layout.moved_to(area.x, area.y));
            [_, text] = Layout::horizontal([Length(layout.area.width + 2), Fill(1)]).areas(area);
        }
    }
    canvas.paragraphs(text, &lines(text.width));
}

fn about_game(library: &Library, entry: &Entry, width: u16) -> Vec<Message> {
    let title = entry.title();
    let mut lines = Vec::from_iter(title.map(|title| Tone::Strong.says(title)));
    // For a titled game the list shows the title instead of the players, so name them here.
    let titled = entry.details().filter(|_| title.is_some() && entry.path.is_some());
    lines.extend(titled.map(|details| Tone::Plain.says(wording::names::pairing(details))));
    lines.extend(match &entry.record {
        Ok(record) => record
            .outcome()
            .map(|outcome| Tone::Plain.says(wording::game::outcome(outcome, &record.details))),
        Err(error) => Some(Tone::Bad.says(error.fault())),
    });
    lines.extend(library.about_series().into_iter().map(|sentence| Tone::Plain.says(sentence)));
    if entry.readable().is_some_and(|record| record.tree().is_annotated()) {
        lines.push(Tone::Plain.says(t!(library_is_annotated)));
    }
    let path = entry.path.as_ref().filter(|_| entry.is_elsewhere).map(|path| files::shown(path));
    lines.push(Tone::Faint.says(words::path(&path.unwrap_or(file_name(entry)), width.into())));
    lines
}
