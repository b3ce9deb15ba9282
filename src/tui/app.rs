//! The stack of screens, and the frame around the top one.

use std::{sync::mpsc::Sender, time::Duration};

use ratatui::{
    buffer::Buffer,
    crossterm::event::{
        KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
    },
    layout::Rect,
};
use unicode_width::UnicodeWidthStr;

use super::{
    Launch,
    canvas::{Canvas, Tone, rows},
    context::Context,
    dialog::{Dialog, Outcome},
    input::{Event, Input, Target},
    keys::{Action, Offer},
    palette::{Depth, Palette},
    screens::{self, Effect, Screen},
    worker::Workers,
};
use crate::store::progress::Progress;

const SMALLEST: (u16, u16) = (30, 10);
const HELP: Offer = Offer(&[Action::Help], "keys");

pub struct App {
    /// Never empty: the menu is at the bottom.
    screens: Vec<Box<dyn Screen>>,
    dialog: Option<Dialog>,
    /// What the last frame drew where, topmost last.
    targets: Vec<(Rect, Target)>,
    depth: Depth,
    running: bool,
    pub cx: Context,
}

impl App {
    pub fn new(
        Launch { home, settings, problem, rules, opening }: Launch,
        depth: Depth,
        events: Sender<Event>,
    ) -> App {
        let progress = Progress::load(&home);
        let problem = problem.or(progress.as_ref().err().map(|error| format!("{error:#}")));
        let (progress, workers) = (progress.unwrap_or_default(), Workers::new(events));
        let mut cx = Context { home, settings, progress, rules, notice: None, workers };
        let screens = screens::stack(opening, &mut cx);
        let mut app = App { screens, dialog: None, targets: Vec::new(), depth, running: true, cx };
        app.deliver(Input::Shown);
        problem.into_iter().for_each(|problem| app.cx.warn(problem));
        app
    }

    pub fn is_running(&self) -> bool {
        self.running
    }

    pub fn wants_mouse(&self) -> bool {
        self.cx.settings.mouse
    }

    /// How soon time must be passed on; never, if nothing on screen moves.
    pub fn pace(&self) -> Option<Duration> {
        self.top().pace()
    }

    /// Waits for the last saves, and fails if a game could not be saved.
    pub fn close(self) -> anyhow::Result<()> {
        self.screens
            .iter()
            .find_map(|screen| screen.unsaved())
            .map_or(Ok(()), |loss| Err(anyhow::anyhow!(loss)))
    }

    fn top(&self) -> &dyn Screen {
        self.screens.last().expect("the menu is never closed").as_ref()
    }

    pub fn tick(&mut self, elapsed: Duration) {
        self.deliver(Input::Tick(elapsed));
    }

    pub fn handle(&mut self, event: Event) {
        let input = match event {
            _ if !self.running => None,
            Event::Key(key) => self.key_input(key),
            Event::Mouse(mouse) => self.mouse_input(mouse),
            Event::Quit => Some(Input::Action(Action::Quit)),
            _ => return self.tick(Duration::ZERO),
        };
        let Some(input) = input else { return };
        if input.is_press() {
            self.cx.notice = None;
        }
        match (input, &mut self.dialog) {
            (Input::Action(Action::Quit), _) => self.running = false,
            (input, Some(dialog)) => match dialog.update(input, &mut self.cx) {
                Outcome::Open => {}
                Outcome::Closed(reply) => {
                    self.dialog = None;
                    reply.into_iter().for_each(|reply| self.deliver(reply));
                }
            },
            (Input::Action(Action::Help), None) => {
                let offers = self.top().offers(&self.cx);
                let has_board = offers.iter().any(|offer| offer.0 == [Action::Flip]);
                self.dialog = Some(Dialog::Help { offers, has_board });
            }
            (input, None) => self.deliver(input),
        }
    }

