use agentpay_testkit::{App, json};

use super::fixture::{DELEGATION, Family, PARENT, VENDOR, assert_has, column, id_of};

#[test]
fn a_read_only_child_pays_from_its_delegation_and_gets_a_receipt_in_the_parents_name() {
    let it = Family::new(App::sandbox(), DELEGATION);
    let terms = json!({ "child_key_id": it.child_id, "budget": 1, "allow_to": [VENDOR, "ops/tool"],
        "task_prefix": "scout-", "max_per_spend": 0.2, "ttl_seconds": 7200 });
    let opened = it.parent.owner.post("/api/delegate/open", terms.clone()).ok();
    let id = id_of(&opened["delegation"]);
    assert!(id.starts_with("dg_"));
    assert_has(&opened["delegation"], terms);
    assert_has(&opened["delegation"], json!({ "parent_repo": PARENT, "remaining_usd": 1, "task": "delegate:open" }));

    let paid = it.spend(&id, json!({ "amount": 0.05, "task": "scout-1", "trace_id": "job-7" })).ok();
    let payment = json!({ "from_repo": PARENT, "to_repo": VENDOR, "amount": 0.05, "task": "scout-1" });
    assert_has(&paid, json!({ "status": "success", "delegate_id": id, "remaining_usd": 0.95 }));
    assert_eq!(it.books(), ["9", "0.05", "0.95"]);
    let receipt = it.app.anyone.get(&format!("/api/receipt/{}", paid["receipt_id"].as_str().unwrap())).ok();
    let trace = it.app.anyone.get("/api/trace/job-7").ok();
    let [sent, received] = ["pay.sent", "pay.received"].map(|kind| it.app.events(kind));
    for told in [&paid, &receipt["receipt"], &trace["transactions"][0], &sent[0]] {
        assert_has(told, payment.clone());
    }
    assert!(received.is_empty(), "nobody owns the vendor yet");
    assert_eq!(trace["volume"], 0.05);
    let check = json!({ "id": paid["receipt_id"], "signature": paid["receipt_signature"] });
    assert_eq!(it.app.anyone.post("/api/receipt/verify", check).ok()["valid"], true);

    assert_has(&it.end(&it.parent.owner, &id).ok(), json!({ "refunded": 0.95, "status": "revoked" }));
    it.spend(&id, json!({ "amount": 0.05, "task": "scout-2" })).refused(400, "delegate_closed");
    assert_eq!(it.books(), ["9.95", "0.05", "0"]);
    assert_eq!(it.ledger_tasks(&id), ["delegate-open:ID", "delegate-spend:ID:scout-1", "delegate-revoke-refund:ID"]);
    let detail = it.get(&it.parent.key, &format!("/{id}")).ok();
    assert_eq!(column(&detail["events"], "kind"), ["delegate.opened", "delegate.spent", "delegate.revoked"]);
}

#[test]
fn the_payees_owner_hears_of_the_payment_but_not_of_the_budget() {
    let it = Family::new(App::live(), DELEGATION);
    it.app.agent(VENDOR, 0);
    let id = it.open(json!({}));
    it.spend(&id, json!({})).ok();
    assert_has(&it.app.events("pay.received")[0], json!({ "repo_id": VENDOR, "from_repo": PARENT, "amount": 1 }));
    for kind in ["pay.received", "delegate.spent"] {
        assert!(!it.app.events(kind)[0].to_string().contains("remaining"));
    }
}

#[test]
fn naming_a_delegation_never_opens_the_wallet() {
    let it = Family::new(App::sandbox(), DELEGATION);
    let id = it.open(json!({}));
    let pay =
        |delegate_id| it.child.post("/api/pay", json!({ "to_repo": VENDOR, "amount": 1, "delegate_id": delegate_id }));
    for absent in [json!(null), json!("")] {
        pay(absent).refused(403, "key_scope_denied");
    }
    for malformed in [json!(false), json!(" "), json!({})] {
        pay(malformed).invalid("delegate_id");
    }
    pay(json!("dg_unknown")).refused(404, "not_found");
    for other in [&it.parent.key, &it.parent.owner] {
        it.spend_as(other, &id, json!({})).refused(403, "delegate_key_mismatch");
    }
    it.spend(&id, json!({ "from_repo": "acme/other" })).invalid("from_repo");
    assert_eq!(it.books(), ["7", "0", "3"]);
    pay(json!(id)).ok();
    assert_eq!(it.books(), ["7", "1", "2"]);
}

#[test]
fn a_child_pinned_to_its_own_agent_spends_replays_and_reads_but_cannot_revoke() {
    let it = Family::new(App::sandbox(), DELEGATION);
    let key = it.parent.owner.post("/api/me/keys", json!({ "repo": "acme/scout", "preset": "full" })).ok();
    let (id, scout) = (it.open(json!({ "child_key_id": key["id"] })), it.app.anyone.with_key(&key["key"]));
    for replayed in [false, true] {
        let paid = it.spend_as(&scout, &id, json!({ "from_repo": "acme/scout", "idempotency_key": "job-1" })).ok();
        assert_has(&paid, json!({ "from_repo": PARENT, "replayed": replayed }));
    }
    assert_eq!(it.get(&scout, &format!("/{id}")).ok()["delegation"]["remaining_usd"], 2);
    it.end(&scout, &id).refused(403, "repo_forbidden");
    assert_eq!(it.books(), ["7", "1", "2"]);
}

#[test]
fn a_delegation_follows_a_rotation_and_needs_a_usable_key_of_the_same_user() {
    let it = Family::new(App::sandbox(), DELEGATION);
    let id = it.open(json!({}));
    let rotated = it.parent.owner.post("/api/me/keys/rotate", json!({ "id": it.child_id })).ok();
    it.spend(&id, json!({})).refused(401, "unauthorized");
    it.spend_as(&it.app.anyone.with_key(&rotated["key"]), &id, json!({})).ok();

    it.try_open(&it.parent.key, json!({})).refused(400, "key_unusable");
    let foreign = it.app.newcomer().post("/api/me/keys", json!({})).ok();
    it.try_open(&it.parent.key, json!({ "child_key_id": foreign["id"] })).refused(404, "not_found");
    it.try_open(&it.parent.key, json!({ "child_key_id": null })).invalid("child_key_id");
    assert_eq!(it.books(), ["7", "1", "2"]);
}

#[test]
fn a_delegation_stops_when_its_parent_is_given_to_another_user() {
    let it = Family::new(App::sandbox(), DELEGATION);
    let id = it.open(json!({}));
    let heir = it.app.admin.post("/api/admin/users", json!({ "email": "heir@example.com" })).ok();
    it.app.admin.post("/api/admin/assign", json!({ "repo": PARENT, "user_id": heir["user_id"], "force": true })).ok();
    it.spend(&id, json!({})).refused(403, "repo_forbidden");
    it.app.advance(3600);
    assert_eq!(it.books(), ["10", "0", "0"]);
}
