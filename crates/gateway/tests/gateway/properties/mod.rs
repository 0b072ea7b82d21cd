//! The parsers that requests and settings pass through, on generated input.

mod capability_files;
mod emails;
mod fields;
mod files;
mod headers;
mod requests;
mod settings;

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

const AGENT: &str = "acme/bot";
const PAYEE: &str = "vendor/api";
/// What a case of a few requests costs, beside one that only calls a function.
const REQUESTS: u32 = 8;

fn escaped(text: &str) -> String {
    utf8_percent_encode(text, NON_ALPHANUMERIC).to_string()
}