    fn key_input(&self, key: KeyEvent) -> Option<Input> {
        let takes_text = self.dialog.as_ref().map_or(self.top().takes_text(), Dialog::takes_text);
        // AltGr, which types letters, arrives as both modifiers together.
        let held = key.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT);
        match key.code {
            _ if key.kind == KeyEventKind::Release => None,
            KeyCode::Char(letter) if held == KeyModifiers::CONTROL => match letter {
                'c' => Some(Input::Action(Action::Quit)),
                'h' => Some(Input::Action(Action::Erase)),
                'j' | 'm' => Some(Input::Action(Action::Select)),
                _ => None,
            },
            KeyCode::Char(letter) if takes_text || Action::of(key.code).is_none() => {
                Some(Input::Char(letter))
            }
            code => Action::of(code).map(Input::Action),
        }
    }

    fn mouse_input(&self, mouse: MouseEvent) -> Option<Input> {
        let under = |(area, _): &&(Rect, Target)| area.contains((mouse.column, mouse.row).into());
        let target = self.targets.iter().rfind(under).map(|&(_, target)| target);
        match (mouse.kind, target) {
            (MouseEventKind::Down(MouseButton::Left), Some(Target::Action(action))) => {
                Some(Input::Action(action))
            }
            (MouseEventKind::Down(MouseButton::Left), _) => target.map(Input::Click),
            (MouseEventKind::Moved, _) => target.map(Input::Hover),
            (MouseEventKind::ScrollUp, _) => Some(Input::Scroll(-1)),
            (MouseEventKind::ScrollDown, _) => Some(Input::Scroll(1)),
            _ => None,
        }
    }

    fn deliver(&mut self, input: Input) {
        let Some(screen) = self.screens.last_mut() else { return };
        let Some(effect) = screen.update(input, &mut self.cx) else { return };
        // What was drawn for one screen must not be clicked on the next.
        self.targets.clear();
        match effect {
            Effect::Ask(dialog) => return self.dialog = Some(dialog),
            Effect::Quit => return self.running = false,
            Effect::Open(next) => {
                self.deliver(Input::Hidden);
                self.screens.push(next);
            }
            Effect::Replace(next) => *screen = next,
            Effect::Close(reply) => {
                self.screens.truncate(self.screens.len().max(2) - 1);
                reply.into_iter().for_each(|reply| self.deliver(reply));
            }
        }
        self.deliver(Input::Shown);
    }

    /// Draws the model, and notes where things are for the mouse.
    pub fn frame(&mut self, area: Rect) -> Buffer {
        let palette = Palette::new(&self.cx.settings, self.depth);
        let mut canvas = Canvas::new(area, palette, self.cx.notice.clone());
        if area.width < SMALLEST.0 || area.height < SMALLEST.1 {
            canvas.too_small(area, SMALLEST);
        } else {
            self.view(&mut canvas, area);
        }
        let frame;
        (frame, self.targets) = canvas.finish();
        frame
    }

    fn view(&self, canvas: &mut Canvas, area: Rect) {
        let [title, body, footer] = rows(area, [1, area.height - 2, 1]);
        canvas.centred(title, &Tone::Strong.says(self.top().title()));
        self.top().view(canvas, body, &self.cx);
        canvas.leftover_notice(body);
        match &self.dialog {
            None => self.footer(canvas, footer),
            Some(dialog) => dialog.view(canvas, area),
        }
    }

    /// As many of the screen's keys as fit, and always the key that lists them all.
    fn footer(&self, canvas: &mut Canvas, area: Rect) {
        let width = |offer: &Offer| (offer.keys().width() + offer.1.width() + 3) as u16;
        let mut offers = self.top().offers(&self.cx);
        let last = (!self.top().takes_text()).then_some(HELP);
        while offers.iter().chain(&last).map(width).sum::<u16>() > area.width {
            offers.pop();
        }
        offers.extend(last);
        canvas.buttons(area, &offers);
    }
}
