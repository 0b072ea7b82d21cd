//! Every page. Within its group, the menu keeps this order.

mod instances;
mod keys;
pub(crate) mod sign_in;

use std::sync::LazyLock;

use crate::page::Page;

pub(crate) static ALL: LazyLock<Vec<Page>> = LazyLock::new(|| {
    let sections: &[fn() -> Vec<Page>] = &[
        instances::pages,
        keys::pages,
        // Instruments, and the network.
        sign_in::pages,
    ];
    sections.iter().flat_map(|pages| pages()).collect()
});
