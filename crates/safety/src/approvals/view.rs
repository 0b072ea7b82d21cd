use agentpay_core::{AgentId, Money, ObjectId, Timestamp};
use agentpay_store::Listed;
use schemars::JsonSchema;
use serde::Serialize;

use super::{Approval, Status};

/// A spend that waits, or waited, for a human.
#[derive(Serialize, JsonSchema)]
#[schemars(rename = "Approval")]
pub(crate) struct ApprovalView {
    id: ObjectId,
    approval_id: ObjectId,
    /// The same as `from_repo`.
    repo_id: AgentId,
    #[serde(flatten)]
    spend: ApprovedSpend,
    /// Everyone who may be paid; `to_repo` is the first.
    recipients: Vec<AgentId>,
    rule_code: String,
    reason: String,
    status: Status,
    /// The key that asked.
    key_id: Option<ObjectId>,
    created_at: Timestamp,
    expires_at: Timestamp,
    resolved_at: Option<Timestamp>,
    /// The user who decided.
    resolved_by: Option<ObjectId>,
    resolve_note: Option<String>,
    /// How to use it, while it is approved.
    next: Option<Retry>,
}

#[derive(Clone, Serialize, JsonSchema)]
struct ApprovedSpend {
    from_repo: AgentId,
    to_repo: Option<AgentId>,
    amount: Money,
    task: String,
}

/// Repeat the refused request with this header.
#[derive(Serialize, JsonSchema)]
struct Retry {
    header: &'static str,
    value: ObjectId,
    body: ApprovedSpend,
}

impl From<Approval> for ApprovalView {
    fn from(approval: Approval) -> Self {
        let recipients: Vec<_> = approval.recipients().cloned().collect();
        let Approval { id, from_repo, amount, task, status, .. } = approval;
        let spend = ApprovedSpend { from_repo, to_repo: recipients.first().cloned(), amount, task };
        let retry = || Retry { header: "X-Approval-Id", value: id.clone(), body: spend.clone() };
        Self {
            next: (status == Status::Approved).then(retry),
            approval_id: id.clone(),
            id,
            repo_id: spend.from_repo.clone(),
            spend,
            recipients,
            rule_code: approval.rule_code,
            reason: approval.reason,
            status,
            key_id: approval.key_id,
            created_at: approval.created_at,
            expires_at: approval.expires_at,
            resolved_at: approval.resolved_at,
            resolved_by: approval.resolved_by,
            resolve_note: approval.resolve_note,
        }
    }
}

impl Listed for ApprovalView {
    const PLURAL: &str = "approvals";

    fn cursor(&self) -> String {
        self.id.to_string()
    }
}
