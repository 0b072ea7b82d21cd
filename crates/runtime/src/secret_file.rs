//! The master secret that is generated on first start.

use std::fs::{self, DirBuilder, File};
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use agentpay_core::secret::new_token;
use secrecy::{ExposeSecret, SecretString};

pub(crate) const NAME: &str = "secret";

pub(crate) fn create_private_folder(folder: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}

pub(crate) fn read(folder: &Path) -> io::Result<SecretString> {
    fs::read_to_string(folder.join(NAME)).map(SecretString::from)
}

/// The file appears whole, with mode 0600, and never replaces another: of two processes that start
/// at once, both end up with the first one's secret.
pub(crate) fn create_if_missing(folder: &Path) -> io::Result<()> {
    if folder.join(NAME).exists() {
        return Ok(());
    }
    create_private_folder(folder)?;
    let mut draft = tempfile::NamedTempFile::new_in(folder)?;
    writeln!(draft, "{}", new_token("").map_err(io::Error::other)?.expose_secret())?;
    draft.as_file().sync_all()?;
    match draft.persist_noclobber(folder.join(NAME)) {
        Err(failure) if failure.error.kind() != ErrorKind::AlreadyExists => Err(failure.error),
        _ => File::open(folder)?.sync_all(),
    }
}
