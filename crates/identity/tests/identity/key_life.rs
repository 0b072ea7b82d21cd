use agentpay_testkit::{App, json, race, tally};

use crate::{BUYER, SELLER, logged};

#[test]
fn a_secret_is_shown_once_and_stored_nowhere() {
    let app = App::sandbox();
    let owner = app.newcomer().with("idempotency-key", "make-a-key");
    let created = owner.post("/api/me/keys", json!({})).ok();
    let secret = created["key"].as_str().unwrap();

    let replay = owner.post("/api/me/keys", json!({})).ok();
    assert_eq!(json!([replay["replayed"], replay["id"], replay["key"]]), json!([true, created["id"], null]));
    let listed = owner.get("/api/me/keys");
    assert!(!listed.text.contains(secret) && !app.storage.contains(secret));
    assert!(app.storage.contains(created["id"].as_str().unwrap()));
    assert!(secret.starts_with(listed.ok()["keys"][0]["prefix"].as_str().unwrap()));
    assert_eq!(logged(&owner, "key.create").len(), 1);
}

#[test]
fn a_revocation_binds_on_every_gateway_from_the_next_request() {
    let app = App::sandbox();
    let (agent, second) = (app.agent(BUYER, 5), app.second_gateway());
    let key = agent.key.at(&second.url).with("idempotency-key", "job-1");
    let id = json!({ "id": key.get("/api/me/key").ok()["key"]["id"] });
    key.pay(SELLER, 1).ok();

    app.newcomer().post("/api/me/keys/revoke", id.clone()).refused(404, "not_found");
    agent.owner.post("/api/me/keys/revoke", id.clone()).ok();
    agent.owner.post("/api/me/keys/unsuspend", id).ok();
    key.pay(SELLER, 1).refused(401, "unauthorized");
    assert_eq!(logged(&agent.owner, "key.revoke").len(), 1);
}

#[test]
fn a_key_stops_when_its_time_is_up() {
    let app = App::sandbox();
    let owner = app.agent(BUYER, 5).owner;
    let key = owner.new_key(json!({ "preset": "pay", "ttl_seconds": 60 }));
    app.pass_time(59);
    key.pay(SELLER, 1).ok();

    app.pass_time(1);
    key.pay(SELLER, 1).refused(403, "key_expired");
    key.get("/api/me/key").refused(403, "key_expired");
    assert_eq!(logged(&owner, "key.expired").len(), 2);
    assert_eq!(owner.get("/api/me/keys").ok()["keys"][0]["status"], "expired");
}

#[test]
fn three_keys_an_hour_counts_for_each_pinned_agent_apart() {
    let app = App::with(&[("RATE_LIMITS__SCALE", "1")]);
    let owner = app.owner_of(BUYER);
    for pin in [json!(null), json!(BUYER), json!("acme/second")] {
        let made = race(5, |_| owner.post("/api/me/keys", json!({ "repo": pin })));
        assert_eq!(tally(&made), [("ok", 3), ("rate_limited", 2)]);
    }
    app.pass_time(3600);
    owner.post("/api/me/keys", json!({})).ok();
}

#[test]
fn ten_active_keys_is_the_most_and_revoking_makes_room() {
    let app = App::sandbox();
    let owner = app.owner_of(BUYER);
    assert_eq!(tally(&race(14, |_| owner.post("/api/me/keys", json!({})))), [("key_limit", 4), ("ok", 10)]);
    owner.post("/api/me/keys", json!({ "repo": BUYER })).ok();

    let oldest = owner.get("/api/me/keys").ok()["keys"][10]["id"].take();
    owner.post("/api/me/keys/revoke", json!({ "id": oldest })).ok();
    owner.post("/api/me/keys", json!({})).ok();
}

#[test]
fn a_rotated_key_keeps_every_restriction_and_the_old_one_lasts_out_its_grace() {
    let app = App::sandbox();
    let owner = app.agent(BUYER, 5).owner;
    let instance = owner.post("/api/instances", json!({ "repo": BUYER })).ok()["instance_id"].take();
    owner.post(&format!("/api/instances/{}/activate", instance.as_str().unwrap()), json!({ "force": true })).ok();
    let restrictions = json!({
        "preset": "pay", "max_amount_usd": 1, "to_repo_allow": "vendor/",
        "instance_id": instance, "ttl_seconds": 3600, "bind_mode": "ip",
    });
    let old = owner.post("/api/me/keys", restrictions).ok();
    let old_key = owner.with_key(&old["key"]);
    let escrow = old_key.post("/api/escrow/hold", json!({ "to_repo": SELLER, "amount": 1 })).ok();

    let new = owner.post("/api/me/keys/rotate", json!({ "id": old["id"], "grace_seconds": 60 })).ok();
    for field in ["label", "scopes", "repo", "instance_id", "expires_at", "bind_mode", "bound_ip_hash"] {
        assert!(new[field] == old[field] && !new[field].is_null(), "{field}");
    }
    owner.post("/api/me/keys/rotate", json!({ "id": old["id"] })).refused(400, "key_not_rotatable");
    old_key.pay(SELLER, 1).ok();
    app.pass_time(60);
    old_key.pay(SELLER, 1).refused(403, "key_expired");

    let new_key = owner.with_key(&new["key"]);
    new_key.post("/api/escrow/release", json!({ "escrow_id": escrow["escrow_id"] })).ok();
    owner.post("/api/me/keys/rotate", json!({ "id": new["id"] })).ok();
    new_key.pay(SELLER, 1).refused(401, "unauthorized");
    assert_eq!(logged(&owner, "key.rotate").len(), 2);
}
