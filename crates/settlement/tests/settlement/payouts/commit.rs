use agentpay_testkit::{App, Client, Response, Value, json, tally};

use super::{PAYEE, PAYER, STRANGER, assert_has, at_once, column, credit, fenced_key, id_of, ledger_tasks, with};

const BOOKS: [&str; 3] = [PAYER, PAYEE, "system/commit"];
const SECRET: &str = "The quick brown fox jumps over the lazy dog";
const HASH: &str = "d7a8fbb307d7809469ca9abcb0082e4f8d5651e46d3cdb762d02d0bf37c9e592";

fn try_lock(payer: &Client, more: Value) -> Response {
    payer.post("/api/commit", with(json!({ "to_repo": PAYEE, "amount": 1, "commit_hash": HASH }), more))
}

#[track_caller]
fn lock(payer: &Client, more: Value) -> String {
    id_of(&try_lock(payer, more).ok()["commit"])
}

fn reveal(caller: &Client, id: &str) -> Response {
    caller.post("/api/commit/reveal", json!({ "id": id, "preimage": SECRET }))
}

fn cancel(caller: &Client, id: &str) -> Response {
    caller.post("/api/commit/cancel", json!({ "id": id }))
}

#[test]
fn whoever_knows_the_secret_pays_the_payee_once() {
    let app = App::sandbox();
    let (payer, stranger) = (app.agent(PAYER, 10).owner, app.agent(STRANGER, 0).key);
    let locked = try_lock(&payer, json!({ "amount": 0.4, "task": "frame-batch" })).ok();
    let id = id_of(&locked["commit"]);
    assert!(id.starts_with("cm_") && locked["hint"].is_string());
    let expected = json!({ "status": "committed", "credit_drawn": 0, "expires_at": "2026-06-15 13:00:00" });
    assert_has(&locked["commit"], expected);
    assert_eq!(app.balances(BOOKS), ["9.6", "0", "0.4"]);

    for wrong in [HASH.to_owned(), format!("{SECRET} ")] {
        stranger.post("/api/commit/reveal", json!({ "id": id, "preimage": wrong })).refused(403, "bad_preimage");
    }
    assert_has(
        &reveal(&stranger, &id).ok(),
        json!({ "id": id, "status": "revealed", "paid_to": PAYEE, "amount": 0.4 }),
    );
    reveal(&stranger, &id).refused(409, "commit_closed");
    cancel(&payer, &id).refused(409, "commit_closed");
    reveal(&stranger, "cm_none").refused(404, "not_found");

    assert_eq!(app.balances(BOOKS), ["9.6", "0.4", "0"]);
    assert_eq!(ledger_tasks(&app, "system/commit"), [format!("commit-reveal:{id}"), format!("commit-lock:{id}")]);
    assert_eq!(credit(&payer)["rep_score"], 5);
    let history = &app.anyone.get(&format!("/api/commit/{id}")).ok()["events"];
    assert_eq!(column(history, "kind"), ["commit.created", "commit.revealed"]);
}

#[test]
fn a_preimage_is_hashed_and_appears_in_no_reply_replay_or_event() {
    let app = App::sandbox();
    let payer = app.agent(PAYER, 10).key;
    let by_secret = json!({ "commit_hash": null, "preimage": SECRET, "idempotency_key": "a" });
    let [locked, replayed] = [(); 2].map(|()| try_lock(&payer, by_secret.clone()).ok());
    assert_eq!([&locked["commit"]["commit_hash"], &replayed["commit"]["commit_hash"]], [HASH; 2]);
    try_lock(&payer, with(by_secret, json!({ "preimage": "another" }))).refused(409, "idempotency_conflict");

    let id = id_of(&locked);
    let revealed = payer.post("/api/commit/reveal", json!({ "id": id, "preimage": SECRET, "note": "done" })).ok();
    let detail = payer.get(&format!("/api/commit/{id}")).ok();
    assert_eq!(detail["commit"]["note"], "done");
    let everything = json!([locked, replayed, revealed, detail, payer.get("/api/commit").ok()]);
    assert!(!everything.to_string().contains("quick brown"));
    assert_eq!(app.balances(BOOKS), ["9", "1", "0"]);
}

#[test]
fn a_hash_is_read_in_any_common_spelling_and_bad_fields_are_named() {
    let app = App::sandbox();
    let payer = app.agent(PAYER, 10).key;
    reveal(&payer, &lock(&payer, json!({ "commit_hash": format!(" 0x{}\n", HASH.to_uppercase()) }))).ok();
    for hash in [json!("abc"), json!("z".repeat(64)), json!(null)] {
        try_lock(&payer, json!({ "commit_hash": hash })).invalid("commit_hash");
    }
    try_lock(&payer, json!({ "preimage": "another" })).invalid("commit_hash");
    for ttl in [29, 72 * 3600 + 1] {
        assert!(try_lock(&payer, json!({ "ttl_seconds": ttl })).invalid("ttl_seconds").contains("30 and 259200"));
    }
    assert!(try_lock(&payer, json!({ "amount": 100_000.01 })).invalid("amount").contains("100000"));
}

