//! Who may become a user through a provider in live mode.

use agentpay_core::input::List;
use serde::Deserialize;

use super::provider::Provider;
use crate::Email;

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(transparent)]
pub(super) struct AllowList(List<Rule, 10_000>);

#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "String")]
enum Rule {
    Address(Email),
    Domain(String),
    Login(Provider, String),
}

impl AllowList {
    /// Whether the holder of this verified address and this login is on the list.
    pub(super) fn admits(&self, email: &Email, provider: Provider, login: Option<&str>) -> bool {
        self.0.iter().any(|rule| match rule {
            Rule::Address(allowed) => allowed == email,
            Rule::Domain(allowed) => email.as_str().split_once('@').is_some_and(|(_, domain)| domain == allowed),
            Rule::Login(forge, allowed) => {
                *forge == provider && login.is_some_and(|it| it.eq_ignore_ascii_case(allowed))
            }
        })
    }
}

impl Rule {
    fn read(text: &str) -> Option<Self> {
        let is_name = |name: &str| !name.is_empty() && name.chars().all(|c| c.is_alphanumeric() || "-_.".contains(c));
        if let Some((forge, login)) = text.split_once(':') {
            let forge = forge.parse::<Provider>().ok().filter(|it| it.is_forge())?;
            let login = login.trim().trim_start_matches('@');
            return is_name(login).then(|| Self::Login(forge, login.into()));
        }
        let domain = text.strip_prefix("*@").or(text.strip_prefix('@')).unwrap_or(text);
        if domain.contains('@') {
            return text.parse().ok().map(Self::Address);
        }
        // A bare word could be a login at either forge, where it may belong to different people.
        (is_name(domain) && domain.trim_matches('.') == domain && domain.contains('.'))
            .then(|| Self::Domain(domain.to_lowercase()))
    }
}

impl TryFrom<String> for Rule {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        Self::read(&text).ok_or_else(|| {
            format!("is not an address, a domain such as @example.com, or a login such as github:name: {text}")
        })
    }
}
