//! Repo pickers and scans.

use agentpay_store::operation::Operation;

pub(crate) fn operations() -> Vec<Operation> {
    Vec::new()
}
