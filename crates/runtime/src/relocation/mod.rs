//! A whole deployment, put into an archive, taken out of one, or moved to PostgreSQL.

mod archive;
mod backup;
mod restore;

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use agentpay_store::relocation::{self, CopyError};
use agentpay_store::{OpenError, Options};
use secrecy::SecretString;
use tempfile::TempDir;

pub use agentpay_store::relocation::Progress;
pub use backup::back_up;
pub use restore::restore;

use crate::{Settings, StartError, assembly, audit};

/// Why nothing was backed up, restored or copied.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum RelocationError {
    /// The settings are wrong, or the database would not open.
    #[error(transparent)]
    Start(#[from] StartError),
    /// The database could not be copied.
    #[error(transparent)]
    Copy(#[from] CopyError),
    /// A file could not be read or written.
    #[error("{}: {}", .0.display(), .1)]
    File(PathBuf, io::Error),
    /// Something is there that would be overwritten.
    #[error("{} exists already, and is never overwritten", .0.display())]
    Exists(PathBuf),
    /// Archives are of SQLite.
    #[error(
        "this deployment is on PostgreSQL, which has its own tools: pg_dump --format=custom, and pg_restore.\n\
         Beside the dump, save the master secret (AGENTPAY__SECRET, or the file `secret` in the data folder), \
         the stored files (`files` in the data folder, or the S3 bucket), your settings and any x402 keys"
    )]
    OnPostgres,
    /// The archive is cut short or altered, or is something else.
    #[error("the archive is damaged, or was not made by agentpay backup: {0}")]
    Damaged(String),
    /// The archive's format is a later release's.
    #[error("the archive was written by a newer release ({0}); upgrade this program")]
    Newer(String),
    /// Neither the archive nor the settings have the master secret.
    #[error("the archive holds no master secret; set AGENTPAY__SECRET to the one that the deployment had")]
    NeedsSecret,
}

impl From<OpenError> for RelocationError {
    fn from(error: OpenError) -> Self {
        Self::Start(error.into())
    }
}

type Result<T> = std::result::Result<T, RelocationError>;

/// What an archive holds beside its database.
#[derive(Debug)]
#[non_exhaustive]
pub struct Contents {
    /// Whether it has the master secret. One that the settings give is left out.
    pub has_secret: bool,
    /// How many stored objects it has.
    pub objects: usize,
    /// The objects that its database refers to, and that are neither in it nor expected in a bucket.
    pub missing_objects: Vec<String>,
    /// Whether the settings name a bucket, which no archive reads or writes.
    pub has_bucket: bool,
}

/// Moves the deployment from SQLite to the empty PostgreSQL database at `url`, all or nothing, and only if its books
/// balance there. The SQLite file can't be used afterwards. Returns the new address, without credentials.
pub fn copy_to_postgres(settings: &Settings, url: &SecretString, progress: impl FnMut(Progress)) -> Result<String> {
    Ok(relocation::copy_to_postgres(&database_options(settings)?, url, progress, audit::problems)?)
}

fn database_options(settings: &Settings) -> Result<Options> {
    let operations: Vec<_> = assembly::operations().into_iter().map(Arc::new).collect();
    Ok(assembly::database_options(settings, &operations, false)?)
}

fn sqlite_file(settings: &Settings) -> Result<PathBuf> {
    let Some(url) = &settings.database.url else { return Ok(settings.data_dir.join(assembly::SQLITE_FILE)) };
    let file = relocation::sqlite_file(url).map_err(|error| StartError::setting("database.url", error))?;
    file.ok_or(RelocationError::OnPostgres)
}

/// Names the path that an I/O error is about.
fn at(path: &Path) -> impl Fn(io::Error) -> RelocationError {
    move |error| RelocationError::File(path.to_owned(), error)
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn require_absent(path: &Path) -> Result<()> {
    if path.symlink_metadata().is_ok() { Err(RelocationError::Exists(path.to_owned())) } else { Ok(()) }
}

/// A private place for unfinished work, on the file system where that work will end up.
fn workshop_in(folder: &Path) -> Result<TempDir> {
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
    builder.prefix(".agentpay-unfinished-").tempdir_in(folder).map_err(at(folder))
}

fn sync(path: &Path) -> Result<()> {
    File::open(path).and_then(|file| file.sync_all()).map_err(at(path))
}

/// Gives a finished file its name, durably, unless another has taken it.
fn publish(draft: &Path, path: &Path) -> Result<()> {
    sync(draft)?;
    let draft = tempfile::TempPath::try_from_path(draft).map_err(at(draft))?;
    draft.persist_noclobber(path).map_err(|failure| at(path)(failure.error))?;
    sync(folder_of(path))
}
