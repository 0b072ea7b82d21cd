//! What the manual says should be true, worked out from the requests alone. It uses none of the product's code.

mod access;
mod approvals;
mod books;
mod budgets;
mod calendar;
mod calls;
mod deals;
mod gate;
mod instances;
mod keys;
mod reserves;
mod stops;

use std::collections::{BTreeMap, BTreeSet};

pub(crate) use access::Needs;
pub(crate) use approvals::{Request, Rules, Status};
pub(crate) use books::{Purse, divide, share};
pub(crate) use budgets::{BudgetScope, Meter, NamedBudget, Run, Team};
pub(crate) use calendar::{FIRST_MOMENT, Period, offset, zone_of};
pub(crate) use deals::{Deal, ScheduledSpend};
pub(crate) use gate::Wallet;
pub(crate) use instances::{Instance, Phase};
pub(crate) use keys::Key;
pub(crate) use stops::{Locker, Shield};

use crate::cast::{AGENTS, Account, Actor, Agent, Role, User};
use crate::moves::Will;

pub(crate) type Micros = i64;
pub(crate) type Seconds = i64;
/// A step's number, which also names whatever the step makes.
pub(crate) type Name = u64;

pub(crate) const DOLLAR: Micros = 1_000_000;
pub(crate) const HOUR: Seconds = 3600;
pub(crate) const DAY: Seconds = 24 * HOUR;
/// Time moves in steps of this, which is over a twentieth of each velocity window. So those are exact.
pub(crate) const TICK: Seconds = 5;
/// How long a payment can count in netting or clearing.
pub(crate) const NETTING_WINDOW: Seconds = HOUR;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Verdict {
    Done,
    Replayed,
    Refused,
}

pub(crate) enum Stop {
    Refused(&'static str),
    /// A refusal that leaves something behind.
    Recorded(Consequence),
    /// The manual doesn't say what happens, so the call is not made.
    Unspecified,
}

pub(crate) enum Consequence {
    /// A spend waits for approval, under this idempotency key.
    Asks(approvals::Terms, Option<Name>),
    /// A key has sent an agent's spike.
    RunsAway(Name, Agent),
}

pub(crate) type Outcome<T = ()> = Result<T, Stop>;

pub(crate) fn require(condition: bool, code: &'static str) -> Outcome {
    condition.then_some(()).ok_or(Stop::Refused(code))
}

pub(crate) fn assume(condition: bool) -> Outcome {
    condition.then_some(()).ok_or(Stop::Unspecified)
}

#[derive(Clone, PartialEq)]
pub(crate) struct Model {
    pub(crate) is_live: bool,
    /// Since the start of 2026.
    pub(crate) now: Seconds,
    /// Who is making the present call.
    pub(crate) caller: Actor,
    pub(crate) request: Request,
    /// The name of whatever the present call makes.
    pub(crate) newborn: Name,
    /// The recent steps that have succeeded.
    pub(crate) done: BTreeSet<Name>,
    /// The steps whose reference or signed payment has been booked.
    pub(crate) booked: BTreeSet<Name>,
    /// The rarer things that have happened, which the coverage check asks for.
    pub(crate) witnessed: BTreeSet<&'static str>,
    pub(crate) keys: BTreeMap<Name, Key>,
    /// The successor of each key that has been rotated.
    pub(crate) rotations: BTreeMap<Name, Name>,
    /// By owner and member. One who has been removed has no role.
    pub(crate) members: BTreeMap<(User, User), Option<Role>>,
    pub(crate) approvals: approvals::Approvals,
    /// The deployment's.
    pub(crate) shield: Shield,
    pub(crate) locked_accounts: BTreeSet<User>,
    pub(crate) wallets: BTreeMap<Agent, Wallet>,
    pub(crate) budgets: budgets::Budgets,
    /// How often each claim or job has been disputed.
    pub(crate) disputes_of: BTreeMap<Name, u8>,
    pub(crate) wills: BTreeMap<Agent, Will>,
    /// The direct payments that netting could still settle, by time, payer and payee.
    pub(crate) flows: BTreeMap<(Seconds, Agent, Agent), Micros>,
    pub(crate) reserves: reserves::Reserves,
    /// The key that each instrument ends with.
    ties: BTreeMap<Name, Name>,
    purses: BTreeMap<Account, Purse>,
    holds: BTreeMap<(Name, Agent), books::Hold>,
    calls: BTreeMap<Name, calls::Reservation>,
    /// The live instruments. One that ends is forgotten.
    deals: BTreeMap<Name, deals::Shared>,
}

impl Model {
    pub(crate) fn new(is_live: bool) -> Self {
        Self {
            is_live,
            now: calendar::FIRST_SECOND_OF_THE_YEAR,
            caller: Actor::Anyone,
            request: Request::default(),
            newborn: 0,
            done: BTreeSet::new(),
            booked: BTreeSet::new(),
            witnessed: BTreeSet::new(),
            keys: BTreeMap::new(),
            rotations: BTreeMap::new(),
            members: BTreeMap::new(),
            approvals: approvals::Approvals::default(),
            shield: Shield::default(),
            locked_accounts: BTreeSet::new(),
            wallets: AGENTS.iter().map(|agent| (*agent, Wallet::new(is_live))).collect(),
            budgets: budgets::Budgets::default(),
            disputes_of: BTreeMap::new(),
            wills: BTreeMap::new(),
            flows: BTreeMap::new(),
            reserves: reserves::Reserves::default(),
            ties: BTreeMap::new(),
            purses: books::empty_purses(),
            holds: BTreeMap::new(),
            calls: BTreeMap::new(),
            deals: BTreeMap::new(),
        }
    }

    pub(crate) fn pass_time(&mut self, seconds: Seconds) {
        let now = self.now + seconds;
        self.now = now;
        self.flows.retain(|(at, ..), _| *at >= now - NETTING_WINDOW);
        self.slide_windows();
        self.expire_keys();
    }

    /// Runs `work` as the scheduler does, on behalf of `actor`. A refusal changes nothing.
    pub(crate) fn attempt(&mut self, actor: Actor, work: impl FnOnce(&mut Self) -> Outcome) -> Outcome {
        require(!self.is_suspended(actor), "key_suspended")?;
        let mut trial = Self { caller: actor, ..self.clone() };
        work(&mut trial).map(|()| *self = Self { caller: self.caller, request: self.request.clone(), ..trial })
    }

    /// Returns the code of the refusal. An approval that it opens gets this `name`.
    pub(crate) fn record(&mut self, consequence: Consequence, name: Name) -> &'static str {
        match consequence {
            Consequence::Asks(terms, idempotency_key) => {
                self.ask_for_approval(name, terms, idempotency_key);
                "approval_required"
            }
            Consequence::RunsAway(key, agent) => {
                self.stop_runaway(key, agent);
                "velocity_spike"
            }
        }
    }
}
