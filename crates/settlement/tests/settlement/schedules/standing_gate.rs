use agentpay_testkit::{App, json};

use super::standing::{history, open, order, try_open};
use super::{BUYER, SELLER, assert_has};

#[test]
fn a_refused_run_skips_its_tick_and_the_next_one_pays() {
    let app = App::sandbox();
    let buyer = app.agent(BUYER, 0);
    let id = open(&buyer.key, json!({}));
    let error = || order(&buyer.key, &id)["last_error"].as_str().unwrap().to_owned();
    app.advance(60);
    assert!(error().starts_with("insufficient_funds"));
    app.deposit(BUYER, 5);
    buyer.owner.post("/api/me/policy", json!({ "task_prefixes": ["ocr:"] })).ok();
    try_open(&buyer.key, json!({})).refused(403, "policy_task_prefix");
    app.advance(60);
    assert!(error().starts_with("policy_task_prefix"));
    buyer.owner.post("/api/me/policy", json!({ "task_prefixes": ["standing:"] })).ok();
    app.advance(60);
    assert_has(&order(&buyer.key, &id), json!({ "status": "active", "runs_done": 1, "last_error": null }));
    assert_eq!(history(&buyer.key, &id), json!(["opened", "skipped", "skipped", "run"]));
}

#[test]
fn opening_uses_no_budget_and_each_run_does() {
    let app = App::sandbox();
    let buyer = app.agent(BUYER, 10);
    buyer.owner.post("/api/me/safety", json!({ "daily_budget": 2 })).ok();
    for _ in 0..3 {
        open(&buyer.key, json!({}));
    }
    app.advance(60);
    assert_eq!(app.balances([SELLER]), ["2"]);
    assert_eq!(app.events("standing.skipped")[0]["last_error"], "daily_budget");
}

#[test]
fn orders_that_fall_due_together_wait_their_turn_and_never_trip_the_kill_switch() {
    let app = App::with(&[("SAFETY__SPIKE_TX_PER_SEC", "3"), ("SAFETY__BURST_MAX", "3")]);
    let buyer = app.agent(BUYER, 20);
    for _ in 0..10 {
        open(&buyer.key, json!({ "interval_sec": 3600 }));
        app.pass_time(2);
    }
    buyer.owner.post("/api/me/safety", json!({ "velocity_max_tx": 6 })).ok();
    app.advance(3600);
    assert_eq!(app.balances([SELLER]), ["6"]);
    assert_eq!(app.events("standing.delayed").len(), 4);
    app.advance(6);
    assert_eq!(app.balances([SELLER]), ["10"]);
    buyer.key.pay(SELLER, 1).ok();
    assert!(app.events("agent.runaway_loop").is_empty());
}

#[test]
fn a_run_that_passes_the_dollar_window_is_tried_again_as_soon_as_it_fits() {
    let app = App::sandbox();
    let buyer = app.agent(BUYER, 10);
    buyer.owner.post("/api/me/safety", json!({ "velocity_max_usd": 2 })).ok();
    open(&buyer.key, json!({ "interval_sec": 600 }));
    app.advance(565);
    buyer.key.pay(SELLER, 2).ok();
    [35, 20].into_iter().for_each(|seconds| app.advance(seconds));
    assert_eq!((app.balances([SELLER]), app.events("standing.delayed").len()), (["2".to_owned()], 1));
    app.advance(5);
    assert_eq!(app.balances([SELLER]), ["3"]);
}

#[test]
fn each_run_that_needs_approval_waits_for_one_of_its_own() {
    let app = App::sandbox();
    let buyer = app.agent(BUYER, 10);
    buyer.owner.post("/api/me/approval-settings", json!({ "approve_over_usd": 1 })).ok();
    let decide = |id, decision: &str| {
        buyer.owner.post("/api/me/approvals/decide", json!({ "id": id, "decision": decision })).ok();
    };
    let asked =
        try_open(&buyer.key, json!({ "interval_sec": 600 })).refused(403, "approval_required")["approval_id"].clone();
    decide(asked.clone(), "approve");
    let id = open(&buyer.key.with("x-approval-id", asked.as_str().unwrap()), json!({ "interval_sec": 600 }));
    let awaited = || order(&buyer.key, &id)["approval_id"].clone();

    [600, 600, 30, 30].into_iter().for_each(|seconds| app.advance(seconds));
    assert_eq!(app.balances([SELLER]), ["1"]);
    decide(awaited(), "approve");
    app.advance(30);
    assert_eq!(app.balances([SELLER]), ["2"]);

    // Left undecided, the request expires and is made again.
    [600, 3600, 30].into_iter().for_each(|seconds| app.advance(seconds));
    assert_eq!(app.events("approval.requested").len(), 4);
    decide(awaited(), "reject");
    app.advance(30);
    let steps = json!(["opened", "run", "delayed", "run", "delayed", "delayed", "delayed", "skipped"]);
    assert_eq!(history(&buyer.key, &id), steps);
    assert_eq!(app.balances([SELLER]), ["2"]);
}

#[test]
fn an_approval_outlasts_a_run_that_lacked_funds() {
    let app = App::sandbox();
    let buyer = app.agent(BUYER, 0);
    let id = open(&buyer.key, json!({}));
    buyer.owner.post("/api/me/approval-settings", json!({ "approve_over_usd": 1 })).ok();
    app.advance(60);
    let asked = order(&buyer.key, &id)["approval_id"].clone();
    buyer.owner.post("/api/me/approvals/decide", json!({ "id": asked, "decision": "approve" })).ok();
    app.advance(30);
    app.deposit(BUYER, 5);
    app.advance(60);
    assert_eq!(history(&buyer.key, &id), json!(["opened", "delayed", "skipped", "run"]));
}
