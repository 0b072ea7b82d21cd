//! How an id comes to have an owner.

use agentpay_core::{AgentId, Mode, ObjectId, Refusal};
use agentpay_store::ownership::{self, lock_owner, owner_of};
use agentpay_store::{Result, Tx};

use crate::IdentitySettings;

/// Makes `agent` the user's default, claiming it first if nobody owns it.
/// Refuses with 403 `repo_forbidden` if it is another's, or needs a proof that the user lacks.
pub fn bind_default_agent(tx: &mut Tx, user_id: &ObjectId, agent: &AgentId) -> Result<()> {
    let mut user = lock_owner(tx, user_id)?;
    claim(tx, user_id, agent)?;
    user.default_repo = Some(agent.clone());
    tx.put(user)
}

/// Gives an unowned id to a signed-in human, whose lock the caller holds.
pub(crate) fn claim(tx: &mut Tx, user_id: &ObjectId, agent: &AgentId) -> Result<()> {
    let obstacle = match owner_of(tx, agent)? {
        Some(owner) if owner == *user_id => return Ok(()),
        Some(_) => Some(format!("{agent} belongs to another user")),
        None => why_proof_is_needed(tx, user_id, agent)?.map(|why| {
            format!(
                "{agent} {why}. To claim it, prove push access through your linked forge, \
                 or ask the operator to assign it to you"
            )
        }),
    };
    match obstacle {
        Some(message) => Err(Refusal::forbidden("repo_forbidden", message).into()),
        None => ownership::assign(tx, agent, user_id),
    }
}

fn why_proof_is_needed(tx: &mut Tx, user_id: &ObjectId, agent: &AgentId) -> Result<Option<&'static str>> {
    if tx.mode() == Mode::Sandbox {
        return Ok(None);
    }
    // Two strangers must not both be the first to use an `owner/`.
    tx.lock_name(&agent.namespace().to_ascii_lowercase())?;
    Ok(if IdentitySettings::of(tx).always_require_proof {
        Some("needs proof of ownership, as every id here does")
    } else if ownership::shares_namespace_with_others(tx, agent, user_id)? {
        Some("has an owner/ part that another user already uses")
    } else if agentpay_ledger::has_money_under(tx, agent)? {
        Some("already holds or awaits money")
    } else {
        None
    })
}

/// Gives an id to a user on the operator's word. Returns its previous owner, if that was another.
pub(crate) fn assign(tx: &mut Tx, agent: &AgentId, user_id: &ObjectId, force: bool) -> Result<Option<ObjectId>> {
    tx.lock_name(&agent.folded())?;
    let previous = owner_of(tx, agent)?.filter(|owner| owner != user_id);
    previous.iter().for_each(|owner| tx.want::<ownership::Owner>(owner));
    lock_owner(tx, user_id)?;
    if let Some(previous) = &previous {
        if !force {
            let message = format!("{agent} belongs to {previous}; /api/admin/assign with force: true takes it away");
            return Err(Refusal::new(409, "repo_taken", message).into());
        }
        let mut loser = lock_owner(tx, previous)?;
        loser.default_repo.take_if(|default| default.folded() == agent.folded());
        tx.put(loser)?;
    }
    ownership::assign(tx, agent, user_id).map(|()| previous)
}
