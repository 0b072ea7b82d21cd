use agentpay_testkit::{App, Client, Value, json};

use super::standing::{act, each, history, open, order, try_open};
use super::{BUYER, SELLER, assert_has};

fn id_of(key: &Client) -> Value {
    json!({ "id": key.get("/api/me/key").ok()["key"]["id"] })
}

#[test]
fn revoking_a_key_cancels_its_orders_at_once_and_no_others() {
    let app = App::sandbox();
    let buyer = app.agent(BUYER, 10);
    let [by_key, by_human] = [&buyer.key, &buyer.owner].map(|caller| open(caller, json!({})));
    buyer.owner.post("/api/me/keys/revoke", id_of(&buyer.key)).ok();

    let list = |status: &str| buyer.owner.get(&format!("/api/standing?status={status}")).ok()["orders"].clone();
    let before = order(&buyer.owner, &by_key);
    assert_has(&before, json!({ "status": "cancelled", "next_run_at": null }));
    assert!(before["last_error"].as_str().unwrap().starts_with("key_revoked"));
    assert_eq!(list("cancelled"), json!([before]));
    assert_eq!(each(&list("active"), "id"), json!([by_human]));
    act(&buyer.owner, "pause", &by_key).refused(400, "standing_closed");

    app.advance(60);
    assert_eq!(list("cancelled"), json!([before]));
    assert_eq!(history(&buyer.owner, &by_key), json!(["opened", "cancelled"]));
    assert_eq!(app.balances([BUYER, SELLER]), ["9", "1"]);
}

#[test]
fn an_order_is_cancelled_when_its_key_expires() {
    let app = App::sandbox();
    let owner = app.agent(BUYER, 10).owner;
    let id = open(&owner.new_key(json!({ "preset": "full", "ttl_seconds": 90 })), json!({}));
    app.advance(60);
    app.advance(30);
    assert_has(&app.events("standing.cancelled")[0], json!({ "id": id, "runs_done": 1, "last_error": "key_expired" }));
    app.advance(60);
    assert_eq!(app.balances([SELLER]), ["1"]);
}

#[test]
fn an_order_follows_its_key_through_rotations() {
    let app = App::sandbox();
    let buyer = app.agent(BUYER, 10);
    let (id, mut key) = (open(&buyer.key, json!({})), buyer.key.clone());
    for grace in [0, 10] {
        let rotation = json!({ "id": id_of(&key)["id"], "grace_seconds": grace });
        key = key.with_key(&buyer.owner.post("/api/me/keys/rotate", rotation).ok()["key"]);
        app.advance(60);
    }
    buyer.owner.post("/api/me/keys/revoke", id_of(&key)).ok();
    app.advance(60);
    assert_eq!(history(&buyer.owner, &id), json!(["opened", "run", "run", "cancelled"]));
}

#[test]
fn an_order_skips_its_ticks_while_its_key_is_suspended() {
    let app = App::with(&[("SAFETY__BURST_MAX", "3")]);
    let buyer = app.agent(BUYER, 10);
    let (key_id, id) = (id_of(&buyer.key), open(&buyer.key, json!({})));
    assert!((0..5).any(|_| buyer.key.pay("vendor/ocr", 0.01).code() == "key_suspended"));
    app.advance(60);
    assert!(order(&buyer.owner, &id)["last_error"].as_str().unwrap().starts_with("key_suspended"));
    buyer.owner.post("/api/me/keys/unsuspend", key_id).ok();
    app.advance(60);
    assert_eq!(history(&buyer.owner, &id), json!(["opened", "skipped", "run"]));
}

#[test]
fn a_fenced_key_neither_opens_nor_resumes_an_order_to_an_outsider() {
    let app = App::sandbox();
    let owner = app.agent(BUYER, 10).owner;
    let fenced = owner.new_key(json!({ "preset": "full", "to_repo_allow": ["vendor/"], "max_amount_usd": 1 }));
    try_open(&fenced, json!({ "to_repo": "else/one" })).refused(403, "key_repo_denied");
    try_open(&fenced, json!({ "amount": 2 })).refused(403, "key_amount_exceeded");
    let id = open(&owner, json!({ "to_repo": "else/one" }));
    act(&fenced, "pause", &id).ok();
    act(&fenced, "resume", &id).refused(403, "key_repo_denied");
    open(&fenced, json!({}));
    app.advance(60);
    assert_eq!(app.balances([SELLER, "else/one"]), ["1", "0"]);
}

#[test]
fn the_instance_that_opened_an_order_gates_each_run() {
    let app = App::sandbox();
    let buyer = app.agent(BUYER, 10);
    let created = buyer.owner.post("/api/instances", json!({ "repo_id": BUYER })).ok();
    let instance = created["instance"]["id"].as_str().unwrap();
    buyer.owner.post(&format!("/api/instances/{instance}/fund"), json!({ "amount": 1 })).ok();
    buyer.owner.post(&format!("/api/instances/{instance}/activate"), json!({})).ok();
    let id = open(&buyer.key, json!({ "instance_id": instance }));
    buyer.owner.post(&format!("/api/instances/{instance}/pause"), json!({})).ok();
    app.advance(60);
    assert!(order(&buyer.owner, &id)["last_error"].as_str().unwrap().starts_with("instance_paused"));
}

#[test]
fn a_key_in_its_grace_period_opens_no_order() {
    let app = App::sandbox();
    let buyer = app.agent(BUYER, 10);
    buyer.owner.post("/api/me/keys/rotate", json!({ "id": id_of(&buyer.key)["id"], "grace_seconds": 600 })).ok();
    try_open(&buyer.key, json!({})).refused(403, "key_rotated");
}

#[test]
fn the_key_of_an_instance_that_is_not_running_resumes_no_order() {
    let app = App::sandbox();
    let owner = app.agent(BUYER, 10).owner;
    let created = owner.post("/api/instances", json!({ "repo_id": BUYER })).ok();
    let instance = created["instance"]["id"].as_str().unwrap();
    let key = owner.new_key(json!({ "preset": "full", "instance_id": instance }));
    for (step, body) in [("fund", json!({ "amount": 1 })), ("activate", json!({})), ("pause", json!({}))] {
        owner.post(&format!("/api/instances/{instance}/{step}"), body).ok();
    }
    let id = open(&owner, json!({}));
    act(&owner, "pause", &id).ok();
    act(&key, "resume", &id).refused(403, "instance_paused");
}
