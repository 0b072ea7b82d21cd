//! A whole fleet in one reply, at a cost that does not grow with its history.

use agentpay_core::{Caller, Money, Timestamp};
use agentpay_ledger::Period;
use agentpay_ledger::spending::{Grouping, SpendGroup, Spending};
use agentpay_safety::FleetControls;
use agentpay_store::{Page, Result, Tx};
use schemars::JsonSchema;
use serde::Serialize;

use crate::agents::{AgentSummary, AgentsQuery, summarize};
use crate::scope::all_agents;

const RECENT_DAYS: i64 = 30;
const MILLIS_PER_DAY: i64 = 86_400_000;
const TOP_COUNTERPARTIES: i64 = 10;
const MAX_RECENT_ENTRIES: i64 = 20_000;

#[derive(Serialize, JsonSchema)]
pub(crate) struct Overview {
    totals: Totals,
    #[serde(flatten)]
    controls: FleetControls,
    /// Null if the 30 days have over 20,000 payments; `GET /api/me/spend` adds up any number.
    recent_spend: Option<RecentSpend>,
    #[serde(flatten)]
    agents: Page<AgentSummary>,
}

/// Sums over every agent, whichever page is shown.
#[derive(Serialize, JsonSchema)]
struct Totals {
    agents: usize,
    /// Those that are quarantined, locked or blocked.
    stopped_agents: usize,
    balance: Money,
    held: Money,
    outstanding_credit: Money,
}

/// What really left in the last 30 UTC days, today included.
#[derive(Serialize, JsonSchema)]
struct RecentSpend {
    since: Timestamp,
    total: Money,
    /// Oldest first. A day with no spending is left out.
    by_day: Vec<SpendGroup>,
    top_counterparties: Vec<SpendGroup>,
}

pub(crate) fn get(tx: &mut Tx, caller: &Caller, query: &AgentsQuery) -> Result<Overview> {
    let ids = all_agents(tx, caller)?.into_iter().collect();
    let agents = summarize(tx, caller, ids)?;
    let totals = Totals {
        agents: agents.len(),
        stopped_agents: agents.iter().filter(|it| !it.controls.is_active()).count(),
        balance: agents.iter().map(|it| it.balance).sum(),
        held: agents.iter().map(|it| it.held).sum(),
        outstanding_credit: agents.iter().map(|it| it.outstanding_credit).sum(),
    };
    let (controls, recent_spend) = (FleetControls::of(tx, caller)?, recent_spend(tx, caller)?);
    Ok(Overview { totals, controls, recent_spend, agents: query.page(agents) })
}

fn recent_spend(tx: &mut Tx, caller: &Caller) -> Result<Option<RecentSpend>> {
    let tomorrow = tx.now().end_of_day();
    let since = Timestamp::from_millis(tomorrow.millis() - RECENT_DAYS * MILLIS_PER_DAY);
    let spending = Spending::of(caller, None, Period::in_snapshot(tx, Some(since), Some(tomorrow))?)?;
    if spending.exceeds(tx, MAX_RECENT_ENTRIES)? {
        return Ok(None);
    }
    let (total, by_day) = spending.sum(tx, Grouping::Day, 0, RECENT_DAYS)?;
    let (_, top_counterparties) = spending.sum(tx, Grouping::Counterparty, 0, TOP_COUNTERPARTIES)?;
    Ok(Some(RecentSpend { since, total, by_day, top_counterparties }))
}
