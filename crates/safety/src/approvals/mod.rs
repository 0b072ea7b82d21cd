//! Requests for a human's leave to spend: pending, then approved or rejected, then consumed or expired.

pub(crate) mod known_recipients;
mod rules;
mod view;

use std::time::Duration;

use agentpay_core::input::AnyAccount;
use agentpay_core::{AgentId, Caller, Money, ObjectId, Refusal, Timestamp, keyword};
use agentpay_store::deadlines::Kind;
use agentpay_store::record::Json;
use agentpay_store::security_log::{Entry, Severity};
use agentpay_store::{Backend, Result, Tx, events, record};
use diesel::prelude::*;

pub(crate) use rules::Rules;
pub(crate) use view::ApprovalView;

pub(crate) const EXPIRY: Kind = Kind::new("approval", expire);
/// A looping agent can't bury its owner in requests.
const MAX_PENDING_PER_AGENT: usize = 100;
const MAX_PENDING_PER_USER: usize = 1000;

keyword! {
    pub(crate) enum Status {
        Pending = "pending",
        Approved = "approved",
        Rejected = "rejected",
        Expired = "expired",
        Consumed = "consumed",
        /// Nothing sets this; a list may still ask for it.
        Cancelled = "cancelled",
    }
}
agentpay_store::column!(Status);

record! {
    pub(crate) struct Approval in approvals, Locked {
        pub(crate) id: ObjectId => Text,
        pub(crate) user_id: ObjectId => Text,
        pub(crate) from_repo: AgentId => Text,
        /// A seller or an address under `x402/` may be among them.
        pub(crate) recipients: Json<Vec<AnyAccount>> => Text,
        pub(crate) amount: Money => BigInt,
        pub(crate) task: String => Text,
        pub(crate) rule_code: String => Text,
        pub(crate) reason: String => Text,
        pub(crate) status: Status => Text,
        pub(crate) key_id: Option<ObjectId> => Nullable<Text>,
        pub(crate) created_at: Timestamp => BigInt,
        pub(crate) expires_at: Timestamp => BigInt,
        pub(crate) resolved_at: Option<Timestamp> => Nullable<BigInt>,
        pub(crate) resolved_by: Option<ObjectId> => Nullable<Text>,
        pub(crate) resolve_note: Option<String> => Nullable<Text>,
    }
}

/// A spend that needs approval, and why.
pub(crate) struct Ask<'a> {
    pub(crate) payer: &'a AgentId,
    pub(crate) recipients: &'a [AgentId],
    pub(crate) amount: Money,
    pub(crate) task: &'a str,
    pub(crate) rule_code: &'a str,
    pub(crate) reason: &'a str,
    pub(crate) ttl: Duration,
}

impl Approval {
    /// The approval as it stands now: past its time it is expired, swept or not.
    pub(crate) fn find(tx: &mut Tx, id: &ObjectId) -> Result<Option<Self>> {
        Ok(tx.get::<Self>(id)?.map(|approval| approval.lapsed_by(tx.now())))
    }

    pub(crate) fn lapsed_by(self, now: Timestamp) -> Self {
        if self.is_open() && self.expires_at <= now { Self { status: Status::Expired, ..self } } else { self }
    }

