//! Standing orders, sagas, and the scheduler under load.

mod backlog;
mod saga;
mod saga_guards;
mod standing;
mod standing_gate;
mod standing_keys;

use agentpay_testkit::Value;

const BUYER: &str = "acme/buyer";
const SELLER: &str = "vendor/api";

/// `body`, with the fields of `more` added.
fn with(mut body: Value, more: Value) -> Value {
    body.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    body
}

/// Asserts that `found` has every field of `expected`.
#[track_caller]
fn assert_has(found: &Value, expected: Value) {
    assert_eq!(*found, with(found.clone(), expected));
}
