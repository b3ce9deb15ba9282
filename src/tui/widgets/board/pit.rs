//! One hole: its hollow, its stones, its count and its marks.

use ratatui::{
    layout::Rect,
    style::{Color, Style},
};

use super::{
    layout::{BoardLayout, WIDE},
    marks::{Marks, Tag},
};
use crate::{
    tui::{input::Target, widgets::canvas::Canvas},
    wording::screens::board::END_MARK,
};

/// By a bit for each quarter that is filled: top left, top right, bottom left, bottom right.
const QUADRANTS: [&str; 16] =
    [" ", "▘", "▝", "▀", "▖", "▌", "▞", "▛", "▗", "▚", "▐", "▜", "▄", "▙", "▟", "█"];
const WHOLE: usize = 15;

pub fn draw(canvas: &mut Canvas, layout: &BoardLayout, marks: &Marks) {
    let (area, palette) = (layout.pit_area(marks.hole), canvas.palette);
    let (scheme, side) = (palette.scheme, marks.hole.owner().index());
    let floor = match marks.tag {
        _ if marks.is_cursor => scheme.cursor,
        Some(Tag::Captured) => scheme.captured,
        _ => scheme.pit[side],
    };
    canvas.target(Rect { width: area.width + 1, ..area }, Target::Hole(marks.hole));
    let inside = match area.height {
        _ if !palette.carved => draw_outline(canvas, area, marks),
        _ if palette.ascii => draw_shallow(canvas, area, floor),
        ..=2 => draw_shallow(canvas, area, floor),
        _ => draw_round(canvas, area, floor),
    };
    // A tag would hide some of the stones, and the rest would be miscounted.
    let is_free = |cell: &Rect| marks.tag.is_none() || cell.y > area.y;
    draw_stones(canvas, area, &Vec::from_iter(inside.into_iter().filter(is_free)), marks, floor);
    draw_count(canvas, layout, marks, floor);
    if marks.is_origin {
        brackets(canvas, layout, marks);
    }
    if marks.is_cursor && !palette.carved {
        canvas.paint(area, Style::new().fg(scheme.label).reversed());
    }
    draw_tags(canvas, area, marks);
}

/// `[ ]` around the cursor, and `( )` around where the last move began.
pub fn brackets(canvas: &mut Canvas, layout: &BoardLayout, marks: &Marks) {
    let (area, scheme) = (layout.pit_area(marks.hole), canvas.palette.scheme);
    let style = Style::new().fg(scheme.label).bold();
    let [left, right] = if marks.is_cursor { ["[", "]"] } else { ["(", ")"] };
    let y = area.y + area.height / 2;
    if !has_mark_outside(area, marks) {
        canvas.put(area.x - 1, y, left, style);
    }
    canvas.put(area.right(), y, right, style);
}

/// A pit too shallow to be round, with its corners eased. Returns its cells.
fn draw_shallow(canvas: &mut Canvas, area: Rect, floor: Color) -> Vec<Rect> {
    let is_eased = !canvas.palette.ascii && area.height > 1 && area.width >= WIDE;
    for cell in cells(area) {
        let style = Style::new().fg(floor);
        match (cell.x == area.x || cell.right() == area.right(), cell.y == area.y) {
            (true, true) if is_eased => canvas.put(cell.x, cell.y, "▆", style),
            (true, false) if is_eased => canvas.put(cell.x, cell.y, "▂", style.reversed()),
            _ => canvas.paint(cell, Style::new().bg(floor)),
        }
    }
    cells(area).collect()
}

fn cells(area: Rect) -> impl Iterator<Item = Rect> {
    area.rows().flat_map(Rect::columns)
}

