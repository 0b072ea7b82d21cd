//! JSON-RPC to the operator's own node. Its URL may hold an API key, so no error repeats it.

use std::error::Error;
use std::iter::successors;
use std::time::Duration;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use url::Url;

const TIMEOUT: Duration = Duration::from_secs(10);
/// Shorter parts of a URL are words such as `v2`, not keys.
const SHORTEST_KEY: usize = 8;

pub(crate) struct Rpc {
    url: Url,
    client: reqwest::Client,
}

#[derive(Clone, Debug, thiserror::Error)]
pub(crate) enum RpcError {
    /// The node answered with an error, which may be about the call or about the node.
    #[error("the node refused {method}: {message} ({code})")]
    Refused { method: &'static str, code: i64, message: String },
    /// No answer came, or none that we can read.
    #[error("the node did not answer {method}: {cause}")]
    Failed { method: &'static str, cause: String },
}

#[derive(Deserialize)]
struct Failure {
    code: i64,
    message: String,
}

impl Rpc {
    pub(crate) fn new(url: Url) -> reqwest::Result<Self> {
        let client = reqwest::Client::builder().timeout(TIMEOUT).redirect(reqwest::redirect::Policy::none());
        Ok(Self { url, client: client.no_proxy().build()? })
    }

    /// A `null` result reads as `None`. An answer with no result at all is an error.
    pub(crate) async fn call<T: DeserializeOwned>(&self, method: &'static str, params: Value) -> Result<T, RpcError> {
        let failed = |cause: String| RpcError::Failed { method, cause: self.redact(cause) };
        let request = json!({ "jsonrpc": "2.0", "id": 1, "method": method, "params": params });
        let response = self.client.post(self.url.clone()).json(&request).send().await;
        let response = response.map_err(|error| failed(root_cause(error)))?;
        let status = response.status();
        let answer: Value = response.json().await.map_err(|_| failed(format!("HTTP {status}, without JSON")))?;
        if let Some(Ok(Failure { code, message })) = answer.get("error").map(Failure::deserialize) {
            return Err(RpcError::Refused { method, code, message: self.redact(message) });
        }
        let result = answer.get("result").ok_or_else(|| failed(format!("HTTP {status}, without a result")))?;
        T::deserialize(result).map_err(|error| failed(error.to_string()))
    }

    /// Providers quote a wrong key back.
    fn redact(&self, text: String) -> String {
        let parts = self.url.path().split('/').chain(self.url.query().unwrap_or_default().split(['&', '=']));
        let keys = parts.chain(self.url.password()).filter(|part| part.len() >= SHORTEST_KEY);
        keys.fold(text, |text, key| text.replace(key, "…"))
    }
}

fn root_cause(error: reqwest::Error) -> String {
    let error = error.without_url();
    let outermost: &(dyn Error + 'static) = &error;
    successors(Some(outermost), |&error| error.source()).last().unwrap_or(outermost).to_string()
}
