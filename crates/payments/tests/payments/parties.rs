//! Who is who on the scripted chain.

use agentpay_testkit::{Value, json};

use crate::node::Node;
use crate::wallet;

pub(crate) const NETWORK: &str = "eip155:84532";
pub(crate) const TREASURY_KEY: &str = "0x1111111111111111111111111111111111111111111111111111111111111111";
pub(crate) const TREASURY: &str = "0x19E7E376E7C213B7E7e7e46cc70A5dD086DAff2A";
pub(crate) const RELAYER_KEY: &str = "0x2222222222222222222222222222222222222222222222222222222222222222";
pub(crate) const RELAYER: &str = "0x1563915e194D8CfBA1943570603F7606A3115508";
pub(crate) const SHOP: &str = "0x5aAeb6053F3E94C9b9A09f33669435E7Ef1BeAed";

/// Requests look at the chain once, and never wait.
pub(crate) fn settings_for(node: &Node) -> Vec<(&str, &str)> {
    vec![
        ("X402__BASE__NETWORK", NETWORK),
        ("X402__BASE__RPC_URL", &node.url),
        ("X402__BASE__TREASURY_KEY", TREASURY_KEY),
        ("X402__BASE__RELAYER_KEY", RELAYER_KEY),
        ("X402__ALLOW_HOSTS", "127.0.0.1"),
        ("X402__WAIT_SECONDS", "0"),
    ]
}

pub(crate) fn offer(pay_to: &str, units: u64) -> Value {
    json!({
        "scheme": "exact", "network": NETWORK, "amount": units.to_string(), "asset": wallet::USDC.to_string(),
        "payTo": pay_to, "maxTimeoutSeconds": 300, "extra": { "name": "USDC", "version": "2" },
    })
}
