//! The full-screen front end: keys and clicks become commands, and events become frames.
//!
//! A folder imports only from those below it here.
//!
//! | Folder | Holds |
//! |---|---|
//! | `runtime` | The terminal, the event loop, and the stack of screens |
//! | `screens`, `dialogs` | One for each screen, and for each window that opens over one |
//! | `widgets` | The board, lists, panels, and the canvas that they are drawn on |
//! | `model` | What screens share, what they can ask for, and work in the background |
//! | `style` | Colours and tones |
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

pub use model::{Route, Viewing};
#[cfg(feature = "ssh")]
pub use runtime::remote;
pub use runtime::{Launch, run};