#[test]
fn cancelling_and_expiry_return_the_money_and_repay_its_credit() {
    let app = App::sandbox();
    let payer = app.agent(PAYER, 1).owner;
    payer.post("/api/me/credit", json!({ "credit_limit": 5 })).ok();
    let borrowed = try_lock(&payer, json!({ "amount": 3 })).ok();
    assert_eq!(borrowed["commit"]["credit_drawn"], 2);
    assert_has(&cancel(&payer, &id_of(&borrowed)).ok(), json!({ "status": "cancelled", "refunded": 3 }));

    let id = lock(&payer, json!({ "amount": 2, "ttl_seconds": 30 }));
    app.advance(29);
    app.pass_time(1);
    reveal(&payer, &id).refused(400, "commit_expired");
    assert_eq!(app.balances(BOOKS), ["0", "0", "2"]);
    app.advance(3600);
    reveal(&payer, &id).refused(400, "commit_expired");
    assert_eq!(column(&app.events("commit.expired").into(), "id"), [id]);
    assert_eq!(app.events("commit.cancelled").len(), 1);
    assert_eq!(app.balances([PAYER, "system/commit", "system/credit"]), ["1", "0", "0"]);
}

#[test]
fn only_the_payer_cancels_and_live_mode_shows_a_commit_only_to_its_parties() {
    let app = App::live();
    let [payer, payee, stranger] = [PAYER, PAYEE, STRANGER].map(|id| app.agent(id, 5));
    let id = lock(&payer.key, json!({}));
    cancel(&payee.key, &id).refused(403, "repo_forbidden");
    cancel(&stranger.key, &id).refused(403, "repo_forbidden");
    let reader = payer.owner.new_key(json!({}));
    for reply in [try_lock(&reader, json!({})), reveal(&reader, &id), cancel(&reader, &id)] {
        reply.refused(403, "key_scope_denied");
    }
    let path = format!("/api/commit/{id}");
    app.anyone.get(&path).refused(401, "unauthorized");
    stranger.key.get(&path).refused(404, "not_found");
    assert_eq!(payee.key.get(&path).ok()["commit"]["commit_hash"], HASH);
    let count = |caller: &Client, query: &str| caller.get(&format!("/api/commit?{query}")).ok()["count"].clone();
    assert_eq!([count(&reader, "repo=vendor/api"), count(&payee.key, "status=committed")], [1, 1]);
    assert_eq!([count(&stranger.key, ""), count(&reader, "status=revealed"), count(&reader, "repo=a/b")], [0, 0, 0]);
    assert_eq!(app.balances(BOOKS), ["4", "5", "1"]);
}

#[test]
fn a_fenced_key_can_neither_lock_nor_reveal_its_users_money_for_an_outsider() {
    let app = App::sandbox();
    let (owner, outsider) = (app.agent(PAYER, 10).owner, app.agent(STRANGER, 0).owner);
    let (fenced, outside) = (fenced_key(&owner), json!({ "to_repo": STRANGER }));
    try_lock(&fenced, outside.clone()).refused(403, "key_repo_denied");
    let id = lock(&owner, outside);
    reveal(&fenced, &id).refused(403, "key_repo_denied");
    assert_eq!(app.balances([STRANGER]), ["0"]);

    owner.post("/api/me/safety/lock", json!({ "reason": "drill" })).ok();
    reveal(&fenced_key(&outsider), &id).ok();
    assert_eq!(app.balances([STRANGER]), ["1"]);
}

#[test]
fn reveals_racing_cancels_end_each_commit_once() {
    let app = App::sandbox();
    let (payer, payee) = (app.agent(PAYER, 6).key, app.agent(PAYEE, 0).key);
    let ids = [(); 6].map(|()| lock(&payer, json!({})));
    let replies = at_once(&app, 24, &[&payer, &payee], |caller, n| [cancel, reveal][n % 2](caller, &ids[n / 4]));
    for contenders in replies.chunks(4) {
        assert_eq!(tally(contenders), [("commit_closed", 3), ("ok", 1)]);
    }
    let [revealed, cancelled] = ["commit.revealed", "commit.cancelled"].map(|kind| app.events(kind).len());
    assert_eq!(app.balances(BOOKS), [cancelled, revealed, 0].map(|dollars| dollars.to_string()));
}

#[test]
fn the_audit_names_a_commit_that_ended_with_money_in_its_hold() {
    let mut app = App::sandbox();
    let id = lock(&app.agent(PAYER, 10).key, json!({}));
    app.tamper("UPDATE commits SET status = 'revealed'");
    assert_eq!(app.runtime.audit().unwrap(), [format!("commit {id} has ended, but still holds 1")]);
}
