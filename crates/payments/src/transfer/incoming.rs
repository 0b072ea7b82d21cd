//! A payment that somebody else signed and we send: a deposit, or one that we facilitate.

use agentpay_core::Caller;
use agentpay_store::record::Json;
use agentpay_store::{Queue, Result, Tx};
use serde_json::Value;

use super::{Kind, Opened, Order, Transfer};
use crate::chain::{ChainError, Payment, Rejection, Terms};
use crate::link::Link;
use crate::network::Network;

pub(crate) enum Verdict {
    /// It would go through now. That is no reason to credit anyone.
    Valid(Payment),
    /// This transfer has claimed it, perhaps for another caller.
    Claimed(Box<Transfer>),
    Rejected(Rejection),
}

/// Refuses with 503 if the chain can't say.
pub(crate) async fn verify(queue: &Queue, link: &Link, payload: &Value, terms: &Terms) -> Result<Verdict> {
    let claim = match link.offline().claim(payload) {
        Ok(claim) => Kind::Deposit.claim(link.network(), &claim),
        Err(rejection) => return Ok(Verdict::Rejected(rejection)),
    };
    let claimant = || {
        let claim = claim.clone();
        queue.read(move |tx| Ok(Transfer::claiming(tx, &claim)?.map(Box::new).map(Verdict::Claimed)))
    };
    if let Some(claimed) = claimant().await? {
        return Ok(claimed);
    }
    let error = match async { link.online().await?.verify(payload, terms).await }.await {
        Ok(payment) => return Ok(Verdict::Valid(payment)),
        Err(error) => error,
    };
    // A twin of this request may have spent it meanwhile, and its buyer must not be asked to pay again.
    match (claimant().await?, error) {
        (Some(claimed), _) => Ok(claimed),
        (None, ChainError::Rejected(rejection)) => Ok(Verdict::Rejected(rejection)),
        (None, ChainError::Unknown(cause)) => Err(link.unavailable(&cause).into()),
    }
}

impl Order {
    /// Claims a verified payment for ever, or returns the transfer that got there first.
    pub(crate) fn claim(
        &self,
        tx: &mut Tx,
        caller: &Caller,
        network: &Network,
        payment: &Payment,
        payload: &Value,
    ) -> Result<Opened> {
        let mut transfer = self.transfer(tx, caller, network, payment)?;
        tx.lock_name(&transfer.claim)?;
        if let Some(first) = self.earlier(tx)?.or(Transfer::claiming(tx, &transfer.claim)?) {
            return Ok(Opened::Earlier(first));
        }
        transfer.payload = Some(Json(payload.clone()));
        tx.put(transfer.clone()).map(|()| Opened::Now(transfer))
    }
}

pub(crate) fn duplicate() -> Rejection {
    Rejection::new("duplicate_settlement", "This payment has been used already")
}
