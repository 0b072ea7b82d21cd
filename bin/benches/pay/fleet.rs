//! The agents that pay each other, made through the API as an operator and its users would.

use agentpay_testkit::ADMIN_SECRET;
use anyhow::{Context, Result};
use serde_json::json;

use crate::connection::{Connection, field};
use crate::load::Load;

pub(crate) const AGENTS_PER_TEAM: usize = 10;
const NEVER_REACHED: u32 = 1_000_000_000;

#[derive(Default)]
pub(crate) struct Fleet {
    /// The header line that carries each owner's session.
    pub(crate) owners: Vec<String>,
    /// Those of one owner are side by side.
    pub(crate) agents: Vec<Agent>,
}

pub(crate) struct Agent {
    pub(crate) id: String,
    /// The header line that carries its key.
    pub(crate) key: String,
}

impl Fleet {
    /// Makes `agents` agents, whose ids start with `name`. It sets every kind of limit, so that each stage of
    /// the gate has something to check.
    pub(crate) async fn create(load: Load<'_>, name: &str, agents: usize, per_owner: usize) -> Result<Self> {
        let owner = async |http: &mut Connection, n| create_owner(http, name, n).await;
        let (admin, cookies) = (&admin(), load.each(0..agents.div_ceil(per_owner), owner).await?);

        let agent = async |http: &mut Connection, n: usize| {
            let id = format!("{name}-{}/agent-{}", n / AGENTS_PER_TEAM, n % AGENTS_PER_TEAM);
            let cookie = cookies.get(n / per_owner).context("no owner")?;
            let scopes = json!({
                "repo": id, "preset": "money", "max_amount_usd": 10, "to_repo_allow": [format!("{name}-*")],
            });
            let key = field(http.post("/api/me/keys", cookie, scopes).await?, "key")?;
            let caps = json!({
                "repo": id, "daily_budget": NEVER_REACHED,
                "velocity_max_usd": NEVER_REACHED, "velocity_max_tx": NEVER_REACHED,
            });
            http.post("/api/me/safety", cookie, caps).await?;
            http.post("/api/me/policy", cookie, json!({ "repo": id, "max_amount": 10, "deny_to": ["rival/"] })).await?;
            http.post("/api/admin/deposit", admin, json!({ "repo": id, "amount": 100_000, "reference": id })).await?;
            Ok(Agent { id, key: format!("authorization: Bearer {key}\r\n") })
        };
        let agents = load.each(0..agents, agent).await?;
        Ok(Self { owners: cookies, agents })
    }

    /// Gives new sessions to the owners of the fleet that was made with this `name`.
    pub(crate) async fn sign_in_again(&mut self, load: Load<'_>, name: &str) -> Result<()> {
        self.owners = load.each(0..self.owners.len(), async |http, n| sign_in(http, name, n).await).await?;
        Ok(())
    }

    pub(crate) fn agent(&self, number: usize) -> Result<&Agent> {
        self.agents.get(number).context("no such agent")
    }

    /// The number of an agent, at random.
    pub(crate) fn anyone(&self) -> usize {
        fastrand::usize(..self.agents.len())
    }

    /// An agent at random, but not this one.
    pub(crate) fn other_than(&self, number: usize) -> Result<&Agent> {
        self.agent((number + fastrand::usize(1..self.agents.len())) % self.agents.len())
    }

    /// Two different agents, at random.
    pub(crate) fn pair(&self) -> Result<(&Agent, &Agent)> {
        let first = self.anyone();
        Ok((self.agent(first)?, self.other_than(first)?))
    }
}

/// The header line that carries the operator's secret.
pub(crate) fn admin() -> String {
    format!("x-admin-cleanup-key: {ADMIN_SECRET}\r\n")
}

/// Returns the header line that carries the owner's session.
async fn sign_in(http: &mut Connection, name: &str, number: usize) -> Result<String> {
    let user = json!({ "email": format!("{name}-{number}@example.com") });
    let token = field(http.post("/api/admin/users", &admin(), user).await?, "session_token")?;
    Ok(format!("cookie: a2a_session={token}\r\n"))
}

async fn create_owner(http: &mut Connection, name: &str, number: usize) -> Result<String> {
    let cookie = sign_in(http, name, number).await?;
    let budgets = json!({ "daily_budget": NEVER_REACHED, "monthly_budget": NEVER_REACHED });
    http.post("/api/me/fleet", &cookie, budgets).await?;
    http.post("/api/me/approval-settings", &cookie, json!({ "approve_over_usd": 100 })).await?;
    Ok(cookie)
}
