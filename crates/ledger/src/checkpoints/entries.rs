//! The hash of a range of the journal.

use std::ops::RangeInclusive;

use agentpay_core::{AgentId, ObjectId};
use agentpay_store::{Result, Tx};
use diesel::prelude::*;
use diesel::result::Error::DeserializationError;
use ring::digest::{Context, SHA256};

use crate::journal::{Entry, journal};

/// The most entries that are in memory at once.
const PAGE: i64 = 1000;

pub(super) struct Contents {
    pub(super) count: i64,
    /// The SHA-256 of the entries' encodings, in the order of their ids, in hex.
    pub(super) hash: String,
}

/// `None` if a row in the range is so damaged that it is no entry.
pub(super) fn contents(tx: &mut Tx, ids: RangeInclusive<i64>) -> Result<Option<Contents>> {
    let (mut hash, mut count, mut next) = (Context::new(&SHA256), 0, Some(*ids.start()));
    while let Some(first) = next.filter(|first| ids.contains(first)) {
        let page = journal::table.filter(journal::id.between(first, *ids.end())).order(journal::id).limit(PAGE);
        let page = tx.query(|db| match page.load::<Entry>(db) {
            Err(DeserializationError(_)) => Ok(None),
            page => page.map(Some),
        })?;
        let Some(page) = page else { return Ok(None) };
        let mut bytes = Vec::new();
        for entry in &page {
            encode(entry, &mut bytes);
            count += 1;
        }
        hash.update(&bytes);
        next = page.last().and_then(|last| last.id.get().checked_add(1));
    }
    Ok(Some(Contents { count, hash: hex::encode(hash.finish()) }))
}

pub(super) fn count(tx: &mut Tx, ids: RangeInclusive<i64>) -> Result<i64> {
    tx.query(|db| journal::table.filter(journal::id.between(*ids.start(), *ids.end())).count().get_result(db))
}

/// Every stored checkpoint depends on these fields and their order, and on nothing about storage.
///
/// A field is the byte 0 if it is absent. Otherwise it is the byte 1, its length, and its bytes.
/// A length or a number is 8 bytes, big-endian; text is UTF-8; a flag is the byte 0 or 1.
fn encode(entry: &Entry, bytes: &mut Vec<u8>) {
    let fields: [Option<&[u8]>; 14] = [
        Some(&entry.id.get().to_be_bytes()),
        Some(entry.from_repo.as_str().as_bytes()),
        Some(entry.to_repo.as_str().as_bytes()),
        Some(&entry.amount.micros().to_be_bytes()),
        Some(entry.task.as_bytes()),
        entry.trace_id.as_deref().map(str::as_bytes),
        entry.hold_id.as_ref().map(ObjectId::as_str).map(str::as_bytes),
        entry.receipt_id.as_ref().map(ObjectId::as_str).map(str::as_bytes),
        entry.receipt_signature.as_deref(),
        Some(&entry.latency_ms.to_be_bytes()),
        Some(&entry.created_at.millis().to_be_bytes()),
        Some(&[u8::from(entry.is_settlement)]),
        entry.hold_payer.as_ref().map(AgentId::as_str).map(str::as_bytes),
        entry.reverses.as_ref().map(ObjectId::as_str).map(str::as_bytes),
    ];
    for field in fields {
        bytes.push(field.is_some().into());
        if let Some(field) = field {
            bytes.extend_from_slice(&u64::try_from(field.len()).unwrap_or(u64::MAX).to_be_bytes());
            bytes.extend_from_slice(field);
        }
    }
}
