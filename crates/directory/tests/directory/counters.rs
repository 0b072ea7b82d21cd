//! The exact totals behind the bands.

use agentpay_ledger::activity;
use agentpay_testkit::{App, json, race, tally};

use crate::{BUYER, SELLER, settle_with};

/// The agent's volume, settlements and counterparties.
fn totals(app: &App, id: &str) -> (String, i64, i64) {
    let activity = app.runtime.queue().database().read(|tx| activity::of(tx, &id.parse()?)).unwrap();
    (activity.settled_volume.to_string(), activity.settled_count, activity.counterparties)
}

#[test]
fn money_that_reaches_no_other_agent_counts_for_nothing() {
    let app = App::sandbox();
    let buyer = app.agent(BUYER, 5);
    app.anyone.post("/api/faucet", json!({ "repo": BUYER, "amount": 1 })).ok();
    buyer.owner.post("/api/me/credit", json!({ "credit_limit": 5 })).ok();
    let held = buyer.key.post("/api/escrow/hold", json!({ "to_repo": SELLER, "amount": 8 })).ok();
    buyer.key.post("/api/escrow/refund", json!({ "escrow_id": held["escrow_id"] })).ok();
    let correction = json!({ "from_repo": BUYER, "to_repo": SELLER, "amount": 1, "reference": "a", "reason": "typo" });
    app.admin.post("/api/admin/adjust", correction).ok();
    buyer.key.pay(SELLER, 100).refused(402, "insufficient_funds");

    assert_eq!([totals(&app, BUYER), totals(&app, SELLER)], [("0".into(), 0, 0), ("0".into(), 0, 0)]);
}

#[test]
fn a_payment_out_of_a_hold_counts_once_for_its_payer_and_its_payee() {
    let app = App::sandbox();
    let buyer = app.agent(BUYER, 10);
    let held = buyer.key.post("/api/escrow/hold", json!({ "to_repo": SELLER, "amount": 3 })).ok();
    buyer.key.post("/api/escrow/release", json!({ "escrow_id": held["escrow_id"], "amount": 2 })).ok();

    let child = buyer.owner.post("/api/me/keys", json!({})).ok();
    let delegation = buyer.key.post("/api/delegate/open", json!({ "child_key_id": child["id"], "budget": 1 })).ok();
    let child = app.anyone.with_key(&child["key"]).with("x-delegate-id", delegation["id"].as_str().unwrap());
    child.pay(SELLER, 0.5).ok();

    let steps = json!([{ "to_repo": "vendor/ocr", "amount": 0.25 }, { "to_repo": SELLER, "amount": 1 }]);
    let saga = json!({ "id": buyer.key.post("/api/saga/start", json!({ "steps": steps })).ok()["saga"]["id"] });
    buyer.key.post("/api/saga/advance", saga.clone()).ok();
    buyer.key.post("/api/saga/compensate", saga).ok();

    assert_eq!(totals(&app, BUYER), ("2.75".into(), 3, 2));
    assert_eq!(totals(&app, SELLER), ("2.5".into(), 2, 1));
    assert_eq!(totals(&app, "vendor/ocr"), ("0.25".into(), 1, 1));
}

#[test]
fn counterparties_are_counted_once_across_folds_without_reading_old_entries() {
    let mut app = App::sandbox();
    app.deposit(BUYER, 1);
    settle_with(&app, BUYER, ["early/bird".to_owned()]);
    for round in 0..6 {
        settle_with(&app, BUYER, (0..100).map(|n| format!("peer/{}", round * 10 + n % 20)));
    }
    settle_with(&app, "peer/0", [BUYER.to_owned()]);
    assert_eq!(totals(&app, BUYER), ("0.000602".into(), 602, 71));

    app.tamper("DELETE FROM journal WHERE id < 400");
    assert_eq!(totals(&app, BUYER).2, 71);
}

#[test]
fn no_counterparty_is_lost_when_pays_at_two_gateways_race_past_a_fold() {
    let app = App::sandbox();
    let second = app.second_gateway();
    app.deposit(BUYER, 1);
    settle_with(&app, BUYER, vec![SELLER.to_owned(); 248]);
    let payers: Vec<_> = (0..16).map(|n| app.agent(&format!("payer/{n}"), 1).key).collect();

    let pays = race(16, |n| payers[n].at([&app.url, &second.url][n % 2]).pay(SELLER, 1));

    assert_eq!(tally(&pays), [("ok", 16)]);
    assert_eq!(totals(&app, SELLER), ("16.000248".into(), 264, 17));
}
