//! The small pictures on buttons. They are drawn here, because a phone's fonts may lack such signs.

use maud::{Markup, Render, html};

#[derive(Clone, Copy)]
pub enum Icon {
    First,
    Previous,
    Next,
    Last,
    Back,
    Undo,
    Again,
    Share,
    Paste,
    Flag,
    Play,
    Star,
    Plus,
    Bulb,
    Cross,
}

impl Render for Icon {
    fn render(&self) -> Markup {
        let path = match self {
            Icon::First => "M6 5v14M18 5l-7 7 7 7",
            Icon::Previous => "M15 4l-8 8 8 8",
            Icon::Next => "M9 4l8 8-8 8",
            Icon::Last => "M18 5v14M6 5l7 7-7 7",
            Icon::Back => "M20 12H4M11 5l-7 7 7 7",
            Icon::Undo => "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 010 11h-4",
            Icon::Again => "M20 4v5h-5M19.5 9A8 8 0 1020 13",
            Icon::Share => "M21 3L3 10l7 4 4 7zM10 14L21 3",
            Icon::Paste => "M8 5H5v16h14V5h-3M8 3h8v4H8zM9 12h6M9 16h6",
            Icon::Flag => "M6 21V4h13l-3 4.5L19 13H6",
            Icon::Play => "M7 4l13 8-13 8z",
            Icon::Star => "M12 3l2.7 6 6.3.6-4.8 4.3 1.4 6.4L12 17l-5.6 3.3 1.4-6.4L3 9.6 9.3 9z",
            Icon::Plus => "M12 4v16M4 12h16",
            Icon::Bulb => "M9 17v-2a6.5 6.5 0 116 0v2zM10 21h4",
            Icon::Cross => "M6 6l12 12M18 6L6 18",
        };
        html! { svg.icon viewBox="0 0 24 24" aria-hidden="true" { path d=(path) {} } }
    }
}
