use agentpay_core::{AgentId, Caller, Money, ObjectId, Principal, User};
use agentpay_ledger::Memo;
use agentpay_safety::Spend;
use agentpay_store::Error;
use agentpay_testkit::{App, Client, json};

use crate::{BUYER, SELLER};

/// Sends the buyer's money to the seller in this human's name, and returns the refusal's code or `ok`.
fn send(app: &App, human: &Client, dollars: i64) -> &'static str {
    let user = human.get("/api/auth/me").ok()["user"]["id"].as_str().unwrap().parse().unwrap();
    let caller = Caller::from(Principal::Human(User::new(user, None), ObjectId::ordered("ses")));
    let [payer, payee]: [AgentId; 2] = [BUYER, SELLER].map(|id| id.parse().unwrap());
    let amount = Money::from_dollars(dollars);
    let sent = app.runtime.queue().database().write(|tx| {
        #[expect(clippy::disallowed_methods, reason = "this is its test")]
        let mut funds = agentpay_safety::spend_uncapped(tx, &caller, Spend::to(&payer, &payee, amount, "back"))?;
        funds.transfer(tx, &payee, amount, Memo::task("back"))
    });
    match sent {
        Ok(()) => "ok",
        Err(Error::Refused(refusal)) => refusal.code(),
        Err(fault) => panic!("{fault}"),
    }
}

#[test]
fn an_uncapped_spend_takes_only_the_owners_cash_and_counts_against_no_cap() {
    let app = App::sandbox();
    let owner = app.agent(BUYER, 10).owner;
    owner.post("/api/me/credit", json!({ "credit_limit": 100 })).ok();
    owner.post("/api/me/safety", json!({ "daily_budget": 1, "velocity_max_usd": 1 })).ok();
    assert_eq!(send(&app, &app.newcomer(), 1), "repo_forbidden");
    assert_eq!([11, 8].map(|dollars| send(&app, &owner, dollars)), ["insufficient_funds", "ok"]);
    owner.pay(SELLER, 1).ok();
    assert_eq!(app.balances([BUYER, SELLER]), ["1", "9"]);
}