    /// The user's approvals that have `status` as of `now`.
    pub(crate) fn of_user(
        user_id: &ObjectId,
        status: Option<Status>,
        now: Timestamp,
    ) -> approvals::BoxedQuery<'_, Backend> {
        let all = approvals::table.filter(approvals::user_id.eq(user_id.as_str())).into_boxed();
        let is = |status: Status| approvals::status.eq(status.as_str());
        match status {
            Some(open @ (Status::Pending | Status::Approved)) => {
                all.filter(is(open)).filter(approvals::expires_at.gt(now.millis()))
            }
            Some(Status::Expired) => {
                let overdue = is(Status::Pending).or(is(Status::Approved)).and(approvals::expires_at.le(now.millis()));
                all.filter(is(Status::Expired).or(overdue))
            }
            Some(closed) => all.filter(is(closed)),
            None => all,
        }
    }

    /// The same for the caller's user. A pinned key sees only its own agent's.
    pub(crate) fn visible_to(
        caller: &Caller,
        status: Option<Status>,
        now: Timestamp,
    ) -> Result<approvals::BoxedQuery<'_, Backend>> {
        let all = Self::of_user(caller.user_id()?, status, now);
        Ok(match caller.pinned_agent() {
            Some(agent) => all.filter(approvals::from_repo.eq(agent.as_str())),
            None => all,
        })
    }

    /// The pending request for this very spend. A new one is kept though the spend is refused.
    pub(crate) fn request(tx: &mut Tx, caller: &Caller, ask: Ask) -> Result<Self> {
        let pending = Self::of_user(caller.user_id()?, Some(Status::Pending), tx.now());
        let pending: Vec<Self> = tx.query(|db| pending.load(db))?;
        if let Some(same) =
            pending.iter().find(|it| it.covers(ask.payer, ask.recipients, ask.amount) && it.task == ask.task)
        {
            return Ok(same.clone());
        }
        let of_payer = pending.iter().filter(|it| it.from_repo.folded() == ask.payer.folded());
        check_room(tx, ask.payer.as_str(), &of_payer.collect::<Vec<_>>(), MAX_PENDING_PER_AGENT)?;
        check_room(tx, "Your account", &pending.iter().collect::<Vec<_>>(), MAX_PENDING_PER_USER)?;
        let approval = Self {
            id: ObjectId::ordered("apr"),
            user_id: caller.user_id()?.clone(),
            from_repo: ask.payer.clone(),
            recipients: Json(ask.recipients.iter().cloned().map(AnyAccount::from).collect()),
            amount: ask.amount,
            task: ask.task.to_owned(),
            rule_code: ask.rule_code.to_owned(),
            reason: ask.reason.to_owned(),
            status: Status::Pending,
            key_id: caller.key().map(|key| key.id.clone()),
            created_at: tx.now(),
            expires_at: tx.now() + ask.ttl,
            resolved_at: None,
            resolved_by: None,
            resolve_note: None,
        };
        let (kept, caller) = (approval.clone(), caller.clone());
        tx.keep(move |tx| {
            EXPIRY.set(tx, &kept.id, kept.expires_at)?;
            kept.save(tx, &caller, "approval.requested")
        })?;
        Ok(approval)
    }

    pub(crate) fn covers(&self, payer: &AgentId, recipients: &[AgentId], amount: Money) -> bool {
        self.from_repo == *payer && self.recipients().eq(recipients) && self.amount == amount
    }

    pub(crate) fn recipients(&self) -> impl Iterator<Item = &AgentId> {
        self.recipients.iter().map(|recipient| &**recipient)
    }

    pub(crate) fn change_to(&mut self, tx: &mut Tx, caller: &Caller, status: Status) -> Result<()> {
        self.status = status;
        self.save(tx, caller, &format!("approval.{status}"))
    }

    fn save(&self, tx: &mut Tx, caller: &Caller, kind: &str) -> Result<()> {
        tx.put(self.clone())?;
        let entry = Entry::new(caller, kind, Severity::Info).user(&self.user_id).about(&self.from_repo);
        entry.amount(self.amount).because(&self.reason).with("approval_id", &self.id).record(tx)?;
        let view = ApprovalView::from(self.clone());
        events::emit_about(tx, kind, Some(&self.id), vec![self.user_id.clone()], &[&self.from_repo], &view)
    }

    fn is_open(&self) -> bool {
        matches!(self.status, Status::Pending | Status::Approved)
    }
}

fn check_room(tx: &Tx, whose: &str, pending: &[&Approval], max: usize) -> Result<(), Refusal> {
    if pending.len() < max {
        return Ok(());
    }
    let first_expiry = pending.iter().map(|it| it.expires_at).min().unwrap_or_default();
    let message = format!("{whose} already has {max} spends waiting for approval");
    Err(Refusal::over_limit("approval_limit", message).retry_after(first_expiry - tx.now()))
}

fn expire(tx: &mut Tx, id: &ObjectId) -> Result<bool> {
    let Some(mut approval) = tx.get::<Approval>(id)?.filter(Approval::is_open) else { return Ok(false) };
    if !EXPIRY.has_come(tx, id, approval.expires_at)? {
        return Ok(false);
    }
    approval.change_to(tx, &Caller::default(), Status::Expired).map(|()| true)
}
