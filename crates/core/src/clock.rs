use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use crate::Timestamp;

/// Where the time comes from: the system by default, or a stopped clock that a test moves by hand.
#[derive(Clone, Debug, Default)]
pub struct Clock {
    stopped_at: Option<Arc<AtomicI64>>,
}

impl Clock {
    /// A clock that reads `at` until it, or a clone of it, is advanced.
    pub fn stopped(at: Timestamp) -> Self {
        Self { stopped_at: Some(Arc::new(AtomicI64::new(at.millis()))) }
    }

    /// Moves a stopped clock forward. The system's clock moves by itself and ignores this.
    pub fn advance(&self, by: Duration) {
        if let Some(millis) = &self.stopped_at {
            millis.fetch_add((Timestamp::default() + by).millis(), Ordering::SeqCst);
        }
    }

    /// The time now.
    pub fn now(&self) -> Timestamp {
        match &self.stopped_at {
            Some(millis) => Timestamp::from_millis(millis.load(Ordering::SeqCst)),
            None => Timestamp::default() + SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default(),
        }
    }
}
