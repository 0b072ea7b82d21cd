use agentpay_testkit::{App, json};

use crate::{BUYER, SELLER};

#[test]
fn the_stages_refuse_in_their_order() {
    let app = App::sandbox();
    let owner = app.owner_of(BUYER);
    let set = |path: &str, body| drop(owner.post(path, body).ok());
    let shield = |level| drop(app.admin.post("/api/admin/shield", json!({ "repo_id": BUYER, "level": level })).ok());
    let instance = owner.post("/api/instances", json!({ "repo": BUYER })).ok()["instance"]["id"].take();
    shield(3);
    set("/api/me/safety/lock", json!({}));
    set("/api/me/policy", json!({ "blocked": true }));
    set("/api/me/safety", json!({ "daily_budget": 0, "velocity_max_tx": 0 }));
    set("/api/me/fleet", json!({ "daily_budget": 0 }));
    set("/api/me/approval-settings", json!({ "approve_over_usd": 1 }));
    let key = |max| owner.new_key(json!({ "preset": "pay", "instance_id": instance, "max_amount_usd": max }));

    key(0).pay(SELLER, 1).refused(403, "key_amount_exceeded");
    let key = key(1);
    let activate = format!("/api/instances/{}/activate", instance.as_str().unwrap());
    let remedies: [(&str, &dyn Fn()); 9] = [
        ("instance_created", &|| set(&activate, json!({ "force": true }))),
        ("shield_quarantine", &|| shield(0)),
        ("wallet_locked", &|| set("/api/me/safety/unlock", json!({}))),
        ("policy_blocked", &|| set("/api/me/policy", json!({ "blocked": false }))),
        ("daily_budget", &|| set("/api/me/safety", json!({ "daily_budget": null }))),
        ("fleet_daily_budget", &|| set("/api/me/fleet", json!({ "daily_budget": null }))),
        ("approval_required", &|| set("/api/me/approval-settings", json!({ "enabled": false }))),
        ("velocity_tx", &|| set("/api/me/safety", json!({ "velocity_max_tx": null }))),
        ("insufficient_funds", &|| app.deposit(BUYER, 1)),
    ];
    for (code, remedy) in remedies {
        assert_eq!(key.pay(SELLER, 1).code(), code);
        assert_eq!(app.balances([SELLER]), ["0"]);
        remedy();
    }
    key.pay(SELLER, 1).ok();
}
