use agentpay_core::input::Limit;
use agentpay_core::{AgentId, Caller, ObjectId, Refusal};
use agentpay_store::operation::{Access, Operation, Route};
use agentpay_store::visibility::is_visible;
use agentpay_store::{Page, Result, Tx};
use diesel::prelude::*;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::attest::Attestation;
use super::referee::{self, referees};
use super::{Claim, ClaimStatus, work_claims};
use crate::history::{self, HistoryEvent};
use crate::instrument::{WhichOne, page_of};

allow_tables_to_appear_in_same_query!(work_claims, referees);

pub(super) fn operations() -> Vec<Operation> {
    vec![
        Route::get("/api/work", "list_work").summary("List work claims, newest first").access(Access::Open).reads(list),
        Route::get("/api/work/{id}", "get_work")
            .summary("Read a work claim, with its attestations and history")
            .access(Access::Open)
            .reads(get),
    ]
}

#[derive(Deserialize, Serialize, JsonSchema)]
struct ClaimsQuery {
    /// Only those with this agent as provider or buyer.
    repo: Option<AgentId>,
    status: Option<ClaimStatus>,
    #[serde(default)]
    limit: Limit,
    cursor: Option<ObjectId>,
}

fn list(tx: &mut Tx, caller: &Caller, query: &ClaimsQuery) -> Result<Page<Claim>> {
    use work_claims::{buyer_repo, provider_repo};
    let visible = is_visible(tx, caller, provider_repo)
        .or(is_visible(tx, caller, buyer_repo))
        .or(work_claims::is_public.eq(true))
        .or(work_claims::id.eq_any(referee::shown_to(caller)));
    let mut found = work_claims::table.filter(visible).into_boxed();
    if let Some(agent) = &query.repo {
        found = found.filter(provider_repo.eq(agent.as_str()).or(buyer_repo.eq(agent.as_str())));
    }
    page_of!(tx, work_claims, found, query, status)
}

/// In live mode, only parties and referees get the events.
#[derive(Serialize, JsonSchema)]
struct ClaimDetail {
    claim: Claim,
    attestations: Vec<Attestation>,
    events: Vec<HistoryEvent>,
}

fn get(tx: &mut Tx, caller: &Caller, WhichOne { id }: &WhichOne) -> Result<ClaimDetail> {
    let claim = Claim::find(tx, id)?;
    let events = match referee::is_involved(tx, caller, id, &claim.parties())? {
        true => history::of(tx, id)?,
        false if claim.is_public => Vec::new(),
        false => return Err(Refusal::not_found("Claim").into()),
    };
    Ok(ClaimDetail { attestations: claim.attestations(tx)?, claim, events })
}
