//! Sockets know nothing of the test clock, so these tests take real seconds.

use std::io::Write;
use std::thread;
use std::time::Duration;

use agentpay_store::limits::Resource;
use agentpay_testkit::{App, race};

use super::{Wire, buyer, upload_line, used, wait_for_use};

const NEVER: &str = "3600";
const CHUNKED: &str = "Transfer-Encoding: chunked";

/// Sends `piece` again and again, more often than any time-out, until the connection ends.
fn trickle(wire: &Wire, piece: &'static str) {
    let mut socket = wire.0.get_ref().try_clone().unwrap();
    thread::spawn(move || {
        while socket.write_all(piece.as_bytes()).is_ok() {
            thread::sleep(Duration::from_millis(100));
        }
    });
}

#[test]
fn headers_that_never_end_time_out_on_a_first_request_and_on_a_later_one() {
    let app = App::with(&[("LIMITS__HEADER_SECONDS", "2"), ("LIMITS__IDLE_SECONDS", NEVER)]);
    let (mut silent, mut reused) = (Wire::open(&app), Wire::begin(&app, "GET /health", &[]));
    assert_eq!(reused.outcome(), "200 -");
    trickle(reused.send("GET /health HTTP/1.1\r\nSlow: "), "x");
    assert_eq!([silent.outcome(), reused.outcome()], ["408 -"; 2]);
    wait_for_use(&app, Resource::Connections, 0);
}

#[test]
fn an_idle_connection_is_closed() {
    let app = App::with(&[("LIMITS__IDLE_SECONDS", "1"), ("LIMITS__HEADER_SECONDS", NEVER)]);
    let mut wire = Wire::begin(&app, "GET /health", &[]);
    assert_eq!(wire.outcome(), "200 -");
    wire.wait_for_close();
}

#[test]
fn a_body_that_stops_or_trickles_is_refused_and_its_connection_closed() {
    let limits = [("LIMITS__BODY_SECONDS", "2"), ("LIMITS__STALL_SECONDS", "2"), ("LIMITS__IDLE_SECONDS", NEVER)];
    let app = App::with(&limits);
    let key = buyer(&app);
    let upload = upload_line(&app, &key);
    let routes = [
        ("POST /api/pay", "408 body_timeout"),
        ("POST /mcp", "408 body_timeout"),
        (&upload, "408 upload_stalled"),
        ("POST /nowhere", "404 not_found"),
    ];
    let framings = [("Content-Length: 100000", " "), (CHUNKED, "1\r\n \r\n"), (CHUNKED, "")];
    let still_open = race(routes.len() * framings.len(), |n| {
        let ((line, outcome), (framing, piece)) = (routes[n / framings.len()], framings[n % framings.len()]);
        let mut wire = Wire::begin(&app, line, &[&key, framing]);
        if !piece.is_empty() {
            trickle(&wire, piece);
        }
        assert_eq!(wire.outcome(), outcome, "{line}, {framing}, {piece:?}");
        wire
    });
    wait_for_use(&app, Resource::Connections, 0);
    assert_eq!([Resource::UploadBytes, Resource::LongRequests].map(|resource| used(&app, resource)), [0, 0]);
    drop(still_open);
}

#[test]
fn an_upload_may_outlast_every_time_out_while_it_makes_headway() {
    let app = App::with(&[("LIMITS__BODY_SECONDS", "2"), ("LIMITS__STALL_SECONDS", "2")]);
    let (key, piece) = (buyer(&app), "x".repeat(16 * 1024));
    let length = format!("Content-Length: {}", 25 * piece.len());
    let mut wire = Wire::begin(&app, &upload_line(&app, &key), &[&key, &length]);
    for _ in 0..25 {
        thread::sleep(Duration::from_millis(100));
        wire.send(&piece);
    }
    assert_eq!(wire.outcome(), "200 -");
}

#[test]
#[cfg(target_os = "linux")]
fn a_client_that_stops_reading_is_cut_off() {
    let app = App::with(&[("LIMITS__STALL_SECONDS", "1"), ("LIMITS__IDLE_SECONDS", NEVER)]);
    let mut wire = Wire::open(&app);
    wait_for_use(&app, Resource::Connections, 1);
    // Far more than the kernel buffers.
    wire.send(&"GET /openapi.json HTTP/1.1\r\nHost: test\r\n\r\n".repeat(50));
    wait_for_use(&app, Resource::Connections, 0);
}
