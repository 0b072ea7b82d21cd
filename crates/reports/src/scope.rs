//! Which agents and which period a report covers.

use std::collections::BTreeSet;

use agentpay_core::{AgentId, Caller, Refusal, Timestamp};
use agentpay_ledger::my_accounts;
use agentpay_store::{Result, Tx, ownership};

/// Every agent that the caller controls. An id that has an account in several letter cases is there in each.
pub(crate) fn all_agents(tx: &mut Tx, caller: &Caller) -> Result<BTreeSet<AgentId>> {
    if let Some(pinned) = caller.pinned_agent() {
        return Ok(ownership::controls(tx, caller, pinned)?.then(|| pinned.clone()).into_iter().collect());
    }
    Ok(ownership::agents_of(tx, caller.user_id()?)?.into_iter().chain(my_accounts(tx, caller)?).collect())
}

pub(crate) fn check_order(since: Option<Timestamp>, until: Option<Timestamp>) -> Result<(), Refusal> {
    if since.zip(until).is_some_and(|(since, until)| until <= since) {
        return Err(Refusal::invalid("until", "must be after since; a period ends just before until"));
    }
    Ok(())
}
