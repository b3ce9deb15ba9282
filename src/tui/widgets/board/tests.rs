//! Tests that draw boards for every kind of terminal and inspect the resulting cells.

use std::collections::BTreeSet;

use hus_rules::{Game, HOLES, Hole, Lap, MoveTrace, Position, Rules, Side, Variant};
use hus_table::coach::threats;
use itertools::{Itertools, iproduct};
use proptest::prelude::*;
use ratatui::{
    buffer::{Buffer, Cell},
    layout::Rect,
    style::{Color, Modifier},
};

use super::{BoardLayout, Lanes, Scene, WIDE};
use crate::{
    store::settings::Settings,
    text::ascii,
    tui::{
        style::{Capabilities, ColourDepth, Palette},
        widgets::{
            canvas::Canvas,
            lettering::{Dot, Lettering},
            pixels::{Pixels, QUADRANTS},
        },
    },
};

/// The space that the game screen leaves for the board in windows of 80×24, 120×40, 160×48 and
/// 240×70.
const ROOMS: [(u16, u16); 4] = [(80, 19), (100, 32), (137, 40), (215, 62)];

fn palette(depth: ColourDepth, ascii: bool) -> Palette {
    Palette::new(&Settings::default(), Capabilities { depth, ascii })
}

fn palettes() -> impl Iterator<Item = Palette> + Clone {
    let depths = [ColourDepth::True, ColourDepth::Indexed, ColourDepth::Sixteen, ColourDepth::None];
    iproduct!(depths, [false, true]).map(|(depth, ascii)| palette(depth, ascii))
}

struct Drawn {
    frame: Buffer,
    layout: BoardLayout,
    palette: Palette,
}

impl Drawn {
    fn new(scene: &Scene, (width, height): (u16, u16), palette: Palette) -> Drawn {
        let area = Rect::new(0, 0, width, height);
        let (mut canvas, layout) = (Canvas::new(area, palette, None), scene.layout(area).unwrap());
        scene.draw(&mut canvas, &layout);
        Drawn { frame: canvas.finish().0, layout, palette }
    }

    fn cells(&self, area: Rect) -> impl Iterator<Item = &Cell> {
        area.positions().map(|cell| &self.frame[cell])
    }

    fn text(&self, area: Rect) -> String {
        area.rows().map(|row| self.cells(row).map(Cell::symbol).join("")).join("\n")
    }

    fn picture(&self) -> String {
        self.text(self.frame.area)
    }

    fn shown(&self, sign: char) -> char {
        if self.palette.ascii { ascii(sign) } else { sign }
    }

    fn lane(&self, hole: Hole) -> String {
        // Include the cell to the left of the pit, into which a row of several markers may extend.
        let pit = self.layout.pit_area(hole);
        self.text(Rect::new(pit.x - 1, self.layout.lane(hole).y, pit.width + 1, 1))
    }

    /// The holes that have the sign for a threat in their pit, or just to its left.
    fn threatened(&self, position: &Position) -> BTreeSet<Hole> {
        let has_sign = |&hole: &Hole| {
            let pit = self.layout.pit_area(hole);
            self.text(Rect { x: pit.x - 1, ..pit }).contains('!')
        };
        position.all_holes().filter(has_sign).collect()
    }

    /// The holes that have one of `signs` in their lane.
    fn marked(&self, position: &Position, signs: &str) -> BTreeSet<Hole> {
        let signs = signs.chars().map(|sign| self.shown(sign)).collect_vec();
        let has_sign = |&hole: &Hole| self.lane(hole).contains(&signs[..]);
        position.all_holes().filter(has_sign).collect()
    }
}

