//! What AgentPay is compared with: workloads that pgbench runs, with prepared statements, at their best client count.

use std::io::Write;
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use tempfile::NamedTempFile;

use crate::load::Round;
use crate::options::{Case, Engine, Options};
use crate::sql::Sql;

const CLIENT_COUNTS: [u32; 5] = [2, 4, 8, 16, 32];
const SECOND: Duration = Duration::from_secs(1);

pub(crate) struct Baseline {
    url: String,
    /// `tpcb-like` has none.
    script: Option<NamedTempFile>,
    pub(crate) clients: u32,
}

impl Baseline {
    /// None if the case is not pgbench's, or needs a pgledger that the run lacks.
    pub(crate) fn prepare(case: Case, server: &str, options: &Options) -> Result<Option<Self>> {
        let mut baseline = match (case, &options.pgledger) {
            (Case::Tpcb, _) => Self::tpcb(server)?,
            (Case::Pgledger, Some(url)) => Self::pgledger(url, options.agents, "random(0, :accounts - 1)")?,
            (Case::PgledgerHot, Some(url)) => Self::pgledger(url, options.agents, "0")?,
            _ => return Ok(None),
        };
        eprintln!("finding the best client count for {case}");
        // Plans made for empty tables would be slow.
        baseline.rate(baseline.clients, SECOND)?;
        Sql::open(Engine::Postgres, &baseline.url)?.run("VACUUM ANALYZE")?;
        let mut best = 0.0;
        for clients in CLIENT_COUNTS {
            let rate = baseline.rate(clients, SECOND.max(options.length / 2))?;
            if rate > best {
                (best, baseline.clients) = (rate, clients);
            }
        }
        Ok(Some(baseline))
    }

    pub(crate) fn measure(&self, length: Duration) -> Result<Round> {
        Ok(Round { per_second: self.rate(self.clients, length)?, p50_ms: f64::NAN, p99_ms: f64::NAN })
    }

    fn tpcb(url: &str) -> Result<Self> {
        run(Command::new("pgbench").args(["--initialize", "--scale=10", url]))?;
        Ok(Self { url: url.to_owned(), script: None, clients: 4 })
    }

    /// pgbench can draw only numbers, so a table beside pgledger's gives each account one. A later run reuses them.
    fn pgledger(url: &str, accounts: usize, payee: &str) -> Result<Self> {
        Sql::open(Engine::Postgres, url)?.run(&format!(
            "SET client_min_messages = warning;
             CREATE TABLE IF NOT EXISTS bench_accounts (number BIGINT PRIMARY KEY, id TEXT NOT NULL);
             INSERT INTO bench_accounts SELECT number, account.id
             FROM generate_series((SELECT count(*) FROM bench_accounts), {accounts} - 1) AS number,
                  pgledger_create_account('bench-' || number, 'USD') AS account"
        ))?;
        let mut script = NamedTempFile::new()?;
        writeln!(
            script,
            r"\set accounts {accounts}
              \set payee {payee}
              \set payer (:payee + random(1, :accounts - 1)) % :accounts
              SELECT id FROM pgledger_create_transfer(
                  (SELECT id FROM bench_accounts WHERE number = :payer),
                  (SELECT id FROM bench_accounts WHERE number = :payee), 0.01);"
        )?;
        Ok(Self { url: url.to_owned(), script: Some(script), clients: 4 })
    }

    fn rate(&self, clients: u32, length: Duration) -> Result<f64> {
        let mut pgbench = Command::new("pgbench");
        pgbench.args(["--protocol=prepared", "--jobs=2"]);
        pgbench.args([format!("--client={clients}"), format!("--time={}", length.as_secs())]);
        if let Some(script) = &self.script {
            pgbench.args(["--no-vacuum", "--file"]).arg(script.path());
        }
        let report = run(pgbench.arg(&self.url))?;
        let rate = report.split_once("tps = ").and_then(|(_, rest)| rest.split(' ').next());
        Ok(rate.context("pgbench printed no rate")?.parse()?)
    }
}

fn run(pgbench: &mut Command) -> Result<String> {
    let output = pgbench.output().context("can't run pgbench")?;
    ensure!(output.status.success(), "pgbench failed: {}", String::from_utf8_lossy(&output.stderr));
    Ok(String::from_utf8(output.stdout)?)
}
