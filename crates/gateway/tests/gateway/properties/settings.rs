//! Settings are only read here. Nothing is started, and no name is looked up.

use std::fs;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use agentpay_runtime::Settings;
use agentpay_testkit::json;
use agentpay_testkit::property::{any_case, for_all, for_fewer};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

fn load(variables: &[(&str, &str)]) -> Result<Settings, String> {
    let variables = variables.iter().map(|(name, value)| (format!("AGENTPAY__{name}"), (*value).to_owned()));
    Settings::load(None, variables).map_err(|error| error.to_string())
}

#[test]
fn a_network_trusts_the_addresses_that_share_its_leading_bits_in_either_notation() {
    for_all((any::<u32>(), 1..=32_u32, 0..32_u32, any::<bool>()), |(bits, length, flipped, is_mapped)| {
        let address = Ipv4Addr::from_bits(bits);
        let network = match (is_mapped, length) {
            (false, 32) => address.to_string(),
            (true, 32) => address.to_ipv6_mapped().to_string(),
            (false, _) => format!("{address}/{length}"),
            (true, _) => format!("{}/{}", address.to_ipv6_mapped(), 96 + length),
        };
        let server = load(&[("SERVER__TRUSTED_PROXIES", &format!(" {network} ,"))]).unwrap().server;
        let peer = Ipv4Addr::from_bits(bits ^ (1 << (31 - flipped)));
        assert!(server.is_trusted_proxy(address.into()));
        for peer in [IpAddr::from(peer), peer.to_ipv6_mapped().into()] {
            assert_eq!(server.is_trusted_proxy(peer), flipped >= length, "{peer}");
        }
    });
}

#[test]
fn a_url_gives_the_origin_that_a_browser_would_send() {
    for_all(("https://[a-z]{1,8}\\.example(:8[0-9]{3})?", "/?", any::<bool>()), |(origin, slash, is_shouted)| {
        let written = format!(" {}{slash} ", if is_shouted { origin.to_uppercase() } else { origin.clone() });
        let server = load(&[("SERVER__PUBLIC_URL", &written), ("SERVER__ALLOWED_ORIGINS", &written)]).unwrap().server;
        assert_eq!((server.base_url(), server.allowed_origins()), (origin.clone(), vec![origin]));
    });
}

#[test]
fn a_file_and_the_environment_give_the_same_settings() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let origins = vec("https://[a-z]{1,8}\\.example", 0..3);
    let values = (any_case("live"), any::<(IpAddr, u16)>(), origins, 1..=64, any::<bool>());
    for_fewer(2, (values, "\u{feff}?", "\n|\r\n"), |((mode, bind, origins, parallelism, proof), mark, line_end)| {
        let bind = SocketAddr::from(bind);
        let toml = format!(
            "{mark}mode = '{mode}'\ndatabase.parallelism = {parallelism}\nclaims.always_require_proof = {proof}\n\
             [server]\nbind = '{bind}'\nallowed_origins = {}\n",
            json!(origins)
        );
        fs::write(file.path(), toml.replace('\n', &line_end)).unwrap();
        let from_file = Settings::load(Some(file.path()), []).unwrap();
        let from_environment = load(&[
            ("MODE", &mode),
            ("DATABASE__PARALLELISM", &format!(" {parallelism} ")),
            ("CLAIMS__ALWAYS_REQUIRE_PROOF", if proof { "1" } else { "FALSE" }),
            ("SERVER__BIND", &bind.to_string()),
            ("SERVER__ALLOWED_ORIGINS", &origins.join(", ")),
        ]);
        assert_eq!(from_file.server.bind, bind);
        assert_eq!(format!("{from_file:?}"), format!("{:?}", from_environment.unwrap()));
    });
}

#[test]
fn any_value_is_taken_or_refused_by_its_settings_name() {
    let names = vec![
        "MODE",
        "DATABASE__PARALLELISM",
        "SERVER__PUBLIC_URL",
        "SERVER__TRUSTED_PROXIES",
        "SERVER__ALLOWED_ORIGINS",
        "CLAIMS__ALWAYS_REQUIRE_PROOF",
        "OAUTH__ALLOW",
        "OAUTH__GITLAB__BASE_URL",
        "COORDINATION__MAX_FILE_BYTES",
        "X402__MIN_TRANSFER",
        "X402__SOLANA__COMMITMENT",
    ];
    for_all((select(names), prop_oneof![any::<String>(), "[-0-9.:/@,e*]{1,12}"]), |(name, value)| {
        if let Err(message) = load(&[(name, &value)]) {
            assert!(message.contains(name), "{message}");
        }
    });
}

#[test]
fn a_proxy_written_as_a_dual_stack_socket_shows_it_is_trusted() {
    let server = load(&[("SERVER__TRUSTED_PROXIES", "::ffff:10.0.0.1, 2001:db8::1")]).unwrap().server;
    let peers = ["10.0.0.1", "10.0.0.2", "2001:db8::1", "2001:db8::2"];
    assert_eq!(peers.map(|peer| server.is_trusted_proxy(peer.parse().unwrap())), [true, false, true, false]);
}
