//! The caps on spending.

use std::collections::BTreeMap;

use super::budgets::Mark;
use super::{DOLLAR, Locker, Meter, Micros, Model, Name, Outcome, Seconds, Shield, Team, require};
use crate::cast::{Account, Actor, Agent, Fence, USERS, owner_of};

const LIVE_DAILY_BUDGET: Micros = 25 * DOLLAR;

#[derive(Clone, PartialEq)]
pub(crate) struct Velocity {
    pub(crate) max_dollars: Micros,
    pub(crate) max_spends: i64,
    /// The dollars and the number of the spends at each recent time.
    recent: BTreeMap<Seconds, (Micros, i64)>,
}

impl Default for Velocity {
    fn default() -> Self {
        Self { max_dollars: 2 * DOLLAR, max_spends: 50, recent: BTreeMap::new() }
    }
}

impl Velocity {
    const DOLLAR_WINDOW: Seconds = 60;
    const COUNT_WINDOW: Seconds = 5;

    pub(super) fn room(&self) -> Micros {
        self.max_dollars - self.recent.values().map(|(dollars, _)| dollars).sum::<Micros>()
    }

    pub(super) fn add(&mut self, now: Seconds, amount: Micros, spends: i64) {
        let slot = self.recent.entry(now).or_default();
        *slot = (slot.0 + amount, slot.1 + spends);
    }

    /// How long until a spend fits, if it ever will.
    pub(crate) fn wait_for(&self, now: Seconds, amount: Option<Micros>) -> Option<Seconds> {
        (1..=Self::DOLLAR_WINDOW).find(|wait| {
            let mut later = self.clone();
            later.slide_to(now + wait);
            later.take(now + wait, amount).is_ok()
        })
    }

    fn slide_to(&mut self, now: Seconds) {
        self.recent.retain(|at, _| at + Self::DOLLAR_WINDOW > now);
    }

    /// An approved spend has no `amount` here.
    fn take(&mut self, now: Seconds, amount: Option<Micros>) -> Outcome {
        self.add(now, amount.unwrap_or(0), 1);
        let spends: i64 = self.recent.range(now - Self::COUNT_WINDOW + 1..).map(|(_, (_, count))| count).sum();
        require(spends <= self.max_spends, "velocity_tx")?;
        require(amount.is_none() || self.room() >= 0, "velocity_usd")
    }
}

#[derive(Clone, Default, PartialEq)]
pub(crate) struct Wallet {
    pub(crate) lock: Option<Locker>,
    pub(crate) shield: Shield,
    pub(crate) is_blocked: bool,
    pub(crate) max_amount: Option<Micros>,
    pub(crate) allow_to: Fence,
    pub(crate) deny_to: Option<Agent>,
    pub(crate) team: Team,
    pub(crate) is_archived: bool,
    pub(super) daily_budget: Option<Micros>,
    pub(crate) velocity: Velocity,
    pub(crate) credit_limit: Micros,
    pub(crate) granted_credit: Micros,
}

impl Wallet {
    pub(super) fn new(is_live: bool) -> Self {
        let mut wallet = Self::default();
        wallet.set_budget(None, is_live);
        wallet
    }

    pub(crate) fn set_budget(&mut self, cap: Option<Micros>, is_live: bool) {
        self.daily_budget = cap.or(is_live.then_some(LIVE_DAILY_BUDGET));
    }
}

impl Model {
    pub(crate) fn wallet(&mut self, agent: Agent) -> &mut Wallet {
        self.wallets.get_mut(agent).unwrap()
    }

    pub(super) fn available_credit(&self, agent: Agent) -> Micros {
        let Wallet { credit_limit, granted_credit, .. } = self.wallets[agent];
        let limit = if self.is_live { credit_limit.min(granted_credit) } else { credit_limit };
        (limit - self.purse(agent).owed).max(0)
    }

    /// The most that each of the payer's caps would let it spend.
    pub(crate) fn headrooms(&self, payer: Agent) -> Vec<Micros> {
        let (wallet, cash) = (&self.wallets[payer], self.purse(payer).cash);
        let runs = self.budgets.runs.keys().filter(|name| self.acts_for(Actor::Key(**name), payer));
        let meters = self.meters(payer, wallet.team, &Vec::from_iter(runs.copied()));
        let caps = meters.into_iter().filter_map(|meter| self.room(meter)).chain(wallet.max_amount);
        caps.chain([wallet.velocity.room(), cash, cash + self.available_credit(payer)]).collect()
    }

    pub(super) fn slide_windows(&mut self) {
        self.wallets.values_mut().for_each(|wallet| wallet.velocity.slide_to(self.now));
    }

    /// The whole gate, and then the funds. Returns what had to be borrowed.
    pub(crate) fn spend(&mut self, payer: Agent, shares: &[(Account, Micros)]) -> Outcome<Micros> {
        let amount = self.pass_gate(payer, shares)?;
        self.cover(payer, amount)
    }

