//! No payment is settled twice.

use agentpay_testkit::{App, json, race, tally};

use super::{A, B, C, CLEARING, NETTING, hard, soft, three, trade};

#[test]
fn what_one_instrument_has_settled_neither_settles_again() {
    for first in [NETTING, CLEARING] {
        let app = App::sandbox();
        let [a, b, _] = three(&app);
        trade(&a, &b);
        hard(&a.key, first);
        for (path, caller) in [(NETTING, &a), (CLEARING, &a), (NETTING, &b), (CLEARING, &b)] {
            assert_eq!(hard(&caller.key, path)["volume_gross"], 0);
        }
        assert_eq!(app.balances([A, B]), ["95", "105"]);

        trade(&a, &b);
        assert_eq!(hard(&a.key, first)["volume_gross"], 17.5);
        assert_eq!(app.balances([A, B]), ["90", "110"]);
    }
}

#[test]
fn a_wider_window_settles_only_the_older_payments() {
    let app = App::sandbox();
    let [a, b, _] = three(&app);
    trade(&a, &b);
    app.pass_time(48 * 3600);
    trade(&a, &b);
    hard(&a.key, NETTING);
    let wider = a.key.post(NETTING, json!({ "apply_balances": true, "window_hours": 168 })).ok();
    assert_eq!((&wider["volume_gross"], app.balances([A])), (&json!(17.5), ["90".to_owned()]));
}

#[test]
fn racing_runs_of_both_instruments_at_two_gateways_settle_once() {
    let app = App::sandbox();
    let ([a, b, _], second) = (three(&app), app.second_gateway());
    trade(&a, &b);
    let replies = race(16, |n| {
        a.key.at([&app.url, &second.url][n % 2]).post([NETTING, CLEARING][n / 2 % 2], json!({ "apply_balances": true }))
    });
    assert_eq!(tally(&replies), [("ok", 16)]);
    assert_eq!(replies.iter().filter(|reply| reply.json["volume_settled"] != 0).count(), 1);
    assert_eq!(app.balances([A, B]), ["95", "105"]);
}

#[test]
fn debtors_of_different_owners_who_clear_at_once_each_pay_once() {
    let app = App::sandbox();
    let [a, b, _] = three(&app);
    a.key.pay(B, 10).ok();
    b.key.pay(C, 15).ok();
    race(12, |n| hard(&[&a, &b][n % 2].key, CLEARING));
    assert_eq!(app.balances([A, B, C]), ["80", "90", "130"]);
    assert_eq!(soft(&a.key, CLEARING)["volume_gross"], 0);
}

#[test]
fn a_sagas_claw_back_is_not_a_payment_to_clear() {
    let app = App::sandbox();
    let [a, b, _] = three(&app);
    let steps = json!([{ "to_repo": B, "amount": 1 }, { "to_repo": C, "amount": 1 }]);
    let saga = json!({ "id": a.key.post("/api/saga/start", json!({ "steps": steps })).ok()["saga"]["id"] });
    a.key.post("/api/saga/advance", saga.clone()).ok();
    a.key.post("/api/saga/compensate", saga).ok();
    assert_eq!(hard(&b.key, CLEARING)["volume_gross"], 0);
    assert_eq!(app.balances([A, B]), ["100", "100"]);
}

#[test]
fn a_keys_ceiling_is_for_all_the_debtors_of_a_run_together() {
    let app = App::sandbox();
    let owner = app.agent(A, 10).owner;
    app.deposit(B, 10);
    for debtor in [A, B] {
        owner.post("/api/pay", json!({ "from_repo": debtor, "to_repo": C, "amount": 1 })).ok();
    }
    let run = hard(&owner.new_key(json!({ "preset": "full", "max_amount_usd": 1 })), CLEARING);
    assert_eq!((&run["volume_settled"], &run["skipped"][0]["code"]), (&json!(1), &json!("key_amount_exceeded")));
}
