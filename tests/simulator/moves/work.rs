//! Work claims.

use std::collections::BTreeSet;

use super::prelude::*;

const HASH: &str = "00112233445566778899aabbccddeeff";

pub(super) const MOVES: &[Move] = &[
    Move::steering("claim_work", PAY, 12, claim),
    Move::paying("lock_work", PAY, 16, lock),
    Move::steering("attest_work", PAY, 10, attest),
    Move::paying("settle_work", PAY, 6, settle),
    Move::paying("refund_work", PAY, 3, refund),
];

#[derive(Clone, Debug)]
pub(super) struct Claim {
    pub(super) provider: Agent,
    /// Whoever has locked it.
    pub(super) buyer: Option<Agent>,
    expires_at: Seconds,
    amount: Micros,
    attestors: BTreeSet<Agent>,
    min_attestations: usize,
}

impl Claim {
    fn is_ready(&self) -> bool {
        self.attestors.len() >= self.min_attestations
    }
}

impl Deal for Claim {
    fn due(&self) -> Option<Seconds> {
        Some(self.expires_at)
    }

    fn wake(&self, model: &mut Model, name: Name) {
        if let Some(buyer) = self.buyer.filter(|_| self.is_ready()) {
            model.pay_out(name, buyer, self.provider, self.amount);
        }
        model.end(name);
    }

    fn payees(&self) -> Vec<Agent> {
        vec![self.provider]
    }
}

fn claim(d: &mut Draw) -> Option<Plan> {
    let provider = d.agent();
    let (amount, ttl, min_attestations) = (d.amount(provider), d.long_lifetime(), d.pick(&[1, 1, 2]));
    let body = json!({
        "provider_repo": provider, "task": "detect", "amount": dollars(amount), "expected_hash": HASH,
        "min_attestations": min_attestations, "ttl_seconds": ttl,
    });
    plan(provider, body, move |m| {
        m.act_as(&[provider])?;
        let (expires_at, attestors) = (m.now + ttl, BTreeSet::new());
        m.put(m.newborn, Claim { provider, buyer: None, expires_at, amount, attestors, min_attestations })
    })
}

fn lock(d: &mut Draw) -> Option<Plan> {
    let (name, Claim { provider, amount, .. }) = d.deal(|it: &Claim| it.buyer.is_none())?;
    let buyer = d.other_than(provider);
    plan(buyer, json!({ "id": id_of(name), "buyer_repo": buyer }), move |m| {
        let claim: Claim = m.get_unexpired(name)?;
        require(claim.buyer.is_none(), "work_locked")?;
        m.hold("system/work", name, buyer, &[provider], amount)?;
        m.put(name, Claim { buyer: Some(buyer), ..claim })
    })
}

fn attest(d: &mut Draw) -> Option<Plan> {
    let (name, _) = d.deal(|it: &Claim| it.buyer.is_some() && !it.is_ready())?;
    let (attestor, hash) = (d.agent(), if d.chance(90) { HASH } else { "ffffffffffffffff" });
    plan(attestor, json!({ "id": id_of(name), "attestor_repo": attestor, "output_hash": hash }), move |m| {
        let mut claim: Claim = m.get_unexpired(name)?;
        let buyer = claim.buyer.filter(|_| !claim.is_ready()).ok_or(Stop::Unspecified)?;
        m.act_as(&[attestor])?;
        let others = claim.attestors.iter().copied().chain([buyer, claim.provider]);
        require(m.is_independent(attestor, others), "self_attest_forbidden")?;
        require(hash == HASH, "hash_mismatch")?;
        m.assume_own_scope(buyer, claim.provider, claim.amount)?;
        claim.attestors.insert(attestor);
        m.put(name, claim)
    })
}

fn settle(d: &mut Draw) -> Option<Plan> {
    let (name, Claim { provider, buyer, amount, .. }) = d.deal(Claim::is_ready)?;
    plan(d.pick(&[provider, buyer.unwrap_or(provider)]), json!({ "id": id_of(name) }), move |m| {
        let claim: Claim = m.get_in_time(name)?;
        let buyer = claim.buyer.filter(|_| claim.is_ready()).ok_or(Stop::Refused("insufficient_attestations"))?;
        m.act_as(&[provider, buyer])?;
        if m.controls(buyer) {
            m.check_scope(&[provider], amount)
        } else {
            assume(m.check_scope(&[provider], amount).is_ok())
        }?;
        claim.wake(m, name);
        Ok(())
    })
}

fn refund(d: &mut Draw) -> Option<Plan> {
    let (name, Claim { provider, buyer, .. }) = d.deal(|it: &Claim| it.buyer.is_some())?;
    plan(d.pick(&[provider, buyer?]), json!({ "id": id_of(name) }), move |m| {
        let claim: Claim = m.get_in_time(name)?;
        m.act_as(&[provider, claim.buyer.filter(|_| !claim.is_ready()).unwrap_or(provider)])?;
        m.finish(name)
    })
}
