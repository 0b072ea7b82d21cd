use std::fmt;
use std::iter::Sum;
use std::ops::{Add, AddAssign, Neg, Sub, SubAssign};
use std::str::FromStr;

use rust_decimal::prelude::ToPrimitive;
use rust_decimal::{Decimal, RoundingStrategy};
use serde::{Serialize, Serializer, ser::Error};
use serde_json::{Value, value::RawValue};

use crate::{Invalid, field_type};

const DECIMALS: u32 = 6;
const MICROS_PER_DOLLAR: i64 = 10_i64.pow(DECIMALS);

/// US dollars, counted in whole micro-dollars.
///
/// The operators saturate, which is the safe side for a running total that is compared with a cap.
/// A balance must never lose a micro-dollar, so it uses [`Money::checked_add`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Money(i64);

impl Money {
    /// No money.
    pub const ZERO: Self = Self(0);

    /// That many millionths of a dollar.
    pub const fn from_micros(micros: i64) -> Self {
        Self(micros)
    }

    /// That many whole dollars.
    pub const fn from_dollars(dollars: i64) -> Self {
        Self(dollars.saturating_mul(MICROS_PER_DOLLAR))
    }

    /// The amount in millionths of a dollar.
    pub const fn micros(self) -> i64 {
        self.0
    }

    /// Whether the amount is above zero.
    pub const fn is_positive(self) -> bool {
        self.0 > 0
    }

    /// The exact sum, or `None` if it does not fit.
    pub fn checked_add(self, other: Self) -> Option<Self> {
        self.0.checked_add(other.0).map(Self)
    }

    /// What is left of this cap after `spent`; never negative.
    pub fn headroom_after(self, spent: Self) -> Self {
        (self - spent).max(Self::ZERO)
    }

    pub(crate) fn from_json(value: Value) -> Result<Self, Invalid> {
        match value {
            Value::Number(number) => number.to_string().parse(),
            Value::String(text) => text.parse(),
            _ => Err(not_dollars()),
        }
    }
}

/// `Decimal` skips underscores, and would read a mistyped `1_50` as 150.
pub(crate) fn parse_decimal(text: &str) -> Option<Decimal> {
    text.trim().parse().ok().filter(|_| !text.contains('_'))
}

fn not_dollars() -> Invalid {
    Invalid::new("must be a number of dollars such as 1.50, with no currency sign or commas")
}

/// Reads decimal or scientific notation, rounding to the nearest micro-dollar.
impl FromStr for Money {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        let dollars = parse_decimal(text).ok_or_else(not_dollars)?;
        dollars
            .round_dp_with_strategy(DECIMALS, RoundingStrategy::MidpointAwayFromZero)
            .checked_mul(MICROS_PER_DOLLAR.into())
            .and_then(|micros| micros.to_i64())
            .map(Self)
            .ok_or_else(|| Invalid::new("is too large"))
    }
}

/// A plain decimal without trailing zeros: `5`, `0.05`, `0.000001`. Signed payloads depend on it.
impl fmt::Display for Money {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Decimal::new(self.0, DECIMALS).normalize().fmt(f)
    }
}

/// A JSON number, written from its digits so that no float comes between.
impl Serialize for Money {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        RawValue::from_string(self.to_string()).map_err(S::Error::custom)?.serialize(to)
    }
}

field_type!([] Money, Money::from_json, { "type": "number" });

impl Add for Money {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl Sub for Money {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl Neg for Money {
    type Output = Self;

    fn neg(self) -> Self {
        Self(self.0.saturating_neg())
    }
}

impl AddAssign for Money {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Money {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl Sum for Money {
    fn sum<I: Iterator<Item = Self>>(amounts: I) -> Self {
        amounts.fold(Self::ZERO, Add::add)
    }
}
