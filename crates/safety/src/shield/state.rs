use std::time::Duration;

use agentpay_core::Timestamp;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Halves the rate limits.
pub(crate) const THROTTLE: i64 = 2;
/// Blocks new spends.
pub(crate) const FREEZE: i64 = 3;
pub(crate) const EMERGENCY: i64 = 4;
pub(crate) const COOL_DOWN: Duration = Duration::from_secs(600);

/// One scope's shield. The operator's level and the automatic one are kept apart, so that an
/// owner's release can't end what the operator began.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(default)]
pub(crate) struct Shield {
    pub(super) by_operator: Option<Trip>,
    pub(super) automatic: Option<Trip>,
    trip_count: u64,
    last_trip_millis: Option<i64>,
}

/// A raised level, which lapses by itself with no sweep.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub(crate) struct Trip {
    pub(super) level: i64,
    pub(super) reason: Option<String>,
    cools_millis: i64,
}

/// A shield as it stands now.
#[derive(Serialize, JsonSchema)]
pub(crate) struct ShieldStatus {
    /// 0 normal, 1 watch, 2 throttle, 3 freeze, 4 emergency.
    pub(crate) level: i64,
    pub(crate) reason: Option<String>,
    pub(crate) cools_at: Option<Timestamp>,
    trip_count: u64,
    last_trip_at: Option<Timestamp>,
}

impl Trip {
    pub(crate) fn new(level: i64, reason: Option<&str>, cools_at: Timestamp) -> Self {
        Self { level, reason: reason.map(str::to_owned), cools_millis: cools_at.millis() }
    }

    pub(super) fn cools_at(&self) -> Timestamp {
        Timestamp::from_millis(self.cools_millis)
    }

    pub(super) fn is_in_force(&self, now: Timestamp) -> bool {
        self.level > 0 && now < self.cools_at()
    }
}

impl Shield {
    pub(crate) fn status(&self, now: Timestamp) -> ShieldStatus {
        let in_force = self.by_operator.iter().chain(&self.automatic).filter(|trip| trip.is_in_force(now));
        let highest = in_force.max_by_key(|trip| (trip.level, trip.cools_millis));
        ShieldStatus {
            level: highest.map_or(0, |trip| trip.level),
            reason: highest.and_then(|trip| trip.reason.clone()),
            cools_at: highest.map(Trip::cools_at),
            trip_count: self.trip_count,
            last_trip_at: self.last_trip_millis.map(Timestamp::from_millis),
        }
    }

    /// The operator's word replaces whatever was there.
    pub(super) fn set_by_operator(&mut self, trip: Trip, now: Timestamp) {
        self.count(&trip, now);
        (self.by_operator, self.automatic) = (Some(trip), None);
    }

    pub(super) fn trip_automatically(&mut self, trip: Trip, now: Timestamp) {
        self.count(&trip, now);
        self.automatic = Some(trip);
    }

    fn count(&mut self, trip: &Trip, now: Timestamp) {
        if trip.level > 0 {
            (self.trip_count, self.last_trip_millis) = (self.trip_count + 1, Some(now.millis()));
        }
    }
}
