//! Gated, durable requests over HTTP on both databases, beside pgbench and pgledger.
//!
//! `options.rs` lists the variables that shorten a run or choose a part of it.

mod cases;
mod connection;
mod deployment;
mod fleet;
mod goals;
mod load;
mod machine;
mod options;
mod pgbench;
mod report;
mod requests;
mod sql;

use anyhow::Result;

use options::Options;

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    cases::compare(&Options::from_environment()?).await
}