/// Hollows out a round pit, shaded under its upper edge. Returns the cells wholly inside it.
fn draw_round(canvas: &mut Canvas, area: Rect, floor: Color) -> Vec<Rect> {
    let covers = |x: u16, y: u16| {
        let from_middle = |half: u16, size: u16| {
            (f32::from(half) + 0.5 - f32::from(size)).abs() / f32::from(size)
        };
        from_middle(x, area.width).powf(2.4) + from_middle(y, area.height).powf(2.4) <= 1.0
    };
    let mut inside = Vec::new();
    for cell in cells(area) {
        let (x, y) = (cell.x - area.x, cell.y - area.y);
        let shade = 12 * i32::from(y) / i32::from(area.height - 1) - 6;
        let colour = canvas.palette.shaded(floor, if is_dark(floor) { 3 * shade } else { shade });
        match (0..4)
            .filter(|quarter| covers(2 * x + quarter % 2, 2 * y + quarter / 2))
            .map(|quarter| 1 << quarter)
            .sum()
        {
            WHOLE => {
                canvas.paint(cell, Style::new().bg(colour));
                inside.push(cell);
            }
            part => canvas.put(cell.x, cell.y, QUADRANTS[part], Style::new().fg(colour)),
        }
    }
    inside
}

fn is_dark(colour: Color) -> bool {
    matches!(colour, Color::Rgb(_, ..64, _))
}

/// Draws a pit's two sides in lines, if it is wide enough. Returns the cells between them.
fn draw_outline(canvas: &mut Canvas, area: Rect, marks: &Marks) -> Vec<Rect> {
    if area.width < WIDE {
        return cells(area).collect();
    }
    let style = Style::new().fg(canvas.palette.scheme.stone[marks.hole.owner().index()]);
    let corners = if canvas.palette.ascii {
        [["/", "\\"], ["\\", "/"]]
    } else {
        [["╭", "╮"], ["╰", "╯"]]
    };
    for row in area.rows().filter(|_| area.height > 1) {
        let [left, right] = if row.y == area.y {
            corners[0]
        } else if row.bottom() == area.bottom() {
            corners[1]
        } else {
            ["│"; 2]
        };
        canvas.put(row.x, row.y, left, style);
        canvas.put(row.right() - 1, row.y, right, style);
    }
    cells(Rect { x: area.x + 1, width: area.width - 2, ..area }).collect()
}

/// The stones, from the middle outwards: spaced while there is room, and then packed.
fn draw_stones(canvas: &mut Canvas, area: Rect, inside: &[Rect], marks: &Marks, floor: Color) {
    let (stones, scheme) = (marks.stones as usize, canvas.palette.scheme);
    let (glyph, colour) = match stones {
        1 if marks.is_end => ("*", scheme.count),
        1 => ("•", if marks.is_cursor { scheme.count } else { scheme.faint }),
        _ => ("●", scheme.stone[marks.hole.owner().index()]),
    };
    let style = if area.height > 2 { Style::new() } else { on_floor(floor) }.fg(colour);
    let (middle_x, middle_y) =
        (i32::from(2 * area.x + area.width) - 1, i32::from(area.y + (area.height - 1) / 2));
    let distance = |cell: &Rect| {
        (2 * i32::from(cell.x) - middle_x).pow(2) + 20 * (i32::from(cell.y) - middle_y).pow(2)
    };
    let mut places: Vec<Rect> =
        inside.iter().copied().filter(|cell| cell.bottom() < area.bottom()).collect();
    let is_spaced = |cell: &Rect| {
        (i32::from(cell.x) + i32::from(cell.y) + middle_x / 2 + middle_y + stones as i32) % 2 == 1
    };
    let is_roomy = area.width > 6 || area.width == WIDE && stones == 2;
    if is_roomy && places.iter().filter(|cell| is_spaced(cell)).count() >= stones {
        places.retain(is_spaced);
    }
    places.sort_by_key(distance);
    let overflow =
        places.iter().max_by_key(|cell| (cell.y, cell.x)).filter(|_| stones > places.len());
    for cell in places.iter().take(stones) {
        canvas.put(cell.x, cell.y, if Some(cell) == overflow { "+" } else { glyph }, style);
    }
}

