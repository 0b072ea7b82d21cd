//! What one user's heavy load does to a quiet user's latency, and to the gateway's memory.

mod burdens;

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use futures_util::future::try_join3;

use crate::connection::Connection;
use crate::deployment::Database;
use crate::fleet::{Agent, Fleet};
use crate::load::Load;
use crate::options::{Engine, Options};
use crate::report::{Goal, Series, print_head};
use crate::{machine, requests};
use burdens::{Burden, BusyUser};

/// How many of each of its three requests the quiet user sends in a second.
const QUIET_RATE: f64 = 50.0;
/// The time that a burden has to get going.
const HEAD_START: Duration = Duration::from_millis(1500);
const ESCROWS: u32 = 5000;

/// One round of one burden. Each array has the p99 of a pay, a read and a pay over MCP.
struct Trial {
    alone: [f64; 3],
    beside: [f64; 3],
    peak_mebibytes: f64,
}

pub(crate) async fn compare(options: &Options) -> Result<()> {
    let (mut rows, mut expiries) = (Vec::new(), BTreeMap::new());
    for &engine in &options.engines {
        let database = Database::create(engine)?;
        let gateway = database.serve(options).await?;
        let quiet = Fleet::create(gateway.setup_load(), "quiet", 2, 2).await?;
        let busy = Arc::new(BusyUser::create(gateway.setup_load(), &mut database.sql()?).await?);
        for _ in 0..options.rounds {
            let rate = time_expiries(&database, gateway.setup_load(), &busy).await?;
            expiries.entry(engine).or_insert(Series(Vec::new())).0.push(rate);
        }
        drop(gateway);
        for burden in Burden::ALL {
            let mut trials = Vec::new();
            for _ in 0..options.rounds {
                trials.push(measure(&database, options, &quiet, &busy, burden).await?);
            }
            rows.push(format!("| {engine} | {} | {} |", burden.title(), cells(&trials)));
        }
        database.audit()?;
    }
    println!("\n{}, which the gateway, the databases and the load share.", machine::describe());
    println!("Medians of {} rounds of {:?}, alone and then beside the busy user.", options.rounds, options.length);
    print_head(&["Database", "Beside", "Pay, p99 ms", "Read", "MCP pay", "Worst ÷ alone", "Goal", "Met", "Peak MiB"]);
    println!("{}\n", rows.join("\n"));
    expiries.iter().for_each(|(engine, rate)| println!("- Expiries a second on {engine}: {rate}"));
    let on_both = expiries.get(&Engine::Postgres).zip(expiries.get(&Engine::Sqlite));
    if let Some(cells) = on_both.and_then(|(postgres, sqlite)| postgres.over(sqlite).beside(Goal::AtLeast(0.5))) {
        println!("- PostgreSQL's ÷ SQLite's: {cells}");
    }
    Ok(())
}

/// Each round has a new gateway, so that the peak of memory is its own. A refusal of the quiet user fails the run.
async fn measure(
    database: &Database,
    options: &Options,
    quiet: &Fleet,
    busy: &Arc<BusyUser>,
    burden: Burden,
) -> Result<Trial> {
    let gateway = database.serve(options).await?;
    let load = Load { connections: 16, ..gateway.load() };
    probe(Load { length: HEAD_START / 5, ..load }, quiet).await?;
    let alone = probe(load, quiet).await?;

    let (busy, address, length) = (Arc::clone(busy), load.address.to_owned(), HEAD_START + load.length);
    let bearing = tokio::task::spawn_blocking(move || {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        runtime.block_on(busy.impose(burden, &address, length))
    });
    tokio::time::sleep(HEAD_START).await;
    let beside = probe(load, quiet).await?;
    bearing.await??;
    Ok(Trial { alone, beside, peak_mebibytes: machine::peak_mebibytes(gateway.process.id()) })
}

/// One burden's part of the table.
fn cells(trials: &[Trial]) -> String {
    let latencies = [0, 1, 2].map(|request| {
        let median = |p99s: fn(&Trial) -> [f64; 3]| {
            Series(trials.iter().filter_map(|trial| p99s(trial).get(request).copied()).collect()).median()
        };
        format!("{} → {}", median(|trial| trial.alone), median(|trial| trial.beside))
    });
    let worst_growth = |trial: &Trial| trial.beside.iter().zip(trial.alone).map(|(a, b)| a / b).fold(0.0, f64::max);
    let verdict = Series(trials.iter().map(worst_growth).collect()).beside(Goal::AtMost(5.0));
    let peak = trials.iter().map(|trial| trial.peak_mebibytes).fold(0.0, f64::max);
    format!("{} | {} | {peak:.0}", latencies.join(" | "), verdict.unwrap_or_default())
}

/// The p99 of a pay, a read and a pay over MCP.
async fn probe(load: Load<'_>, quiet: &Fleet) -> Result<[f64; 3]> {
    let (from, to) = (quiet.agent(0)?, quiet.agent(1)?);
    let balance = format!("/api/balance?repo={}", from.id);
    let (pay, read, mcp) = try_join3(
        load.open(QUIET_RATE, async |http| requests::pay(http, (from, to)).await),
        load.open(QUIET_RATE, async |http| http.get(&balance, &from.key).await.map(drop)),
        load.open(QUIET_RATE, async |http| pay_over_mcp(http, from, to).await),
    )
    .await?;
    Ok([pay, read, mcp].map(|round| round.p99_ms))
}

async fn pay_over_mcp(http: &mut Connection, from: &Agent, to: &Agent) -> Result<()> {
    let fields = format!(r#"{{"to_repo":"{}","amount":"0.01","idempotency_key":"{:x}"}}"#, to.id, fastrand::u128(..));
    let reply = String::from_utf8_lossy(http.post("/mcp", &from.key, tool_call("pay", &fields)).await?);
    ensure!(reply.contains("receipt_id"), "{reply}");
    Ok(())
}

fn tool_call(name: &str, arguments: &str) -> String {
    format!(r#"{{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{{"name":"{name}","arguments":{arguments}}}}}"#)
}

/// How many of one payer's escrows the scheduler refunds in a second, when all fall due together.
async fn time_expiries(database: &Database, load: Load<'_>, busy: &BusyUser) -> Result<f64> {
    let (from, to) = (busy.fleet.agent(0)?, busy.fleet.agent(1)?);
    let terms = format!(r#"{{"to_repo":"{}","amount":0.01}}"#, to.id);
    load.each(0..ESCROWS, async |http, _| http.post("/api/escrow/hold", &from.key, &terms).await.map(drop)).await?;
    let mut sql = database.sql()?;
    sql.run("UPDATE escrows SET expires_at = 1; UPDATE deadlines SET due = 1 WHERE kind = 'escrow'")?;
    let began = Instant::now();
    while sql.number("SELECT COUNT(*) FROM deadlines WHERE due = 1")? > 0.0 {
        tokio::time::sleep(Duration::from_millis(20)).await;
    }
    let rate = f64::from(ESCROWS) / began.elapsed().as_secs_f64();
    ensure!(sql.number("SELECT COUNT(*) FROM escrows WHERE status = 'held'")? == 0.0, "an escrow is still held");
    Ok(rate)
}
