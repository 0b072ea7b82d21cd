//! The relayer's transactions, stored before they are sent. Every process that shares the key draws
//! its nonces from this one table.

use std::time::Duration;

use agentpay_core::{Clock, Timestamp};
use agentpay_store::record::Json;
use agentpay_store::{Fault, Result, Tx, record};
use alloy::consensus::{SignableTransaction, TxEip1559, TxEnvelope};
use alloy::eips::eip2718::{Decodable2718, Encodable2718};
use alloy::primitives::{B256, keccak256};
use alloy::signers::SignerSync;
use alloy::signers::local::PrivateKeySigner;
use diesel::prelude::*;

/// Five of Base's blocks.
const STUCK_AFTER: Duration = Duration::from_secs(10);
/// 100 gwei for a unit of gas, whatever a node says that the market is.
const HIGHEST_FEE: u128 = 100_000_000_000;
/// A transaction that offers this many times the market is not waiting because of its price.
const GENEROUS: u128 = 4;

record! {
    /// The latest transaction for one payment. It changes under the lock named after its sender.
    pub(super) struct Relay in x402_relays, Covered {
        /// The sender, then the payment's claim.
        pub(super) id: String => Text,
        /// The network, then the relayer's address.
        sender: String => Text,
        pub(super) nonce: i64 => BigInt,
        pub(super) signed: Vec<u8> => Binary,
        /// Of every version, any of which may be the one that is mined.
        pub(super) hashes: Json<Vec<B256>> => Text,
        /// By the system's clock, as the chain ignores the test clock.
        priced_at: Timestamp => BigInt,
    }
}

/// The price of a unit of gas, in wei.
#[derive(Clone, Copy, Debug)]
pub(super) struct Fees {
    pub(super) most: u128,
    pub(super) tip: u128,
}

/// A relayer's transactions, as they stand when `mined` of them are.
#[derive(Clone)]
pub(super) struct Line {
    pub(super) sender: String,
    pub(super) key: PrivateKeySigner,
    pub(super) mined: i64,
}

impl Relay {
    pub(super) fn hash(&self) -> B256 {
        keccak256(&self.signed)
    }

    pub(super) fn is_overdue(&self) -> bool {
        self.priced_at + STUCK_AFTER <= Clock::default().now()
    }

    fn transaction(&self) -> Result<TxEip1559> {
        match TxEnvelope::decode_2718_exact(&self.signed).map_err(Fault::internal)? {
            TxEnvelope::Eip1559(signed) => Ok(signed.strip_signature()),
            _ => Err(Fault::internal("a stored transaction has the wrong type").into()),
        }
    }
}

impl Line {
    /// The relay `id`, and the one at the front of the line, which holds up all the others.
    pub(super) fn own_and_front(&self, tx: &mut Tx, id: &String) -> Result<[Option<Relay>; 2]> {
        let front = x402_relays::table.filter(x402_relays::sender.eq(&self.sender));
        let front = tx.query(|db| front.filter(x402_relays::nonce.eq(self.mined)).first::<Relay>(db).optional())?;
        Ok([tx.get(id)?, front.filter(|front| front.id != *id)])
    }

    /// Gives `call` a nonce as the relay `id`, unless that has one in the line already.
    pub(super) fn join(&self, tx: &mut Tx, id: &String, call: &TxEip1559, market: Fees) -> Result<()> {
        tx.lock_name(&self.sender)?;
        let earlier = tx.get::<Relay>(id)?;
        if earlier.as_ref().is_some_and(|relay| relay.nonce >= self.mined) {
            return Ok(());
        }
        let (nonce, hashes) = (self.first_free_nonce(tx)?, earlier.map(|relay| relay.hashes).unwrap_or_default());
        self.store(tx, id, hashes, nonce, call.clone(), market)
    }

    /// Outbids the relay `id` if it has waited too long, and moves it up if there is a gap before it.
    pub(super) fn hurry(&self, tx: &mut Tx, id: &String, market: Fees) -> Result<()> {
        tx.lock_name(&self.sender)?;
        let Some(relay) = tx.get::<Relay>(id)?.filter(|it| it.nonce >= self.mined && it.is_overdue()) else {
            return Ok(());
        };
        let (call, nonce) = (relay.transaction()?, relay.nonce.min(self.first_free_nonce(tx)?));
        let offered = Fees { most: call.max_fee_per_gas, tip: call.max_priority_fee_per_gas };
        self.store(tx, id, relay.hashes, nonce, call, offered.raised_for(market))
    }

    /// Starting from the chain's own count brings the table back in step after anything.
    fn first_free_nonce(&self, tx: &mut Tx) -> Result<i64> {
        let waiting = x402_relays::table
            .filter(x402_relays::sender.eq(&self.sender))
            .filter(x402_relays::nonce.ge(self.mined))
            .order(x402_relays::nonce);
        let taken: Vec<i64> = tx.query(|db| waiting.select(x402_relays::nonce).load(db))?;
        Ok(taken.into_iter().fold(self.mined, |free, nonce| if nonce == free { free + 1 } else { free }))
    }

    fn store(
        &self,
        tx: &mut Tx,
        id: &str,
        mut hashes: Json<Vec<B256>>,
        nonce: i64,
        mut call: TxEip1559,
        fees: Fees,
    ) -> Result<()> {
        call.nonce = nonce.unsigned_abs();
        call.max_fee_per_gas = fees.most.min(HIGHEST_FEE);
        call.max_priority_fee_per_gas = fees.tip.min(call.max_fee_per_gas);
        let signature = self.key.sign_hash_sync(&call.signature_hash()).map_err(Fault::internal)?;
        let signed = TxEnvelope::from(call.into_signed(signature)).encoded_2718();
        let hash = keccak256(&signed);
        if !hashes.contains(&hash) {
            hashes.push(hash);
        }
        let (id, sender) = (id.to_owned(), self.sender.clone());
        tx.put(Relay { id, sender, nonce, signed, hashes, priced_at: Clock::default().now() })
    }
}

impl Fees {
    /// A node takes a replacement only if both of its fees are a tenth higher.
    fn raised_for(self, market: Self) -> Self {
        // Only a wild quote leads this high, and a relayer that can't afford it would jam the line.
        if self.most > market.most.saturating_mul(GENEROUS * GENEROUS) {
            return market;
        }
        if self.most > market.most.saturating_mul(GENEROUS) && self.tip >= market.tip {
            return self;
        }
        let raise = |fee: u128, least: u128| least.max(fee + fee / 8 + 1);
        Self { most: raise(self.most, market.most), tip: raise(self.tip, market.tip) }
    }
}
