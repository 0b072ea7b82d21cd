//! Walks the event log for one caller.
//!
//! The log has no index by user, which every payment would have to write. So each look scans a
//! bounded stretch of it, and the position moves on even if nothing there was the caller's.

use std::time::{Duration, Instant};

use agentpay_core::{Refusal, Timestamp};
use agentpay_store::{Result, Stages, Waited, events, settled_horizon, wakeups};

use super::{FeedEvent, Start};

/// The most rows that one look scans.
const STRETCH: i64 = 100_000;
/// The pause after a look that found only others' events, so that idle followers cost a busy deployment little.
const REST: Duration = Duration::from_millis(200);

pub(super) struct Follower {
    stages: Stages,
    limit: i64,
    position: i64,
    /// The log's end when it was last seen.
    head: i64,
}

impl Follower {
    pub(super) async fn start(stages: Stages, start: Option<Start>, limit: i64) -> Result<Self> {
        let head = stages.queue().read(events::last_position).await?;
        let position = match start {
            Some(Start::After(cursor)) if cursor.get() > head => {
                return Err(Refusal::invalid("cursor", "is past the end of this deployment's events").into());
            }
            Some(Start::After(cursor)) => cursor.get(),
            Some(Start::Now) => settled_horizon(stages.queue(), events::last_position).await?,
            None => (head - STRETCH).max(0),
        };
        Ok(Self { stages, limit, position, head })
    }

    /// Each of the caller's events up to here has been returned.
    pub(super) fn position(&self) -> i64 {
        self.position
    }

    pub(super) fn is_behind(&self) -> bool {
        self.position < self.head
    }

    /// The next events. At the log's end it waits up to `patience` for some, and gives `None` if
    /// the caller hangs up or the process is stopping.
    pub(super) async fn next(&mut self, patience: Duration) -> Result<Option<Vec<FeedEvent>>> {
        let give_up_at = Instant::now() + patience;
        let (mut found, now) = self.look().await?;
        while found.is_empty() && !self.is_behind() {
            let (position, due) = (self.position, now + patience);
            let wait = self.stages.wait_until(wakeups::EVENTS, give_up_at, move |tx, _| {
                Ok(Some(if events::last_position(tx)? > position { tx.now() } else { due }))
            });
            match wait.await? {
                Waited::Ready => found = self.look().await?.0,
                Waited::TimedOut => break,
                _ => return Ok(None),
            }
            if self.position == position {
                // The log did not grow, so it was the deployment's clock that ended the wait.
                break;
            }
            if found.is_empty() {
                tokio::time::sleep(REST).await;
            }
        }
        Ok(Some(found))
    }

    async fn look(&mut self) -> Result<(Vec<FeedEvent>, Timestamp)> {
        let (queue, position, limit) = (self.stages.queue(), self.position, self.limit);
        let survey = queue.read(move |tx| {
            let head = events::last_position(tx)?;
            let end = head.min(position + STRETCH);
            Ok((head, end, events::is_unbroken(tx, position, end)?, tx.now()))
        });
        let (head, end, is_unbroken, now) = survey.await?;
        if !is_unbroken {
            settled_horizon(queue, events::last_position).await?;
        }
        let page = self.stages.read(move |tx, caller| events::of_caller(tx, caller, position, end, limit));
        let (found, reached) = page.await?;
        (self.position, self.head) = (reached, head);
        Ok((found.into_iter().map(FeedEvent::of).collect::<Result<_>>()?, now))
    }
}
