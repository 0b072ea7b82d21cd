use agentpay_testkit::{App, json};

use super::{A, B, C, CLEARING, NETTING, columns, hard, pay_all, row, skipped, soft, three, trade};

const TOTALS: [&str; 5] = ["pairs_scanned", "pairs_netted", "volume_gross", "volume_net", "volume_saved"];

#[test]
fn a_soft_run_reports_each_net_and_annotates_the_ledger_without_moving_money() {
    let app = App::sandbox();
    let [a, b, _] = three(&app);
    (0..8).for_each(|_| drop(a.key.pay(B, 1.25).ok()));
    (0..6).for_each(|_| drop(b.key.pay(A, 1.25).ok()));
    a.key.pay(C, 1).ok();
    a.key.post("/api/escrow/hold", json!({ "to_repo": B, "amount": 3 })).ok();

    let run = soft(&a.key, NETTING);
    assert_eq!(row(&run, &TOTALS), json!([2, 1, 17.5, 2.5, 15]));
    assert_eq!(row(&run, &["window_hours", "apply_balances", "volume_settled"]), json!([24, false, 0]));
    let net = &run["settlements"][0];
    assert_eq!(row(net, &["party_a", "party_b", "gross_a_to_b", "gross_b_to_a"]), json!([A, B, 10, 7.5]));
    assert_eq!(row(net, &["net_from", "net_to", "net_amount", "status"]), json!([A, B, 2.5, "reported"]));
    assert_eq!(row(net, &["tx_count_a_to_b", "tx_count_b_to_a"]), json!([8, 6]));
    assert_eq!(app.balances([A, B, "system/netting"]), ["93.5", "102.5", "0"]);

    let ledger = app.anyone.get("/api/ledger?repo=system/netting").ok();
    let task = format!("net:{}:{A}→{B}", net["id"].as_str().unwrap());
    assert!(task.starts_with("net:ns_") && run["run_id"].as_str().unwrap().starts_with("net_"));
    let notes = columns(&ledger["transactions"], &["to_repo", "amount", "task", "status"]);
    assert_eq!(notes, json!([[B, 2.5, task, "annotation"]]));
    assert_eq!(row(&soft(&a.key, NETTING), &TOTALS), row(&run, &TOTALS));
}

#[test]
fn a_hard_run_moves_the_net_for_its_debtor_alone() {
    let app = App::sandbox();
    let [a, b, _] = three(&app);
    trade(&a, &b);
    assert_eq!(skipped(&hard(&b.key, NETTING)), json!([[A, 2.5, "repo_forbidden"]]));
    assert_eq!(app.balances([A, B]), ["97.5", "102.5"]);

    let run = hard(&a.key, NETTING);
    assert_eq!((&run["volume_settled"], &run["settlements"][0]["status"]), (&json!(2.5), &json!("settled")));
    assert_eq!(app.balances([A, B, "system/netting"]), ["95", "105", "0"]);
}

#[test]
fn a_pair_that_cash_does_not_cover_is_skipped_and_draws_no_credit() {
    let app = App::sandbox();
    let [a, b, c] = three(&app);
    a.owner.post("/api/me/credit", json!({ "credit_limit": 500 })).ok();
    pay_all(&[(&a, B, 80), (&b, A, 1), (&a, C, 5), (&c, A, 1)]);
    assert_eq!(skipped(&hard(&a.key, NETTING)), json!([[A, 79, "insufficient_funds"]]));
    assert_eq!(app.balances([A, B, C, "system/credit"]), ["13", "179", "108", "0"]);

    app.deposit(A, 100);
    assert_eq!(hard(&a.key, NETTING)["volume_settled"], 79);
}

#[test]
fn a_fenced_key_settles_only_with_those_inside_its_fence() {
    let app = App::sandbox();
    let [a, b, c] = three(&app);
    trade(&a, &b);
    a.key.pay(C, 5).ok();
    c.key.pay(A, 1).ok();
    let fenced = a.owner.new_key(json!({ "preset": "full", "to_repo_allow": ["vendor/"] }));
    assert_eq!(skipped(&hard(&fenced, CLEARING)), json!([[A, 6.5, "key_repo_denied"]]));
    assert_eq!(skipped(&hard(&fenced, NETTING)), json!([[A, 2.5, "key_repo_denied"]]));
    assert_eq!(app.balances([A, B, C]), ["89.5", "102.5", "108"]);
}

#[test]
fn a_net_that_needs_approval_waits_for_it() {
    let app = App::sandbox();
    let [a, b, _] = three(&app);
    trade(&a, &b);
    a.owner.post("/api/me/approval-settings", json!({ "enabled": true, "approve_over_usd": 2 })).ok();
    let run = hard(&a.key, NETTING);
    assert_eq!(skipped(&run), json!([[A, 2.5, "approval_required"]]));
    let id = run["skipped"][0]["approval_id"].as_str().unwrap();
    a.owner.post("/api/me/approvals/decide", json!({ "id": id, "decision": "approve" })).ok();
    hard(&a.key.with("x-approval-id", id), NETTING);
    assert_eq!(app.balances([A, B]), ["95", "105"]);
}

#[test]
fn the_window_and_the_repo_choose_the_pairs() {
    let app = App::sandbox();
    let [a, b, c] = three(&app);
    trade(&a, &b);
    app.pass_time(2 * 3600);
    b.key.pay(C, 3).ok();
    c.key.pay(B, 2).ok();
    let gross = |body| b.key.post(NETTING, body).ok()["volume_gross"].clone();
    assert_eq!([gross(json!({ "window_hours": 2 })), gross(json!({ "repo": A }))], [json!(22.5), json!(17.5)]);
    assert_eq!(soft(&app.newcomer(), NETTING)["volume_gross"], 22.5);
    app.pass_time(1);
    assert_eq!(gross(json!({ "window_hours": "2" })), 5);
    app.pass_time(24 * 3600);
    assert_eq!([gross(json!({})), gross(json!({ "window_hours": 168 }))], [json!(0), json!(22.5)]);
}

#[test]
fn runs_are_listed_newest_first_with_their_settlements() {
    let app = App::sandbox();
    let [a, b, c] = three(&app);
    trade(&a, &b);
    let [first, second] = [(); 2].map(|()| soft(&a.key, NETTING));
    let page = c.key.get("/api/netting?limit=1").ok();
    assert_eq!((&page["runs"][0]["id"], &page["settlements"]), (&second["run_id"], &second["settlements"]));
    let next = c.key.get(&format!("/api/netting?cursor={}", page["next_cursor"].as_str().unwrap())).ok();
    assert_eq!((&next["count"], &next["settlements"]), (&json!(1), &first["settlements"]));
    app.anyone.get("/api/netting").refused(401, "unauthorized");
}

#[test]
fn both_runs_refuse_bad_callers_bad_windows_and_too_many_calls() {
    let app = App::with(&[("RATE_LIMITS__SCALE", "1")]);
    let a = app.agent(A, 0);
    let reader = a.owner.new_key(json!({}));
    for (path, allowance) in [(NETTING, 5), (CLEARING, 8)] {
        app.anyone.post(path, json!({})).refused(401, "unauthorized");
        reader.post(path, json!({})).refused(403, "key_scope_denied");
        for hours in [0, 169] {
            assert!(a.owner.post(path, json!({ "window_hours": hours })).invalid("window_hours").contains("1 and 168"));
        }
        (0..allowance).for_each(|_| drop(soft(&a.key, path)));
        assert_eq!(a.key.post(path, json!({})).refused(429, "rate_limited")["retry_after_sec"], 3600);
    }
}
