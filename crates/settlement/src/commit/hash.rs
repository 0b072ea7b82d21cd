//! The two ways in which a request names a commit's secret.

use std::str::FromStr;

use agentpay_core::input::parse_string;
use agentpay_core::{Invalid, field_type};
use ring::digest::{SHA256, SHA256_OUTPUT_LEN, digest};
use serde::Serialize;

/// A SHA-256 in lower-case hex.
#[derive(Serialize)]
pub(super) struct CommitHash(pub(super) String);

impl FromStr for CommitHash {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        let (text, mut bytes) = (text.trim().to_ascii_lowercase(), [0; SHA256_OUTPUT_LEN]);
        hex::decode_to_slice(text.strip_prefix("0x").unwrap_or(&text), &mut bytes)
            .map_err(|_| Invalid::new("must be a SHA-256, as 64 hex digits"))?;
        Ok(Self(hex::encode(bytes)))
    }
}

field_type!([] CommitHash, parse_string, { "type": "string", "pattern": "^(0x)?[0-9a-fA-F]{64}$" });

/// A secret, hashed as the request is read. Its text goes no further, so nothing can store, log or
/// return it.
#[derive(Serialize)]
pub(super) struct Preimage {
    pub(super) hash: String,
}

impl FromStr for Preimage {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        Ok(Self { hash: hex::encode(digest(&SHA256, text.as_bytes())) })
    }
}

field_type!([] Preimage, parse_string, { "type": "string", "writeOnly": true });
