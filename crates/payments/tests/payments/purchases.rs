use agentpay_testkit::json;
use alloy::primitives::U256;

use crate::seller::Seller;
use crate::server::Reply;
use crate::wallet::{USDC, now};
use crate::{AGENT, FETCH, HELD, RELAYER, SHOP, TREASURY, TREASURY_KEY, offer, start, start_with, with};

#[test]
fn an_agent_buys_with_only_its_key_and_gets_the_goods_and_a_receipt() {
    let (app, node) = start();
    let (agent, seller) = (app.agent(AGENT, 1), Seller::on(&node));
    let request = json!({ "headers": { "X-Trace": "7" }, "body": { "city": "Oslo" }, "task": "weather" });

    let bought = agent.key.with("cookie", "mine=1").post(FETCH, with(seller.order(), request)).ok();

    let answer = json!([bought["status"], bought["headers"]["x-shop"], bought["body"], bought["amount"]]);
    assert_eq!(answer, json!([200, "open", "the goods", 0.05]));
    assert_eq!(app.balances([AGENT, HELD, "x402/127.0.0.1"]), ["0.95", "0", "0.05"]);
    assert_eq!(app.anyone.post("/api/receipt/verify", json!({ "id": bought["receipt_id"] })).ok()["valid"], true);
    let transfer = &bought["transfer"];
    assert_eq!(json!([transfer["payer"], transfer["pay_to"], transfer["task"]]), json!([TREASURY, SHOP, "weather"]));
    assert!(transfer["url"].as_str().unwrap().ends_with("/data"));

    let seen = seller.state();
    assert_eq!((seen.requests.len(), &seen.payments[0]["accepted"]), (2, &seen.offers[0]));
    for request in &seen.requests {
        assert_eq!([&request.line, &request.body], ["POST /data?token=private HTTP/1.1", r#"{"city":"Oslo"}"#]);
        assert_eq!([&request.headers["x-trace"], &request.headers["content-type"]], ["7", "application/json"]);
        assert!(!request.headers.contains_key("authorization") && !request.headers.contains_key("cookie"));
    }
    for secret in [TREASURY_KEY, seen.payments[0]["payload"]["signature"].as_str().unwrap()] {
        assert!(!app.storage.contains(secret.trim_start_matches("0x")));
    }
}

#[test]
fn a_seller_of_version_1_is_paid_in_version_1() {
    let (app, node) = start();
    let (agent, seller) = (app.agent(AGENT, 1), Seller::on(&node));
    let old = json!({ "network": "base-sepolia", "amount": null, "maxAmountRequired": "70000" });
    seller.state().offers = vec![with(offer(SHOP, 0), old)];
    seller.state().when_unpaid =
        |challenge| Some(Reply::new(402, json!({ "x402Version": 1, "accepts": challenge["accepts"] }).to_string()));

    assert_eq!(agent.key.post(FETCH, seller.order()).ok()["amount"], 0.07);

    let seen = seller.state();
    assert!(seen.requests[1].headers.contains_key("x-payment"));
    assert_eq!(json!([seen.payments[0]["x402Version"], seen.payments[0]["network"]]), json!([1, "base-sepolia"]));
}

#[test]
fn an_answer_that_is_no_challenge_is_returned_as_it_is_and_costs_nothing() {
    let (app, node) = start();
    let (agent, seller) = (app.agent(AGENT, 1), Seller::on(&node));
    let fetch = |fields| agent.key.post(FETCH, with(seller.order(), fields)).ok();

    seller.state().when_unpaid = |_| Some(Reply::new(200, [0xff, 0x00]));
    let free = fetch(json!({ "max_amount": 0, "encoding": "base64" }));
    assert_eq!(json!([free["body"], free["amount"], free["transfer"]]), json!(["/wA=", 0, null]));

    seller.state().when_unpaid = |_| Some(Reply::new(302, "").with("location", "/elsewhere"));
    assert_eq!(fetch(json!({}))["headers"]["location"], "/elsewhere");
    seller.state().when_unpaid = |_| Some(Reply::new(402, "Subscribe first"));
    assert_eq!(fetch(json!({}))["status"], 402);

    seller.state().when_unpaid = |_| Some(Reply::new(200, "x".repeat((1 << 20) + 1)));
    let long = fetch(json!({}));
    assert_eq!((long["body"].as_str().unwrap().len(), &long["truncated"]), (1 << 20, &json!(true)));
    assert_eq!((app.balances([AGENT]), seller.state().requests.len()), (["1".into()], 4));

    seller.state().when_unpaid = |_| None;
    agent.key.post(FETCH, seller.order()).refused(502, "seller_unreachable");
}

#[test]
fn a_request_that_must_not_be_sent_is_refused_by_its_field() {
    let (app, node) = start();
    let (agent, seller) = (app.agent(AGENT, 1), Seller::on(&node));
    let fetch = |fields| agent.key.post(FETCH, with(seller.order(), fields));
    for headers in [json!({ "Host": "x" }), json!({ "X-Payment": "x" }), json!({ "a b": "x" }), json!({ "a": "b\nc" })]
    {
        fetch(json!({ "headers": headers })).invalid("headers");
    }
    fetch(json!({ "url": "data" })).invalid("url");
    fetch(json!({ "method": "CONNECT" })).invalid("method");
    fetch(json!({ "max_amount": null })).invalid("max_amount");
    app.agent("other/bot", 1)
        .key
        .post(FETCH, with(seller.order(), json!({ "repo": AGENT })))
        .refused(403, "repo_forbidden");

    let (guarded, _node) = start_with(&[("X402__ALLOW_HOSTS", "")]);
    let refusal = guarded.agent(AGENT, 1).key.post(FETCH, seller.order()).invalid("url");
    assert!(refusal.contains("not on the public internet"), "{refusal}");
    assert!(seller.state().requests.is_empty());
}

#[test]
fn only_a_sound_offer_is_paid_and_of_those_the_cheapest() {
    let (app, node) = start();
    let (agent, seller) = (app.agent(AGENT, 1), Seller::on(&node));
    let unfit = "invalid_payment_requirements";
    let cases = [
        (json!({ "scheme": "upto" }), "unsupported_scheme"),
        (json!({ "network": "eip155:8453" }), "invalid_network"),
        (json!({ "asset": SHOP }), unfit),
        (json!({ "amount": "-5" }), unfit),
        (json!({ "amount": "0.05" }), unfit),
        (json!({ "payTo": "nobody" }), unfit),
        (json!({ "extra": { "feePayer": RELAYER } }), unfit),
        (json!({ "payTo": TREASURY.to_lowercase() }), unfit),
        (json!({ "payTo": USDC }), unfit),
        (json!({ "extra": { "assetTransferMethod": "permit2" } }), unfit),
        (json!({ "extra": { "name": "USD Coin" } }), "invalid_exact_evm_token_name_mismatch"),
    ];
    for (change, reason) in &cases {
        seller.state().offers = vec![with(offer(SHOP, 1), change.clone())];
        let refusal = agent.key.post(FETCH, seller.order()).refused(422, "no_acceptable_offer");
        assert_eq!(refusal["offers"][0]["reason"], *reason, "{change}");
    }
    seller.state().offers = vec![offer(SHOP, 1_000_001)];
    assert_eq!(agent.key.post(FETCH, seller.order()).refused(402, "price_above_max")["price"], 1.000001);

    let for_a_year = with(offer(SHOP, 20_000), json!({ "maxTimeoutSeconds": 31_536_000 }));
    seller.state().offers = vec![json!(7), offer(SHOP, 30_000), offer(TREASURY, 1), for_a_year];
    assert_eq!(agent.key.post(FETCH, seller.order()).ok()["amount"], 0.02);
    assert!(seller.only_authorization().validBefore <= U256::from(now() + 300));
}
