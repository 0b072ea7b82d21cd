//! What every instrument has in common.

use agentpay_core::ObjectId;
pub(crate) use agentpay_ledger::hold::audit as audit_holds;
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
