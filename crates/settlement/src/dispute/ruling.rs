//! From votes to a decision.

use agentpay_core::keyword;

use crate::split::shares::WHOLE_BPS;

pub(super) const EVEN_SPLIT_BPS: i64 = WHOLE_BPS / 2;

keyword! {
    pub(super) enum Decision {
        /// The provider is paid, and the buyer's bond is forfeited.
        Release = "release",
        /// The buyer is refunded, and the provider's bond is forfeited.
        Slash = "slash",
        /// Each gets a part, and no bond is forfeited.
        Split = "split",
    }
}
agentpay_store::column!(Decision);

/// The decision with more votes than either other. A tie is a split.
pub(super) fn decide(release: i64, slash: i64, split: i64) -> Decision {
    if release > slash.max(split) {
        Decision::Release
    } else if slash > release.max(split) {
        Decision::Slash
    } else {
        Decision::Split
    }
}

/// The median of the shares that were voted for, so that one extreme vote can't drag it.
pub(super) fn median_bps(mut shares: Vec<i64>) -> i64 {
    shares.sort_unstable();
    let middle = shares.get(shares.len().saturating_sub(1) / 2).zip(shares.get(shares.len() / 2));
    middle.map_or(EVEN_SPLIT_BPS, |(low, high)| low.midpoint(*high))
}
