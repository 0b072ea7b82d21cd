//! `agentpay x402`. Neither command opens the database.

use std::process::ExitCode;

use actix_web::rt::System;
use agentpay_payments::{NewKey, Treasury, generate_keys};
use agentpay_runtime::Settings;
use anyhow::{Result, bail};
use secrecy::ExposeSecret;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Test each chain's node, chain id, token and balances
    ///
    /// Exits with 0 if every chain that is on is ready, 1 if one is not, and 2 if the settings are wrong.
    Check,
    /// Print new private keys, as lines for an environment file
    ///
    /// Nothing else stores them: `(umask 077; agentpay x402 keygen > x402.env)`.
    Keygen,
}

impl Command {
    pub fn run(&self, settings: &Settings) -> Result<ExitCode> {
        match self {
            Self::Check => check(settings),
            Self::Keygen => keygen(),
        }
    }
}

fn check(settings: &Settings) -> Result<ExitCode> {
    let x402 = settings.x402()?;
    if let Some(why) = x402.why_off() {
        bail!(why);
    }
    let treasuries = System::new().block_on(x402.treasuries());
    for Treasury { network, treasury, usdc, relayer, gas, gas_coin, error, .. } in &treasuries {
        let usdc = usdc.map(|usdc| usdc.to_string());
        println!("{network}: {}", error.as_deref().unwrap_or("ready"));
        println!("  treasury  {treasury}  {} USDC", usdc.as_deref().unwrap_or("?"));
        println!("  gas payer {relayer}  {} {gas_coin}", gas.as_deref().unwrap_or("?"));
    }
    Ok(if treasuries.iter().all(|it| it.error.is_none()) { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn keygen() -> Result<ExitCode> {
    for NewKey { variable, key, address, purpose, .. } in generate_keys()? {
        println!("# {address} {purpose}\n{variable}={}", key.expose_secret());
    }
    Ok(ExitCode::SUCCESS)
}
