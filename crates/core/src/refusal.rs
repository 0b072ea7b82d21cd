use std::fmt;
use std::time::Duration;

use serde::Serialize;
use serde_json::{Map, Value};

const RETRY_AFTER: &str = "retry_after_sec";

/// A "no" that the caller can act on: an HTTP status, a stable code, and a sentence for humans.
#[derive(Clone, Debug, PartialEq, Serialize, thiserror::Error)]
#[error("{code}: {message}")]
pub struct Refusal {
    #[serde(skip)]
    status: u16,
    #[serde(rename = "error")]
    message: String,
    code: &'static str,
    #[serde(flatten)]
    details: Map<String, Value>,
}

impl Refusal {
    /// A refusal with this status and code.
    pub fn new(status: u16, code: &'static str, message: impl Into<String>) -> Self {
        Self { status, code, message: message.into(), details: Map::new() }
    }

    /// 400: `field` is wrong. The `problem` completes a sentence that starts with its name.
    pub fn invalid(field: &str, problem: impl fmt::Display) -> Self {
        Self::new(400, "invalid_request", format!("{field} {problem}")).with("field", field)
    }

    /// 401: the credentials are missing or not recognised.
    pub fn unauthorized(message: impl Into<String>) -> Self {
        Self::new(401, "unauthorized", message)
    }

    /// 403: the caller is known, and may not do this.
    pub fn forbidden(code: &'static str, message: impl Into<String>) -> Self {
        Self::new(403, code, message)
    }

    /// 404: there is no such `thing`, or none that the caller may know of.
    pub fn not_found(thing: &str) -> Self {
        Self::new(404, "not_found", format!("{thing} not found"))
    }

    /// 429: a limit is reached.
    pub fn over_limit(code: &'static str, message: impl Into<String>) -> Self {
        Self::new(429, code, message)
    }

    /// Adds a field to the reply.
    #[must_use]
    pub fn with(mut self, name: &str, value: impl Serialize) -> Self {
        self.details.insert(name.to_owned(), serde_json::to_value(value).unwrap_or_default());
        self
    }

    /// Tells the caller how long to wait, rounded up to a whole second.
    #[must_use]
    pub fn retry_after(self, wait: Duration) -> Self {
        self.with(RETRY_AFTER, wait.as_millis().div_ceil(1000).max(1))
    }

    /// The HTTP status.
    pub fn status(&self) -> u16 {
        self.status
    }

    /// The code that programs branch on.
    pub fn code(&self) -> &'static str {
        self.code
    }

    /// The sentence for humans. Its wording may change between releases.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// The seconds to wait, if waiting helps.
    pub fn retry_after_sec(&self) -> Option<u64> {
        self.details.get(RETRY_AFTER).and_then(Value::as_u64)
    }
}
