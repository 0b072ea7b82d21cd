use diesel::connection::LoadConnection;
use diesel::query_builder::{AstPass, QueryFragment};
use diesel::row::Row;
use diesel::sql_types::{BigInt, Binary, Bool, Nullable, Text};
use diesel::sqlite::Sqlite;
use diesel::{Connection as _, QueryResult, RunQueryDsl, SqliteConnection};

use super::statement::{Statement, pieces};
use super::{Cells, Change, Lookup, Verb, marks, names};
use crate::Fault;
use crate::record::{Cell, CellKind, Table};

pub(super) fn select(sqlite: &mut SqliteConnection, lookup: &Lookup) -> Result<Vec<Cells<'static>>, Fault> {
    let Lookup { table, keys, .. } = lookup;
    let sql = format!("SELECT {} FROM {} WHERE {} = ?", names(table.columns), table.name, table.key());
    let (pieces, mut rows) = (&pieces(&sql), Vec::with_capacity(keys.len()));
    for binds in keys.chunks(1) {
        for row in sqlite.load(Statement { pieces, binds })? {
            rows.push(read(&row?, table).map_err(Fault::internal)?);
        }
    }
    Ok(rows)
}

/// Returns how many rows it wrote.
pub(super) fn write(sqlite: &mut SqliteConnection, mut change: Change) -> Result<usize, Fault> {
    let (table, columns) = (change.table, change.columns());
    let sql = if change.verb == Verb::Update {
        // The key is the first cell, and the last parameter.
        change.rows.iter_mut().for_each(|row| row.rotate_left(1));
        let (values, key) = (table.values(), table.key());
        format!("UPDATE {} SET ({}) = ({}) WHERE {key} = ?", table.name, names(values), marks(values))
    } else {
        format!("INSERT INTO {} ({}) VALUES ({})", table.name, names(columns), marks(columns))
    };
    let pieces = &pieces(&sql);
    change.rows.iter().map(|binds| Ok(sqlite.execute_returning_count(&Statement { pieces, binds })?)).sum()
}

pub(super) fn last_id(sqlite: &mut SqliteConnection, log: &Table) -> QueryResult<i64> {
    diesel::dsl::sql::<BigInt>(&format!("SELECT COALESCE(MAX({}), 0) FROM {}", log.key(), log.name)).get_result(sqlite)
}

fn read<'a>(row: &impl Row<'a, Sqlite>, table: &Table) -> diesel::deserialize::Result<Cells<'static>> {
    let mut cells = Vec::with_capacity(table.columns.len());
    for (at, (_, kind)) in table.columns.iter().enumerate() {
        cells.push(match kind {
            CellKind::Integer => Cell::Integer(row.get_value::<Nullable<BigInt>, _, _>(at)?),
            CellKind::Bool => Cell::Bool(row.get_value::<Nullable<Bool>, _, _>(at)?),
            CellKind::Text => Cell::Text(row.get_value::<Nullable<Text>, Option<String>, _>(at)?.map(Into::into)),
            CellKind::Bytes => Cell::Bytes(row.get_value::<Nullable<Binary>, Option<Vec<u8>>, _>(at)?.map(Into::into)),
        });
    }
    Ok(cells)
}

impl QueryFragment<Sqlite> for Cell<'_> {
    fn walk_ast<'b>(&'b self, mut out: AstPass<'_, 'b, Sqlite>) -> QueryResult<()> {
        match self {
            Self::Integer(value) => out.push_bind_param::<Nullable<BigInt>, _>(value),
            Self::Bool(value) => out.push_bind_param::<Nullable<Bool>, _>(value),
            Self::Text(value) => out.push_bind_param::<Nullable<Text>, _>(value),
            Self::Bytes(value) => out.push_bind_param::<Nullable<Binary>, _>(value),
        }
    }
}
