//! What the operator chooses. docs/settings.md explains each setting.

use std::collections::BTreeMap;
use std::net::{IpAddr, SocketAddr, ToSocketAddrs};
use std::path::{Path, PathBuf};
use std::time::Duration;

use agentpay_coordination::CoordinationSettings;
use agentpay_core::input::{Flag, List, Whole};
use agentpay_core::{Clock, Mode, keyword};
use agentpay_identity::OAuthSettings;
use agentpay_payments::{X402, X402Settings};
use agentpay_store::limits::Limits;
use agentpay_webhooks::WebhookSettings;
use config::{Config, Environment, File, FileFormat};
use ipnet::IpNet;
use secrecy::SecretString;
use serde::de::Error;
use serde::{Deserialize, Deserializer};
use url::Url;

use crate::StartError;
use crate::retention::Retention;

const DEFAULTS: &str = include_str!("../../../config/default.toml");

/// Every setting, checked.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Settings {
    /// Play money or real money.
    pub mode: Mode,
    /// Which log lines to write, in `tracing`'s filter syntax.
    pub log: String,
    /// How they are written.
    pub log_format: LogFormat,
    /// How the gateway is reached.
    pub server: ServerSettings,
    /// Lets any signed-in human move the test clock. Only a program sets this.
    #[serde(skip)]
    pub is_demo: bool,
    /// Where the time comes from. Only a program sets this.
    #[serde(skip)]
    pub clock: Clock,
    pub(crate) data_dir: PathBuf,
    pub(crate) secret: Option<SecretString>,
    pub(crate) database: Database,
    #[serde(default)]
    pub(crate) admin: Admin,
    pub(crate) keys: Keys,
    pub(crate) instances: Instances,
    pub(crate) safety: Safety,
    pub(crate) claims: Claims,
    pub(crate) retention: Retention,
    #[serde(default)]
    pub(crate) limits: Limits,
    #[serde(default)]
    pub(crate) coordination: CoordinationSettings,
    #[serde(default)]
    pub(crate) oauth: OAuthSettings,
    #[serde(default)]
    pub(crate) webhooks: WebhookSettings,
    #[serde(default)]
    x402: X402Settings,
    /// `scale`, and an allowance for any bucket by its name.
    pub(crate) rate_limits: BTreeMap<String, String>,
}

keyword! {
    /// How the log is written.
    pub enum LogFormat {
        /// For a human at a terminal.
        Text = "text",
        /// One object on each line.
        Json = "json",
    }
}

/// How the gateway is reached.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct ServerSettings {
    /// The address to listen on.
    #[serde(deserialize_with = "socket_address")]
    pub bind: SocketAddr,
    public_url: Option<WebAddress>,
    trusted_proxies: List<Network, 1024>,
    allowed_origins: List<WebAddress>,
    drain_seconds: Whole<0, 3600>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Database {
    pub(crate) url: Option<SecretString>,
    pub(crate) parallelism: Whole<1, 64>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Admin {
    pub(crate) secret: Option<SecretString>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Keys {
    pub(crate) max_active: Whole<1, 1_000_000_000>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Instances {
    pub(crate) max_active: Whole<1, 1_000_000>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Safety {
    pub(crate) spike_tx_per_sec: Whole<1, { i64::MAX }>,
    pub(crate) burst_max: Whole<1, { i64::MAX }>,
    pub(crate) denial_max: Whole<1, { i64::MAX }>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Claims {
    pub(crate) always_require_proof: Flag,
}

impl Settings {
    /// The defaults, overridden by the TOML `file`, and then by the `AGENTPAY__…` variables of
    /// `environment`. An unknown or invalid setting is an error that names it.
    pub fn load(
        file: Option<&Path>,
        environment: impl IntoIterator<Item = (String, String)>,
    ) -> Result<Self, StartError> {
        let mut sources = Config::builder().add_source(File::from_str(DEFAULTS, FileFormat::Toml));
        if let Some(path) = file {
            sources = sources.add_source(File::from(path).format(FileFormat::Toml));
        }
        let variables = Environment::with_prefix("AGENTPAY").separator("__").ignore_empty(true);
        let merged = sources.add_source(variables.source(Some(environment.into_iter().collect()))).build();
        let merged = merged.map_err(|error| StartError::SettingsFile(without_quoted_lines(&error.to_string())))?;
        serde_path_to_error::deserialize(merged)
            .map_err(|error| StartError::setting(error.path().to_string(), error.inner()))
    }

    /// The chains that are on, with their keys read. No node is called.
    pub fn x402(&self) -> Result<X402, StartError> {
        Ok(X402::new(&self.x402, self.mode, &self.server.base_url())?)
    }
}

/// A syntax error quotes its line, which may hold a secret.
fn without_quoted_lines(message: &str) -> String {
    message.lines().filter(|line| !line.contains(" |")).collect::<Vec<_>>().join(": ")
}

impl ServerSettings {
    /// The address at which users reach the gateway, with no trailing slash.
    pub fn base_url(&self) -> String {
        match &self.public_url {
            Some(url) => url.base(),
            None if self.bind.ip().is_unspecified() => format!("http://127.0.0.1:{}", self.bind.port()),
            None => format!("http://{}", self.bind),
        }
    }

    /// Whether forwarding headers from this peer are believed.
    pub fn is_trusted_proxy(&self, peer: IpAddr) -> bool {
        self.trusted_proxies.iter().any(|network| network.0.contains(&peer.to_canonical()))
    }

    /// How long the gateway goes on serving once told to stop, so that a load balancer can notice.
    pub fn drain_time(&self) -> Duration {
        self.drain_seconds.seconds()
    }

    /// The other sites whose pages may call the API with a user's cookie.
    pub fn allowed_origins(&self) -> Vec<String> {
        self.allowed_origins.iter().map(|url| url.0.origin().ascii_serialization()).collect()
    }
}

fn socket_address<'de, D: Deserializer<'de>>(from: D) -> Result<SocketAddr, D::Error> {
    let address = String::deserialize(from)?.trim().to_socket_addrs().ok().and_then(|mut all| all.next());
    address.ok_or_else(|| D::Error::custom("must be a host and port, such as 127.0.0.1:8402"))
}

/// An `http` or `https` URL.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct WebAddress(Url);

impl WebAddress {
    pub(crate) fn base(&self) -> String {
        self.0.as_str().trim_end_matches('/').to_owned()
    }
}

impl TryFrom<String> for WebAddress {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let url = Url::parse(&text).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
        url.map(Self).ok_or("must be a URL such as https://pay.example.com")
    }
}

/// A network, or one address.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "String")]
struct Network(IpNet);

impl TryFrom<String> for Network {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let network = text.parse().or_else(|_| text.parse::<IpAddr>().map(IpNet::from));
        let network = network.map_err(|_| "must be an address or a network such as 10.0.0.0/8")?;
        // A peer is compared in its IPv4 form, so `::ffff:10.0.0.1` must be put in that form too.
        let length = network.prefix_len().checked_sub(96);
        let unmapped = length.and_then(|length| IpNet::new(network.addr().to_canonical(), length).ok());
        Ok(Self(unmapped.filter(|it| it.addr().is_ipv4()).unwrap_or(network)))
    }
}
