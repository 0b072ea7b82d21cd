//! Gated, durable requests over HTTP on both databases, beside pgbench and pgledger.
//!
//! With the argument `large`, it compares two sizes of database instead.
//! `options.rs` lists the variables that shorten a run or choose a part of it.

mod cases;
mod connection;
mod deployment;
mod fleet;
mod goals;
mod history;
mod large;
mod load;
mod machine;
mod options;
mod pgbench;
mod reads;
mod report;
mod requests;
mod sql;

use anyhow::Result;

use options::Options;

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let options = Options::from_environment()?;
    if std::env::args().any(|word| word == "large") {
        large::compare(&options).await
    } else {
        cases::compare(&options).await
    }
}
