use agentpay_testkit::{App, json};

/// What the audit says, after `sql`, of books with a payment, a debt and an open hold.
fn problems_after(sql: &str) -> String {
    let mut app = App::sandbox();
    let owner = app.agent("acme/bot", 5).owner;
    owner.post("/api/me/credit", json!({ "credit_limit": 5 })).ok();
    owner.pay("vendor/api", 4.02).ok();
    owner.post("/api/escrow/hold", json!({ "to_repo": "vendor/api", "amount": 2 })).ok();
    crate::assert_has(&crate::audit(&app), json!({ "balanced": true, "problems": [] }));

    app.tamper(sql);
    let audit = app.admin.get("/api/admin/audit").ok();
    assert_eq!(audit["balanced"], false);
    audit["problems"].to_string()
}

#[test]
fn the_audit_fails_on_a_balance_that_is_off_by_one_micro_dollar() {
    let problems = problems_after("UPDATE accounts SET balance = 4020001 WHERE balance = 4020000");
    assert_eq!(problems, r#"["the balance of vendor/api is 4.020001, but the journal adds up to 4.02"]"#);
}

#[test]
fn the_audit_fails_on_a_missing_entry() {
    let problems = problems_after("DELETE FROM journal WHERE receipt_id IS NOT NULL");
    assert!(problems.contains("acme/bot") && problems.contains("vendor/api"), "{problems}");
}

#[test]
fn the_audit_fails_on_a_forgiven_debt() {
    assert!(problems_after("UPDATE accounts SET outstanding_credit = 0").contains("outstanding credit of acme/bot"));
}

#[test]
fn the_audit_fails_on_a_drained_hold_or_an_ended_escrow_that_still_holds_money() {
    assert!(problems_after("UPDATE holds SET remaining = 1").contains("system/escrow"));
    assert!(problems_after("UPDATE escrows SET status = 'released'").contains("still holds 2"));
}
