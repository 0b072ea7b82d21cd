//! What the scheduler prunes, and what it must leave.

use std::time::Duration;

use agentpay_core::Caller;
use agentpay_store::rate::Bucket;
use agentpay_store::retention::prune_counters;
use agentpay_testkit::{App, Client, json, race};
use diesel::RunQueryDsl;
use diesel::dsl::sql;
use diesel::sql_types::BigInt;

const HOUR: u64 = 3600;
const DAY: u64 = 24 * HOUR;
const ONCE_AN_HOUR: Bucket = Bucket::per_hour("test", 1);

fn app() -> App {
    App::with(&[("RATE_LIMITS__SCALE", "1")])
}

fn rows(app: &App, table: &str) -> i64 {
    let count = || diesel::select(sql::<BigInt>(&format!("(SELECT COUNT(*) FROM {table})")));
    app.runtime.queue().database().read(|tx| tx.query(|db| count().get_result(db))).unwrap()
}

/// Whether each of these subjects was within its allowance.
fn take(app: &App, subjects: impl Iterator<Item = usize> + Clone) -> bool {
    let taken = app.runtime.queue().database().write(|tx| {
        subjects.clone().try_for_each(|n| ONCE_AN_HOUR.take(tx, &Caller::default(), &format!("subject {n:04}")))
    });
    match taken {
        Err(agentpay_store::Error::Refused(_)) => false,
        taken => taken.map(|()| true).unwrap(),
    }
}

fn is_replay(key: &Client, idempotency_key: &str) -> bool {
    key.with("idempotency-key", idempotency_key).pay("vendor/api", 1).ok()["replayed"].as_bool().unwrap()
}

#[test]
fn an_idempotency_key_is_kept_for_its_whole_time_and_the_journal_for_ever() {
    for (settings, days) in [(&[][..], 30), (&[("RETENTION__IDEMPOTENCY_DAYS", "45")][..], 45)] {
        let app = App::with(settings);
        let key = app.agent("acme/bot", 5).key;
        assert!(!is_replay(&key, "old"));
        app.advance(days * DAY);
        assert!(is_replay(&key, "old") && !is_replay(&key, "new"));
        app.advance(1);
        assert!(is_replay(&key, "new") && !is_replay(&key, "old"));

        app.advance(3650 * DAY);
        assert_eq!(["idempotency", "request_counters", "journal"].map(|table| rows(&app, table)), [0, 0, 4]);
    }
}

#[test]
fn sign_ins_and_links_go_a_day_after_they_expire_however_many_there_are() {
    let app = app();
    let left = || ["sessions", "sign_in_links"].map(|table| rows(&app, table));
    let user = app.newcomer();
    app.runtime.sign_in_link(&"ada@example.com".parse().unwrap()).unwrap();
    let token_hash = if app.storage.url().starts_with("postgres") { "int8send(n)" } else { "n" };
    app.storage.tamper(&format!(
        "WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 1200)
         INSERT INTO sign_in_links SELECT {token_hash}, user_id, expires_at, is_used FROM numbers, sign_in_links"
    ));
    app.advance(HOUR + DAY);
    assert_eq!(left(), [1, 1201]);
    app.advance(1);
    assert_eq!(left(), [1, 0]);
    user.get("/api/auth/me").ok();
    app.advance(14 * DAY);
    assert_eq!(left(), [0, 0]);
}

#[test]
fn quiet_counters_go_in_one_pass_an_hour_and_busy_ones_keep_their_count() {
    let app = app();
    assert!(take(&app, 0..1100));
    app.advance(DAY);
    assert!(take(&app, (0..1100).step_by(100)));
    app.advance(HOUR - 1);
    assert_eq!(rows(&app, "request_counters"), 1100);

    assert!(take(&app, [1, 1099].into_iter()));
    app.advance(1);
    assert_eq!(rows(&app, "request_counters"), 13);
    assert!(!take(&app, 1..2) && !take(&app, 1099..1100) && take(&app, 2..3));
}

#[test]
fn a_counter_whose_window_is_open_stays_whatever_age_is_asked_for() {
    let app = app();
    let owner = app.owner_of("acme/bot");
    (0..3).for_each(|_| drop(owner.new_key(json!({}))));
    app.pass_time(HOUR - 1);
    app.block_on(prune_counters(app.runtime.queue(), Duration::ZERO)).unwrap();
    owner.post("/api/me/keys", json!({})).refused(429, "rate_limited");
}

#[test]
fn a_counter_that_comes_back_to_life_during_a_pass_keeps_its_count() {
    const SUBJECTS: usize = 40;
    let app = app();
    for _ in 0..3 {
        app.pass_time(2 * DAY);
        race(4, |n| match n {
            0 | 1 => app.block_on(prune_counters(app.runtime.queue(), Duration::from_secs(DAY))).unwrap(),
            _ => (n % 2..SUBJECTS).step_by(2).for_each(|subject| assert!(take(&app, subject..subject + 1))),
        });
        assert!((0..SUBJECTS).all(|subject| !take(&app, subject..subject + 1)));
    }
}
