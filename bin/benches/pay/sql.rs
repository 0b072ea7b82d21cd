//! A connection of the benchmark's own to either database.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use agentpay_testkit::Storage;
use anyhow::{Context, Result, ensure};
use diesel::connection::SimpleConnection;
use diesel::sql_types::{Double, Text};
use diesel::{Connection, PgConnection, QueryableByName, RunQueryDsl, SqliteConnection};

use crate::load::{Round, Stopwatch};
use crate::options::Engine;

pub(crate) enum Sql {
    Sqlite(SqliteConnection),
    Postgres(PgConnection),
}

#[derive(QueryableByName)]
struct Named {
    #[diesel(sql_type = Text)]
    name: String,
    #[diesel(sql_type = Double)]
    value: f64,
}

impl Sql {
    /// Refuses a PostgreSQL that doesn't sync each commit.
    pub(crate) fn open(engine: Engine, url: &str) -> Result<Self> {
        if engine == Engine::Sqlite {
            let mut sqlite = SqliteConnection::establish(url)?;
            sqlite.batch_execute("PRAGMA busy_timeout = 60000; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON")?;
            return Ok(Self::Sqlite(sqlite));
        }
        let mut postgres = Self::Postgres(PgConnection::establish(url)?);
        let lax = postgres.pairs(
            "SELECT name, 0 AS value FROM pg_settings
             WHERE name IN ('fsync', 'synchronous_commit', 'full_page_writes') AND setting = 'off'",
        )?;
        ensure!(lax.is_empty(), "PostgreSQL must be durable, but it has turned off {:?}", lax.keys());
        Ok(postgres)
    }

    pub(crate) fn choose<T>(&self, on_sqlite: T, on_postgres: T) -> T {
        if matches!(self, Self::Sqlite(_)) { on_sqlite } else { on_postgres }
    }

    pub(crate) fn run(&mut self, statements: &str) -> Result<()> {
        match self {
            Self::Sqlite(sqlite) => sqlite.batch_execute(statements),
            Self::Postgres(postgres) => postgres.batch_execute(statements),
        }
        .with_context(|| statements.to_owned())
    }

    /// The rows of a query whose columns are `name` and `value`.
    pub(crate) fn pairs(&mut self, query: &str) -> Result<BTreeMap<String, f64>> {
        let typed = format!("SELECT CAST(name AS TEXT) AS name, CAST(value AS FLOAT) AS value FROM ({query}) AS pairs");
        let rows: Vec<Named> = match self {
            Self::Sqlite(sqlite) => diesel::sql_query(typed).load(sqlite),
            Self::Postgres(postgres) => diesel::sql_query(typed).load(postgres),
        }
        .with_context(|| query.to_owned())?;
        Ok(rows.into_iter().map(|row| (row.name, row.value)).collect())
    }

    pub(crate) fn number(&mut self, query: &str) -> Result<f64> {
        self.pairs(&format!("SELECT '' AS name, ({query}) AS value"))?.into_values().next().context("no row")
    }

    /// In order. A table that doesn't exist has none.
    pub(crate) fn columns(&mut self, table: &str) -> Result<Vec<String>> {
        let query = self.choose(
            "SELECT name, cid AS value FROM pragma_table_info('NAME')",
            "SELECT column_name AS name, ordinal_position AS value FROM information_schema.columns
             WHERE table_schema = 'public' AND table_name = 'NAME'",
        );
        let mut columns = Vec::from_iter(self.pairs(&query.replace("NAME", table))?);
        columns.sort_by(|a, b| a.1.total_cmp(&b.1));
        Ok(columns.into_iter().map(|(name, _)| name).collect())
    }

    /// Runs `inserts`, which give `table` its keys. PostgreSQL is far quicker if it builds the indexes afterwards.
    /// SQLite would pack those so tightly that every later insert split a page.
    pub(crate) fn load_in_bulk(&mut self, table: &str, key: &str, inserts: impl Iterator<Item = String>) -> Result<()> {
        let inserts = inserts.collect::<Vec<_>>().join(";\n");
        if matches!(self, Self::Sqlite(_)) {
            return self.run(&format!("BEGIN; {inserts}; COMMIT"));
        }
        self.run(&format!(
            "DO $$ DECLARE drops TEXT; builds TEXT; BEGIN
                SELECT string_agg(COALESCE('ALTER TABLE {table} DROP CONSTRAINT ' || conname,
                        'DROP INDEX ' || indexrelid::regclass), ';'),
                    string_agg(COALESCE('ALTER TABLE {table} ADD ' || pg_get_constraintdef(oid),
                        pg_get_indexdef(indexrelid)), ';')
                INTO drops, builds
                FROM pg_index LEFT JOIN pg_constraint ON conindid = indexrelid WHERE indrelid = '{table}'::regclass;
                EXECUTE drops;
                {inserts};
                EXECUTE builds;
                IF pg_get_serial_sequence('{table}', '{key}') IS NOT NULL THEN
                    PERFORM setval(pg_get_serial_sequence('{table}', '{key}'), MAX({key})) FROM {table};
                END IF;
            END $$"
        ))
    }

    /// Has the operating system cache every table and index. The database's own cache stays as it is.
    pub(crate) fn read_every_page(&mut self) -> Result<()> {
        self.run(self.choose(
            "SELECT COUNT(*) FROM dbstat",
            "CREATE EXTENSION IF NOT EXISTS pg_prewarm;
             SELECT pg_prewarm(oid, 'read') FROM pg_class WHERE relkind IN ('r', 'i', 't')",
        ))
    }

    pub(crate) fn checkpoint(&mut self) -> Result<()> {
        self.run(self.choose("PRAGMA wal_checkpoint(FULL)", "CHECKPOINT"))
    }

    /// The bytes in the pages of each table and index, after a checkpoint.
    pub(crate) fn sizes(&mut self) -> Result<BTreeMap<String, f64>> {
        self.checkpoint()?;
        self.pairs(self.choose(
            "SELECT name, pgsize AS value FROM dbstat WHERE aggregate = TRUE",
            "SELECT relname AS name, pg_table_size(oid) AS value FROM pg_class
             WHERE relnamespace = 'public'::regnamespace AND relkind IN ('r', 'i')",
        ))
    }
}

/// Commits one small row after another, to a table with no index in a new database.
pub(crate) fn time_bare_inserts(engine: Engine, length: Duration) -> Result<Round> {
    const INSERT: &str = "INSERT INTO bare VALUES (10000)";
    let storage = Storage::on(engine.server()?.as_deref());
    let mut sql = Sql::open(engine, &storage.url())?;
    sql.run("CREATE TABLE bare (amount BIGINT)")?;
    sql.run(sql.choose("PRAGMA journal_mode = WAL", &format!("PREPARE bare AS {INSERT}")))?;
    let insert = sql.choose(INSERT, "EXECUTE bare");
    // A new log is slower to sync until it has reached its size.
    (0..1000).try_for_each(|_| sql.run(insert))?;

    let watch = Stopwatch::start()?;
    while watch.started.elapsed() < length {
        let began = Instant::now();
        sql.run(insert)?;
        watch.record_since(began)?;
    }
    watch.stop()
}
