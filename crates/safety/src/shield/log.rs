//! Each change of a shield's level.

use agentpay_core::{AgentId, Timestamp};
use agentpay_store::record::Serial;
use agentpay_store::{Result, Tx, record};
use diesel::prelude::*;
use schemars::JsonSchema;
use serde::Serialize;

use super::ShieldStatus;

const GLOBAL: &str = "global";
const SHOWN: u8 = 20;

record! {
    struct Change in shield_log, Log {
        id: Serial => BigInt,
        scope_id: String => Text,
        event: String => Text,
        level: i64 => BigInt,
        reason: Option<String> => Nullable<Text>,
        cools_at: Option<Timestamp> => Nullable<BigInt>,
        created_at: Timestamp => BigInt,
    }
}

#[derive(Serialize, JsonSchema)]
pub(crate) struct ShieldEvent {
    /// `trip`, `release` or `cooled`.
    event: String,
    /// `global` or `repo`.
    scope: &'static str,
    scope_id: String,
    level: i64,
    reason: Option<String>,
    created_at: Timestamp,
}

pub(super) fn record(tx: &mut Tx, agent: Option<&AgentId>, event: &str, status: &ShieldStatus) -> Result<()> {
    tx.append(Change {
        id: Serial::NEXT,
        scope_id: agent.map_or(GLOBAL, AgentId::as_str).to_owned(),
        event: event.to_owned(),
        level: status.level,
        reason: status.reason.clone(),
        cools_at: status.cools_at,
        created_at: tx.now(),
    })
}

/// The latest changes to the global shield and to the agent's, newest first.
pub(crate) fn recent(tx: &mut Tx, agent: Option<&AgentId>) -> Result<Vec<ShieldEvent>> {
    let mut events = Vec::new();
    for scope_id in agent.map(AgentId::as_str).into_iter().chain([GLOBAL]) {
        let changes = shield_log::table.filter(shield_log::scope_id.eq(scope_id)).order(shield_log::id.desc());
        let mut next_change_at = tx.now();
        for change in tx.query(|db| changes.limit(SHOWN.into()).load::<Change>(db))? {
            let scope = if scope_id == GLOBAL { GLOBAL } else { "repo" };
            let event = |event, level, reason, created_at| ShieldEvent {
                event,
                scope,
                scope_id: scope_id.to_owned(),
                level,
                reason,
                created_at,
            };
            // Cooling writes nothing, so it is read off the trip that ran its course.
            let cooled_at = change.cools_at.filter(|at| *at <= next_change_at);
            events.extend(cooled_at.map(|at| event("cooled".to_owned(), 0, None, at)));
            events.push(event(change.event, change.level, change.reason, change.created_at));
            next_change_at = change.created_at;
        }
    }
    events.sort_by_key(|event| std::cmp::Reverse(event.created_at));
    events.truncate(SHOWN.into());
    Ok(events)
}
