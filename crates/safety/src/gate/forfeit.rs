//! To an allow-list, the slash pool is a recipient like any other.

use agentpay_core::{AgentId, Caller, Money};
use agentpay_store::{Result, Tx};

use super::{Spend, policy, scope};
use crate::wallet::Wallet;

/// Checks that the key and the payer's policy let `amount` reach the slash pool. Call it before
/// [`authorize`](super::authorize) for a hold that can be forfeited with no named counterparty's say.
pub fn check_forfeit(tx: &mut Tx, caller: &Caller, payer: &AgentId, amount: Money, task: &str) -> Result<()> {
    let pool = agentpay_ledger::slash_pool();
    let spend = Spend::to(payer, &pool, amount, task);
    tx.trail.amount = Some(amount);
    scope::check(caller, &spend)?;
    Ok(policy::check(&Wallet::load(tx, payer)?.policy, &spend)?)
}