/// Returns previews from random games, with threats, for both sides and in both orientations.
fn previews() -> impl Iterator<Item = Scene> {
    let mut rng = fastrand::Rng::with_seed(7);
    iproduct!([8, 12, 16, 24, 26, 32], 0..8).filter_map(move |(holes, round)| {
        let mut game = Game::new(Rules::with_holes(Variant::Hus, holes).unwrap());
        for _ in 0..3 + round * holes / 5 {
            game.play(rng.choice(game.legal_moves())?).ok()?;
        }
        let trace =
            MoveTrace::of(game.rules(), game.position(), rng.choice(game.legal_moves())?).ok()?;
        let threatened = threats::endangered(game.rules(), &trace.after);
        let (last, mistake) = (game.last_trace(), rng.choice(game.legal_moves()));
        Some(Scene { threatened, last, mistake, flipped: round % 3 == 0, ..Scene::of_move(trace) })
    })
}

#[test]
fn every_mark_stands_at_its_own_hole_and_hides_no_other() {
    let mut threatened_ends = 0;
    for (index, scene) in previews().enumerate() {
        let (trace, position) = (scene.preview.as_ref().unwrap(), &scene.position);
        threatened_ends += usize::from(scene.threatened.contains(&trace.summary.last));
        // Three scenes in a row cover every pair of a room and a palette.
        for (room, palette) in iproduct!(ROOMS, palettes()).skip(index % 3).step_by(3) {
            let drawn = Drawn::new(&scene, room, palette);
            let picture = drawn.picture();
            assert_eq!(drawn.marked(position, "▲▼"), [trace.summary.last].into(), "\n{picture}");
            assert_eq!(
                drawn.marked(position, "×"),
                trace.captured_holes().collect(),
                "\n{picture}"
            );
            assert_eq!(drawn.marked(position, "!"), [].into(), "\n{picture}");
            assert_eq!(drawn.threatened(position), scene.threatened, "\n{picture}");
            assert_eq!(
                drawn.marked(position, "?"),
                scene.mistake.into_iter().collect(),
                "\n{picture}"
            );
            assert_eq!(
                drawn.marked(position, "△▽"),
                [scene.last.as_ref().unwrap().summary.last].into(),
                "\n{picture}"
            );
            assert_eq!(drawn.marked(position, "0123456789"), [].into(), "\n{picture}");

            let is_bracketed = |&hole: &Hole| {
                let pit = drawn.layout.pit_area(hole);
                let [left, right] = [pit.x - 1, pit.right()]
                    .map(|x| drawn.frame[(x, pit.y + (pit.height - 1) / 2)].symbol());
                // In the smallest pits, a threat's sign may take the place of a bracket.
                let has_sign = [left, right].contains(&"!");
                let [has_left, has_right] = [left.contains(['[', '┃']), right.contains([']', '┃'])];
                has_left && has_right || has_sign && (has_left || has_right)
            };
            assert_eq!(
                position.all_holes().filter(is_bracketed).collect_vec(),
                [trace.hole],
                "\n{picture}"
            );
            assert!(
                !palette.ascii || picture.is_ascii() && picture.matches('?').count() == 1,
                "\n{picture}"
            );
        }
    }
    assert!(threatened_ends > 0);
}

#[test]
fn where_two_rows_share_a_lane_their_marks_stand_in_their_column() {
    for (scene, palette) in iproduct!(&previews().collect_vec(), palettes()) {
        let (trace, position) = (scene.preview.as_ref().unwrap(), &scene.position);
        let drawn = Drawn::new(scene, (80, if position.holes() > 24 { 15 } else { 7 }), palette);
        assert_eq!(drawn.layout.lanes(), Lanes::Shared);
        let with_partners = |holes: Vec<Hole>| {
            BTreeSet::from_iter(
                holes.into_iter().flat_map(|hole| [hole, Hole::at(hole.row() ^ 1, hole.column())]),
            )
        };
        let head = if drawn.layout.is_upper(trace.summary.last) { "▲" } else { "▼" };
        let expected = [
            (head, vec![trace.summary.last]),
            ("×", trace.captured_holes().collect()),
            ("△▽", vec![scene.last.as_ref().unwrap().summary.last]),
        ];
        assert_eq!(drawn.threatened(position), scene.threatened, "\n{}", drawn.picture());
        for (sign, holes) in expected {
            assert_eq!(drawn.marked(position, sign), with_partners(holes), "\n{}", drawn.picture());
        }
    }
}

