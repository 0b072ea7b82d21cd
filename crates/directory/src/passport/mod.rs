//! What a stranger may know of an agent.

mod bands;
mod claims;
mod disputes;
mod history;
mod lookup;
mod signed;

use agentpay_store::operation::Operation;

pub use claims::{Claims, claims};
pub use disputes::record_dispute;

pub(crate) fn operations() -> Vec<Operation> {
    [lookup::operations(), history::operations(), signed::operations()].into_iter().flatten().collect()
}
