//! The server that the environment names.

use std::env;
use std::time::Duration;

use reqwest::header::{AUTHORIZATION, COOKIE, HeaderMap, HeaderValue};
use reqwest::redirect::Policy;
use reqwest::{Client, RequestBuilder, Response, Url};
use serde_json::Value;

use super::failure::{Exit, Failure, Result};
use super::json::Json;

const DEFAULT_SERVER: &str = "http://127.0.0.1:8402";
const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);
/// Longer than any wait that the server makes on purpose.
const SILENCE_TIMEOUT: Duration = Duration::from_secs(300);

/// The name of the variable that holds a credential.
pub(super) type Credential = &'static str;
pub(super) const KEY: Credential = "AGENTPAY_KEY";
pub(super) const TOKEN: Credential = "AGENTPAY_TOKEN";

/// Parameters, of which those with no value are left out.
pub(super) type Query<'a> = &'a [(&'a str, Option<&'a String>)];

pub(super) struct Api {
    http: Client,
    base: Url,
    credential: Credential,
}

impl Api {
    /// Uses the first of these credentials that is set.
    pub(super) fn with(accepted: &[Credential]) -> Result<Self> {
        let server = variable("AGENTPAY_API").unwrap_or_else(|| DEFAULT_SERVER.to_owned());
        let base = Url::parse(&server).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
        let wrong_url = || Failure::new(Exit::WRONG_INPUT, format!("AGENTPAY_API must be a URL like {DEFAULT_SERVER}"));
        let base = base.ok_or_else(wrong_url)?;

        let found = accepted.iter().find_map(|name| Some((*name, variable(name)?)));
        let unset = || Failure::new(Exit::WRONG_CREDENTIALS, format!("this needs {}", accepted.join(" or ")));
        let (credential, secret) = found.ok_or_else(unset)?;
        let (header, value) = match credential {
            KEY => (AUTHORIZATION, format!("Bearer {secret}")),
            _ => (COOKIE, format!("a2a_session={secret}")),
        };
        let garbled = |_| Failure::new(Exit::WRONG_CREDENTIALS, format!("{credential} has a control character in it"));
        let headers = HeaderMap::from_iter([(header, HeaderValue::from_str(&value).map_err(garbled)?)]);

        let http = Client::builder().default_headers(headers).redirect(Policy::none());
        let http = http.connect_timeout(CONNECT_TIMEOUT).read_timeout(SILENCE_TIMEOUT).build();
        Ok(Self { http: http.map_err(|error| Failure::new(Exit::NO_ANSWER, error))?, base, credential })
    }

    pub(super) fn is_human(&self) -> bool {
        self.credential == TOKEN
    }

    pub(super) async fn get(&self, path: &str, query: Query<'_>) -> Result<Json> {
        self.read(self.open(path, query).await?).await
    }

    /// A reply whose body is still to be read.
    pub(super) async fn open(&self, path: &str, query: Query<'_>) -> Result<Response> {
        let mut url = self.url(path);
        url.query_pairs_mut().extend_pairs(query.iter().filter_map(|(name, value)| Some((name, (*value)?))));
        self.send(self.http.get(url)).await
    }

    pub(super) async fn post(&self, path: &str, body: &Value) -> Result<Json> {
        // An MCP server wants to be offered both.
        let request = self.http.post(self.url(path)).header("Accept", "application/json, text/event-stream");
        self.read(self.send(request.json(body)).await?).await
    }

    pub(super) fn no_answer(&self, error: reqwest::Error) -> Failure {
        let error = anyhow::Error::from(error);
        let message = format!("no answer from {}: {}", self.base, error.root_cause());
        Failure::new(Exit::NO_ANSWER, message).hint("Check AGENTPAY_API, and that the server is running.".into())
    }

    fn url(&self, path: &str) -> Url {
        let mut url = self.base.clone();
        url.set_path(&format!("{}{path}", self.base.path().trim_end_matches('/')));
        url
    }

    async fn send(&self, request: RequestBuilder) -> Result<Response> {
        let response = request.send().await.map_err(|error| self.no_answer(error))?;
        if response.status().is_success() {
            return Ok(response);
        }
        let (status, refusal) = (response.status().as_u16(), self.read(response).await?);
        if refusal.text("ok") != "false" {
            return Err(self.not_ours(status));
        }
        let failure = Failure::refused(status, refusal);
        Err(if status == 401 { failure.hint(format!("Check {}.", self.credential)) } else { failure })
    }

    async fn read(&self, response: Response) -> Result<Json> {
        let status = response.status().as_u16();
        let body = response.bytes().await.map_err(|error| self.no_answer(error))?;
        serde_json::from_slice(&body).map_err(|_| self.not_ours(status))
    }

    fn not_ours(&self, status: u16) -> Failure {
        let message = format!("{} answered with status {status}, but not as AgentPay does", self.base);
        Failure::new(Exit::NO_ANSWER, message).hint("Check AGENTPAY_API.".into())
    }
}

fn variable(name: &str) -> Option<String> {
    env::var(name).ok().map(|value| value.trim().to_owned()).filter(|value| !value.is_empty())
}
