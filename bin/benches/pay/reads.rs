//! The lists and reports that read the tables that grow with each pay.

use agentpay_core::Timestamp;
use anyhow::{Context, Result};

use crate::connection::Connection;
use crate::fleet::{AGENTS_PER_TEAM, Fleet, admin};
use crate::report::Goal;

const UNMOVED: Option<Goal> = Some(Goal::AtMost(1.5));

/// In a path, `AGENT` and `OTHER` stand for two agents chosen at random, and `RECENTLY` for a date.
pub(crate) const READS: [Read; 19] = [
    Read("An agent's ledger page", Reader::Agent, "/api/ledger?repo=AGENT", UNMOVED),
    Read("Balance", Reader::Agent, "/api/balance?repo=AGENT", UNMOVED),
    Read("Passport", Reader::Agent, "/api/passport?repo=AGENT", UNMOVED),
    Read("An owner's overview", Reader::Owner, "/api/me/overview", UNMOVED),
    Read("Everyone's ledger page", Reader::Owner, "/api/ledger", None),
    Read("Ledger, before a date", Reader::Agent, "/api/ledger?repo=AGENT&until=RECENTLY", None),
    Read("Ledger, with a stranger", Reader::Agent, "/api/ledger?repo=AGENT&counterparty=OTHER", None),
    Read("Ledger, for an unused task", Reader::Agent, "/api/ledger?repo=AGENT&task_prefix=unused", None),
    Read("An unused trace", Reader::Agent, "/api/trace/unused", None),
    Read("Passport history", Reader::Agent, "/api/passport/AGENT/history", None),
    Read("An agent's limits", Reader::Owner, "/api/me/safety?repo=AGENT", None),
    Read("An agent's credit and reputation", Reader::Owner, "/api/me/credit?repo=AGENT", None),
    Read("An owner's agents", Reader::Owner, "/api/me/agents", None),
    Read("Recent spend", Reader::Owner, "/api/me/spend?since=RECENTLY", None),
    Read("A recent statement", Reader::Owner, "/api/me/statement?since=RECENTLY", None),
    Read("Security log", Reader::Owner, "/api/me/security-events", None),
    Read("Event feed", Reader::Owner, "/api/events?cursor=0", None),
    Read("Catalog", Reader::Agent, "/api/agents", None),
    Read("Metrics", Reader::Operator, "/metrics", None),
];

/// Its name, who asks, its path, and how much longer it may take on the larger database.
pub(crate) struct Read(pub(crate) &'static str, Reader, &'static str, pub(crate) Option<Goal>);

enum Reader {
    Agent,
    Owner,
    Operator,
}

impl Read {
    pub(crate) async fn send(&self, http: &mut Connection, fleet: &Fleet, recently: Timestamp) -> Result<()> {
        let (Self(_, reader, path, _), number) = (self, fleet.anyone());
        let (agent, other) = (fleet.agent(number)?, fleet.other_than(number)?);
        let path = path.replace("AGENT", &agent.id).replace("OTHER", &other.id).replace("RECENTLY", &recently.date());
        let credentials = match reader {
            Reader::Agent => &agent.key,
            Reader::Owner => fleet.owners.get(number / AGENTS_PER_TEAM).context("no such owner")?,
            Reader::Operator => &admin(),
        };
        http.get(&path, credentials).await.map(drop)
    }
}
