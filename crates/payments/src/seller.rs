//! An agent's request to a seller, which is sent once unpaid and at most once paid.

use std::collections::BTreeMap;
use std::time::Duration;

use agentpay_core::{AgentId, Refusal};
use agentpay_outbound::{Client, OutboundError};
use http::header::CONTENT_TYPE;
use http::{HeaderMap, HeaderName, HeaderValue, Method, StatusCode};
use serde_json::Value;
use url::Url;

use crate::transfer::outside;
use crate::wire::{self, CHALLENGE_HEADER, Challenge, Version};

/// A seller does its work and settles before it answers.
const TIMEOUT: Duration = Duration::from_secs(60);
const MAX_BODY_BYTES: usize = 1 << 20;
const MAX_HEADERS: usize = 50;
/// Longer than a transaction's id on any chain.
const MAX_HINT_LENGTH: usize = 128;
/// These would change where the request goes or where it ends, or pass for our payment.
const OWN_HEADERS: [&str; 7] =
    ["host", "content-length", "transfer-encoding", "connection", "upgrade", "payment-signature", "x-payment"];

/// It holds only what the agent wrote in its fields, so none of the credentials that it sent to us.
pub(crate) struct Errand {
    url: Url,
    method: Method,
    headers: HeaderMap,
    body: Vec<u8>,
}

pub(crate) struct Answer {
    pub(crate) response: http::Response<Vec<u8>>,
    pub(crate) is_truncated: bool,
}

impl Errand {
    pub(crate) fn new(
        client: &Client,
        url: &str,
        method: Method,
        headers: &BTreeMap<String, String>,
        body: Option<&Value>,
    ) -> Result<Self, Refusal> {
        let url = Url::parse(url.trim()).map_err(|_| Refusal::invalid("url", "must be an absolute https URL"))?;
        client.check(&url).map_err(|error| failure(&error))?;
        if headers.len() > MAX_HEADERS {
            return Err(Refusal::invalid("headers", format!("must have at most {MAX_HEADERS} entries")));
        }
        let mut headers = headers.iter().map(|(name, value)| header(name, value)).collect::<Result<HeaderMap, _>>()?;
        let body = match body {
            None => Vec::new(),
            Some(Value::String(text)) => text.clone().into_bytes(),
            Some(json) => {
                headers.entry(CONTENT_TYPE).or_insert(HeaderValue::from_static("application/json"));
                json.to_string().into_bytes()
            }
        };
        Ok(Self { url, method, headers, body })
    }

    /// `x402/<host>`, in the one spelling that a deny-list can rely on.
    pub(crate) fn recipient(&self) -> Result<AgentId, Refusal> {
        let host = self.url.host_str().unwrap_or_default().trim_end_matches('.');
        let name = host.trim_matches(['[', ']']).replace(':', "-");
        outside(&name).map_err(|_| Refusal::invalid("url", "must have a host of at most 195 letters, digits, . or -"))
    }

    /// The URL without the parts that tend to hold secrets.
    pub(crate) fn resource(&self) -> String {
        format!("{}{}", self.url.origin().ascii_serialization(), self.url.path())
    }

    pub(crate) async fn send(&self, client: &Client, payment: Option<(Version, &str)>) -> Result<Answer, Refusal> {
        let mut request = http::Request::builder().method(self.method.clone()).uri(self.url.as_str());
        for (name, value) in &self.headers {
            request = request.header(name, value);
        }
        if let Some((version, signed)) = payment {
            request = request.header(version.payment_header(), signed);
        }
        let request = request.body(self.body.clone()).map_err(|_| failure(&OutboundError::InvalidUrl))?;
        let sent = client.send_clipped(request, TIMEOUT, MAX_BODY_BYTES).await;
        sent.map(|(response, is_truncated)| Answer { response, is_truncated }).map_err(|error| failure(&error))
    }
}

fn header(name: &str, value: &str) -> Result<(HeaderName, HeaderValue), Refusal> {
    let wrong = |problem| Refusal::invalid("headers", format!("has '{name:.100}', which {problem}"));
    let name: HeaderName = name.trim().parse().map_err(|_| wrong("is not a header's name"))?;
    if OWN_HEADERS.contains(&name.as_str()) {
        return Err(wrong("only the gateway may set"));
    }
    Ok((name, value.trim().parse().map_err(|_| wrong("must not hold line breaks or control characters"))?))
}

fn failure(error: &OutboundError) -> Refusal {
    let cause = match error {
        OutboundError::Timeout => format!("no answer came within {} seconds", TIMEOUT.as_secs()),
        OutboundError::Transport(cause) => cause.clone(),
        refused => return Refusal::invalid("url", format!("is refused: {refused}")),
    };
    Refusal::new(502, "seller_unreachable", format!("The request to the seller failed: {cause}"))
}

impl Answer {
    /// The seller's offers, if this is a 402 that speaks x402.
    pub(crate) fn challenge(&self) -> Option<Challenge> {
        if self.response.status() != StatusCode::PAYMENT_REQUIRED {
            return None;
        }
        let header = self.response.headers().get(CHALLENGE_HEADER);
        let in_header = header.and_then(|value| wire::decode(value.as_bytes()).ok());
        in_header.or_else(|| serde_json::from_slice(self.response.body()).ok())
    }

    /// The transaction that the seller says holds our payment.
    pub(crate) fn hint(&self, version: Version) -> Option<String> {
        let receipt: Value = wire::decode(self.response.headers().get(version.receipt_header())?.as_bytes()).ok()?;
        let id = receipt.get("transaction")?.as_str()?;
        let is_plausible = (1..=MAX_HINT_LENGTH).contains(&id.len()) && id.bytes().all(|b| b.is_ascii_alphanumeric());
        is_plausible.then(|| id.to_owned())
    }

    pub(crate) fn headers(&self) -> BTreeMap<String, String> {
        let headers = self.response.headers();
        let lines = |name| headers.get_all(name).iter().map(|line| String::from_utf8_lossy(line.as_bytes()));
        headers.keys().map(|name| (name.to_string(), lines(name).collect::<Vec<_>>().join(", "))).collect()
    }
}
