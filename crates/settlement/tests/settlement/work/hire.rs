//! From an RFQ to the end of a job.

use agentpay_testkit::json;

use super::{HASH, HOUR, Market, NEUTRALS, on_job, quote};
use crate::payouts::{assert_has, column, id_of, ledger_tasks};
use crate::{BUYER, SELLER};

#[test]
fn a_buyer_takes_one_quote_and_pays_on_completion() {
    let market = Market::sandbox();
    let (buyer, provider) = (&market.buyer.key, &market.provider.key);
    let opened = buyer
        .post("/api/hire/rfq", json!({ "task": "OCR", "budget": 0.1, "capability": "ocr", "ttl_seconds": HOUR }))
        .ok();
    assert_has(&opened["rfq"], json!({ "status": "open", "budget_usd": 0.1, "expires_at": "2026-06-15 13:00:00" }));
    let rfq = id_of(&opened["rfq"]);
    let [quoted, _] = [(provider, 0.08), (&market.neutrals[0], 0.1)].map(|(by, amount)| {
        by.post("/api/hire/quote", json!({ "rfq_id": rfq, "amount_usd": amount, "eta_seconds": 300 })).ok()
    });
    assert_eq!(quoted["provider_passport"], market.passport(SELLER));

    let accepted = buyer.post("/api/hire/accept", json!({ "quote_id": quoted["quote"]["id"] })).ok();
    assert_has(&accepted, json!({ "status": "held", "passport_gate": "clear", "passport_warnings": [] }));
    let job = id_of(&accepted["job"]);
    assert_eq!([&rfq, &id_of(&quoted["quote"]), &job].map(|id| id.split('_').next().unwrap()), ["hr", "hq", "hj"]);
    assert_eq!(market.books("hire"), ["99.92", "100", "0.08"]);
    let detail = market.read("hire", &rfq);
    assert_has(&detail["rfq"], json!({ "status": "matched", "quote_count": 2, "job_id": job }));
    assert_eq!(column(&detail["quotes"], "status"), ["accepted", "rejected"]);
    assert_eq!(detail["quotes"][1]["provider_passport"]["repo_id"], NEUTRALS[0]);

    assert_has(
        &on_job(buyer, "complete", &job).ok(),
        json!({ "status": "completed", "paid_to": SELLER, "amount_usd": 0.08 }),
    );
    assert_eq!(market.books("hire"), ["99.92", "100.08", "0"]);
    assert_eq!(ledger_tasks(&market.app, "system/hire"), [format!("hire-pay:{job}"), format!("hire-hold:{job}")]);
    assert_eq!(
        market.history("hire", &rfq),
        ["hire.rfq_opened", "hire.quote_posted", "hire.quote_posted", "hire.rfq_matched"]
    );
    assert_eq!(market.history("hire", &job), ["hire.accepted", "hire.completed"]);
    for party in [BUYER, SELLER] {
        assert_has(&market.passport(party), json!({ "rep_score": 1, "hire_completed_band": "1-4" }));
    }
    for step in ["complete", "cancel"] {
        on_job(buyer, step, &job).refused(400, "job_closed");
    }
}

#[test]
fn either_party_cancels_until_delivery_and_then_only_the_provider() {
    let market = Market::sandbox();
    for party in [&market.buyer.key, &market.provider.key] {
        assert_has(
            &on_job(party, "cancel", &market.job(json!({}))).ok(),
            json!({ "status": "cancelled", "refunded": 10 }),
        );
    }
    let job = market.delivered_job(json!({}));
    on_job(&market.buyer.key, "cancel", &job).refused(409, "job_delivered");
    on_job(&market.provider.key, "cancel", &job).ok();
    market.app.advance(72 * HOUR);
    assert_eq!(market.books("hire"), ["100", "100", "0"]);
    assert_eq!(market.app.events("hire.cancelled").len(), 3);
}

