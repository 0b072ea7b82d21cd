//! Lists the journal's entries, as far as a caller may see them.

use agentpay_core::{AgentId, Caller, Mode, Timestamp};
use agentpay_store::{Backend, Listing, Result, Tx, visibility};
use diesel::prelude::*;
use diesel::sql_types::{Integer, Text};

use crate::Period;
use crate::accounts::{mine, mine_in_sql};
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
        let is_timed = self.since.is_some() || self.until.is_some();
        let period = is_timed.then(|| Period::in_snapshot(tx, self.since, self.until)).transpose()?;
        if let Some(listing) = self.newest_of_accounts(tx, caller)? {
            return listing.load(tx, self.narrow(journal::table.into_boxed(), period), None, limit);
        }
        let mut entries: Vec<Entry> = Vec::new();
        // Each side has its own index. Asking for "payer or payee" would sort an agent's whole history.
        for side in self.sides(tx, caller)? {
            let side = self.narrow(side, period).limit(limit);
            let side = if self.oldest_first { side.order(journal::id) } else { side.order(journal::id.desc()) };
            entries.extend(tx.query(|db| side.load(db))?);
        }
        entries.sort_by_key(|entry| if self.oldest_first { entry.id.get() } else { -entry.id.get() });
        entries.dedup_by_key(|entry| entry.id);
        entries.truncate(limit.try_into().unwrap_or(0));
        Ok(entries)
    }

    /// A page from each side of each account, if nothing else in the search has a better index.
    fn newest_of_accounts<'c>(&self, tx: &mut Tx, caller: &'c Caller) -> Result<Option<Listing<'c>>> {
        use journal::{from_repo, to_repo};
        let listing = Listing::private(caller);
        Ok(match self.account {
            _ if self.counterparty.is_some() || self.trace_id.is_some() || self.oldest_first => None,
            Some(account) if visibility::may_see(tx, caller, account)? => {
                Some(listing.equal(from_repo, account.as_str()).equal(to_repo, account.as_str()))
            }
            None if tx.mode() != Mode::Sandbox => {
                let mine = mine_in_sql(caller);
                Some(listing.among(from_repo, &mine).among(to_repo, &mine))
            }
            _ => None,
        })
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
        // Given two bounds at one end, SQLite would seek to whichever came first in the query.
        let (mut first, mut last) = period.map_or((1, i64::MAX), |period| (period.first, period.last));
        match self.cursor {
            Some(cursor) if self.oldest_first => first = first.max(cursor.saturating_add(1)),
            Some(cursor) => last = last.min(cursor.saturating_sub(1)),
            None => {}
        }
        query = query.filter(journal::id.between(first, last));
        if let Some(Period { since, until, .. }) = period {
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
        query
    }
}
