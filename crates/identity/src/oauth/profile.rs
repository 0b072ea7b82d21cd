//! Who a provider says that a token belongs to.

use agentpay_core::Refusal;
use agentpay_core::input::{Flag, Text};
use oauth2::AccessToken;
use serde::Deserialize;

use super::client::ProviderClient;
use super::provider::Provider;
use crate::Email;

pub(super) struct Profile {
    /// The provider's id for the account, which outlasts any change of name or address.
    pub(super) subject: String,
    /// The account's name at a forge.
    pub(super) login: Option<String>,
    /// Its verified addresses, the primary one first.
    pub(super) emails: Vec<Email>,
}

#[derive(Deserialize)]
struct GoogleUser {
    sub: Text<255>,
    email: Option<String>,
    email_verified: Option<Flag>,
}

#[derive(Deserialize)]
struct GitHubUser {
    id: u64,
    login: Text<255>,
}

#[derive(Deserialize)]
struct GitHubEmail {
    email: String,
    primary: bool,
    verified: bool,
}

#[derive(Deserialize)]
struct GitLabUser {
    id: u64,
    username: Text<255>,
    email: Option<String>,
    confirmed_at: Option<String>,
}

impl Profile {
    pub(super) async fn fetch(client: &ProviderClient, token: &AccessToken) -> Result<Self, Refusal> {
        Ok(match client.provider {
            Provider::Google => {
                let user: GoogleUser = client.get("/v1/userinfo", token).await?;
                Self::new(&*user.sub, None, user.email.filter(|_| user.email_verified.is_some_and(Flag::get)))
            }
            Provider::GitHub => {
                let user: GitHubUser = client.get("/user", token).await?;
                // The address in `/user` is only the public one, and isn't marked as verified or not.
                let mut emails: Vec<GitHubEmail> = client.get("/user/emails?per_page=100", token).await?;
                emails.sort_by_key(|it| !it.primary);
                Self::new(user.id, Some(&user.login), emails.into_iter().filter(|it| it.verified).map(|it| it.email))
            }
            Provider::GitLab => {
                let user: GitLabUser = client.get("/user", token).await?;
                Self::new(user.id, Some(&user.username), user.email.filter(|_| user.confirmed_at.is_some()))
            }
        })
    }

    fn new(subject: impl ToString, login: Option<&str>, verified: impl IntoIterator<Item = String>) -> Self {
        let emails = verified.into_iter().filter_map(|email| email.parse().ok()).collect();
        Self { subject: subject.to_string(), login: login.map(Into::into), emails }
    }
}
