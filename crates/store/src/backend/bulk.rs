//! Reads and writes many rows of one table by key, with prepared statements: one statement for all
//! the rows on PostgreSQL, where round trips cost, and one a row on SQLite, where they don't.

use diesel::backend::Backend;
use diesel::connection::{DefaultLoadingMode, LoadConnection};
use diesel::deserialize::FromSql;
use diesel::pg::Pg;
use diesel::query_builder::{AstPass, Query, QueryFragment, QueryId};
use diesel::row::Row;
use diesel::sql_types::{Array, BigInt, Binary, Bool, Nullable, Text, Untyped};
use diesel::sqlite::Sqlite;
use diesel::{Connection as _, QueryResult};

use super::Connection;
use crate::Fault;
use crate::record::{Cell, CellKind, Storage, Table};

type Cells = Vec<Cell>;

/// The rows with these keys, locked in key order if `lock` is set.
pub(crate) fn select(connection: &mut Connection, table: &Table, keys: Cells, lock: bool) -> Result<Vec<Cells>, Fault> {
    let select = format!("SELECT {} FROM {} WHERE {}", names(table.columns), table.name, table.key());
    let keys: Vec<Cells> = keys.into_iter().map(|key| vec![key]).collect();
    let mut rows = Vec::with_capacity(keys.len());
    match connection {
        Connection::Postgres(postgres) => {
            let lock = if lock { "FOR NO KEY UPDATE" } else { "" };
            let sql = format!("{select} = ANY(?) ORDER BY 1 {lock}");
            let statement = Statement { sql: &sql, binds: &transpose(keys)[..] };
            for row in LoadConnection::<DefaultLoadingMode>::load(postgres, statement)? {
                rows.push(read(&row?, table)?);
            }
        }
        Connection::Sqlite(sqlite) => {
            let sql = format!("{select} = ?");
            for key in &keys {
                for row in sqlite.load(Statement { sql: &sql, binds: &key[..] })? {
                    rows.push(read(&row?, table)?);
                }
            }
        }
    }
    Ok(rows)
}

/// Adds rows, in order. A log's rows come without their id, which the database draws.
pub(crate) fn insert(connection: &mut Connection, table: &Table, rows: Vec<Cells>) -> Result<(), Fault> {
    let columns = if table.storage == Storage::Log { table.values() } else { table.columns };
    let into = format!("INSERT INTO {} ({})", table.name, names(columns));
    let sql = match connection {
        Connection::Postgres(_) => format!("{into} SELECT * FROM unnest({})", marks(columns)),
        Connection::Sqlite(_) => format!("{into} VALUES ({})", marks(columns)),
    };
    execute(connection, &sql, rows)
}

/// Overwrites the rows with the same keys.
pub(crate) fn update(connection: &mut Connection, table: &Table, mut rows: Vec<Cells>) -> Result<(), Fault> {
    let (name, key, values) = (table.name, table.key(), table.values());
    let sql = match connection {
        Connection::Postgres(_) => format!(
            "UPDATE {name} SET {} FROM unnest({}) AS new ({}) WHERE {name}.{key} = new.{key}",
            list(values.iter().map(|(column, _)| format!("{column} = new.{column}"))),
            marks(table.columns),
            names(table.columns),
        ),
        Connection::Sqlite(_) => {
            // The key is the first cell, and the last parameter.
            rows.iter_mut().for_each(|row| row.rotate_left(1));
            format!("UPDATE {name} SET ({}) = ({}) WHERE {key} = ?", names(values), marks(values))
        }
    };
    execute(connection, &sql, rows)
}

fn execute(connection: &mut Connection, sql: &str, rows: Vec<Cells>) -> Result<(), Fault> {
    let expected = rows.len();
    let written = match connection {
        Connection::Postgres(postgres) => {
            postgres.execute_returning_count(&Statement { sql, binds: &transpose(rows)[..] })?
        }
        Connection::Sqlite(sqlite) => rows
            .iter()
            .map(|row| sqlite.execute_returning_count(&Statement { sql, binds: &row[..] }))
            .sum::<QueryResult<usize>>()?,
    };
    if written != expected {
        return Err(Fault::Conflict(format!("wrote {written} of {expected} rows: {sql}")));
    }
    Ok(())
}

fn names(columns: &[(&str, CellKind)]) -> String {
    list(columns.iter().map(|(name, _)| (*name).to_owned()))
}

