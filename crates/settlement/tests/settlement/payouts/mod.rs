//! Streams, commits, pools and splits, as agents use them.

mod commit;
mod pool;
mod pool_parties;
mod split;
mod stream;

use agentpay_testkit::{App, Client, Response, Value, json, race};

const PAYER: &str = "acme/buyer";
const PAYEE: &str = "vendor/api";
const STRANGER: &str = "other/bot";

/// `body`, with the fields of `more` added.
pub(crate) fn with(mut body: Value, more: Value) -> Value {
    body.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    body
}

/// Asserts that `found` has every field of `expected`.
#[track_caller]
pub(crate) fn assert_has(found: &Value, expected: Value) {
    assert_eq!(*found, with(found.clone(), expected));
}

/// One field of each row.
#[track_caller]
pub(crate) fn column(rows: &Value, field: &str) -> Vec<Value> {
    rows.as_array().unwrap().iter().map(|row| row[field].clone()).collect()
}

/// The id of a thing in a reply.
#[track_caller]
pub(crate) fn id_of(thing: &Value) -> String {
    thing["id"].as_str().unwrap().to_owned()
}

/// The tasks of an account's ledger rows, newest first.
pub(crate) fn ledger_tasks(app: &App, account: &str) -> Vec<Value> {
    column(&app.anyone.get(&format!("/api/ledger?repo={account}")).ok()["transactions"], "task")
}

pub(crate) fn credit(owner: &Client) -> Value {
    owner.get("/api/me/credit").ok()["credit"].clone()
}

/// A key that may pay only `vendor/`.
pub(crate) fn fenced_key(owner: &Client) -> Client {
    owner.new_key(json!({ "preset": "money", "to_repo_allow": ["vendor/"] }))
}

/// Sends `count` requests at once, in turn from each of `callers` and to each of two gateways.
pub(crate) fn at_once(
    app: &App,
    count: usize,
    callers: &[&Client],
    send: impl Fn(&Client, usize) -> Response + Sync,
) -> Vec<Response> {
    let second = app.second_gateway();
    let urls = [&app.url, &second.url];
    race(count, |n| send(&callers[n % callers.len()].at(urls[n / callers.len() % 2]), n))
}
