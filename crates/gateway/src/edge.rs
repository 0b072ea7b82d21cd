//! Where a request came from. Anyone can send a forwarding header, so only a trusted proxy's count.

use std::net::{IpAddr, SocketAddr};

use actix_web::HttpRequest;
use agentpay_core::Edge;
use agentpay_runtime::ServerSettings;

use crate::request::header;

const MAX_FACT_LENGTH: usize = 64;

pub(crate) fn of(server: &ServerSettings, http: &HttpRequest) -> Edge {
    let mut edge = Edge::default();
    edge.ip = http.peer_addr().map(|peer| peer.ip().to_canonical());
    if !edge.ip.is_some_and(|peer| server.is_trusted_proxy(peer)) {
        return edge;
    }
    let fact = |name| header(http, name).filter(|text| (1..=MAX_FACT_LENGTH).contains(&text.len()));
    let named = ["cf-connecting-ip", "true-client-ip"].into_iter().find_map(|name| address(&fact(name)?));
    edge.ip = named.or_else(|| forwarded_for(server, http)).or(edge.ip);
    edge.country = fact("cf-ipcountry");
    edge.ray = fact("cf-ray");
    let colo = edge.ray.as_deref().and_then(|ray| ray.rsplit_once('-')).map(|(_, colo)| colo.to_ascii_uppercase());
    edge.colo = colo.filter(|colo| !colo.is_empty());
    edge
}

/// The nearest hop that isn't a proxy of ours. Whatever is left of it, the client wrote itself.
fn forwarded_for(server: &ServerSettings, http: &HttpRequest) -> Option<IpAddr> {
    let lines: Vec<_> = http.headers().get_all("x-forwarded-for").map(|line| line.to_str().unwrap_or("?")).collect();
    let mut hops = lines.into_iter().flat_map(|line| line.split(',')).rev().map(address);
    hops.find(|hop| !hop.is_some_and(|hop| server.is_trusted_proxy(hop)))?
}

fn address(text: &str) -> Option<IpAddr> {
    let address = text.trim().parse().or_else(|_| text.trim().parse().map(|with_port: SocketAddr| with_port.ip()));
    address.ok().map(|address: IpAddr| address.to_canonical())
}
