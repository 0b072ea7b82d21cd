//! Recomputes the books from the journal.

use agentpay_core::Money;
use agentpay_store::{Result, Tx};
use diesel::prelude::*;
use diesel::sql_types::{BigInt, Text};

use crate::journal::moves_money;

/// Each check lists `(subject, journal, stored)` parts, whose two sums must agree for each subject.
const CHECKS: [(&str, &str); 4] = [
    (
        "the balance of",
        "SELECT to_repo AS subject, amount AS journal, 0 AS stored FROM journal WHERE {moves_money}
         UNION ALL SELECT from_repo, -amount, 0 FROM journal WHERE {moves_money}
         UNION ALL SELECT id, 0, balance FROM accounts
         UNION ALL SELECT holding_account, 0, remaining FROM holds
         UNION ALL SELECT 'system/credit', 0, -outstanding_credit FROM accounts",
    ),
    (
        "the outstanding credit of",
        "SELECT to_repo AS subject, amount AS journal, 0 AS stored FROM journal WHERE from_repo = 'system/credit'
         UNION ALL SELECT from_repo, -amount, 0 FROM journal WHERE to_repo = 'system/credit'
         UNION ALL SELECT id, 0, outstanding_credit FROM accounts",
    ),
    (
        "the refunded part of",
        "SELECT reverses AS subject, amount AS journal, 0 AS stored
            FROM journal WHERE reverses IS NOT NULL AND hold_id IS NULL
         UNION ALL SELECT receipt_id, 0, amount FROM refunded",
    ),
    (
        "the remainder of hold",
        "SELECT hold_id AS subject, 0 AS stored,
                CASE WHEN substr(from_repo, 1, 7) = 'system/' THEN -amount
                    WHEN substr(to_repo, 1, 7) = 'system/' THEN amount ELSE 0 END AS journal
            FROM journal WHERE hold_id IS NOT NULL
         UNION ALL SELECT id, remaining, 0 FROM holds",
    ),
];

#[derive(QueryableByName)]
struct Mismatch {
    #[diesel(sql_type = Text)]
    subject: String,
    #[diesel(sql_type = BigInt)]
    by_journal: i64,
    #[diesel(sql_type = BigInt)]
    as_stored: i64,
}

/// Names each balance, debt, refund and hold that differs from what the journal adds up to.
///
/// Every entry has two sides, so when none differs, all the balances also sum to zero.
/// Run it in a reading transaction, which sees one snapshot while payments go on.
pub fn audit(tx: &mut Tx) -> Result<Vec<String>> {
    let mut problems = Vec::new();
    for (what, parts) in CHECKS {
        let parts = parts.replace("{moves_money}", &moves_money());
        let mismatches = diesel::sql_query(format!(
            "SELECT subject, CAST(SUM(journal) AS BIGINT) AS by_journal, CAST(SUM(stored) AS BIGINT) AS as_stored
             FROM ({parts}) AS parts GROUP BY subject HAVING SUM(journal) <> SUM(stored) ORDER BY subject"
        ));
        for Mismatch { subject, by_journal, as_stored } in tx.query(|db| mismatches.load(db))? {
            let (expected, found) = (Money::from_micros(by_journal), Money::from_micros(as_stored));
            problems.push(format!("{what} {subject} is {found}, but the journal adds up to {expected}"));
        }
    }
    Ok(problems)
}