/// Squares off a corner that has to hold something.
fn on_floor(floor: Color) -> Style {
    Style::reset().bg(floor)
}

fn draw_count(canvas: &mut Canvas, layout: &BoardLayout, marks: &Marks, floor: Color) {
    let (area, palette) = (layout.pit_area(marks.hole), canvas.palette);
    let (scheme, y) = (palette.scheme, area.bottom() - 1);
    let result = marks.becomes.map(|stones| format!("→{stones}")).unwrap_or_default();
    let now = match marks.stones {
        0 if !result.is_empty() && area.width >= WIDE => "0".into(),
        0 if marks.lost > 0 && result.is_empty() && (area.width > 2 || marks.lost < 10) => {
            format!("-{}", marks.lost)
        }
        0 if palette.carved || area.width >= WIDE && area.height > 1 => String::new(),
        0 => "·".into(),
        stones => stones.to_string(),
    };
    let style = match marks.stones {
        _ if marks.is_playable => Style::new().fg(scheme.count).bold(),
        0 | 1 if !marks.is_cursor => Style::new().fg(scheme.faint),
        _ => Style::new().fg(scheme.stone[marks.hole.owner().index()]),
    };
    let (now_width, result_width) = (now.chars().count() as u16, result.chars().count() as u16);
    let beside = area.width >= WIDE && now_width + result_width <= area.width;
    let width = now_width + if beside { result_width } else { 0 };
    let x = layout.centred(area.x, width);
    let ground =
        if area.height > 2 && width + 2 <= area.width { Style::new() } else { on_floor(floor) };
    canvas.put(x, y, &now, ground.patch(style));
    if beside {
        canvas.put(x + now_width, y, &result, ground.fg(scheme.path).bold());
    } else if layout.has_gaps {
        let x = (layout.centred(area.x, 1) + 1).saturating_sub(result_width).max(area.x - 1);
        canvas.put(x, y + 1, &result, Style::new().fg(scheme.label).bold());
    }
}

/// Whether a pit of one line is so full of digits that its mark stands to the left of it.
fn has_mark_outside(area: Rect, marks: &Marks) -> bool {
    let is_full = if area.width < WIDE {
        marks.stones > 9
    } else {
        marks.stones.max(marks.becomes.unwrap_or(0)) > 9
    };
    area.height == 1 && is_full && (marks.tag.is_some() || marks.is_threatened)
}

fn draw_tags(canvas: &mut Canvas, area: Rect, marks: &Marks) {
    let (palette, scheme) = (canvas.palette, canvas.palette.scheme);
    let tag = marks.tag.map(|tag| match tag {
        Tag::Lap(lap, Some(later)) if area.width >= WIDE && later < 10 => {
            (format!("#{lap},{later}"), "#", scheme.path)
        }
        Tag::Lap(lap, _) => (format!("#{lap}"), "#", scheme.path),
        Tag::End => (END_MARK.into(), "@", scheme.path),
        Tag::Captured => (" x ".into(), "x", scheme.danger),
        Tag::Hand(held) => (format!("▼{held}"), "▼", scheme.path),
    });
    let corner = area.x - u16::from(has_mark_outside(area, marks));
    let room = if area.height > 1 { area.width - u16::from(marks.is_threatened) } else { 0 };
    match tag {
        Some((long, _, colour))
            if let width = long.chars().count() as u16
                && width <= room =>
        {
            canvas.put(
                area.x + (area.width - width).div_ceil(2),
                area.y,
                &long,
                palette.mark(colour),
            );
        }
        Some((_, short, colour)) => {
            canvas.put(corner + u16::from(room > 0), area.y, short, palette.mark(colour))
        }
        None if marks.is_end && area.height == 1 && marks.stones == 1 => {
            canvas.put(corner, area.y, "*", Style::new().fg(scheme.count))
        }
        None => {}
    }
    if marks.is_threatened {
        canvas.put(corner + area.width / 9, area.y, "!", palette.mark(scheme.danger));
    }
}
