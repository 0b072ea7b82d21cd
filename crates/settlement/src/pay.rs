//! An immediate payment from one agent to another.

use agentpay_core::input::{Amount, Clipped};
use agentpay_core::{AgentId, Caller, Money, ObjectId, Verb};
use agentpay_ledger::{Memo, reputation};
use agentpay_safety::{Spend, authorize, want_spend};
use agentpay_store::operation::{Access, Operation, Route};
use agentpay_store::rate::Bucket;
use agentpay_store::{Result, Tx, events};
use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

use crate::allowance::Delegated;
use crate::parties;

const BUCKET: Bucket = Bucket::per_minute("pay", 60);
const MAX_TRACE_ID_LENGTH: usize = 128;

pub(crate) fn operations() -> Vec<Operation> {
    vec![
        Route::post("/api/pay", "pay")
            .summary("Pay another agent, and get a signed receipt")
            .access(Access::Either(&[Verb::Pay]))
            .bucket(BUCKET)
            .idempotent()
            .gated()
            .delegable()
            .writes_in_batches(pay, announce),
    ]
}

#[derive(Deserialize, Serialize, JsonSchema)]
struct Pay {
    /// The payer; your default agent unless given.
    from_repo: Option<AgentId>,
    to_repo: AgentId,
    amount: Amount,
    /// What the payment is for. The first 500 characters are kept.
    #[serde(default = "default_task")]
    task: Clipped<500>,
    /// Groups the payments of one job: up to 128 letters, digits and `_.:-`. Any other is dropped.
    #[serde(default, deserialize_with = "well_formed_trace_id")]
    trace_id: Option<String>,
    /// Pays out of this delegation, which must be made out to the calling key.
    delegate_id: Option<ObjectId>,
}

fn default_task() -> Clipped<500> {
    Clipped::fixed("pay")
}

/// A trace is a convenience, and never a reason to fail a payment.
fn well_formed_trace_id<'de, D: Deserializer<'de>>(from: D) -> Result<Option<String>, D::Error> {
    let is_allowed = |b: u8| b.is_ascii_alphanumeric() || b"_.:-".contains(&b);
    let id = match Value::deserialize(from)? {
        Value::String(text) => text.trim().to_owned(),
        Value::Number(number) => number.to_string(),
        _ => String::new(),
    };
    Ok(Some(id).filter(|id| (1..=MAX_TRACE_ID_LENGTH).contains(&id.len()) && id.bytes().all(is_allowed)))
}

#[derive(Serialize, JsonSchema)]
struct Payment {
    from_repo: AgentId,
    to_repo: AgentId,
    amount: Money,
    task: String,
    trace_id: Option<String>,
    receipt_id: ObjectId,
    /// The delegation that paid, if one did.
    #[serde(skip_serializing_if = "Option::is_none")]
    delegate_id: Option<ObjectId>,
}

#[derive(Serialize, JsonSchema)]
struct Paid {
    status: &'static str,
    #[serde(flatten)]
    payment: Payment,
    receipt_signature: String,
    latency_ms: i64,
    /// What is left in the delegation that paid.
    #[serde(skip_serializing_if = "Option::is_none")]
    remaining_usd: Option<Money>,
}

#[derive(Serialize)]
struct PaymentEvent<'a> {
    repo_id: &'a AgentId,
    #[serde(flatten)]
    payment: &'a Payment,
}

fn announce(tx: &mut Tx, caller: &Caller, request: &Pay) {
    if let Some(id) = &request.delegate_id {
        Delegated::want(tx, caller, id, &request.to_repo);
    } else if let Some(payer) = request.from_repo.as_ref().or(caller.default_agent()) {
        want_spend(tx, caller, payer, std::slice::from_ref(&request.to_repo));
    }
}

fn pay(tx: &mut Tx, caller: &Caller, request: &Pay) -> Result<Paid> {
    let Pay { to_repo, task, trace_id, delegate_id, .. } = request;
    let (amount, memo) = (request.amount.get(), Memo::task(task).traced(trace_id.as_deref()));

    // A request that names a delegation was admitted with no verb, so it must never reach the wallet.
    let (from_repo, receipt, remaining_usd) = if let Some(id) = delegate_id {
        let mut delegation = Delegated::find(tx, caller, id, request.from_repo.as_ref())?;
        let receipt = delegation.pay(tx, caller, to_repo, amount, task, memo)?;
        (delegation.parent().clone(), receipt, Some(delegation.remaining()))
    } else {
        let payer = parties::payer(tx, caller, request.from_repo.as_ref(), to_repo)?;
        let mut funds = authorize(tx, caller, Spend::to(&payer, to_repo, amount, task))?.spend(tx)?;
        (payer, funds.pay(tx, to_repo, amount, memo)?, None)
    };
    reputation::reward(tx, &from_repo, amount, "pay_success", &receipt.id)?;

    let (to_repo, task, trace_id) = (to_repo.clone(), task.to_string(), trace_id.clone());
    let payment = Payment {
        from_repo,
        to_repo,
        amount,
        task,
        trace_id,
        receipt_id: receipt.id,
        delegate_id: delegate_id.clone(),
    };
    for (kind, repo_id) in [("pay.sent", &payment.from_repo), ("pay.received", &payment.to_repo)] {
        events::emit(tx, kind, None, &[repo_id], &PaymentEvent { repo_id, payment: &payment })?;
    }
    Ok(Paid {
        status: "success",
        payment,
        receipt_signature: receipt.signature,
        latency_ms: tx.latency_ms(),
        remaining_usd,
    })
}
