//! The URL that libpq is given. It may name several hosts, so only libpq can parse all of it.

/// Left to itself, libpq settles for a standby, and waits for hours on a host that has gone silent.
const DEFAULTS: &str = "target_session_attrs=read-write&connect_timeout=3&tcp_user_timeout=10000\
    &keepalives_idle=5&keepalives_interval=1&keepalives_count=5";

/// Puts our parameters before the URL's own, which therefore override them.
pub(super) fn with_defaults(url: &str) -> String {
    // libpq lets a password hold a bare `?`.
    let authority = url.split('/').nth(2).unwrap_or_default();
    let hosts_start = url.find('@').filter(|_| authority.contains('@')).unwrap_or(0);
    let (credentials, rest) = url.split_at(hosts_start);
    let (address, own) = rest.split_once('?').unwrap_or((rest, ""));
    format!("{credentials}{address}?{DEFAULTS}&{own}")
}
