//! Runs each case on each database in turn, round after round, so that a noisy minute falls on all of them.

use std::collections::BTreeMap;
use std::time::Duration;

use anyhow::{Context, Result};
use futures_util::future::try_join;

use crate::connection::Connection;
use crate::deployment::{Database, Gateway};
use crate::fleet::{AGENTS_PER_TEAM, Fleet};
use crate::goals::{Footprint, Results};
use crate::load::{Load, Round};
use crate::options::{Case, Engine, Options};
use crate::pgbench::Baseline;
use crate::requests::{self, BATCH_SIZE};
use crate::{machine, sql};

/// Batches come over this many times fewer connections, and still keep more pays waiting.
const BATCH_CONNECTION_DIVISOR: usize = 32;
const COUNTED_PAYS_PER_AGENT: usize = 4;

struct Subject {
    gateway: Gateway,
    second_gateway: Option<Gateway>,
    database: Database,
    teams: Fleet,
    one_owner: Fleet,
    budgeted: Fleet,
    /// Each team has one: its payer's number, and its id.
    streams: Vec<(usize, String)>,
    baselines: BTreeMap<Case, Baseline>,
    footprint: Footprint,
}

pub(crate) async fn compare(options: &Options) -> Result<()> {
    let (mut subjects, mut results) = (Vec::new(), Results::default());
    for engine in &options.engines {
        subjects.push(Subject::prepare(*engine, options).await?);
    }
    for number in 1..=options.rounds {
        for subject in &subjects {
            let (engine, process) = (subject.database.engine, subject.gateway.process.id());
            eprintln!("round {number} of {} on {engine}, whose gateway is process {process}", options.rounds);
            // The system may have evicted it while the other database had its turn.
            subject.database.sql()?.read_every_page()?;
            for case in &options.cases {
                let Some(round) = subject.measure(*case, &results).await? else { continue };
                eprintln!("    {case}: {:.0} a second", round.per_second);
                results.rounds.entry((engine, *case)).or_default().push(round);
            }
            // Or else its unfinished work would slow the other database's first case.
            subject.database.run_scheduler_once()?;
            subject.database.sql()?.checkpoint()?;
        }
    }
    for Subject { gateway, database, baselines, footprint, .. } in &subjects {
        let peak_mebibytes = machine::peak_mebibytes(gateway.process.id());
        results.footprints.insert(database.engine, Footprint { peak_mebibytes, ..footprint.clone() });
        results.clients.extend(baselines.iter().map(|(case, baseline)| (*case, baseline.clients)));
    }
    results.print(options);
    subjects.iter().try_for_each(|subject| subject.database.audit())
}

impl Subject {
    /// Makes only what the chosen cases need.
    async fn prepare(engine: Engine, options: &Options) -> Result<Self> {
        eprintln!("creating {} agents on {engine}", options.agents);
        let (database, agents) = (Database::create(engine)?, options.agents);
        let first = database.serve(options).await?;
        let load = first.setup_load();
        let (mut teams, mut one_owner, mut streams) = (Fleet::default(), Fleet::default(), Vec::new());
        if options.cases.iter().any(|case| *case != Case::OneOwner) {
            teams = Fleet::create(load, "team", agents, AGENTS_PER_TEAM).await?;
        }
        if options.cases.contains(&Case::OneOwner) {
            one_owner = Fleet::create(load, "unit", agents, agents).await?;
        }
        let mut budgeted = Fleet::default();
        if options.cases.contains(&Case::Budgeted) {
            budgeted = Fleet::create_under_budgets(load, "firm", agents).await?;
        }
        if options.cases.contains(&Case::Meter) {
            let start = async |http: &mut Connection, payer| {
                Ok((payer, requests::start_stream(http, (teams.agent(payer)?, teams.other_than(payer)?)).await?))
            };
            streams = load.each((0..agents).step_by(AGENTS_PER_TEAM), start).await?;
        }

        // A new process, so that its memory owes nothing to the setup.
        drop(first);
        database.sql()?.checkpoint()?;
        let gateway = database.serve(options).await?;
        let baselines = Self::baselines(engine, options)?;
        tokio::time::sleep(Duration::from_secs(1)).await;
        let idle_mebibytes = machine::resident_mebibytes(gateway.process.id());
        let footprint = Footprint { idle_mebibytes, ..Footprint::default() };
        let mut subject =
            Self { gateway, second_gateway: None, database, teams, one_owner, budgeted, streams, baselines, footprint };
        subject.warm_up(&subject.gateway).await?;
        if engine == Engine::Postgres && options.cases.contains(&Case::TwoGateways) {
            let second = subject.database.serve(options).await?;
            subject.warm_up(&second).await?;
            subject.second_gateway = Some(second);
        }
        if engine == Engine::Postgres && options.cases.contains(&Case::DatabaseTrips) {
            subject.footprint.round_trips = Some(subject.round_trips(options).await?);
        }
        if options.cases.contains(&Case::Disk) {
            subject.footprint.bytes_a_pay = subject.bytes_a_pay().await?;
        }
        Ok(subject)
    }

    fn baselines(engine: Engine, options: &Options) -> Result<BTreeMap<Case, Baseline>> {
        let Some(server) = engine.server()? else { return Ok(BTreeMap::new()) };
        let prepare = |case: &Case| Ok(Baseline::prepare(*case, &server, options)?.map(|baseline| (*case, baseline)));
        options.cases.iter().map(prepare).filter_map(Result::transpose).collect()
    }

