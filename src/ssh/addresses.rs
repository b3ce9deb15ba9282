//! Where this machine can be reached, found from its interfaces without sending anything.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};

use itertools::Itertools;

/// The beginnings of the names of interfaces that lead only to this machine's own containers.
const VIRTUAL: [&str; 7] = ["docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "podman"];

/// The addresses that lead to a socket that is `bound` here, the likeliest first. Never empty.
pub fn leading_to(bound: IpAddr) -> Vec<IpAddr> {
    if !bound.is_unspecified() {
        return vec![bound];
    }
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let working = interfaces.iter().filter(|it| it.is_oper_up() || it.is_p2p());
    ranked(bound, working.map(|it| (it.name.as_str(), it.ip())))
}

fn ranked<'a>(bound: IpAddr, interfaces: impl Iterator<Item = (&'a str, IpAddr)>) -> Vec<IpAddr> {
    let is_usable = |&(_, address): &(&str, IpAddr)| match address {
        _ if address.is_loopback() => false,
        IpAddr::V4(address) => bound.is_ipv4() && !address.is_link_local(),
        IpAddr::V6(address) => bound.is_ipv6() && !address.is_unicast_link_local(),
    };
    let unlikeliness = |&(name, address): &(&str, IpAddr)| {
        let is_virtual = VIRTUAL.iter().any(|start| name.to_lowercase().starts_with(start));
        let is_at_home =
            matches!(address, IpAddr::V4(address) if address.octets().starts_with(&[192, 168]));
        (is_virtual, !is_at_home)
    };
    let found = interfaces.filter(is_usable).sorted_by_key(unlikeliness);
    let found = found.map(|(_, address)| address).unique().collect_vec();
    match bound {
        _ if !found.is_empty() => found,
        IpAddr::V4(_) => vec![Ipv4Addr::LOCALHOST.into()],
        IpAddr::V6(_) => vec![Ipv6Addr::LOCALHOST.into()],
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(bound: &str, interfaces: &[(&str, &str)]) -> String {
        let parsed = interfaces.iter().map(|&(name, address)| (name, address.parse().unwrap()));
        ranked(bound.parse().unwrap(), parsed).iter().join(" ")
    }

    #[test]
    fn the_home_network_comes_first_and_containers_last() {
        let all = [
            ("lo", "127.0.0.1"),
            ("docker0", "172.17.0.1"),
            ("tun0", "10.8.0.2"),
            ("eth0", "169.254.3.3"),
            ("wlan0", "192.168.1.7"),
            ("wlan0", "fe80::1"),
            ("wlan0", "2001:db8::7"),
        ];
        assert_eq!(shown("0.0.0.0", &all), "192.168.1.7 10.8.0.2 172.17.0.1");
        assert_eq!(shown("::", &all), "2001:db8::7");
        assert_eq!(shown("0.0.0.0", &all[..1]), "127.0.0.1");
    }
}
