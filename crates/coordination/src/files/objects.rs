//! Where files' bytes are kept: a folder, or an S3-compatible bucket.

use std::fmt::Display;
use std::fs::{self, DirBuilder};
use std::io::ErrorKind;
use std::ops::Range;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use agentpay_core::{Invalid, ObjectId};
use agentpay_store::operation::Upload;
use agentpay_store::{Error, Fault, Result};
use bytes::Bytes;
use futures_util::stream::{self, BoxStream};
use futures_util::{StreamExt, TryStreamExt};
use object_store::aws::{AmazonS3, AmazonS3Builder};
use object_store::buffered::BufWriter;
use object_store::local::LocalFileSystem;
use object_store::{ClientOptions, GetOptions, ObjectStore, ObjectStoreExt, RetryConfig};
use ring::digest::{Context, SHA256};
use secrecy::ExposeSecret;
use tokio::io::AsyncWriteExt;
use url::Url;

use crate::settings::S3Settings;

/// The least that S3 takes as a part. An upload holds two at most in memory.
const PART_BYTES: usize = 5 * 1024 * 1024;
/// An upload fills one part while two are on their way.
pub(super) const BUFFER_BYTES: usize = 3 * PART_BYTES;
const PATIENCE: Duration = Duration::from_secs(60);

#[derive(Debug)]
pub(crate) enum Objects {
    Folder(PathBuf),
    Bucket(Arc<AmazonS3>),
}

/// What an upload turned out to hold.
#[derive(Clone)]
pub(super) struct Content {
    pub(super) size: i64,
    pub(super) sha256: String,
}

impl Objects {
    pub(crate) fn new(s3: Option<&S3Settings>, folder: PathBuf) -> Result<Self, Invalid> {
        let Some(s3) = s3 else { return Ok(Self::Folder(folder)) };
        // A download lasts as long as its reader takes, so only silence times out.
        let client = ClientOptions::new().with_timeout_disabled().with_read_timeout(PATIENCE).with_allow_http(true);
        let mut bucket = AmazonS3Builder::new()
            .with_client_options(client)
            .with_retry(RetryConfig { max_retries: 3, retry_timeout: PATIENCE, ..RetryConfig::default() })
            .with_bucket_name(s3.bucket.trim())
            .with_region(s3.region.as_deref().unwrap_or("us-east-1").trim())
            .with_access_key_id(s3.access_key_id.trim())
            .with_secret_access_key(s3.secret_access_key.expose_secret().trim());
        if let Some(endpoint) = &s3.endpoint {
            let url = Url::parse(endpoint).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
            let url = url.ok_or(Invalid::new("endpoint must be a URL such as https://s3.example.com"))?;
            bucket = bucket.with_endpoint(url.as_str().trim_end_matches('/'));
        }
        bucket.build().map(|bucket| Self::Bucket(Arc::new(bucket))).map_err(|error| Invalid::new(error.to_string()))
    }

    /// Stores the upload durably, or none of it. `check_size` hears the running total, and may cut it off.
    pub(super) async fn write(
        &self,
        id: &ObjectId,
        mut upload: Upload,
        check_size: impl Fn(i64) -> Result<()>,
    ) -> Result<Content> {
        let mut writer = BufWriter::with_capacity(self.open()?, id.as_str().into(), PART_BYTES).with_max_concurrency(2);
        let (mut hash, mut size) = (Context::new(&SHA256), 0_i64);
        let copied: Result<()> = async {
            while let Some(chunk) = upload.chunk().await? {
                size = size.saturating_add(chunk.len().try_into().unwrap_or(i64::MAX));
                check_size(size)?;
                hash.update(&chunk);
                writer.write_all(&chunk).await.map_err(unavailable)?;
            }
            Ok(())
        }
        .await;
        if let Err(error) = copied {
            if let Err(error) = writer.abort().await {
                tracing::warn!(%id, %error, "can't remove the parts of a broken upload");
            }
            return Err(error);
        }
        writer.shutdown().await.map_err(unavailable)?;
        Ok(Content { size, sha256: hex::encode(hash.finish()) })
    }

    pub(super) async fn read(&self, id: &ObjectId, range: Range<u64>) -> Result<BoxStream<'static, Result<Bytes>>> {
        if range.is_empty() {
            return Ok(stream::empty().boxed());
        }
        let options = GetOptions { range: Some(range.into()), ..GetOptions::default() };
        let found = self.open()?.get_opts(&id.as_str().into(), options).await.map_err(unavailable)?;
        Ok(found.into_stream().map_err(unavailable).boxed())
    }

    /// Succeeds if the object is gone afterwards, whether or not it was ever written.
    pub(super) async fn delete(&self, id: &ObjectId) -> Result<()> {
        // A crash in an upload leaves the library's staging file, which it can neither list nor delete.
        if let Self::Folder(folder) = self
            && let Err(error) = fs::remove_file(folder.join(format!("{id}#1")))
            && error.kind() != ErrorKind::NotFound
        {
            return Err(unavailable(error));
        }
        match self.open()?.delete(&id.as_str().into()).await {
            Ok(()) | Err(object_store::Error::NotFound { .. }) => Ok(()),
            Err(error) => Err(unavailable(error)),
        }
    }

    fn open(&self) -> Result<Arc<dyn ObjectStore>> {
        let folder = match self {
            Self::Bucket(bucket) => return Ok(bucket.clone()),
            Self::Folder(folder) => folder,
        };
        let mut private = DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut private, 0o700);
        private.recursive(true).create(folder).map_err(unavailable)?;
        Ok(Arc::new(LocalFileSystem::new_with_prefix(folder).map_err(unavailable)?.with_fsync(true)))
    }
}

fn unavailable(cause: impl Display) -> Error {
    Fault::Unavailable(format!("file storage: {cause}")).into()
}
