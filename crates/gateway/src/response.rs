//! From the runner's reply to an HTTP response.

use actix_web::body::{BodyStream, SizedStream};
use actix_web::cookie::Cookie;
use actix_web::http::{StatusCode, header};
use actix_web::web::Bytes;
use actix_web::{HttpResponse, HttpResponseBuilder};
use agentpay_store::operation::{Download, Reply};
use agentpay_store::{RequestId, Result};
use futures_util::stream::BoxStream;
use futures_util::{StreamExt, TryStreamExt, stream};
use secrecy::ExposeSecret;

use crate::site::Site;

pub(crate) fn write(site: &Site, reply: Reply) -> HttpResponse {
    let status = StatusCode::from_u16(reply.status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR);
    let mut response = HttpResponse::build(status);
    response.insert_header((header::CONTENT_TYPE, header::HeaderValue::from_static("application/json; charset=utf-8")));
    response.insert_header((header::CACHE_CONTROL, header::HeaderValue::from_static("no-store")));
    response.insert_header((header::X_CONTENT_TYPE_OPTIONS, header::HeaderValue::from_static("nosniff")));
    if status == StatusCode::UNAUTHORIZED {
        response.insert_header((header::WWW_AUTHENTICATE, "Bearer"));
    }
    if let Some(seconds) = reply.retry_after_sec {
        response.insert_header((header::RETRY_AFTER, seconds));
    }
    if let Some(location) = reply.location {
        response.insert_header((header::LOCATION, location));
    }
    for cookie in reply.cookies {
        let built = Cookie::build(cookie.name, cookie.value.expose_secret())
            .path("/")
            .http_only(true)
            .secure(site.is_https)
            .same_site(site.same_site())
            .max_age(cookie.lifetime.try_into().unwrap_or_default());
        response.cookie(built.finish());
    }
    for header in reply.headers {
        response.insert_header(header);
    }
    match reply.download {
        Some(Download { length, chunks, .. }) => streamed(response, length, chunks),
        None => response.body(reply.body),
    }
}

pub(crate) fn streamed(
    mut response: HttpResponseBuilder,
    length: Option<u64>,
    chunks: BoxStream<'static, Result<Bytes>>,
) -> HttpResponse {
    let mut chunks = chunks.inspect_err(|error| tracing::warn!(%error, "a streamed reply broke off"));
    // The body is made after the request's own future has ended.
    let id = RequestId::current();
    let chunks = stream::poll_fn(move |context| RequestId::within(id, || chunks.poll_next_unpin(context)));
    match length {
        Some(length) => response.body(SizedStream::new(length, chunks)),
        None => response.body(BodyStream::new(chunks)),
    }
}
