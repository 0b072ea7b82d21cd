//! Starting up: settings, and the master secret.
#![cfg(test)]

mod secret;
mod settings;

use agentpay_runtime::{Runtime, Settings, StartError};
use agentpay_testkit::Storage;

fn start(storage: &Storage, settings: &[(&str, &str)]) -> Result<Runtime, StartError> {
    Runtime::start(Settings::load(None, storage.environment(settings))?)
}

#[track_caller]
fn complaint(storage: &Storage, settings: &[(&str, &str)]) -> String {
    start(storage, settings).err().unwrap_or_else(|| panic!("it started with {settings:?}")).to_string()
}
