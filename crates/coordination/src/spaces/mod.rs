//! A space holds files and locks for its members. Its row's lock covers all three.

mod members;
mod routes;

use agentpay_core::{AgentId, Caller, ObjectId, Refusal, Timestamp};
use agentpay_store::{Listed, Result, Tx, record};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub(crate) use members::share_a_space;
pub(crate) use routes::operations;

use crate::names::Prefix;
use crate::{actor, reader};
use members::{Level, Member};

record! {
    /// A home for files and locks.
    #[derive(Serialize, JsonSchema)]
    pub(crate) struct Space in spaces, Locked {
        pub(crate) id: ObjectId => Text,
        name: String => Text,
        owner_repo: AgentId => Text,
        /// The user whose quota it counts in.
        #[serde(skip)]
        created_by: ObjectId => Text,
        /// The sizes of its files, added up.
        pub(crate) used_bytes: i64 => BigInt,
        pub(crate) file_count: i64 => BigInt,
        #[serde(skip)]
        pub(crate) last_version: i64 => BigInt,
        #[serde(skip)]
        pub(crate) last_fence: i64 => BigInt,
        created_at: Timestamp => BigInt,
    }
}

impl Listed for Space {
    const PLURAL: &str = "spaces";

    fn cursor(&self) -> String {
        self.id.to_string()
    }
}

#[derive(Deserialize, Serialize, JsonSchema)]
struct WhichSpace {
    id: ObjectId,
    /// The agent that acts; your default agent unless given.
    from_repo: Option<AgentId>,
}

/// A space, as one of its members has it now. In a writing transaction it is locked.
pub(crate) struct Visit {
    pub(crate) space: Space,
    pub(crate) agent: AgentId,
    /// The part of the space that this member has.
    pub(crate) prefix: Prefix,
    level: Level,
}

impl Visit {
    pub(crate) fn to_read(tx: &mut Tx, caller: &Caller, id: &ObjectId, from_repo: Option<&AgentId>) -> Result<Self> {
        let agent = reader(tx, caller, from_repo)?;
        Self::by(tx, id, agent)
    }

    pub(crate) fn to_write(tx: &mut Tx, caller: &Caller, id: &ObjectId, from_repo: Option<&AgentId>) -> Result<Self> {
        let agent = actor(tx, caller, from_repo)?;
        let visit = Self::by(tx, id, agent)?;
        if visit.level != Level::Write {
            return Err(Refusal::forbidden("space_read_only", "You may only read this space").into());
        }
        Ok(visit)
    }

    /// To anyone but a member, a space is not there.
    fn by(tx: &mut Tx, id: &ObjectId, agent: AgentId) -> Result<Self> {
        let space = tx.get::<Space>(id)?;
        let (space, member) = space.zip(Member::find(tx, id, &agent)?).ok_or_else(|| Refusal::not_found("Space"))?;
        Ok(Self { space, agent, prefix: member.path_prefix.unwrap_or_default(), level: member.access })
    }

    pub(crate) fn require_owner(&self) -> Result<(), Refusal> {
        if self.agent != self.space.owner_repo {
            return Err(Refusal::forbidden("repo_forbidden", "Only the space's owner can do this"));
        }
        Ok(())
    }

    /// Refuses a path or prefix outside the member's own, in the same words whether or not anything is there.
    pub(crate) fn require_reach(&self, path: &str) -> Result<(), Refusal> {
        if !self.prefix.covers(path) {
            return Err(Refusal::new(404, "not_found", format!("You have only the paths that start {}", self.prefix)));
        }
        Ok(())
    }
}
