//! Two strangers find each other, trade, fall out, and are judged.

use agentpay_testkit::{Client, Process, Storage, json};

use crate::{AGENTPAY, BUYER, SELLER, balance};

const RIVAL: &str = "other/translator";
const JUDGE: &str = "court/judge";

/// The key of a new user's agent, which holds $5.
fn join(admin: &Client, url: &str, agent: &str) -> Client {
    let email = format!("{}@example.com", agent.replace('/', "."));
    let user = admin.post("/api/admin/users", json!({ "email": email, "agent": agent })).ok();
    admin.post("/api/admin/deposit", json!({ "repo": agent, "amount": 5, "reference": agent })).ok();
    let human = Client::new(url).with("cookie", &format!("a2a_session={}", user["session_token"].as_str().unwrap()));
    human.new_key(json!({ "verbs": ["read", "hire", "pay"] }))
}

#[test]
fn an_agent_is_found_hired_and_disputed_and_its_passport_shows_the_ruling() {
    let storage = Storage::new();
    let mut gateway = Process::spawn(AGENTPAY, &["serve"], &storage, &[("MODE", "live")]);
    let (url, admin) = (gateway.url(), gateway.admin());
    let [buyer, provider, rival, judge] = [BUYER, SELLER, RIVAL, JUDGE].map(|agent| join(&admin, &url, agent));
    let anyone = Client::new(&url);

    provider.post("/api/agents/scan", json!({ "capabilities": ["ocr", "model/vision"] })).ok();
    rival.post("/api/agents/scan", json!({ "capabilities": ["translate"] })).ok();
    assert_eq!(anyone.get("/api/agents/rank?capability=ocr").ok()["agents"][0]["repo_id"], SELLER);

    let hire = || {
        let rfq = json!({ "task": "OCR invoices", "budget_usd": 1, "capability": "ocr", "arbiters": [JUDGE] });
        buyer.post("/api/hire/rfq", rfq).ok();
        let wanted = provider.get("/api/hire?status=open&capability=ocr").ok();
        let quote = provider.post("/api/hire/quote", json!({ "rfq_id": wanted["rfqs"][0]["id"], "amount_usd": 0.8 }));
        let strictly = json!({ "quote_id": quote.ok()["id"], "require_passport": true, "passport_strict": true });
        buyer.post("/api/hire/accept", strictly)
    };
    let job = hire().ok()["job_id"].clone();
    provider.post("/api/hire/deliver", json!({ "job_id": job })).ok();

    buyer.post("/api/dispute/open", json!({ "job_id": job, "reason": "Three quarters of the pages are blank" })).ok();
    let dispute = judge.get("/api/dispute?status=open").ok()["disputes"][0]["id"].clone();
    rival.post("/api/dispute/accept", json!({ "id": dispute })).refused(403, "not_named");
    judge.post("/api/dispute/accept", json!({ "id": dispute })).ok();
    judge.post("/api/dispute/vote", json!({ "id": dispute, "decision": "split", "split_bps": 2500 })).ok();
    assert_eq!(
        [(&buyer, BUYER), (&provider, SELLER), (&judge, JUDGE)].map(|(key, id)| balance(key, id)),
        [4.8, 5.2, 5.0]
    );

    let passport = &anyone.get(&format!("/api/passport/{SELLER}")).ok()["passport"];
    assert_eq!(passport["dispute_rate"], 1.0);
    assert_eq!(passport["disputes_executed_band"], "1-4");
    let history = anyone.get(&format!("/api/passport/{SELLER}/history")).ok();
    let ruling = history["history"].as_array().unwrap().iter().find(|it| it["kind"] == "dispute").unwrap();
    assert_eq!(["role", "status", "decision"].map(|field| &ruling[field]), ["provider", "executed", "split"]);
    hire().refused(403, "passport_gate");
    assert_eq!(admin.get("/api/admin/audit").ok()["balanced"], true);
}
