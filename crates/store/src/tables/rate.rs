//! Request counters: a row for each key or user, under its owner's lock.

pub(crate) mod sweep;

use std::collections::BTreeMap;
use std::time::Duration;

use agentpay_core::{Caller, SlidingWindow, Timestamp};

use crate::codes::RATE_LIMITED;
use crate::record::Compact;
use crate::{Result, Tx, record};

/// A family of requests that share one allowance in a fixed window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bucket {
    name: &'static str,
    default_max: u64,
    window: Duration,
}

/// Wrong admin secrets and metrics tokens, from one address.
pub const WRONG_SECRETS: Bucket = Bucket::per_minute("wrong_secrets", 10);

/// The operator's changes to the buckets. Give it to [`Options::provide`](crate::Options::provide).
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct RateLimits {
    /// Multiplies every bucket's allowance, in thousandths.
    pub scale_thousandths: u64,
    /// Allowances that replace the buckets' own, by bucket name.
    pub allowances: BTreeMap<String, u64>,
}

impl Default for RateLimits {
    fn default() -> Self {
        Self { scale_thousandths: 1000, allowances: BTreeMap::new() }
    }
}

record! {
    struct Counters in request_counters, LockedElsewhere {
        subject: String => Text,
        /// For each name: when its window began, in milliseconds, and the count since.
        fixed: Compact<BTreeMap<String, (i64, u64)>> => Binary,
        sliding: Compact<BTreeMap<String, SlidingWindow>> => Binary,
    }
}

impl Bucket {
    /// A bucket that allows `max` requests a minute unless configured otherwise.
    pub const fn per_minute(name: &'static str, max: u64) -> Self {
        Self { name, default_max: max, window: Duration::from_secs(60) }
    }

    /// A bucket that allows `max` requests an hour unless configured otherwise.
    pub const fn per_hour(name: &'static str, max: u64) -> Self {
        Self { name, default_max: max, window: Duration::from_secs(3600) }
    }

    /// The bucket's name, which is also its setting's.
    pub const fn name(self) -> &'static str {
        self.name
    }

    /// How many requests it allows in a window, unless configured otherwise.
    pub const fn default_max(self) -> u64 {
        self.default_max
    }

    /// The length of its window.
    pub const fn window(self) -> Duration {
        self.window
    }

    /// Counts a request against `subject`, or refuses it with 429 `rate_limited`.
    pub fn take(self, tx: &mut Tx, caller: &Caller, subject: &str) -> Result<()> {
        let max = if caller.is_throttled { self.allowance(tx).div_ceil(2) } else { self.allowance(tx) };
        let Some(wait) = count_up_to(tx, subject, self.name, max, self.window)? else { return Ok(()) };
        let (name, seconds) = (self.name, self.window.as_secs());
        let message = format!("Rate limit: at most {max} '{name}' requests in {seconds} seconds");
        Err(RATE_LIMITED.refuse(message).retry_after(wait).into())
    }

    /// The time left in the window, if `subject` has used up its allowance. It counts nothing.
    pub fn wait_for_room(self, tx: &mut Tx, subject: &str) -> Result<Option<Duration>> {
        let (began, count) = counters(tx, subject)?.fixed.get(self.name).copied().unwrap_or_default();
        let left = Timestamp::from_millis(began) + self.window - tx.now();
        Ok(Some(left).filter(|left| !left.is_zero() && count >= self.allowance(tx)))
    }

    /// Counts one against `subject`, whether or not it has room.
    pub fn count(self, tx: &mut Tx, subject: &str) -> Result<()> {
        count_up_to(tx, subject, self.name, u64::MAX, self.window).map(drop)
    }

    fn allowance(self, tx: &Tx) -> u64 {
        let Some(limits) = tx.provided::<RateLimits>() else { return self.default_max };
        let max = limits.allowances.get(self.name).copied().unwrap_or(self.default_max);
        (max.saturating_mul(limits.scale_thousandths) / 1000).max(1)
    }
}

/// Counts one more of the caller's `name` in a sliding window, and says whether that makes `max`.
/// If it does, the count starts again.
pub fn reaches(tx: &mut Tx, caller: &Caller, name: &str, max: i64, window: Duration) -> Result<bool> {
    let Some(subject) = caller.credential_id() else { return Ok(false) };
    let (now, mut counters) = (tx.now(), counters(tx, subject.as_str())?);
    let recent = counters.sliding.entry(name.to_owned()).or_default();
    recent.add(now, window, 1);
    let is_reached = recent.total(now, window) >= max;
    if is_reached {
        counters.sliding.remove(name);
    }
    tx.put(counters).map(|()| is_reached)
}

pub(crate) fn prefetch_counters(tx: &mut Tx, subject: &str) {
    tx.prefetch::<Counters>(&subject.to_owned());
}

/// Counts one more in a fixed window. At `max` it counts nothing, and returns the time left.
pub(crate) fn count_up_to(
    tx: &mut Tx,
    subject: &str,
    name: &str,
    max: u64,
    window: Duration,
) -> Result<Option<Duration>> {
    let (now, mut counters) = (tx.now(), counters(tx, subject)?);
    let (began, count) = counters.fixed.entry(name.to_owned()).or_default();
    let ends = Timestamp::from_millis(*began) + window;
    if ends <= now {
        (*began, *count) = (now.millis(), 0);
    } else if *count >= max {
        return Ok(Some(ends - now));
    }
    *count += 1;
    tx.put(counters).map(|()| None)
}

fn counters(tx: &mut Tx, subject: &str) -> Result<Counters> {
    let subject = subject.to_owned();
    Ok(tx.get(&subject)?.unwrap_or_else(|| Counters {
        subject,
        fixed: Compact::default(),
        sliding: Compact::default(),
    }))
}
