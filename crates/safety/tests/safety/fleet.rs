use agentpay_testkit::{App, Client, json, race, tally};

use crate::{BUYER, SELLER, hold};

/// Ten funded agents of one owner under a $10 daily cap, each with a key of its own.
fn ten_agents(app: &App) -> Vec<Client> {
    let owner = app.owner_of("acme/agent-0");
    owner.post("/api/me/fleet", json!({ "daily_budget": 10 })).ok();
    let agent = |id: String| {
        app.equip(&owner, &id, 50);
        owner.new_key(json!({ "preset": "pay", "repo": id }))
    };
    (0..10).map(|n| agent(format!("acme/agent-{n}"))).collect()
}

#[test]
fn a_hundred_racing_pays_from_ten_agents_stop_at_the_cap() {
    let app = App::sandbox();
    let keys = ten_agents(&app);
    assert_eq!(tally(&race(100, |n| keys[n % 10].pay(SELLER, 1))), [("fleet_daily_budget", 90), ("ok", 10)]);
    assert_eq!(app.balances([SELLER]), ["10"]);
}

#[test]
fn the_cap_holds_across_two_gateways_and_between_pays_and_holds() {
    let app = App::sandbox();
    let (keys, second) = (ten_agents(&app), app.second_gateway());
    let spends = race(100, |n| {
        let key = keys[n % 10].at(if n / 10 % 2 == 0 { &app.url } else { &second.url });
        if n % 3 == 0 { hold(&key, 1) } else { key.pay(SELLER, 1) }
    });
    assert_eq!(tally(&spends), [("fleet_daily_budget", 90), ("ok", 10)]);
    assert_eq!(keys[0].get("/api/me/fleet").ok()["fleet"]["daily_spent"], 10);
    assert_eq!(app.events("fleet.budget_exceeded").len(), 1);
}

#[test]
fn the_day_and_the_month_reset_at_their_utc_boundaries_with_no_scheduler() {
    let app = App::sandbox();
    let agent = app.agent(BUYER, 100);
    agent.owner.post("/api/me/fleet", json!({ "daily_budget": 10, "monthly_budget": 15 })).ok();
    agent.key.pay(SELLER, 10).ok();

    app.pass_time(12 * 3600 - 1);
    assert_eq!(agent.key.pay(SELLER, 1).refused(429, "fleet_daily_budget")["retry_after_sec"], 1);
    app.pass_time(1);
    agent.key.pay(SELLER, 5).ok();

    // From the start of 16 June to the last second of 30 June.
    app.pass_time(15 * 24 * 3600 - 1);
    let refusal = agent.key.pay(SELLER, 1).refused(429, "fleet_monthly_budget");
    assert_eq!(
        json!([refusal["daily_spent"], refusal["monthly_spent"], refusal["retry_after_sec"]]),
        json!([0, 15, 1])
    );
    app.pass_time(1);
    agent.key.pay(SELLER, 10).ok();
}

#[test]
fn the_owner_is_warned_once_a_day_and_the_spend_goes_ahead() {
    let app = App::sandbox();
    let agent = app.agent(BUYER, 100);
    agent.owner.post("/api/me/fleet", json!({ "daily_budget": 25, "monthly_budget": 400 })).ok();

    agent.key.pay(SELLER, 19.999999).ok();
    assert!(app.events("fleet.budget_warn").is_empty());
    agent.key.pay(SELLER, 0.000001).ok();
    agent.key.pay(SELLER, 1).ok();

    let [warning] = &app.events("fleet.budget_warn")[..] else { panic!("not one warning") };
    assert_eq!(json!([warning["repo_id"], warning["daily_spent"], warning["daily_budget"]]), json!([BUYER, 20, 25]));
    let expected = json!({
        "daily_budget": 25, "monthly_budget": 400, "daily_spent": 21, "monthly_spent": 21,
        "daily_remaining": 4, "monthly_remaining": 379, "warn_bps": 8000, "at_warn": true,
    });
    assert_eq!(agent.key.get("/api/me/fleet").ok()["fleet"], expected);
    agent.owner.post("/api/me/fleet", json!({ "warn_bps": 10_001 })).invalid("warn_bps");
}
