//! The agents that can be found.

use agentpay_core::{AgentId, Timestamp, keyword};
use agentpay_store::operation::Operation;
use agentpay_store::{Result, Tx, record};

keyword! {
    /// Where an agent's capabilities came from.
    pub(crate) enum Provider {
        GitHub = "github",
        GitLab = "gitlab",
        Local = "local",
    }
}
agentpay_store::column!(Provider);

record! {
    /// Under the lock of the agent's owner.
    pub(crate) struct Listing in listings, Covered {
        pub(crate) repo_id: AgentId => Text,
        pub(crate) provider: Provider => Text,
        pub(crate) hireable: bool => Bool,
        pub(crate) indexed_at: Timestamp => BigInt,
    }
}

pub(crate) fn operations() -> Vec<Operation> {
    Vec::new()
}

pub(crate) fn provider_of(tx: &mut Tx, agent: &AgentId) -> Result<Option<Provider>> {
    Ok(tx.get::<Listing>(agent)?.map(|listing| listing.provider))
}
