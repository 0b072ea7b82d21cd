//! Makes a long history out of a few real pays, by copying their rows. Only this file knows the schema.

use std::collections::BTreeMap;
use std::time::Duration;

use anyhow::{Context, Result};

use crate::sql::Sql;

/// The tables that gain rows with each pay, and how a copy's rows get their keys. One that is absent is passed over.
const TABLES: [(&str, Key); 8] = [
    ("journal", Key::Next),
    ("events", Key::Next),
    ("reputation_log", Key::Next),
    ("security_log", Key::Next),
    ("idempotency", Key::RandomAfter(0)),
    // Its first bytes are the owner's, so a longer history spreads each owner over more pages.
    ("known_recipients", Key::RandomAfter(4)),
    ("reply_packs", Key::Earlier),
    ("security_packs", Key::Earlier),
];

#[derive(Clone, Copy, PartialEq)]
enum Key {
    /// The table is a log, which the database numbers.
    Next,
    /// The key grows with the real time, so copies go before their originals.
    Earlier,
    /// A copy keeps this many of its original's first bytes.
    RandomAfter(usize),
}

/// The last key of each log before the pays that will be copied.
pub(crate) struct Start(BTreeMap<&'static str, f64>);

impl Start {
    pub(crate) fn mark(sql: &mut Sql) -> Result<Self> {
        let mut last_keys = BTreeMap::new();
        for (table, _) in TABLES.into_iter().filter(|(_, key)| *key == Key::Next) {
            if let Some(key) = sql.columns(table)?.first() {
                last_keys.insert(table, sql.number(&format!("SELECT COALESCE(MAX({key}), 0) FROM {table}"))?);
            }
        }
        Ok(Self(last_keys))
    }

    /// Makes it as if the pays since the mark had been made `times` times, `interval` apart, and moves the
    /// sandbox's clock to the last of those. No gateway may be running.
    pub(crate) fn multiply(&self, sql: &mut Sql, times: u32, interval: Duration) -> Result<()> {
        let interval = interval.as_millis();
        let span = interval * u128::from(times - 1);
        sql.run(sql.choose(
            "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -1000000",
            "SET maintenance_work_mem = '512MB'",
        ))?;
        for (table, kind) in TABLES {
            let columns = sql.columns(table)?;
            let Some(key) = columns.first() else { continue };
            if table != "journal" && columns.iter().any(|column| column == "created_at") {
                // Or else retention would remove them.
                sql.run(&format!("UPDATE {table} SET created_at = created_at + {span}"))?;
            }
            let since = self.0.get(table).map(|last| format!("WHERE {key} > {last}")).unwrap_or_default();
            sql.run(&format!("CREATE TEMP TABLE real_{table} AS SELECT * FROM {table} {since} ORDER BY {key}"))?;

            let last = self.0.get(table).map_or(format!("MIN({key})"), f64::to_string);
            let width = format!("(SELECT MAX({key}) - {last} FROM real_{table})");
            let random = sql.choose(
                "CAST(substr(KEY, 1, KEPT) || randomblob(length(KEY) - KEPT) AS BLOB)",
                "substr(KEY, 1, KEPT) || substr(sha256(KEY || int8send(COPY)), 1, length(KEY) - KEPT)",
            );
            let copied = |column: &String| match (table, column.as_str(), kind) {
                (_, _, Key::Next) if column == key => format!("{key} + COPY * {width}"),
                (_, _, Key::Earlier) if column == key => format!("{key} - COPY * ({width} + 1)"),
                (_, _, Key::RandomAfter(kept)) if column == key => {
                    random.replace("KEY", key).replace("KEPT", &kept.to_string())
                }
                ("journal", "created_at", _) => format!("created_at + COPY * CAST({interval} AS BIGINT)"),
                ("journal", "receipt_id", _) => "receipt_id || 'COPY'".to_owned(),
                _ => column.clone(),
            };
            let values = columns.iter().map(copied).collect::<Vec<_>>().join(", ");
            let insert = format!("INSERT INTO {table} SELECT {values} FROM real_{table}");
            sql.load_in_bulk(table, key, (1..times).map(|copy| insert.replace("COPY", &copy.to_string())))?;
        }
        sql.run(&catch_up(times, span))?;
        sql.run(sql.choose("PRAGMA journal_mode = WAL", "VACUUM ANALYZE")).context("settling the copies")
    }
}

/// Changes the running totals as the copied pays would have. An agent's counterparties are folded at each
/// 256th settlement, and a passport reads those since.
fn catch_up(times: u32, span: u128) -> String {
    format!(
        "UPDATE accounts SET balance = balance + ({times} - 1) * moved.net, rep_events = rep_events * {times},
            settled_count = settled_count * {times}, settled_volume = settled_volume * {times}
         FROM (SELECT agent, SUM(amount) AS net FROM (
            SELECT to_repo AS agent, amount FROM real_journal UNION ALL SELECT from_repo, -amount FROM real_journal
         ) AS sides GROUP BY agent) AS moved WHERE accounts.id = moved.agent;

         DELETE FROM counterparties;
         INSERT INTO counterparties (agent, last_entry, peers)
         SELECT id, (SELECT MAX(id) FROM journal) * (settled_count - settled_count % 256) / settled_count, '[]'
         FROM accounts WHERE settled_count >= 256;

         UPDATE deployment SET clock_offset_ms = {span}"
    )
}

pub(crate) fn journal_rows(sql: &mut Sql) -> Result<f64> {
    sql.number("SELECT COUNT(*) FROM journal")
}
