//! Stored replies, so that a repeated request gets its first answer and changes nothing.

use std::time::Duration;

use agentpay_core::{AgentId, Caller, Refusal, Timestamp};
use ring::digest::{SHA256, digest};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::operation::Route;
use crate::packs::{Pack, Shelf};
use crate::{Result, Tx, ownership, record};

/// This much of a SHA-256 leaves no padding in PostgreSQL's row or index, and is still far beyond a chosen
/// collision with somebody else's key.
const KEY_HASH_LENGTH: usize = 14;
/// A fingerprint only tells a caller's requests from each other, so a collision is of no use to anyone.
const FINGERPRINT_LENGTH: usize = 8;
/// A key that has been pending for this long was left by a crash.
const PENDING_LAPSES_AFTER: Duration = Duration::from_secs(300);

pub(crate) static REPLIES: Shelf = Shelf::new("reply_packs");

record! {
    /// Keys fall at random, so each request rewrites a page of these. They hold as little as they can.
    struct UsedKey in idempotency, Covered {
        key_hash: Vec<u8> => Binary,
        /// A handler that runs in stages is still at work.
        is_pending: bool => Bool,
        pack: i64 => BigInt,
    }
}

#[derive(Serialize, Deserialize)]
struct StoredReply<'a> {
    key_hash: &'a [u8],
    fingerprint: &'a [u8],
    agent: Option<&'a str>,
    reply: &'a str,
    created_at: i64,
}

impl<'a> StoredReply<'a> {
    /// There is none if the pack was pruned after the key was read.
    fn find(pack: &'a Pack, key_hash: &[u8]) -> Result<Option<Self>> {
        Ok(pack.items::<Self>()?.into_iter().rfind(|it| it.key_hash == key_hash))
    }

    fn save(&self, tx: &mut Tx) -> Result<()> {
        let pack = REPLIES.add(tx, self)?;
        tx.put(UsedKey { key_hash: self.key_hash.to_vec(), is_pending: self.reply.is_empty(), pack })
    }

    fn is_old_enough_to_lapse(&self, now: Timestamp) -> bool {
        Timestamp::from_millis(self.created_at) + PENDING_LAPSES_AFTER <= now
    }
}

pub(crate) fn keys_in(pack: &Pack) -> Result<Vec<Vec<u8>>> {
    Ok(pack.items::<StoredReply>()?.iter().map(|stored| stored.key_hash.to_vec()).collect())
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
        let fingerprint = hash(&fields.to_string(), FINGERPRINT_LENGTH);
        Self { route: route.name, key: key.to_owned(), fingerprint, scope }
    }

    pub(crate) fn request_key(&self, caller: &Caller) -> RequestKey {
        RequestKey { hash: self.key_hash(caller), fields: self.fingerprint.clone() }
    }

    pub(crate) fn want(&self, tx: &mut Tx, caller: &Caller) {
        tx.want::<UsedKey>(&self.key_hash(caller));
    }

    /// What has become of this key, unless it is free.
    pub(crate) fn recall(&self, tx: &mut Tx, caller: &Caller) -> Result<Option<Earlier>> {
        let Some(used) = self.load(tx, caller)? else { return Ok(None) };
        let pack = REPLIES.get(tx, used.pack)?;
        let Some(stored) = StoredReply::find(&pack, &used.key_hash)? else { return Ok(None) };
        if used.is_pending && stored.is_old_enough_to_lapse(tx.now()) {
            return Ok(None);
        }
        if stored.fingerprint != self.fingerprint {
            let message = "This idempotency key was already used with other fields";
            return Err(Refusal::new(409, "idempotency_conflict", message).into());
        }
        if caller.pinned_agent().is_some_and(|pinned| stored.agent != Some(pinned.as_str())) {
            let message = "This idempotency key was used by an agent that this key can't act as";
            return Err(Refusal::forbidden("repo_forbidden", message).into());
        }
        Ok(Some(if used.is_pending { Earlier::Pending } else { Earlier::Replied(stored.reply.to_owned()) }))
    }

    /// Stores the reply. An empty one makes the key pending.
    pub(crate) fn remember(&self, tx: &mut Tx, caller: &Caller, reply: &str) -> Result<()> {
        // A pinned key can replay its own request, even one that acted as no agent.
        let (key_hash, agent) = (&self.key_hash(caller), caller.pinned_agent().or(tx.trail.agent.as_ref()).cloned());
        let (agent, created_at) = (agent.as_ref().map(AgentId::as_str), tx.now().millis());
        StoredReply { key_hash, fingerprint: &self.fingerprint, agent, reply, created_at }.save(tx)
    }

    /// Makes the key pending, and returns the time that identifies this claim on it.
    pub(crate) fn claim(&self, tx: &mut Tx, caller: &Caller) -> Result<Timestamp> {
        self.remember(tx, caller, "").map(|()| tx.now())
    }

    /// Whether a claim on the key still stands. It takes no lock, so a snapshot will do.
    pub(crate) fn is_pending(&self, tx: &mut Tx, caller: &Caller) -> Result<bool> {
        let Some(used) = tx.get::<UsedKey>(&self.key_hash(caller))?.filter(|it| it.is_pending) else {
            return Ok(false);
        };
        let pack = REPLIES.get(tx, used.pack)?;
        Ok(StoredReply::find(&pack, &used.key_hash)?.is_some_and(|stored| !stored.is_old_enough_to_lapse(tx.now())))
    }

    /// Ends a claim with its reply, or with none frees the key. A later request's claim is left alone.
    pub(crate) fn resolve(&self, tx: &mut Tx, caller: &Caller, claim: Timestamp, reply: Option<&str>) -> Result<()> {
        caller.user().map(|user| ownership::lock_owner(tx, &user.id)).transpose()?;
        let Some(used) = self.load(tx, caller)?.filter(|it| it.is_pending) else { return Ok(()) };
        let pack = REPLIES.get(tx, used.pack)?;
        let ours = StoredReply::find(&pack, &used.key_hash)?.filter(|it| it.created_at == claim.millis());
        match (ours, reply) {
            (Some(stored), Some(reply)) => StoredReply { reply, ..stored }.save(tx),
            (Some(stored), None) => StoredReply { created_at: 0, ..stored }.save(tx),
            (None, _) => Ok(()),
        }
    }

    fn load(&self, tx: &mut Tx, caller: &Caller) -> Result<Option<UsedKey>> {
        if self.scope.is_some() || caller.user().is_none() {
            // No owner's lock makes these duplicates take turns.
            tx.lock_name(&self.key)?;
        }
        tx.get(&self.key_hash(caller))
    }

    fn key_hash(&self, caller: &Caller) -> Vec<u8> {
        let user = caller.user().map(|user| user.id.as_str());
        let scope = self.scope.as_deref().or(user).unwrap_or("operator");
        hash(&format!("{scope}\0{}\0{}", self.route, self.key), KEY_HASH_LENGTH)
    }
}

fn hash(text: &str, length: usize) -> Vec<u8> {
    digest(&SHA256, text.as_bytes()).as_ref().iter().copied().take(length).collect()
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
