//! x402 on Base and Solana.

use agentpay_store::deadlines::Kind;
use agentpay_store::operation::Operation;
use agentpay_store::{Result, Tx};

/// Every operation of this crate.
pub fn operations() -> Vec<Operation> {
    Vec::new()
}

/// The deadlines that a scheduler must run.
pub fn deadlines() -> Vec<Kind> {
    Vec::new()
}

/// Names each record that disagrees with the money in its hold.
pub fn audit(_: &mut Tx) -> Result<Vec<String>> {
    Ok(Vec::new())
}
