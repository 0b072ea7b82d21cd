//! The stretch of the journal that a run looks at.

use agentpay_core::Timestamp;
use agentpay_store::{Queue, Result, Tx, settled_horizon};
use diesel::prelude::*;

use crate::Period;
use crate::journal::{Entry, journal};

const MILLIS_PER_HOUR: i64 = 3_600_000;

/// The entries from `first` to `last`. There are none if `first` is the greater.
#[derive(Clone, Copy, Debug)]
pub(super) struct Window {
    pub(super) first: i64,
    pub(super) last: i64,
}

/// The id of the journal's last entry, below which no entry can still appear.
pub async fn horizon(queue: &Queue) -> Result<i64> {
    settled_horizon(queue, Entry::last_id).await
}

impl Window {
    /// From the first entry of the last `hours` hours, to `last`.
    pub(super) fn find(tx: &mut Tx, hours: i64, last: i64) -> Result<Self> {
        let since = tx.now().millis().saturating_sub(hours.saturating_mul(MILLIS_PER_HOUR));
        let start = Period::find(tx, Some(Timestamp::from_millis(since)), None, last)?.first;
        let recent = journal::table.filter(journal::id.between(start, last)).filter(journal::created_at.ge(since));
        let first = tx.query(|db| recent.select(journal::id).order(journal::id).first(db).optional())?;
        Ok(Self { first: first.unwrap_or(last + 1), last })
    }
}
