//! What the audit says when the sealed journal, or its chain, is edited in the database.

use agentpay_core::Money;
use agentpay_ledger::{Memo, annotate};
use agentpay_testkit::{App, Value, json};

use crate::{assert_has, audit, text};

/// Adds entries that move nothing, so that only the chain can tell if one is altered, and seals them.
fn seal_notes(app: &App, count: usize) {
    add_notes(app, count);
    app.run_scheduler();
}

fn add_notes(app: &App, count: usize) {
    let added = app.runtime.queue().database().write(|tx| {
        (0..count).try_for_each(|_| annotate(tx, &"acme/bot".parse()?, Money::from_micros(1), Memo::task("note")))
    });
    added.unwrap();
}

/// Entries 1 to 12 in four checkpoints, with a copy of both tables.
fn sealed() -> App {
    let mut app = App::sandbox();
    (0..4).for_each(|_| seal_notes(&app, 3));
    app.tamper(
        "CREATE TABLE old_journal AS SELECT * FROM journal; CREATE TABLE old_chain AS SELECT * FROM checkpoints",
    );
    app
}

/// What the audit finds after `sql`, which is then undone.
fn problems_after(app: &App, sql: &str) -> Vec<String> {
    app.storage.tamper(sql);
    let problems = app.runtime.audit().unwrap();
    assert_has(&audit(app), json!({ "balanced": problems.is_empty(), "problems": problems }));
    app.storage.tamper(
        "DELETE FROM journal; INSERT INTO journal SELECT * FROM old_journal;
         DELETE FROM checkpoints; INSERT INTO checkpoints SELECT * FROM old_chain",
    );
    problems
}

fn demanding(app: &App, head: &Value) -> Value {
    app.admin.get(&format!("/api/admin/audit?head={}", text(head))).ok()["problems"].take()
}

#[test]
fn a_change_to_any_field_of_an_entry_is_placed_in_its_range() {
    let app = sealed();
    let changes = [
        "from_repo = 'acme/other'",
        "to_repo = 'acme/Bot'",
        "to_repo = 'acme/bot '",
        "to_repo = 'no id at all'",
        "amount = 2",
        "task = 'Note'",
        "task = 'not', trace_id = 'e'",
        "trace_id = ''",
        "hold_id = 'esc_1'",
        "receipt_id = 'rcpt_1'",
        "receipt_signature = (SELECT secret_check FROM deployment)",
        "latency_ms = latency_ms + 1",
        "created_at = created_at + 1",
        "is_settlement = TRUE",
        "hold_payer = 'acme/bot'",
        "reverses = 'rcpt_1'",
    ];
    for change in changes {
        let problems = problems_after(&app, &format!("UPDATE journal SET {change} WHERE id = 5"));
        assert_eq!(problems[0], "in entries 4 to 6 of checkpoint 2, a row was changed", "{change}");
    }
    assert_eq!(app.runtime.audit().unwrap(), [""; 0]);
}

#[test]
fn a_removed_entry_is_placed_in_its_range_even_if_it_was_the_last() {
    assert_eq!(
        problems_after(&sealed(), "DELETE FROM journal WHERE id IN (4, 11, 12)"),
        [
            "in entries 4 to 6 of checkpoint 2, a row was removed (3 sealed, 2 found)",
            "in entries 10 to 12 of checkpoint 4, a row was removed (3 sealed, 1 found)",
        ]
    );
}

#[test]
fn an_entry_inserted_in_a_gap_between_ids_or_before_the_first_is_found() {
    let mut app = App::sandbox();
    seal_notes(&app, 1);
    add_notes(&app, 3);
    app.tamper("CREATE TABLE spare AS SELECT * FROM journal WHERE id = 2; DELETE FROM journal WHERE id = 2");
    app.run_scheduler();
    assert_eq!(audit(&app)["balanced"], true);

    app.tamper(
        "INSERT INTO journal SELECT * FROM spare; UPDATE spare SET id = 0; INSERT INTO journal SELECT * FROM spare",
    );
    let in_the_gap = "in entries 2 to 4 of checkpoint 2, a row was inserted (2 sealed, 3 found)";
    assert_eq!(app.runtime.audit().unwrap(), ["entries were inserted before entry 1", in_the_gap]);
}

