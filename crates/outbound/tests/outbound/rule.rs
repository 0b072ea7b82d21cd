//! Nothing here opens a socket.

use agentpay_outbound::{Client, OutboundError, is_public};

fn check(allowed: &[&str], url: &str) -> Result<(), OutboundError> {
    let allowed: Vec<String> = allowed.iter().map(ToString::to_string).collect();
    Client::new(&allowed).unwrap().check(&url.parse().unwrap())
}

#[test]
fn reserved_addresses_are_not_public() {
    let v4 = "0.0.0.0 10.255.255.255 100.64.0.0 100.127.255.255 127.0.0.1 168.63.129.16 169.254.169.254 172.16.0.0 \
              172.31.255.255 192.0.0.192 192.0.2.1 192.88.99.1 192.168.1.1 198.19.0.1 198.51.100.1 203.0.113.1 \
              224.0.0.1 240.0.0.1 255.255.255.255";
    let v6 = ":: ::1 ::8.8.8.8 64:ff9b:1::1 100::1 2001::1 2001:db8::1 3fff::1 fc00::1 fd00:ec2::254 fe80::1 ff02::1";
    for address in v4.split_whitespace().chain(v6.split_whitespace()) {
        assert!(!is_public(address.parse().unwrap()), "{address}");
    }
}

#[test]
fn their_neighbours_are_public() {
    let addresses = "1.1.1.1 9.255.255.255 11.0.0.0 100.63.255.255 100.128.0.0 172.15.255.255 172.32.0.0 \
                     223.255.255.255 2001:4860:4860::8888 2606:4700::1111";
    for address in addresses.split_whitespace() {
        assert!(is_public(address.parse().unwrap()), "{address}");
    }
}

#[test]
fn an_ipv4_address_inside_an_ipv6_one_is_judged_as_itself() {
    for (private, public) in [
        ("::ffff:127.0.0.1", "::ffff:8.8.8.8"),
        ("64:ff9b::10.0.0.1", "64:ff9b::8.8.8.8"),
        ("2002:c0a8:101::1", "2002:808:808::1"),
    ] {
        assert!(!is_public(private.parse().unwrap()), "{private}");
        assert!(is_public(public.parse().unwrap()), "{public}");
    }
}

#[test]
fn a_private_host_is_refused_in_any_spelling() {
    let client = Client::new(&[]).unwrap();
    let hosts = "127.0.0.1 127.1 2130706433 0x7f.0.0.1 0177.0.0.1 [::1] [::ffff:7f00:1] LOCALHOST localhost. \
                 app.localhost printer.local db.internal example.com@10.0.0.1";
    for host in hosts.split_whitespace() {
        assert_eq!(client.check(&format!("https://{host}/").parse().unwrap()), Err(OutboundError::NotPublic), "{host}");
    }
}

#[test]
fn a_public_host_needs_https() {
    assert_eq!(check(&[], "https://example.com:8443/hook"), Ok(()));
    assert_eq!(check(&[], "http://example.com/hook"), Err(OutboundError::NotHttps));
    assert_eq!(check(&["example.com"], "ftp://example.com/hook"), Err(OutboundError::NotHttps));
}

#[test]
fn the_allow_list_exempts_exactly_its_hosts() {
    let allowed = [" Hooks.Internal ", "::1", "10.0.0.1"];
    for url in ["http://hooks.internal.:81/", "http://[::1]/", "https://10.0.0.1/"] {
        assert_eq!(check(&allowed, url), Ok(()), "{url}");
    }
    for url in ["http://other.hooks.internal/", "https://10.0.0.2/"] {
        assert_eq!(check(&allowed, url), Err(OutboundError::NotPublic), "{url}");
    }
}

#[test]
fn an_allow_list_entry_that_could_never_match_is_named() {
    for entry in ["http://127.0.0.1", "127.0.0.1:9000", "10.0.0.0/8", "*.example.com"] {
        let error = Client::new(&[entry.to_owned()]).unwrap_err();
        assert!(error.to_string().contains(entry), "{error}");
    }
}
