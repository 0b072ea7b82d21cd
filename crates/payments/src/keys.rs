//! New keys for an operator to configure.

use agentpay_core::secret::NoRandomness;
use secrecy::SecretString;

use crate::{evm, solana};

/// A private key that nothing has stored.
#[derive(Debug)]
#[non_exhaustive]
pub struct NewKey {
    /// The environment variable that takes it.
    pub variable: &'static str,
    /// The key, as that variable takes it.
    pub key: SecretString,
    /// Its address.
    pub address: String,
    /// What the address is for, to follow it in a sentence.
    pub purpose: &'static str,
}

/// A key for each role on each chain.
pub fn generate_keys() -> Result<Vec<NewKey>, NoRandomness> {
    let new = |variable, purpose, (key, address)| NewKey { variable, key, address, purpose };
    Ok(vec![
        new("AGENTPAY__X402__BASE__TREASURY_KEY", "holds the USDC on Base", evm::generate_key()?),
        new("AGENTPAY__X402__BASE__RELAYER_KEY", "pays for gas on Base; send it ETH", evm::generate_key()?),
        new("AGENTPAY__X402__SOLANA__TREASURY_KEY", "holds the USDC on Solana; send it some", solana::generate_key()?),
        new("AGENTPAY__X402__SOLANA__FEE_PAYER_KEY", "pays fees on Solana; send it SOL", solana::generate_key()?),
    ])
}