#[test]
fn a_damaged_entry_that_stops_the_sealing_is_reported() {
    let mut app = App::sandbox();
    add_notes(&app, 2);
    app.tamper("UPDATE journal SET to_repo = 'no id at all' WHERE id = 2");
    assert!(app.block_on(app.runtime.run_scheduler_once()).is_err());
    assert_eq!(app.runtime.audit().unwrap(), ["in entries 1 to 2, a row is too damaged to be sealed"]);
}

#[test]
fn a_forged_removed_or_reordered_checkpoint_is_named() {
    let app = sealed();
    let forged =
        |number, range| format!("checkpoint {number}, which claims {range}, is forged, changed or out of order");
    for change in ["entries_hash = 'ab'", "entry_count = 2", "previous_hash = NULL", "sealed_at = 0", "key_id = 'mine'"]
    {
        let problems = problems_after(&app, &format!("UPDATE checkpoints SET {change} WHERE number = 2"));
        assert_eq!(problems, [forged(2, "entries 4 to 6")], "{change}");
    }
    let appended =
        "INSERT INTO checkpoints SELECT 9, previous_hash, 13, 99, 0, entries_hash, sealed_at, key_id, signature
        FROM checkpoints WHERE number = 4";
    assert_eq!(problems_after(&app, appended), [forged(9, "entries 13 to 99")]);
    let swapped = "UPDATE checkpoints SET number = -number WHERE number IN (2, 3);
        UPDATE checkpoints SET number = 5 + number WHERE number < 0";
    assert_eq!(problems_after(&app, swapped), [forged(2, "entries 7 to 9"), forged(3, "entries 4 to 6")]);

    assert_eq!(
        problems_after(&app, "DELETE FROM checkpoints WHERE number = 1; DELETE FROM journal WHERE id <= 3"),
        ["the chain has lost checkpoint 1, so nothing vouches for entries 1 to 3"]
    );
    assert_eq!(
        problems_after(&app, "DELETE FROM checkpoints WHERE number IN (2, 3)"),
        ["the chain has lost checkpoints 2 to 3, so nothing vouches for entries 4 to 9"]
    );
}

#[test]
fn a_range_that_the_scheduler_was_made_to_seal_again_does_not_fit_back_into_the_chain() {
    let mut app = sealed();
    app.tamper("DELETE FROM checkpoints WHERE number > 2; DELETE FROM journal WHERE id > 9");
    app.tamper("UPDATE journal SET task = 'forged' WHERE id = 8");
    app.run_scheduler();
    let put_back = "INSERT INTO journal SELECT * FROM old_journal WHERE id > 9;
        INSERT INTO checkpoints SELECT * FROM old_chain WHERE number = 4";
    assert_eq!(problems_after(&app, put_back), ["checkpoint 4 follows another checkpoint 3 than the stored one"]);
}

#[test]
fn the_loss_of_the_newest_checkpoints_shows_only_against_a_noted_head() {
    let mut app = sealed();
    let noted = audit(&app)["head"].take();
    seal_notes(&app, 1);
    assert_eq!(demanding(&app, &text(&noted).to_uppercase().into()), json!([]));

    let lost = json!([format!("the noted head {} is no longer in the chain", text(&noted))]);
    app.tamper("DELETE FROM checkpoints WHERE number >= 4; DELETE FROM journal WHERE id > 9");
    assert_eq!((audit(&app)["problems"].take(), demanding(&app, &noted)), (json!([]), lost.clone()));
    seal_notes(&app, 2);
    assert!(text(&audit(&app)["head"]).starts_with("4:"));
    assert_eq!(demanding(&app, &noted), lost);
    app.admin.get("/api/admin/audit?head=4:abc").invalid("head");
}

#[test]
fn past_a_hundred_problems_the_rest_are_counted() {
    let forgeries = "WITH RECURSIVE numbers(n) AS (SELECT 5 UNION ALL SELECT n + 1 FROM numbers WHERE n < 604)
        INSERT INTO checkpoints SELECT n, NULL, 1, 1, 1, '', 0, '', '' FROM numbers";
    let problems = problems_after(&sealed(), forgeries);
    assert_eq!(problems[100..], ["problems in the chain that are not listed: 500"]);
}
