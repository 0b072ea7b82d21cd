use agentpay_testkit::{App, Client, Response, Value, json, tally};

use super::{PAYEE, PAYER, assert_has, at_once, column, credit, id_of, ledger_tasks, with};

const BOOKS: [&str; 3] = [PAYER, PAYEE, "system/pool"];
const SWARM: [&str; 3] = ["swarm/a", "swarm/b", "swarm/c"];

pub(super) fn try_open(creator: &Client, more: Value) -> Response {
    creator.post("/api/pool/open", with(json!({ "beneficiary_repo": PAYEE, "target_amount": 5 }), more))
}

#[track_caller]
pub(super) fn open(creator: &Client, more: Value) -> String {
    id_of(&try_open(creator, more).ok()["pool"])
}

pub(super) fn contribute(caller: &Client, id: &str, amount: impl Into<Value>) -> Response {
    caller.post("/api/pool/contribute", json!({ "id": id, "amount": amount.into() }))
}

pub(super) fn release(caller: &Client, id: &str) -> Response {
    caller.post("/api/pool/release", json!({ "id": id }))
}

pub(super) fn force(caller: &Client, id: &str) -> Response {
    caller.post("/api/pool/release", json!({ "pool_id": id, "force": true }))
}

pub(super) fn refund(caller: &Client, id: &str) -> Response {
    caller.post("/api/pool/refund", json!({ "id": id }))
}

pub(super) fn read(caller: &Client, id: &str) -> Response {
    caller.get(&format!("/api/pool/{id}"))
}

#[test]
fn a_swarm_funds_a_pool_to_its_target_and_no_further() {
    let app = App::sandbox();
    let (creator, payee) = (app.agent(PAYER, 1).key, app.agent(PAYEE, 0).owner);
    let [a, b, c] = SWARM.map(|id| app.agent(id, 1).key);
    let terms = json!({ "target_amount": 1, "title": "demo", "task": "swarm-cofund", "min_contribution": 0.3 });
    let pool = try_open(&creator, terms.clone()).ok()["pool"].clone();
    let defaults = json!({ "creator_repo": PAYER, "status": "open", "funded_amount": 0, "ttl_seconds": 259_200 });
    assert_has(&pool, with(terms, defaults));
    let id = id_of(&pool);

    assert!(contribute(&a, &id, 0.29).invalid("amount").contains("0.3"));
    let first = contribute(&a, &id, 0.4).ok();
    assert!(id.starts_with("pl_") && first["contribution_id"].as_str().unwrap().starts_with("pc_"));
    assert_has(&contribute(&b, &id, 0.4).ok(), json!({ "funded_amount": 0.8, "ready_to_release": false }));
    release(&creator, &id).refused(400, "underfunded");
    assert_has(&contribute(&c, &id, 0.4).ok(), json!({ "amount": 0.2, "status": "funded", "ready_to_release": true }));
    contribute(&c, &id, 0.4).refused(400, "pool_full");
    assert_eq!(app.balances(BOOKS), ["1", "0", "1"]);

    assert_has(&release(&payee, &id).ok(), json!({ "status": "released", "paid_to": PAYEE, "amount": 1 }));
    contribute(&c, &id, 0.4).refused(400, "pool_closed");
    refund(&creator, &id).refused(409, "pool_closed");
    app.advance(73 * 3600);
    assert_eq!([app.balances(SWARM), app.balances(BOOKS)], [["0.6", "0.6", "0.8"], ["1", "1", "0"]]);
    assert_eq!(ledger_tasks(&app, "system/pool"), ["swarm-cofund"; 6]);
    assert_eq!(credit(&payee)["rep_score"], 1);

    let detail = read(&app.anyone, &id).ok();
    assert_eq!(column(&detail["contributions"], "from_repo"), SWARM);
    assert_eq!(column(&detail["contributions"], "status"), ["released"; 3]);
    let kinds = [&["pool.opened"][..], &["pool.contributed"; 3], &["pool.funded", "pool.released"]].concat();
    assert_eq!(column(&detail["events"], "kind"), kinds);
}

#[test]
fn a_refund_returns_each_contribution_and_repays_the_credit_that_it_drew() {
    let app = App::sandbox();
    let (creator, borrower) = (app.agent(PAYER, 10).key, app.agent("swarm/a", 1).owner);
    borrower.post("/api/me/credit", json!({ "credit_limit": 5 })).ok();
    let id = open(&creator, json!({}));
    contribute(&creator, &id, 2).ok();
    assert_eq!([2, 1].map(|amount| contribute(&borrower, &id, amount).ok()["credit_drawn"].clone()), [1, 1]);

    assert_has(&refund(&creator, &id).ok(), json!({ "status": "cancelled", "refunded": 5, "contributors": 2 }));
    assert_eq!(app.balances([PAYER, "swarm/a", "system/credit", "system/pool"]), ["10", "1", "0", "0"]);
    let detail = read(&creator, &id).ok();
    assert_eq!(detail["pool"]["funded_amount"], 0);
    assert_eq!(column(&detail["contributions"], "status"), ["refunded"; 3]);
    assert_has(&app.events("pool.cancelled")[0], json!({ "id": id, "amount": 5 }));
}

