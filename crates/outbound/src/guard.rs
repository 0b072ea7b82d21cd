//! The public-HTTPS rule, applied to a URL and again to the addresses that its name resolves to.

use std::{
    net::{IpAddr, Ipv6Addr, SocketAddr},
    sync::Arc,
};

use reqwest::dns::{Addrs, Name, Resolve, Resolving};
use url::{Host, Url};

use crate::{OutboundError, is_public};

/// Top-level names that are reserved for private networks.
const PRIVATE_DOMAINS: [&str; 3] = ["localhost", "local", "internal"];

#[derive(Clone, Debug)]
pub(crate) struct Guard {
    exempt: Arc<[Host]>,
}

impl Guard {
    pub(crate) fn new(allow_hosts: &[String]) -> Result<Self, OutboundError> {
        let exempt = allow_hosts
            .iter()
            .map(|entry| parse_host(entry).ok_or_else(|| OutboundError::InvalidAllowedHost(entry.clone())))
            .collect::<Result<_, _>>()?;
        Ok(Self { exempt })
    }

    pub(crate) fn check(&self, url: &Url) -> Result<(), OutboundError> {
        if !matches!(url.scheme(), "http" | "https") {
            return Err(OutboundError::NotHttps);
        }
        let host = url.host_str().and_then(parse_host).ok_or(OutboundError::InvalidUrl)?;
        if self.exempt.contains(&host) {
            return Ok(());
        }
        // An IP literal never reaches the resolver, so this is its only check.
        let may_be_public = match host {
            Host::Ipv4(address) => is_public(IpAddr::V4(address)),
            Host::Ipv6(address) => is_public(IpAddr::V6(address)),
            Host::Domain(name) => !name.rsplit('.').next().is_some_and(|top| PRIVATE_DOMAINS.contains(&top)),
        };
        match (may_be_public, url.scheme()) {
            (false, _) => Err(OutboundError::NotPublic),
            (true, "https") => Ok(()),
            (true, _) => Err(OutboundError::NotHttps),
        }
    }

    /// Which of the addresses that `name` resolved to may be dialled.
    fn vet(&self, name: &str, mut found: Vec<SocketAddr>) -> Result<Vec<SocketAddr>, OutboundError> {
        if !parse_host(name).is_some_and(|host| self.exempt.contains(&host)) {
            found.retain(|address| is_public(address.ip()));
        }
        if found.is_empty() { Err(OutboundError::NotPublic) } else { Ok(found) }
    }
}

/// The connector dials only what this returns, so a name can't change its answer after the check.
impl Resolve for Guard {
    fn resolve(&self, name: Name) -> Resolving {
        let guard = self.clone();
        Box::pin(async move {
            let found = tokio::net::lookup_host((name.as_str(), 0)).await?.collect();
            let vetted: Addrs = Box::new(guard.vet(name.as_str(), found)?.into_iter());
            Ok(vetted)
        })
    }
}

/// One spelling for each host: lower case, no final dot, IPv6 with or without brackets.
fn parse_host(text: &str) -> Option<Host> {
    let text = text.trim().trim_end_matches('.');
    text.parse::<Ipv6Addr>().map(Host::Ipv6).or_else(|_| Host::parse(text)).ok().filter(|_| !text.contains('*'))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn addresses(texts: &[&str]) -> Vec<SocketAddr> {
        texts.iter().map(|text| SocketAddr::new(text.parse().unwrap(), 0)).collect()
    }

    #[test]
    fn only_the_public_answers_of_a_name_are_kept() {
        let kept = Guard::new(&[]).unwrap().vet("example.com", addresses(&["10.0.0.1", "8.8.8.8", "::1"]));
        assert_eq!(kept, Ok(addresses(&["8.8.8.8"])));
    }

    #[tokio::test]
    async fn a_name_that_resolves_to_loopback_is_not_dialled() {
        let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
        listener.set_nonblocking(true).unwrap();
        let url = format!("http://localhost:{}/", listener.local_addr().unwrap().port());
        // Allowing an address doesn't allow every name that points at it.
        let guard = Guard::new(&["127.0.0.1".to_owned()]).unwrap();

        let error = crate::client::transport(guard).unwrap().get(url).send().await.unwrap_err();

        assert_eq!(OutboundError::from_transport(error), OutboundError::NotPublic);
        assert_eq!(listener.accept().unwrap_err().kind(), std::io::ErrorKind::WouldBlock);
    }
}
