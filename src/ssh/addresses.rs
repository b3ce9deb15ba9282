//! Finding the addresses at which this machine can be reached, from its interfaces and routes. No
//! packet is sent.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, UdpSocket};

use itertools::Itertools;

/// Name prefixes of the interfaces that lead only to this machine's own containers and virtual
/// machines, on Linux, macOS and Windows.
const VIRTUAL: [&str; 10] = [
    "docker",
    "podman",
    "br-",
    "bridge",
    "veth",
    "virbr",
    "vmnet",
    "vmware",
    "vboxnet",
    "virtualbox",
];

/// One address of a network interface that is up, or is a tunnel.
#[derive(Clone, Copy)]
struct Interface<'a> {
    name: &'a str,
    address: IpAddr,
    is_tunnel: bool,
}

/// Returns the addresses at which a socket bound to `bound` can be reached. The one most likely to
/// work for a guest is first, and the list is never empty.
pub fn leading_to(bound: IpAddr) -> Vec<IpAddr> {
    if !bound.is_unspecified() {
        return vec![bound];
    }
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let working = interfaces.iter().filter(|it| it.is_oper_up() || it.is_p2p());
    let working =
        working.map(|it| Interface { name: &it.name, address: it.ip(), is_tunnel: it.is_p2p() });
    ranked(bound, on_the_default_route(bound), working)
}

/// Returns this machine's address on its default route. Connecting a UDP socket only chooses a
/// route, and sends nothing. The destinations are reserved for documentation, so only the default
/// route matches them.
fn on_the_default_route(bound: IpAddr) -> Option<IpAddr> {
    let elsewhere: IpAddr = match bound {
        IpAddr::V4(_) => Ipv4Addr::new(203, 0, 113, 1).into(),
        IpAddr::V6(_) => Ipv6Addr::new(0x2001, 0xdb8, 0, 0, 0, 0, 0, 1).into(),
    };
    let socket = UdpSocket::bind((bound, 0)).ok()?;
    socket.connect((elsewhere, 9)).ok()?;
    Some(socket.local_addr().ok()?.ip())
}

fn ranked<'a>(
    bound: IpAddr,
    routed: Option<IpAddr>,
    interfaces: impl Iterator<Item = Interface<'a>>,
) -> Vec<IpAddr> {
    let is_usable = |&Interface { name, address, .. }: &Interface| match address {
        // WSL 2 gives its loopback interface a private address too.
        _ if address.is_loopback() || name == "lo" => false,
        IpAddr::V4(address) => bound.is_ipv4() && !address.is_link_local(),
        IpAddr::V6(address) => bound.is_ipv6() && !address.is_unicast_link_local(),
    };
    let unlikeliness = |&Interface { name, address, is_tunnel }: &Interface| {
        // A VPN may take the default route, but a friend in the same room cannot reach its address.
        let is_routed = routed == Some(address) && !is_tunnel;
        let is_virtual = VIRTUAL.iter().any(|start| name.to_lowercase().starts_with(start));
        let is_at_home =
            matches!(address, IpAddr::V4(address) if address.octets().starts_with(&[192, 168]));
        (!is_routed, is_virtual, is_tunnel, !is_at_home)
    };
    let found = interfaces.filter(is_usable).sorted_by_key(unlikeliness);
    let found = found.map(|it| it.address).unique().collect_vec();
    match bound {
        _ if !found.is_empty() => found,
        IpAddr::V4(_) => vec![Ipv4Addr::LOCALHOST.into()],
        IpAddr::V6(_) => vec![Ipv6Addr::LOCALHOST.into()],
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(bound: &str, routed: Option<&str>, interfaces: &[(&str, &str)]) -> String {
        let parse = |address: &str| address.parse().unwrap();
        let interfaces = interfaces.iter().map(|&(name, address)| Interface {
            name,
            address: parse(address),
            is_tunnel: name == "tun0",
        });
        ranked(parse(bound), routed.map(parse), interfaces).iter().join(" ")
    }

    #[test]
    fn the_default_route_comes_first_whatever_the_interfaces_are_called() {
        // Windows calls VirtualBox's adapter "Ethernet 2", and bridges a real network as
        // "vEthernet".
        for other in ["VMware Network Adapter VMnet8", "Ethernet 2", "bridge100"] {
            for real in ["Wi-Fi", "vEthernet (External)"] {
                let all = [(other, "192.168.56.1"), (real, "10.0.0.7")];
                assert_eq!(shown("0.0.0.0", Some("10.0.0.7"), &all), "10.0.0.7 192.168.56.1");
            }
        }
        let wsl = [("lo", "127.0.0.1"), ("lo", "10.255.255.254"), ("eth0", "172.20.1.2")];
        assert_eq!(shown("0.0.0.0", Some("172.20.1.2"), &wsl), "172.20.1.2");
    }

    #[test]
    fn a_vpn_with_the_default_route_comes_after_the_local_network() {
        let all = [("tun0", "10.8.0.2"), ("bridge100", "192.168.64.1"), ("en0", "10.0.0.7")];
        assert_eq!(shown("0.0.0.0", Some("10.8.0.2"), &all), "10.0.0.7 10.8.0.2 192.168.64.1");
    }

    #[test]
    fn without_a_default_route_the_home_network_comes_first_and_containers_last() {
        let all = [
            ("lo", "127.0.0.1"),
            ("docker0", "172.17.0.1"),
            ("tun0", "10.8.0.2"),
            ("eth0", "169.254.3.3"),
            ("wlan0", "192.168.1.7"),
            ("wlan0", "fe80::1"),
            ("wlan0", "2001:db8::7"),
        ];
        assert_eq!(shown("0.0.0.0", None, &all), "192.168.1.7 10.8.0.2 172.17.0.1");
        assert_eq!(shown("::", None, &all), "2001:db8::7");
        assert_eq!(shown("0.0.0.0", None, &all[..1]), "127.0.0.1");
    }
}
