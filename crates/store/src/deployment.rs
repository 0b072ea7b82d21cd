//! The one row that describes the deployment as a whole.

use std::time::Duration;

use agentpay_core::{Mode, Refusal, Timestamp};
use diesel::prelude::*;

use crate::{Fault, OpenError, Result, Tx, record};

const ONLY_ROW: i64 = 1;
/// A thousand years, which keeps every date at four digits.
const MAX_CLOCK_OFFSET_MS: i64 = 1000 * 365 * 86_400_000;

record! {
    struct Deployment in deployment, Covered {
        id: i64 => BigInt,
        mode: Mode => Text,
        secret_check: Vec<u8> => Binary,
        clock_offset_ms: i64 => BigInt,
    }
}

pub(crate) fn stamp_or_check(tx: &mut Tx) -> Result<(), OpenError> {
    let (mode, secret_check) = (tx.mode(), tx.secret().derive("secret-check").as_ref().to_vec());
    match tx.get::<Deployment>(&ONLY_ROW)? {
        None => Ok(tx.put(Deployment { id: ONLY_ROW, mode, secret_check, clock_offset_ms: 0 })?),
        Some(stamp) if stamp.mode != mode => Err(OpenError::WrongMode(stamp.mode)),
        Some(stamp) if stamp.secret_check != secret_check => Err(OpenError::WrongSecret),
        Some(_) => Ok(()),
    }
}

pub(crate) fn clock_offset(tx: &mut Tx) -> Result<Duration> {
    let row = tx.get::<Deployment>(&ONLY_ROW)?.ok_or_else(|| Fault::internal("no deployment row"))?;
    Ok(Duration::from_millis(row.clock_offset_ms.unsigned_abs()))
}

/// Moves a sandbox's clock forward, for every process that shares the database.
/// Transactions that begin after this one commits see the new time.
pub fn advance_clock(tx: &mut Tx, by: Duration) -> Result<()> {
    if tx.mode() != Mode::Sandbox {
        return Err(Refusal::forbidden("sandbox_only", "The clock moves only in sandbox mode").into());
    }
    let step = (Timestamp::default() + by).millis().min(MAX_CLOCK_OFFSET_MS);
    let within_range = deployment::table.filter(deployment::clock_offset_ms.le(MAX_CLOCK_OFFSET_MS - step));
    let advanced =
        diesel::dsl::sql::<diesel::sql_types::BigInt>("clock_offset_ms + ").bind::<diesel::sql_types::BigInt, _>(step);
    let advance = diesel::update(within_range).set(deployment::clock_offset_ms.eq(advanced));
    match tx.execute(|db| advance.execute(db))? {
        0 => Err(Refusal::invalid("advance_seconds", "would move the clock over 1000 years in all").into()),
        _ => Ok(()),
    }
}
