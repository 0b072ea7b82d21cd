//! Wake-up calls for things that must happen at a set time.
//!
//! A deadline only wakes a handler, which looks at its subject and does what is still needed. So
//! deadlines are never cancelled, and waking one twice does no harm. While the deployment is frozen, they all wait.

use std::time::Duration;

use agentpay_core::{ObjectId, Refusal, Timestamp};
use diesel::prelude::*;
use diesel::sql_types::Bool;
use futures_util::future::join_all;

use crate::record::Serial;
use crate::{Connection, Error, Gauge, Queue, Result, Sql, Tenant, Tx, downtime, freeze, record, sql};

/// Few enough that requests get their turn in the queue between rounds.
const ROUND: i64 = 128;
const LEASE: Duration = Duration::from_secs(30);
const LONGEST_BACKOFF: Duration = Duration::from_secs(3600);

/// What to do when a deadline of one kind falls due.
#[derive(Clone, Copy, Debug)]
pub struct Kind {
    name: &'static str,
    wake: Wake,
    on_refusal: Option<OnRefusal>,
    lock_all: Option<LockAll>,
}

/// Which deadlines a scheduler takes, when more are due than it can take at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Order {
    /// Those that fell due first.
    Oldest,
    /// The oldest of each tenant, then the next of each. It looks at all that are due, so use it only now and then.
    InTurn,
}

/// Acts on the subject, and says whether there was anything left to do.
type Wake = fn(&mut Tx, &ObjectId) -> Result<bool>;

type OnRefusal = fn(&mut Tx, &ObjectId, &Refusal) -> Result<()>;

type LockAll = fn(&mut Tx, &[&ObjectId]) -> Result<()>;

record! {
    struct Deadline in deadlines, Log {
        id: Serial => BigInt,
        kind: String => Text,
        subject: ObjectId => Text,
        due: Timestamp => BigInt,
        leased_until: Timestamp => BigInt,
        failures: i64 => BigInt,
        /// Whose request set it.
        tenant: Tenant => BigInt,
    }
}

impl Kind {
    /// A kind whose stored name is `name`. Its handler says whether there was anything left to do.
    pub const fn new(name: &'static str, wake: Wake) -> Self {
        Self { name, wake, on_refusal: None, lock_all: None }
    }

    /// Makes a refusal by the handler an outcome instead of a failure to retry. The handler's
    /// writes and locks are undone, and `on_refusal` runs in the same transaction.
    #[must_use]
    pub const fn on_refusal(self, on_refusal: OnRefusal) -> Self {
        Self { on_refusal: Some(on_refusal), ..self }
    }

    /// Lets many subjects share a transaction. First `lock_all` locks them, and names the other rows that their
    /// handlers will lock, so that all are locked in order.
    #[must_use]
    pub const fn in_batches(self, lock_all: LockAll) -> Self {
        Self { lock_all: Some(lock_all), ..self }
    }

    /// Whether `due` has come. If it has not, the handler will be woken again when it does.
    pub fn has_come(self, tx: &mut Tx, subject: &ObjectId, due: Timestamp) -> Result<bool> {
        if due <= tx.now() { Ok(true) } else { self.set(tx, subject, due).map(|()| false) }
    }

    /// Like [`has_come`](Self::has_come), for a deadline that has been [given back](downtime::Downtime::give_back)
    /// its downtime. That has come only once a gateway is known to have been serving until then.
    pub fn has_come_in_uptime(self, tx: &mut Tx, subject: &ObjectId, due: Timestamp) -> Result<bool> {
        if due + downtime::in_doubt(tx)? <= tx.now() {
            return Ok(true);
        }
        // During an outage, a deadline that was about to come stays so. This keeps a scheduler from spinning on it.
        self.set(tx, subject, due.max(tx.now() + downtime::PULSE / 4)).map(|()| false)
    }

    /// Removes every deadline of this kind that has come, for a handler that does the work of them all.
    /// Returns false if there was none, because another has just done so.
    pub fn take_all_due(self, tx: &mut Tx) -> Result<bool> {
        let due = deadlines::table.filter(deadlines::due.le(tx.now().millis())).filter(deadlines::kind.eq(self.name));
        tx.execute(|db| diesel::delete(due).execute(db)).map(|taken| taken > 0)
    }

