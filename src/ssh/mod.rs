//! Serving a hosted game over SSH, so that a guest or a watcher needs only `ssh`.
//!
//! One thread runs every connection, and never waits for a front end. Each guest or watcher has a
//! thread of their own for that, with a bounded queue in each direction.
//!
//! | File | Job |
//! |---|---|
//! | `server` | Listening, and ending |
//! | `connection` | One connection, from its first byte to its last |
//! | `handler` | Answering its SSH requests, nearly all with no |
//! | `front_end` | Running a front end for it |
//! | `code`, `authenticator`, `pending` | The codes, slowing guesses, and the connections that are not in yet |
//! | `host_key`, `addresses`, `throttle`, `limits` | What they say |

mod addresses;
mod code;
mod connection;
mod front_end;
mod handler;
mod host_key;
mod limits;
mod pending;
mod server;
#[cfg(all(test, unix))]
mod tests;

pub use server::serve;
