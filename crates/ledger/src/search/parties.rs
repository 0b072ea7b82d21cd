//! Whose entries a search is for, and whose index reaches them soonest.
//!
//! An index by pair would cost every pay a write. So a search for two parties' dealings reads one party's
//! entries, and keeps those that name the other.

use agentpay_core::{AgentId, Caller};
use agentpay_store::{Listing, Result, Tx};
use diesel::dsl::sql;
use diesel::expression::SqlLiteral;
use diesel::prelude::*;
use diesel::sql_types::{BigInt, Bool};

use crate::accounts::mine_in_sql;
use crate::journal::journal::{from_repo, to_repo};

#[derive(Clone, Copy)]
pub(super) enum Party<'a> {
    Account(&'a AgentId),
    /// Any account that the caller controls.
    Mine(&'a Caller),
}

/// The entries between two parties, in either direction.
pub(super) struct Parties<'a> {
    /// The caller may see all of this one's entries.
    pub(super) own: Party<'a>,
    /// None stands for anyone.
    pub(super) other: Option<Party<'a>>,
}

impl Parties<'_> {
    /// Whether an entry is between them, written so that it picks no index.
    pub(super) fn condition(&self) -> SqlLiteral<Bool> {
        let names = |party: Party, column| format!("{column} || '' IN ({})", party.ids());
        let direction = |own_end, other_end| {
            let other = self.other.map_or("TRUE".to_owned(), |other| names(other, other_end));
            format!("{} AND {other}", names(self.own, own_end))
        };
        sql(&format!("({} OR {})", direction("from_repo", "to_repo"), direction("to_repo", "from_repo")))
    }

    /// Every entry of whichever party has fewer.
    pub(super) fn of_quieter<'c>(&self, tx: &mut Tx, caller: &'c Caller) -> Result<Listing<'c>> {
        let quieter = match self.other {
            Some(other) if other.busyness(tx)? < self.own.busyness(tx)? => other,
            _ => self.own,
        };
        let listing = Listing::private(caller);
        Ok(match quieter {
            Party::Account(id) => listing.equal(from_repo, id.as_str()).equal(to_repo, id.as_str()),
            Party::Mine(_) => listing.among(from_repo, &quieter.ids()).among(to_repo, &quieter.ids()),
        })
    }
}

impl Party<'_> {
    /// What goes in the brackets of an SQL `IN`.
    fn ids(self) -> String {
        match self {
            // An agent's id can't hold a quote.
            Self::Account(id) => format!("'{id}'"),
            Self::Mine(caller) => mine_in_sql(caller),
        }
    }

    /// Its settlements, which are most of an agent's entries. Reserved accounts keep no count, and may have any number.
    fn busyness(self, tx: &mut Tx) -> Result<i64> {
        if matches!(self, Self::Account(id) if id.is_reserved()) {
            return Ok(i64::MAX);
        }
        let total = "CAST(COALESCE(SUM(settled_count), 0) AS BIGINT)";
        let query = format!("SELECT {total} FROM accounts WHERE id IN ({})", self.ids());
        tx.query(|db| sql::<BigInt>(&query).get_result(db))
    }
}
