use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::sync::mpsc;
use std::time::Duration;
use std::{fs, thread};

use agentpay_testkit::{ADMIN_SECRET, Client, Process, Storage, json, wait_until};

use crate::{AGENTPAY, BUYER, SELLER, agentpay, balance, log_in, new_buyer, set_up_buyer};

#[test]
fn two_processes_that_start_at_once_share_one_database_and_one_secret() {
    let storage = Storage::new();
    let [mut first, mut second] = [(); 2].map(|()| agentpay(&storage, &["serve"]));
    let paid = new_buyer(&storage, &mut first).pay(SELLER, 1).ok();
    let verdict = Client::new(&second.url()).post("/api/receipt/verify", json!({ "id": paid["receipt_id"] })).ok();
    assert_eq!(verdict["valid"], true);
}

#[test]
fn sigterm_lets_a_request_in_flight_finish() {
    let storage = Storage::new();
    let mut gateway = Process::spawn(AGENTPAY, &["serve"], &storage, &[("LOG", "info")]);
    let key = set_up_buyer(&log_in(&storage, &gateway.url()));
    let body = json!({ "to_repo": SELLER, "amount": 1 }).to_string();
    let mut socket = TcpStream::connect(gateway.url().trim_start_matches("http://")).unwrap();
    let headers = format!("Host: test\r\nAuthorization: Bearer {key}\r\nContent-Length: {}", body.len());
    write!(socket, "POST /api/pay HTTP/1.1\r\n{headers}\r\nConnection: close\r\nExpect: 100-continue\r\n\r\n").unwrap();
    let (mut replies, mut reply) = (BufReader::new(socket.try_clone().unwrap()), String::new());
    replies.read_line(&mut reply).unwrap();
    assert_eq!(reply, "HTTP/1.1 100 Continue\r\n");

    gateway.terminate();
    wait_until("the shutdown to begin", || gateway.stderr().contains("graceful worker shutdown").then_some(()));
    socket.write_all(body.as_bytes()).unwrap();
    replies.read_to_string(&mut reply).unwrap();
    assert!(reply.contains("200 OK") && reply.contains("rcpt_"), "{reply}");
    assert!(gateway.wait().success());
}

#[test]
fn a_long_poll_wakes_for_another_process_and_sigterm_answers_one_at_once() {
    let storage = Storage::new();
    let [mut waiting, mut other] = [(); 2].map(|()| agentpay(&storage, &["serve"]));
    let (human, sender) = (log_in(&storage, &waiting.url()), other.url());
    set_up_buyer(&human);
    let poll_until = |cause: &dyn Fn()| {
        let ((answer, answered), human) = (mpsc::channel(), human.clone());
        thread::spawn(move || answer.send(human.post("/api/messages/receive", json!({ "wait_seconds": 30 }))).is_ok());
        answered.recv_timeout(Duration::from_millis(500)).unwrap_err();
        cause();
        answered.recv_timeout(Duration::from_secs(20)).unwrap().ok()["count"].clone()
    };
    let send = || drop(human.at(&sender).post("/api/messages", json!({ "to_repo": BUYER, "body": 1 })).ok());
    assert_eq!([poll_until(&send), poll_until(&|| waiting.terminate())], [1, 0]);
    assert!(waiting.wait().success());
}

#[test]
fn acknowledged_pays_survive_a_kill_and_retrying_them_all_pays_each_once() {
    let storage = Storage::new();
    let mut gateway = Process::spawn(AGENTPAY, &["serve"], &storage, &[("RATE_LIMITS__SCALE", "10")]);
    let buyer = new_buyer(&storage, &mut gateway);
    let pay = |buyer: &Client, n: usize| {
        let body = json!({ "to_repo": SELLER, "amount": 0.01, "idempotency_key": n.to_string() });
        buyer.try_send("POST", "/api/pay", body.to_string()).ok().map(|reply| (n, reply.ok()))
    };

    let (sender, acknowledged) = mpsc::channel();
    let mut receipts = thread::scope(|scope| {
        for first in [0, 12, 24, 36] {
            let (sender, buyer) = (sender.clone(), &buyer);
            scope.spawn(move || (first..first + 12).map_while(|n| pay(buyer, n)).try_for_each(|it| sender.send(it)));
        }
        drop(sender);
        let before_the_kill: Vec<_> = acknowledged.iter().take(16).collect();
        drop(gateway);
        before_the_kill
    });
    receipts.extend(acknowledged);

    let mut gateway = agentpay(&storage, &["serve"]);
    let buyer = buyer.at(&gateway.url());
    let retried: Vec<_> = (0..48).map(|n| pay(&buyer, n).unwrap().1).collect();
    for (n, paid) in receipts {
        assert_eq!((&retried[n]["receipt_id"], &retried[n]["replayed"]), (&paid["receipt_id"], &json!(true)));
    }
    assert_eq!([BUYER, SELLER].map(|repo| balance(&buyer, repo)), [4.52, 0.48]);
    assert!(agentpay(&storage, &["audit"]).wait().success());
}

#[test]
fn no_secret_reaches_the_most_detailed_log_or_the_database() {
    let storage = Storage::new();
    let mut gateway = Process::spawn(AGENTPAY, &["serve", "--demo"], &storage, &[("LOG", "trace")]);
    let (admin, anyone, printed) = (gateway.admin(), Client::new(&gateway.url()), gateway.stdout());
    let after = |marker| printed.split_once(marker).unwrap().1.split(['\'', '\n']).next().unwrap();
    let (token, demo_key) = (after("token="), after("Bearer "));

    let signed_in = anyone.get(&format!("/api/auth/link?token={token}"));
    let cookie = signed_in.cookie("a2a_session");
    let key = set_up_buyer(&anyone.with("cookie", cookie).with("idempotency-key", "once"));
    anyone.with_key(&json!(key)).pay(SELLER, 1).ok();
    anyone.with_key(&json!(demo_key)).pay(SELLER, 1000).refused(429, "velocity_usd");
    let user = admin.post("/api/admin/users", json!({ "email": "a@example.com", "idempotency_key": "once" })).ok();
    gateway.terminate();
    gateway.wait();

    let master = fs::read_to_string(storage.folder().join("secret")).unwrap();
    let sessions = [cookie.trim_start_matches("a2a_session="), user["session_token"].as_str().unwrap()];
    let log = gateway.stderr();
    assert!(log.contains("TRACE"), "{log}");
    for secret in [token, demo_key, &key, ADMIN_SECRET, master.trim()].into_iter().chain(sessions) {
        assert!(!log.contains(secret) && !storage.contains(secret), "{secret}");
    }
}

#[test]
fn sigterm_ends_an_event_stream_at_once() {
    let storage = Storage::new();
    let mut gateway = agentpay(&storage, &["serve"]);
    let mut stream = new_buyer(&storage, &mut gateway).follow("/api/events?cursor=now");
    assert_eq!(stream.next().unwrap()[0], ": keep-alive");
    gateway.terminate();
    // A stream that lingered would send another keep-alive, and be cut off with an error.
    assert_eq!(stream.next(), None);
    assert!(gateway.wait().success());
}
