//! The manual's tables of events and rate limits say what the code declares.

use std::collections::BTreeSet;

use agentpay_identity::KEY_CREATION;
use agentpay_safety::LONG_APPROVALS;
use agentpay_store::rate::WRONG_SECRETS;
use agentpay_testkit::App;

/// The two cells of each row of the table that has this `header`.
fn rows<'a>(page: &'a str, header: &str) -> impl Iterator<Item = (&'a str, &'a str)> {
    let table = page.split_once(header).unwrap().1.lines().skip(2).take_while(|line| !line.is_empty());
    table.map(|row| row.trim_matches(['|', ' ']).split_once(" | ").unwrap())
}

fn quoted(text: &str) -> impl Iterator<Item = &str> {
    text.split('`').skip(1).step_by(2)
}

#[test]
fn the_manual_and_the_webhook_route_list_each_declared_event_once() {
    let mut declared: Vec<_> = agentpay_runtime::events().iter().map(|kind| kind.name()).collect();
    let page = include_str!("../../../../docs/webhooks.md");
    let mut documented: Vec<_> = rows(page, "| About | Events |").flat_map(|(_, names)| quoted(names)).collect();

    let app = App::sandbox();
    assert_eq!(app.agent("acme/bot", 1).owner.get("/api/me/webhook").ok()["events"], serde_json::json!(declared));
    declared.sort_unstable();
    documented.sort_unstable();
    documented.dedup();
    assert_eq!(declared, documented);
}

#[test]
fn the_manual_lists_each_bucket_with_its_window_and_default() {
    let operations = agentpay_runtime::operations();
    let of_no_route = [KEY_CREATION, LONG_APPROVALS, WRONG_SECRETS];
    let buckets = operations.iter().filter_map(|it| it.route().bucket).chain(of_no_route);
    let declared: BTreeSet<_> = buckets.map(|it| (it.name(), it.window().as_secs(), it.default_max())).collect();

    let mut documented = BTreeSet::new();
    let page = include_str!("../../../../docs/settings.md");
    for (window, groups) in rows(page, "| Window | Names, with their defaults |") {
        let seconds = if window == "a minute" { 60 } else { 3600 };
        for group in groups.split(';') {
            let max: u64 = group.rsplit(' ').next().unwrap().replace(',', "").parse().unwrap();
            documented.extend(quoted(group).map(|name| (name, seconds, max)));
        }
    }
    assert_eq!(declared, documented);
}
