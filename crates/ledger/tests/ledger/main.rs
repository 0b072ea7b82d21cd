//! The books, as clients and the operator see them.
#![cfg(test)]

mod audit;
mod balances;
mod credit;
mod entries;
mod live;
mod operator;
mod receipts;

use agentpay_testkit::{Client, Value};

/// One field of each transaction that `path` lists.
fn column(client: &Client, path: &str, field: &str) -> Vec<Value> {
    let page = client.get(path).ok();
    let rows = page["transactions"].as_array().unwrap();
    assert_eq!(page["count"], rows.len());
    rows.iter().map(|row| row[field].clone()).collect()
}

/// Asserts that `found` has every field of `expected`.
#[track_caller]
fn assert_has(found: &Value, expected: Value) {
    for (name, value) in expected.as_object().unwrap() {
        assert_eq!(found.get(name), Some(value), "{name} of {found}");
    }
}