fn passed(trace: &MoveTrace) -> BTreeSet<Hole> {
    let lap = |lap: &Lap| trace.before.onwards(lap.from).take(1 + lap.stones as usize);
    trace.laps.iter().flat_map(lap).collect()
}

#[test]
fn the_path_passes_the_holes_that_are_sown_and_no_others() {
    for (scene, room) in previews().zip(ROOMS.into_iter().cycle()) {
        let trace = scene.preview.as_ref().unwrap();
        let drawn = Drawn::new(&scene, room, palette(ColourDepth::None, false));
        let own = scene.position.all_holes().filter(|hole| hole.owner() == trace.hole.owner());
        let lined = own.filter(|&hole| drawn.frame[drawn.layout.lane(hole)].symbol() != " ");
        assert_eq!(BTreeSet::from_iter(lined), passed(trace), "\n{}", drawn.picture());
        let landings =
            trace.laps.iter().map(|lap| lap.from).filter(|&hole| hole != trace.summary.last);
        for hole in landings {
            assert!(
                drawn.lane(hole).contains(['┷', '┯', '┻', '┳', '┗', '┛', '┏', '┓']),
                "{hole}\n{}",
                drawn.picture()
            );
        }
    }
}

#[test]
fn the_only_numbers_in_a_small_pit_are_its_count_and_what_that_would_become() {
    for (scene, palette) in iproduct!(&previews().collect_vec(), palettes()) {
        let (drawn, trace) =
            (Drawn::new(scene, ROOMS[0], palette), scene.preview.as_ref().unwrap());
        for hole in scene.position.all_holes() {
            let (now, after) = (trace.before.stones(hole), trace.after.stones(hole));
            let fits = drawn.layout.pit.1 > 1
                || format!("{now}-{after}").len() <= drawn.layout.pit.0.into();
            let expected = match passed(trace).contains(&hole) {
                true if fits => vec![now, after],
                false if now == 0 => vec![],
                _ => vec![now],
            };
            let text = drawn.text(drawn.layout.pit_area(hole));
            let numbers =
                text.split(|c: char| !c.is_ascii_digit()).filter_map(|word| word.parse().ok());
            assert_eq!(numbers.collect::<Vec<u32>>(), expected, "{hole}\n{}", drawn.picture());
        }
    }
}

/// Returns the pixels that are set in `area`, for a frame drawn without colours.
fn ink(frame: &Buffer, area: Rect) -> BTreeSet<(u16, u16)> {
    let mut inked = BTreeSet::new();
    for (cell, quarter) in iproduct!(area.positions().collect_vec(), 0..4) {
        let is_glyph = |glyph: &char| frame[cell].symbol().starts_with(*glyph);
        let quarters = QUADRANTS.iter().position(is_glyph).unwrap_or(0);
        if (quarters >> quarter & 1 == 1) != frame[cell].modifier.contains(Modifier::REVERSED) {
            inked
                .insert((2 * (cell.x - area.x) + quarter % 2, 2 * (cell.y - area.y) + quarter / 2));
        }
    }
    inked
}

fn with_stones(holes: usize, stones: u32) -> (Scene, Hole) {
    let (mut position, hole) = (Position::empty(holes, Side::South, 0), Hole::at(0, 1));
    position.set(hole, stones);
    (Scene::of(position), hole)
}

