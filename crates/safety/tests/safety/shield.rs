use agentpay_testkit::{ADMIN_SECRET, App, json};

use crate::{BUYER, SELLER, hold};

#[test]
fn a_global_freeze_stops_new_spends_on_every_gateway_and_lets_holds_end() {
    let app = App::sandbox();
    let (agent, second) = (app.agent(BUYER, 10), app.second_gateway());
    let key = agent.key.at(&second.url);
    let escrows = [1, 2].map(|amount| json!({ "escrow_id": hold(&key, amount).ok()["escrow_id"] }));

    app.admin.post("/api/admin/shield", json!({ "level": 3, "reason": "drill", "cooldown_sec": 90 })).ok();
    let refusal = key.pay(SELLER, 1).refused(503, "shield_freeze");
    assert_eq!(
        json!([refusal["shield_level"], refusal["reason"], refusal["retry_after_sec"]]),
        json!([3, "drill", 90])
    );
    key.post("/api/escrow/release", escrows[0].clone()).ok();

    app.anyone.post("/api/admin/shield", json!({ "scope": "global", "level": 4, "secret": ADMIN_SECRET })).ok();
    hold(&key, 1).refused(503, "shield_emergency");
    key.post("/api/escrow/refund", escrows[1].clone()).ok();
    agent.owner.post("/api/me/shield/release", json!({})).ok();
    key.pay(SELLER, 1).refused(503, "shield_emergency");

    app.admin.post("/api/admin/shield", json!({ "level": 0 })).ok();
    key.pay(SELLER, 1).ok();
    assert_eq!(app.events("shield.trip").len(), 2);
}

#[test]
fn an_operators_quarantine_outlasts_the_owners_release_and_then_cools() {
    let app = App::sandbox();
    let agent = app.agent(BUYER, 10);
    app.admin.post("/api/admin/shield", json!({ "scope": "repo", "repo_id": BUYER, "level": 3 })).ok();

    agent.owner.post("/api/me/shield/release", json!({})).refused(403, "shield_quarantine");
    assert_eq!(agent.key.pay(SELLER, 1).refused(403, "shield_quarantine")["cools_at"], "2026-06-15 12:10:00");

    app.pass_time(600);
    agent.key.pay(SELLER, 1).ok();
    let shield = agent.key.get("/api/me/shield").ok();
    assert_eq!(json!([shield["agent"]["level"], shield["agent"]["trip_count"]]), json!([0, 1]));
    assert_eq!(json!([shield["events"][0]["event"], shield["events"][1]["event"]]), json!(["cooled", "trip"]));
}

#[test]
fn the_operators_request_must_be_unambiguous() {
    let app = App::sandbox();
    app.admin.post("/api/admin/shield", json!({ "scope": "repo", "level": 3 })).invalid("repo_id");
    app.admin.post("/api/admin/shield", json!({ "scope": "global", "repo_id": BUYER, "level": 3 })).invalid("repo_id");
    app.admin.post("/api/admin/shield", json!({ "level": 5 })).invalid("level");
    app.anyone.post("/api/admin/shield", json!({ "level": 3, "secret": "a guess" })).refused(401, "unauthorized");
    assert_eq!(app.anyone.get("/api/shield").ok()["global"]["level"], 0);
}

#[test]
fn level_two_halves_the_rate_limit_of_the_payer_that_is_named() {
    let app = App::with(&[("RATE_LIMITS__SCALE", "1"), ("RATE_LIMITS__PAY", "4")]);
    let agent = app.agent(BUYER, 0);
    let pay = json!({ "from_repo": "acme/second", "to_repo": SELLER, "amount": 0.01 });
    app.deposit("acme/second", 1);
    app.admin.post("/api/admin/shield", json!({ "scope": "repo", "repo_id": "acme/second", "level": 2 })).ok();
    assert_eq!([(); 3].map(|()| agent.key.post("/api/pay", pay.clone()).status), [200, 200, 429]);
}
