use agentpay_core::input::{Cap, Flag, List, Patch, Text};
use agentpay_core::{AgentId, AgentPattern, Caller, Role};
use agentpay_store::operation::{Access, Operation, Route};
use agentpay_store::security_log::{Entry, Severity};
use agentpay_store::{Result, Tx, ownership};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::WhichAgent;
use crate::gate::Policy;
use crate::wallet::Wallet;

pub(super) fn operations() -> Vec<Operation> {
    vec![
        Route::get("/api/me/policy", "get_policy")
            .summary("Read an agent's spending policy")
            .access(Access::Human)
            .reads(get_policy)
            .for_members(Role::Viewer),
        Route::post("/api/me/policy", "set_policy")
            .summary("Change whom an agent may pay, how much at a time, and what for")
            .access(Access::Human)
            .writes(set_policy),
    ]
}

#[derive(Serialize, JsonSchema)]
struct PolicyReply {
    default_repo: Option<AgentId>,
    repo_id: Option<AgentId>,
    /// Null if you name no agent and have no default.
    policy: Option<Policy>,
}

fn get_policy(tx: &mut Tx, caller: &Caller, query: &WhichAgent) -> Result<PolicyReply> {
    let repo_id = ownership::look_at(tx, caller, query.repo.as_ref())?;
    let policy = repo_id.as_ref().map(|agent| Wallet::load(tx, agent)).transpose()?.map(|it| it.policy.0);
    Ok(PolicyReply { default_repo: caller.default_agent().cloned(), repo_id, policy })
}

/// A field that is left out stays as it is. Null or empty removes that rule.
#[derive(Default, Deserialize, Serialize, JsonSchema)]
#[serde(default)]
struct SetPolicy {
    /// One of your agents; your default unless given.
    #[schemars(extend("x-aliases" = ["repo_id"]))]
    repo: Option<AgentId>,
    blocked: Patch<Flag>,
    max_amount: Patch<Cap<1_000_000_000>>,
    allow_to: Patch<List<AgentPattern, 256>>,
    deny_to: Patch<List<AgentPattern, 256>>,
    task_prefixes: Patch<List<Text<200>>>,
    /// The same rules, nested as they are in a reply.
    #[schemars(with = "Option<Policy>")]
    policy: Option<Box<Self>>,
}

fn set_policy(tx: &mut Tx, caller: &Caller, request: &SetPolicy) -> Result<PolicyReply> {
    let agent = ownership::act_as(tx, caller, "repo", request.repo.as_ref())?;
    let mut wallet = Wallet::load(tx, &agent)?;
    let before = wallet.policy.0.clone();
    for rules in request.policy.as_deref().into_iter().chain([request]) {
        let policy = &mut wallet.policy.0;
        rules.blocked.apply(&mut policy.blocked, |it| it.get());
        rules.max_amount.apply(&mut policy.max_amount, |it| Some(it.get()));
        rules.allow_to.apply(&mut policy.allow_to, |it| it.to_vec());
        rules.deny_to.apply(&mut policy.deny_to, |it| it.to_vec());
        rules.task_prefixes.apply(&mut policy.task_prefixes, |it| it.iter().map(|it| it.to_string()).collect());
    }
    let policy = wallet.policy.0.clone();
    tx.put(wallet)?;
    Entry::new(caller, "policy.updated", Severity::Info).about(&agent).changing(&before, &policy).record(tx)?;
    Ok(PolicyReply { default_repo: caller.default_agent().cloned(), repo_id: Some(agent), policy: Some(policy) })
}
