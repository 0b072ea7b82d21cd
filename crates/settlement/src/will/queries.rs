use agentpay_core::input::Limit;
use agentpay_core::{AgentId, Caller, ObjectId, Verb};
use agentpay_store::operation::{Access, Operation, Route};
use agentpay_store::{Listing, Page, Result, Tx, ownership};
use diesel::prelude::*;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::execution::{WillExecution, will_executions};
use super::{WhoseWill, Will, WillView};
use crate::instrument::page_of;

pub(super) fn operations() -> Vec<Operation> {
    vec![
        Route::get("/api/will", "get_will")
            .summary("Read the will of one of your agents")
            .access(Access::Either(&[Verb::Read]))
            .reads(get),
        Route::get("/api/will/executions", "list_will_executions")
            .summary("List what your agents' wills have paid, newest first")
            .access(Access::Either(&[Verb::Read]))
            .reads(list),
    ]
}

fn get(tx: &mut Tx, caller: &Caller, WhoseWill { repo }: &WhoseWill) -> Result<WillView> {
    let Some(agent) = ownership::look_at(tx, caller, repo.as_ref())? else { return Ok(None.into()) };
    Will::of(tx, &agent, caller.user_id()?).map(WillView::from)
}

#[derive(Deserialize, Serialize, JsonSchema)]
struct WillExecutionsQuery {
    /// Only this agent's.
    repo: Option<AgentId>,
    #[serde(default)]
    limit: Limit<20>,
    cursor: Option<ObjectId>,
}

fn list(tx: &mut Tx, caller: &Caller, query: &WillExecutionsQuery) -> Result<Page<WillExecution>> {
    if let Some(agent) = &query.repo {
        ownership::require_control(tx, caller, agent)?;
    }
    let visible = Listing::private(caller).party(will_executions::from_repo);
    page_of!(tx, will_executions::table.into_boxed(), visible.naming(query.repo.as_ref()), query)
}
