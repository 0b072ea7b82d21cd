//! Where the gateway is served, and which pages it trusts.

use actix_web::cookie::SameSite;
use agentpay_runtime::Runtime;

pub(crate) struct Site {
    pub(crate) runtime: Runtime,
    pub(crate) is_https: bool,
    base_url: String,
    other_origins: Vec<String>,
}

impl Site {
    pub(crate) fn new(runtime: Runtime) -> Self {
        let server = &runtime.settings().server;
        let (base_url, other_origins) = (server.base_url(), server.allowed_origins());
        Self { is_https: base_url.starts_with("https:"), base_url, other_origins, runtime }
    }

    /// Whether a page from `origin` may act with a user's cookie, in a request addressed to `host`.
    pub(crate) fn trusts(&self, origin: &str, host: &str) -> bool {
        let scheme = if self.is_https { "https://" } else { "http://" };
        let is_public_origin = self.base_url.split('/').nth(2) == origin.strip_prefix(scheme);
        is_public_origin
            || origin.strip_prefix(scheme) == Some(host)
            || self.other_origins.iter().any(|it| it == origin)
    }

    pub(crate) fn same_site(&self) -> SameSite {
        if self.other_origins.is_empty() { SameSite::Lax } else { SameSite::None }
    }
}
