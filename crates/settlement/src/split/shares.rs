//! Dividing an amount by basis points.

use agentpay_core::Money;

/// The basis points in a whole.
pub(crate) const WHOLE_BPS: i64 = 10_000;

/// One part of `amount` for each of `shares`, which are basis points that sum to [`WHOLE_BPS`].
///
/// Each is rounded to the nearest micro-dollar, halves up, but is never more than is left. The
/// last takes all that is left. So the parts sum to `amount` and none is negative; some may be zero.
pub(crate) fn divide(amount: Money, shares: &[i64]) -> Vec<Money> {
    let Some((_last, others)) = shares.split_last() else { return Vec::new() };
    let whole = i128::from(WHOLE_BPS);
    let (mut parts, mut left) = (Vec::with_capacity(shares.len()), amount);
    for &bps in others {
        let rounded = (i128::from(amount.micros()) * i128::from(bps) + whole / 2) / whole;
        let part = i64::try_from(rounded).map_or(left, Money::from_micros).min(left);
        left -= part;
        parts.push(part);
    }
    parts.push(left);
    parts
}

/// The `bps` share of `amount`, rounded as [`divide`] rounds it.
pub(crate) fn part(amount: Money, bps: i64) -> Money {
    divide(amount, &[bps, WHOLE_BPS - bps]).first().copied().unwrap_or_default()
}
