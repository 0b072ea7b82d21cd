//! Turns a length of time into a range of journal ids, with no index on time for every pay to keep up.

use agentpay_core::Timestamp;
use agentpay_store::{Queue, Result, Tx, settled_horizon};
use diesel::prelude::*;

use crate::journal::journal;

const MILLIS_PER_HOUR: i64 = 3_600_000;
/// An entry is timed before its commit and by its own gateway's clock, so times follow ids only
/// roughly. This is far more than the two can disagree by.
const DISORDER_MILLIS: i64 = 10 * 60_000;

/// The entries from `first` to `last`. There are none if `first` is the greater.
#[derive(Clone, Copy, Debug)]
pub(super) struct Window {
    pub(super) first: i64,
    pub(super) last: i64,
}

/// The id of the journal's last entry, below which no entry can still appear.
pub async fn horizon(queue: &Queue) -> Result<i64> {
    settled_horizon(queue, |tx| {
        let last = journal::table.select(journal::id).order(journal::id.desc());
        Ok(tx.query(|db| last.first(db).optional())?.unwrap_or(0))
    })
    .await
}

impl Window {
    /// From the first entry of the last `hours` hours, to `last`.
    pub(super) fn find(tx: &mut Tx, hours: i64, last: i64) -> Result<Self> {
        let since = tx.now().millis().saturating_sub(hours.saturating_mul(MILLIS_PER_HOUR));
        let start = bisect(tx, Timestamp::from_millis(since.saturating_sub(DISORDER_MILLIS)), last)?;
        let recent = journal::table.filter(journal::id.between(start, last)).filter(journal::created_at.ge(since));
        let first = tx.query(|db| recent.select(journal::id).order(journal::id).first(db).optional())?;
        Ok(Self { first: first.unwrap_or(last + 1), last })
    }
}

/// An id that comes straight after an entry older than `time`, or else 1.
fn bisect(tx: &mut Tx, time: Timestamp, last: i64) -> Result<i64> {
    let (mut low, mut high) = (1, last + 1);
    while low < high {
        let middle = low.midpoint(high);
        let next = journal::table.filter(journal::id.ge(middle)).order(journal::id);
        match tx.query(|db| next.select((journal::id, journal::created_at)).first::<(i64, i64)>(db).optional())? {
            Some((id, created_at)) if created_at < time.millis() => low = id + 1,
            _ => high = middle,
        }
    }
    Ok(low)
}
