use agentpay_core::input::Limit;
use agentpay_core::{AgentId, Caller, ObjectId, Refusal};
use agentpay_store::operation::{Access, Operation, Route};
use agentpay_store::visibility::may_see;
use agentpay_store::{Listing, Page, Result, Tx};
use diesel::prelude::*;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Saga, SagaStep, Status, saga_steps, sagas};
use crate::history::{self, HistoryEvent};
use crate::instrument::{WhichOne, page_of};

pub(super) fn operations() -> Vec<Operation> {
    vec![
        Route::get("/api/saga", "list_sagas").summary("List sagas, newest first").access(Access::Open).reads(list),
        Route::get("/api/saga/{id}", "get_saga")
            .summary("Read a saga, with its steps and history")
            .access(Access::Open)
            .reads(get),
    ]
}

#[derive(Deserialize, Serialize, JsonSchema)]
struct SagasQuery {
    /// Only those that this agent owns.
    #[schemars(extend("x-aliases" = ["owner_repo"]))]
    repo: Option<AgentId>,
    status: Option<Status>,
    #[serde(default)]
    limit: Limit,
    cursor: Option<ObjectId>,
}

fn list(tx: &mut Tx, caller: &Caller, query: &SagasQuery) -> Result<Page<Saga>> {
    let visible = Listing::open_in_sandbox(tx, caller)
        .party(sagas::owner_repo)
        .linked::<SagaStep, _, _>(saga_steps::to_repo, saga_steps::saga_id);
    page_of!(tx, sagas, visible.naming(query.repo.as_ref()), query, status)
}

#[derive(Serialize, JsonSchema)]
struct SagaDetail {
    saga: Saga,
    /// In live mode a recipient sees only its own steps, and no history.
    steps: Vec<SagaStep>,
    events: Vec<HistoryEvent>,
}

fn get(tx: &mut Tx, caller: &Caller, WhichOne { id }: &WhichOne) -> Result<SagaDetail> {
    let saga: Saga = tx.get(id)?.ok_or_else(|| Refusal::not_found("Saga"))?;
    let all = SagaStep::all_of(tx, id)?;
    if may_see(tx, caller, &saga.owner_repo)? {
        return Ok(SagaDetail { saga, steps: all, events: history::of(tx, id)? });
    }
    let mut steps = Vec::new();
    for step in all {
        if may_see(tx, caller, &step.to_repo)? {
            steps.push(step);
        }
    }
    if steps.is_empty() {
        return Err(Refusal::not_found("Saga").into());
    }
    Ok(SagaDetail { saga, steps, events: Vec::new() })
}
