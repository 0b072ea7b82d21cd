//! Requests for a human's leave to spend: pending, then approved or rejected, then consumed,
//! withdrawn or expired.

pub(crate) mod keyed;
pub(crate) mod known_recipients;
mod rules;
mod terms;
mod view;

use std::collections::BTreeSet;
use std::time::Duration;

use agentpay_core::input::AnyAccount;
use agentpay_core::{AgentId, Caller, Money, ObjectId, Refusal, Timestamp, keyword};
use agentpay_store::deadlines::Kind;
use agentpay_store::events::EventKind;
use agentpay_store::rate::Bucket;
use agentpay_store::record::Json;
use agentpay_store::security_log::{Entry, Severity};
use agentpay_store::{Backend, Result, Tx, events, record, wakeups};
use diesel::prelude::*;

use crate::codes::APPROVAL_LIMIT;
pub(crate) use rules::Rules;
pub(crate) use terms::Terms;
pub(crate) use view::ApprovalView;
pub use view::PublicUrl;

use crate::{Spend, event};
use terms::{AskedRequest, LONG_BODY_BYTES, Share};

pub(crate) const EXPIRY: Kind = Kind::new("approval", expire);
/// A looping agent can't bury its owner in requests.
const MAX_PENDING_PER_AGENT: usize = 100;
const MAX_PENDING_PER_USER: usize = 1000;
/// A user's approvals that keep a long request. They cost no money and stay for ever, so they could fill the disk.
pub const LONG_APPROVALS: Bucket = Bucket::per_hour("long_approval", 60);

keyword! {
    pub(crate) enum Status {
        Pending = "pending",
        Approved = "approved",
        Rejected = "rejected",
        Expired = "expired",
        Consumed = "consumed",
        /// Withdrawn before it was used.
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
        /// The digest of its [`Terms`]. One that was stored without them covers no spend.
        pub(crate) terms: Option<Vec<u8>> => Nullable<Binary>,
        request: Option<Json<AskedRequest>> => Nullable<Text>,
        shares: Json<Vec<Share>> => Text,
        /// What a scheduler will use it for, if no request can.
        pub(crate) schedule_id: Option<ObjectId> => Nullable<Text>,
        /// Stands for the idempotency key that it paid, if that key had waited for it.
        pub(crate) paid_key: Option<Vec<u8>> => Nullable<Binary>,
    }
}

