use std::collections::BTreeMap;

use agentpay_testkit::property::for_fewer;
use agentpay_testkit::{App, Value, json};
use proptest::prelude::*;
use serde_json::value::RawValue;

use super::{A, B, C, CLEARING, columns, hard, nets, pay_all, row, skipped, soft, three};

#[test]
fn a_batch_lists_each_position_in_a_signed_manifest() {
    let app = App::sandbox();
    let [a, b, c] = three(&app);
    pay_all(&[(&a, B, 10), (&b, C, 7), (&c, A, 4)]);
    let run = a.key.post(CLEARING, json!({ "deployment_id": "eu-1" })).ok();
    assert_eq!(row(&run, &["volume_gross", "volume_net", "volume_saved"]), json!([21, 6, 15]));
    assert_eq!(nets(&run), json!([[A, -6], [B, 3], [C, 3]]));
    assert_eq!(app.balances([A, B, C]), ["94", "103", "103"]);

    let id = run["batch"]["id"].as_str().unwrap();
    let read = || app.anyone.get(&format!("/api/clearing/{id}")).ok();
    let loaded = read();
    assert_eq!(row(&loaded, &["hmac_ok", "batch", "positions"]), json!([true, run["batch"], run["positions"]]));
    let heading = row(&loaded["settlement"], &["type", "batch_id", "deployment_id"]);
    assert_eq!(heading, json!(["agentpay.clearing.settlement", id, "eu-1"]));
    assert!(id.starts_with("clr_") && hex::decode(loaded["settlement_hmac"].as_str().unwrap()).unwrap().len() == 32);
    assert_eq!(app.anyone.get("/api/clearing").ok()["batches"], json!([run["batch"]]));
    app.anyone.get("/api/clearing/clr_none").refused(404, "not_found");

    let text = app.anyone.get(&format!("/api/clearing/{id}")).text;
    let fields: BTreeMap<&str, &RawValue> = serde_json::from_str(&text).unwrap();
    let as_receipt = json!({ "payload": fields["settlement"].get(), "signature": loaded["settlement_hmac"] });
    assert_eq!(app.anyone.post("/api/receipt/verify", as_receipt).ok()["valid"], false);
    app.storage.tamper("UPDATE clearing_manifests SET payload = replace(payload, 'eu-1', 'eu-2')");
    assert_eq!(read()["hmac_ok"], false);
}

#[test]
fn a_hard_run_pays_the_creditors_and_leaves_nothing_to_clear() {
    let app = App::sandbox();
    let [a, b, c] = three(&app);
    pay_all(&[(&a, B, 10), (&b, C, 7), (&c, A, 4)]);
    assert_eq!(skipped(&hard(&b.key, CLEARING)), json!([[A, 6, "repo_forbidden"]]));
    assert_eq!(columns(&hard(&a.key, CLEARING)["positions"], &["settled_amount"]), json!([[-6], [3], [3]]));
    assert_eq!(app.balances([A, B, C, "system/clearing"]), ["88", "106", "106", "0"]);
    assert_eq!(soft(&a.key, CLEARING)["volume_gross"], 0);
}

#[test]
fn a_debtor_that_the_gate_refuses_undoes_nobody_else_and_can_settle_later() {
    let app = App::sandbox();
    let a = app.agent(A, 100);
    app.equip(&a.owner, B, 100);
    a.key.pay(B, 10).ok();
    a.key.post("/api/pay", json!({ "from_repo": B, "to_repo": C, "amount": 15 })).ok();
    a.owner.post("/api/me/safety", json!({ "repo": A, "daily_budget": 11 })).ok();

    let run = hard(&a.key, CLEARING);
    assert_eq!((skipped(&run), &run["volume_settled"]), (json!([[A, 10, "daily_budget"]]), &json!(5)));
    assert_eq!(app.balances([A, B, C]), ["90", "90", "20"]);
    assert_eq!(nets(&soft(&a.key, CLEARING)), json!([[A, -10], [B, 0], [C, 10]]));

    a.owner.post("/api/me/safety", json!({ "repo": A, "daily_budget": 100 })).ok();
    hard(&a.key, CLEARING);
    assert_eq!(app.balances([A, B, C, "system/clearing"]), ["80", "90", "30", "0"]);
    assert_eq!(nets(&hard(&a.key, CLEARING)), json!([]));
}

#[test]
fn a_debtor_pays_only_creditors_that_its_payments_led_to_and_only_in_full() {
    let app = App::sandbox();
    let [a, b, _] = three(&app);
    a.key.pay(C, 10).ok();
    b.key.pay("aaa/other", 60).ok();
    hard(&a.key, CLEARING);
    assert_eq!(skipped(&hard(&b.key, CLEARING)), json!([[B, 60, "insufficient_funds"]]));
    assert_eq!(app.balances([A, B, C, "aaa/other"]), ["80", "40", "120", "60"]);
}

fn micros(dollars: &Value) -> i64 {
    dollars.to_string().parse::<agentpay_core::Money>().unwrap().micros()
}

#[test]
fn positions_sum_to_zero_and_settling_one_owner_at_a_time_moves_each_exactly_once() {
    const IDS: [&str; 5] = ["v/0", "w/1", "x/2", "y/3", "z/4"];
    let app = App::sandbox();
    let agents: Vec<_> = IDS.iter().map(|id| app.agent(id, 100_000)).collect();
    let balances = || app.balances(IDS).map(|it| micros(&it.parse().unwrap()));
    let payments = prop::collection::vec((0..5_usize, 1..5_usize, 1..9_000_000_i64), 1..14);
    let turns = Just(vec![0, 1, 2, 3, 4]).prop_shuffle();
    for_fewer(16, (payments, turns), |(payments, turns)| {
        let (before, mut expected) = (balances(), [0; 5]);
        for (from, step, amount) in payments {
            let to = (from + step) % 5;
            agents[from].key.pay(IDS[to], format!("{amount}e-6")).ok();
            expected[from] -= amount;
            expected[to] += amount;
        }
        for turn in turns {
            let run = hard(&agents[turn].key, CLEARING);
            for field in ["net_amount", "settled_amount"] {
                let sum: i64 = run["positions"].as_array().unwrap().iter().map(|it| micros(&it[field])).sum();
                assert_eq!(sum, 0);
            }
        }
        let changes: Vec<_> = balances().iter().zip(before).map(|(after, before)| after - before).collect();
        assert_eq!(changes, expected.map(|net| 2 * net));
    });
}
