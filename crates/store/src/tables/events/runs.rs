//! A long run of events from one transaction is one row: its last event, with the earlier ones packed beside it.

use agentpay_core::{AgentId, ObjectId, Timestamp};
use agentpay_db::packs::Pack;
use diesel::prelude::*;
use diesel::sql_types::Text;
use serde::{Deserialize, Serialize};

use super::{Event, Reader, events};
use crate::record::{Json, Serial, draw_serials};
use crate::{Backend, Connection, Fault, Result, Tx};

/// Fewer events than this are not worth the statement that numbers them.
const SHORTEST: usize = 6;
const LONGEST: u16 = 256;
const ROWS_AT_A_TIME: u16 = 128;

define_sql_function!(fn lower(text: Text) -> Text);

#[derive(Serialize, Deserialize)]
struct Packed<'a> {
    id: &'a str,
    kind: &'a str,
    audience: Vec<&'a str>,
    agents: Vec<&'a str>,
    created_at: i64,
    data: &'a str,
}

#[derive(Clone, Copy)]
pub(super) struct PageSize {
    pub(super) events: usize,
    /// The row that takes the events' data past this is the last.
    pub(super) bytes: Option<usize>,
}

impl PageSize {
    pub(super) fn is_filled_by(self, found: &[Event]) -> bool {
        let taken = || found.iter().map(|event| event.data.len()).sum::<usize>();
        found.len() >= self.events || self.bytes.is_some_and(|bytes| taken() >= bytes)
    }
}

/// Numbers a transaction's events, and folds each run of them into its last. An event that has a
/// subject stays a row, where an index finds it.
pub(super) fn fold(connection: &mut Connection, log: &mut Vec<Event>) -> Result<(), Fault> {
    if log.iter().filter(|event| event.subject.is_none()).count() < SHORTEST {
        return Ok(());
    }
    let positions = draw_serials::<Event>(connection, log.len())?;
    log.iter_mut().zip(positions).for_each(|(event, position)| event.sequence = Serial::at(position));
    let follows = |a: &Event, b: &Event| a.sequence.get() + 1 == b.sequence.get();
    let runs = log.chunk_by(|a, b| a.subject.is_none() && b.subject.is_none() && follows(a, b));
    let runs = runs.flat_map(|run| run.chunks(LONGEST.into())).filter_map(<[Event]>::split_last);
    *log = runs.map(|(last, earlier)| with_earlier(last.clone(), earlier)).collect::<Result<_, _>>()?;
    Ok(())
}

fn with_earlier(last: Event, earlier: &[Event]) -> Result<Event, Fault> {
    let mut pack = Pack::default();
    for Event { id, kind, audience, agents, created_at, data, .. } in earlier {
        let audience = audience.iter().map(ObjectId::as_str).collect();
        let agents = agents.iter().map(AgentId::as_str).collect();
        pack.add(&Packed { id: id.as_str(), kind, audience, agents, created_at: created_at.millis(), data })?;
    }
    let earlier_count = earlier.len().try_into().map_err(Fault::internal)?;
    Ok(Event { earlier_count, earlier: (earlier_count > 0).then(|| pack.compress()).transpose()?, ..last })
}

/// The events that follow `position`, as far as `end` or until the page is full. It looks in every row, unless
/// `only` names some.
pub(super) fn read(
    tx: &mut Tx,
    reader: Option<Reader>,
    only: Option<&[i64]>,
    position: i64,
    end: i64,
    page: PageSize,
) -> Result<Vec<Event>> {
    let mut found = Vec::new();
    each_row(tx, reader, only, position, end, |_, events| {
        found.extend(events);
        !page.is_filled_by(&found)
    })?;
    found.truncate(page.events);
    Ok(found)
}

/// Gives `visit` the sequence of each such row and its events, for as long as that returns true.
pub(super) fn each_row(
    tx: &mut Tx,
    reader: Option<Reader>,
    only: Option<&[i64]>,
    position: i64,
    end: i64,
    mut visit: impl FnMut(i64, Vec<Event>) -> bool,
) -> Result<()> {
    let (mut from, mut has_more) = (position, only.is_none_or(|rows| !rows.is_empty()));
    while has_more {
        let rows = match only {
            Some(rows) => {
                let unread = rows.iter().copied().filter(|row| *row > from);
                events::table.filter(events::sequence.eq_any(Vec::from_iter(unread))).into_boxed()
            }
            None => reader.into_iter().fold(overlapping(from, end), |rows, reader| reader.narrow(rows)),
        };
        let rows: Vec<Event> = tx.query(|db| rows.order(events::sequence).limit(ROWS_AT_A_TIME.into()).load(db))?;
        has_more = rows.len() == usize::from(ROWS_AT_A_TIME);
        for row in rows {
            from = row.sequence.get();
            let mut events = unfold(row, reader)?;
            events.retain(|event| (position + 1..=end).contains(&event.sequence.get()));
            if !visit(from, events) {
                return Ok(());
            }
        }
    }
    Ok(())
}

/// The rows that hold any position after `position`, up to `end`.
pub(super) fn overlapping<'a>(position: i64, end: i64) -> events::BoxedQuery<'a, Backend> {
    let near = events::table.filter(events::sequence.between(position + 1, end.saturating_add(LONGEST.into())));
    near.filter((events::sequence - events::earlier_count).le(end)).into_boxed()
}

fn unfold(mut last: Event, reader: Option<Reader>) -> Result<Vec<Event>> {
    let pack = last.earlier.take().map(|stored| Pack::decompress(&stored)).transpose()?.unwrap_or_default();
    let first = last.sequence.get() - std::mem::take(&mut last.earlier_count);
    let mut run = Vec::new();
    for (position, packed) in (first..).zip(pack.items::<Packed>()?) {
        if reader.is_none_or(|reader| reader.is_among(&packed.audience, &packed.agents)) {
            run.push(packed.unpack(position)?);
        }
    }
    let audience: Vec<_> = last.audience.iter().map(ObjectId::as_str).collect();
    let agents: Vec<_> = last.agents.iter().map(AgentId::as_str).collect();
    if reader.is_none_or(|reader| reader.is_among(&audience, &agents)) {
        run.push(last);
    }
    Ok(run)
}

impl Packed<'_> {
    fn unpack(self, position: i64) -> Result<Event> {
        Ok(Event {
            sequence: Serial::at(position),
            id: self.id.parse()?,
            kind: self.kind.to_owned(),
            subject: None,
            audience: Json(self.audience.into_iter().map(str::parse).collect::<Result<_, _>>()?),
            data: self.data.to_owned(),
            created_at: Timestamp::from_millis(self.created_at),
            agents: Json(self.agents.into_iter().map(str::parse).collect::<Result<_, _>>()?),
            earlier_count: 0,
            earlier: None,
        })
    }
}

impl Reader<'_> {
    /// This lets through too much: LIKE takes `_` for any character, and on SQLite ignores case.
    fn narrow<'a>(self, rows: events::BoxedQuery<'a, Backend>) -> events::BoxedQuery<'a, Backend> {
        let naming = |id: &str| format!("%\"{id}\"%");
        let about_agent = lower(events::agents).like(self.agent.map_or_else(|| "%".into(), |it| naming(&it.folded())));
        rows.filter(events::earlier_count.gt(0).or(events::audience.like(naming(self.user_id)).and(about_agent)))
    }

    fn is_among(self, audience: &[&str], agents: &[&str]) -> bool {
        let is_named = |agent: &AgentId| agents.iter().any(|it| it.eq_ignore_ascii_case(agent.as_str()));
        audience.contains(&self.user_id) && self.agent.is_none_or(is_named)
    }
}
