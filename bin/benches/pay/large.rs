//! Compares a database of a million pays with one that has ten times as long a history.

use std::collections::BTreeMap;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow};
use serde_json::json;

use crate::connection::{Connection, field};
use crate::deployment::{Database, Gateway};
use crate::fleet::{AGENTS_PER_TEAM, Fleet};
use crate::history::{self, Start};
use crate::load::Load;
use crate::options::{Engine, Options};
use crate::report::{Goal, Series, print_conditions, print_head};
use crate::requests;

/// How many times each database has the real pays.
const SIZES: [usize; 2] = [20, 200];
/// Even the smaller history is longer than the overview's 30 days.
const COPY_INTERVAL: Duration = Duration::from_secs(2 * 24 * 3600);
const FIGURES: [(&str, Goal); 5] = [
    ("Pays a second", Goal::AtLeast(0.75)),
    ("An agent's ledger page, p50 in ms", Goal::AtMost(1.5)),
    ("Balance, p50 in ms", Goal::AtMost(1.5)),
    ("Passport, p50 in ms", Goal::AtMost(1.5)),
    ("An owner's overview, p50 in ms", Goal::AtMost(1.5)),
];

struct Subject {
    database: Database,
    times: usize,
    fleet: Fleet,
    /// The header line of an unpinned key for each owner, whose session the history outlasts.
    readers: Vec<String>,
    start: Start,
}

pub(crate) async fn compare(options: &Options) -> Result<()> {
    let mut subjects = Vec::new();
    for engine in &options.engines {
        for times in SIZES {
            subjects.push(Subject::begin(*engine, times, options).await?);
        }
    }
    let sizes = thread::scope(|scope| {
        let fills: Vec<_> = subjects.iter().map(|subject| scope.spawn(|| subject.fill())).collect();
        fills.into_iter().map(|fill| fill.join().map_err(|_| anyhow!("filling panicked"))?).collect::<Result<Vec<_>>>()
    })?;

    let (mut gateways, mut rounds) = (Vec::new(), BTreeMap::<_, Vec<_>>::new());
    for subject in &subjects {
        gateways.push(subject.database.serve(options).await?);
    }
    for number in 1..=options.rounds {
        eprintln!("round {number} of {}", options.rounds);
        for (subject, gateway) in subjects.iter().zip(&gateways) {
            rounds.entry((subject.database.engine, subject.times)).or_default().push(subject.measure(gateway).await?);
        }
    }

    print_conditions(options);
    print_head(&["Database", "Figure", "Smaller", "Larger", "Ratio", "Goal", "Met"]);
    for engine in &options.engines {
        for (place, (figure, goal)) in FIGURES.into_iter().enumerate() {
            let of_size = |times| rounds.get(&(*engine, times)).into_iter().flatten();
            let [small, large] =
                SIZES.map(|times| Series(of_size(times).filter_map(|it| it.get(place).copied()).collect()));
            let ratio = large.over(&small).beside(goal).unwrap_or_default();
            println!("| {engine} | {figure} | {small} | {large} | {ratio} |");
        }
    }
    println!("\n{}", sizes.join("\n"));
    subjects.iter().try_for_each(|subject| subject.database.audit())
}

impl Subject {
    /// Creates the agents, and makes the real pays.
    async fn begin(engine: Engine, times: usize, options: &Options) -> Result<Self> {
        let ([smaller, _], database) = (SIZES, Database::create(engine)?);
        let pays = options.journal_rows.div_ceil(smaller);
        eprintln!("creating {} agents and {pays} pays on {engine}", options.agents);
        let gateway = database.serve(options).await?;
        let setup = gateway.setup_load();
        let fleet = Fleet::create(setup, "team", options.agents, AGENTS_PER_TEAM).await?;
        let reader = async |http: &mut Connection, cookie: &String| {
            let key = field(http.post("/api/me/keys", cookie, json!({ "preset": "read" })).await?, "key")?;
            Ok(format!("authorization: Bearer {key}\r\n"))
        };
        let readers = setup.each(&fleet.owners, reader).await?;
        let start = Start::mark(&mut database.sql()?)?;
        gateway.load().each(0..pays, async |http, _| requests::pay(http, fleet.pair()?).await).await?;
        Ok(Self { database, times, fleet, readers, start })
    }

    /// Returns a line for the report.
    fn fill(&self) -> Result<String> {
        let (began, engine) = (Instant::now(), self.database.engine);
        eprintln!("copying the pays {} times on {engine}", self.times);
        self.start.multiply(&mut self.database.sql()?, self.times, COPY_INTERVAL)?;
        self.database.run_scheduler_once()?;
        let mut sql = self.database.sql()?;
        let (rows, gigabytes) = (history::journal_rows(&mut sql)?, sql.sizes()?.values().sum::<f64>() / 1e9);
        Ok(format!("- {engine}: {rows} journal rows in {gigabytes:.2} GB, filled in {:.0?}", began.elapsed()))
    }

    /// The [`FIGURES`]. Each read is by one client, of an agent or owner chosen at random.
    async fn measure(&self, gateway: &Gateway) -> Result<[f64; 5]> {
        let (all, fleet) = (gateway.load(), &self.fleet);
        let alone = Load { connections: 1, length: all.length / 4, ..all };
        let read = async |path: &str| {
            let step = async |http: &mut Connection| {
                let agent = fleet.agent(fleet.anyone())?;
                http.get(&format!("{path}?repo={}", agent.id), &agent.key).await.map(drop)
            };
            anyhow::Ok(alone.closed(step).await?.p50_ms)
        };
        let overview = async |http: &mut Connection| {
            http.get("/api/me/overview", fastrand::choice(&self.readers).context("no owners")?).await.map(drop)
        };
        Ok([
            all.closed(async |http| requests::pay(http, fleet.pair()?).await).await?.per_second,
            read("/api/ledger").await?,
            read("/api/balance").await?,
            read("/api/passport").await?,
            alone.closed(overview).await?.p50_ms,
        ])
    }
}
