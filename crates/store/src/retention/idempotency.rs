use std::time::Duration;

use super::Ageing;
use crate::{Queue, Result};

/// Clients are promised that a key is remembered this long.
const LEAST_AGE: Duration = Duration::from_secs(30 * 24 * 3600);

/// Forgets the idempotency keys that are older than both `age` and 30 days.
///
/// A pending key has lapsed long before that, and work that must never run twice keeps its own
/// [`RequestKey`](crate::RequestKey).
pub async fn prune_idempotency(queue: &Queue, age: Duration) -> Result<()> {
    Ageing::new("idempotency", "key_hash", "created_at").prune(queue, age.max(LEAST_AGE)).await
}
