//! The full-screen front end: keys and clicks become commands, and events become frames.
//!
//! Each folder imports only from the folders listed below it in this table.
//!
//! | Folder | Holds |
//! |---|---|
//! | `runtime` | The terminal, the event loop, and the stack of screens |
//! | `screens`, `dialogs` | The screens, and the windows that open over them |
//! | `widgets` | The board, lists, panels, and the canvas that they are drawn on |
//! | `model` | Shared state, the effects that screens can request, and background tasks |
//! | `style` | Terminal capabilities, colour themes, and text tones |
//! | `input` | Events, and the table of keys |

mod dialogs;
mod input;
mod model;
mod runtime;
mod screens;
mod style;
#[cfg(test)]
mod tests;
mod widgets;

pub use model::{LocalGame, Route, Viewing};
#[cfg(feature = "ssh")]
pub use runtime::remote;
pub use runtime::{Launch, run};
