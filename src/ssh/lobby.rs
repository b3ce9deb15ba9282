//! The connections that have not got into the game yet.
//!
//! A newcomer is never turned away, or idle connections could keep the guest out. In a full lobby
//! it takes the place of the oldest connection from the address that has the most.

use std::net::IpAddr;

use itertools::Itertools;
use tokio::sync::oneshot;

use super::limits::LOBBY_SIZE;

/// It resolves if its connection must go. Dropping it gives the place up.
pub type Place = oneshot::Receiver<()>;

/// Oldest first. Dropping it ends them all.
#[derive(Default)]
pub struct Lobby(Vec<(IpAddr, oneshot::Sender<()>)>);

impl Lobby {
    pub fn enter(&mut self, address: IpAddr) -> Place {
        self.0.retain(|(_, place)| !place.is_closed());
        let (sender, place) = oneshot::channel();
        self.0.push((network_of(address), sender));
        if self.0.len() > LOBBY_SIZE {
            let counts = self.0.iter().counts_by(|&(address, _)| address);
            let most = counts.values().max();
            let oldest = self.0.iter().position(|(address, _)| counts.get(address) == most);
            self.0.remove(oldest.unwrap_or(0));
        }
        place
    }
}

/// With IPv6, one machine can use any address in its network.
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
        let (mut lobby, address) = (Lobby::default(), |text: &str| text.parse().unwrap());
        let mut guest = lobby.enter(address("192.0.2.1"));
        let mut flood =
            Vec::from_iter((0..500).map(|n| lobby.enter(address(&format!("2001:db8::{n}")))));
        assert_eq!(guest.try_recv(), Err(TryRecvError::Empty));
        let staying =
            flood.iter_mut().positions(|place| place.try_recv() == Err(TryRecvError::Empty));
        assert!(staying.eq(500 - (LOBBY_SIZE - 1)..500));
    }
}