    /// The same, for what is never paid on credit.
    pub(crate) fn spend_cash(&mut self, payer: Agent, shares: &[(Account, Micros)]) -> Outcome {
        let amount = self.pass_gate(payer, shares)?;
        self.require_cash(payer, amount)
    }

    /// Checks and counts a spend of these shares, and returns its total.
    pub(crate) fn pass_gate(&mut self, payer: Agent, shares: &[(Account, Micros)]) -> Outcome<Micros> {
        let amount = shares.iter().map(|(_, share)| share).sum();
        self.count(payer, shares, amount)?;
        shares.iter().for_each(|(to, share)| self.note_spent(payer, self.wallets[payer].team, to, *share));
        Ok(amount)
    }

    pub(super) fn count(&mut self, payer: Agent, shares: &[(Account, Micros)], amount: Micros) -> Outcome<Vec<Mark>> {
        self.check_standing(payer, &Vec::from_iter(shares.iter().map(|(to, _)| *to)), amount)?;
        let (marks, now) = (self.take_all(self.meters_of(payer), payer, shares, amount)?, self.now);
        let is_approved = self.pass_approval(payer, shares, amount, true)?;
        if is_approved && amount > self.wallets[payer].velocity.room() {
            self.witnessed.insert("an approved spend past the dollar window");
        }
        self.wallet(payer).velocity.take(now, (!is_approved).then_some(amount)).map(|()| marks)
    }

    /// Who may spend, and on whom.
    pub(super) fn check_standing(&self, payer: Agent, recipients: &[Account], amount: Micros) -> Outcome {
        self.act_as(&[payer])?;
        self.check_scope(recipients, amount)?;
        self.check_instance()?;
        self.check_shield(payer)?;
        self.check_active(payer, Locker::ANY)?;
        self.check_policy(payer, recipients, amount)
    }

    /// New spending out of the hold `name`. A payee's budget or a run that didn't count the hold counts this.
    pub(crate) fn pass_payout(&mut self, name: Name, payer: Agent, to: Account, amount: Micros) -> Outcome {
        self.check_own_scope(payer, to, amount)?;
        self.check_shield(payer)?;
        let is_in_person = self.caller == Actor::Human(owner_of(payer));
        self.check_active(payer, if is_in_person { &[Locker::Shield] } else { Locker::ANY })?;
        self.check_policy(payer, &[to], amount)?;
        if self.user_behind(self.caller) != Some(owner_of(payer)) {
            return Ok(());
        }
        self.check_instance()?;
        let is_earning = self.is_pinned(self.caller) && to == USERS[owner_of(payer)][1];
        let may_be_late =
            |meter: Meter| self.payees_of(meter).is_some() || (matches!(meter, Meter::Run(_)) && !is_earning);
        let late =
            self.meters_of(payer).into_iter().filter(|it| may_be_late(*it) && !self.has_counted(*it, name, payer));
        self.take_all(late.collect(), payer, &[(to, amount)], amount)?;
        self.pass_approval(payer, &[(to, amount)], amount, false).map(drop)
    }

    /// A payout to the payee that a hold was opened for.
    pub(crate) fn check_release(&self, payer: Agent, to: Account, amount: Micros) -> Outcome {
        self.check_scope(&[to], amount)?;
        self.check_unlocked(payer)
    }

    /// A key pays nothing out of its user's holds while the owner has locked the payer, or the key's own agent.
    pub(crate) fn check_unlocked(&self, payer: Agent) -> Outcome {
        let user = owner_of(payer);
        if !matches!(self.caller, Actor::Key(_)) || self.user_behind(self.caller) != Some(user) {
            return Ok(());
        }
        self.check_active(payer, &[Locker::Owner])?;
        if self.is_pinned(self.caller) { self.check_active(USERS[user][1], &[Locker::Owner]) } else { Ok(()) }
    }

    /// A refund, or a will that runs by itself. Only a run's cap counts it.
    pub(crate) fn pass_uncapped(&mut self, payer: Agent, recipients: &[Account], amount: Micros) -> Outcome {
        self.act_as(&[payer])?;
        self.check_scope(recipients, amount)?;
        self.check_shield(payer)?;
        self.check_active(payer, Locker::ANY)?;
        self.take_all(self.caller_runs().into_iter().map(Meter::Run).collect(), payer, &[], amount)?;
        self.require_cash(payer, amount)
    }

    pub(super) fn check_policy(&self, payer: Agent, recipients: &[Account], amount: Micros) -> Outcome {
        let wallet = &self.wallets[payer];
        require(!wallet.is_blocked, "policy_blocked")?;
        require(wallet.max_amount.is_none_or(|most| amount <= most), "policy_max_amount")?;
        require(wallet.deny_to.is_none_or(|denied| !recipients.contains(&denied)), "policy_deny_to")?;
        require(recipients.iter().all(|to| wallet.allow_to.admits(to)), "policy_allow_to")
    }
}
