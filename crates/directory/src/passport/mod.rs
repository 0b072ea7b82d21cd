//! What a stranger may know of an agent.

mod bands;
mod claims;
mod disputes;

use agentpay_store::operation::Operation;

pub use claims::{Claims, claims};
pub use disputes::record_dispute;

pub(crate) fn operations() -> Vec<Operation> {
    Vec::new()
}
