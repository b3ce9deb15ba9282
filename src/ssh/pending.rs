//! Limits on the connections that have not joined the game yet.
//!
//! When the list is full a new connection is still accepted, since otherwise idle connections could
//! keep the guest out. To make room, the oldest connection from the address with the most pending
//! connections is evicted.

use std::{collections::HashMap, net::IpAddr};

use itertools::Itertools;
use tokio::sync::oneshot;

use super::limits::{CONNECTIONS_A_SECOND, MOST_PENDING_CONNECTIONS};

/// A future that resolves when its pending connection is evicted and must close. Dropping it frees
/// the connection's slot.
pub type Eviction = oneshot::Receiver<()>;

/// The connections that have not joined the game yet. Dropping this evicts them all.
#[derive(Default)]
pub struct PendingConnections {
    /// Each connection's address, and the sender that is dropped to evict it. Oldest first.
    waiting: Vec<(IpAddr, oneshot::Sender<()>)>,
    /// The second (counted from the server's start) in which the latest connection arrived.
    second: u64,
    /// How many connections each address has made during `second`.
    arrivals: HashMap<IpAddr, usize>,
}

impl PendingConnections {
    /// Registers a new connection, evicting another if the list is full. Returns `None` if
    /// `address` has exceeded its limit of connections for this `second`.
    pub fn enter(&mut self, address: IpAddr, second: u64) -> Option<Eviction> {
        if std::mem::replace(&mut self.second, second) != second {
            self.arrivals.clear();
        }
        let address = network_of(address);
        let arrivals = self.arrivals.entry(address).or_default();
        *arrivals += 1;
        if *arrivals > CONNECTIONS_A_SECOND {
            return None;
        }
        self.waiting.retain(|(_, eviction)| !eviction.is_closed());
        let (sender, eviction) = oneshot::channel();
        self.waiting.push((address, sender));
        if self.waiting.len() > MOST_PENDING_CONNECTIONS {
            let counts = self.waiting.iter().counts_by(|&(address, _)| address);
            let most = counts.values().max();
            let oldest = self.waiting.iter().position(|(address, _)| counts.get(address) == most);
            self.waiting.remove(oldest.unwrap_or(0));
        }
        Some(eviction)
    }
}

/// Returns the address that limits are counted against. An IPv6 address is cut to its /64 prefix,
/// because one machine can use any address in its network.
fn network_of(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => IpAddr::V6((address.to_bits() >> 64 << 64).into()),
        address => address,
    }
}

#[cfg(test)]
mod tests {
    use tokio::sync::oneshot::error::TryRecvError;

    use super::*;

    #[test]
    fn a_flood_from_one_network_pushes_out_only_its_own() {
        let (mut pending, address) =
            (PendingConnections::default(), |text: &str| text.parse().unwrap());
        let mut guest = pending.enter(address("192.0.2.1"), 0).unwrap();
        let flood = (0..500).filter_map(|n| pending.enter(address(&format!("2001:db8::{n}")), 0));
        let mut flood = flood.collect_vec();
        assert_eq!(guest.try_recv(), Err(TryRecvError::Empty));
        let staying =
            flood.iter_mut().positions(|eviction| eviction.try_recv() == Err(TryRecvError::Empty));
        assert!(
            staying.eq(CONNECTIONS_A_SECOND - (MOST_PENDING_CONNECTIONS - 1)..CONNECTIONS_A_SECOND)
        );
        assert!(pending.enter(address("192.0.2.2"), 0).is_some());
        assert!(pending.enter(address("2001:db8::1"), 1).is_some());
    }
}
