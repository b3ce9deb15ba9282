//! The colour themes, and how they are reduced to what the terminal can show.
//!
//! The board paints its own background, so it looks the same on dark and light terminals. Text
//! outside the board uses the terminal's colours, or mid-tones that are legible on both.

use hus_rules::Side;
use ratatui::{
    buffer::Buffer,
    style::{Color, Style},
};

use super::{
    capabilities::{Capabilities, ColourDepth},
    tone::Tone,
};
use crate::{
    store::settings::{Settings, Theme},
    text::ascii,
};

/// The board's colours. Each pair is South's colour and then North's: one warm and one cool, which
/// people with the common kinds of colour blindness can tell apart.
#[derive(Clone, Copy)]
pub struct Scheme {
    pub wood: [Color; 2],
    pub centre_line: Color,
    pub pit: [Color; 2],
    pub stone: [Color; 2],
    /// Letters on the board, such as the rows' names.
    pub label: Color,
    /// The number of stones in a pit.
    pub count: Color,
    /// Counts too small to play, and other dim details.
    pub faint: Color,
    /// Column numbers and the last move's path, which are less prominent than `label`.
    pub column: Color,
    /// The count that a pit would have after the previewed move.
    pub result: Color,
    /// The background of the pit where a move starts.
    pub cursor: Color,
    /// The background of the pit where a move ends.
    pub end: Color,
    /// The background of a pit that a move captures.
    pub captured: Color,
    /// The background of a pit that a reply could capture.
    pub threatened: Color,
    /// A move's path and its arrow.
    pub path: Color,
    /// The mark for a capture.
    pub danger: Color,
    /// The mark for a threat.
    pub threat: Color,
    /// The contrasting colour in a mark, usually that of its symbol.
    pub on_mark: Color,
}

const fn hex(rgb: u32) -> Color {
    Color::from_u32(rgb)
}

const WOOD: Scheme = Scheme {
    wood: [hex(0x8f5d2e), hex(0x6b4630)],
    centre_line: hex(0x4b3122),
    pit: [hex(0x3b2312), hex(0x281a14)],
    stone: [hex(0xffd894), hex(0x9fd0f0)],
    label: hex(0xfbebd0),
    count: hex(0xfff6e6),
    faint: hex(0xa8917a),
    column: hex(0xdcc3a0),
    result: hex(0x7fe0cf),
    cursor: hex(0x1f6660),
    end: hex(0x443f8f),
    captured: hex(0x7d1f1a),
    threatened: hex(0x5e2150),
    path: hex(0x9ffbe8),
    danger: hex(0xff9582),
    threat: hex(0xffd54a),
    on_mark: hex(0x1c120a),
};

const SAND: Scheme = Scheme {
    wood: [hex(0xdab272), hex(0xc0a280)],
    centre_line: hex(0xd3c0a2),
    pit: [hex(0xf0e0bf), hex(0xe8dece)],
    stone: [hex(0x9a4410), hex(0x1c5a94)],
    label: hex(0x4a3214),
    count: hex(0x241806),
    faint: hex(0x77664e),
    column: hex(0x5c4426),
    result: hex(0x0b6258),
    cursor: hex(0x8fdccb),
    end: hex(0xc3bdf7),
    captured: hex(0xf7b0a0),
    threatened: hex(0xffe66b),
    path: hex(0x06483f),
    danger: hex(0xa81e14),
    threat: hex(0x7a3d00),
    on_mark: hex(0xffffff),
};

const NIGHT: Scheme = Scheme {
    wood: [hex(0x45434f), hex(0x2f3a52)],
    centre_line: hex(0x222a3b),
    pit: [hex(0x1b1a20), hex(0x121826)],
    label: hex(0xd5d9e6),
    faint: hex(0x8a8d9c),
    column: hex(0xaeb3c4),
    ..WOOD
};

