//! x402's messages, addresses and transactions, on generated input.

mod solana;
mod wire;

use agentpay_testkit::{Client, Value, json};

/// What a case of a few requests costs, beside one that only calls a function.
const REQUESTS: u32 = 8;

/// The facilitator's reason to refuse the payment, or `valid`.
fn verdict(key: &Client, payment: &Value, offer: &Value) -> String {
    let reply = key.post("/x402/verify", json!({ "paymentPayload": payment, "paymentRequirements": offer }));
    assert_eq!(reply.status, 200, "{}", reply.text);
    assert_eq!(reply.json["isValid"], reply.json["invalidReason"].is_null());
    reply.json["invalidReason"].as_str().unwrap_or("valid").to_owned()
}
