use agentpay_testkit::{App, json};

use super::{call, refused, send};

#[test]
fn only_a_key_gets_in_and_a_stopped_one_is_told_why() {
    let app = App::sandbox();
    let agent = app.agent("acme/bot", 5);
    let made = agent.owner.post("/api/me/keys", json!({ "preset": "pay", "ttl_seconds": 60 })).ok();
    let key = app.anyone.with_key(&made["key"]);
    for stranger in [&app.anyone, &agent.owner, &app.admin, &app.anyone.with_key(&json!("a2a_unknown"))] {
        send(stranger, "tools/list", json!({})).refused(401, "unauthorized");
    }
    assert_eq!(call(&key, "get_balance", json!({}))["balance"], 5);

    app.pass_time(61);
    assert_eq!(send(&key, "tools/list", json!({})).json["error"]["message"], "This API key has expired");
    let payment = json!({ "to_repo": "shop/api", "amount": 1, "idempotency_key": "a" });
    assert!(refused(&key, "pay", payment, "key_expired").1.contains("tell the user"));
    agent.owner.post("/api/me/keys/revoke", json!({ "id": made["id"] })).ok();
    send(&key, "tools/list", json!({})).refused(401, "unauthorized");
}

#[test]
fn it_works_behind_its_public_url_and_not_from_a_foreign_page() {
    let (public, trusted) = ("https://pay.example.com", "https://app.example.com");
    let app = App::with(&[("SERVER__PUBLIC_URL", public), ("SERVER__ALLOWED_ORIGINS", trusted)]);
    let key = app.agent("acme/bot", 0).key;
    let status = |name, value| send(&key.with(name, value), "tools/list", json!({})).status;
    assert_eq!(["pay.example.com", "upstream:8402"].map(|host| status("host", host)), [200, 200]);
    let origins = [public, trusted, "https://pay.example.com:8443", "https://example.org", "null"];
    assert_eq!(origins.map(|origin| status("origin", origin)), [200, 200, 403, 403, 403]);
}

#[test]
fn an_operation_that_is_no_tool_cannot_be_called() {
    let app = App::sandbox();
    let key = app.agent("acme/bot", 5).key;
    for name in ["create_split", "nonsense"] {
        let error = send(&key, "tools/call", json!({ "name": name })).json["error"].clone();
        assert_eq!(error["message"], format!("There is no tool named {name}"));
    }
}
