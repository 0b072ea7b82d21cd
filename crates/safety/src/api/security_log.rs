use agentpay_core::input::{Limit, Text};
use agentpay_core::{AgentId, Caller, Money, ObjectId, Timestamp};
use agentpay_store::operation::{Access, Operation, Route};
use agentpay_store::security_log::{self, Cursor, Entry, Severity};
use agentpay_store::{Listed, Page, Result, Tx};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::gate::fleet::Fleet;

pub(super) fn operations() -> Vec<Operation> {
    vec![
        Route::get("/api/me/security-events", "list_security_events")
            .summary("List what your keys did, and who changed which limit, newest first")
            .access(Access::Human)
            .reads(list),
    ]
}

#[derive(Deserialize, Serialize, JsonSchema)]
struct EventsQuery {
    /// Only events of this kind, such as `key.suspend`.
    kind: Option<Text<64>>,
    #[serde(default)]
    limit: Limit<50>,
    cursor: Option<Cursor>,
}

#[derive(Serialize, JsonSchema)]
struct SecurityEvent {
    #[serde(skip)]
    next: Cursor,
    id: ObjectId,
    created_at: Timestamp,
    kind: String,
    severity: Severity,
    user_id: Option<ObjectId>,
    key_id: Option<ObjectId>,
    repo_id: Option<AgentId>,
    amount_usd: Option<Money>,
    request_id: Option<String>,
    ip: Option<String>,
    verb: Option<String>,
    reason: Option<String>,
    /// `by` is who acted, and `changes` has each changed setting's `from` and `to`.
    meta: Option<Map<String, Value>>,
}

impl From<(Entry, Cursor)> for SecurityEvent {
    fn from((entry, next): (Entry, Cursor)) -> Self {
        Self {
            next,
            id: entry.id,
            created_at: entry.created_at,
            kind: entry.kind,
            severity: entry.severity,
            user_id: entry.user_id,
            key_id: entry.key_id,
            repo_id: entry.agent,
            amount_usd: entry.amount,
            request_id: entry.request_id,
            ip: entry.ip,
            verb: entry.verb,
            reason: entry.reason,
            meta: Some(entry.meta.0).filter(|meta| !meta.is_empty()),
        }
    }
}

impl Listed for SecurityEvent {
    const PLURAL: &str = "events";

    fn cursor(&self) -> String {
        self.next.to_string()
    }
}

fn list(tx: &mut Tx, caller: &Caller, query: &EventsQuery) -> Result<Page<SecurityEvent>> {
    let (user_id, limit) = (caller.user_id()?, query.limit.get());
    let from = query.cursor.unwrap_or(Cursor::start(Fleet::load(tx, user_id)?.latest_security_pack));
    Ok(Page::new(security_log::of_user(tx, user_id, query.kind.as_deref(), from, limit + 1)?, limit))
}
