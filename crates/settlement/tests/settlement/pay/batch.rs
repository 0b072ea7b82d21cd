use agentpay_testkit::{App, Client, Response, Value, columns, json, race, tally};

use crate::{BUYER, SELLER, assert_has, with};

const WORKER: &str = "acme/worker";

fn batch(payer: &Client, payments: impl Into<Value>) -> Response {
    payer.post("/api/pay/batch", json!({ "payments": payments.into() }))
}

fn item(to: &str, amount: impl Into<Value>) -> Value {
    json!({ "to_repo": to, "amount": amount.into() })
}

#[test]
fn each_payment_has_its_own_receipt_and_events_and_the_batch_earns_reputation_once() {
    let app = App::sandbox();
    let (buyer, _seller) = (app.agent(BUYER, 10), app.owner_of(SELLER));
    let payments = [
        with(item(SELLER, 1), json!({ "task": "", "trace_id": null, "from_repo": "" })),
        with(item(WORKER, "0.25"), json!({ "task": "wages", "trace_id": "june", "from_repo": BUYER })),
        item(SELLER, 2),
    ];
    let body = json!({ "payments": payments, "task": "invoices", "trace_id": "run-1", "idempotency_key": "once" });
    let paid = buyer.key.post("/api/pay/batch", body.clone()).ok();

    assert_has(&paid, json!({ "from_repo": BUYER, "count": 3, "total": 3.25 }));
    let expected =
        json!([[SELLER, 1, "invoices", "run-1"], [WORKER, 0.25, "wages", "june"], [SELLER, 2, "invoices", "run-1"]]);
    assert_eq!(columns(&paid["payments"], &["to_repo", "amount", "task", "trace_id"]), expected);
    for payment in paid["payments"].as_array().unwrap() {
        let receipt = app.anyone.get(&format!("/api/receipt/{}", payment["receipt_id"].as_str().unwrap())).ok();
        assert_has(
            &receipt["receipt"],
            json!({ "amount": payment["amount"], "signature": payment["receipt_signature"] }),
        );
    }
    assert_eq!(buyer.key.post("/api/pay/batch", body).ok(), with(paid, json!({ "replayed": true })));
    assert_eq!(app.balances([BUYER, SELLER, WORKER]), ["6.75", "3", "0.25"]);
    assert_eq!(["pay.sent", "pay.received"].map(|kind| app.events(kind).len()), [3, 2]);
    assert_has(&buyer.owner.get("/api/me/credit").ok()["credit"], json!({ "rep_score": 33, "rep_events": 1 }));
}

#[test]
fn a_thousand_payments_are_one_spend_and_one_more_is_refused() {
    let app = App::sandbox();
    let buyer = app.agent(BUYER, 10);
    buyer.owner.post("/api/me/safety", json!({ "velocity_max_tx": 1 })).ok();
    let many = |count, task: &str| -> Vec<_> {
        (0..count).map(|n| with(item(&format!("crowd/w{n}"), 0.01), json!({ "task": task }))).collect()
    };
    assert!(batch(&buyer.key, many(1001, "label")).invalid("payments").contains("1 to 1000"));
    batch(&buyer.key, many(1000, &"x".repeat(300))).refused(413, "body_too_large");
    assert_has(&batch(&buyer.key, many(1000, &"x".repeat(200))).ok(), json!({ "count": 1000, "total": 10 }));
    assert_eq!(app.balances([BUYER, "crowd/w0", "crowd/w999"]), ["0", "0.01", "0.01"]);
    batch(&buyer.key, many(1, "label")).refused(429, "velocity_tx");
}

#[test]
fn a_bad_item_is_named_by_its_index_and_nothing_is_paid() {
    let app = App::sandbox();
    let buyer = app.agent(BUYER, 10).key;
    let bad = [
        (item(SELLER, "$5"), "payments[1].amount"),
        (item("system/escrow", 1), "payments[1].to_repo"),
        (item(BUYER, 1), "payments[1].to_repo"),
        (json!({ "amount": 1 }), "payments[1].to_repo"),
        (with(item(SELLER, 1), json!({ "task": 7.5 })), "payments[1].task"),
        (with(item(SELLER, 1), json!({ "from_repo": WORKER })), "payments[1].from_repo"),
        (json!(SELLER), "payments[1]"),
    ];
    for (second, field) in bad {
        batch(&buyer, [item(SELLER, 1), second]).invalid(field);
    }
    batch(&buyer, json!([])).invalid("payments");
    buyer
        .post("/api/pay/batch", json!({ "payments": [item(SELLER, 1)], "delegate_id": "del_1" }))
        .refused(400, "unknown_field");
    batch(&buyer, [item(SELLER, 6), item(WORKER, 5)]).refused(402, "insufficient_funds");
    assert_eq!(app.balances([BUYER, SELLER]), ["10", "0"]);
}

