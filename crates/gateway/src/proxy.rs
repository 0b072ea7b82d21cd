//! `/proxy/{owner}/{name}/{rest}`, between actix-web's types and those of the crate that meters calls.

use actix_web::http::StatusCode;
use actix_web::web::{self, Data, Payload, ServiceConfig};
use actix_web::{HttpRequest, HttpResponse};
use agentpay_core::codes::NOT_FOUND;
use agentpay_core::{AgentId, Refusal};
use agentpay_metering::proxy::{MAX_BODY_BYTES, OPERATION, ProxyReply, ProxyRequest};
use agentpay_store::operation::Credentials;
use agentpay_store::{Result, refusal_for};
use http::{HeaderMap, HeaderName, HeaderValue};
use secrecy::{ExposeSecret, SecretString};

use crate::site::Site;
use crate::{edge, intake, path, request, response};

const KEY_PREFIX: &str = "a2a_";

pub(crate) fn register(config: &mut ServiceConfig) {
    config.service(web::scope("/proxy").default_service(web::to(answer)));
}

async fn answer(site: Data<Site>, http: HttpRequest, body: Payload) -> HttpResponse {
    let ([_, owner, name], rest) = path::split_as_sent(&http);
    write(call(&site, &http, &format!("{owner}/{name}"), &rest, body).await.unwrap_or_else(|error| {
        let refusal = refusal_for(OPERATION, error);
        let reply = ProxyReply::refusing(&refusal, &rest, &headers_of(&http));
        site.runtime.turn_away(OPERATION, refusal);
        reply
    }))
}

async fn call(site: &Site, http: &HttpRequest, service: &str, rest: &str, body: Payload) -> Result<ProxyReply> {
    let (mut credentials, edge) = (Credentials::default(), edge::of(&site.runtime.settings().server, http));
    credentials.key = key(http).ok();
    let mut footprint = intake::admit(site, http, &credentials, &edge)?;
    intake::check_length(http, MAX_BODY_BYTES)?;
    let service = service.parse::<AgentId>().ok().filter(|id| !id.is_reserved());
    let request = ProxyRequest {
        key: Some(key(http)?),
        service: service.ok_or_else(|| NOT_FOUND.refuse("Name a service, as in /proxy/acme/openai/v1/models"))?,
        method: http.method().as_str().parse().map_err(|_| Refusal::invalid("method", "is unknown"))?,
        rest: rest.to_owned(),
        query: http.query_string().to_owned(),
        headers: headers_of(http),
        edge,
    };
    // A stranger gets no more of our memory here than on any other route.
    let is_chunked = http.headers().contains_key("transfer-encoding");
    if is_chunked || intake::check_length(http, request::MAX_BODY_BYTES).is_err() {
        site.runtime.proxy().check_caller(&request).await?;
    }
    let body = intake::read_bytes(site, body, MAX_BODY_BYTES, &mut footprint, <[u8]>::len).await?;
    Ok(site.runtime.call_service(request, body.into(), footprint).await)
}

/// Never a cookie, so that no page can make a browser call a service, or show its reply.
/// Given both headers, a client that also has a vendor's own key in its environment means the one of ours.
fn key(http: &HttpRequest) -> Result<SecretString, Refusal> {
    let in_header = request::header(http, "x-api-key").filter(|key| !key.is_empty()).map(SecretString::from);
    let offered = [request::bearer_token(http), in_header].into_iter().flatten();
    let key = offered.min_by_key(|key| !key.expose_secret().starts_with(KEY_PREFIX));
    key.ok_or_else(|| Refusal::unauthorized("Send your AgentPay key as a Bearer token, or in x-api-key"))
}

fn headers_of(http: &HttpRequest) -> HeaderMap {
    let converted = http.headers().iter().filter_map(|(name, value)| {
        HeaderName::from_bytes(name.as_ref()).ok().zip(HeaderValue::from_bytes(value.as_bytes()).ok())
    });
    converted.collect()
}

fn write(ProxyReply { status, headers, length, chunks, .. }: ProxyReply) -> HttpResponse {
    let mut response =
        HttpResponse::build(StatusCode::from_u16(status.as_u16()).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR));
    for (name, value) in &headers {
        response.append_header((name.as_str(), value.as_bytes()));
    }
    response::streamed(response, length, chunks)
}
