//! The scripted node and seller on loopback ports, which one world after another uses.

use crate::model::Micros;
use crate::scripted::node::{Node, State};
use crate::scripted::parties::{SHOP, TREASURY, offer};
use crate::scripted::seller::Seller;
use crate::scripted::{server, wallet};

pub(crate) const PRICE: Micros = 350_000;

pub(crate) struct Chain {
    pub(crate) node: Node,
    pub(crate) seller: Seller,
}

impl Chain {
    pub(crate) fn start() -> Self {
        let node = Node::start();
        Self { seller: Seller::on(&node), node }
    }

    pub(crate) fn reset(&self) {
        *self.node.state() = State::new();
        let mut seller = self.seller.state();
        (seller.offers, seller.settles) = (vec![offer(SHOP, PRICE.unsigned_abs())], true);
        (seller.requests, seller.payments) = (Vec::new(), Vec::new());
    }
}

/// The header of a new payment to the treasury.
pub(crate) fn signed_payment(amount: Micros) -> String {
    server::encode(&wallet::sign(&wallet::authorize(TREASURY, amount.unsigned_abs())))
}