    /// Every agent pays once, so that its rows exist and the gateway knows whose its key is.
    async fn warm_up(&self, gateway: &Gateway) -> Result<()> {
        for fleet in [&self.teams, &self.one_owner, &self.budgeted] {
            let pay =
                async |http: &mut Connection, n| requests::pay(http, (fleet.agent(n)?, fleet.other_than(n)?)).await;
            gateway.load().each(0..fleet.agents.len(), pay).await?;
        }
        Ok(())
    }

    /// The median, over one agent's pays to others at random.
    async fn round_trips(&self, options: &Options) -> Result<f64> {
        let (gateway, relay) = self.database.serve_through_relay(options).await?;
        let pay = async |http: &mut Connection, _| {
            requests::pay(http, (self.teams.agent(0)?, self.teams.other_than(0)?)).await?;
            Ok(relay.take_round_trips())
        };
        let mut counts = Load { connections: 1, ..gateway.load() }.each(0..100, pay).await?;
        counts.sort_unstable();
        counts.get(counts.len() / 2).copied().map(f64::from).context("no pays")
    }

    /// How much each table and index grows with a uniform pay.
    async fn bytes_a_pay(&self) -> Result<BTreeMap<String, f64>> {
        eprintln!("weighing pays on {}", self.database.engine);
        let (load, agents) = (self.gateway.load(), self.teams.agents.len());
        // An agent's first pays create rows and widen others.
        self.warm_up(&self.gateway).await?;
        let before = self.database.sql()?.sizes()?;
        let uniform = async |http: &mut Connection, _| requests::pay(http, self.teams.pair()?).await;
        let pays = load.each(0..agents * COUNTED_PAYS_PER_AGENT, uniform).await?.len();
        let (pays, mut sizes) = (f64::from(u32::try_from(pays)?), self.database.sql()?.sizes()?);
        for (name, bytes) in &mut sizes {
            *bytes = (*bytes - before.get(name).unwrap_or(&0.0)) / pays;
        }
        Ok(sizes)
    }

    /// None if the case has no rounds on this database.
    async fn measure(&self, case: Case, so_far: &Results) -> Result<Option<Round>> {
        let (Self { teams, one_owner, streams, .. }, engine) = (self, self.database.engine);
        let all = self.gateway.load();
        // Cases that take little time for each step need less of it.
        let brief = Load { length: all.length / 4, ..all };
        let uniform = async |http: &mut Connection| requests::pay(http, teams.pair()?).await;
        let health = async |http: &mut Connection| http.get("/health", "").await.map(drop);
        let round = match case {
            Case::Disk | Case::DatabaseTrips | Case::Apply | Case::Fairness | Case::MonthReport | Case::Statement => {
                return Ok(None);
            }
            Case::Litellm | Case::Calls | Case::FirstByte | Case::OpenStreams | Case::CallRace => return Ok(None),
            Case::Tpcb | Case::Pgledger | Case::PgledgerHot => {
                return self.baselines.get(&case).map(|baseline| baseline.measure(all.length)).transpose();
            }
            Case::Uniform => all.closed(uniform).await?,
            Case::TwoGateways => {
                let Some(second) = &self.second_gateway else { return Ok(None) };
                let half = |load| Load { connections: all.connections.div_ceil(2), ..load }.closed(uniform);
                let (first, second) = try_join(half(all), half(second.load())).await?;
                Round { per_second: first.per_second + second.per_second, ..first }
            }
            Case::HalfLoad => {
                let peak = so_far.rounds.get(&(engine, Case::Uniform)).and_then(|rounds| rounds.last());
                all.open(peak.context("no uniform round")?.per_second / 2.0, uniform).await?
            }
            Case::HotPayer => {
                all.closed(async |http| requests::pay(http, (teams.agent(0)?, teams.other_than(0)?)).await).await?
            }
            Case::HotPayee => {
                all.closed(async |http| requests::pay(http, (teams.other_than(1)?, teams.agent(1)?)).await).await?
            }
            Case::OneOwner => all.closed(async |http| requests::pay(http, one_owner.pair()?).await).await?,
            Case::Budgeted => all.closed(async |http| requests::pay(http, self.budgeted.pair()?).await).await?,
            Case::Meter => {
                let meter = async |http: &mut Connection| {
                    let (payer, stream) = fastrand::choice(streams).context("no streams")?;
                    requests::meter(http, teams.agent(*payer)?, stream).await
                };
                all.closed(meter).await?
            }
            Case::Escrow => {
                all.closed(async |http| requests::hold_then_release(http, teams.pair()?).await).await?.times(2)
            }
            Case::Batch => {
                let few = Load { connections: all.connections.div_ceil(BATCH_CONNECTION_DIVISOR), ..all };
                few.closed(async |http| requests::pay_batch(http, teams).await).await?.times(BATCH_SIZE)
            }
            Case::Health => brief.closed(health).await?,
            Case::RoundTrip => Load { connections: 1, ..brief }.closed(health).await?,
            Case::OneClient => Load { connections: 1, ..brief }.closed(uniform).await?,
            Case::BareInsert => sql::time_bare_inserts(engine, brief.length)?,
        };
        Ok(Some(round))
    }
}
