mod approvals;
mod credit;
mod fleet;
mod limits;
mod locks;
mod policy;
mod security_log;
mod shield;

use agentpay_core::AgentId;
use agentpay_store::operation::Operation;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// The operations with which an owner reads and sets limits.
pub fn operations() -> Vec<Operation> {
    let groups = [
        limits::operations,
        locks::operations,
        policy::operations,
        credit::operations,
        fleet::operations,
        approvals::operations,
        shield::operations,
        security_log::operations,
    ];
    groups.into_iter().flat_map(|group: fn() -> Vec<Operation>| group()).collect()
}

#[derive(Deserialize, Serialize, JsonSchema)]
struct WhichAgent {
    /// One of your agents; your default unless given.
    #[schemars(extend("x-aliases" = ["repo_id"]))]
    repo: Option<AgentId>,
}
