use diesel::QueryResult;
use diesel::backend::Backend;
use diesel::migration::MigrationSource;
use diesel_migrations::{EmbeddedMigrations, MigrationHarness, embed_migrations};

use super::{Connection, locks};
use crate::{Error, OpenError};

const SQLITE: EmbeddedMigrations = embed_migrations!("../../migrations/sqlite");
const POSTGRES: EmbeddedMigrations = embed_migrations!("../../migrations/postgres");

/// Brings the schema up to date and runs `check`, all or nothing, one process at a time.
pub(crate) fn run(
    connection: &mut Connection,
    may_create: bool,
    check: impl FnOnce(&mut Connection) -> Result<(), OpenError>,
) -> Result<(), OpenError> {
    begin(connection)?;
    locks::lock_schema(connection).map_err(Error::from)?;
    match connection {
        Connection::Sqlite(sqlite) => apply(sqlite, SQLITE, may_create)?,
        Connection::Postgres(postgres) => apply(postgres, POSTGRES, may_create)?,
    }
    check(connection)?;
    Ok(commit(connection)?)
}

fn apply<DB: Backend>(
    harness: &mut impl MigrationHarness<DB>,
    source: EmbeddedMigrations,
    may_create: bool,
) -> Result<(), OpenError> {
    let failed = |error: Box<dyn std::error::Error + Send + Sync>| OpenError::Migrate(error.to_string());
    let known = MigrationSource::<DB>::migrations(&source).map_err(failed)?;
    let applied = harness.applied_migrations().map_err(failed)?;
    if applied.is_empty() && !may_create {
        return Err(OpenError::Missing);
    }
    if let Some(unknown) = applied.iter().find(|it| !known.iter().any(|m| m.name().version() == **it)) {
        return Err(OpenError::Newer(unknown.to_string()));
    }
    harness.run_pending_migrations(source).map(drop).map_err(failed)
}

// diesel must know of this transaction, so that each migration's own becomes a savepoint in it.
fn begin(connection: &mut Connection) -> QueryResult<()> {
    use diesel::connection::AnsiTransactionManager as Manager;
    match connection {
        Connection::Sqlite(sqlite) => Manager::begin_transaction_sql(sqlite, "BEGIN IMMEDIATE"),
        Connection::Postgres(postgres) => {
            Manager::begin_transaction_sql(postgres, "BEGIN ISOLATION LEVEL READ COMMITTED")
        }
    }
}

fn commit(connection: &mut Connection) -> QueryResult<()> {
    use diesel::connection::TransactionManager;
    <Connection as diesel::Connection>::TransactionManager::commit_transaction(connection)
}

impl From<diesel::result::Error> for OpenError {
    fn from(error: diesel::result::Error) -> Self {
        Self::Migrate(error.to_string())
    }
}
