//! Our side of the conversation with one provider.

use agentpay_core::Refusal;
use agentpay_outbound::forge::{Forge, ForgeError, Kind};
use agentpay_outbound::{Client, OutboundError};
use http::header::{ACCEPT, AUTHORIZATION};
use http::{Request, StatusCode};
use oauth2::basic::{BasicClient, BasicErrorResponse, BasicTokenResponse};
use oauth2::{
    AccessToken, AuthType, AuthUrl, AuthorizationCode, ClientId, ClientSecret, CsrfToken, EndpointNotSet, EndpointSet,
    HttpRequest, HttpResponse, PkceCodeChallenge, PkceCodeVerifier, RedirectUrl, RefreshToken, RequestTokenError,
    Scope, TokenUrl,
};
use secrecy::{ExposeSecret, SecretString};
use serde::de::DeserializeOwned;

use super::provider::{Endpoints, Provider};
use super::settings::{BaseUrl, ProviderSettings, SettingsError};

pub(super) struct ProviderClient {
    pub(super) provider: Provider,
    /// The server within which a user's id is unique.
    pub(super) site: String,
    /// Whether an address that the provider calls verified may name a user.
    pub(super) trusts_emails: bool,
    /// Where a browser begins a sign-in.
    pub(super) start_url: String,
    api: String,
    scopes: &'static [&'static str],
    oauth: BasicClient<EndpointSet, EndpointNotSet, EndpointNotSet, EndpointNotSet, EndpointSet>,
    http: Client,
}

impl ProviderClient {
    pub(super) fn new(
        provider: Provider,
        settings: &ProviderSettings,
        public_url: &str,
    ) -> Result<Self, SettingsError> {
        let (id, secret) = settings.credentials(provider)?;
        let [base, api] = [&settings.base_url, &settings.api_url].map(|url| url.as_ref().map(BaseUrl::as_str));
        let Endpoints { site, authorize, token, api } = provider.endpoints(base, api);
        let callback = format!("{public_url}{}", provider.callback_path());
        let oauth = BasicClient::new(ClientId::new(id.into()))
            .set_client_secret(ClientSecret::new(secret.into()))
            // The one way of sending the secret that all three document.
            .set_auth_type(AuthType::RequestBody)
            .set_auth_uri(AuthUrl::new(authorize).map_err(SettingsError::new)?)
            .set_token_uri(TokenUrl::new(token).map_err(SettingsError::new)?)
            .set_redirect_uri(RedirectUrl::new(callback).map_err(SettingsError::new)?);
        let http = Client::new(&settings.hosts()).map_err(SettingsError::new)?;
        let start_url = format!("{public_url}{}", provider.start_path());
        let (trusts_emails, scopes) = (settings.trusts_emails(), settings.scopes(provider)?);
        Ok(Self { provider, site, trusts_emails, start_url, api, scopes, oauth, http })
    }

    /// The URL of the provider's consent page, and the two fresh secrets that its answer must match.
    pub(super) fn authorization(&self) -> (String, CsrfToken, PkceCodeVerifier) {
        let (challenge, verifier) = PkceCodeChallenge::new_random_sha256();
        let request = self.oauth.authorize_url(CsrfToken::new_random).set_pkce_challenge(challenge);
        let (url, state) = request.add_scopes(self.scopes.iter().map(|&scope| Scope::new(scope.into()))).url();
        (url.into(), state, verifier)
    }

    /// Trades a code for tokens.
    pub(super) async fn redeem(&self, code: &str, verifier: PkceCodeVerifier) -> Result<BasicTokenResponse, Refusal> {
        let exchange = self.oauth.exchange_code(AuthorizationCode::new(code.into())).set_pkce_verifier(verifier);
        let http = self.http.clone();
        let send = move |request| ask_for_tokens(http.clone(), request);
        exchange.request_async(&send).await.map_err(|error| match error {
            RequestTokenError::ServerResponse(refusal) => self.explain(refusal.error().as_ref()),
            RequestTokenError::Request(error) => self.no_answer(&error),
            // The reply may hold a token, so none of it is repeated.
            _ => self.provider.failed("gave no usable token; try again later"),
        })
    }

