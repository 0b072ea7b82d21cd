//! What differs between the providers, up to the profile.

use std::fmt::Display;

use agentpay_core::{Refusal, keyword};
use agentpay_outbound::forge::Kind;

const GOOGLE: &str = "https://accounts.google.com";
const GITHUB: &str = "https://github.com";
const GITLAB: &str = "https://gitlab.com";

keyword! {
    /// A service that can say who a human is.
    pub enum Provider {
        /// Google.
        Google = "google",
        /// GitHub, or GitHub Enterprise.
        GitHub = "github",
        /// GitLab, hosted anywhere.
        GitLab = "gitlab",
    }
}
agentpay_store::column!(Provider);

impl From<Kind> for Provider {
    fn from(forge: Kind) -> Self {
        if forge == Kind::GitHub { Self::GitHub } else { Self::GitLab }
    }
}

/// Where one provider is.
pub(super) struct Endpoints {
    /// The server within which a user's id is unique.
    pub(super) site: String,
    pub(super) authorize: String,
    pub(super) token: String,
    pub(super) api: String,
}

impl Provider {
    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::Google => "Google",
            Self::GitHub => "GitHub",
            Self::GitLab => "GitLab",
        }
    }

    pub(super) fn start_path(self) -> &'static str {
        match self {
            Self::Google => "/api/auth/google",
            Self::GitHub => "/api/auth/github",
            Self::GitLab => "/api/auth/gitlab",
        }
    }

    pub(super) fn callback_path(self) -> &'static str {
        match self {
            Self::Google => "/api/auth/google/callback",
            Self::GitHub => "/api/auth/github/callback",
            Self::GitLab => "/api/auth/gitlab/callback",
        }
    }

    /// All are read-only but `repo`: GitHub has no narrower scope that shows private repositories.
    pub(super) fn scopes(self, with_private_repos: bool) -> &'static [&'static str] {
        match self {
            Self::Google => &["openid", "email"],
            Self::GitHub if with_private_repos => &["read:user", "user:email", "repo"],
            Self::GitHub => &["read:user", "user:email"],
            Self::GitLab => &["read_user", "read_api"],
        }
    }

    /// Whether it hosts repositories, so that its tokens are worth keeping.
    pub(super) fn is_forge(self) -> bool {
        self != Self::Google
    }

    /// The public service's endpoints, or those of the server at `base`.
    pub(super) fn endpoints(self, base: Option<&str>, api: Option<&str>) -> Endpoints {
        match self {
            Self::Google => {
                let site = base.unwrap_or(GOOGLE);
                let api = api.or(base.filter(|base| *base != GOOGLE));
                Endpoints {
                    site: site.into(),
                    authorize: format!("{site}/o/oauth2/v2/auth"),
                    token: format!("{}/token", api.unwrap_or("https://oauth2.googleapis.com")),
                    api: api.unwrap_or("https://openidconnect.googleapis.com").into(),
                }
            }
            Self::GitHub => {
                let site = base.unwrap_or(GITHUB);
                let usual_api = if site == GITHUB { "https://api.github.com".into() } else { format!("{site}/api/v3") };
                Endpoints {
                    site: site.into(),
                    authorize: format!("{site}/login/oauth/authorize"),
                    token: format!("{site}/login/oauth/access_token"),
                    api: api.map_or(usual_api, Into::into),
                }
            }
            Self::GitLab => {
                let site = base.unwrap_or(GITLAB);
                Endpoints {
                    site: site.into(),
                    authorize: format!("{site}/oauth/authorize"),
                    token: format!("{site}/oauth/token"),
                    api: api.map_or_else(|| format!("{site}/api/v4"), Into::into),
                }
            }
        }
    }

    /// The full name of one of its settings.
    pub(super) fn setting(self, name: &str) -> String {
        format!("AGENTPAY__OAUTH__{}__{name}", self.as_str().to_uppercase())
    }

    pub(super) fn credential_settings(self) -> String {
        format!("{} and {}", self.setting("CLIENT_ID"), self.setting("CLIENT_SECRET"))
    }

    pub(super) fn not_configured(self) -> Refusal {
        let message = format!("Sign-in with {} is off; set {}", self.title(), self.credential_settings());
        Refusal::new(404, "oauth_not_configured", message)
    }

    pub(super) fn email_unverified(self) -> Refusal {
        let message = format!("Verify your email address at {}, then sign in again", self.title());
        Refusal::forbidden("email_unverified", message)
    }

    pub(super) fn not_linked(self) -> Refusal {
        let code = if self == Self::GitHub { "github_not_linked" } else { "gitlab_not_linked" };
        Refusal::new(400, code, format!("No {} account is linked; sign in at {}", self.title(), self.start_path()))
    }

    pub(super) fn token_invalid(self, problem: impl Display) -> Refusal {
        let code = if self == Self::GitHub { "github_token_invalid" } else { "gitlab_token_invalid" };
        Refusal::new(401, code, format!("{} {problem}; sign in again at {}", self.title(), self.start_path()))
    }

    pub(super) fn forge_failed(self, problem: impl Display) -> Refusal {
        Refusal::new(502, "forge_failed", format!("{} {problem}; try again later", self.title()))
    }

    /// 502. The `problem` completes a sentence that starts with the provider's name.
    pub(super) fn failed(self, problem: impl Display) -> Refusal {
        Refusal::new(502, "oauth_provider_failed", format!("{} {problem}", self.title()))
    }
}
