//! Compares the ledger, as the API shows it, with the clients' own books.

use std::collections::BTreeMap;

use agentpay_core::{Money, Timestamp};
use agentpay_testkit::{Client, Value};

use crate::deployment::{Deployment, gateway_url};
use crate::load::{CLIENTS, Entry, INTERVAL, Kind, Load, RUNS, agent};

const ESCROW: &str = "system/escrow";

/// As [`check`], where the fault spared the gateways: each request must have had a reply.
pub(crate) fn check_all_were_answered(deployment: Deployment, load: Load) {
    let tally = load.tally();
    assert_eq!((tally.cut_off, tally.unreachable), (0, 0));
    check(deployment, load);
}

/// Stops the load, lets the schedulers end every escrow and order, and checks every movement.
pub(crate) fn check(mut deployment: Deployment, mut load: Load) {
    let entries = load.stop();
    finish_scheduled_work(&deployment, &load.keys);

    let mut ledger = ledger_by_task();
    let mut balances: BTreeMap<_, _> = (0..CLIENTS).map(|client| (agent(client), Money::from_dollars(1000))).collect();
    for entry in &entries {
        let rows = ledger.remove(&entry.task).unwrap_or_default();
        check_rows(entry, &rows);
        for (from, to) in movements(entry) {
            *balances.entry(from.to_owned()).or_default() -= entry.amount;
            *balances.entry(to.to_owned()).or_default() += entry.amount;
        }
    }
    let unasked: Vec<_> = ledger.keys().filter(|task| !task.starts_with("deposit:")).collect();
    assert!(unasked.is_empty(), "no client asked for {unasked:?}");
    for (account, expected) in balances {
        assert_eq!(balance(&account), expected, "{account}");
    }
    deployment.stop_and_audit();

    let count = |kind| entries.iter().filter(|entry| entry.kind == kind).count();
    let [pays, escrows, orders] = [Kind::Pay, Kind::Escrow, Kind::StandingOrder].map(count);
    assert!(pays > 0 && escrows > 0 && orders > 0 && load.tally().repeated > 0);
    eprintln!("{pays} pays, {escrows} escrows and {orders} standing orders, each booked once. {:?}", load.tally());
}

pub(crate) fn balance(account: &str) -> Money {
    money(&Client::new(&gateway_url(0)).get(&format!("/api/balance?repo={account}")).ok()["balance"])
}

fn finish_scheduled_work(deployment: &Deployment, keys: &[Client]) {
    let backstage = deployment.backstage();
    let is_open = |key: &Client| {
        ["/api/escrow?status=held", "/api/standing?status=active"].iter().any(|list| key.get(list).ok()["count"] != 0)
    };
    // Work that met a fault has been put off, by less than an interval each time.
    for _ in 0..RUNS + 5 {
        backstage.pass_interval();
        backstage.wait_for_schedulers();
        if !keys.iter().any(is_open) {
            return;
        }
    }
    panic!("the schedulers have forgotten an escrow or a standing order");
}

/// From whom to whom the entry's amount must have gone, in order.
fn movements(Entry { kind, from, to, .. }: &Entry) -> Vec<(&str, &str)> {
    match kind {
        Kind::Pay => vec![(from, to)],
        Kind::Escrow => vec![(from, ESCROW), (ESCROW, from)],
        Kind::StandingOrder => vec![(from, to); RUNS],
    }
}

fn check_rows(entry: &Entry, rows: &[Value]) {
    let booked: Vec<_> = rows.iter().map(|row| (text(&row["from_repo"]), text(&row["to_repo"]))).collect();
    assert_eq!(booked, movements(entry), "{entry:?}");
    assert!(rows.iter().all(|row| money(&row["amount"]) == entry.amount), "{entry:?} {rows:?}");
    let time = |row: &Value| text(&row["created_at"]).parse::<Timestamp>().unwrap();
    match entry.kind {
        Kind::Pay => assert_eq!(text(&rows[0]["receipt_id"]), entry.receipt_id, "{entry:?}"),
        Kind::Escrow => {}
        // A run that was made twice would use up the order early, and still add up.
        Kind::StandingOrder => assert!(rows.windows(2).all(|it| time(&it[1]) - time(&it[0]) >= INTERVAL), "{rows:?}"),
    }
}

/// Every row, oldest first, under the task that its client gave.
fn ledger_by_task() -> BTreeMap<String, Vec<Value>> {
    let (anyone, mut ledger, mut cursor) = (Client::new(&gateway_url(0)), BTreeMap::<_, Vec<_>>::new(), String::new());
    loop {
        let page = anyone.get(&format!("/api/ledger?limit=100&cursor={cursor}")).ok();
        for row in page["transactions"].as_array().unwrap() {
            let task = text(&row["task"]).trim_start_matches("standing:");
            ledger.entry(task.to_owned()).or_default().insert(0, row.clone());
        }
        let Some(next) = page["next_cursor"].as_str() else { return ledger };
        cursor = next.to_owned();
    }
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

fn money(value: &Value) -> Money {
    serde_json::from_value(value.clone()).unwrap()
}