#[test]
fn counts_grow_with_the_window() {
    let sizes = [(ROOMS[2], false, (2, 1)), (ROOMS[3], true, (4, 2)), (ROOMS[3], false, (4, 2))];
    for ((room, is_ascii, (width, height)), stones) in iproduct!(sizes, (1..10).chain([10, 47, 98]))
    {
        let dot = Dot { width, height };
        let ((scene, hole), palette) =
            (with_stones(8, stones), palette(ColourDepth::None, is_ascii));
        let drawn = Drawn::new(&scene, room, palette);
        let pit = drawn.layout.pit_area(hole);
        let count = Rect { height: dot.lines() + u16::from(pit.height >= 10), ..pit };

        let area = Rect::new(0, 0, 20, 10);
        let (mut canvas, mut pixels) =
            (Canvas::new(area, palette, None), Pixels::over(area, Color::Reset));
        Lettering::of(&stones.to_string(), dot).unwrap().draw(&mut pixels, 0, 0, Color::White);
        pixels.draw(&mut canvas);
        let from_first = |ink: BTreeSet<(u16, u16)>| {
            let (left, top) = *ink.first().unwrap();
            Vec::from_iter(ink.iter().map(|&(x, y)| (x - left, i32::from(y) - i32::from(top))))
        };
        let expected = from_first(ink(&canvas.finish().0, area));
        assert_eq!(from_first(ink(&drawn.frame, count)), expected, "\n{}", drawn.picture());
    }
}

/// Roughly how much of a cell a stone's glyph covers, in sixteenths.
fn coverage(cell: &Cell) -> u32 {
    match cell.symbol().chars().next().unwrap() {
        seeds @ '⠁'..='⣿' => (seeds as u32 & 0xff).count_ones(),
        'o' | '(' | ')' => 3,
        '●' | '%' => 5,
        '▒' | '@' => 8,
        '▓' | '#' => 12,
        _ => 0,
    }
}

#[test]
fn more_stones_never_cover_less_and_each_of_the_first_few_covers_more() {
    for (holes, room, is_ascii) in iproduct!([8, 12, 16, 24], ROOMS, [false, true]) {
        let covered = |stones| {
            let (scene, hole) = with_stones(holes, stones);
            let drawn = Drawn::new(&scene, room, palette(ColourDepth::None, is_ascii));
            let pit = drawn.layout.pit_area(hole);
            // Skip the large digits, which are the first run of non-blank pixel rows, above the
            // stones.
            let pixels = ink(&drawn.frame, pit);
            let rows = BTreeSet::from_iter(pixels.iter().map(|&(_, y)| y));
            let under_digits = rows.iter().find(|&&y| !rows.contains(&(y + 1))).copied();
            let pebbles = pixels.iter().filter(|&&(_, y)| Some(y) > under_digits).count() as u32;
            drawn.cells(pit).map(coverage).sum::<u32>() + 4 * pebbles
        };
        let amounts = Vec::from_iter((0..=12).chain((14..=40).step_by(2)).map(covered));
        let case = format!("{holes} holes in {room:?}, ASCII {is_ascii}: {amounts:?}");
        assert!(amounts.is_sorted(), "{case}");
        assert!(amounts[..=8].iter().all_unique(), "{case}");
    }
}

#[test]
fn with_colours_a_small_pit_that_is_full_grows_lighter_with_each_stone() {
    let lightness = |stones| {
        let (scene, hole) = with_stones(12, stones);
        let drawn = Drawn::new(&scene, ROOMS[0], palette(ColourDepth::True, false));
        let discs = drawn.cells(drawn.layout.pit_area(hole)).filter(|cell| cell.symbol() == "●");
        discs
            .map(|cell| if let Color::Rgb(red, ..) = cell.bg { u32::from(red) } else { 0 })
            .sum::<u32>()
    };
    let amounts = Vec::from_iter((0..=20).map(lightness));
    assert!(amounts.is_sorted() && amounts.iter().all_unique(), "{amounts:?}");
}