    /// Trades a forge's refresh token for new tokens.
    pub(super) async fn refresh(&self, token: &SecretString) -> Result<BasicTokenResponse, Refusal> {
        let token = RefreshToken::new(token.expose_secret().to_owned());
        let mut exchange = self.oauth.exchange_refresh_token(&token);
        if self.provider == Provider::GitLab {
            exchange = exchange.add_extra_param("redirect_uri", format!("{}/callback", self.start_url));
        }
        let http = self.http.clone();
        let send = move |request| ask_for_tokens(http.clone(), request);
        exchange.request_async(&send).await.map_err(|error| match error {
            RequestTokenError::ServerResponse(refusal) => match refusal.error().as_ref() {
                "invalid_grant" | "bad_refresh_token" => self.provider.token_invalid(ForgeError::TokenRejected),
                other => self.provider.forge_failed(format!("won't renew your token: {other:.100}")),
            },
            RequestTokenError::Request(error) => self.provider.forge_failed(ForgeError::Unreachable(error)),
            _ => self.provider.forge_failed("gave no usable token"),
        })
    }

    /// The provider's repositories, as the holder of `token` sees them.
    pub(super) fn forge(&self, kind: Kind, token: SecretString) -> Forge {
        Forge::new(kind, &self.api, token, self.http.clone())
    }

    /// Reads `path` of the provider's API as the holder of `token`.
    pub(super) async fn get<T: DeserializeOwned>(&self, path: &str, token: &AccessToken) -> Result<T, Refusal> {
        let request = Request::get(format!("{}{path}", self.api))
            .header(AUTHORIZATION, format!("Bearer {}", token.secret()))
            .header(ACCEPT, "application/json")
            .body(Vec::new())
            .map_err(|_| self.provider.failed("gave no usable token; try again later"))?;
        let response = self.http.send(request).await.map_err(|error| self.no_answer(&error))?;
        if response.status() != StatusCode::OK {
            return Err(self.provider.failed(format!("answered {path} with {}", response.status())));
        }
        serde_json::from_slice(response.body())
            .map_err(|_| self.provider.failed(format!("answered {path} in a form that we can't read")))
    }

    /// Turns an OAuth error code, from the callback or the token endpoint, into advice.
    pub(super) fn explain(&self, error: &str) -> Refusal {
        let (provider, title, start) = (self.provider, self.provider.title(), &self.start_url);
        match error {
            "access_denied" => {
                Refusal::forbidden("oauth_denied", format!("Access was declined at {title}; start again at {start}"))
            }
            "invalid_grant" | "bad_verification_code" => {
                let message = format!("{title} says that this code is used, expired or wrong; start again at {start}");
                Refusal::new(400, "oauth_code_invalid", message)
            }
            "unverified_user_email" => provider.email_unverified(),
            "invalid_client" | "incorrect_client_credentials" => {
                provider.failed(format!("doesn't know this application; check {}", provider.credential_settings()))
            }
            "redirect_uri_mismatch" => {
                provider.failed(format!("needs {start}/callback as the application's callback URL"))
            }
            other => provider.failed(format!("refused the sign-in: {other:.100}")),
        }
    }

    fn no_answer(&self, error: &OutboundError) -> Refusal {
        tracing::warn!(provider = %self.provider, %error, "a sign-in provider did not answer");
        self.provider.failed("can't be reached; try again later")
    }
}

async fn ask_for_tokens(http: Client, request: HttpRequest) -> Result<HttpResponse, OutboundError> {
    let mut response = http.send(request).await?;
    // GitHub sends its errors with 200, where `oauth2` would look only for a token.
    if serde_json::from_slice::<BasicErrorResponse>(response.body()).is_ok() {
        *response.status_mut() = StatusCode::BAD_REQUEST;
    }
    Ok(response)
}
