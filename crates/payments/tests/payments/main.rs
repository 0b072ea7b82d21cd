//! x402 through the API, against a scripted node and seller.
#![cfg(test)]

mod deposits;
mod facilitator;
mod node;
mod properties;
mod purchase_faults;
mod purchase_gate;
mod purchases;
mod seller;
mod server;
mod settings;
mod transfers;
mod wallet;
mod withdrawals;

use agentpay_testkit::{App, Client, Response, Value, json};

use node::Node;
use server::encode;

const NETWORK: &str = "eip155:84532";
const AGENT: &str = "acme/bot";
const HELD: &str = "system/x402";
const FETCH: &str = "/api/x402/fetch";

const TREASURY_KEY: &str = "0x1111111111111111111111111111111111111111111111111111111111111111";
const TREASURY: &str = "0x19E7E376E7C213B7E7e7e46cc70A5dD086DAff2A";
const RELAYER_KEY: &str = "0x2222222222222222222222222222222222222222222222222222222222222222";
const RELAYER: &str = "0x1563915e194D8CfBA1943570603F7606A3115508";
const SHOP: &str = "0x5aAeb6053F3E94C9b9A09f33669435E7Ef1BeAed";

/// Requests look at the chain once, and never wait.
fn settings_for(node: &Node) -> Vec<(&str, &str)> {
    vec![
        ("X402__BASE__NETWORK", NETWORK),
        ("X402__BASE__RPC_URL", &node.url),
        ("X402__BASE__TREASURY_KEY", TREASURY_KEY),
        ("X402__BASE__RELAYER_KEY", RELAYER_KEY),
        ("X402__ALLOW_HOSTS", "127.0.0.1"),
        ("X402__WAIT_SECONDS", "0"),
    ]
}

fn start_with(overrides: &[(&str, &str)]) -> (App, Node) {
    let node = Node::start();
    (App::with(&[&settings_for(&node), overrides].concat()), node)
}

fn start() -> (App, Node) {
    start_with(&[])
}

fn offer(pay_to: &str, units: u64) -> Value {
    json!({
        "scheme": "exact", "network": NETWORK, "amount": units.to_string(), "asset": wallet::USDC.to_string(),
        "payTo": pay_to, "maxTimeoutSeconds": 300, "extra": { "name": "USDC", "version": "2" },
    })
}

/// `object`, with some fields added or replaced.
fn with(mut object: Value, changes: Value) -> Value {
    object.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    object
}

/// A new payment of one dollar to the treasury.
fn dollar() -> Value {
    wallet::sign(&wallet::authorize(TREASURY, 1_000_000))
}

fn deposit(client: &Client, payment: &Value) -> Response {
    client.with("payment-signature", &encode(payment)).post("/api/x402/deposit", json!({ "amount": 1 }))
}

/// The body of a 202.
#[track_caller]
fn accepted(response: Response) -> Value {
    assert_eq!(response.status, 202, "{}", response.text);
    response.json
}

/// The transfer that `reply` names, as it stands now.
fn transfer_of(client: &Client, reply: &Value) -> Value {
    client.get(&format!("/api/x402/transfers/{}", reply["transfer_id"].as_str().unwrap())).ok()["transfer"].take()
}
