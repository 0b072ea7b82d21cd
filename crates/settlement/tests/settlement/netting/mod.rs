//! Netting and clearing, as agents and their owners use them.

mod bilateral;
mod clearing;
mod large_window;
mod live;
mod once;
mod staged_keys;

use agentpay_testkit::{Agent, App, Client, Value, json};

const A: &str = "acme/bot-a";
const B: &str = "acme/bot-b";
const C: &str = "vendor/api";
const NETTING: &str = "/api/netting/run";
const CLEARING: &str = "/api/clearing/run";

/// Three users' agents, with $100 each.
fn three(app: &App) -> [Agent; 3] {
    [A, B, C].map(|id| app.agent(id, 100))
}

fn pay_all(payments: &[(&Agent, &str, u32)]) {
    payments.iter().for_each(|(from, to, amount)| drop(from.key.pay(to, *amount).ok()));
}

/// Leaves `A` $2.50 down and `B` $2.50 up.
fn trade(a: &Agent, b: &Agent) {
    a.key.pay(B, 10).ok();
    b.key.pay(A, 7.5).ok();
}

#[track_caller]
fn soft(caller: &Client, path: &str) -> Value {
    caller.post(path, json!({})).ok()
}

#[track_caller]
fn hard(caller: &Client, path: &str) -> Value {
    caller.post(path, json!({ "apply_balances": true })).ok()
}

/// These fields of each item in a list.
#[track_caller]
fn columns(list: &Value, fields: &[&str]) -> Value {
    list.as_array().unwrap().iter().map(|item| row(item, fields)).collect()
}

fn row(item: &Value, fields: &[&str]) -> Value {
    fields.iter().map(|field| item[field].clone()).collect()
}

#[track_caller]
fn skipped(run: &Value) -> Value {
    columns(&run["skipped"], &["repo", "amount", "code"])
}

#[track_caller]
fn nets(run: &Value) -> Value {
    columns(&run["positions"], &["repo_id", "net_amount"])
}
