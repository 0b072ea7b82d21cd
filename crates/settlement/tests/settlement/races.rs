//! Each race is split between two gateways on one database.

use agentpay_testkit::{App, Client, Response, json, race, tally};

use crate::{BOOKS, BUYER, SELLER, hold, refund, release, try_hold};

/// Sends `count` requests at once, in turn to each gateway and from each of `callers`.
fn at_once(
    app: &App,
    count: usize,
    callers: &[&Client],
    send: impl Fn(&Client, usize) -> Response + Sync,
) -> Vec<Response> {
    let second = app.second_gateway();
    let urls = [&app.url, &second.url];
    race(count, |n| send(&callers[n % callers.len()].at(urls[n / callers.len() % 2]), n))
}

#[test]
fn of_100_one_dollar_pays_against_a_balance_of_ten_exactly_ten_succeed() {
    let app = App::sandbox();
    let buyer = app.agent(BUYER, 10);
    let replies = at_once(&app, 100, &[&buyer.key, &buyer.owner], |caller, _| caller.pay(SELLER, 1));
    assert_eq!(tally(&replies), [("insufficient_funds", 90), ("ok", 10)]);
    assert_eq!(app.balances(BOOKS), ["0", "10", "0"]);
}

#[test]
fn of_100_one_dollar_pays_against_a_daily_budget_of_ten_exactly_ten_succeed() {
    let app = App::sandbox();
    let buyer = app.agent(BUYER, 100);
    buyer.owner.post("/api/me/safety", json!({ "daily_budget": 10 })).ok();
    let replies = at_once(&app, 100, &[&buyer.key, &buyer.owner], |caller, _| caller.pay(SELLER, 1));
    assert_eq!(tally(&replies), [("daily_budget", 90), ("ok", 10)]);
    assert_eq!(app.balances(BOOKS), ["90", "10", "0"]);
}

#[test]
fn holds_racing_pays_never_spend_the_same_dollar() {
    let app = App::sandbox();
    let buyer = app.agent(BUYER, 10).key;
    let spend = |caller: &Client, n| if n % 3 == 0 { try_hold(caller, 1, json!({})) } else { caller.pay(SELLER, 1) };
    assert_eq!(tally(&at_once(&app, 40, &[&buyer], spend)), [("insufficient_funds", 30), ("ok", 10)]);
    assert_eq!(app.balances([BUYER]), ["0"]);
}

#[test]
fn two_agents_that_pay_and_release_to_each_other_at_once_all_succeed() {
    let app = App::sandbox();
    let (buyer, seller) = (app.agent(BUYER, 500).key, app.agent(SELLER, 500).key);
    let replies = at_once(&app, 16, &[&buyer, &seller], |caller, n| {
        let other = [SELLER, BUYER][n % 2];
        for _ in 0..5 {
            let escrow = hold(caller, 1, json!({ "to_repo": other }));
            (0..3).for_each(|_| drop(caller.pay(other, 1).ok()));
            release(caller, &escrow).ok();
        }
        caller.pay(other, 1)
    });
    assert_eq!(tally(&replies), [("ok", 16)]);
    assert_eq!(app.balances(BOOKS), ["500", "500", "0"]);
    assert_eq!(app.admin.get("/api/admin/audit").ok()["balanced"], true);
}

#[test]
fn strangers_who_all_pay_one_new_agent_all_succeed() {
    let app = App::sandbox();
    let payers: Vec<_> = (0..8).map(|n| app.agent(&format!("payer{n}/bot"), 10).key).collect();
    let replies = at_once(&app, 32, &payers.iter().collect::<Vec<_>>(), |caller, _| caller.pay(SELLER, 1));
    assert_eq!(tally(&replies), [("ok", 32)]);
    assert_eq!(app.balances([SELLER]), ["32"]);
}

#[test]
fn racing_duplicates_move_money_once_and_all_get_the_reply() {
    let app = App::sandbox();
    let buyer = app.agent(BUYER, 10);
    let body = json!({ "to_repo": SELLER, "amount": 1, "idempotency_key": "job-1" });
    for (path, id) in [("/api/pay", "receipt_id"), ("/api/escrow/hold", "escrow_id")] {
        let replies = at_once(&app, 20, &[&buyer.key, &buyer.owner], |caller, _| caller.post(path, body.clone()));
        assert_eq!(tally(&replies), [("ok", 20)]);
        assert_eq!(replies.iter().filter(|reply| reply.json["replayed"] == false).count(), 1);
        assert!(replies.iter().all(|reply| reply.json[id] == replies[0].json[id]));
    }
    assert_eq!(app.balances(BOOKS), ["8", "1", "1"]);
}

#[test]
fn a_release_racing_the_payees_refund_ends_a_hold_once() {
    let app = App::sandbox();
    let (buyer, seller) = (app.agent(BUYER, 10).key, app.agent(SELLER, 0).key);
    let escrows: Vec<_> = (0..10).map(|_| hold(&buyer, 1, json!({}))).collect();
    let replies = at_once(&app, 40, &[&buyer, &seller], |caller, n| [release, refund][n % 2](caller, &escrows[n / 4]));
    for contenders in replies.chunks(4) {
        assert_eq!(tally(contenders), [("escrow_closed", 3), ("ok", 1)]);
    }
    let [released, refunded] = ["escrow.released", "escrow.refunded"].map(|kind| app.events(kind).len());
    assert_eq!(app.balances(BOOKS), [refunded, released, 0].map(|dollars| dollars.to_string()));
}
