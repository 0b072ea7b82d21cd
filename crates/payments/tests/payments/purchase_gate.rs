use agentpay_testkit::{json, race, tally};

use crate::seller::Seller;
use crate::{AGENT, FETCH, HELD, SHOP, offer, start, start_with, with};

#[test]
fn the_gate_sees_the_sellers_host_and_runs_before_anything_is_signed() {
    let (app, node) = start();
    let (agent, seller) = (app.agent(AGENT, 1), Seller::on(&node));
    let key_with = |fence| agent.owner.new_key(with(json!({ "preset": "pay" }), fence));

    key_with(json!({ "max_amount_usd": 0.04 })).post(FETCH, seller.order()).refused(403, "key_amount_exceeded");
    agent.owner.post("/api/me/policy", json!({ "allow_to": "x402/*.example.com" })).ok();
    agent.key.post(FETCH, seller.order()).refused(403, "policy_allow_to");
    agent.owner.post("/api/me/policy", json!({ "allow_to": "x402/127.0.0.1" })).ok();
    agent.key.post(FETCH, seller.order()).ok();
    agent.owner.post("/api/me/safety/lock", json!({ "reason": "a test" })).ok();
    assert_eq!(agent.key.post(FETCH, seller.order()).status, 403);

    assert_eq!((app.balances([AGENT]), seller.state().payments.len()), (["0.95".into()], 1));
    let logged = |kind| agent.owner.get(&format!("/api/me/security-events?kind={kind}")).ok()["count"].take();
    assert_eq!(["pay.ok", "pay.fail", "scope.deny"].map(logged), [1, 3, 1]);
}

#[test]
fn a_key_that_keeps_probing_its_fence_through_purchases_is_disabled() {
    let (app, node) = start_with(&[("SAFETY__DENIAL_MAX", "3")]);
    let (agent, seller) = (app.agent(AGENT, 1), Seller::on(&node));
    let key = agent.owner.new_key(json!({ "preset": "pay", "max_amount_usd": 0.04 }));
    for _ in 0..3 {
        key.post(FETCH, seller.order()).refused(403, "key_amount_exceeded");
    }
    assert_eq!(key.post(FETCH, seller.order()).code(), "key_disabled");
}

#[test]
fn a_purchase_waits_for_approval_which_pays_once_and_only_that_price() {
    let (app, node) = start();
    let (agent, seller) = (app.agent(AGENT, 1), Seller::on(&node));
    agent.owner.post("/api/me/approval-settings", json!({ "approve_over_usd": 0.05 })).ok();
    let id = agent.key.post(FETCH, seller.order()).refused(403, "approval_required")["approval_id"].take();
    agent.owner.post("/api/me/approvals/decide", json!({ "id": id, "decision": "approve" })).ok();
    let approved = agent.key.with("x-approval-id", id.as_str().unwrap());

    seller.state().offers = vec![offer(SHOP, 60_000)];
    approved.post(FETCH, seller.order()).refused(403, "approval_mismatch");
    seller.state().offers = vec![offer(SHOP, 50_000)];
    node.state().usdc = 49_999;
    approved.post(FETCH, seller.order()).refused(503, "treasury_short");
    node.state().usdc = 1_000_000;
    approved.post(FETCH, seller.order()).ok();
    approved.post(FETCH, seller.order()).refused(403, "approval_consumed");
    assert_eq!((app.balances([AGENT]), seller.state().payments.len()), (["0.95".into()], 1));
}

#[test]
fn racing_purchases_spend_only_cash() {
    let (app, node) = start();
    let (agent, seller, second) = (app.agent(AGENT, 0), Seller::on(&node), app.second_gateway());
    app.deposit(AGENT, 0.12);
    agent.owner.post("/api/me/credit", json!({ "credit_limit": 10 })).ok();

    let replies = race(6, |n| agent.key.at([&app.url, &second.url][n % 2]).post(FETCH, seller.order()));

    assert_eq!(tally(&replies), [("insufficient_funds", 4), ("ok", 2)]);
    assert_eq!(app.balances([AGENT, "system/credit"]), ["0.02", "0"]);
}

#[test]
fn the_treasury_signs_for_no_more_than_it_has() {
    let (app, node) = start();
    let (agents, seller) = ([0, 1, 2, 3].map(|n| app.agent(&format!("user{n}/bot"), 1)), Seller::on(&node));
    (node.state().usdc, seller.state().settles) = (149_999, false);

    let replies = race(4, |n| agents[n].key.post(FETCH, seller.order()));

    assert_eq!(tally(&replies), [("ok", 2), ("treasury_short", 2)]);
    assert_eq!(app.balances([HELD]), ["0.1"]);
}
