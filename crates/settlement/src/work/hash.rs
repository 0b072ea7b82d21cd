use std::str::FromStr;

use agentpay_core::input::parse_string;
use agentpay_core::{Invalid, field_type};
use serde::Serialize;

/// A digest by any algorithm, in lower-case hex.
#[derive(Serialize)]
pub(crate) struct HexHash(String);

impl HexHash {
    pub(crate) fn text(&self) -> String {
        self.0.clone()
    }
}

impl FromStr for HexHash {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        let text = text.trim().to_ascii_lowercase();
        let digits = text.strip_prefix("0x").unwrap_or(&text);
        if !(16..=128).contains(&digits.len()) || !digits.bytes().all(|it| it.is_ascii_hexdigit()) {
            return Err(Invalid::new("must be 16 to 128 hex digits"));
        }
        Ok(Self(digits.to_owned()))
    }
}

field_type!([] HexHash, parse_string, { "type": "string", "pattern": "^(0x)?[0-9a-fA-F]{16,128}$" });
