//! An owner's caps for the UTC day and month, across all of its agents.

use agentpay_core::{AgentId, Caller, Money, ObjectId, Refusal, Timestamp};
use agentpay_store::security_log::{Entry, Severity};
use agentpay_store::{Result, Tx, events, record};
use schemars::JsonSchema;
use serde::Serialize;

use super::Spend;

const DEFAULT_WARN_BPS: i64 = 8000;

record! {
    pub(crate) struct Fleet in fleets, Covered {
        user_id: ObjectId => Text,
        pub(crate) daily_budget: Option<Money> => Nullable<BigInt>,
        pub(crate) monthly_budget: Option<Money> => Nullable<BigInt>,
        pub(crate) warn_bps: Option<i64> => Nullable<BigInt>,
        day_began: Timestamp => BigInt,
        pub(super) day_spent: Money => BigInt,
        month_spent: Money => BigInt,
        /// The owner hears of each once a day, and again after changing a cap.
        pub(crate) has_warned: bool => Bool,
        pub(crate) has_refused: bool => Bool,
        /// Where the security log has the latest `pay.ok`. It is here because a pay writes this row anyway.
        pub(crate) latest_security_pack: Option<i64> => Nullable<BigInt>,
    }
}

/// An owner's caps, and what all of its agents have spent against them. A null cap is unlimited.
#[derive(Serialize, JsonSchema)]
pub(crate) struct FleetStatus {
    daily_budget: Option<Money>,
    monthly_budget: Option<Money>,
    daily_spent: Money,
    monthly_spent: Money,
    pub(super) daily_remaining: Option<Money>,
    pub(super) monthly_remaining: Option<Money>,
    /// The share of the daily budget, in hundredths of a percent, at which the owner is warned.
    warn_bps: i64,
    at_warn: bool,
}

impl Fleet {
    /// The fleet as it stands now: a new UTC day or month starts from nothing, with no sweep needed.
    pub(crate) fn load(tx: &mut Tx, user_id: &ObjectId) -> Result<Self> {
        let today = tx.now().start_of_day();
        let mut fleet = tx.get(user_id)?.unwrap_or_else(|| Self {
            user_id: user_id.clone(),
            daily_budget: None,
            monthly_budget: None,
            warn_bps: None,
            day_began: today,
            day_spent: Money::ZERO,
            month_spent: Money::ZERO,
            has_warned: false,
            has_refused: false,
            latest_security_pack: None,
        });
        if fleet.day_began.end_of_month() <= today {
            fleet.month_spent = Money::ZERO;
        }
        if fleet.day_began < today {
            fleet = Self { day_began: today, day_spent: Money::ZERO, has_warned: false, has_refused: false, ..fleet };
        }
        Ok(fleet)
    }

    pub(crate) fn status(&self) -> FleetStatus {
        let warn_bps = self.warn_bps.unwrap_or(DEFAULT_WARN_BPS);
        FleetStatus {
            daily_budget: self.daily_budget,
            monthly_budget: self.monthly_budget,
            daily_spent: self.day_spent,
            monthly_spent: self.month_spent,
            daily_remaining: self.daily_budget.map(|cap| cap.headroom_after(self.day_spent)),
            monthly_remaining: self.monthly_budget.map(|cap| cap.headroom_after(self.month_spent)),
            warn_bps,
            at_warn: self.daily_budget.is_some_and(|cap| super::reaches_share(self.day_spent, cap, warn_bps)),
        }
    }

    fn announce(&self, tx: &mut Tx, caller: &Caller, kind: &str, repo_id: &AgentId, code: &str) -> Result<()> {
        Entry::new(caller, kind, Severity::Warn).about(repo_id).because(code).record(tx)?;
        let event = FleetEvent { repo_id, code, status: self.status() };
        events::emit_to(tx, kind, None, vec![self.user_id.clone()], &event)
    }
}

#[derive(Serialize)]
struct FleetEvent<'a> {
    repo_id: &'a AgentId,
    code: &'a str,
    #[serde(flatten)]
    status: FleetStatus,
}

pub(super) fn check(fleet: &Fleet, spend: &Spend, now: Timestamp) -> Result<(), Refusal> {
    let periods = [
        ("fleet_daily_budget", "daily", fleet.daily_budget, fleet.day_spent, now.end_of_day()),
        ("fleet_monthly_budget", "monthly", fleet.monthly_budget, fleet.month_spent, now.end_of_month()),
    ];
    for (code, period, cap, spent, ends) in periods {
        if let Some(cap) = cap.filter(|cap| spent + spend.amount > *cap) {
            let message = format!("This would pass the fleet's {period} budget of ${cap}, of which ${spent} is spent");
            let refusal = Refusal::over_limit(code, message).retry_after(ends - now);
            return Err(refusal.with("daily_spent", fleet.day_spent).with("monthly_spent", fleet.month_spent));
        }
    }
    Ok(())
}

/// Tells the owner of the day's first refusal.
pub(super) fn report(tx: &mut Tx, caller: &Caller, fleet: Fleet, payer: &AgentId, code: &'static str) -> Result<()> {
    if fleet.has_refused {
        return Ok(());
    }
    let (caller, payer) = (caller.clone(), payer.clone());
    tx.keep(move |tx| {
        let fleet = Fleet { has_refused: true, ..Fleet::load(tx, &fleet.user_id)? };
        fleet.announce(tx, &caller, "fleet.budget_exceeded", &payer, code)?;
        tx.put(fleet)
    })
}

pub(super) fn count(tx: &mut Tx, caller: &Caller, mut fleet: Fleet, spend: &Spend) -> Result<()> {
    fleet.day_spent += spend.amount;
    fleet.month_spent += spend.amount;
    if !fleet.has_warned && fleet.status().at_warn {
        fleet.has_warned = true;
        fleet.announce(tx, caller, "fleet.budget_warn", spend.payer, "fleet_budget_warn")?;
    }
    tx.put(fleet)
}
