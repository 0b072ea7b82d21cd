//! Whether a recovered session means that its agent is dead.

use std::time::Duration;

use agentpay_core::{AgentId, Mode, ObjectId, Timestamp};
use agentpay_store::{Result, Tx, ownership};
use diesel::prelude::*;

use super::{ContinuitySession, Status, continuity_sessions};

/// A recovery this far behind its deadline shows that the deployment was down.
const OUTAGE: Duration = Duration::from_secs(15);

/// An agent that has not been heard from since one of its sessions was recovered.
pub(crate) struct Silence {
    pub(crate) agent: AgentId,
    /// With the key's lineage, who opened that session.
    pub(crate) user_id: ObjectId,
    pub(crate) key_lineage: Option<ObjectId>,
    pub(crate) interval: Duration,
    pub(crate) began_at: Timestamp,
    pub(crate) recovered_at: Timestamp,
}

/// The silence that followed this recovered session, or `None` if the agent has another session
/// that is active or has beaten since. That one speaks for the agent when it ends.
///
/// This locks the session's user, so no beat or new session comes between the answer and the commit.
pub(crate) fn after(tx: &mut Tx, session_id: &ObjectId) -> Result<Option<Silence>> {
    // A recovered session never changes, and locking it before its user would break the lock order.
    let dead: ContinuitySession = tx.query(|db| continuity_sessions::table.find(session_id.as_str()).first(db))?;
    let Some(recovered_at) = dead.closed_at else { return Ok(None) };
    ownership::lock_owner(tx, &dead.user_id)?;
    if last_beat(tx, &dead.owner_repo, Status::Active)?.is_some() {
        return Ok(None);
    }
    let ended = [last_beat(tx, &dead.owner_repo, Status::Closed)?, last_beat(tx, &dead.owner_repo, Status::Recovered)?];
    let Some(last_heard) = ended.into_iter().flatten().max().filter(|at| *at < recovered_at) else { return Ok(None) };
    // Nobody can beat during an outage, so with real money the count starts again after one.
    let was_down = tx.mode() != Mode::Sandbox && recovered_at - dead.next_deadline_at > OUTAGE;
    Ok(Some(Silence {
        interval: dead.interval(),
        began_at: if was_down { recovered_at } else { last_heard },
        recovered_at,
        agent: dead.owner_repo,
        user_id: dead.user_id,
        key_lineage: dead.key_lineage,
    }))
}

fn last_beat(tx: &mut Tx, agent: &AgentId, among: Status) -> Result<Option<Timestamp>> {
    use continuity_sessions::{last_heartbeat_at, owner_repo, status};
    let sessions = continuity_sessions::table.filter(owner_repo.eq(agent.as_str())).filter(status.eq(among.as_str()));
    let latest = sessions.select(last_heartbeat_at).order(last_heartbeat_at.desc());
    Ok(tx.query(|db| latest.first(db).optional())?.map(Timestamp::from_millis))
}
