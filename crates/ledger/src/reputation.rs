//! An agent's score, which rises with each settled spend and falls with each failure.

use agentpay_core::{AgentId, Money, ObjectId, Timestamp};
use agentpay_store::record::Serial;
use agentpay_store::{Result, Tx, record};
use diesel::prelude::*;
use schemars::JsonSchema;
use serde::Serialize;

use crate::accounts::Account;
use crate::credit;

const SUCCESS_POINTS: i64 = 1;
const MICROS_PER_BONUS_POINT: i64 = 100_000;
const MAX_BONUS_POINTS: i64 = 50;
const FAILURE_POINTS: i64 = -5;

record! {
    /// One change to an agent's reputation.
    #[derive(Serialize, JsonSchema)]
    #[non_exhaustive]
    pub struct ReputationChange in reputation_log, Log {
        #[serde(skip)]
        id: Serial => BigInt,
        #[serde(skip)]
        agent: AgentId => Text,
        /// The points gained or lost.
        pub delta: i64 => BigInt,
        /// The score afterwards, which is never below zero.
        pub score_after: i64 => BigInt,
        /// What caused it, such as `pay_success`.
        pub reason: String => Text,
        /// The receipt or instrument concerned.
        pub ref_id: Option<ObjectId> => Nullable<Text>,
        /// When it happened.
        pub created_at: Timestamp => BigInt,
    }
}

/// Adds one point for a spend that settled, and one for each ten cents of it, up to fifty more.
pub fn reward(tx: &mut Tx, agent: &AgentId, spent: Money, reason: &str, ref_id: &ObjectId) -> Result<()> {
    let bonus = (spent.micros() / MICROS_PER_BONUS_POINT).clamp(0, MAX_BONUS_POINTS);
    change(tx, agent, SUCCESS_POINTS + bonus, reason, Some(ref_id))
}

/// Takes five points away.
pub fn penalize(tx: &mut Tx, agent: &AgentId, reason: &str, ref_id: Option<&ObjectId>) -> Result<()> {
    change(tx, agent, FAILURE_POINTS, reason, ref_id)
}

/// The agent's latest `limit` changes, newest first.
pub fn recent(tx: &mut Tx, agent: &AgentId, limit: i64) -> Result<Vec<ReputationChange>> {
    let changes = reputation_log::table.filter(reputation_log::agent.eq(agent.as_str()));
    tx.query(|db| changes.order(reputation_log::id.desc()).limit(limit).load(db))
}

fn change(tx: &mut Tx, agent: &AgentId, delta: i64, reason: &str, ref_id: Option<&ObjectId>) -> Result<()> {
    let mut account = Account::load(tx, agent)?;
    account.rep_score = account.rep_score.saturating_add(delta).max(0);
    account.rep_events += 1;
    credit::open_earned_line(tx.mode(), &mut account);
    tx.append(ReputationChange {
        id: Serial::NEXT,
        agent: agent.clone(),
        delta,
        score_after: account.rep_score,
        reason: reason.to_owned(),
        ref_id: ref_id.cloned(),
        created_at: tx.now(),
    })?;
    tx.put(account)
}
