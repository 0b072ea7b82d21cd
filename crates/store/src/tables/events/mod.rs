//! What happened, written by the transaction that made it happen.

mod kind;
mod parts;
mod recent;
mod runs;

use agentpay_core::{AgentId, Caller, ObjectId, Timestamp};
use diesel::dsl::sql;
use diesel::prelude::*;
use diesel::sql_types::BigInt;
use serde::Serialize;

pub use kind::{Catalogue, EventKind};
pub use parts::Reader;
pub use recent::{RECENT, catch_up, may_have_any, topic_of};
pub(crate) use recent::{Recent, is_topic};

use crate::record::{Json, Serial};
use crate::{Queue, Result, Tx, ownership, record, settled_horizon};
use runs::PageSize;

/// A caller's page of long events ends at about this size.
const PAGE_BYTES: usize = 1 << 20;

record! {
    /// One entry of the event log.
    #[non_exhaustive]
    pub struct Event in events, Log, before_append = runs::fold {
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
        /// The agents that it is about. With none, it concerns its audience's accounts as a whole.
        pub agents: Json<Vec<AgentId>> => Text,
        /// How many events, at the positions just before this one, are packed in `earlier`.
        earlier_count: i64 => BigInt,
        earlier: Option<Vec<u8>> => Nullable<Binary>,
    }
}

/// Records an event for the owners of `parties`, and in the history of `subject`.
pub fn emit(
    tx: &mut Tx,
    kind: EventKind,
    subject: Option<&ObjectId>,
    parties: &[&AgentId],
    data: &impl Serialize,
) -> Result<()> {
    parties.iter().for_each(|party| ownership::prefetch_owner_of(tx, party));
    let owners = parties.iter().filter_map(|party| ownership::owner_of(tx, party).transpose());
    let audience = owners.collect::<Result<_>>()?;
    emit_about(tx, kind, subject, audience, parties, data)
}

/// Records an event for these users, and in the history of `subject`. No pinned key hears of it.
pub fn emit_to(
    tx: &mut Tx,
    kind: EventKind,
    subject: Option<&ObjectId>,
    users: Vec<ObjectId>,
    data: &impl Serialize,
) -> Result<()> {
    emit_about(tx, kind, subject, users, &[], data)
}

/// Like [`emit_to`], but also for those users' keys that are pinned to one of `agents`.
pub fn emit_about(
    tx: &mut Tx,
    kind: EventKind,
    subject: Option<&ObjectId>,
    mut users: Vec<ObjectId>,
    agents: &[&AgentId],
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
        kind: kind.name().to_owned(),
        subject: subject.cloned(),
        audience: Json(users),
        data: serde_json::to_string(data)?,
        created_at: tx.now(),
        agents: Json(agents.iter().copied().cloned().collect()),
        earlier_count: 0,
        earlier: None,
    })
}

/// The latest `limit` events of one instrument, oldest first, and whole: show a caller only a [`Reader`]'s part.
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
    let page = PageSize { events: limit.try_into().unwrap_or(0), bytes: None };
    queue.read(move |tx| runs::read(tx, None, None, position, settled, page)).await
}

/// The caller's part of up to `limit` of its events that follow `position`, in order, and the position that
/// was reached. Long events make a shorter page. `end` must be within the [`settled_horizon`]. Where [`catch_up`]
/// has not indexed the log, it scans up to [`RECENT`] events.
pub fn of_caller(tx: &mut Tx, caller: &Caller, position: i64, end: i64, limit: i64) -> Result<(Vec<Event>, i64)> {
    let (reader, limit) = (Reader::caller(caller), usize::try_from(limit).unwrap_or(0));
    // The caller's events in the first row may all be at or before `position`.
    let rows = tx.memo::<Recent>().rows(&reader.topic(), position, end, limit.saturating_add(1));
    let end = if rows.is_some() { end } else { end.min(position + RECENT) };
    let page = PageSize { events: limit, bytes: Some(PAGE_BYTES) };
    let found = runs::read(tx, Some(reader), rows.as_deref(), position, end, page)?;
    let cut_short_at = found.last().filter(|_| page.is_filled_by(&found));
    let reached = cut_short_at.map_or(end, |event| event.sequence.get());
    let part = |event: Event| Ok(Event { data: reader.part_of(tx, &event.kind, event.data)?, ..event });
    Ok((found.into_iter().map(part).collect::<Result<_>>()?, reached))
}

/// Whether every position after `position`, up to `end`, is taken. Then no event can still appear
/// there, and a reader need not ask for the [`settled_horizon`], which makes writers wait.
pub fn is_unbroken(tx: &mut Tx, position: i64, end: i64) -> Result<bool> {
    let totals = sql::<(BigInt, BigInt, BigInt)>(
        "COALESCE(MIN(sequence - earlier_count), 1), COALESCE(MAX(sequence), 0),
        CAST(COALESCE(SUM(earlier_count + 1), 0) AS BIGINT)",
    );
    let stretch = runs::overlapping(position, end).select(totals);
    let (first, last, taken): (i64, i64, i64) = tx.query(|db| stretch.get_result(db))?;
    Ok(position == end || (first <= position + 1 && last >= end && taken == last - first + 1))
}

/// The position of the latest event that has committed, or 0.
pub fn last_position(tx: &mut Tx) -> Result<i64> {
    let last = events::table.select(events::sequence).order(events::sequence.desc());
    Ok(tx.query(|db| last.first(db).optional())?.unwrap_or(0))
}