/// The three themes for 256 colours. That palette has no dark browns, so these use its own colours
/// and do not imitate wood. A colour given as RGB is exactly in the palette, and is written so
/// because it is mixed with others.
const SLATE: Scheme = Scheme {
    wood: [hex(0x585858), hex(0x444444)],
    centre_line: hex(0x303030),
    pit: [hex(0x1c1c1c), hex(0x121212)],
    stone: [hex(0xffd787), hex(0x87d7ff)],
    label: hex(0xeeeeee),
    count: hex(0xeeeeee),
    faint: hex(0x949494),
    column: hex(0xc6c6c6),
    result: hex(0x87ffd7),
    cursor: hex(0x005f5f),
    end: hex(0x5f5faf),
    captured: hex(0x870000),
    threatened: hex(0x5f005f),
    path: hex(0x87ffd7),
    danger: hex(0xff8787),
    threat: hex(0xffff5f),
    on_mark: hex(0x121212),
};

const INDEXED_SAND: Scheme = Scheme {
    wood: [hex(0xd7af87), hex(0xbcbcbc)],
    centre_line: hex(0xdadada),
    pit: [Color::Indexed(230), hex(0xeeeeee)],
    stone: [hex(0x875f00), hex(0x005f87)],
    label: hex(0x262626),
    count: hex(0x121212),
    faint: hex(0x6c6c6c),
    column: hex(0x444444),
    result: hex(0x005f5f),
    cursor: hex(0x87d7d7),
    end: hex(0xafafff),
    captured: hex(0xffafaf),
    threatened: hex(0xffd75f),
    path: hex(0x005f5f),
    danger: hex(0xaf0000),
    threat: hex(0x870000),
    on_mark: hex(0xeeeeee),
};

const INDEXED_NIGHT: Scheme = Scheme {
    wood: [hex(0x303030), hex(0x262626)],
    centre_line: hex(0x1c1c1c),
    pit: [hex(0x080808); 2],
    ..SLATE
};

/// The high-contrast theme: outlines on black, using only the terminal's sixteen basic colours.
const CONTRAST: Scheme = Scheme {
    wood: [Color::Black; 2],
    centre_line: Color::Black,
    pit: [Color::Black; 2],
    stone: [Color::LightYellow, Color::LightCyan],
    label: Color::White,
    count: Color::White,
    faint: Color::Gray,
    column: Color::Gray,
    result: Color::LightGreen,
    cursor: Color::Black,
    end: Color::Black,
    captured: Color::Black,
    threatened: Color::Black,
    path: Color::LightGreen,
    danger: Color::LightMagenta,
    threat: Color::LightYellow,
    on_mark: Color::Black,
};

#[derive(Clone, Copy)]
pub struct Palette {
    pub scheme: Scheme,
    depth: ColourDepth,
    /// Whether pits are drawn as filled shapes. Otherwise they are outlines.
    pub has_filled_pits: bool,
    pub ascii: bool,
}

impl Palette {
    pub fn new(settings: &Settings, terminal: Capabilities) -> Palette {
        let used @ Capabilities { depth, ascii } = terminal.overruled_by(settings);
        let has_filled_pits = used.shows_themes() && settings.theme != Theme::Contrast;
        let scheme = match settings.theme {
            Theme::Wood if depth == ColourDepth::Indexed => SLATE,
            Theme::Sand if depth == ColourDepth::Indexed => INDEXED_SAND,
            Theme::Night if depth == ColourDepth::Indexed => INDEXED_NIGHT,
            Theme::Wood if has_filled_pits => WOOD,
            Theme::Sand if has_filled_pits => SAND,
            Theme::Night if has_filled_pits => NIGHT,
            _ => CONTRAST,
        };
        Palette { scheme, depth, has_filled_pits, ascii }
    }

