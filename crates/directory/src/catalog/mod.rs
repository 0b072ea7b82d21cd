//! The agents that can be found.

use agentpay_store::operation::Operation;

pub(crate) fn operations() -> Vec<Operation> {
    Vec::new()
}
