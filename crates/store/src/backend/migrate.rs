use diesel::QueryResult;
use diesel::backend::Backend;
use diesel::migration::MigrationSource;
use diesel_migrations::{EmbeddedMigrations, MigrationHarness, embed_migrations};

use super::{Connection, fence, locks};
use crate::{Error, OpenError};

const SQLITE: EmbeddedMigrations = embed_migrations!("../../migrations/sqlite");
const POSTGRES: EmbeddedMigrations = embed_migrations!("../../migrations/postgres");

/// Brings the schema up to date and runs `check`, all or nothing, one process at a time.
pub(crate) fn run(
    connection: &mut Connection,
    may_create: bool,
    check: impl FnOnce(&mut Connection) -> Result<(), OpenError>,
) -> Result<(), OpenError> {
    // The older release may still be serving, and would not notice.
    if start(connection, may_create)? > 0 && !may_create {
        return Err(OpenError::Older);
    }
    check(connection)?;
    Ok(commit(connection)?)
}

/// Migrates in a transaction that is left open, and that closing the connection undoes.
/// Returns how many migrations it ran.
pub(crate) fn start(connection: &mut Connection, may_create: bool) -> Result<usize, OpenError> {
    begin(connection)?;
    locks::lock_schema(connection).map_err(Error::from)?;
    check_schema(connection, may_create)?;
    match connection {
        Connection::Sqlite(sqlite) => sqlite.run_pending_migrations(SQLITE).map(|ran| ran.len()).map_err(failed),
        Connection::Postgres(postgres) => {
            postgres.run_pending_migrations(POSTGRES).map(|ran| ran.len()).map_err(failed)
        }
    }
}

/// Refuses a database that this release may not use.
pub(crate) fn check_schema(connection: &mut Connection, may_create: bool) -> Result<(), OpenError> {
    match connection {
        Connection::Sqlite(sqlite) => match fence::destination(sqlite).map_err(Error::from)? {
            Some(destination) => Err(OpenError::Moved(destination)),
            None => check_versions(sqlite, SQLITE, may_create),
        },
        Connection::Postgres(postgres) => check_versions(postgres, POSTGRES, may_create),
    }
}

fn failed(error: Box<dyn std::error::Error + Send + Sync>) -> OpenError {
    OpenError::Migrate(error.to_string())
}

fn check_versions<DB: Backend>(
    harness: &mut impl MigrationHarness<DB>,
    source: EmbeddedMigrations,
    may_create: bool,
) -> Result<(), OpenError> {
    let known = MigrationSource::<DB>::migrations(&source).map_err(failed)?;
    let applied = harness.applied_migrations().map_err(failed)?;
    if applied.is_empty() && !may_create {
        return Err(OpenError::Missing);
    }
    if let Some(unknown) = applied.iter().find(|it| !known.iter().any(|m| m.name().version() == **it)) {
        return Err(OpenError::Newer(unknown.to_string()));
    }
    Ok(())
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

pub(crate) fn commit(connection: &mut Connection) -> QueryResult<()> {
    use diesel::connection::TransactionManager;
    <Connection as diesel::Connection>::TransactionManager::commit_transaction(connection)
}

impl From<diesel::result::Error> for OpenError {
    fn from(error: diesel::result::Error) -> Self {
        Self::Migrate(error.to_string())
    }
}