#[test]
fn the_gate_sees_the_total_and_every_recipient_and_task() {
    let app = App::sandbox();
    let buyer = app.agent(BUYER, 10);
    let (first, second) = (json!({ "task": "ops:render" }), json!({ "task": "Wire out" }));
    let pair = [with(item(SELLER, 2), first), with(item("rival/bot", 2), second)];
    let keys = [
        (json!({ "full": true, "max_amount_usd": 3 }), "key_amount_exceeded"),
        (json!({ "full": true, "to_repo_allow": ["vendor/"] }), "key_repo_denied"),
    ];
    for (options, code) in keys {
        batch(&buyer.owner.new_key(options), pair.clone()).refused(403, code);
    }
    // Each of these is checked before the one above it.
    let brakes = [
        ("/api/me/approval-settings", json!({ "approve_task_prefixes": ["wire"] }), "approval_required"),
        ("/api/me/safety", json!({ "daily_budget": 3 }), "daily_budget"),
        ("/api/me/policy", json!({ "task_prefixes": ["ops:"] }), "policy_task_prefix"),
        ("/api/me/policy", json!({ "deny_to": ["rival/"] }), "policy_deny_to"),
        ("/api/me/policy", json!({ "max_amount": 3 }), "policy_max_amount"),
    ];
    for (setting, body, code) in brakes {
        buyer.owner.post(setting, body).ok();
        assert_eq!(batch(&buyer.key, pair.clone()).code(), code);
    }
    assert_eq!(app.balances([BUYER]), ["10"]);
}

#[test]
fn an_approval_binds_to_the_total_and_the_recipients() {
    let app = App::sandbox();
    let buyer = app.agent(BUYER, 10);
    buyer.owner.post("/api/me/approval-settings", json!({ "approve_over_usd": 3 })).ok();
    let asked = batch(&buyer.key, [item(SELLER, 2), item(WORKER, 1)]).refused(403, "approval_required");
    buyer.owner.post("/api/me/approvals/decide", json!({ "id": asked["approval_id"], "decision": "approve" })).ok();

    let approved = buyer.key.with("x-approval-id", asked["approval_id"].as_str().unwrap());
    batch(&approved, [item(SELLER, 2), item(WORKER, 2)]).refused(403, "approval_mismatch");
    batch(&approved, [item(SELLER, 2), item("rival/bot", 1)]).refused(403, "approval_mismatch");
    batch(&approved, [item(WORKER, 1), item(SELLER, 2)]).ok();
}

#[test]
fn long_batches_that_wait_for_approval_are_limited_by_the_hour_and_make_short_pages_of_events() {
    let app = App::with(&[("RATE_LIMITS__SCALE", "1")]);
    let buyer = app.agent(BUYER, 10);
    buyer.owner.post("/api/me/approval-settings", json!({ "approve_over_usd": 1 })).ok();
    let crowd = |amount: u32| Vec::from_iter((0..500).map(|n| item(&format!("crowd/w{n}"), amount)));
    let ask = |payments: Vec<Value>| {
        app.pass_time(2);
        batch(&buyer.key, payments)
    };
    let ids = Vec::from_iter((1..=60).map(|n| ask(crowd(n)).refused(403, "approval_required")["approval_id"].clone()));
    ask(crowd(61)).refused(429, "approval_limit");
    assert_eq!(ask(crowd(1)).refused(403, "approval_required")["approval_id"], ids[0]);

    let approval = buyer.key.get(&format!("/api/me/approvals/{}", ids[0].as_str().unwrap())).ok();
    assert_eq!(approval["approval"]["request"]["body"]["payments"][499]["to_repo"], "crowd/w499");
    let (mut cursor, mut pages, mut announced) = ("0".to_owned(), 0, Vec::new());
    while announced.len() < ids.len() {
        let page = buyer.key.get(&format!("/api/events?cursor={cursor}")).ok();
        for event in page["events"].as_array().unwrap() {
            assert_has(&event["data"], json!({ "request": null, "to_repo": "crowd/w0" }));
            announced.push(event["data"]["approval_id"].clone());
        }
        assert_eq!(page["has_more"], announced.len() < ids.len());
        (cursor, pages) = (page["next_cursor"].as_str().unwrap().to_owned(), pages + 1);
    }
    assert_eq!((announced, pages), (ids, 2));

    ask(vec![item(SELLER, 2)]).refused(403, "approval_required");
    assert_eq!(app.events("approval.requested")[60]["request"]["path"], "/api/pay/batch");
    app.pass_time(3600);
    ask(crowd(61)).refused(403, "approval_required");
}

#[test]
fn racing_batches_on_two_gateways_never_pass_a_budget() {
    let app = App::sandbox();
    let (buyer, second) = (app.agent(BUYER, 100), app.second_gateway());
    buyer.owner.post("/api/me/safety", json!({ "daily_budget": 10 })).ok();
    let keys = [buyer.key.clone(), buyer.key.at(&second.url)];
    let replies = race(8, |n| batch(&keys[n % 2], [item(SELLER, 2), item(WORKER, 1)]));
    assert_eq!(tally(&replies), [("daily_budget", 5), ("ok", 3)]);
    assert_eq!(app.balances([BUYER, SELLER, WORKER]), ["91", "6", "3"]);
}
