//! A frame being drawn. Whatever is drawn for the mouse is noted here as it is drawn, so that
//! the two cannot disagree.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::Style,
    widgets::{Block, BorderType, Clear, Widget},
};
use unicode_width::UnicodeWidthStr;

use super::{input::Target, keys::Offer, palette::Palette};
use crate::{
    rules::Side,
    text::{clipped, printable},
};

/// How words outside the board are set.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tone {
    Plain,
    Faint,
    Strong,
    Accent,
    Good,
    Bad,
    Selected,
    Side(Side),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    pub tone: Tone,
    pub text: String,
}

impl Tone {
    pub fn says(self, text: impl ToString) -> Message {
        Message { tone: self, text: printable(&text.to_string()) }
    }
}

impl Message {
    pub fn width(&self) -> u16 {
        self.text.width().min(u16::MAX.into()) as u16
    }

    pub fn wrapped(&self, width: u16) -> Vec<Message> {
        textwrap::wrap(&self.text, usize::from(width.max(1)))
            .iter()
            .map(|line| self.tone.says(line))
            .collect()
    }
}

pub struct Canvas {
    buffer: Buffer,
    targets: Vec<(Rect, Target)>,
    pub palette: Palette,
    /// A screen with a good place for the notice takes it from here.
    pub notice: Option<Message>,
}

impl Canvas {
    pub fn new(area: Rect, palette: Palette, notice: Option<Message>) -> Canvas {
        Canvas { buffer: Buffer::empty(area), targets: Vec::new(), palette, notice }
    }

    pub fn finish(mut self) -> (Buffer, Vec<(Rect, Target)>) {
        self.palette.adapt(&mut self.buffer);
        (self.buffer, self.targets)
    }

    pub fn target(&mut self, area: Rect, target: Target) {
        self.targets.push((area, target));
    }

    /// What falls outside the frame is left out.
    pub fn put(&mut self, x: u16, y: u16, text: &str, style: Style) {
        if self.buffer.area.contains((x, y).into()) {
            self.buffer.set_string(x, y, text, style);
        }
    }

    pub fn paint(&mut self, area: Rect, style: Style) {
        self.buffer.set_style(area, style);
    }

    /// Writes at the left of `area`, and returns what is left of it.
    pub fn write(&mut self, area: Rect, message: &Message) -> Rect {
        if !area.is_empty() {
            self.put(
                area.x,
                area.y,
                &clipped(&message.text, area.width.into()),
                self.palette.tone(message.tone),
            );
        }
        columns(area, [message.width(), u16::MAX])[1]
    }

    pub fn centred(&mut self, area: Rect, message: &Message) {
        self.write(centre(area, message.width(), area.height), message);
    }

    /// A line in the message's colours from end to end, whatever was there.
    pub fn banner(&mut self, area: Rect, message: &Message) {
        Clear.render(area, &mut self.buffer);
        self.paint(area, self.palette.tone(message.tone));
        self.centred(area, message);
    }

    /// Wraps each message onto lines of its own.
    pub fn paragraphs(&mut self, area: Rect, messages: &[Message]) {
        for (row, line) in
            area.rows().zip(messages.iter().flat_map(|message| message.wrapped(area.width)))
        {
            self.write(row, &line);
        }
    }

    /// A centred row of keys, which can be clicked.
    pub fn buttons(&mut self, area: Rect, offers: &[Offer]) {
        let parts = |offer: &Offer| {
            [Tone::Accent.says(offer.keys()), Tone::Plain.says(format!(" {}  ", offer.1))]
        };
        let width: u16 = offers.iter().flat_map(parts).map(|part| part.width()).sum();
        let mut rest = columns(area, [(area.width + 2).saturating_sub(width) / 2, u16::MAX])[1];
        for offer in offers {
            let (start, [keys, label]) = (rest, parts(offer));
            rest = self.write(rest, &keys);
            self.write(rest, &Tone::Plain.says(label.text.trim_end()));
            rest = columns(rest, [label.width(), u16::MAX])[1];
            let button = Rect { width: rest.x - start.x, ..start };
            // Of several keys, each can be clicked, and the label stands for the last.
            offer
                .0
                .last()
                .into_iter()
                .for_each(|&action| self.target(button, Target::Action(action)));
            for &action in offer.0 {
                let offset =
                    keys.text.split(action.key()).next().unwrap_or_default().width() as u16;
                self.target(
                    columns(button, [offset, action.key().width() as u16])[1],
                    Target::Action(action),
                );
            }
        }
    }

    /// Clears a box in the middle of `area`, which alone answers the mouse. Returns its inside.
    pub fn window(&mut self, area: Rect, title: &str, width: u16, height: u16) -> Rect {
        let window = centre(area, width + 4, height + 2);
        self.targets.clear();
        Clear.render(window, &mut self.buffer);
        let border = Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(self.palette.tone(Tone::Accent));
        border.title(format!(" {title} ")).render(window, &mut self.buffer);
        window.inner(ratatui::layout::Margin::new(2, 1))
    }

    pub fn too_small(&mut self, area: Rect, (width, height): (u16, u16)) {
        self.paragraphs(
            area,
            &[Tone::Plain.says(format!("Too small: needs {width}×{height}. Enlarge the window."))],
        );
    }

    /// Shows the notice at the foot of `area`, unless the screen has shown it.
    pub fn leftover_notice(&mut self, area: Rect) {
        let lines = self
            .notice
            .take()
            .map(|notice| notice.wrapped(area.width.saturating_sub(2)))
            .unwrap_or_default();
        let foot = rows(area, [area.height.saturating_sub(lines.len() as u16), u16::MAX])[1];
        Clear.render(foot, &mut self.buffer);
        foot.rows().zip(&lines).for_each(|(row, line)| self.centred(row, line));
    }
}

/// Slices of these heights from the top, as far as `area` goes.
pub fn rows<const N: usize>(mut area: Rect, heights: [u16; N]) -> [Rect; N] {
    heights.map(|height| {
        let row = Rect { height: height.min(area.height), ..area };
        (area.y, area.height) = (row.bottom(), area.height - row.height);
        row
    })
}

pub fn columns<const N: usize>(area: Rect, widths: [u16; N]) -> [Rect; N] {
    let turned = |area: Rect| Rect { x: area.y, y: area.x, width: area.height, height: area.width };
    rows(turned(area), widths).map(turned)
}

pub fn centre(area: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
    Rect {
        x: area.x + (area.width - width).div_ceil(2),
        y: area.y + (area.height - height) / 2,
        width,
        height,
    }
}
