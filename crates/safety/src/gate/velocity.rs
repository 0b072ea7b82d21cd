//! Caps on how many spends, and how many dollars, fit in a sliding window.

use std::time::Duration;

use agentpay_core::{Money, Refusal, Timestamp};
use schemars::JsonSchema;
use serde::Serialize;

use crate::wallet::Wallet;

#[derive(Clone, Copy, Serialize, JsonSchema)]
pub(crate) struct Velocity {
    velocity_max_usd: Money,
    velocity_window_sec: i64,
    velocity_max_tx: i64,
    velocity_tx_window_sec: i64,
}

impl Velocity {
    pub(crate) const DEFAULT: Self = Self {
        velocity_max_usd: Money::from_dollars(2),
        velocity_window_sec: 60,
        velocity_max_tx: 50,
        velocity_tx_window_sec: 5,
    };

    /// The caps in force: the owner's, or else the defaults.
    pub(crate) fn of(wallet: &Wallet) -> Self {
        let default = Self::DEFAULT;
        Self {
            velocity_max_usd: wallet.velocity_max_usd.unwrap_or(default.velocity_max_usd),
            velocity_window_sec: wallet.velocity_window_sec.unwrap_or(default.velocity_window_sec),
            velocity_max_tx: wallet.velocity_max_tx.unwrap_or(default.velocity_max_tx),
            velocity_tx_window_sec: wallet.velocity_tx_window_sec.unwrap_or(default.velocity_tx_window_sec),
        }
    }

    /// How many dollars, and how many spends, still fit in their windows.
    pub(super) fn room(self, wallet: &Wallet, now: Timestamp) -> (Money, i64) {
        let dollars = Money::from_micros(wallet.recent_dollars.total(now, self.dollar_window()));
        let spends = wallet.recent_spends.total(now, self.count_window());
        (self.velocity_max_usd.headroom_after(dollars), self.velocity_max_tx.saturating_sub(spends).max(0))
    }

    fn dollar_window(self) -> Duration {
        Duration::from_secs(self.velocity_window_sec.unsigned_abs())
    }

    fn count_window(self) -> Duration {
        Duration::from_secs(self.velocity_tx_window_sec.unsigned_abs())
    }
}

pub(super) fn check(wallet: &Wallet, dollars: Option<Money>, now: Timestamp) -> Result<(), Refusal> {
    let caps = Velocity::of(wallet);
    if wallet.recent_spends.total(now, caps.count_window()) >= caps.velocity_max_tx {
        let (max, seconds) = (caps.velocity_max_tx, caps.velocity_tx_window_sec);
        let message = format!("Too fast: at most {max} spends in {seconds} seconds");
        return Err(Refusal::over_limit("velocity_tx", message).retry_after(caps.count_window()));
    }
    let spent = Money::from_micros(wallet.recent_dollars.total(now, caps.dollar_window()));
    if dollars.is_some_and(|dollars| spent + dollars > caps.velocity_max_usd) {
        let (max, seconds) = (caps.velocity_max_usd, caps.velocity_window_sec);
        let message = format!(
            "At most ${max} in {seconds} seconds, of which ${spent} is spent; \
             the owner can raise velocity_max_usd at /api/me/safety"
        );
        return Err(Refusal::over_limit("velocity_usd", message).retry_after(caps.dollar_window()));
    }
    Ok(())
}

pub(super) fn count(wallet: &mut Wallet, dollars: Option<Money>, now: Timestamp) {
    let caps = Velocity::of(wallet);
    wallet.recent_spends.add(now, caps.count_window(), 1);
    if let Some(dollars) = dollars {
        wallet.recent_dollars.add(now, caps.dollar_window(), dollars.micros());
    }
}
