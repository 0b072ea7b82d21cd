//! Placeholder.
#![allow(missing_docs)]
use agentpay_store::{Queue, Result, operation::Operation};
#[derive(Clone, Debug, Default, serde::Deserialize)]
pub struct WebhookSettings {}
pub struct Webhooks;
impl Webhooks {
    pub fn new(_: WebhookSettings) -> Result<Self, String> {
        Ok(Self)
    }
}
pub fn operations() -> Vec<Operation> {
    Vec::new()
}
pub async fn run(_: &Queue, stop: impl Future<Output = ()>) {
    stop.await
}
pub async fn run_due(_: &Queue) -> Result<()> {
    Ok(())
}
