//! Reservations whose time has run out.
//!
//! A reported one lapses. A proxied one is on a lease that its gateway renews, so its expiry means that the gateway
//! has died, and it is charged its estimate. Nearly all calls are settled long before then. So instead of a deadline
//! for each, one sweep serves all the leases that end in the same few seconds.

use std::sync::atomic::{AtomicI64, Ordering::Relaxed};
use std::time::Duration;

use agentpay_core::{ObjectId, Timestamp};
use agentpay_safety::lapse_call;
use agentpay_store::deadlines::Kind;
use agentpay_store::ownership::lock_owner;
use agentpay_store::{Result, Tx};
use diesel::prelude::*;

use super::{Cost, Usage, UsageStatus, usages};

pub(crate) const DEADLINES: [Kind; 2] = [EXPIRY, SWEEP];
pub(crate) const LEASE: Duration = Duration::from_secs(60);
pub(super) const EXPIRY: Kind = Kind::new("usage", expire);
const SWEEP: Kind = Kind::new("usage_sweep", sweep);
const MILLIS_BETWEEN_SWEEPS: i64 = 5000;

/// When the last sweep that this process has committed is due.
#[derive(Default)]
struct LastSweep(AtomicI64);

/// The end of a lease that begins now. A sweep is sure to come then.
pub(crate) fn lease(tx: &mut Tx, id: &ObjectId) -> Result<Timestamp> {
    let millis = ((tx.now() + LEASE).millis() / MILLIS_BETWEEN_SWEEPS + 1) * MILLIS_BETWEEN_SWEEPS;
    let (end, last) = (Timestamp::from_millis(millis), tx.memo::<LastSweep>());
    if last.0.load(Relaxed) != millis {
        let id = id.clone();
        // Later leases count on this sweep, so a refusal must not undo it.
        tx.on_any_outcome(move |tx| SWEEP.set(tx, &id, end))?;
        tx.after_commit(move || last.0.store(millis, Relaxed));
    }
    Ok(end)
}

/// Extends the lease of a call that is still under way. Its owner's lock must be held.
pub(crate) fn renew(tx: &mut Tx, id: &ObjectId) -> Result<()> {
    let Some(usage) = tx.get::<Usage>(id)?.filter(|it| it.status == UsageStatus::Reserved) else { return Ok(()) };
    let expires_at = Some(lease(tx, id)?);
    tx.put(Usage { expires_at, ..usage })
}

/// The usage, read under its owner's lock.
pub(crate) fn lock(tx: &mut Tx, id: &ObjectId) -> Result<Option<Usage>> {
    let owner = usages::table.find(id.as_str()).select(usages::user_id);
    let Some(owner) = tx.query(|db| owner.first::<String>(db).optional())? else { return Ok(None) };
    lock_owner(tx, &owner.parse()?)?;
    tx.get(id)
}

/// Each expiry takes another owner's lock, and so gets a transaction of its own.
fn sweep(tx: &mut Tx, _: &ObjectId) -> Result<bool> {
    // After an outage many sweeps are due, and each would queue every overdue call again.
    if !SWEEP.take_all_due(tx)? {
        return Ok(false);
    }
    let now = tx.now();
    let overdue = usages::table.filter(usages::expires_at.le(now.millis())).select(usages::id);
    for id in tx.query(|db| overdue.load::<String>(db))? {
        EXPIRY.set(tx, &id.parse()?, now)?;
    }
    Ok(false)
}

fn expire(tx: &mut Tx, id: &ObjectId) -> Result<bool> {
    let Some(mut usage) = lock(tx, id)? else { return Ok(false) };
    let Some(expires_at) = usage.expires_at else { return Ok(false) };
    if !EXPIRY.has_come(tx, id, expires_at)? {
        return Ok(false);
    }
    if let Some(amount) = usage.fallback {
        tracing::warn!(usage = %id, %amount, "a call's gateway never settled it, so it is charged an estimate");
        usage.prefetch_settling(tx);
        usage.settle(tx, Cost { amount, tokens: None, is_estimate: true })?;
    } else {
        lapse_call(tx, &usage.user_id, id)?;
        tx.put(Usage { status: UsageStatus::Lapsed, expires_at: None, ..usage })?;
    }
    Ok(true)
}