#[test]
fn open_and_funded_pools_expire_and_take_no_spending_before_the_sweep() {
    let app = App::sandbox();
    let creator = app.agent(PAYER, 10).key;
    let [short, funded, cancelled] = [1, 5, 2].map(|amount| {
        let id = open(&creator, json!({ "ttl_seconds": 60 }));
        contribute(&creator, &id, amount).ok();
        id
    });
    app.advance(59);
    app.pass_time(1);
    contribute(&creator, &short, 1).refused(400, "pool_expired");
    release(&creator, &funded).refused(400, "pool_expired");
    refund(&creator, &cancelled).ok();
    assert_eq!(app.balances(BOOKS), ["4", "0", "6"]);

    app.advance(1);
    contribute(&creator, &short, 1).refused(400, "pool_expired");
    assert_eq!(app.balances(BOOKS), ["10", "0", "0"]);
    assert_eq!(app.events("pool.expired").len(), 2);
    let listed = |query| column(&app.anyone.get(&format!("/api/pool?{query}")).ok()["pools"], "id");
    assert_eq!(listed("status=expired&repo=vendor/api"), [funded, short]);
    assert!(listed("repo=swarm/a").is_empty());
}

#[test]
fn out_of_range_terms_name_their_limit() {
    let app = App::sandbox();
    let creator = app.agent(PAYER, 0).key;
    let limits =
        [("target_amount", 100_001), ("min_contribution", -1), ("ttl_seconds", 59), ("ttl_seconds", 2_592_001)];
    for (field, value) in limits {
        assert!(try_open(&creator, json!({ field: value })).invalid(field).contains("between"));
    }
    try_open(&creator, json!({ "beneficiary_repo": "system/pool" })).invalid("beneficiary_repo");
    contribute(&creator, "pl_none", 1).refused(404, "not_found");
    contribute(&creator, &open(&creator, json!({})), 1).refused(402, "insufficient_funds");
}

#[test]
fn the_last_of_200_places_is_kept_for_the_contribution_that_completes_the_pool() {
    let app = App::sandbox();
    let creator = app.agent(PAYER, 10).key;
    let id = open(&creator, json!({}));
    (0..199).for_each(|_| drop(contribute(&creator, &id, 0.01).ok()));
    assert_eq!(contribute(&creator, &id, 3).refused(400, "pool_contribution_limit")["remaining"], 3.01);
    contribute(&creator, &id, 4).ok();
    release(&creator, &id).ok();
    assert_eq!(app.balances(BOOKS), ["5", "5", "0"]);
    let events = column(&read(&creator, &id).ok()["events"], "event");
    assert_eq!((events.len(), &events[39]), (40, &json!("released")));
}

#[test]
fn racing_contributors_never_overshoot_and_racing_releases_pay_once() {
    let app = App::sandbox();
    let (creator, payee) = (app.agent(PAYER, 0).key, app.agent(PAYEE, 0).key);
    let [a, b, c] = SWARM.map(|id| app.agent(id, 10).key);
    let id = open(&creator, json!({}));
    let replies = at_once(&app, 24, &[&a, &b, &c], |caller, _| contribute(caller, &id, 0.4));
    assert_eq!(tally(&replies), [("ok", 13), ("pool_full", 11)]);
    let replies = at_once(&app, 8, &[&creator, &payee], |caller, _| release(caller, &id));
    assert_eq!(tally(&replies), [("ok", 1), ("pool_closed", 7)]);
    assert_eq!(app.balances(BOOKS), ["0", "5", "0"]);
}

#[test]
fn a_refund_that_races_contributions_leaves_nothing_behind() {
    let app = App::sandbox();
    let [a, b, c] = SWARM.map(|id| app.agent(id, 10).key);
    let id = open(&a, json!({}));
    let send = |caller: &Client, n| if n == 9 { refund(caller, &id) } else { contribute(caller, &id, 0.1) };
    let replies = at_once(&app, 18, &[&a, &b, &c], send);
    assert!(replies.iter().all(|reply| ["ok", "pool_closed"].contains(&reply.code())), "{replies:?}");
    assert_eq!(app.balances(SWARM), ["10"; 3]);
}

#[test]
fn the_audit_names_a_pool_that_disagrees_with_its_holds() {
    let mut app = App::sandbox();
    let creator = app.agent(PAYER, 10).key;
    let id = open(&creator, json!({}));
    let contribution = contribute(&creator, &id, 1).ok()["contribution_id"].clone();
    app.tamper("UPDATE pool_contributions SET amount = 2000000");
    let problems = [
        format!("contribution {} should hold 2, but holds 1", contribution.as_str().unwrap()),
        format!("pool {id} should hold 1, but its contributions come to 2"),
    ];
    assert_eq!(app.runtime.audit().unwrap(), problems);
}
