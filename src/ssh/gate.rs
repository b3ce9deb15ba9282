//! Judging codes, slowly while someone is guessing.

use std::{sync::Mutex, time::Instant};

use anyhow::{Context, Result};
use hus_engine::lock::locked;
use hus_record::GameId;
use russh::keys::PrivateKey;

use super::{code::Code, limits::Times};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Visitor {
    Guest,
    Watcher,
}

pub struct Gate {
    pub guest_code: Code,
    pub watcher_code: Code,
    last_wrong: Mutex<Option<Instant>>,
}

impl Gate {
    pub fn new(key: &PrivateKey, invitation: GameId) -> Result<Gate> {
        let secret =
            key.key_data().ed25519().context("the host key is not Ed25519")?.private.to_bytes();
        let code = |purpose: &str| Code::derived(&secret, &format!("{purpose} {invitation}"));
        Ok(Gate {
            guest_code: code("guest"),
            watcher_code: code("watcher"),
            last_wrong: Mutex::new(None),
        })
    }

    /// A right code waits as long as a wrong one, or a guesser could hang up on any wait. Nothing
    /// is counted against an address, since through a tunnel the guest has the same one.
    pub async fn judge(&self, user: &str, times: &Times) -> Option<Visitor> {
        let last_wrong = *locked(&self.last_wrong);
        if last_wrong.is_some_and(|then| then.elapsed() < times.guesses_remembered) {
            tokio::time::sleep(times.guess_delay).await;
        }
        match Code::read(user) {
            Some(code) if code == self.watcher_code => Some(Visitor::Watcher),
            Some(code) if code == self.guest_code => Some(Visitor::Guest),
            _ => {
                *locked(&self.last_wrong) = Some(Instant::now());
                None
            }
        }
    }
}
