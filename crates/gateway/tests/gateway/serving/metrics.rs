use std::net::TcpListener;
use std::thread;

use agentpay_testkit::{ADMIN_SECRET, App, json};

use super::{BUYER, SELLER, figure};

#[track_caller]
fn expect(app: &App, expected: &[(&str, u32)]) -> String {
    let page = app.admin.get("/metrics").text;
    for (series, value) in expected {
        assert_eq!(figure(&page, series), Some(f64::from(*value)), "{series} in {page}");
    }
    page
}

#[test]
fn the_admin_secret_works_as_a_bearer_token_here_and_nowhere_else() {
    let app = App::sandbox();
    let prometheus = app.anyone.with_key(&json!(ADMIN_SECRET));
    assert_eq!(prometheus.get("/metrics").header("content-type"), Some("text/plain; charset=utf-8"));
    let reply = prometheus.with("accept", "application/openmetrics-text;version=1.0.0;q=0.5,*/*;q=0.1").get("/metrics");
    assert_eq!(reply.header("content-type"), Some("application/openmetrics-text; version=1.0.0; charset=utf-8"));
    assert!(reply.text.ends_with("# EOF\n") && figure(&reply.text, "ready") == Some(1.0), "{}", reply.text);
    prometheus.get("/api/admin/audit").refused(401, "unauthorized");
    app.anyone.with_key(&json!("wrong")).get("/metrics").refused(401, "unauthorized");

    let closed = App::with(&[("ADMIN__SECRET", "")]);
    prometheus.at(&closed.url).get("/metrics").refused(403, "admin_disabled");
}

#[test]
fn requests_are_counted_by_operation_and_refusals_by_code_over_http_and_mcp() {
    let app = App::sandbox();
    let key = app.agent(BUYER, 5).key;
    let receipt = key.pay(SELLER, 1).ok()["receipt_id"].as_str().unwrap().to_owned();
    key.pay(SELLER, 9).refused(402, "insufficient_funds");
    key.send("POST", "/api/pay", " ".repeat(256 * 1024 + 1)).refused(413, "body_too_large");
    for amount in [1, 9] {
        let arguments = json!({ "to_repo": SELLER, "amount": amount, "idempotency_key": amount.to_string() });
        let params = json!({ "name": "pay", "arguments": arguments });
        let call = json!({ "jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": params });
        assert_eq!(key.with("accept", "application/json, text/event-stream").post("/mcp", call).status, 200);
    }
    key.get(&format!("/api/receipt/{receipt}")).ok();
    key.get("/made/up").refused(404, "not_found");

    let page = expect(
        &app,
        &[
            (r#"requests_total{operation="pay",outcome="ok"}"#, 2),
            (r#"requests_total{operation="pay",outcome="refused"}"#, 3),
            (r#"requests_total{operation="pay",outcome="failed"}"#, 0),
            (r#"request_duration_seconds_count{operation="pay"}"#, 5),
            (r#"request_duration_seconds_bucket{le="+Inf",operation="pay"}"#, 5),
            (r#"refusals_total{operation="pay",code="insufficient_funds"}"#, 2),
            (r#"refusals_total{operation="pay",code="body_too_large"}"#, 1),
            (r#"refusals_total{operation="none",code="not_found"}"#, 1),
            (r#"resource_limit{resource="connections"}"#, 10_000),
            ("queue_limit", 4096),
        ],
    );
    assert!(figure(&page, r#"request_duration_seconds_sum{operation="pay"}"#) > Some(0.0));
    assert!(!page.contains(&receipt) && !page.contains("made/up"), "{page}");
}

#[test]
fn deadline_lag_grows_until_a_scheduler_runs() {
    let app = App::sandbox();
    let hold = json!({ "to_repo": SELLER, "amount": 1, "ttl_seconds": 60 });
    app.agent(BUYER, 5).key.post("/api/escrow/hold", hold).ok();
    expect(&app, &[("deadlines_due", 0), ("deadline_lag_seconds", 0), ("x402_transfers_pending", 0)]);
    app.pass_time(100);
    expect(&app, &[("deadlines_due", 1), ("deadline_lag_seconds", 40), ("deadlines_failing", 0)]);

    app.storage.tamper("ALTER TABLE escrows RENAME TO out_of_reach");
    app.run_scheduler();
    expect(&app, &[("deadlines_due", 0), ("deadlines_failing", 1)]);
    app.storage.tamper("ALTER TABLE out_of_reach RENAME TO escrows");
    app.advance(2);
    expect(&app, &[("deadlines_due", 0), ("deadline_lag_seconds", 0), ("deadlines_failing", 0)]);
}

#[test]
fn the_webhook_backlog_follows_an_event_to_an_endpoint_that_hangs_up() {
    let app = App::with(&[("WEBHOOKS__ALLOW_HOSTS", "127.0.0.1")]);
    let (agent, receiver) = (app.agent(BUYER, 5), TcpListener::bind("127.0.0.1:0").unwrap());
    agent.owner.post("/api/me/webhook", json!({ "url": format!("http://{}", receiver.local_addr().unwrap()) })).ok();
    thread::spawn(move || receiver.incoming().for_each(drop));
    agent.key.pay(SELLER, 1).ok();
    let page = expect(&app, &[("webhook_deliveries_pending", 0)]);
    assert!(figure(&page, "webhook_events_unread") > Some(0.0), "{page}");

    app.run_scheduler();
    app.pass_time(65);
    expect(&app, &[("webhook_events_unread", 0), ("webhook_deliveries_pending", 1)]);
    expect(&app, &[("webhook_endpoints_failing", 1), ("webhook_lag_seconds", 0)]);
    app.storage.tamper("UPDATE webhook_endpoints SET is_failing = false");
    expect(&app, &[("webhook_endpoints_failing", 0), ("webhook_lag_seconds", 60)]);
}
