//! What each face of an allowance calls things.

use agentpay_core::{Verb, keyword};
use agentpay_ledger::hold::Holding;
use agentpay_store::operation::{Access, Route};
use agentpay_store::rate::Bucket;

use super::Status;

keyword! {
    /// The word also names the face's holding account, rate bucket, events and ledger tasks.
    pub(super) enum Face {
        SubWallet = "subwallet",
        Intent = "intent",
        Delegation = "delegate",
    }
}
agentpay_store::column!(Face);

pub(super) struct Words {
    pub(super) noun: &'static str,
    pub(super) id_prefix: &'static str,
    /// The verb of the ledger task that opens one, and the name of that event.
    pub(super) open: (&'static str, &'static str),
    /// The verb of the ledger task that ends one early, and the status that it leaves.
    pub(super) end: (&'static str, Status),
    pub(super) used_up: Status,
    pub(super) codes: Codes,
}

pub(super) struct Codes {
    pub(super) closed: &'static str,
    pub(super) expired: &'static str,
    pub(super) allow_to: &'static str,
    pub(super) task_prefix: &'static str,
    pub(super) max_per_spend: &'static str,
    pub(super) insufficient: &'static str,
}

macro_rules! codes {
    ($face:literal) => {
        Codes {
            closed: concat!($face, "_closed"),
            expired: concat!($face, "_expired"),
            allow_to: concat!($face, "_allow_to"),
            task_prefix: concat!($face, "_task_prefix"),
            max_per_spend: concat!($face, "_max_per_spend"),
            insufficient: concat!($face, "_insufficient"),
        }
    };
}

impl Face {
    pub(super) const fn words(self) -> Words {
        match self {
            Self::SubWallet => Words {
                noun: "sub-wallet",
                id_prefix: "sw",
                open: ("open", "opened"),
                end: ("close", Status::Closed),
                used_up: Status::Exhausted,
                codes: codes!("subwallet"),
            },
            Self::Intent => Words {
                noun: "intent",
                id_prefix: "ic",
                open: ("create", "created"),
                end: ("cancel", Status::Cancelled),
                used_up: Status::Depleted,
                codes: codes!("intent"),
            },
            Self::Delegation => Words {
                noun: "delegation",
                id_prefix: "dg",
                open: ("open", "opened"),
                end: ("revoke", Status::Revoked),
                used_up: Status::Depleted,
                codes: codes!("delegate"),
            },
        }
    }

    pub(super) const fn holding(self) -> Holding {
        Holding::new(self.as_str())
    }

    /// Begins a route that moves this face's money.
    pub(super) fn post(self, path: &'static str, name: &'static str) -> Route {
        let bucket = Bucket::per_minute(self.as_str(), 40);
        Route::post(path, name).access(Access::Either(&[Verb::Pay])).bucket(bucket).idempotent()
    }
}
