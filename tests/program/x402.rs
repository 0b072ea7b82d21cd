use agentpay_testkit::{Process, Storage};

use crate::{AGENTPAY, agentpay};

#[test]
fn new_keys_are_settings_that_the_check_reads_and_never_prints() {
    let storage = Storage::new();
    let mut unset = agentpay(&storage, &["x402", "check"]);
    assert!(unset.wait().code() == Some(2) && unset.stderr().contains("AGENTPAY__X402__BASE__RPC_URL"));

    let mut keygen = agentpay(&storage, &["x402", "keygen"]);
    assert!(keygen.wait().success());
    let printed = keygen.stdout();
    let keys: Vec<_> = printed.lines().filter_map(|line| line.strip_prefix("AGENTPAY__")?.split_once('=')).collect();
    let treasury = printed.split(' ').nth(1).unwrap();

    // A gateway is no node, so it answers the check with a 404.
    let mut gateway = agentpay(&storage, &["serve"]);
    let url = format!("{}/an-api-key-of-the-node", gateway.url());
    let chain = [("X402__BASE__NETWORK", "base-sepolia"), ("X402__BASE__RPC_URL", &url)];
    let mut check = Process::spawn(AGENTPAY, &["x402", "check"], &storage, &[&keys[..], &chain].concat());
    assert_eq!(check.wait().code(), Some(1), "{}", check.stderr());

    let report = check.stdout() + &check.stderr();
    assert!(report.contains("did not answer eth_chainId") && report.contains(treasury), "{report}");
    assert!(!report.contains("an-api-key") && keys.iter().all(|(_, key)| !report.contains(key)));
}