#[test]
fn stones_grow_with_their_pit() {
    let sizes = [ROOMS[2], ROOMS[3]].map(|room| {
        let [one, two] = [1, 2].map(|stones| {
            let (scene, hole) = with_stones(8, stones);
            let drawn = Drawn::new(&scene, room, palette(ColourDepth::None, false));
            let pit = drawn.layout.pit_area(hole);
            let under_the_count = if room == ROOMS[2] { 3 } else { 7 };
            ink(
                &drawn.frame,
                Rect { y: pit.y + under_the_count, height: pit.height - under_the_count, ..pit },
            )
            .len()
        });
        two - one
    });
    let one_cell = 4;
    assert!(one_cell < sizes[0] && sizes[0] < sizes[1], "{sizes:?}");
}

#[test]
fn sowing_is_shown_to_turn_at_the_ends_of_a_board_and_not_at_a_fold() {
    for (holes, flipped) in iproduct!(HOLES.step_by(2), [false, true]) {
        let scene = Scene { flipped, ..with_stones(holes, 2).0 };
        let drawn = Drawn::new(&scene, ROOMS[0], palette(ColourDepth::True, false));
        let bands = Vec::from_iter(drawn.layout.bands().map(|band| drawn.text(band)));
        assert_eq!(bands.len() > 1, holes > 24);
        for (index, band) in bands.iter().enumerate() {
            assert_eq!(band.contains('↓'), index == 0, "\n{band}");
            assert_eq!(band.contains('↑'), index + 1 == bands.len(), "\n{band}");
        }
    }
}

#[test]
fn an_empty_pit_shows_no_number_for_what_it_lost() {
    let position = "2,3,2,2,1,2/0,2,0,0,2,0/0,1,0,0,1,0/2,0,0,0,3,0 s".parse().unwrap();
    let trace = MoveTrace::of(&Rules::default(), &position, "A5".parse().unwrap()).unwrap();
    let scene = Scene { last: Some(trace.clone()), ..Scene::of(trace.after) };
    let drawn = Drawn::new(&scene, ROOMS[0], palette(ColourDepth::True, false));
    assert!(drawn.layout.pit.0 >= WIDE);
    assert_eq!(trace.captured_holes().count(), 4);
    for hole in trace.captured_holes() {
        let pit = drawn.text(drawn.layout.pit_area(hole));
        assert!(pit.contains('┄') && !pit.contains(char::is_numeric), "{pit}");
    }
    assert_eq!(drawn.marked(&position, "△▽"), [trace.summary.last].into());
}

proptest! {
    #![proptest_config(hus_record::samples::seeded(200))]

    #[test]
    fn any_board_in_any_room_stays_on_its_wood(
        (width, height) in (20..260u16, 5..75u16),
        (half_row, heap, kind) in (2..=16usize, 2..200u32, 0..8usize),
        seed: u64,
    ) {
        let (mut position, mut rng) = (Position::empty(2 * half_row, Side::South, 0), fastrand::Rng::with_seed(seed));
        let hole = position.hole(rng.usize(..4 * half_row));
        position.set(hole, heap);
        for other in position.all_holes().filter(|&other| other != hole) {
            position.set(other, rng.u32(..4));
        }
        let rules = Rules::default().fitted_to(position.holes());
        let trace = MoveTrace::of(&rules, &position, hole).unwrap();
        let threatened = threats::endangered(&rules, &trace.after);
        let scene = Scene { threatened, mistake: Some(hole), flipped: rng.bool(), ..Scene::of_move(trace) };
        prop_assume!(scene.layout(Rect::new(0, 0, width, height)).is_some());

        let drawn = Drawn::new(&scene, (width, height), palettes().nth(kind).unwrap());
        let is_on_wood = |cell| drawn.layout.bands().any(|band| band.contains(cell));
        let mut off_wood = drawn.frame.area.positions().filter(|&cell| !is_on_wood(cell));
        prop_assert!(off_wood.all(|cell| drawn.frame[cell] == Cell::EMPTY), "\n{}", drawn.picture());
    }
}
