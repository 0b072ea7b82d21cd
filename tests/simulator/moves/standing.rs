//! Standing orders.

use super::prelude::*;
use crate::model::{DAY, Request, ScheduledSpend, Status};

pub(super) const MOVES: &[Move] = &[
    Move::steering("open_standing_order", PAY, 14, open),
    Move::steering("pause_standing_order", PAY, 1, pause),
    Move::steering("resume_standing_order", PAY, 6, resume),
    Move::steering("cancel_standing_order", PAY, 2, cancel),
];

#[derive(Clone, Debug)]
struct Order {
    opener: Actor,
    payer: Agent,
    payee: Agent,
    amount: Micros,
    interval: Seconds,
    runs_left: i64,
    /// The one that opened it, until its first run has used it.
    approval: Option<Name>,
    /// `None` while it is paused.
    next_run: Option<Seconds>,
    expires_at: Seconds,
}

impl Order {
    fn is_over(&self, model: &Model, time: Seconds) -> bool {
        self.expires_at <= time || self.runs_left == 0 || model.user_behind(model.newest(self.opener)).is_none()
    }
}

impl Deal for Order {
    fn due(&self) -> Option<Seconds> {
        Some(self.next_run.map_or(self.expires_at, |next| next.min(self.expires_at)))
    }

    fn wake(&self, model: &mut Model, name: Name) {
        if self.is_over(model, model.now) {
            return model.end(name);
        }
        let Self { payer, payee, amount, interval, .. } = *self;
        let run = model.attempt(model.newest(self.opener), |m| {
            m.request = Request::run_of_order(name, self.approval);
            m.spend(payer, &[(payee, amount)])?;
            m.pay(payer, payee, amount);
            m.witnessed.insert("a standing order's run");
            m.witnessed.extend(m.is_rotated(self.opener).then_some("a standing order's run after a rotation"));
            Ok(())
        });
        let wait = match run {
            Err(Stop::Refused("velocity_tx" | "velocity_usd")) => {
                let counted = self.approval.is_none().then_some(amount);
                model.wallets[payer].velocity.wait_for(model.now, counted).unwrap_or(interval)
            }
            _ => interval,
        };
        let is_used_up = matches!(run, Ok(()) | Err(Stop::Refused("approval_rejected" | "approval_invalid")));
        let approval = self.approval.filter(|_| !is_used_up);
        let (runs_left, next_run) = (self.runs_left - i64::from(run.is_ok()), Some(model.now + wait.min(interval)));
        model.keep(name, Self { runs_left, next_run, approval, ..*self });
    }

    fn relies_on(&self) -> Option<Actor> {
        Some(self.opener)
    }

    fn spend(&self, model: &Model, name: Name, time: Seconds) -> Option<ScheduledSpend> {
        let call_off = Errand { label: "pause_standing_order", agent: self.payer, deal: Some(name) };
        let would_ask = match self.approval {
            Some(kept) => model.approvals.asked[&kept].status_at(time) == Status::Expired,
            None => model.needs_approval(self.payer, &[self.payee], Some(self.amount), time),
        };
        (!self.is_over(model, time)).then(|| ScheduledSpend { payees: vec![self.payee], would_ask, call_off })
    }
}

fn open(d: &mut Draw) -> Option<Plan> {
    let [payer, payee] = d.agents();
    let (amount, interval, ttl) = (d.amount(payer), d.pick(&[30, 90, 600]), d.chance(80).then(|| d.lifetime()));
    let (max_runs, budget) = (d.rng.i64(1..=6), d.rng.i64(amount..=8 * amount));
    let body = json!({
        "from_repo": payer, "to_repo": payee, "amount": dollars(amount), "interval_sec": interval,
        "max_runs": max_runs, "budget_usd": dollars(budget), "ttl_seconds": ttl,
    });
    plan(payer, body, move |m| {
        let ttl = ttl.unwrap_or(366 * DAY);
        require(!m.is_rotated(m.caller), "key_rotated")?;
        require(interval < ttl && m.caller_works_at(m.now + interval), "invalid_request")?;
        // The first run is checked, and not counted.
        m.clone().pass_gate(payer, &[(payee, amount)])?;
        let (runs_left, next_run, expires_at) = (max_runs.min(budget / amount), Some(m.now + interval), m.now + ttl);
        let (opener, approval) = (m.caller, m.keep_approval_for_order());
        m.put(m.newborn, Order { opener, payer, payee, amount, interval, runs_left, approval, next_run, expires_at })
    })
}

fn on_order(d: &mut Draw, suits: fn(&Order) -> bool, effect: fn(&mut Model, Name, Order) -> Outcome) -> Option<Plan> {
    let (name, Order { payer, .. }) = d.deal(suits)?;
    plan(payer, json!({ "id": id_of(name) }), move |m| {
        let order: Order = m.get(name)?;
        m.act_as(&[payer])?;
        assume(m.now < order.expires_at)?;
        require(!order.is_over(m, m.now), "standing_closed")?;
        effect(m, name, order)
    })
}

fn pause(d: &mut Draw) -> Option<Plan> {
    on_order(
        d,
        |it| it.next_run.is_some(),
        |m, name, order| {
            require(order.next_run.is_some(), "standing_paused")?;
            m.put(name, Order { next_run: None, ..order })
        },
    )
}

fn resume(d: &mut Draw) -> Option<Plan> {
    on_order(
        d,
        |it| it.next_run.is_none(),
        |m, name, order| {
            require(order.next_run.is_none(), "standing_active")?;
            m.check_release(order.payer, order.payee, order.amount)?;
            require(m.caller_runs().is_empty() || m.caller == order.opener, "key_scope_denied")?;
            // The manual doesn't say whether a stopped instance's key can resume one.
            assume(m.check_instance().is_ok())?;
            m.put(name, Order { next_run: Some(m.now + order.interval), ..order })
        },
    )
}

fn cancel(d: &mut Draw) -> Option<Plan> {
    on_order(d, |_| true, |m, name, _| m.finish(name))
}
