//! Who may take each step of a dispute, and on what terms.

use agentpay_testkit::json;

use super::{Market, NEUTRALS, REASON, act, act_with, ballot, vote};
use crate::SELLER;
use crate::payouts::{column, with};

#[test]
fn only_the_buyer_disputes_and_only_locked_money_and_once_at_a_time() {
    let market = Market::sandbox();
    let claim = market.claim(json!({}));
    let about = json!({ "claim_id": claim, "reason": REASON });
    market.try_dispute(about.clone()).refused(400, "claim_not_disputable");
    act(&market.buyer.key, "work/lock", &claim).ok();
    for other in [&market.provider.key, &market.neutrals[0]] {
        other.post("/api/dispute/open", about.clone()).refused(403, "not_buyer");
    }
    market.buyer.owner.new_key(json!({})).post("/api/dispute/open", about.clone()).refused(403, "key_scope_denied");
    let id = market.dispute(&claim, json!({}));
    market.try_dispute(about.clone()).refused(409, "dispute_exists");
    market.rule(&id, &[ballot("slash")]);
    market.try_dispute(about).refused(400, "claim_not_disputable");
}

#[test]
fn a_complaint_is_checked_field_by_field() {
    let market = Market::live();
    let claim = market.locked_claim(json!({ "arbiters": NEUTRALS, "min_arbiters": 2 }));
    let cases = [
        ("claim_id", json!({ "claim_id": null })),
        ("claim_id", json!({ "job_id": "hj_1" })),
        ("reason", json!({ "reason": "  short   " })),
        ("reason", json!({ "reason": "x".repeat(1001) })),
        ("evidence_uri", json!({ "evidence_uri": "javascript:alert(1)" })),
        ("ttl_seconds", json!({ "ttl_seconds": 299 })),
        ("min_arbiters", json!({ "min_arbiters": 1 })),
        ("min_arbiters", json!({ "min_arbiters": 4 })),
        ("arbiter_bond_required", json!({ "arbiter_bond_required": 0 })),
        ("respondent_bond", json!({ "respondent_bond": 10.01 })),
        ("arbiter_bond_required", json!({ "arbiter_bond_required": 10.01 })),
    ];
    for (field, complaint) in cases {
        market.try_dispute(with(json!({ "claim_id": claim }), complaint)).invalid(field);
    }
    assert_eq!(market.read("dispute", &market.dispute(&claim, json!({})))["dispute"]["min_arbiters"], 2);
}

#[test]
fn a_sandbox_dispute_can_do_without_bonds() {
    let market = Market::sandbox();
    let id = market.dispute(&market.ready_claim(), json!({ "complainant_bond": 0, "arbiter_bond_required": 0 }));
    market.rule(&id, &[ballot("release")]);
    assert_eq!(market.books("slash-pool"), ["90", "110", "0"]);
}

#[test]
fn an_arbiter_is_neutral_bonded_and_votes_once() {
    let market = Market::sandbox();
    let [arbiter, outsider, _] = &market.neutrals;
    let id = market.dispute(&market.ready_claim(), json!({ "min_arbiters": 2 }));
    for party in [&market.buyer.key, &market.provider.key] {
        act(party, "dispute/accept", &id).refused(403, "self_arbitrate_forbidden");
    }
    act_with(arbiter, "dispute/accept", &id, json!({ "bond_usd": 0.19 })).invalid("bond_usd");
    act_with(arbiter, "dispute/accept", &id, json!({ "bond_usd": 11 })).refused(402, "insufficient_funds");
    act(arbiter, "dispute/accept", &id).ok();
    act(arbiter, "dispute/accept", &id).refused(409, "duplicate_arbiter");

    vote(outsider, &id, "slash").refused(403, "not_arbiter");
    let as_another = json!({ "decision": "slash", "arbiter_repo": NEUTRALS[0] });
    act_with(outsider, "dispute/vote", &id, as_another).refused(403, "repo_forbidden");
    vote(arbiter, &id, "release").ok();
    vote(arbiter, &id, "release").refused(409, "already_voted");
    act(&market.provider.key, "dispute/cancel", &id).refused(403, "repo_forbidden");
    act(&market.buyer.key, "dispute/cancel", &id).refused(409, "votes_exist");
}

#[test]
fn in_live_mode_an_owners_second_agent_gets_no_seat() {
    let market = Market::live();
    let id = market.dispute(&market.ready_claim(), json!({ "min_arbiters": 2 }));
    for (party, puppet) in [(&market.provider, "vendor/puppet"), (&market.buyer, "acme/puppet")] {
        act(&market.second_agent(&party.owner, puppet), "dispute/accept", &id).refused(403, "self_arbitrate_forbidden");
    }
    let twins = market.app.agent("twins/one", 10);
    act(&twins.key, "dispute/accept", &id).ok();
    act(&market.second_agent(&twins.owner, "twins/two"), "dispute/accept", &id).refused(409, "duplicate_arbiter");
}

#[test]
fn a_panel_has_seven_seats() {
    let market = Market::sandbox();
    let id = market.dispute(&market.ready_claim(), json!({ "arbiter_bond_required": 0 }));
    let sit = |n| act_with(&market.neutrals[0], "dispute/accept", &id, json!({ "arbiter_repo": format!("bench/{n}") }));
    (0..7).for_each(|n| drop(sit(n).ok()));
    sit(7).refused(409, "panel_full");
}

#[test]
fn only_the_provider_stakes_its_bond_and_only_when_invited() {
    let market = Market::sandbox();
    let respond = |id: &str| act(&market.provider.key, "dispute/respond", id);
    respond(&market.dispute(&market.ready_claim(), json!({}))).refused(400, "no_bond_invited");
    let [answered, ignored] =
        [2, 50].map(|bond| market.dispute(&market.ready_claim(), json!({ "respondent_bond": bond })));
    act(&market.buyer.key, "dispute/respond", &answered).refused(403, "repo_forbidden");
    assert_eq!(respond(&answered).ok()["dispute"]["respondent_bond"], 2);
    respond(&answered).refused(409, "already_responded");
    assert_eq!(column(&market.app.events("dispute.responded").into(), "id"), [answered]);
    assert_eq!(market.rule(&ignored, &[ballot("slash")])["slashed_to_pool"], 0);
    assert_eq!(market.app.balances([SELLER]), ["98"]);
}

#[test]
fn a_bond_passes_the_gate_but_a_denied_provider_can_still_be_disputed() {
    let market = Market::sandbox();
    let (owner, claim) = (&market.buyer.owner, market.ready_claim());
    owner.post("/api/me/policy", json!({ "deny_to": [SELLER], "max_amount": 1 })).ok();
    market.try_dispute(json!({ "claim_id": claim, "complainant_bond": 2 })).refused(403, "policy_max_amount");

    let fenced = owner.new_key(json!({ "preset": "money", "to_repo_allow": ["friends/"] }));
    fenced.post("/api/dispute/open", json!({ "claim_id": claim, "reason": REASON })).refused(403, "key_repo_denied");
    let id = market.dispute(&claim, json!({}));
    act(&fenced, "dispute/cancel", &id).refused(403, "key_repo_denied");
    owner.post("/api/me/safety/lock", json!({ "reason": "audit" })).ok();
    market.rule(&id, &[ballot("slash")]);
    assert_eq!(market.books("dispute"), ["100", "100", "0"]);
}
