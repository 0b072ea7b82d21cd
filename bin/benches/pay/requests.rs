//! The requests that move money. Each has a random idempotency key.

use std::fmt::{Arguments, Write};

use anyhow::Result;

use crate::connection::{Connection, field};
use crate::fleet::{Agent, Fleet};

pub(crate) const BATCH_SIZE: u32 = 128;

pub(crate) async fn pay(http: &mut Connection, (from, to): (&Agent, &Agent)) -> Result<()> {
    send(http, "/api/pay", from, format_args!(r#""to_repo":"{}","amount":0.01,"task":"bench""#, to.id)).await.map(drop)
}

/// One payer pays others, chosen at random.
pub(crate) async fn pay_batch(http: &mut Connection, fleet: &Fleet) -> Result<()> {
    let (payer, mut payments) = (fleet.anyone(), String::new());
    for _ in 0..BATCH_SIZE {
        write!(payments, r#"{{"to_repo":"{}","amount":0.01}},"#, fleet.other_than(payer)?.id)?;
    }
    let (from, payments) = (fleet.agent(payer)?, payments.trim_end_matches(','));
    send(http, "/api/pay/batch", from, format_args!(r#""task":"bench","payments":[{payments}]"#)).await.map(drop)
}

/// Returns the id of a stream that is good for a million units.
pub(crate) async fn start_stream(http: &mut Connection, (from, to): (&Agent, &Agent)) -> Result<String> {
    let terms = format_args!(r#""to_repo":"{}","budget":10,"rate_per_unit":0.00001"#, to.id);
    field(send(http, "/api/stream/start", from, terms).await?, "stream_id")
}

pub(crate) async fn meter(http: &mut Connection, payer: &Agent, stream: &str) -> Result<()> {
    send(http, "/api/stream/meter", payer, format_args!(r#""id":"{stream}","units":1"#)).await.map(drop)
}

pub(crate) async fn hold_then_release(http: &mut Connection, (from, to): (&Agent, &Agent)) -> Result<()> {
    let terms = format_args!(r#""to_repo":"{}","amount":0.01,"task":"bench""#, to.id);
    let escrow = field(send(http, "/api/escrow/hold", from, terms).await?, "escrow_id")?;
    send(http, "/api/escrow/release", from, format_args!(r#""escrow_id":"{escrow}""#)).await.map(drop)
}

async fn send<'a>(http: &'a mut Connection, path: &str, from: &Agent, fields: Arguments<'_>) -> Result<&'a [u8]> {
    let key = fastrand::u128(..);
    http.post(path, &from.key, format_args!(r#"{{{fields},"idempotency_key":"{key:032x}"}}"#)).await
}
