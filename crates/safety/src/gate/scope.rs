//! A key's ceiling and its list of recipients. The runner has already checked its verbs.

use agentpay_core::{Caller, Refusal};

use super::Spend;

pub(super) fn check(caller: &Caller, spend: &Spend) -> Result<(), Refusal> {
    caller.key().map_or(Ok(()), |key| key.scopes.check_spend(spend.amount, spend.recipients))
}