    /// Has the handler woken for `subject` at `due`, or as soon after as a scheduler runs.
    pub fn set(self, tx: &mut Tx, subject: &ObjectId, due: Timestamp) -> Result<()> {
        tx.append(Deadline {
            id: Serial::NEXT,
            kind: self.name.to_owned(),
            subject: subject.clone(),
            due,
            leased_until: Timestamp::default(),
            failures: 0,
            tenant: tx.tenant,
        })
    }
}

impl Deadline {
    /// The deadlines that the handler sets are the same tenant's.
    fn wake(&self, tx: &mut Tx, handler: Wake) -> Result<bool> {
        tx.tenant = self.tenant;
        handler(tx, &self.subject)
    }
}

/// Takes a share of what is due, leaving the rest to other schedulers, and wakes it.
/// Returns how many deadlines it found: call again until that is zero.
pub async fn run_share(queue: &Queue, kinds: &[Kind], order: Order) -> Result<usize> {
    let names = names(kinds);
    // An idle scheduler only reads.
    let due = queue.read(move |tx| due_now(tx, &names, tx.now(), order)).await?;
    if due.is_empty() {
        return Ok(0);
    }
    let found = due.len();
    let mut leased = queue.write(move |tx| lease(tx, &due)).await?;
    // Neighbours of one kind can share a transaction.
    leased.sort_by(|one, other| (&one.kind, one.due, one.id).cmp(&(&other.kind, other.due, other.id)));
    wake_all(queue, kinds, &leased).await?;
    Ok(found)
}

/// Wakes everything that is due, even what a scheduler has leased and not yet finished.
/// Returns how many handlers had something to do.
pub async fn run_all(queue: &Queue, kinds: &[Kind]) -> Result<usize> {
    let mut acted = 0;
    loop {
        let names = names(kinds);
        let due = queue.read(move |tx| due_now(tx, &names, Timestamp::from_millis(i64::MAX), Order::Oldest)).await?;
        if due.is_empty() {
            return Ok(acted);
        }
        acted += wake_all(queue, kinds, &due).await?;
    }
}

/// How far the schedulers are behind, for the operator's metrics.
pub fn gauges(tx: &mut Tx) -> Result<Vec<Gauge>> {
    let now = tx.now();
    let due_by = |time: Timestamp| deadlines::table.filter(deadlines::due.le(time.millis()));
    let due = tx.query(|db| due_by(now).count().get_result(db))?;
    let first = tx.query(|db| due_by(now).select(deadlines::due).order(deadlines::due).first(db).optional())?;
    let failing = due_by(now + LONGEST_BACKOFF).filter(deadlines::failures.gt(0));
    let failing = tx.query(|db| failing.count().get_result(db))?;
    Ok(vec![
        Gauge::count("deadlines_due", "Deadlines that have come and are not yet dealt with", due),
        Gauge::age(
            "deadline_lag_seconds",
            "How long ago the oldest of those came",
            first.map(Timestamp::from_millis),
            now,
        ),
        Gauge::count("deadlines_failing", "Deadlines whose handler has failed and will be tried again", failing),
    ])
}

fn names(kinds: &[Kind]) -> Vec<&'static str> {
    kinds.iter().map(|kind| kind.name).collect()
}

fn due_now(tx: &mut Tx, names: &[&'static str], lease_ended_by: Timestamp, order: Order) -> Result<Vec<Deadline>> {
    if freeze::is_frozen(tx)? {
        return Ok(Vec::new());
    }
    let mut is_taken = sql!(
        "due <= {now} AND leased_until <= {lease_ended_by} AND kind IN ({names})",
        now = tx.now().millis(),
        lease_ended_by = lease_ended_by.millis(),
        names = Sql::join(names.iter().copied().map(Sql::text), ", "),
    );
    if order == Order::InTurn {
        is_taken = sql!(
            "id IN (SELECT id FROM deadlines WHERE {is_taken}
                ORDER BY row_number() OVER (PARTITION BY tenant ORDER BY due, id), due LIMIT {round})",
            is_taken,
            round = Sql::digits(ROUND),
        );
    }
    let due = deadlines::table.filter(is_taken.typed::<Bool>()).order(deadlines::due).limit(ROUND);
    tx.query(|db| due.load(db))
}