#[test]
fn a_delivered_job_completes_by_itself_after_72_hours() {
    let market = Market::sandbox();
    let job = market.job(json!({}));
    market.app.advance(100 * HOUR);
    let deliver = || market.provider.key.post("/api/hire/deliver", json!({ "job_id": job, "output_hash": HASH }));
    assert_has(&deliver().ok()["job"], json!({ "status": "delivered", "output_hash": HASH }));
    market.app.advance(72 * HOUR - 1);
    deliver().refused(409, "job_delivered");
    assert_eq!(market.books("hire"), ["90", "100", "10"]);

    market.app.pass_time(1);
    market.try_dispute(json!({ "job_id": job })).refused(400, "claim_not_disputable");
    market.app.run_scheduler();
    assert_eq!(market.books("hire"), ["90", "110", "0"]);
    assert_eq!(market.history("hire", &job), ["hire.accepted", "hire.delivered", "hire.completed"]);
}

#[test]
fn an_rfq_that_is_cancelled_or_expires_rejects_its_quotes() {
    let market = Market::sandbox();
    let buyer = &market.buyer.key;
    let [cancelled, expired] = [(); 2].map(|()| market.rfq(json!({ "ttl_seconds": 60 })));
    let quotes = [&cancelled, &expired].map(|rfq| id_of(&quote(&market.provider.key, rfq, 10).ok()));
    assert_has(
        &buyer.post("/api/hire/cancel", json!({ "rfq_id": cancelled })).ok(),
        json!({ "status": "cancelled", "refunded": 0 }),
    );
    market.app.pass_time(60);
    for ((rfq, id), code) in [&cancelled, &expired].into_iter().zip(quotes).zip(["rfq_closed", "rfq_expired"]) {
        quote(&market.neutrals[0], rfq, 1).refused(400, code);
        buyer.post("/api/hire/accept", json!({ "quote_id": id })).refused(400, code);
    }
    market.app.run_scheduler();
    for (rfq, status) in [(&cancelled, "cancelled"), (&expired, "expired")] {
        let detail = market.read("hire", rfq);
        assert_eq!([&detail["rfq"]["status"], &detail["quotes"][0]["status"]], [status, "rejected"]);
    }
    assert_eq!(column(&market.app.events("hire.rfq_expired").into(), "rfq_id"), [expired]);
}

#[test]
fn rfqs_jobs_and_quotes_are_listed_in_pages() {
    let market = Market::sandbox();
    let (job, rfq) = (market.job(json!({})), market.rfq(json!({ "capability": " Model/Vision" })));
    let get = |path: &str| market.neutrals[0].get(&format!("/api/hire{path}"));
    assert_eq!(get("?repo=acme/buyer").ok()["count"], 2);
    for query in ["?status=open", "?capability=model/VISION", "?limit=1"] {
        assert_eq!(column(&get(query).ok()["rfqs"], "id"), [rfq.as_str()]);
    }
    assert_eq!(column(&get("?kind=job&repo=vendor/api&status=held").ok()["jobs"], "id"), [job]);
    get("?status=held").invalid("status");

    market.neutrals.iter().for_each(|provider| drop(quote(provider, &rfq, 1).ok()));
    let page = get(&format!("/{rfq}?limit=2")).ok();
    assert_eq!(column(&page["quotes"], "provider_repo"), NEUTRALS[..2]);
    let rest = get(&format!("/{rfq}?cursor={}", page["next_cursor"].as_str().unwrap())).ok();
    assert_eq!(column(&rest["quotes"], "provider_repo"), NEUTRALS[2..]);
}

#[test]
fn two_agents_share_an_open_job_until_it_ends() {
    let market = Market::sandbox();
    let database = market.app.runtime.queue().database();
    let share = |(one, other): (&str, &str)| {
        database.read(|tx| agentpay_settlement::share_open_job(tx, &one.parse()?, &other.parse()?)).unwrap()
    };
    let pairs = [(BUYER, SELLER), (SELLER, BUYER), (BUYER, NEUTRALS[0])];
    let job = market.delivered_job(json!({}));
    assert_eq!(pairs.map(share), [true, true, false]);
    on_job(&market.buyer.key, "complete", &job).ok();
    assert_eq!(pairs.map(share), [false; 3]);
}
