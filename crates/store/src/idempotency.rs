//! Stored replies, so that a repeated request gets its first answer and changes nothing.

use agentpay_core::{AgentId, Caller, Refusal, Timestamp};
use ring::digest::{SHA256, digest};
use serde_json::Value;

use crate::operation::Route;
use crate::{Result, Tx, record};

/// Half of a SHA-256 keeps the index small, and is still far beyond a chosen collision with
/// somebody else's key.
const HASH_LENGTH: usize = 16;

record! {
    struct StoredReply in idempotency, Covered {
        key_hash: Vec<u8> => Binary,
        fingerprint: Vec<u8> => Binary,
        agent: Option<AgentId> => Nullable<Text>,
        reply: String => Text,
        created_at: Timestamp => BigInt,
    }
}

/// A request's idempotency key, and what it asked for.
#[derive(Debug)]
pub(crate) struct Idempotency {
    route: &'static str,
    key: String,
    fingerprint: Vec<u8>,
    /// Whom the key belongs to, where that is not the calling user.
    scope: Option<String>,
}

impl Idempotency {
    pub(crate) fn new(route: &Route, key: &str, mut fields: Value) -> Self {
        let scope = route.idempotency_scope.and_then(|name| fields.get(name)).map(Value::to_string);
        // An optional field added by a later release must not change what a stored key means.
        drop_nulls(&mut fields);
        fields.sort_all_objects();
        Self { route: route.name, key: key.to_owned(), fingerprint: hash(&fields.to_string()), scope }
    }

    pub(crate) fn want(&self, tx: &mut Tx, caller: &Caller) {
        tx.want::<StoredReply>(&self.key_hash(caller));
    }

    /// The reply that this key has already earned, if any.
    pub(crate) fn recall(&self, tx: &mut Tx, caller: &Caller) -> Result<Option<String>> {
        if self.scope.is_some() || caller.user().is_none() {
            // No owner's lock makes these duplicates take turns.
            tx.lock_name(&self.key)?;
        }
        let Some(stored) = tx.get::<StoredReply>(&self.key_hash(caller))? else { return Ok(None) };
        if stored.fingerprint != self.fingerprint {
            let message = "This idempotency key was already used with other fields";
            return Err(Refusal::new(409, "idempotency_conflict", message).into());
        }
        if caller.pinned_agent().is_some_and(|pinned| stored.agent.as_ref() != Some(pinned)) {
            let message = "This idempotency key was used by an agent that this key can't act as";
            return Err(Refusal::forbidden("repo_forbidden", message).into());
        }
        Ok(Some(stored.reply))
    }

    pub(crate) fn remember(&self, tx: &mut Tx, caller: &Caller, reply: String) -> Result<()> {
        tx.put(StoredReply {
            key_hash: self.key_hash(caller),
            fingerprint: self.fingerprint.clone(),
            agent: tx.trail.agent.clone(),
            reply,
            created_at: tx.now(),
        })
    }

    fn key_hash(&self, caller: &Caller) -> Vec<u8> {
        let user = caller.user().map(|user| user.id.as_str());
        let scope = self.scope.as_deref().or(user).unwrap_or("operator");
        hash(&format!("{scope}\0{}\0{}", self.route, self.key))
    }
}

fn hash(text: &str) -> Vec<u8> {
    digest(&SHA256, text.as_bytes()).as_ref().iter().copied().take(HASH_LENGTH).collect()
}

fn drop_nulls(value: &mut Value) {
    match value {
        Value::Object(fields) => {
            fields.retain(|_, field| !field.is_null());
            fields.values_mut().for_each(drop_nulls);
        }
        Value::Array(items) => items.iter_mut().for_each(drop_nulls),
        _ => {}
    }
}
