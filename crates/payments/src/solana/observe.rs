//! What became of a payment.
//!
//! It has settled once a transaction with its very message has succeeded. It is void only when its
//! blockhash expired in finalized blocks, and a history that covers its whole life shows no such
//! transaction. Any doubt leaves it open.

use solana_sdk::pubkey::Pubkey;
use solana_sdk::signature::Signature;

use super::layout::Layout;
use super::node::{Entry, Landing};
use super::{Detail, Solana};
use crate::chain::{ChainError, Outcome, Payment, Rejection};

/// About a minute past expiry, since a node indexes its history after it has finalized it.
const GRACE_BLOCKS: u64 = 150;
const MAX_PAGES: usize = 200;

pub(super) async fn observe(chain: &Solana, payment: &Payment, hint: Option<&str>) -> Result<Outcome, ChainError> {
    let detail = Detail::of(payment)?;
    let message = detail.transaction()?.message;
    let layout = Layout::of(&message).map_err(ChainError::unknown)?;
    let own_id = chain.own_id(&message).map(|id| id.to_string());

    let mut ending = Rejection::expired();
    if let Some(id) = own_id.as_deref().or(hint.filter(|hint| hint.parse::<Signature>().is_ok())) {
        let landing = chain.node.landing(id, &message, chain.commitment).await;
        // A seller could name a transaction that the node can't serve, to stall us for ever.
        match if own_id.is_some() { landing? } else { landing.unwrap_or(Landing::Unseen) } {
            Landing::Succeeded => return Ok(Outcome::Settled(id.to_owned())),
            // That block may yet be undone, so a failure too must wait for expiry.
            Landing::Failed => {
                ending = Rejection::new("invalid_exact_svm_transaction_failed", "The transaction failed on the chain");
            }
            Landing::OtherMessage | Landing::Unseen => {}
        }
    }

    // This is read before the history, which then can't miss a block in which the payment was valid.
    let finalized = chain.node.finalized().await?;
    let expired = finalized.block_height > detail.last_height.saturating_add(GRACE_BLOCKS);
    let address = match own_id {
        Some(_) if !expired => return Ok(Outcome::Open),
        Some(_) => layout.fee_payer,
        None => layout.source,
    };
    let history = History::read(chain, &address, detail.first_slot, finalized.absolute_slot).await?;

    let memo = plain_memo(&layout);
    let may_be_ours = |entry: &&Entry| match (&own_id, memo, &entry.memo) {
        _ if entry.err.is_some() => false,
        (Some(id), ..) => entry.signature == *id,
        (None, Some(memo), Some(listed)) => listed.contains(memo),
        // Each costs a call, so those that nothing marks out are read only when it counts.
        (None, ..) => expired,
    };
    let mut unread = None;
    for Entry { signature, .. } in history.entries.iter().rev().filter(may_be_ours) {
        match chain.node.landing(signature, &message, chain.commitment).await? {
            Landing::Succeeded => return Ok(Outcome::Settled(signature.clone())),
            Landing::Unseen => unread = Some(signature),
            Landing::Failed | Landing::OtherMessage => {}
        }
    }

    if !expired {
        return Ok(Outcome::Open);
    }
    if let Some(id) = unread {
        return Err(ChainError::Unknown(format!("the node lists transaction {id}, but doesn't have it")));
    }
    if !history.goes_further_back && chain.node.first_available_slot().await? > detail.first_slot {
        let problem = format!("the node has forgotten slot {}; use one with a longer history", detail.first_slot);
        return Err(ChainError::Unknown(problem));
    }
    Ok(Outcome::Void(ending))
}

/// The payment's memo, if it is so plain that any node would list it unchanged.
fn plain_memo<'a>(layout: &Layout<'a>) -> Option<&'a str> {
    let memo = str::from_utf8(layout.memos.first()?).ok()?;
    memo.chars().all(|letter| letter.is_ascii_alphanumeric() || "-_:.".contains(letter)).then_some(memo)
}

/// An address's transactions since some slot, newest first.
struct History {
    entries: Vec<Entry>,
    /// The node showed an older one, so it has forgotten none of these.
    goes_further_back: bool,
}

impl History {
    /// Covers every slot from `first_slot` to `last_slot` that the node remembers, or fails.
    async fn read(chain: &Solana, address: &Pubkey, first_slot: u64, last_slot: u64) -> Result<Self, ChainError> {
        let mut entries: Vec<Entry> = Vec::new();
        for _ in 0..MAX_PAGES {
            // Pages overlap by one entry, because a node that doesn't know `before` answers with an empty page.
            let overlap = entries.pop();
            let before = entries.last().map(|entry| entry.signature.as_str());
            let page = chain.node.history(address, before, chain.commitment, last_slot).await?;
            if overlap.is_some_and(|overlap| page.iter().all(|entry| entry.signature != overlap.signature)) {
                return Err(ChainError::unknown("the node's pages of history don't join up"));
            }
            let is_last = page.len() < 2;
            let goes_further_back = page.iter().any(|entry| entry.slot < first_slot);
            entries.extend(page.into_iter().filter(|entry| entry.slot >= first_slot));
            if goes_further_back || is_last {
                return Ok(Self { entries, goes_further_back });
            }
        }
        Err(ChainError::Unknown(format!("{address} has over {MAX_PAGES} pages of history since slot {first_slot}")))
    }
}
