//! Who may end an escrow.

use agentpay_testkit::{App, json};

use crate::{BOOKS, BUYER, SELLER, hold, read, refund, release, with};

#[test]
fn the_payee_may_refund_but_not_release_and_a_stranger_may_do_nothing() {
    for app in [App::sandbox(), App::live()] {
        let [buyer, seller, stranger] = [BUYER, SELLER, "other/bot"].map(|id| app.agent(id, 5).key);
        let escrow = hold(&buyer, 5, json!({}));
        release(&stranger, &escrow).refused(403, "repo_forbidden");
        refund(&stranger, &escrow).refused(403, "repo_forbidden");
        read(&stranger, &escrow).refused(404, "not_found");
        release(&seller, &escrow).refused(403, "repo_forbidden");
        assert_eq!(read(&seller, &escrow).ok()["escrow"]["status"], "held");
        refund(&seller, &escrow).ok();
        assert_eq!(app.balances(BOOKS), ["5", "5", "0"]);
    }
}

#[test]
fn only_the_payee_or_expiry_returns_an_escrow_that_is_not_refundable() {
    let app = App::sandbox();
    let (buyer, seller) = (app.agent(BUYER, 10).key, app.agent(SELLER, 0).key);
    let [refunded, expired] = [1, 2].map(|amount| hold(&buyer, amount, json!({ "refundable": false })));
    refund(&buyer, &refunded).refused(403, "repo_forbidden");
    refund(&seller, &refunded).ok();
    app.advance(72 * 3600);
    assert_eq!(read(&buyer, &expired).ok()["escrow"]["status"], "expired");
    assert_eq!(app.balances(BOOKS), ["10", "0", "0"]);
}

#[test]
fn the_payer_cannot_take_back_an_escrow_that_is_not_refundable_by_releasing_a_sliver() {
    let app = App::sandbox();
    let buyer = app.agent(BUYER, 10).key;
    let escrow = hold(&buyer, 10, json!({ "refundable": "false" }));
    release(&buyer, &with(escrow.clone(), json!({ "amount": 0.000_001 }))).refused(403, "repo_forbidden");
    release(&buyer, &with(escrow, json!({ "amount": 10 }))).ok();
    assert_eq!(app.balances(BOOKS), ["0", "10", "0"]);
}

#[test]
fn a_pay_key_ends_only_the_holds_that_it_made() {
    let app = App::sandbox();
    let owner = app.agent(BUYER, 10).owner;
    let [maker, other, escrow_key] = ["pay", "pay", "escrow"].map(|verb| owner.new_key(json!({ "verbs": [verb] })));
    for end in [release, refund] {
        let [first, second] = [1, 2].map(|amount| hold(&maker, amount, json!({})));
        assert_eq!(end(&other, &first).refused(403, "key_scope_denied")["verb"], "escrow");
        end(&maker, &first).ok();
        end(&escrow_key, &second).ok();
    }
    assert_eq!(app.balances(BOOKS), ["7", "3", "0"]);
}

#[test]
fn a_release_stays_within_the_keys_pin_ceiling_and_recipients() {
    let app = App::sandbox();
    let owner = app.agent(BUYER, 10).owner;
    let escrow = hold(&owner, 5, json!({}));
    let release_by = |options| release(&owner.new_key(with(json!({ "preset": "money" }), options)), &escrow);
    release_by(json!({ "repo": "acme/other" })).refused(403, "repo_forbidden");
    release_by(json!({ "max_amount_usd": 4 })).refused(403, "key_amount_exceeded");
    release_by(json!({ "to_repo_allow": ["friends/"] })).refused(403, "key_repo_denied");
    assert_eq!(app.balances(BOOKS), ["5", "0", "5"]);
}
