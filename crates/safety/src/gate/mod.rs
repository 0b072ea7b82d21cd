//! The stages, in order. Each is a pure function of the spend and of rows that are locked.

mod budget;
pub(crate) mod lock;
mod policy;
mod scope;
pub(crate) mod velocity;

use agentpay_core::{AgentId, Caller, Money};
use agentpay_ledger::{Funds, want_account};
use agentpay_store::{Fault, Result, Tx, ownership};

pub(crate) use policy::Policy;

use crate::wallet::Wallet;

/// Money that an agent asks to part with.
#[derive(Clone, Copy, Debug)]
pub struct Spend<'a> {
    payer: &'a AgentId,
    recipients: &'a [AgentId],
    amount: Money,
    task: &'a str,
}

impl<'a> Spend<'a> {
    /// A spend that only `recipient` may end up being paid from.
    pub fn to(payer: &'a AgentId, recipient: &'a AgentId, amount: Money, task: &'a str) -> Self {
        Self { payer, recipients: std::slice::from_ref(recipient), amount, task }
    }
}

/// The gate's leave for one spend. Only [`authorize`] makes one, and it can be spent once.
#[derive(Debug)]
#[must_use]
pub struct Permit<'a> {
    spend: Spend<'a>,
    /// Shows whether another spend was counted after this one was checked.
    spent_before: Money,
}

/// Names the rows that a spend will lock, so that a batch can read them all at once.
pub fn want_spend(tx: &mut Tx, payer: &AgentId, recipients: &[AgentId]) {
    for party in recipients.iter().chain([payer]) {
        ownership::want_owner_of(tx, party);
        want_account(tx, party);
    }
    tx.want::<Wallet>(payer);
}

/// Runs every stage of the gate. The locks that it takes last until the commit, so no number of
/// concurrent spends can pass a cap between this check and the debit.
pub fn authorize<'a>(tx: &mut Tx, caller: &Caller, spend: Spend<'a>) -> Result<Permit<'a>> {
    want_spend(tx, spend.payer, spend.recipients);
    tx.trail.amount = Some(spend.amount);
    ownership::require_control(tx, caller, spend.payer)?;
    scope::check(caller, &spend)?;

    let wallet = Wallet::load(tx, spend.payer)?;
    lock::check(&wallet)?;
    policy::check(&wallet.policy, &spend)?;
    budget::check(&wallet, &spend, tx.now())?;
    velocity::check(&wallet, &spend, tx.now())?;
    Ok(Permit { spend, spent_before: wallet.day_spent })
}

/// Checks a payout from a hold to the payee that it was opened for. That money was counted when it
/// was held, so only the key's scope applies, and a locked wallet can still settle what it owes.
pub fn check_release(caller: &Caller, spend: Spend) -> Result<()> {
    Ok(scope::check(caller, &spend)?)
}

impl Permit<'_> {
    /// Advances the payer's counters and readies the money, or refuses with 402.
    pub fn spend(self, tx: &mut Tx) -> Result<Funds> {
        let Self { spend, spent_before } = self;
        let mut wallet = Wallet::load(tx, spend.payer)?;
        if wallet.day_spent != spent_before {
            return Err(Fault::internal("a permit was outdated by another spend").into());
        }
        budget::count(&mut wallet, &spend);
        velocity::count(&mut wallet, &spend, tx.now());
        tx.put(wallet)?;
        #[expect(clippy::disallowed_methods, reason = "this is the gate's own debit")]
        agentpay_ledger::debit_with_credit(tx, spend.payer, spend.amount, spend.recipients)
    }
}
