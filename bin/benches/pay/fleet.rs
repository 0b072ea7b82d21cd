//! The agents that pay each other, made through the API as an operator and its users would.

use anyhow::{Context, Result};
use futures_util::future::try_join_all;
use serde_json::{Value, json};

use crate::CONNECTIONS;
use crate::load::Connection;

pub(crate) const AGENTS: usize = 10_000;
const AGENTS_PER_OWNER: usize = 10;
const NEVER_REACHED: u32 = 1_000_000;

pub(crate) struct Fleet {
    pub(crate) address: String,
    pub(crate) agents: Vec<Agent>,
}

pub(crate) struct Agent {
    pub(crate) id: String,
    /// The header that carries its key.
    pub(crate) authorization: String,
}

impl Fleet {
    pub(crate) async fn create(address: &str, admin_secret: &str) -> Result<Self> {
        let admin = &format!("x-admin-cleanup-key: {admin_secret}");
        let workers = (0..CONNECTIONS).map(|first| async move {
            let (mut connection, mut agents) = (Connection::open(address).await?, Vec::new());
            for owner in (first..AGENTS / AGENTS_PER_OWNER).step_by(CONNECTIONS) {
                agents.extend(create_owner(&mut connection, admin, owner).await?);
            }
            anyhow::Ok(agents)
        });
        Ok(Self { address: address.to_owned(), agents: try_join_all(workers).await?.into_iter().flatten().collect() })
    }
}

/// Sets every kind of limit, so that no stage of the gate has nothing to check.
async fn create_owner(connection: &mut Connection, admin: &str, owner: usize) -> Result<Vec<Agent>> {
    let mut post = async |path: &str, header: &str, body: Value| {
        anyhow::Ok(serde_json::from_slice::<Value>(connection.post(path, header, &body.to_string()).await?)?)
    };
    let text =
        |reply: &Value, field: &str| reply.get(field).and_then(Value::as_str).map(str::to_owned).context("no secret");

    let user = post("/api/admin/users", admin, json!({ "email": format!("owner-{owner}@example.com") })).await?;
    let cookie = &format!("cookie: a2a_session={}", text(&user, "session_token")?);
    post("/api/me/fleet", cookie, json!({ "daily_budget": NEVER_REACHED, "monthly_budget": NEVER_REACHED })).await?;
    post("/api/me/approval-settings", cookie, json!({ "approve_over_usd": 100 })).await?;

    let mut agents = Vec::new();
    for id in (0..AGENTS_PER_OWNER).map(|n| format!("team-{owner}/agent-{n}")) {
        let scopes = json!({ "repo": id, "preset": "pay", "max_amount_usd": 1, "to_repo_allow": ["team-*"] });
        let key = post("/api/me/keys", cookie, scopes).await?;
        let caps = json!({
            "repo": id, "daily_budget": NEVER_REACHED, "velocity_max_usd": NEVER_REACHED, "velocity_max_tx": NEVER_REACHED,
        });
        post("/api/me/safety", cookie, caps).await?;
        post("/api/me/policy", cookie, json!({ "repo": id, "max_amount": 1, "deny_to": ["rival/"] })).await?;
        post("/api/admin/deposit", admin, json!({ "repo": id, "amount": 1000, "reference": id })).await?;
        agents.push(Agent { authorization: format!("authorization: Bearer {}", text(&key, "key")?), id });
    }
    Ok(agents)
}
