//! Each parser of this crate, on generated input.

mod ids;
mod numbers;
mod shapes;
mod times;

use serde::de::DeserializeOwned;
use serde_json::Value;

/// What a paste leaves round a value.
const SPACE: &str = "[ \t\r\n\u{a0}]{0,2}";

fn read<T: DeserializeOwned>(value: impl Into<Value>) -> Option<T> {
    serde_json::from_value(value.into()).ok()
}
