//! Each race is split between two gateways on one database.

use agentpay_testkit::{App, json, race, tally};

use super::fixture::{DELEGATION, Family, VENDOR, each_face};

#[test]
fn of_30_one_dollar_spends_against_a_budget_of_five_exactly_five_succeed() {
    for it in each_face(App::sandbox) {
        let (id, second) = (it.open(json!({ "budget": 5.5 })), it.app.second_gateway());
        let replies = race(30, |n| it.spend_as(&it.child.at([&it.app.url, &second.url][n % 2]), &id, json!({})));
        let mut expected = [(it.face.insufficient, 25), ("ok", 5)];
        expected.sort_unstable();
        assert_eq!(tally(&replies), expected);
        assert_eq!(it.books(), ["4.5", "5", "0.5"]);
    }
}

#[test]
fn spends_racing_an_early_end_are_each_paid_or_refunded_once() {
    for it in each_face(App::sandbox) {
        let (id, second) = (it.open(json!({ "budget": 10 })), it.app.second_gateway());
        let ender = it.parent.key.at(&second.url);
        let replies = race(12, |n| if n < 3 { it.end(&ender, &id) } else { it.spend(&id, json!({})) });
        assert!(replies.iter().all(|reply| ["ok", it.face.closed].contains(&reply.code())), "{replies:?}");
        let [ends, paid] = [&replies[..3], &replies[3..]].map(|some| some.iter().filter(|it| it.status == 200).count());
        assert_eq!(ends, 1);
        assert_eq!(it.books(), [10 - paid, paid, 0].map(|dollars| dollars.to_string()));
    }
}

#[test]
fn pays_from_the_wallet_and_from_overdue_delegations_race_the_sweep() {
    let it = Family::new(App::sandbox(), DELEGATION);
    let ids: Vec<_> = (0..8).map(|_| it.open(json!({ "budget": 1 }))).collect();
    let second = it.app.second_gateway();
    it.app.pass_time(3600);
    race(17, |n| match n {
        16 => second.run_scheduler(),
        8.. => drop(it.parent.key.pay(VENDOR, 0.25).ok()),
        _ => drop(it.spend(&ids[n], json!({})).refused(400, "delegate_expired")),
    });
    assert_eq!(it.books(), ["8", "2", "0"]);
}
