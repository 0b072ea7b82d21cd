//! Lists the journal's entries, as far as a caller may see them.

use agentpay_core::{AgentId, Caller, Mode, Timestamp};
use agentpay_store::{Backend, Result, Tx, visibility};
use diesel::prelude::*;
use diesel::sql_types::{Integer, Text};

use crate::Period;
use crate::accounts::mine;
use crate::journal::{Entry, journal};

/// Which entries to list. Each field that is set narrows the list.
#[derive(Default)]
pub(crate) struct Search<'a> {
    pub(crate) account: Option<&'a AgentId>,
    pub(crate) counterparty: Option<&'a AgentId>,
    pub(crate) since: Option<Timestamp>,
    pub(crate) until: Option<Timestamp>,
    pub(crate) task_prefix: Option<&'a str>,
    pub(crate) trace_id: Option<&'a str>,
    pub(crate) cursor: Option<i64>,
    pub(crate) oldest_first: bool,
}

type Query<'a> = journal::BoxedQuery<'a, Backend>;

define_sql_function!(fn substr(text: Text, start: Integer, length: Integer) -> Text);

impl<'a> Search<'a> {
    /// Up to `limit` entries that match, of those that the caller may see.
    pub(crate) fn run(&self, tx: &mut Tx, caller: &Caller, limit: i64) -> Result<Vec<Entry>> {
        let mut entries: Vec<Entry> = Vec::new();
        let is_timed = self.since.is_some() || self.until.is_some();
        let period = is_timed.then(|| Period::in_snapshot(tx, self.since, self.until)).transpose()?;
        // Each side has its own index. Asking for "payer or payee" would sort an agent's whole history.
        for side in self.sides(tx, caller)? {
            entries.extend(tx.query(|db| self.narrow(side, period).limit(limit).load(db))?);
        }
        entries.sort_by_key(|entry| if self.oldest_first { entry.id.get() } else { -entry.id.get() });
        entries.dedup_by_key(|entry| entry.id);
        entries.truncate(limit.try_into().unwrap_or(0));
        Ok(entries)
    }

    fn sides(&self, tx: &mut Tx, caller: &Caller) -> Result<Vec<Query<'a>>> {
        use journal::{from_repo, to_repo};
        let (mut paid, mut received) = (journal::table.into_boxed(), journal::table.into_boxed());
        match self.account {
            Some(account) => {
                paid = paid.filter(from_repo.eq(account.as_str()));
                received = received.filter(to_repo.eq(account.as_str()));
                // Of another's account, a caller sees only its own dealings with it.
                if !visibility::may_see(tx, caller, account)? {
                    paid = paid.filter(to_repo.eq_any(mine(caller)));
                    received = received.filter(from_repo.eq_any(mine(caller)));
                }
            }
            None if tx.mode() != Mode::Sandbox => {
                paid = paid.filter(from_repo.eq_any(mine(caller)));
                received = received.filter(to_repo.eq_any(mine(caller)));
            }
            None if self.counterparty.is_none() => return Ok(vec![paid]),
            None => {}
        }
        if let Some(other) = self.counterparty {
            paid = paid.filter(to_repo.eq(other.as_str()));
            received = received.filter(from_repo.eq(other.as_str()));
        }
        Ok(vec![paid, received])
    }

    fn narrow(&self, mut query: Query<'a>, period: Option<Period>) -> Query<'a> {
        if let Some(Period { since, until, first, last }) = period {
            query = query.filter(journal::id.between(first, last));
            query = query.filter(journal::created_at.ge(since)).filter(journal::created_at.lt(until));
        }
        if let Some(prefix) = self.task_prefix {
            // Unlike LIKE, this has no wildcards, and treats letter case alike on both databases.
            let length = i32::try_from(prefix.chars().count()).unwrap_or(i32::MAX);
            query = query.filter(substr(journal::task, 1, length).eq(prefix));
        }
        if let Some(trace_id) = self.trace_id {
            query = query.filter(journal::trace_id.eq(trace_id));
        }
        if self.oldest_first {
            query.filter(journal::id.gt(self.cursor.unwrap_or(0))).order(journal::id)
        } else {
            query.filter(journal::id.lt(self.cursor.unwrap_or(i64::MAX))).order(journal::id.desc())
        }
    }
}
