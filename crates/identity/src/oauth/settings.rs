use agentpay_core::input::Flag;
use secrecy::{ExposeSecret, SecretString};
use serde::Deserialize;
use url::Url;

use super::allow_list::AllowList;
use super::provider::Provider;

/// The operator's OAuth applications, and who may become a user through them in live mode.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct OAuthSettings {
    pub(super) google: ProviderSettings,
    pub(super) github: ProviderSettings,
    pub(super) gitlab: ProviderSettings,
    pub(super) allow: AllowList,
}

/// Why the settings can't be used.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct SettingsError(String);

impl SettingsError {
    pub(super) fn new(problem: impl ToString) -> Self {
        Self(problem.to_string())
    }
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ProviderSettings {
    client_id: Option<String>,
    client_secret: Option<SecretString>,
    pub(super) base_url: Option<BaseUrl>,
    pub(super) api_url: Option<BaseUrl>,
    trust_emails: Option<Flag>,
    private_repos: Option<Flag>,
}

impl ProviderSettings {
    pub(super) fn is_empty(&self) -> bool {
        self.id().is_none() && self.secret().is_none() && self.hosts().is_empty()
    }

    /// The client's id and secret, both of which any other setting of the provider calls for.
    pub(super) fn credentials(&self, provider: Provider) -> Result<(&str, &str), SettingsError> {
        let missing =
            |name| SettingsError(format!("{} is half set up; set {}", provider.title(), provider.setting(name)));
        Ok((self.id().ok_or_else(|| missing("CLIENT_ID"))?, self.secret().ok_or_else(|| missing("CLIENT_SECRET"))?))
    }

    /// The hosts that the operator named.
    pub(super) fn hosts(&self) -> Vec<String> {
        self.base_url.iter().chain(&self.api_url).filter_map(|url| url.0.host_str()).map(Into::into).collect()
    }

    pub(super) fn trusts_emails(&self) -> bool {
        self.trust_emails.is_none_or(Flag::get)
    }

    /// The scopes to ask for.
    pub(super) fn scopes(&self, provider: Provider) -> Result<&'static [&'static str], SettingsError> {
        if self.private_repos.is_some() && provider != Provider::GitHub {
            return Err(SettingsError(format!("{} is a setting of GitHub alone", provider.setting("PRIVATE_REPOS"))));
        }
        Ok(provider.scopes(self.private_repos.is_none_or(Flag::get)))
    }

    fn id(&self) -> Option<&str> {
        unless_blank(self.client_id.as_deref()?)
    }

    fn secret(&self) -> Option<&str> {
        unless_blank(self.client_secret.as_ref()?.expose_secret())
    }
}

fn unless_blank(text: &str) -> Option<&str> {
    Some(text.trim()).filter(|text| !text.is_empty())
}

/// An `http` or `https` URL to which paths are appended.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "String")]
pub(super) struct BaseUrl(Url);

impl BaseUrl {
    pub(super) fn as_str(&self) -> &str {
        self.0.as_str().trim_end_matches('/')
    }
}

impl TryFrom<String> for BaseUrl {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let is_plain = |url: &Url| url.query().or(url.fragment()).or(url.password()).is_none();
        let url = Url::parse(&text).ok().filter(|url| matches!(url.scheme(), "http" | "https") && is_plain(url));
        url.map(Self).ok_or("must be a URL such as https://git.example.com")
    }
}
