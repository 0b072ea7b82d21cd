//! Streams.

use super::prelude::*;

const VERB: Needs = Needs::Verb(&["stream"]);

pub(super) const MOVES: &[Move] = &[
    Move::paying("start_stream", VERB, 9, start),
    Move::paying("meter_stream", VERB, 15, meter),
    Move::paying("stop_stream", VERB, 4, stop),
];

#[derive(Clone, Debug)]
struct Stream {
    payer: Agent,
    payee: Agent,
    rate: Micros,
    payee_can_meter: bool,
    expires_at: Option<Seconds>,
}

impl Deal for Stream {
    fn due(&self) -> Option<Seconds> {
        self.expires_at
    }

    fn ending(&self, name: Name) -> Option<Errand> {
        Some(Errand { label: "stop_stream", agent: self.payer, deal: Some(name) })
    }
}

fn start(d: &mut Draw) -> Option<Plan> {
    let [payer, payee] = d.agents();
    let budget = d.amount(payer);
    let rate = (budget / d.rng.i64(1..=20)).max(1);
    let (ttl, payee_can_meter) = (d.chance(75).then(|| d.lifetime()), d.chance(40));
    let body = json!({
        "from_repo": payer, "to_repo": payee, "budget": dollars(budget), "rate_per_unit": dollars(rate),
        "ttl_seconds": ttl, "payee_can_meter": payee_can_meter,
    });
    plan(payer, body, move |m| {
        m.hold("system/stream", m.newborn, payer, &[payee], budget)?;
        m.put(m.newborn, Stream { payer, payee, rate, payee_can_meter, expires_at: ttl.map(|ttl| m.now + ttl) })
    })
}

fn meter(d: &mut Draw) -> Option<Plan> {
    let (name, Stream { payer, payee, rate, .. }) = d.deal(|_| true)?;
    let units = d.part_of(d.model.held(name, payer) / rate);
    plan(d.pick(&[payer, payer, payee]), json!({ "id": id_of(name), "units": units }), move |m| {
        let (stream, amount): (Stream, _) = (m.get_unexpired(name)?, rate * units);
        m.act_as(&[payer, if stream.payee_can_meter { payee } else { payer }])?;
        require(amount <= m.held(name, payer), "stream_budget_exceeded")?;
        m.check_payout(payer, payee, amount)?;
        m.pay_out(name, payer, payee, amount);
        if m.held(name, payer) == 0 { m.finish(name) } else { Ok(()) }
    })
}

fn stop(d: &mut Draw) -> Option<Plan> {
    let (name, Stream { payer, payee, .. }) = d.deal(|_| true)?;
    plan(d.pick(&[payer, payee]), json!({ "id": id_of(name) }), move |m| {
        m.get_in_time::<Stream>(name)?;
        m.act_as(&[payer, payee])?;
        m.finish(name)
    })
}
