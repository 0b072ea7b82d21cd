//! The refusals of the gate, in the order of its stages.

use agentpay_core::codes::{KEY_AMOUNT_EXCEEDED, KEY_REPO_DENIED, REPO_FORBIDDEN};
use agentpay_core::{Code, Detail};
use agentpay_ledger::codes::INSUFFICIENT_FUNDS;
use agentpay_store::codes::SHIELD_FREEZE;

/// The agent is quarantined.
pub const SHIELD_QUARANTINE: Code = Code::forbidden("shield_quarantine").carrying(&[
    Detail::integer("shield_level"),
    Detail::text("reason"),
    Detail::text("cools_at"),
    Detail::text("repo_id"),
]);
/// The shield is at its highest level.
pub const SHIELD_EMERGENCY: Code = Code::unavailable("shield_emergency").carrying(&[
    Detail::integer("shield_level"),
    Detail::text("reason"),
    Detail::text("cools_at"),
]);
/// The agent is archived.
pub const AGENT_ARCHIVED: Code = Code::forbidden("agent_archived");
/// The agent's wallet is locked.
pub const WALLET_LOCKED: Code = Code::forbidden("wallet_locked");
/// The agent's policy blocks all spending.
pub const POLICY_BLOCKED: Code = Code::forbidden("policy_blocked");
/// The amount is more than the policy allows in one spend.
pub const POLICY_MAX_AMOUNT: Code = Code::forbidden("policy_max_amount");
/// A recipient is on the policy's `deny_to` list.
pub const POLICY_DENY_TO: Code = Code::forbidden("policy_deny_to");
/// A recipient is not on the policy's `allow_to` list.
pub const POLICY_ALLOW_TO: Code = Code::forbidden("policy_allow_to");
/// The task starts with none of the policy's prefixes.
pub const POLICY_TASK_PREFIX: Code = Code::forbidden("policy_task_prefix");
/// The spend would pass the agent's budget for the day.
pub const DAILY_BUDGET: Code =
    Code::over_limit("daily_budget").carrying(&[Detail::number("daily_budget"), Detail::number("daily_spent")]);
/// The spend would pass the owner's budget for the day.
pub const FLEET_DAILY_BUDGET: Code =
    Code::over_limit("fleet_daily_budget").carrying(&[Detail::number("daily_spent"), Detail::number("monthly_spent")]);
/// The spend would pass the owner's budget for the month.
pub const FLEET_MONTHLY_BUDGET: Code = Code::over_limit("fleet_monthly_budget")
    .carrying(&[Detail::number("daily_spent"), Detail::number("monthly_spent")]);
/// The spend would pass one of the owner's named budgets.
pub const BUDGET_EXCEEDED: Code = Code::over_limit("budget_exceeded").carrying(&[
    Detail::text("budget"),
    Detail::number("amount"),
    Detail::number("spent"),
    Detail::number("remaining"),
    Detail::text("resets_at"),
]);
/// The spend would pass the budget of the key's run, or of one above it.
pub const RUN_BUDGET: Code = Code::over_limit("run_budget").carrying(&[
    Detail::text("run_id"),
    Detail::number("amount"),
    Detail::number("spent"),
    Detail::number("remaining"),
]);
/// The owner must approve the spend, and has been asked.
pub const APPROVAL_REQUIRED: Code = Code::forbidden("approval_required").carrying(&[
    Detail::text("approval_id"),
    Detail::text("status"),
    Detail::text("approve_url"),
    Detail::text("expires_at"),
    Detail::text("rule_code"),
]);
const OF_APPROVAL: &[Detail] = &[Detail::text("approval_id"), Detail::text("status"), Detail::text("approve_url")];
/// The owner has not decided yet.
pub const APPROVAL_PENDING: Code = Code::forbidden("approval_pending").carrying(OF_APPROVAL);
/// The owner rejected the spend.
pub const APPROVAL_REJECTED: Code = Code::forbidden("approval_rejected").carrying(OF_APPROVAL);
/// The approval has expired.
pub const APPROVAL_EXPIRED: Code = Code::forbidden("approval_expired").carrying(OF_APPROVAL);
/// The approval has already paid.
pub const APPROVAL_CONSUMED: Code = Code::forbidden("approval_consumed").carrying(OF_APPROVAL);
/// The approval is for another request.
pub const APPROVAL_MISMATCH: Code = Code::forbidden("approval_mismatch").carrying(OF_APPROVAL);
/// There is no such approval, or it was withdrawn.
pub const APPROVAL_INVALID: Code = Code::forbidden("approval_invalid").carrying(OF_APPROVAL);
/// Too many approvals are pending, or too many long requests have lately needed one.
pub const APPROVAL_LIMIT: Code = Code::over_limit("approval_limit");
/// The agent tried so many spends in a second that it looks like a runaway.
pub const VELOCITY_SPIKE: Code = Code::over_limit("velocity_spike");
/// The spend would pass the cap on spends in a window.
pub const VELOCITY_TX: Code = Code::over_limit("velocity_tx");
/// The spend would pass the cap on dollars in a window.
pub const VELOCITY_USD: Code = Code::over_limit("velocity_usd");

pub(crate) const EXPIRED: Code = Code::bad_request("expired");
pub(crate) const FORBIDDEN: Code = Code::bad_request("forbidden");
pub(crate) const NOT_PENDING: Code = Code::bad_request("not_pending");
/// The account has as many named budgets as it may.
pub const BUDGET_LIMIT: Code = Code::over_limit("budget_limit");
pub(crate) const ACCOUNT_LOCKED: Code = Code::conflict("account_locked");

/// Those with which the gate refuses a spend. A gated route has them without saying so.
pub const GATE: &[Code] = &[
    REPO_FORBIDDEN,
    KEY_AMOUNT_EXCEEDED,
    KEY_REPO_DENIED,
    SHIELD_FREEZE,
    SHIELD_QUARANTINE,
    SHIELD_EMERGENCY,
    AGENT_ARCHIVED,
    WALLET_LOCKED,
    POLICY_BLOCKED,
    POLICY_MAX_AMOUNT,
    POLICY_DENY_TO,
    POLICY_ALLOW_TO,
    POLICY_TASK_PREFIX,
    DAILY_BUDGET,
    FLEET_DAILY_BUDGET,
    FLEET_MONTHLY_BUDGET,
    BUDGET_EXCEEDED,
    RUN_BUDGET,
    APPROVAL_REQUIRED,
    APPROVAL_PENDING,
    APPROVAL_REJECTED,
    APPROVAL_EXPIRED,
    APPROVAL_CONSUMED,
    APPROVAL_MISMATCH,
    APPROVAL_INVALID,
    APPROVAL_LIMIT,
    VELOCITY_SPIKE,
    VELOCITY_TX,
    VELOCITY_USD,
    INSUFFICIENT_FUNDS,
];

/// Those with which [`check_release`](crate::check_release) refuses.
pub const RELEASE: &[Code] = &[REPO_FORBIDDEN, KEY_AMOUNT_EXCEEDED, KEY_REPO_DENIED, AGENT_ARCHIVED, WALLET_LOCKED];
