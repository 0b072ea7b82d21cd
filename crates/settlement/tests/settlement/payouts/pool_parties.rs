//! Who may fund, end and see a pool.

use agentpay_testkit::{App, Client, json};

use super::pool::{contribute, force, open, read, refund, release, try_open};
use super::{PAYEE, PAYER, STRANGER, column, fenced_key};

#[test]
fn contributors_strangers_and_read_only_keys_cannot_end_a_pool() {
    let app = App::sandbox();
    let [creator, payee, giver, stranger] = [PAYER, PAYEE, "swarm/a", STRANGER].map(|id| app.agent(id, 5));
    let id = open(&creator.key, json!({}));
    contribute(&giver.key, &id, 5).ok();
    for outsider in [&giver.key, &stranger.key] {
        force(outsider, &id).refused(403, "repo_forbidden");
        refund(outsider, &id).refused(403, "repo_forbidden");
    }
    refund(&payee.key, &id).refused(403, "repo_forbidden");
    try_open(&stranger.key, json!({ "creator_repo": PAYER })).refused(403, "repo_forbidden");
    let in_anothers_name = json!({ "id": id, "amount": 1, "from_repo": PAYER });
    stranger.key.post("/api/pool/contribute", in_anothers_name).refused(403, "repo_forbidden");
    let key = creator.owner.new_key(json!({}));
    for reply in [try_open(&key, json!({})), contribute(&key, &id, 1), release(&key, &id), refund(&key, &id)] {
        reply.refused(403, "key_scope_denied");
    }
    assert_eq!(app.balances(["system/pool"]), ["5"]);
}

#[test]
fn only_the_creator_forces_a_release_and_in_live_mode_only_if_the_pool_said_so() {
    for (app, allowing, forbidding) in [
        (App::sandbox(), json!({}), json!({ "allow_force": false })),
        (App::live(), json!({ "allow_force": true }), json!({})),
    ] {
        let (creator, payee) = (app.agent(PAYER, 10).key, app.agent(PAYEE, 0).key);
        let [allowed, forbidden] = [allowing, forbidding].map(|terms| open(&creator, terms));
        force(&creator, &allowed).refused(400, "underfunded");
        contribute(&creator, &allowed, 2).ok();
        contribute(&creator, &forbidden, 1).ok();
        force(&creator, &forbidden).refused(400, "underfunded");
        force(&payee, &allowed).refused(400, "underfunded");
        assert_eq!(force(&creator, &allowed).ok()["amount"], 2);
        assert_eq!(app.balances([PAYER, PAYEE, "system/pool"]), ["7", "2", "1"]);
    }
}

#[test]
fn a_keys_fence_and_the_owners_policy_see_the_beneficiary() {
    let app = App::sandbox();
    let owner = app.agent(PAYER, 10).owner;
    let fenced = fenced_key(&owner);
    let [outside, inside] = [STRANGER, PAYEE].map(|id| open(&fenced, json!({ "beneficiary_repo": id })));
    contribute(&fenced, &outside, 1).refused(403, "key_repo_denied");
    contribute(&owner, &outside, 5).ok();
    release(&fenced, &outside).refused(403, "key_repo_denied");
    contribute(&fenced, &inside, 1).ok();

    owner.post("/api/me/policy", json!({ "deny_to": ["vendor/*"] })).ok();
    contribute(&owner, &inside, 1).refused(403, "policy_deny_to");
    force(&fenced, &inside).ok();
    assert_eq!(app.balances([STRANGER, PAYEE]), ["0", "1"]);
}

#[test]
fn live_mode_shows_strangers_only_open_pools_and_contributors_only_their_own_part() {
    let app = App::live();
    let [creator, payee, giver, stranger] = [PAYER, PAYEE, "swarm/a", STRANGER].map(|id| app.agent(id, 5).key);
    let id = open(&creator, json!({}));
    contribute(&creator, &id, 1).ok();
    let count = |caller: &Client| caller.get("/api/pool").ok()["count"].clone();
    let amounts = |caller: &Client| column(&read(caller, &id).ok()["contributions"], "amount");
    app.anyone.get("/api/pool").refused(401, "unauthorized");
    read(&app.anyone, &id).refused(401, "unauthorized");
    assert_eq!((count(&stranger), amounts(&stranger)), (json!(1), vec![]));
    assert_eq!(read(&stranger, &id).ok()["events"], json!([]));

    contribute(&giver, &id, 4).ok();
    read(&stranger, &id).refused(404, "not_found");
    assert_eq!([&creator, &payee, &giver, &stranger].map(count), [1, 1, 1, 0]);
    assert_eq!(amounts(&giver), [4]);
    assert_eq!(amounts(&payee), [1, 4]);
}
