use agentpay_testkit::{App, json, race, tally};

use crate::{BUYER, SELLER, hold};

#[test]
fn a_key_pays_sixty_times_a_minute_across_gateways() {
    let app = App::with(&[("RATE_LIMITS__SCALE", "1")]);
    let (agent, second) = (app.agent(BUYER, 10), app.second_gateway());
    let keys = [agent.key.clone(), agent.key.at(&second.url)];

    assert_eq!(tally(&race(70, |n| keys[n % 2].pay(SELLER, 0.01))), [("ok", 60), ("rate_limited", 10)]);
    app.pass_time(43);
    assert_eq!(agent.key.pay(SELLER, 0.01).refused(429, "rate_limited")["retry_after_sec"], 17);

    // Another family of routes, and another credential, have allowances of their own.
    hold(&agent.key, 1).ok();
    agent.owner.pay(SELLER, 0.01).ok();
    app.pass_time(17);
    agent.key.pay(SELLER, 0.01).ok();
}

#[test]
fn refused_requests_count_and_the_scale_multiplies_a_buckets_own_setting() {
    let app = App::with(&[("RATE_LIMITS__SCALE", "1.5"), ("RATE_LIMITS__PAY", "2")]);
    let agent = app.agent(BUYER, 0);
    let attempts = [1, 2, 3, 4].map(|amount| agent.key.pay(SELLER, amount));
    assert_eq!(tally(&attempts), [("insufficient_funds", 3), ("rate_limited", 1)]);
}

#[test]
fn level_two_of_either_shield_halves_the_allowance() {
    for shield in [json!({ "level": 2 }), json!({ "level": 2, "repo_id": BUYER })] {
        let app = App::with(&[("RATE_LIMITS__SCALE", "1"), ("RATE_LIMITS__PAY", "10")]);
        let agent = app.agent(BUYER, 10);
        app.admin.post("/api/admin/shield", shield).ok();
        assert_eq!(tally(&race(10, |_| agent.key.pay(SELLER, 0.01))), [("ok", 5), ("rate_limited", 5)]);

        app.pass_time(600);
        assert_eq!(tally(&race(10, |_| agent.key.pay(SELLER, 0.01))), [("ok", 10)]);
    }
}
