use std::fmt;
use std::str::FromStr;
use std::sync::{Arc, Mutex, PoisonError};

use serde::{Serialize, Serializer};
use ulid::{Generator, Ulid};

use crate::input::parse_string;
use crate::{Invalid, field_type};

const MAX_LENGTH: usize = 64;

/// The id of a stored thing, such as `esc_01J…`: a prefix for its kind, then a ULID.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ObjectId(Arc<str>);

impl ObjectId {
    /// An id that sorts after every other that this process has made, so lists can page by it.
    pub fn ordered(prefix: &str) -> Self {
        static GENERATOR: Mutex<Generator> = Mutex::new(Generator::new());
        let mut generator = GENERATOR.lock().unwrap_or_else(PoisonError::into_inner);
        let ulid = generator.generate().unwrap_or_else(|full| full.commit_overflow_random());
        Self(format!("{prefix}_{ulid}").into())
    }

    /// An id that can't be guessed from its neighbours, for things that anyone may read by id.
    pub fn unguessable(prefix: &str) -> Self {
        Self(format!("{prefix}_{}", Ulid::generate()).into())
    }

    /// The id as text.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// Ids are opaque to clients, so any short text parses; a wrong one is simply not found.
impl FromStr for ObjectId {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        let text = text.trim();
        if text.is_empty() || text.len() > MAX_LENGTH || text.contains('\0') {
            return Err(Invalid::new(format!("must be an id of 1 to {MAX_LENGTH} characters")));
        }
        Ok(Self(text.into()))
    }
}

impl fmt::Display for ObjectId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl Serialize for ObjectId {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(&self.0)
    }
}

field_type!([] ObjectId, parse_string, { "type": "string", "maxLength": MAX_LENGTH });