fn marks(columns: &[(&str, CellKind)]) -> String {
    vec!["?"; columns.len()].join(", ")
}

fn list(items: impl Iterator<Item = String>) -> String {
    items.collect::<Vec<_>>().join(", ")
}

fn read<'a, DB: Backend>(row: &impl Row<'a, DB>, table: &Table) -> Result<Cells, Fault>
where
    Option<i64>: FromSql<Nullable<BigInt>, DB>,
    Option<bool>: FromSql<Nullable<Bool>, DB>,
    Option<String>: FromSql<Nullable<Text>, DB>,
    Option<Vec<u8>>: FromSql<Nullable<Binary>, DB>,
{
    let cells = table.columns.iter().enumerate().map(|(at, (_, kind))| match kind {
        CellKind::Integer => row.get_value::<Nullable<BigInt>, _, _>(at).map(Cell::Integer),
        CellKind::Bool => row.get_value::<Nullable<Bool>, _, _>(at).map(Cell::Bool),
        CellKind::Text => row.get_value::<Nullable<Text>, _, _>(at).map(Cell::Text),
        CellKind::Bytes => row.get_value::<Nullable<Binary>, _, _>(at).map(Cell::Bytes),
    });
    cells.collect::<Result<_, _>>().map_err(Fault::internal)
}

/// One column of many rows, as PostgreSQL's `unnest` takes it. Only one of the four is filled.
#[derive(Default)]
struct ColumnArray {
    integers: Vec<Option<i64>>,
    bools: Vec<Option<bool>>,
    texts: Vec<Option<String>>,
    bytes: Vec<Option<Vec<u8>>>,
}

fn transpose(rows: Vec<Cells>) -> Vec<ColumnArray> {
    let mut columns = Vec::new();
    for row in rows {
        columns.resize_with(row.len(), ColumnArray::default);
        for (column, cell) in columns.iter_mut().zip(row) {
            match cell {
                Cell::Integer(value) => column.integers.push(value),
                Cell::Bool(value) => column.bools.push(value),
                Cell::Text(value) => column.texts.push(value),
                Cell::Bytes(value) => column.bytes.push(value),
            }
        }
    }
    columns
}

/// SQL with a `?` for each bind. diesel prepares it once for each connection, which it never does
/// for `sql_query` or for a typed `UPDATE`.
struct Statement<'a, Bind> {
    sql: &'a str,
    binds: &'a [Bind],
}

impl<Bind> QueryId for Statement<'_, Bind> {
    type QueryId = ();
    const HAS_STATIC_QUERY_ID: bool = false;
}

impl<Bind> Query for Statement<'_, Bind> {
    type SqlType = Untyped;
}

impl<DB: Backend, Bind: QueryFragment<DB>> QueryFragment<DB> for Statement<'_, Bind> {
    fn walk_ast<'b>(&'b self, mut out: AstPass<'_, 'b, DB>) -> QueryResult<()> {
        let mut binds = self.binds.iter();
        self.sql.split('?').try_for_each(|piece| {
            out.push_sql(piece);
            binds.next().map_or(Ok(()), |bind| bind.walk_ast(out.reborrow()))
        })
    }
}

impl QueryFragment<Sqlite> for Cell {
    fn walk_ast<'b>(&'b self, mut out: AstPass<'_, 'b, Sqlite>) -> QueryResult<()> {
        match self {
            Self::Integer(value) => out.push_bind_param::<Nullable<BigInt>, _>(value),
            Self::Bool(value) => out.push_bind_param::<Nullable<Bool>, _>(value),
            Self::Text(value) => out.push_bind_param::<Nullable<Text>, _>(value),
            Self::Bytes(value) => out.push_bind_param::<Nullable<Binary>, _>(value),
        }
    }
}

impl QueryFragment<Pg> for ColumnArray {
    fn walk_ast<'b>(&'b self, mut out: AstPass<'_, 'b, Pg>) -> QueryResult<()> {
        if !self.integers.is_empty() {
            out.push_bind_param::<Array<Nullable<BigInt>>, _>(&self.integers)
        } else if !self.bools.is_empty() {
            out.push_bind_param::<Array<Nullable<Bool>>, _>(&self.bools)
        } else if !self.texts.is_empty() {
            out.push_bind_param::<Array<Nullable<Text>>, _>(&self.texts)
        } else {
            out.push_bind_param::<Array<Nullable<Binary>>, _>(&self.bytes)
        }
    }
}
