//! What a stranger may know of an agent.

use agentpay_store::operation::Operation;

pub(crate) fn operations() -> Vec<Operation> {
    Vec::new()
}
