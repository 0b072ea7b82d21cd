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