/// A spend that needs approval, and why.
pub(crate) struct Ask<'a> {
    pub(crate) spend: Spend<'a>,
    pub(crate) terms: Terms,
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

    /// Everyone whom the user's unused approvals name.
    fn approved_recipients(tx: &mut Tx, user_id: &ObjectId) -> Result<BTreeSet<AgentId>> {
        let lists = Self::of_user(user_id, Some(Status::Approved), tx.now()).select(approvals::recipients);
        let mut named = BTreeSet::new();
        for list in tx.query(|db| lists.load::<String>(db))? {
            named.extend(serde_json::from_str::<Vec<AnyAccount>>(&list)?.iter().map(|it| AgentId::clone(it)));
        }
        Ok(named)
    }

    /// The unused request for this very spend. A new one is kept though the spend is refused.
    pub(crate) fn request(tx: &mut Tx, caller: &Caller, ask: Ask) -> Result<Self> {
        let (user_id, now, spend) = (caller.user_id()?, tx.now(), ask.spend);
        let Terms { digest, request, shares } = ask.terms;
        for status in [Status::Approved, Status::Pending] {
            let same = Self::of_user(user_id, Some(status), now).filter(approvals::terms.eq(digest.clone()));
            if let Some(same) = tx.query(|db| same.first::<Self>(db).optional())? {
                return Ok(same);
            }
        }
        let pending = Self::of_user(user_id, Some(Status::Pending), now);
        let pending: Vec<(String, i64)> =
            tx.query(|db| pending.select((approvals::from_repo, approvals::expires_at)).load(db))?;
        let of_payer = pending.iter().filter(|(payer, _)| payer == spend.payer.as_str());
        check_room(tx, spend.payer.as_str(), &Vec::from_iter(of_payer.map(|it| it.1)), MAX_PENDING_PER_AGENT)?;
        check_room(tx, "Your account", &Vec::from_iter(pending.iter().map(|it| it.1)), MAX_PENDING_PER_USER)?;
        let is_long = request.as_ref().is_some_and(AskedRequest::is_long);
        if is_long && let Some(wait) = LONG_APPROVALS.wait_for_room(tx, user_id.as_str())? {
            let message =
                format!("Too many of your requests of over {LONG_BODY_BYTES} bytes have needed approval this hour");
            return Err(APPROVAL_LIMIT.refuse(message).retry_after(wait).into());
        }
        let approval = Self {
            id: ObjectId::ordered("apr"),
            user_id: user_id.clone(),
            from_repo: spend.payer.clone(),
            recipients: Json(spend.recipients.iter().cloned().map(AnyAccount::from).collect()),
            amount: spend.amount,
            task: spend.task.to_owned(),
            rule_code: ask.rule_code.to_owned(),
            reason: ask.reason.to_owned(),
            status: Status::Pending,
            key_id: caller.key().map(|key| key.id.clone()),
            created_at: tx.now(),
            expires_at: tx.now() + ask.ttl,
            resolved_at: None,
            resolved_by: None,
            resolve_note: None,
            terms: Some(digest),
            request: request.map(Json),
            shares: Json(shares),
            schedule_id: spend.schedule_id.cloned(),
            paid_key: None,
        };
        let (kept, caller) = (approval.clone(), caller.clone());
        tx.on_any_outcome(move |tx| {
            if is_long {
                LONG_APPROVALS.count(tx, kept.user_id.as_str())?;
            }
            EXPIRY.set(tx, &kept.id, kept.expires_at)?;
            kept.save(tx, &caller, event::APPROVAL_REQUESTED)
        })?;
        Ok(approval)
    }

    pub(crate) fn covers(&self, terms: &Terms) -> bool {
        self.terms.as_ref() == Some(&terms.digest)
    }

    pub(crate) fn recipients(&self) -> impl Iterator<Item = &AgentId> {
        self.recipients.iter().map(|recipient| &**recipient)
    }

    pub(crate) fn change_to(&mut self, tx: &mut Tx, caller: &Caller, status: Status) -> Result<()> {
        if std::mem::replace(&mut self.status, status) == Status::Pending {
            wakeups::ring(tx, self.id.as_str())?;
        }
        let kind = match status {
            Status::Pending => event::APPROVAL_REQUESTED,
            Status::Approved => event::APPROVAL_APPROVED,
            Status::Rejected => event::APPROVAL_REJECTED,
            Status::Expired => event::APPROVAL_EXPIRED,
            Status::Consumed => event::APPROVAL_CONSUMED,
            Status::Cancelled => event::APPROVAL_CANCELLED,
        };
        self.save(tx, caller, kind)
    }

    fn save(&self, tx: &mut Tx, caller: &Caller, kind: EventKind) -> Result<()> {
        tx.put(self.clone())?;
        let entry = Entry::new(caller, kind.name(), Severity::Info).user(&self.user_id).about(&self.from_repo);
        entry.amount(self.amount).because(&self.reason).with("approval_id", &self.id).record(tx)?;
        // Each change has an event, which is kept for ever too.
        let request = self.request.clone().filter(|request| !request.is_long());
        let view = ApprovalView::of(tx, Self { request, ..self.clone() });
        events::emit_about(tx, kind, Some(&self.id), vec![self.user_id.clone()], &[&self.from_repo], &view)
    }

    pub(crate) fn is_open(&self) -> bool {
        matches!(self.status, Status::Pending | Status::Approved)
    }
}

/// `expiries` has one entry for each pending request.
fn check_room(tx: &Tx, whose: &str, expiries: &[i64], max: usize) -> Result<(), Refusal> {
    if expiries.len() < max {
        return Ok(());
    }
    let first_expiry = Timestamp::from_millis(expiries.iter().copied().min().unwrap_or_default());
    let message = format!("{whose} already has {max} spends waiting for approval");
    Err(APPROVAL_LIMIT.refuse(message).retry_after(first_expiry - tx.now()))
}

fn expire(tx: &mut Tx, id: &ObjectId) -> Result<bool> {
    let Some(mut approval) = tx.get::<Approval>(id)?.filter(Approval::is_open) else { return Ok(false) };
    if !EXPIRY.has_come(tx, id, approval.expires_at)? {
        return Ok(false);
    }
    approval.change_to(tx, &Caller::default(), Status::Expired).map(|()| true)
}
