//! Calls that don't end well.

use std::io::Read;
use std::net::TcpListener;

use agentpay_store::deadlines::{self, Order};
use agentpay_testkit::vendor::{Script, Vendor};
use agentpay_testkit::{Value, assert_has, json};

use crate::stage::{CHAT, Stage, chat, chat_with, dollars, vendor_refusal};

fn streamed() -> Value {
    chat_with("stream", true)
}

#[track_caller]
fn assert_estimated(stage: &Stage) {
    let usage = stage.settled();
    assert_eq!(usage["estimated"], true, "{usage}");
    assert!(dollars(&usage["amount"]) > 0.0 && dollars(&usage["amount"]) <= dollars(&usage["reserved"]), "{usage}");
}

#[test]
fn an_upstreams_error_is_passed_on_without_the_secret_and_costs_nothing() {
    let stage = Stage::new("openai");
    let error = json!({ "error": { "message": format!("Slow down, {}", Vendor::SECRET) } }).to_string();
    stage.vendor.answer(Script::text(429, &["retry-after: 7", "x-request-id: req_1"], &error));
    let reply = stage.key.post(CHAT, chat());
    assert_eq!(
        (reply.status, reply.header("retry-after"), reply.header("x-request-id")),
        (429, Some("7"), Some("req_1"))
    );
    assert_eq!(reply.text, error.replace(Vendor::SECRET, &"*".repeat(Vendor::SECRET.len())));
    assert_has(&stage.last_usage(), json!({ "status": "settled", "amount": 0, "estimated": false }));
}

#[test]
fn an_upstream_that_cannot_be_reached_costs_nothing() {
    let stage = Stage::new("openai");
    // It doesn't speak TLS, so no request is ever sent.
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    stage.change(json!({ "url": format!("https://{}", listener.local_addr().unwrap()), "clear_secret": true })).ok();
    let hanging_up = std::thread::spawn(move || drop(listener.accept()));
    assert_eq!(vendor_refusal(&stage.key.post(CHAT, chat())), (503, "service_unreachable"));
    assert_has(&stage.last_usage(), json!({ "status": "settled", "amount": 0 }));
    hanging_up.join().unwrap();
}

#[test]
fn hanging_up_is_charged_the_true_cost() {
    let stage = Stage::new("openai");
    stage.vendor.answer(Script::stream().delta("first").pause().delta("unheard").done());
    drop(stage.key.open(CHAT, &streamed()));
    assert_eq!(stage.last_usage()["status"], "reserved");
    stage.vendor.resume();
    assert_has(&stage.settled(), json!({ "amount": 0.002, "estimated": false }));
}

#[test]
fn after_a_hang_up_the_true_cost_is_awaited_only_so_long() {
    let stage = Stage::with("openai", &[("SERVICES__HANG_UP_SECONDS", "0")]);
    stage.vendor.answer(Script::stream().delta("first").pause());
    drop(stage.key.open(CHAT, &streamed()));
    assert_estimated(&stage);
}

#[test]
fn a_reply_that_breaks_off_cannot_pass_for_whole_and_is_estimated() {
    let stage = Stage::new("openai");
    stage.vendor.answer(Script::stream().delta("first").chunk("data: {\"usage\":{\"prompt_to").cut());
    assert!(stage.key.try_send("POST", CHAT, streamed().to_string()).is_err());
    assert_estimated(&stage);

    stage.vendor.answer(Script::default().raw("HTTP/1.1 200 OK\r\ncontent-length: 99\r\n\r\n{\"choices\":").cut());
    let reply = stage.key.post(CHAT, chat());
    assert_eq!(vendor_refusal(&reply), (503, "service_failed"));
    assert_eq!(stage.last_usage()["id"], reply.header("x-agentpay-usage-id").unwrap());
    assert_estimated(&stage);

    stage.vendor.answer(Script::json(200, &json!({ "choices": [{ "message": { "content": "No usage here" } }] })));
    assert_eq!(stage.key.post(CHAT, chat()).status, 200);
    assert_estimated(&stage);
}

