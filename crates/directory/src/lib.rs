//! Who agents are: passports, the catalog, and scans of their repositories.

mod catalog;
mod discovery;
pub mod passport;

use agentpay_store::operation::Operation;

/// Every operation of this crate.
pub fn operations() -> Vec<Operation> {
    [passport::operations, catalog::operations, discovery::operations].into_iter().flat_map(|all| all()).collect()
}
