//! The log and the shutdown, as a service manager sees them.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;

use agentpay_testkit::{ADMIN_SECRET, Client, Process, Storage, Value, json, wait_until};

use crate::{AGENTPAY, SELLER, log_in, new_buyer, set_up_buyer};

fn lines(gateway: &Process) -> Vec<Value> {
    gateway.stderr().lines().map(|line| serde_json::from_str(line).unwrap_or_else(|_| panic!("{line}"))).collect()
}

fn pay_by_mcp(buyer: &Client) {
    let params = json!({ "name": "pay", "arguments": { "to_repo": SELLER, "amount": 1, "idempotency_key": "once" } });
    let call = json!({ "jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": params });
    assert_eq!(buyer.with("accept", "application/json, text/event-stream").post("/mcp", call).status, 200);
}

#[test]
fn by_default_a_success_logs_nothing_and_a_fault_is_logged_with_its_requests_id() {
    for (format, tag) in [("json", r#""request_id":""#), ("text", "request_id=")] {
        let storage = Storage::new();
        let mut gateway = Process::spawn(AGENTPAY, &["serve", "--no-cron"], &storage, &[("LOG_FORMAT", format)]);
        let buyer = new_buyer(&storage, &mut gateway);
        buyer.pay(SELLER, 0.01).ok();
        assert_eq!(gateway.stderr(), "");

        storage.tamper("ALTER TABLE accounts RENAME TO out_of_reach; ALTER TABLE wakeups RENAME TO also_gone");
        let failed = buyer.pay(SELLER, 0.01);
        pay_by_mcp(&buyer.with("x-request-id", "by-mcp"));
        buyer.with("x-request-id", "staged").get("/ready").refused(503, "unavailable");

        let log = gateway.stderr();
        for id in [failed.header("x-request-id").unwrap(), "by-mcp", "staged"] {
            assert!(log.contains(&format!("{tag}{id}")), "{id} in {log}");
        }
        if format == "json" {
            let first = &lines(&gateway)[0];
            assert_eq!([&first["level"], &first["operation"]], ["ERROR", "pay"]);
            assert!(first["fault"].as_str().unwrap().contains("accounts") && first["timestamp"].is_string(), "{first}");
        }
    }
}

#[test]
fn a_request_that_is_not_http_or_is_too_long_logs_nothing() {
    let storage = Storage::new();
    let mut gateway = Process::spawn(AGENTPAY, &["serve", "--no-cron"], &storage, &[]);
    let address = gateway.url().replace("http://", "");
    let long_url = format!("GET /health?{} HTTP/1.1\r\nHost: test\r\n\r\n", "x".repeat(70_000));
    let tls_hello = "\x16\x03\x01\x02\x00\x01\r\n\r\n".to_owned();
    let endless_header = format!("GET /health HTTP/1.1\r\nCookie: {}", "x".repeat(128 * 1024));
    for (request, status) in [(tls_hello, "400"), (long_url, "400"), (endless_header, "431")] {
        let (mut socket, mut reply) = (TcpStream::connect(&address).unwrap(), String::new());
        socket.write_all(request.as_bytes()).unwrap();
        BufReader::new(socket).read_line(&mut reply).unwrap();
        assert_eq!(reply.split(' ').nth(1), Some(status));
    }
    gateway.terminate();
    assert!(gateway.wait().success());
    let log = gateway.stderr();
    assert!(log.lines().all(|line| line.ends_with("stopped")), "{log}");
}

#[test]
fn the_request_log_names_operations_and_holds_no_secret_even_beside_the_most_detailed_lines() {
    let storage = Storage::new();
    let settings = [("LOG_FORMAT", "json"), ("LOG", "trace")];
    let mut gateway = Process::spawn(AGENTPAY, &["serve", "--no-cron"], &storage, &settings);
    let human = log_in(&storage, &gateway.url());
    let key = set_up_buyer(&human);
    let buyer = human.with_key(&json!(key));
    buyer.with("x-request-id", "too-much").pay(SELLER, 3).refused(429, "velocity_usd");
    pay_by_mcp(&buyer);
    assert_eq!(human.with_key(&json!(ADMIN_SECRET)).get("/metrics").status, 200);
    buyer.get(&format!("/{key}?key={key}")).refused(404, "not_found");
    gateway.terminate();
    assert!(gateway.wait().success());

    let lines = lines(&gateway);
    let line = lines.iter().find(|it| it["target"] == "agentpay::requests" && it["request_id"] == "too-much").unwrap();
    let said = ["operation", "status", "code", "client"].map(|field| line[field].clone());
    assert_eq!(said, [json!("pay"), json!(429), json!("velocity_usd"), json!("127.0.0.1")]);
    for secret in [&key, ADMIN_SECRET, "link?token", "a2a_session"] {
        assert!(!gateway.stderr().contains(secret), "{secret}");
    }
}

#[test]
fn after_sigterm_a_gateway_is_not_ready_but_serves_on_for_the_drain_time() {
    let storage = Storage::new();
    let mut gateway = Process::spawn(AGENTPAY, &["serve"], &storage, &[("SERVER__DRAIN_SECONDS", "3600")]);
    let buyer = new_buyer(&storage, &mut gateway);
    buyer.get("/ready").ok();
    gateway.terminate();
    wait_until("/ready to refuse", || Some(buyer.get("/ready")).filter(|reply| reply.status != 200))
        .refused(503, "shutting_down");
    buyer.get("/health").ok();
    buyer.pay(SELLER, 1).ok();
}