#[test]
fn a_silent_upstream_is_cut_off_and_so_is_an_endless_call() {
    for limit in ["SERVICES__STALL_SECONDS", "SERVICES__CALL_SECONDS"] {
        let stage = Stage::with("openai", &[(limit, "1")]);
        stage.vendor.answer(Script::default().pause());
        assert_eq!(vendor_refusal(&stage.key.post(CHAT, chat())), (503, "service_timeout"));
        assert_estimated(&stage);
    }
}

#[test]
fn a_caller_who_stops_reading_is_cut_off_and_charged() {
    let stage = Stage::with("http", &[("LIMITS__STALL_SECONDS", "1")]);
    stage.vendor.answer(Script::text(200, &[], &"x".repeat(24 << 20)));
    let mut unread = stage.key.open("/proxy/acme/api", &json!({}));
    assert_has(&stage.settled(), json!({ "amount": 0.01, "estimated": false }));
    assert!(unread.read_to_end(&mut Vec::new()).is_err());
}

#[test]
fn a_call_whose_lease_runs_out_is_charged_an_estimate_and_never_twice() {
    let stage = Stage::new("openai");
    stage.set_budget(1.0);
    stage.vendor.answer(Script::stream().delta("first").pause().done());
    let mut reply = stage.key.open(CHAT, &streamed());
    stage.app.advance(59);
    assert_eq!(stage.last_usage()["status"], "reserved");
    stage.app.advance(6);
    assert_estimated(&stage);
    let estimated = stage.last_usage();

    stage.vendor.resume();
    reply.read_to_end(&mut Vec::new()).unwrap();
    assert_eq!((stage.budget(), stage.last_usage()), (json!([estimated["amount"], 0]), estimated));
}

#[test]
fn a_scheduler_that_was_down_queues_each_abandoned_call_once() {
    let stage = Stage::new("openai");
    stage.vendor.always(Script::stream().delta("first").pause().done());
    let open_after_a_pause = |_| {
        stage.app.pass_time(5);
        stage.key.open(CHAT, &streamed())
    };
    let _open: Vec<_> = (0..6).map(open_after_a_pause).collect();
    stage.app.pass_time(65);

    let (queue, kinds) = (stage.app.runtime.queue(), (agentpay_metering::MODULE.deadlines)());
    let round = || stage.app.block_on(deadlines::run_share(queue, &kinds, Order::Oldest)).unwrap();
    let [sweeps, expiries, left] = [round(), round(), round()];
    assert_eq!([sweeps, expiries, left], [6, 6, 0]);
    assert_eq!(stage.usages().iter().filter(|usage| usage["estimated"] == true).count(), 6);
}

#[test]
fn a_call_is_settled_though_its_key_and_its_service_have_gone() {
    let stage = Stage::new("openai");
    stage.vendor.answer(Script::stream().delta("first").pause().done());
    let mut reply = stage.key.open(CHAT, &streamed());
    let id = stage.owner.get("/api/me/keys").ok()["keys"][0]["id"].take();
    stage.owner.post("/api/me/keys/revoke", json!({ "id": id })).ok();
    stage.owner.post("/api/services/delete", json!({ "repo": "acme/api" })).ok();
    stage.vendor.resume();
    reply.read_to_end(&mut Vec::new()).unwrap();
    assert_eq!(stage.settled()["amount"], 0.002);
}

#[test]
fn a_stopping_gateway_settles_the_calls_under_way_and_takes_no_more() {
    let stage = Stage::with("openai", &[("SERVICES__STOP_SECONDS", "0")]);
    stage.vendor.answer(Script::stream().delta("first").pause());
    let _reply = stage.key.open(CHAT, &streamed());
    stage.app.block_on(stage.app.runtime.finish_calls());
    assert_has(&stage.last_usage(), json!({ "status": "settled", "estimated": true }));
    assert_eq!((stage.key.post(CHAT, chat()).status, stage.vendor.count()), (503, 1));
}

#[test]
fn open_calls_hold_no_database_connection() {
    let stage = Stage::with("openai", &[("DATABASE__MAX_CONNECTIONS", "4")]);
    stage.vendor.always(Script::stream().delta("first").pause().done());
    let open: Vec<_> = (0..12).map(|_| stage.key.open(CHAT, &streamed())).collect();
    assert!(stage.usages().iter().all(|usage| usage["status"] == "reserved"));
    stage.vendor.resume();
    assert!(open.into_iter().all(|reply| reply.text().unwrap().contains("[DONE]")));
}
