//! Placeholder.
#![allow(missing_docs)]
use agentpay_store::{Result, Tx, operation::Operation};
#[derive(Clone, Debug, Default, serde::Deserialize)]
pub struct OAuthSettings {}
pub struct OAuth;
impl OAuth {
    pub fn new(_: OAuthSettings, _public_url: &str) -> Result<Self, String> {
        Ok(Self)
    }
}
pub(crate) fn operations() -> Vec<Operation> {
    Vec::new()
}
#[derive(serde::Serialize, schemars::JsonSchema)]
pub(crate) struct Links {}
pub(crate) fn links_of(_: &mut Tx, _: &agentpay_core::ObjectId) -> Result<Links> {
    Ok(Links {})
}
