use agentpay_core::input::Limit;
use agentpay_core::{AgentId, Caller, ObjectId};
use agentpay_store::operation::{Access, Operation, Route};
use agentpay_store::visibility::is_visible;
use agentpay_store::{Page, Result, Tx};
use diesel::prelude::*;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{ContinuitySession, Status, continuity_sessions};
use crate::history::{self, HistoryEvent};
use crate::instrument::{WhichOne, page_of};
use crate::parties;

const MAX_EVENTS: i64 = 40;

pub(super) fn operations() -> Vec<Operation> {
    vec![
        Route::get("/api/continuity", "list_continuity_sessions")
            .summary("List continuity sessions, newest first")
            .access(Access::Open)
            .reads(list),
        Route::get("/api/continuity/{id}", "get_continuity_session")
            .summary("Read a continuity session, with its history")
            .access(Access::Open)
            .reads(get),
    ]
}

#[derive(Deserialize, Serialize, JsonSchema)]
struct ContinuitySessionsQuery {
    /// Only those with this agent as owner or successor.
    repo: Option<AgentId>,
    status: Option<Status>,
    #[serde(default)]
    limit: Limit,
    cursor: Option<ObjectId>,
}

fn list(tx: &mut Tx, caller: &Caller, query: &ContinuitySessionsQuery) -> Result<Page<ContinuitySession>> {
    use continuity_sessions::{owner_repo, successor_repo};
    let visible = is_visible(tx, caller, owner_repo).or(is_visible(tx, caller, successor_repo));
    let mut found = continuity_sessions::table.filter(visible).into_boxed();
    if let Some(agent) = &query.repo {
        found = found.filter(owner_repo.eq(agent.as_str()).or(successor_repo.eq(agent.as_str())));
    }
    page_of!(tx, continuity_sessions, found, query, status)
}

#[derive(Serialize, JsonSchema)]
struct ContinuitySessionDetail {
    session: ContinuitySession,
    events: Vec<HistoryEvent>,
}

fn get(tx: &mut Tx, caller: &Caller, WhichOne { id }: &WhichOne) -> Result<ContinuitySessionDetail> {
    let session = ContinuitySession::find(tx, id)?;
    parties::require_sight(tx, caller, &session.parties(), "Session")?;
    Ok(ContinuitySessionDetail { session, events: history::latest(tx, id, MAX_EVENTS)? })
}
