//! What every instrument has in common.

use std::collections::BTreeMap;

use agentpay_core::{Money, ObjectId};
use agentpay_ledger::hold::{self, Holding};
use agentpay_store::deadlines::Kind;
use agentpay_store::operation::Operation;
use agentpay_store::{Result, Tx};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// All that the rest of the product needs to know of an instrument.
pub(crate) struct Instrument {
    pub(crate) operations: fn() -> Vec<Operation>,
    pub(crate) deadlines: &'static [Kind],
    pub(crate) audit: fn(&mut Tx) -> Result<Vec<String>>,
}

#[derive(Deserialize, Serialize, JsonSchema)]
pub(crate) struct WhichOne {
    pub(crate) id: ObjectId,
}

/// Names each hold in `holding` that doesn't have in it just what its instrument `expected`.
pub(crate) fn audit_holds(
    tx: &mut Tx,
    holding: Holding,
    what: &str,
    expected: impl IntoIterator<Item = (ObjectId, Money)>,
) -> Result<Vec<String>> {
    let mut holds: BTreeMap<_, _> = hold::all_open(tx, holding)?.into_iter().collect();
    let mut problems = Vec::new();
    for (id, amount) in expected {
        let found = holds.remove(&id).unwrap_or_default();
        if found != amount {
            problems.push(format!("{what} {id} should hold {amount}, but holds {found}"));
        }
    }
    problems.extend(holds.iter().map(|(id, left)| format!("{what} {id} has ended, but still holds {left}")));
    Ok(problems)
}

/// One page of the boxed query `$rows`, newest first, by the request's `cursor` and `limit`.
/// With `status` last, also by its `status`. The page's items are the rows themselves.
macro_rules! page_of {
    ($tx:ident, $table:ident, $rows:expr, $request:ident $(, $status:ident)?) => {{
        let mut rows = $rows;
        $(if let Some(wanted) = $request.$status {
            rows = rows.filter($table::$status.eq(wanted.as_str()));
        })?
        if let Some(cursor) = &$request.cursor {
            rows = rows.filter($table::id.lt(cursor.as_str()));
        }
        let limit = $request.limit.get();
        $tx.query(|db| rows.order($table::id.desc()).limit(limit + 1).load(db))
            .map(|rows| agentpay_store::Page::of(rows, limit))
    }};
}
pub(crate) use page_of;
