//! Gets an authorization mined. The token lets each be spent once, so the worst that a mistake
//! here can do is waste gas or time.

use agentpay_store::Queue;
use alloy::consensus::TxEip1559;
use serde_json::Value;

use super::Evm;
use super::authorization::{Notes, Payload};
use super::relay::{Fees, Line, Relay};
use crate::chain::{Broadcast, ChainError, Payment, Rejection};

impl Evm {
    pub(super) async fn relay(
        &self,
        queue: &Queue,
        payment: &Payment,
        payload: &Value,
    ) -> Result<Broadcast, ChainError> {
        let (notes, address) = (Notes::of(payment)?, self.relayer.address());
        let mined = self.node.mined_count(address).await?.try_into().map_err(ChainError::unknown)?;
        let line = Line { sender: format!("{}:{address}", self.network.id), key: self.relayer.clone(), mined };
        let id = format!("{}:{}", line.sender, payment.claim);
        let look = || {
            let (line, id) = (line.clone(), id.clone());
            async move { queue.read(move |tx| line.own_and_front(tx, &id)).await.map_err(ChainError::unknown) }
        };

        let [own, front] = look().await?;
        let (waiting, passed) =
            (own.as_ref().filter(|it| it.nonce >= mined), own.as_ref().filter(|it| it.nonce < mined));
        if let Some(relay) = passed
            && let Some(ending) = self.ending_of(relay, &notes).await?
        {
            return Ok(ending);
        }
        // It is new, or some other transaction took its nonce.
        if waiting.is_none() {
            let input = Payload::read(payload)?.calldata(notes.is_wallet)?;
            let (gas_limit, market) = tokio::try_join!(self.gas_for(&input), self.market())?;
            let call = TxEip1559 { chain_id: self.chain_id, gas_limit, to: self.token.into(), input, ..<_>::default() };
            let (line, id) = (line.clone(), id.clone());
            queue.write(move |tx| line.join(tx, &id, &call, market)).await.map_err(ChainError::unknown)?;
        }
        for stuck in waiting.into_iter().chain(&front).filter(|relay| relay.is_overdue()) {
            let (line, id, market) = (line.clone(), stuck.id.clone(), self.market().await?);
            queue.write(move |tx| line.hurry(tx, &id, market)).await.map_err(ChainError::unknown)?;
        }

        // Whoever stored the front one may have crashed, or its payment may have ended unmined.
        let [own, front] = look().await?;
        for relay in front.iter().chain(&own) {
            self.send(relay).await;
        }
        own.map(|relay| Broadcast::Sent(relay.hash().to_string())).ok_or_else(|| ChainError::unknown("a relay is lost"))
    }

    /// How the relay fared, if one of its versions was mined.
    async fn ending_of(&self, relay: &Relay, notes: &Notes) -> Result<Option<Broadcast>, ChainError> {
        for hash in relay.hashes.iter().rev() {
            let Some(receipt) = self.node.receipt(*hash).await? else { continue };
            // It also reverts if someone else sent the same authorization first.
            let head = self.node.head().await?;
            let is_unproven = receipt.block_number.to::<u64>() > head.number;
            if receipt.has_succeeded() || is_unproven || self.is_spent(notes.payer, notes.nonce, head).await? {
                return Ok(Some(Broadcast::Sent(hash.to_string())));
            }
            let reverted =
                Rejection::new("invalid_exact_evm_transaction_failed", format!("Transaction {hash} reverted"));
            return Ok(Some(Broadcast::Abandoned(reverted)));
        }
        Ok(None)
    }

    async fn market(&self) -> Result<Fees, ChainError> {
        let (head, tip) = tokio::try_join!(self.node.head(), self.node.tip())?;
        Ok(Fees { most: head.base_fee.saturating_mul(2).saturating_add(tip), tip })
    }

    /// A node refuses what it has already, in words of its own, so only a refusal that lasts is news.
    async fn send(&self, relay: &Relay) {
        let Err(error) = self.node.send(&relay.signed.clone().into()).await else { return };
        if relay.hashes.len() > 1 {
            tracing::warn!(network = self.network.id, nonce = relay.nonce, %error, "a transaction is not mined yet");
        }
    }
}
