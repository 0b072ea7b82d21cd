use agentpay_core::input::{Limit, Text};
use agentpay_core::{AgentId, Caller, ObjectId, keyword};
use agentpay_store::{Page, Result, Tx};
use diesel::prelude::*;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Message, messages};
use crate::reader;

keyword! {
    enum Tray {
        Waiting = "waiting",
        Acked = "acked",
        Dead = "dead",
        Expired = "expired",
        Sent = "sent",
    }
}

#[derive(Deserialize, Serialize, JsonSchema)]
pub(super) struct MessagesQuery {
    /// The agent that acts; your default agent unless given.
    from_repo: Option<AgentId>,
    /// `sent` lists what you sent, and the others your inbox. Left out, it lists both.
    state: Option<Tray>,
    thread_id: Option<Text<128>>,
    #[serde(default)]
    limit: Limit,
    cursor: Option<ObjectId>,
}

pub(super) fn list(tx: &mut Tx, caller: &Caller, query: &MessagesQuery) -> Result<Page<Message>> {
    let (agent, limit) = (reader(tx, caller, query.from_repo.as_ref())?, query.limit.get());
    let (from_me, to_me) = (messages::from_repo.eq(agent.as_str()), messages::to_repo.eq(agent.as_str()));
    let all = messages::table.into_boxed();
    let mut found = match query.state {
        None => all.filter(from_me.or(to_me)),
        Some(Tray::Sent) => all.filter(from_me),
        Some(tray) => all.filter(to_me).filter(messages::state.eq(tray.as_str())),
    };
    if let Some(thread_id) = query.thread_id.as_deref() {
        found = found.filter(messages::thread_id.eq(thread_id));
    }
    if let Some(cursor) = &query.cursor {
        found = found.filter(messages::id.lt(cursor.as_str()));
    }
    Ok(Page::of(tx.query(|db| found.order(messages::id.desc()).limit(limit + 1).load(db))?, limit))
}
