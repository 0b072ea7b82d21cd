//! Requests whose handlers run transactions of their own. An idempotency key is pending meanwhile.
//!
//! The reply is stored after the handler's last commit. A crash between the two lets the key lapse
//! and the handler run again, so the handler itself must see that no money moves twice.

use std::sync::Arc;
use std::time::{Duration, Instant};

use agentpay_core::{Caller, Refusal, Timestamp};

use super::{Progress, Runner, without_secret};
use crate::idempotency::Idempotency;
use crate::operation::{Access, AnyInput, Handler, Operation, Reply, Request};
use crate::queue::Lane;
use crate::{Error, Fault, Queue, Result};

/// How long a duplicate waits for the first request's reply.
const PATIENCE: Duration = Duration::from_secs(30);
const POLL_INTERVAL: Duration = Duration::from_millis(50);

impl Runner {
    pub(super) async fn call_in_stages(&self, operation: &Arc<Operation>, request: Request) -> Result<Reply> {
        let route = operation.route();
        // With nobody to identify, there is nothing for a first transaction to do.
        if route.access == Access::Public && !route.is_idempotent {
            let (input, mut caller) = (operation.parse(&request)?.input, Caller::default());
            caller.edge = request.edge;
            return run(self.queue.clone(), operation, caller, input).await;
        }
        let lane = if route.bucket.is_some() || route.is_idempotent { Lane::Write } else { Lane::Read };
        let give_up_at = Instant::now() + PATIENCE;
        let reply = loop {
            let parsed = Error::split(operation.parse(&request))?;
            match self.submit(lane, operation, parsed, request.credentials.clone(), request.edge.clone()).await? {
                Progress::Answered(replay) => return Ok(replay),
                Progress::Duplicate(caller, key) => self.wait_for_first(*caller, key, give_up_at).await?,
                Progress::Admitted(caller, input, None) => {
                    break run(self.queue.clone(), operation, *caller, input).await?;
                }
                Progress::Admitted(caller, input, Some(claim)) => {
                    // As a task of its own, it resolves the key even if the caller hangs up.
                    let work = run_claimed(self.queue.clone(), Arc::clone(operation), *caller, input, claim);
                    break tokio::spawn(work).await.map_err(Fault::internal)??;
                }
            }
        };
        Ok(if route.is_idempotent { reply.leading_with("replayed", false) } else { reply })
    }

    /// The first request may be at another gateway, so only the database can say when it has ended.
    async fn wait_for_first(&self, caller: Caller, key: Idempotency, give_up_at: Instant) -> Result<()> {
        while Instant::now() < give_up_at {
            tokio::time::sleep(POLL_INTERVAL).await;
            let (caller, key) = (caller.clone(), key.clone());
            if !self.queue.read(move |tx| key.is_pending(tx, &caller)).await? {
                return Ok(());
            }
        }
        let message = "A request with this idempotency key is still running; ask again for its reply";
        Err(Refusal::new(409, "idempotency_pending", message).retry_after(Duration::from_secs(5)).into())
    }
}

async fn run(queue: Queue, operation: &Operation, caller: Caller, input: AnyInput) -> Result<Reply> {
    match &operation.handler {
        Handler::InStages(handler) => handler(queue, caller, input).await,
        Handler::InTransaction { .. } => Err(Fault::internal("this handler has no stages").into()),
    }
}

async fn run_claimed(
    queue: Queue,
    operation: Arc<Operation>,
    caller: Caller,
    input: AnyInput,
    (key, claim): (Idempotency, Timestamp),
) -> Result<Reply> {
    let outcome = run(queue.clone(), &operation, caller.clone(), input).await;
    let body = outcome.as_ref().ok().map(|reply| without_secret(operation.route(), &reply.body)).transpose()?;
    if let Err(error) = queue.write(move |tx| key.resolve(tx, &caller, claim, body.as_deref())).await {
        // The handler's work is durable, so the caller should still hear of it.
        tracing::error!(operation = operation.route().name, %error, "an idempotency key stays pending until it lapses");
    }
    outcome
}
