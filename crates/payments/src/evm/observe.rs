//! What became of an authorization. The token's own record decides, since anyone may have sent it.

use alloy::primitives::{B256, U256};
use alloy::sol_types::SolEvent;
use serde_json::{Value, json};

use super::Evm;
use super::authorization::{Notes, units};
use super::node::{Block, Log, Receipt};
use super::token::Usdc::{AuthorizationCanceled, AuthorizationUsed, Transfer};
use crate::chain::{ChainError, Outcome, Payment, Rejection};

/// Providers limit the blocks that one search may span.
const BLOCKS_PER_PAGE: u64 = 500;
const PAGES_PER_LOOK: usize = 20;

impl Evm {
    pub(super) async fn look_for(&self, payment: &mut Payment, hint: Option<B256>) -> Result<Outcome, ChainError> {
        let mut notes = Notes::of(payment)?;
        let block = self.node.confirmed(self.confirmations).await?;
        let is_spent = self.is_spent(notes.payer, notes.nonce, block).await?;
        if !is_spent && U256::from(block.timestamp) < notes.valid_before {
            return Ok(Outcome::Open);
        }
        // A seller could name a transaction that the node can't serve, to stall us for ever.
        if let Some(hash) = hint
            && let Ok(Some(outcome)) = self.judge(hash, payment, &notes, block).await
        {
            return Ok(outcome);
        }
        // Even an authorization that looks unspent is searched for: a hold is released on two proofs.
        if let Some(hash) = self.search(&mut notes, block).await? {
            return Ok(self.judge(hash, payment, &notes, block).await?.unwrap_or(Outcome::Open));
        }
        if notes.next_block > block.number {
            if !is_spent {
                return Ok(Outcome::Void(Rejection::expired()));
            }
            tracing::warn!(network = self.network.id, claim = payment.claim, "the node has no log of a spent payment");
            notes.next_block = notes.first_block;
        }
        payment.detail = json!(notes);
        Ok(Outcome::Open)
    }

    /// The transaction that used or cancelled the authorization, if the next few pages hold it.
    async fn search(&self, notes: &mut Notes, until: Block) -> Result<Option<B256>, ChainError> {
        let topics = topics(notes.payer.into_word(), notes.nonce);
        for _ in 0..PAGES_PER_LOOK {
            let first = notes.next_block;
            let last = until.number.min(first.saturating_add(BLOCKS_PER_PAGE - 1));
            if first > last {
                break;
            }
            if let Some(log) = self.node.logs(self.token, &topics, first, last).await?.first() {
                return Ok(Some(log.transaction_hash));
            }
            notes.next_block = last.saturating_add(1);
        }
        Ok(None)
    }

    /// A node that can't search a page could never show that a payment has expired.
    pub(super) async fn check_search(&self, head: Block) -> Result<(), ChainError> {
        let (topics, first) = (topics(B256::ZERO, B256::ZERO), head.number.saturating_sub(BLOCKS_PER_PAGE - 1));
        self.node.logs(self.token, &topics, first, head.number).await.map(drop)
    }

    /// `None` unless this transaction spent the authorization, in `block` or before.
    async fn judge(
        &self,
        hash: B256,
        payment: &Payment,
        notes: &Notes,
        block: Block,
    ) -> Result<Option<Outcome>, ChainError> {
        let is_final = |receipt: &Receipt| receipt.has_succeeded() && receipt.block_number.to::<u64>() <= block.number;
        let Some(receipt) = self.node.receipt(hash).await?.filter(is_final) else { return Ok(None) };
        let is_event = |log: &Log, event| log.topics == [event, notes.payer.into_word(), notes.nonce];
        let mut logs = receipt.logs.iter().filter(|log| log.address == self.token);
        if logs.clone().any(|log| is_event(log, AuthorizationCanceled::SIGNATURE_HASH)) {
            return Ok(Some(Outcome::Void(Rejection::new("payment_cancelled", "The payer cancelled the payment"))));
        }
        if !logs.any(|log| is_event(log, AuthorizationUsed::SIGNATURE_HASH)) {
            return Ok(None);
        }
        // Only the very next event is this authorization's. A batch may hold a like transfer that
        // belongs to another, while this nonce was signed a second time and paid someone else.
        let transfer = logs.next().and_then(|log| Transfer::decode_raw_log(log.topics.iter().copied(), &log.data).ok());
        let Some(Transfer { from, to, value }) = transfer else {
            return Err(ChainError::unknown(format!(
                "transaction {hash} uses an authorization, but shows no transfer"
            )));
        };
        let is_ours = from == notes.payer && to.to_string() == payment.pay_to && value == units(payment.amount);
        Ok(Some(if is_ours {
            Outcome::Settled(receipt.transaction_hash.to_string())
        } else {
            let message = "The payer spent this nonce on another transfer";
            Outcome::Void(Rejection::new("invalid_exact_evm_nonce_already_used", message))
        }))
    }
}

fn topics(authorizer: B256, nonce: B256) -> Value {
    json!([[AuthorizationUsed::SIGNATURE_HASH, AuthorizationCanceled::SIGNATURE_HASH], authorizer, nonce])
}
