//! Serving a hosted game over SSH, so that a guest or a watcher needs only `ssh`.
//!
//! One thread runs all the connections, and never blocks on a front end. Each guest's or watcher's
//! front end runs on its own thread, joined to its connection by a bounded queue in each direction.
//!
//! | File | Job |
//! |---|---|
//! | `server` | Binding the port, accepting connections and shutting down |
//! | `connection` | The life of one connection, from handshake to close |
//! | `handler` | Answering a connection's SSH requests, most of which are refused |
//! | `front_end` | Running a guest's or watcher's front end on its own thread |
//! | `code` | The login codes, checking them, and slowing down guesses |
//! | `pending` | Limiting the connections that have not joined the game yet |
//! | `host_key` | Creating and loading the SSH host key |
//! | `addresses` | Finding this machine's addresses for the invitation |
//! | `limits` | Resource limits, timeouts and the input throttle |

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
