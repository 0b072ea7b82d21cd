//! What a chain says of the deployment's own money.

use agentpay_core::Money;
use futures_util::TryFutureExt;
use rust_decimal::Decimal;
use schemars::JsonSchema;
use serde::Serialize;

use crate::link::Link;

/// The deployment's addresses on one network, and what they hold.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Treasury {
    /// The network's id.
    pub network: &'static str,
    /// The address that holds the USDC.
    pub treasury: String,
    /// Its USDC, if the node answered.
    pub usdc: Option<Money>,
    /// The address that pays for gas.
    pub relayer: String,
    /// Its coins, as a decimal, if the node answered.
    pub gas: Option<String>,
    /// `ETH` or `SOL`.
    pub gas_coin: &'static str,
    /// Why payments on this network would fail.
    pub error: Option<String>,
}

impl Treasury {
    pub(crate) async fn inspect(link: &Link) -> Self {
        let (chain, (gas_coin, decimals)) = (link.offline(), link.network().coin);
        let found = link.check().and_then(|()| chain.balances()).await;
        let error = match &found {
            Ok(balances) if !balances.can_receive => {
                Some(format!("{} has no USDC account; sending it any USDC opens one", chain.treasury()))
            }
            Ok(balances) => (balances.gas == 0).then(|| format!("{} has no {gas_coin} for gas", chain.relayer())),
            Err(error) => Some(error.to_string()),
        };
        let balances = found.ok();
        let in_coins = |units: u128| Decimal::try_from_i128_with_scale(units.try_into().ok()?, decimals).ok();
        Self {
            network: link.network().id,
            treasury: chain.treasury(),
            usdc: balances.map(|it| it.usdc),
            relayer: chain.relayer(),
            gas: balances.and_then(|it| in_coins(it.gas)).map(|coins| coins.normalize().to_string()),
            gas_coin,
            error,
        }
    }
}
