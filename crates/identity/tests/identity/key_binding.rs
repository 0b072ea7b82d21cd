//! The addresses here are only ever header values; every request goes to loopback.

use agentpay_testkit::{App, Client, json};

use crate::{BUYER, SELLER, logged};

const HOME: &str = "203.0.113.7";
const AWAY: &str = "198.51.100.9";

fn behind_proxy() -> App {
    App::with(&[("SERVER__TRUSTED_PROXIES", "127.0.0.0/8, 192.0.2.1")])
}

fn from(client: &Client, colo: Option<&str>, ip: &str) -> Client {
    let client = client.with("cf-connecting-ip", ip);
    colo.iter().fold(client, |client, colo| client.with("cf-ray", &format!("8a1b2c3d-{colo}")))
}

#[test]
fn each_mode_compares_what_it_says() {
    let app = behind_proxy();
    let owner = from(&app.newcomer(), Some("EWR"), HOME);
    let places = [(Some("EWR"), HOME), (Some("EWR"), AWAY), (Some("SJC"), HOME), (None, HOME), (Some("SJC"), AWAY)];
    let modes = [
        ("none", [true, true, true, true, true]),
        ("colo", [true, true, false, false, false]),
        ("ip", [true, false, true, true, false]),
        ("both", [true, false, false, false, false]),
        ("either", [true, true, true, true, false]),
    ];
    for (mode, admitted) in modes {
        let key = owner.new_key(json!({ "bind_mode": mode }));
        assert_eq!(places.map(|(colo, ip)| from(&key, colo, ip).get("/api/me/key").status == 200), admitted, "{mode}");
    }
}

#[test]
fn a_learning_key_stays_where_it_was_first_used_until_it_is_unbound() {
    let app = behind_proxy();
    let owner = app.agent(BUYER, 5).owner;
    let key = owner.new_key(json!({ "preset": "pay", "bind_mode": "learn" }));
    let id = from(&key, Some("ewr"), HOME).get("/api/me/key").ok()["key"]["id"].take();
    let thief = from(&key, Some("SJC"), AWAY);

    let refusal = thief.pay(SELLER, 1).refused(403, "key_edge_mismatch");
    assert_eq!(
        json!([refusal["bind_mode"], refusal["bound_colo"], refusal["got_colo"]]),
        json!(["either", "EWR", "SJC"])
    );
    thief.get("/api/escrow").refused(403, "key_edge_mismatch");
    assert_eq!(owner.get("/api/me/keys").ok()["keys"][0]["bind_violations"], 2);
    assert_eq!(logged(&owner, "key.edge_mismatch")[0]["ip"], AWAY);

    let unbound = owner.post("/api/me/keys/unbind", json!({ "id": id })).ok();
    assert_eq!(json!([unbound["bind_mode"], unbound["bind_violations"]]), json!([null, 0]));
    thief.pay(SELLER, 1).ok();
}

#[test]
fn forwarding_headers_count_only_from_a_trusted_proxy() {
    let app = App::sandbox();
    let agent = app.agent(BUYER, 5);
    let id = agent.key.get("/api/me/key").ok()["key"]["id"].take();
    let edge = from(&app.anyone, Some("EWR"), HOME).get("/api/edge").ok();
    assert_eq!(json!([edge["colo"], edge["has_ip"]]), json!([null, true]));

    from(&agent.owner, Some("EWR"), HOME)
        .post("/api/me/keys/bind", json!({ "id": id, "mode": "colo" }))
        .refused(400, "no_colo");
    agent.owner.post("/api/me/keys/bind", json!({ "id": id, "colo": "EWR", "ip": HOME })).ok();
    from(&agent.key, Some("EWR"), HOME).pay(SELLER, 1).refused(403, "key_edge_mismatch");
}

#[test]
fn the_client_is_the_nearest_forwarded_hop_that_is_not_our_proxy() {
    let app = behind_proxy();
    let key = from(&app.newcomer(), None, HOME).new_key(json!({ "bind_mode": "ip" }));
    let status = |hops: String| key.with("x-forwarded-for", &hops).get("/api/me/key").status;

    assert_eq!(status(format!("{AWAY}, {HOME}:4711, 192.0.2.1")), 200);
    assert_eq!(status(format!("::ffff:{HOME}")), 200);
    assert_eq!(status(format!("{HOME}, {AWAY}")), 403);
    assert_eq!(status(format!("{HOME}, unknown")), 403);
}
