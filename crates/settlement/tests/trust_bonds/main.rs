//! Bonds, tickets, continuity sessions and wills, as agents use them.
#![cfg(test)]

mod automatic_will;
mod bond;
mod continuity;
mod continuity_parties;
mod ticket;
mod will;

use agentpay_testkit::{App, Client, Response, Value, json, race};

const AGENT: &str = "acme/bot";
const VENDOR: &str = "vendor/api";
const STRANGER: &str = "other/bot";
const POOL: &str = "system/slash-pool";

/// Sends `{id}` to `/api/{route}`.
fn act(caller: &Client, route: &str, id: &str) -> Response {
    caller.post(&format!("/api/{route}"), json!({ "id": id }))
}

fn reputation(owner: &Client) -> i64 {
    credit(owner)["rep_score"].as_i64().unwrap()
}

/// An agent with $10 and 11 points of reputation to lose.
fn reputable(app: &App) -> agentpay_testkit::Agent {
    let agent = app.agent(AGENT, 11);
    agent.key.pay("elsewhere/api", 1).ok();
    assert_eq!(reputation(&agent.owner), 11);
    agent
}

// HELPERS
/// `body`, with the fields of `more` added.
fn with(mut body: Value, more: Value) -> Value {
    body.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    body
}

/// Asserts that `found` has every field of `expected`.
#[track_caller]
fn assert_has(found: &Value, expected: Value) {
    assert_eq!(*found, with(found.clone(), expected));
}

/// One field of each row.
#[track_caller]
fn column(rows: &Value, field: &str) -> Vec<Value> {
    rows.as_array().unwrap().iter().map(|row| row[field].clone()).collect()
}

/// The id of a thing in a reply.
#[track_caller]
fn id_of(thing: &Value) -> String {
    thing["id"].as_str().unwrap().to_owned()
}

/// The tasks of an account's ledger rows, newest first.
fn ledger_tasks(app: &App, account: &str) -> Vec<Value> {
    column(&app.anyone.get(&format!("/api/ledger?repo={account}")).ok()["transactions"], "task")
}

fn credit(owner: &Client) -> Value {
    owner.get("/api/me/credit").ok()["credit"].clone()
}

/// A key that may pay only `vendor/`.
fn fenced_key(owner: &Client) -> Client {
    owner.new_key(json!({ "preset": "money", "to_repo_allow": ["vendor/"] }))
}

/// Sends `count` requests at once, in turn from each of `callers` and to each of two gateways.
fn at_once(
    app: &App,
    count: usize,
    callers: &[&Client],
    send: impl Fn(&Client, usize) -> Response + Sync,
) -> Vec<Response> {
    let second = app.second_gateway();
    let urls = [&app.url, &second.url];
    race(count, |n| send(&callers[n % callers.len()].at(urls[n / callers.len() % 2]), n))
}
