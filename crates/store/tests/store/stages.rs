use std::sync::Arc;

use agentpay_core::ObjectId;
use agentpay_store::operation::{Access, Nothing, Request, Route};
use agentpay_store::{Fault, Result, Runner, Stages};
use agentpay_testkit::{Storage, json};

use crate::batches::Anybody;
use crate::{block_on, mark, marks, queue};

#[test]
fn a_concluding_stage_whose_commit_landed_unheard_is_replayed_and_not_run_again() {
    async fn lose_the_outcome(stages: Stages, _: Arc<Nothing>) -> Result<Nothing> {
        let create = stages.concluding(|tx, _| {
            mark(tx, ObjectId::ordered("made").as_str())?;
            Ok(json!({ "made": 1 }))
        });
        stages.write(create).await?;
        Err(Fault::Unavailable("the connection broke during the commit".into()).into())
    }
    let storage = Storage::new();
    let runner = Runner::new(queue(&storage, &Default::default()), Anybody);
    let route = Route::post("/", "create").access(Access::Public).idempotent();
    let operation = Arc::new(route.runs_in_checked_stages(lose_the_outcome));
    let [lost, retried] = [(); 2].map(|()| {
        let mut request = Request::default();
        request.idempotency_key = Some("once".into());
        block_on(runner.call(&operation, request))
    });
    assert_eq!((lost.status, retried.body.as_str()), (503, r#"{"ok":true,"replayed":true,"made":1}"#));
    assert_eq!(marks(runner.queue().database()).len(), 1);
}
