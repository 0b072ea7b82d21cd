//! Gated, durable pays a second over HTTP on both databases, beside pgbench on the same PostgreSQL.
//!
//! `BENCH_SECONDS` and `BENCH_ROUNDS` change the length and the number of rounds.

mod fleet;
mod load;

use std::process::{Command, ExitCode};
use std::time::Duration;

use agentpay_testkit::{ADMIN_SECRET, Process, Storage};
use anyhow::{Context, Result, ensure};

use fleet::Fleet;
use load::Round;

const AGENTPAY: &str = env!("CARGO_BIN_EXE_agentpay");
/// Two full batches, so that one gathers while the other commits.
const CONNECTIONS: usize = 512;
const PGBENCH_CLIENTS: [&str; 3] = ["4", "8", "32"];
/// Every stage of the gate still runs; it just has no reason to refuse.
const RAISED_LIMITS: [(&str, &str); 3] =
    [("RATE_LIMITS__SCALE", "100000"), ("SAFETY__SPIKE_TX_PER_SEC", "1000000"), ("SAFETY__BURST_MAX", "1000000")];

struct Subject {
    name: &'static str,
    fleet: Fleet,
    rounds: Vec<Round>,
    _gateway: Process,
    storage: Storage,
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<ExitCode> {
    let postgres = std::env::var("AGENTPAY_TEST_POSTGRES").context("run this through `make bench`")?;
    let setting = |name, default| std::env::var(name).map_or(Ok(default), |text| text.parse::<u64>());
    let (length, rounds) = (Duration::from_secs(setting("BENCH_SECONDS", 10)?), setting("BENCH_ROUNDS", 3)?);

    let mut subjects = [prepare("SQLite", None).await?, prepare("PostgreSQL", Some(&postgres)).await?];
    let (clients, mut tpcb) = (prepare_pgbench(&postgres)?, Vec::new());
    for round in 1..=rounds {
        eprintln!("round {round} of {rounds}");
        for subject in &mut subjects {
            subject.rounds.push(load::pay(&subject.fleet, round, length).await?);
        }
        tpcb.push(pgbench_rate(&postgres, clients, length)?);
    }

    let (tpcb_median, tpcb_range) = summary(tpcb);
    println!("\n{} agents, {CONNECTIONS} connections, medians of {rounds} rounds of {length:?}\n", fleet::AGENTS);
    println!("{:<32}{:>10}{:>16}{:>10}{:>10}{:>12}", "", "a second", "range", "p50 ms", "p99 ms", "× pgbench");
    for Subject { name, rounds, .. } in &subjects {
        let (rate, range) = summary(rounds.iter().map(|round| round.per_second).collect());
        let (p50, _) = summary(rounds.iter().map(|round| round.p50_ms).collect());
        let (p99, _) = summary(rounds.iter().map(|round| round.p99_ms).collect());
        let (case, ratio) = (format!("pay on {name}"), rate / tpcb_median);
        println!("{case:<32}{rate:>10.0}{range:>16}{p50:>10.1}{p99:>10.1}{ratio:>12.2}");
    }
    println!("{:<32}{tpcb_median:>10.0}{tpcb_range:>16}\n", format!("pgbench tpcb-like, {clients} clients"));

    let audits = subjects.each_ref().map(audit);
    Ok(if audits.contains(&false) { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}

async fn prepare(name: &'static str, postgres: Option<&str>) -> Result<Subject> {
    eprintln!("creating {} agents on {name}", fleet::AGENTS);
    let storage = Storage::on(postgres);
    let mut gateway = Process::spawn(AGENTPAY, &["serve"], &storage, &RAISED_LIMITS);
    let (url, gateway) = tokio::task::spawn_blocking(move || (gateway.url(), gateway)).await?;
    let fleet = Fleet::create(url.trim_start_matches("http://"), ADMIN_SECRET).await?;
    Ok(Subject { name, fleet, rounds: Vec::new(), _gateway: gateway, storage })
}

fn audit(Subject { name, storage, .. }: &Subject) -> bool {
    let mut audit = Process::spawn(AGENTPAY, &["audit"], storage, &[]);
    let has_passed = audit.wait().success();
    print!("audit on {name}: {}{}", audit.stdout(), audit.stderr());
    has_passed
}

/// Loads pgbench's tables, and returns the number of clients at which it does best.
fn prepare_pgbench(url: &str) -> Result<&'static str> {
    eprintln!("preparing pgbench");
    pgbench(&["--initialize", "--scale", "10", url])?;
    let rates = PGBENCH_CLIENTS.map(|clients| Ok((pgbench_rate(url, clients, Duration::from_secs(3))?, clients)));
    let rates = rates.into_iter().collect::<Result<Vec<_>>>()?;
    Ok(rates.into_iter().max_by(|a, b| a.0.total_cmp(&b.0)).context("no client count")?.1)
}

fn pgbench_rate(url: &str, clients: &str, length: Duration) -> Result<f64> {
    let seconds = length.as_secs().to_string();
    let report = pgbench(&["--builtin", "tpcb-like", "--client", clients, "--jobs", "2", "--time", &seconds, url])?;
    let rate = report.split_once("tps = ").and_then(|(_, rest)| rest.split(' ').next());
    Ok(rate.context("pgbench printed no rate")?.parse()?)
}

fn pgbench(arguments: &[&str]) -> Result<String> {
    let output = Command::new("pgbench").args(arguments).output().context("can't run pgbench")?;
    ensure!(output.status.success(), "pgbench failed: {}", String::from_utf8_lossy(&output.stderr));
    Ok(String::from_utf8(output.stdout)?)
}

/// The median, and the range as text.
fn summary(mut values: Vec<f64>) -> (f64, String) {
    values.sort_by(f64::total_cmp);
    let at = |index: usize| values.get(index).copied().unwrap_or(f64::NAN);
    (at(values.len() / 2), format!("{:.0} to {:.0}", at(0), at(values.len().saturating_sub(1))))
}
