//! How the guard reads a host. It is asked as a pure function, so nothing is dialled.

use std::net::Ipv4Addr;

use agentpay_outbound::{Client, is_public};
use agentpay_testkit::property::for_all;
use proptest::prelude::*;

fn allows(client: &Client, url: &str) -> bool {
    client.check(&url.parse().unwrap()).is_ok()
}

#[test]
fn an_address_gets_one_verdict_in_every_notation() {
    let client = Client::new(&[]).unwrap();
    let first = prop_oneof![any::<u8>(), prop::sample::select(&[0, 10, 100, 127, 172, 192, 198, 224][..])];
    for_all((first, any::<[u8; 3]>()), |(a, [b, c, d])| {
        let address = Ipv4Addr::new(a, b, c, d);
        let (bits, verdict) = (address.to_bits(), is_public(address.into()));
        assert!(!(verdict && (address.is_private() || address.is_loopback() || address.is_multicast())));
        let hosts = [format!("{address}."), format!("{bits}"), format!("{bits:#x}"), format!("0{a:o}.{b}.{c}.{d}")];
        for host in hosts.into_iter().chain([format!("[::ffff:{address}]"), format!("[64:ff9b::{address}]")]) {
            assert_eq!(allows(&client, &format!("https://{host}/")), verdict, "{host}");
        }
    });
}

#[test]
fn an_allowed_host_is_exempt_in_any_spelling_and_its_neighbours_are_not() {
    let client = Client::new(&[" Hooks.Example. ".to_owned()]).unwrap();
    for_all(("(|a|a\\.)[hH]ooks\\.[eE]xample(|\\.|s|\\.a)", "(:[1-9][0-9]{0,3})?"), |(host, port)| {
        let is_same = host.trim_end_matches('.').eq_ignore_ascii_case("hooks.example");
        assert_eq!(allows(&client, &format!("http://{host}{port}/")), is_same);
    });
}
