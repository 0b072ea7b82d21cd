//! The append-only list of movements.

use agentpay_core::{AgentId, Caller, Mode, Money, ObjectId, Timestamp};
use agentpay_store::record::Serial;
use agentpay_store::{Backend, Fault, Result, Tx, record, visibility};
use diesel::prelude::*;
use diesel::sql_types::{Integer, Text};

use crate::accounts::{Account, accounts, has_row, mine, want_account};
use crate::activity;

record! {
    /// A payment's receipt is two columns of its entry, so neither exists without the other.
    pub(crate) struct Entry in journal, Log {
        pub(crate) id: Serial => BigInt,
        pub(crate) from_repo: AgentId => Text,
        pub(crate) to_repo: AgentId => Text,
        pub(crate) amount: Money => BigInt,
        pub(crate) task: String => Text,
        pub(crate) trace_id: Option<String> => Nullable<Text>,
        pub(crate) hold_id: Option<ObjectId> => Nullable<Text>,
        pub(crate) receipt_id: Option<ObjectId> => Nullable<Text>,
        pub(crate) receipt_signature: Option<Vec<u8>> => Nullable<Binary>,
        pub(crate) latency_ms: i64 => BigInt,
        pub(crate) created_at: Timestamp => BigInt,
        /// One agent paid another, directly or out of a hold.
        pub(crate) is_settlement: bool => Bool,
        /// Whose money it was, when a hold pays anybody else or is forfeited.
        pub(crate) hold_payer: Option<AgentId> => Nullable<Text>,
        /// What this gives money back from: a payment's receipt in a refund, or a hold in a claw-back.
        pub(crate) reverses: Option<ObjectId> => Nullable<Text>,
    }
}

allow_tables_to_appear_in_same_query!(journal, accounts);

/// What a journal entry says about why money moved.
#[derive(Clone, Copy, Debug)]
pub struct Memo<'a> {
    task: &'a str,
    trace_id: Option<&'a str>,
    receipt: Option<(&'a ObjectId, &'a [u8])>,
}

impl<'a> Memo<'a> {
    /// An entry labelled `task`.
    pub fn task(task: &'a str) -> Self {
        Self { task, trace_id: None, receipt: None }
    }

    /// Also files the entry under a trace.
    #[must_use]
    pub fn traced(self, trace_id: Option<&'a str>) -> Self {
        Self { trace_id, ..self }
    }

    /// Also stores a receipt that is already signed.
    pub(crate) fn with_receipt(self, id: &'a ObjectId, signature: &'a [u8]) -> Self {
        Self { receipt: Some((id, signature)), ..self }
    }
}

/// An entry from this account that belongs to no hold is an annotation.
const ANNOTATOR: &str = "system/netting";

/// The SQL condition that an entry is no annotation.
pub(crate) fn moves_money() -> String {
    format!("(from_repo <> '{ANNOTATOR}' OR hold_id IS NOT NULL)")
}

/// Notes a netted `amount` in the ledger of `agent`. The note moves nothing, and counts in no sum.
pub fn annotate(tx: &mut Tx, agent: &AgentId, amount: Money, memo: Memo) -> Result<()> {
    tx.append(Entry::new(tx, &ANNOTATOR.parse()?, agent, amount, memo))
}

impl Entry {
    pub(crate) fn is_annotation(&self) -> bool {
        self.from_repo.as_str() == ANNOTATOR && self.hold_id.is_none()
    }

    pub(crate) fn new(tx: &Tx, from: &AgentId, to: &AgentId, amount: Money, memo: Memo) -> Self {
        Self {
            id: Serial::NEXT,
            from_repo: from.clone(),
            to_repo: to.clone(),
            amount,
            task: memo.task.to_owned(),
            trace_id: memo.trace_id.map(str::to_owned),
            hold_id: None,
            receipt_id: memo.receipt.map(|(id, _)| id.clone()),
            receipt_signature: memo.receipt.map(|(_, signature)| signature.to_vec()),
            latency_ms: tx.latency_ms(),
            created_at: tx.now(),
            is_settlement: !from.is_reserved() && !to.is_reserved(),
            hold_payer: None,
            reverses: None,
        }
    }

    /// The same entry, as one that puts something right and so earns neither side any history.
    pub(crate) fn correcting(self) -> Self {
        Self { is_settlement: false, ..self }
    }

    /// The same entry, as one that gives back money paid under `origin`.
    pub(crate) fn reversing(self, origin: &ObjectId) -> Self {
        Self { reverses: Some(origin.clone()), ..self.correcting() }
    }

    /// The receipt of the payment that this refunds.
    pub(crate) fn refund_of(&self) -> Option<&ObjectId> {
        self.reverses.as_ref().filter(|_| self.hold_id.is_none())
    }

    /// The agent whose money moved, even if a hold had it.
    pub(crate) fn payer(&self) -> &AgentId {
        self.hold_payer.as_ref().unwrap_or(&self.from_repo)
    }

    /// Writes the entry, and changes the balance of each side that has a row.
    /// For a side that has none, the caller changes the hold or the outstanding credit.
    pub(crate) fn post(self, tx: &mut Tx) -> Result<()> {
        if !self.amount.is_positive() || self.from_repo == self.to_repo {
            return Err(Fault::internal("an entry must move a positive amount between two accounts").into());
        }
        let sides = [(&self.from_repo, -self.amount), (&self.to_repo, self.amount)];
        let with_rows = || sides.iter().filter(|(id, _)| has_row(id));
        with_rows().map(|(id, _)| *id).chain(&self.hold_payer).for_each(|id| want_account(tx, id));
        with_rows().try_for_each(|(id, change)| Account::add_to_balance(tx, id, *change))?;
        if self.is_settlement {
            activity::count_settlement(tx, self.payer(), self.amount)?;
            activity::count_settlement(tx, &self.to_repo, self.amount)?;
        }
        tx.append(self)
    }

    pub(crate) fn last_id(tx: &mut Tx) -> Result<i64> {
        let last = journal::table.select(journal::id).order(journal::id.desc());
        Ok(tx.query(|db| last.first(db).optional())?.unwrap_or(0))
    }

    pub(crate) fn has_any_to(tx: &mut Tx, account: &AgentId) -> Result<bool> {
        let received = journal::table.filter(journal::to_repo.eq(account.as_str()));
        tx.query(|db| diesel::select(diesel::dsl::exists(received)).get_result(db))
    }

    pub(crate) fn with_receipt(tx: &mut Tx, receipt_id: &ObjectId) -> Result<Option<Self>> {
        tx.query(|db| journal::table.filter(journal::receipt_id.eq(receipt_id.as_str())).first(db).optional())
    }
}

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
        // Each side has its own index. Asking for "payer or payee" would sort an agent's whole history.
        for side in self.sides(tx, caller)? {
            entries.extend(tx.query(|db| self.narrow(side).limit(limit).load(db))?);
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

    fn narrow(&self, mut query: Query<'a>) -> Query<'a> {
        if let Some(since) = self.since {
            query = query.filter(journal::created_at.ge(since.millis()));
        }
        if let Some(until) = self.until {
            query = query.filter(journal::created_at.lt(until.millis()));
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
