//! Every page. Within its group, the menu keeps this order.

mod agents;
mod approvals;
mod instances;
mod instruments;
mod keys;
mod lab;
mod ledger;
mod members;
mod network;
mod overview;
mod pay;
mod security;
pub(crate) mod sign_in;
mod start;
mod webhooks;

use std::sync::LazyLock;

use crate::page::Page;

pub(crate) static ALL: LazyLock<Vec<Page>> = LazyLock::new(|| {
    let sections: &[fn() -> Vec<Page>] = &[
        overview::pages,
        approvals::pages,
        agents::pages,
        instances::pages,
        ledger::pages,
        keys::pages,
        webhooks::pages,
        members::pages,
        security::pages,
        start::pages,
        instruments::pages,
        network::pages,
        lab::pages,
        sign_in::pages,
    ];
    sections.iter().flat_map(|pages| pages()).collect()
});

fn exists(path: &str) -> bool {
    ALL.iter().any(|page| page.path == path)
}
