//! An agent's cap for the UTC day.

use agentpay_core::{Refusal, Timestamp};

use super::Spend;
use crate::wallet::Wallet;

pub(super) fn check(wallet: &Wallet, spend: &Spend, now: Timestamp) -> Result<(), Refusal> {
    let spent = wallet.day_spent;
    let Some(budget) = wallet.daily_budget.filter(|budget| spent + spend.amount > *budget) else { return Ok(()) };
    let message = format!("This would pass the daily budget of ${budget}, of which ${spent} is spent");
    Err(Refusal::over_limit("daily_budget", message)
        .with("daily_budget", budget)
        .with("daily_spent", spent)
        .retry_after(now.end_of_day() - now))
}

pub(super) fn count(wallet: &mut Wallet, spend: &Spend) {
    wallet.day_spent += spend.amount;
}
