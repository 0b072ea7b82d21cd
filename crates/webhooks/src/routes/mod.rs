//! The routes under `/api/me/webhook`, which only a signed-in human may call.

mod deliveries;
mod registration;

use agentpay_store::operation::Operation;

/// Every operation of this crate.
pub fn operations() -> Vec<Operation> {
    registration::operations().into_iter().chain(deliveries::operations()).collect()
}
