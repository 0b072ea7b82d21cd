use agentpay_core::input::{Cap, Clipped, Flag, List, Text, Whole};
use agentpay_core::{AgentId, AgentPattern, Caller, Scopes, Verb};
use agentpay_store::operation::{Access, Operation, Route};
use agentpay_store::security_log::{Entry, Severity};
use agentpay_store::{Result, Tx, ownership};
use schemars::JsonSchema;
use secrecy::{ExposeSecret, SecretString};
use serde::{Deserialize, Serialize};

use crate::keys::{ApiKey, KEY_CREATION, KeyView, Preset, choose_verbs};

const TEN_YEARS: i64 = 10 * 365 * 24 * 3600;

pub(super) fn operations() -> Vec<Operation> {
    vec![
        Route::post("/api/me/keys", "create_key")
            .summary("Make an API key, whose secret is shown once")
            .access(Access::Human)
            .idempotent()
            .shows_once("key")
            .writes(create_key),
    ]
}

/// A key that is given no preset and no verbs is read-only.
#[derive(Deserialize, Serialize, JsonSchema)]
struct CreateKey {
    #[serde(default = "default_label")]
    label: Clipped<64>,
    preset: Option<Preset>,
    /// Replaces the preset's verbs. Unknown ones are dropped.
    #[serde(default)]
    #[schemars(extend("x-aliases" = ["scopes", "scope"]))]
    verbs: List<Text<64>>,
    /// Gives the key every verb.
    #[serde(default)]
    #[schemars(extend("x-aliases" = ["legacy", "unscoped"]))]
    full: Flag,
    /// The most that one request may spend.
    max_amount_usd: Option<Cap<1_000_000_000>>,
    /// Whom the key may pay. Anyone, if left out.
    #[serde(default)]
    to_repo_allow: List<AgentPattern>,
    /// Pins the key, which then acts only as this agent.
    repo: Option<AgentId>,
    /// The key expires this long from now.
    ttl_seconds: Option<Whole<1, TEN_YEARS>>,
}

fn default_label() -> Clipped<64> {
    Clipped::fixed("agent")
}

#[derive(Serialize, JsonSchema)]
struct KeyCreated {
    /// The secret. It is never stored, so a replay of this request has null here.
    key: Option<String>,
    #[serde(flatten)]
    view: KeyView,
    scopes_persisted: bool,
    available_verbs: &'static [Verb],
}

fn create_key(tx: &mut Tx, caller: &Caller, request: &CreateKey) -> Result<KeyCreated> {
    let mut scopes = Scopes::default();
    scopes.verbs = choose_verbs(&request.verbs, request.preset).filter(|_| !request.full.get());
    scopes.max_amount = request.max_amount_usd.map(Cap::get);
    scopes.recipients = request.to_repo_allow.to_vec();

    let (mut key, secret) = ApiKey::new(tx, caller.user_id()?, &request.label, scopes)?;
    key.expires_at = request.ttl_seconds.map(|ttl| tx.now() + ttl.seconds());
    if request.repo.is_some() {
        key.pinned_agent = Some(ownership::act_as(tx, caller, "repo", request.repo.as_ref())?);
    }
    key.check_room(tx)?;
    count_creation(tx, caller, &key)?;
    Entry::new(caller, "key.create", Severity::Info).key(&key.id).because(key.scopes.to_string()).record(tx)?;
    reveal(tx, key, &secret)
}

/// Counted in the handler, not by the route: the pin decides whose allowance it is.
fn count_creation(tx: &mut Tx, caller: &Caller, key: &ApiKey) -> Result<()> {
    let subject = match &key.pinned_agent {
        Some(agent) => format!("{} {}", key.user_id, agent.folded()),
        None => key.user_id.to_string(),
    };
    KEY_CREATION.take(tx, caller, &subject)
}

fn reveal(tx: &mut Tx, key: ApiKey, secret: &SecretString) -> Result<KeyCreated> {
    tx.put(key.clone())?;
    Ok(KeyCreated {
        key: Some(secret.expose_secret().to_owned()),
        view: KeyView::of(key, tx.now()),
        scopes_persisted: true,
        available_verbs: Verb::ALL,
    })
}
