//! Stored replies, so that a repeated request gets its first answer and changes nothing.

use std::time::Duration;

use agentpay_core::{AgentId, Caller, Refusal, Timestamp};
use ring::digest::{SHA256, digest};
use serde_json::Value;

use crate::operation::Route;
use crate::{Result, Tx, ownership, record};

/// Half of a SHA-256 keeps the index small, and is still far beyond a chosen collision with
/// somebody else's key.
const HASH_LENGTH: usize = 16;
/// A key that has been pending for this long was left by a crash.
const PENDING_LAPSES_AFTER: Duration = Duration::from_secs(300);

record! {
    struct StoredReply in idempotency, Covered {
        key_hash: Vec<u8> => Binary,
        fingerprint: Vec<u8> => Binary,
        agent: Option<AgentId> => Nullable<Text>,
        /// Empty while a handler that runs in stages is at work.
        reply: String => Text,
        created_at: Timestamp => BigInt,
    }
}

impl StoredReply {
    fn has_lapsed(&self, now: Timestamp) -> bool {
        self.reply.is_empty() && self.created_at + PENDING_LAPSES_AFTER <= now
    }
}

/// What an earlier request with the same key has come to.
pub(crate) enum Earlier {
    Replied(String),
    Pending,
}

/// A request's idempotency key, and what it asked for.
#[derive(Clone, Debug)]
pub(crate) struct Idempotency {
    route: &'static str,
    key: String,
    fingerprint: Vec<u8>,
    /// Whom the key belongs to, where that is not the calling user.
    scope: Option<String>,
}

/// An idempotency key, in the form in which a handler may store it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct RequestKey {
    /// Stands for the key, its user and its route.
    pub hash: Vec<u8>,
    /// Stands for what was asked.
    pub fields: Vec<u8>,
}

impl Idempotency {
    pub(crate) fn new(route: &Route, key: &str, mut fields: Value) -> Self {
        let scope = route.idempotency_scope.and_then(|name| fields.get(name)).map(Value::to_string);
        // An optional field added by a later release must not change what a stored key means.
        drop_nulls(&mut fields);
        fields.sort_all_objects();
        Self { route: route.name, key: key.to_owned(), fingerprint: hash(&fields.to_string()), scope }
    }

    pub(crate) fn request_key(&self, caller: &Caller) -> RequestKey {
        RequestKey { hash: self.key_hash(caller), fields: self.fingerprint.clone() }
    }

    pub(crate) fn want(&self, tx: &mut Tx, caller: &Caller) {
        tx.want::<StoredReply>(&self.key_hash(caller));
    }

    /// What has become of this key, unless it is free.
    pub(crate) fn recall(&self, tx: &mut Tx, caller: &Caller) -> Result<Option<Earlier>> {
        let Some(stored) = self.load(tx, caller)?.filter(|it| !it.has_lapsed(tx.now())) else { return Ok(None) };
        if stored.fingerprint != self.fingerprint {
            let message = "This idempotency key was already used with other fields";
            return Err(Refusal::new(409, "idempotency_conflict", message).into());
        }
        if caller.pinned_agent().is_some_and(|pinned| stored.agent.as_ref() != Some(pinned)) {
            let message = "This idempotency key was used by an agent that this key can't act as";
            return Err(Refusal::forbidden("repo_forbidden", message).into());
        }
        Ok(Some(if stored.reply.is_empty() { Earlier::Pending } else { Earlier::Replied(stored.reply) }))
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

    /// Makes the key pending, and returns the time that identifies this claim on it.
    pub(crate) fn claim(&self, tx: &mut Tx, caller: &Caller) -> Result<Timestamp> {
        tx.trail.agent = caller.pinned_agent().cloned();
        self.remember(tx, caller, String::new()).map(|()| tx.now())
    }

    /// Whether a claim on the key still stands. It takes no lock, so a snapshot will do.
    pub(crate) fn is_pending(&self, tx: &mut Tx, caller: &Caller) -> Result<bool> {
        let stored = tx.get::<StoredReply>(&self.key_hash(caller))?;
        Ok(stored.is_some_and(|it| it.reply.is_empty() && !it.has_lapsed(tx.now())))
    }

    /// Ends a claim with its reply, or with none frees the key. A later request's claim is left alone.
    pub(crate) fn resolve(&self, tx: &mut Tx, caller: &Caller, claim: Timestamp, reply: Option<&str>) -> Result<()> {
        caller.user().map(|user| ownership::lock_owner(tx, &user.id)).transpose()?;
        let ours = self.load(tx, caller)?.filter(|it| it.reply.is_empty() && it.created_at == claim);
        match (ours, reply) {
            (Some(stored), Some(reply)) => tx.put(StoredReply { reply: reply.to_owned(), ..stored }),
            (Some(stored), None) => tx.put(StoredReply { created_at: Timestamp::default(), ..stored }),
            (None, _) => Ok(()),
        }
    }

    fn load(&self, tx: &mut Tx, caller: &Caller) -> Result<Option<StoredReply>> {
        if self.scope.is_some() || caller.user().is_none() {
            // No owner's lock makes these duplicates take turns.
            tx.lock_name(&self.key)?;
        }
        tx.get(&self.key_hash(caller))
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
