use agentpay_core::input::Amount;
use agentpay_core::{Invalid, Money, field_type};
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// A quantity of a capability. It is not money, but is counted as exactly, in millionths.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub(super) struct Units(Money);

impl Units {
    pub(super) const NONE: Self = Self(Money::ZERO);

    /// What is left after `used`, or `None` if there is not that much.
    pub(super) fn checked_sub(self, used: Self) -> Option<Self> {
        (used <= self).then(|| Self(self.0 - used.0))
    }

    fn read(value: Value) -> Result<Self, Invalid> {
        let units = Amount::<1_000_000>::deserialize(value);
        units.map(|it| Self(it.get())).map_err(|_| Invalid::new("must be a number between 0.000001 and 1000000"))
    }
}

field_type!([] Units, Units::read, { "type": ["number", "string"], "minimum": 0, "maximum": 1_000_000 });
agentpay_store::column!(Units as i64, |units| units.0.micros(), |stored| Ok(Units(Money::from_micros(stored))));
