//! Takes a request in, within the limits on connections, memory and time.

use actix_web::HttpRequest;
use actix_web::error::PayloadError;
use actix_web::web::Bytes;
use agentpay_core::{Edge, Refusal};
use agentpay_store::codes::INVALID_JSON;
use agentpay_store::limits::{Footprint, Limited};
use agentpay_store::operation::Credentials;
use futures_util::{Stream, TryStreamExt};

use crate::codes::{BODY_TIMEOUT, BODY_TOO_LARGE};
use crate::site::Site;
use crate::{connection, request};

/// Once parsed, an object takes a tree's node however little it holds, and each item a slot in a list.
const OBJECT_BYTES: usize = 640;
const ITEM_BYTES: usize = 64;
const MIB: usize = 1 << 20;

/// Admits a request whose headers have come.
pub(crate) fn admit(
    site: &Site,
    http: &HttpRequest,
    credentials: &Credentials,
    edge: &Edge,
) -> Result<Footprint, Refusal> {
    let tenant = site.runtime.tenant(credentials, edge);
    connection::claim(http, tenant)?;
    let header_bytes: usize = http.headers().iter().map(|(_, value)| value.len()).sum();
    let mut footprint = Footprint::of(tenant);
    footprint.grow(site.runtime.queue().database(), http.path().len() + http.query_string().len() + header_bytes)?;
    Ok(footprint)
}

/// Reads a JSON body. It counts as it arrives, so merely declaring a large one takes nothing from others.
pub(crate) async fn read_body(
    site: &Site,
    http: &HttpRequest,
    chunks: impl Stream<Item = Result<Bytes, PayloadError>> + Unpin,
    max_bytes: usize,
    footprint: &mut Footprint,
) -> Result<Vec<u8>, Refusal> {
    check_length(http, max_bytes)?;
    read_bytes(site, chunks, max_bytes, footprint, size_once_parsed).await
}

/// A declared length is refused before any of the body is awaited.
pub(crate) fn check_length(http: &HttpRequest, max_bytes: usize) -> Result<(), Refusal> {
    if request::declared_length(http) > max_bytes.try_into().ok() { Err(too_large(max_bytes)) } else { Ok(()) }
}

/// Reads any body. `weigh` tells how much memory a part of it will take.
pub(crate) async fn read_bytes(
    site: &Site,
    mut chunks: impl Stream<Item = Result<Bytes, PayloadError>> + Unpin,
    max_bytes: usize,
    footprint: &mut Footprint,
    weigh: fn(&[u8]) -> usize,
) -> Result<Vec<u8>, Refusal> {
    let (database, mut body) = (site.runtime.queue().database(), Vec::new());
    let read = async {
        let cut_short = |_| INVALID_JSON.refuse("The body was cut short");
        while let Some(chunk) = chunks.try_next().await.map_err(cut_short)? {
            if body.len() + chunk.len() > max_bytes {
                return Err(too_large(max_bytes));
            }
            footprint.grow(database, weigh(&chunk))?;
            body.extend_from_slice(&chunk);
        }
        Ok(body)
    };
    let patience = database.limits().body_time;
    let too_slow = |_| BODY_TIMEOUT.refuse(format!("The body must arrive within {patience:?}"));
    tokio::time::timeout(patience, read).await.map_err(too_slow)?
}

pub(crate) fn too_large(max_bytes: usize) -> Refusal {
    let (count, unit) =
        if max_bytes.is_multiple_of(MIB) { (max_bytes / MIB, "MiB") } else { (max_bytes / 1024, "KiB") };
    BODY_TOO_LARGE.refuse(format!("The body must be at most {count} {unit}"))
}

/// An estimate, which errs upward: `[{"a":0},…]` takes eighty times its length.
fn size_once_parsed(json: &[u8]) -> usize {
    let size = |byte: &u8| match byte {
        b'{' => OBJECT_BYTES,
        b'[' => 2 * ITEM_BYTES,
        b',' => ITEM_BYTES,
        _ => 1,
    };
    json.iter().map(size).sum()
}