    pub fn tone(&self, tone: Tone) -> Style {
        let colour =
            |rgb, basic| Style::new().fg(if self.has_filled_pits { hex(rgb) } else { basic });
        match tone {
            Tone::Plain => Style::new(),
            Tone::Faint => colour(0x7a7a7a, Color::Reset),
            Tone::Strong => Style::new().bold(),
            Tone::Accent => colour(0x12917f, Color::Reset).bold(),
            Tone::Good => colour(0x2f9440, Color::Green).bold(),
            Tone::Bad => colour(0xdc4a3d, Color::Red).bold(),
            Tone::Selected if self.has_filled_pits => {
                Style::new().fg(hex(0xffffff)).bg(hex(0x1f6660)).bold()
            }
            Tone::Selected => Style::new().reversed().bold(),
            Tone::Side(Side::South) => colour(0xb06c10, Color::Reset),
            Tone::Side(Side::North) => colour(0x3a86cf, Color::Reset),
        }
    }

    /// The style of a mark on the board. It uses reverse video, so that it stands out even with no
    /// colours.
    pub fn mark(&self, background: Color) -> Style {
        Style::reset().fg(background).bg(self.scheme.on_mark).reversed().bold()
    }

    /// Returns `colour` made lighter by `percent`, or darker if that is negative. Without true
    /// colour, the terminal cannot show so small a change, and `colour` is returned as it is.
    pub fn shaded(&self, colour: Color, percent: i32) -> Color {
        let shade = |channel: u8| (i32::from(channel) * (100 + percent) / 100).clamp(0, 255) as u8;
        match colour {
            Color::Rgb(r, g, b) if self.depth == ColourDepth::True => {
                Color::Rgb(shade(r), shade(g), shade(b))
            }
            colour => colour,
        }
    }

    /// Returns `colour` mixed with `percent` of white, or of black if `percent` is negative.
    pub fn lightened(&self, colour: Color, percent: i32) -> Color {
        self.mixed(colour, hex(if percent > 0 { 0xffffff } else { 0 }), percent.abs())
    }

    /// Returns `colour` mixed with `percent` of `other`. Unless both are RGB colours, returns
    /// `colour` unchanged.
    pub fn mixed(&self, colour: Color, other: Color, percent: i32) -> Color {
        let mix = |own: u8, other: u8| {
            (i32::from(own) + (i32::from(other) - i32::from(own)) * percent / 100) as u8
        };
        match (colour, other) {
            (Color::Rgb(r, g, b), Color::Rgb(r2, g2, b2)) => {
                Color::Rgb(mix(r, r2), mix(g, g2), mix(b, b2))
            }
            _ => colour,
        }
    }

    /// Reduces a finished frame's colours and characters to those that the terminal can show.
    pub fn adapt(&self, frame: &mut Buffer) {
        let adapted = |colour| match (self.depth, colour) {
            (ColourDepth::None, _) => Color::Reset,
            (ColourDepth::Indexed, Color::Rgb(r, g, b)) => {
                Color::Indexed(nearest_indexed([r, g, b]))
            }
            _ => colour,
        };
        for cell in &mut frame.content {
            (cell.fg, cell.bg) = (adapted(cell.fg), adapted(cell.bg));
            if self.ascii && !cell.symbol().is_ascii() {
                cell.set_char(cell.symbol().chars().next().map_or(' ', ascii));
            }
        }
    }
}

/// Returns the index of the nearest colour in the 256-colour palette. Only unsaturated colours are
/// mapped to its grey ramp, so that brown does not turn grey.
fn nearest_indexed(rgb: [u8; 3]) -> u8 {
    let (darkest, lightest) =
        rgb.iter().fold((255, 0), |(low, high), &channel| (channel.min(low), channel.max(high)));
    if lightest - darkest < 45 {
        return 232 + ((darkest / 2 + lightest / 2).saturating_sub(3) / 10).min(23);
    }
    let [r, g, b] = rgb.map(|channel| if channel < 48 { 0 } else { ((channel - 35) / 40).max(1) });
    16 + 36 * r + 6 * g + b
}
