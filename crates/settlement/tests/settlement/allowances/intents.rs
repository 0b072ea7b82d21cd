use agentpay_testkit::{App, json};

use super::fixture::{DELEGATION, Family, INTENT, PARENT, VENDOR, assert_has, column, id_of};

#[test]
fn an_intent_pays_two_agents_and_is_cancelled() {
    let it = Family::new(App::sandbox(), INTENT);
    let payees = ["acme/vision-bot", "acme/ocr-bot"];
    let terms = json!({ "budget": 1, "allow_to": payees, "task_prefix": "hire:", "max_per_spend": 0.25,
        "ttl_seconds": 7200, "label": "hire-window" });
    let created = it.parent.key.post("/api/intent/create", terms.clone()).ok();
    let id = id_of(&created["intent"]);
    assert!(id.starts_with("ic_") && created["hint"].is_string());
    assert_has(&created["intent"], terms);
    assert_has(&created["intent"], json!({ "from_repo": PARENT, "budget_usd": 1, "remaining_usd": 1 }));

    it.spend(&id, json!({ "to_repo": payees[0], "amount": 0.2, "task": "hire:model/vision" })).ok();
    let spent = it.spend(&id, json!({ "to_repo": payees[1], "amount": 0.15, "task": "hire:ocr" })).ok();
    assert_has(&spent, json!({ "remaining_usd": 0.65, "status": "open" }));
    assert_has(&it.end(&it.parent.key, &id).ok(), json!({ "refunded": 0.65, "status": "cancelled" }));
    assert_eq!(it.app.balances([PARENT, payees[0], payees[1], "system/intent"]), ["9.65", "0.2", "0.15", "0"]);

    let detail = it.get(&it.app.anyone, &format!("/{id}")).ok();
    let kinds = ["intent.created", "intent.spent", "intent.spent", "intent.cancelled"];
    assert_eq!(column(&detail["events"], "kind"), kinds);
    assert_has(&detail["events"][2]["data"], json!({ "to_repo": payees[1], "amount": 0.15, "task": "hire:ocr" }));
    assert_eq!(it.get(&it.app.anyone, "").ok()["intents"][0], detail["intent"]);
    let credit = it.parent.owner.get("/api/me/credit").ok();
    assert_eq!(credit["credit"]["rep_score"], 5);
    assert_eq!(column(&credit["recent_rep"], "reason"), ["intent_spend"; 2]);
}

#[test]
fn each_term_of_an_intent_or_a_delegation_refuses_with_its_own_code() {
    for (face, [allow_to, task_prefix, max_per_spend]) in [
        (INTENT, ["intent_allow_to", "intent_task_prefix", "intent_max_per_spend"]),
        (DELEGATION, ["delegate_allow_to", "delegate_task_prefix", "delegate_max_per_spend"]),
    ] {
        let it = Family::new(App::sandbox(), face);
        let id = it.open(json!({ "allow_to": "Vendor/API, ops/", "task_prefix": "job-", "max_per_spend": 1 }));
        it.spend(&id, json!({ "to_repo": "vendor/other", "task": "job-1" })).refused(403, allow_to);
        it.spend(&id, json!({})).refused(403, task_prefix);
        it.spend(&id, json!({ "amount": 1.000001, "task": "job-1" })).refused(400, max_per_spend);
        for payee in [VENDOR, "ops/tool"] {
            it.spend(&id, json!({ "to_repo": payee, "task": "job-1" })).ok();
        }
        assert_eq!(it.books(), ["7", "1", "1"]);
    }
}

#[test]
fn terms_are_read_in_each_form_and_checked_at_creation() {
    let it = Family::new(App::sandbox(), INTENT);
    for list in [json!("a/b, c/d"), json!(r#"["a/b", "c/d"]"#), json!(["a/b", "c/d"])] {
        let created = it.child.post("/api/intent/create", json!({ "budget_usd": "1", "allow_to": list })).ok();
        assert_has(&created["intent"], json!({ "allow_to": ["a/b", "c/d"], "ttl_seconds": 3600, "label": null }));
    }
    for (field, value) in [
        ("max_per_spend", json!(3.01)),
        ("task_prefix", json!("x".repeat(121))),
        ("allow_to", json!("not an id")),
        ("allow_to", json!("system/escrow")),
    ] {
        it.try_open(&it.child, json!({ field: value })).invalid(field);
    }
    let fenced = it.parent.owner.new_key(json!({ "preset": "full", "to_repo_allow": ["vendor/"] }));
    it.try_open(&fenced, json!({ "allow_to": "other/bot" })).refused(403, "key_repo_denied");
}

#[test]
fn a_depleted_intent_is_closed_and_shows_its_last_40_events() {
    let it = Family::new(App::sandbox(), INTENT);
    let id = it.open(json!({ "budget": 0.41 }));
    (0..41).for_each(|_| drop(it.spend(&id, json!({ "amount": 0.01 })).ok()));
    let detail = it.get(&it.app.anyone, &format!("/{id}")).ok();
    assert_has(&detail["intent"], json!({ "status": "depleted", "closed_at": "2026-06-15 12:00:00" }));
    assert_eq!(column(&detail["events"], "event"), ["spent"; 40]);
    assert_has(&detail["events"][39]["data"], json!({ "status": "depleted", "task": "intent-spend" }));
    it.end(&it.child, &id).refused(400, "intent_closed");
}