/// Those that no other scheduler has taken meanwhile. This never waits for a row, so it stays out of the lock order.
fn lease(tx: &mut Tx, due: &[Deadline]) -> Result<Vec<Deadline>> {
    let (now, wanted) = (tx.now(), deadlines::id.eq_any(due.iter().map(|deadline| deadline.id.get())));
    let is_free = deadlines::leased_until.le(now.millis()).and(deadlines::due.le(now.millis()));
    tx.execute(|db| {
        let free = deadlines::table.filter(wanted).filter(is_free).select(deadlines::id);
        let ids: Vec<i64> = match db {
            #[cfg(feature = "postgres")]
            Connection::Postgres(postgres) => free.for_update().skip_locked().load(postgres)?,
            Connection::Sqlite(sqlite) => free.load(sqlite)?,
        };
        diesel::update(deadlines::table.filter(deadlines::id.eq_any(ids)))
            .set(deadlines::leased_until.eq((now + LEASE).millis()))
            .get_results(db)
    })
}

async fn wake_all(queue: &Queue, kinds: &[Kind], due: &[Deadline]) -> Result<usize> {
    let wakes = due.chunk_by(|one, next| one.kind == next.kind).filter_map(|alike| {
        let name = &alike.first()?.kind;
        Some(wake_alike(queue, *kinds.iter().find(|kind| kind.name == name)?, alike))
    });
    join_all(wakes).await.into_iter().sum()
}

/// If a batch fails, each deadline has a try of its own, so that only the bad one backs off.
async fn wake_alike(queue: &Queue, kind: Kind, due: &[Deadline]) -> Result<usize> {
    if let Some(lock_all) = kind.lock_all
        && let Ok(acted) = wake_together(queue, kind.wake, lock_all, due.to_vec()).await
    {
        return Ok(acted);
    }
    let wakes = due.iter().map(|deadline| wake(queue, kind, deadline));
    join_all(wakes).await.into_iter().map(|acted| acted.map(usize::from)).sum()
}

async fn wake_together(queue: &Queue, wake: Wake, lock_all: LockAll, due: Vec<Deadline>) -> Result<usize> {
    let woken = queue.write(move |tx| {
        if freeze::is_frozen(tx)? {
            return Ok(0);
        }
        let subjects: Vec<_> = due.iter().map(|deadline| &deadline.subject).collect();
        lock_all(tx, &subjects)?;
        let acted = due.iter().map(|deadline| deadline.wake(tx, wake).map(usize::from)).sum::<Result<usize>>()?;
        let rows = deadlines::table.filter(deadlines::id.eq_any(due.iter().map(|deadline| deadline.id.get())));
        tx.execute(|db| diesel::delete(rows).execute(db)).map(|_| acted)
    });
    woken.await
}

async fn wake(queue: &Queue, kind: Kind, deadline: &Deadline) -> Result<bool> {
    let (row, woken) = (deadlines::table.find(deadline.id.get()), deadline.clone());
    let finish = move |tx: &mut Tx| tx.execute(|db| diesel::delete(row).execute(db)).map(drop);
    let woken = queue.write(move |tx| {
        if freeze::is_frozen(tx)? {
            return Ok(false);
        }
        match (woken.wake(tx, kind.wake), kind.on_refusal) {
            (Err(Error::Refused(refusal)), Some(on_refusal)) => {
                let (subject, cause) = (woken.subject.clone(), refusal.clone());
                tx.on_any_outcome(move |tx| on_refusal(tx, &subject, &cause).and_then(|()| finish(tx)))?;
                Err(refusal.into())
            }
            (acted, _) => acted.and_then(|acted| finish(tx).map(|()| acted)),
        }
    });
    let error = match woken.await {
        Ok(acted) => return Ok(acted),
        Err(Error::Refused(_)) if kind.on_refusal.is_some() => return Ok(true),
        Err(error) => error,
    };
    let failures = deadline.failures + 1;
    tracing::error!(kind = kind.name, subject = %deadline.subject, failures, %error, "deadline failed");
    let backoff = Duration::from_secs(1 << failures.min(20)).min(LONGEST_BACKOFF);
    let postponed = queue.write(move |tx| {
        let due = deadlines::due.eq((tx.now() + backoff).millis());
        let later = (due, deadlines::leased_until.eq(0), deadlines::failures.eq(failures));
        tx.execute(|db| diesel::update(row).set(later).execute(db))
    });
    postponed.await.map(|_| false)
}
