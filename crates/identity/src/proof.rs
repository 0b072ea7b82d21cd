//! Proving a claim to an id by push access to the repository of that name.

use agentpay_core::{AgentId, ObjectId};
use agentpay_outbound::forge::Kind;
use agentpay_store::{Error, Queue, Result};

use crate::oauth::{LinkedForge, Provider};

/// What the user's linked forges said.
pub(crate) enum Proof {
    PushAccess(Provider),
    /// With a sentence for each forge that was asked.
    Lacking(Vec<String>),
}

impl Proof {
    pub(crate) const NONE: Self = Self::Lacking(Vec::new());

    pub(crate) async fn seek(queue: &Queue, user_id: &ObjectId, agent: &AgentId) -> Result<Self> {
        let mut answers = Vec::new();
        for kind in [Kind::GitHub, Kind::GitLab] {
            let Some(mut linked) = LinkedForge::find(queue, user_id, kind).await? else { continue };
            let provider = Provider::from(kind);
            answers.push(match linked.ask(|forge| async move { forge.repo(agent.as_str()).await }).await {
                Ok(Some(repo)) if repo.can_push => return Ok(Self::PushAccess(provider)),
                Ok(Some(_)) => format!("{} says that you can't push to it", provider.title()),
                Ok(None) => format!("{} shows you no such repository", provider.title()),
                Err(Error::Refused(refusal)) => refusal.message().to_owned(),
                Err(fault) => return Err(fault),
            });
        }
        Ok(Self::Lacking(answers))
    }
}
