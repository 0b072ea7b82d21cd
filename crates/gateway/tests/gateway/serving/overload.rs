use agentpay_store::limits::Resource;
use agentpay_testkit::{App, Value, json, wait_until};

use super::{
    BUYER, ONE_THREAD, SELLER, Thread, Wire, buyer, figure, occupy, upload_line, used, wait_for_queue, wait_for_use,
};

const OVERLOADED: &str = "503 overloaded";
const DONE: &str = "200 -";
const KIB: usize = 1024;

/// A write that joins no batch on PostgreSQL, and so needs the thread that [`occupy`] takes.
fn hold_a_dollar(app: &App, authorization: &str, padding: &str) -> Wire {
    let body = format!(r#"{{"budget":1,"ttl_seconds":1800{padding}}}"#);
    Wire::post(app, "/api/subwallet/open", authorization, &body)
}

fn objects(count: usize) -> String {
    format!(r#","padding":[{}]"#, vec![r#"{"a":0}"#; count].join(","))
}

#[test]
fn past_the_queues_limit_a_request_is_refused_at_once_and_those_before_it_are_served() {
    let app = App::with(&[ONE_THREAD, ("LIMITS__QUEUED", "2")]);
    let key = buyer(&app);
    let writer = occupy(&app, Thread::Writer);
    let admitted = [(); 2].map(|()| hold_a_dollar(&app, &key, ""));
    wait_for_queue(&app, 2);
    assert_eq!(hold_a_dollar(&app, &key, "").outcome(), OVERLOADED);

    let page = app.admin.get("/metrics").text;
    let depths = ["batch", "write"].map(|lane| figure(&page, &format!(r#"queue_depth{{lane="{lane}"}}"#)).unwrap());
    assert_eq!(depths.iter().sum::<f64>(), 2.0);
    assert_eq!(figure(&page, r#"refusals_total{operation="open_sub_wallet",code="overloaded"}"#), Some(1.0), "{page}");
    drop(writer);
    assert_eq!(admitted.map(|mut wire| wire.outcome()), [DONE; 2]);
    assert_eq!(app.balances([BUYER]), ["8"]);
}

#[test]
fn large_requests_share_a_fixed_memory_even_once_abandoned_and_never_crowd_out_small_ones() {
    let app = App::with(&[ONE_THREAD, ("LIMITS__REQUEST_MIB", "1")]);
    let (key, large) = (buyer(&app), " ".repeat(250 * KIB));
    // A key's first use is written down, which would make MCP's check of it wait for the writer.
    assert_eq!(Wire::begin(&app, "GET /api/me/key", &[&key]).outcome(), DONE);
    let writer = occupy(&app, Thread::Writer);
    // The last quarter is not this user's to take.
    let senders = [(1, &*key), (2, &key), (3, &key), (4, "Authorization: Bearer a2a_another")];
    let abandoned = senders.map(|(depth, key)| (hold_a_dollar(&app, key, &large), wait_for_queue(&app, depth)));
    drop(abandoned);
    wait_for_use(&app, Resource::Connections, 0);
    assert_eq!(used(&app, Resource::RequestBytes), 1024 * KIB);

    let long_header = format!("{key}\r\nCookie: {}", "x".repeat(9 * KIB));
    let short_but_costly_to_parse = objects(100);
    assert_eq!(hold_a_dollar(&app, &key, &large).outcome(), OVERLOADED);
    assert_eq!(hold_a_dollar(&app, &long_header, "").outcome(), OVERLOADED);
    assert_eq!(hold_a_dollar(&app, &key, &short_but_costly_to_parse).outcome(), OVERLOADED);
    assert_eq!(Wire::post(&app, "/mcp", &key, &large).outcome(), OVERLOADED);
    let mut small = hold_a_dollar(&app, &key, "");
    wait_for_queue(&app, 5);

    drop(writer);
    assert_eq!(small.outcome(), DONE);
    wait_for_use(&app, Resource::RequestBytes, 0);
    let more_than_all_there_is = objects(10_000);
    // Alone, it is let in and parsed.
    assert_eq!(hold_a_dollar(&app, &key, &more_than_all_there_is).outcome(), "400 unknown_field");
    let page = app.admin.get("/metrics").text;
    assert_eq!(figure(&page, r#"requests_total{operation="open_sub_wallet",outcome="abandoned"}"#), Some(4.0));
}

#[test]
fn streams_and_long_polls_share_the_waiters_places_and_give_them_back() {
    let app = App::with(&[("LIMITS__WAITERS", "2")]);
    let authorization = buyer(&app);
    let key = app.anyone.with("authorization", authorization.trim_start_matches("Authorization: "));
    let stream = Wire::begin(&app, "GET /api/events?cursor=now", &[&authorization, "Accept: text/event-stream"]);
    let poll = Wire::post(&app, "/api/messages/receive", &authorization, r#"{"wait_seconds":30}"#);
    wait_for_use(&app, Resource::Waiters, 2);

    key.with("accept", "text/event-stream").get("/api/events").refused(503, "overloaded");
    key.get("/api/events?cursor=now&wait_seconds=30").refused(503, "overloaded");
    key.post("/api/messages/receive", json!({ "wait_seconds": 30 })).refused(503, "overloaded");
    key.post("/api/messages/receive", json!({ "wait_seconds": 0 })).ok();
    drop((stream, poll));
    wait_for_use(&app, Resource::Waiters, 0);
    wait_for_use(&app, Resource::LongRequests, 0);
}

#[test]
fn long_requests_are_limited_apart_from_pays_and_probes() {
    let app = App::with(&[("LIMITS__LONG_REQUESTS", "1")]);
    let key = app.agent(BUYER, 5).key;
    let mut stream = key.follow("/api/events?cursor=now");
    stream.next().unwrap();
    key.get("/api/events").refused(503, "overloaded");
    key.pay(SELLER, 1).ok();
    app.anyone.get("/ready").ok();
    drop(stream);
    wait_until("the stream's place", || (key.get("/api/events").status == 200).then_some(()));
}

#[test]
fn one_user_gets_three_quarters_of_the_waiters_places_and_another_finds_room() {
    let app = App::with(&[("LIMITS__WAITERS", "9")]);
    let [busy, quiet] = [BUYER, SELLER].map(|id| app.agent(id, 0).key);
    [&busy, &quiet].iter().for_each(|key| drop(key.get("/api/me/key").ok()));
    let _streams = [(); 7].map(|()| busy.follow("/api/events?cursor=now"));
    wait_for_use(&app, Resource::Waiters, 7);
    busy.with("accept", "text/event-stream").get("/api/events").refused(503, "overloaded");
    quiet.follow("/api/events?cursor=now").next().unwrap();
}

#[test]
fn an_upload_that_waits_for_its_turn_takes_no_memory() {
    let app = App::sandbox();
    let key = buyer(&app);
    let line = upload_line(&app, &key);
    let _slow = [(); 40].map(|()| Wire::begin(&app, &line, &[&key, "Content-Length: 60000000"]));
    wait_for_use(&app, Resource::LongRequests, 40);
    wait_for_use(&app, Resource::UploadBytes, 16 * 15 * 1024 * KIB);

    let other = app.agent(SELLER, 0).key;
    let space = other.post("/api/spaces", json!({ "name": "own" })).ok();
    other.send("PUT", &format!("/api/spaces/{}/files/a", space["space"]["id"].as_str().unwrap()), "a").ok();
}

#[test]
fn a_long_mcp_message_that_is_not_mostly_strings_is_refused_unparsed() {
    let app = App::sandbox();
    let params = format!(r#"{{"name":"send_message","arguments":{{"to_repo":"{BUYER}"{}}}}}"#, objects(200_000));
    let call = format!(r#"{{"jsonrpc":"2.0","id":7,"method":"tools/call","params":{params}}}"#);
    let answer = app.agent(BUYER, 0).key.send("POST", "/mcp", call).text;
    let answer: Value = serde_json::from_str(&answer).unwrap();
    assert_eq!((&answer["id"], &answer["error"]["data"]["code"]), (&json!(7), &json!("body_too_large")));
}

#[test]
fn uploads_share_a_fixed_memory() {
    let app = App::with(&[("LIMITS__UPLOAD_MIB", "1")]);
    let key = buyer(&app);
    let line = upload_line(&app, &key);
    let begin = |length: usize| Wire::begin(&app, &line, &[&key, &format!("Content-Length: {length}")]);
    let mut first = begin(600 * KIB);
    wait_for_use(&app, Resource::UploadBytes, 600 * KIB);
    assert_eq!(begin(600 * KIB).outcome(), OVERLOADED);
    assert_eq!(begin(4).send("tiny").outcome(), DONE);
    assert_eq!(first.send(&"x".repeat(600 * KIB)).outcome(), DONE);
    assert_eq!(used(&app, Resource::UploadBytes), 0);
}

#[test]
fn a_connection_past_the_limit_is_refused_and_closed_but_may_still_probe() {
    let app = App::with(&[("LIMITS__CONNECTIONS", "2"), ("LIMITS__IDLE_SECONDS", "3600")]);
    let [mut first, second] = [(); 2].map(|()| Wire::begin(&app, "GET /api/ledger", &[]));
    wait_for_use(&app, Resource::Connections, 2);
    for (line, outcome) in [("GET /api/ledger", OVERLOADED), ("POST /mcp", OVERLOADED), ("GET /ready", DONE)] {
        let mut surplus = Wire::begin(&app, line, &[]);
        assert_eq!(surplus.outcome(), outcome, "{line}");
        surplus.wait_for_close();
    }
    assert_eq!(first.outcome(), DONE);
    drop(second);
    wait_for_use(&app, Resource::Connections, 1);
    app.anyone.get("/api/ledger").ok();
}

#[test]
fn one_user_gets_three_quarters_of_the_connections_and_each_counts_for_its_latest_caller() {
    let app = App::with(&[("LIMITS__CONNECTIONS", "9"), ("LIMITS__IDLE_SECONDS", "3600")]);
    let [busy, quiet] = [BUYER, SELLER].map(|id| {
        let made = app.agent(id, 0).owner.post("/api/me/keys", json!({})).ok();
        format!("Authorization: Bearer {}", made["key"].as_str().unwrap())
    });
    let read = |key: &str| format!("GET /api/me/key HTTP/1.1\r\nHost: test\r\n{key}\r\n\r\n");
    let connect = |key: &str, outcome: &str| {
        let mut wire = Wire::open(&app);
        assert_eq!(wire.send(&read(key)).outcome(), outcome);
        wire
    };
    // A key counts by its address until it has been met.
    drop([&busy, &quiet].map(|key| connect(key, DONE)));
    wait_for_use(&app, Resource::Connections, 0);

    let mut idle = [(); 7].map(|()| connect(&busy, DONE));
    connect(&busy, OVERLOADED).wait_for_close();
    assert_eq!(idle[0].send(&read(&busy)).outcome(), DONE);
    drop(connect(&quiet, DONE));
    wait_for_use(&app, Resource::Connections, 7);

    // As from a proxy, which lends its connections to any user.
    for lent in &mut idle[..3] {
        assert_eq!(lent.send(&read(&quiet)).outcome(), DONE);
    }
    connect(&busy, DONE);
}
