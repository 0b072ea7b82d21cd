//! Signed proof of one payment.

use agentpay_core::{AgentId, IsoTimestamp, Money, ObjectId};
use agentpay_store::{Result, Tx};
use serde::Serialize;

use crate::journal::Entry;
use crate::signing::RECEIPTS;

/// What a payer keeps as proof.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Receipt {
    /// The id under which anyone may look it up.
    pub id: ObjectId,
    /// The HMAC-SHA256 of its payload, in hex.
    pub signature: String,
}

/// The signed text. Every stored signature depends on these fields and their order.
#[derive(Serialize)]
struct Payload<'a> {
    v: u8,
    id: &'a ObjectId,
    from_repo: &'a AgentId,
    to_repo: &'a AgentId,
    amount: Money,
    task: &'a str,
    status: &'a str,
    created_at: IsoTimestamp,
    #[serde(skip_serializing_if = "Option::is_none")]
    refund_of: Option<&'a ObjectId>,
}

pub(crate) fn issue(tx: &Tx, entry: &mut Entry) -> Result<Receipt> {
    let id = ObjectId::unguessable("rcpt");
    let signature = RECEIPTS.hmac(tx, &payload(&id, entry)?);
    let receipt = Receipt { id: id.clone(), signature: hex::encode(&signature) };
    (entry.receipt_id, entry.receipt_signature) = (Some(id), Some(signature));
    Ok(receipt)
}

pub(crate) fn payload(id: &ObjectId, entry: &Entry) -> Result<String> {
    Ok(serde_json::to_string(&Payload {
        v: 1,
        id,
        from_repo: &entry.from_repo,
        to_repo: &entry.to_repo,
        amount: entry.amount,
        task: &entry.task,
        status: "success",
        created_at: entry.created_at.iso(),
        refund_of: entry.refund_of(),
    })?)
}
