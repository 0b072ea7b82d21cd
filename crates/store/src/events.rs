//! What happened, written by the transaction that made it happen.

use agentpay_core::{AgentId, ObjectId, Timestamp};
use diesel::prelude::*;
use serde::Serialize;

use crate::record::{Json, Serial};
use crate::{Queue, Result, Tx, ownership, record, settled_horizon};

record! {
    /// One entry of the event log.
    #[non_exhaustive]
    pub struct Event in events, Log {
        /// Its place in the log.
        pub sequence: Serial => BigInt,
        /// Its public id.
        pub id: ObjectId => Text,
        /// Its name, such as `escrow.released`.
        pub kind: String => Text,
        /// The instrument whose history it belongs to.
        pub subject: Option<ObjectId> => Nullable<Text>,
        /// The users who owned a party to it at the time.
        pub audience: Json<Vec<ObjectId>> => Text,
        /// Its details, as a JSON object.
        pub data: String => Text,
        /// When it happened.
        pub created_at: Timestamp => BigInt,
    }
}

/// Records an event for the owners of `parties`, and in the history of `subject`.
pub fn emit(
    tx: &mut Tx,
    kind: &str,
    subject: Option<&ObjectId>,
    parties: &[&AgentId],
    data: &impl Serialize,
) -> Result<()> {
    parties.iter().for_each(|party| ownership::want_owner_of(tx, party));
    let owners = parties.iter().filter_map(|party| ownership::owner_of(tx, party).transpose());
    let audience = owners.collect::<Result<_>>()?;
    emit_to(tx, kind, subject, audience, data)
}

/// Records an event for these users, and in the history of `subject`.
pub fn emit_to(
    tx: &mut Tx,
    kind: &str,
    subject: Option<&ObjectId>,
    mut users: Vec<ObjectId>,
    data: &impl Serialize,
) -> Result<()> {
    if users.is_empty() && subject.is_none() {
        return Ok(());
    }
    users.sort();
    users.dedup();
    tx.append(Event {
        sequence: Serial::NEXT,
        id: ObjectId::ordered("evt"),
        kind: kind.to_owned(),
        subject: subject.cloned(),
        audience: Json(users),
        data: serde_json::to_string(data)?,
        created_at: tx.now(),
    })
}

/// The latest `limit` events of one instrument, oldest first.
pub fn history(tx: &mut Tx, subject: &ObjectId, limit: i64) -> Result<Vec<Event>> {
    let about = events::table.filter(events::subject.eq(subject.as_str()));
    let mut latest = tx.query(|db| about.order(events::sequence.desc()).limit(limit).load(db))?;
    latest.reverse();
    Ok(latest)
}

/// Up to `limit` events that follow `position`, in order. Start from 0.
///
/// It reads no further than the [`settled_horizon`], so a reader that follows on never misses an event.
pub async fn after(queue: &Queue, position: i64, limit: i64) -> Result<Vec<Event>> {
    if queue.read(last_position).await? <= position {
        return Ok(Vec::new());
    }
    let settled = settled_horizon(queue, last_position).await?;
    let unread = events::table.filter(events::sequence.between(position + 1, settled));
    queue.read(move |tx| tx.query(|db| unread.order(events::sequence).limit(limit).load(db))).await
}

/// The position of the latest event that has committed, or 0.
pub fn last_position(tx: &mut Tx) -> Result<i64> {
    let last = events::table.select(events::sequence).order(events::sequence.desc());
    Ok(tx.query(|db| last.first(db).optional())?.unwrap_or(0))
}
