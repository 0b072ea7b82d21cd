use std::fmt;
use std::str::FromStr;

use agentpay_core::input::parse_string;
use agentpay_core::{Invalid, field_type};
use ring::digest::SHA256_OUTPUT_LEN;
use serde::{Serialize, Serializer};

/// A checkpoint's number and hash, written `12:9f86…`. It stands for the whole journal up to there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Head {
    pub(super) number: i64,
    /// In lower-case hex.
    pub(super) hash: String,
}

impl FromStr for Head {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        let head = text.trim().split_once(':').and_then(|(number, hash)| {
            let hash = hex::decode(hash).ok().filter(|hash| hash.len() == SHA256_OUTPUT_LEN)?;
            Some(Self { number: number.parse().ok().filter(|number| *number > 0)?, hash: hex::encode(hash) })
        });
        head.ok_or(Invalid::new("must be as an audit gave it: a checkpoint's number, a colon, and 64 hex digits"))
    }
}

impl fmt::Display for Head {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.number, self.hash)
    }
}

impl Serialize for Head {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(self)
    }
}

field_type!([] Head, parse_string, { "type": "string", "pattern": "^[1-9][0-9]{0,17}:[0-9a-fA-F]{64}$" });
