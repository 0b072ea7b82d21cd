use std::fmt;
use std::str::FromStr;

use serde::Serialize;
use wildmatch::WildMatch;

use crate::input::parse_string;
use crate::{AgentId, Invalid, field_type};

const MAX_LENGTH: usize = 200;

/// An entry of an allow or deny list: `owner/repo`, `owner/` for all of that owner's agents, or a
/// glob with `*`. Letter case is ignored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct AgentPattern(String);

impl AgentPattern {
    /// Whether the entry covers `agent`.
    pub fn matches(&self, agent: &AgentId) -> bool {
        if self.0.contains('*') {
            // `vendor*/` names owners, as `vendor/` does.
            let any_repo = if self.0.ends_with('/') { "*" } else { "" };
            return WildMatch::new(&(self.0.to_ascii_lowercase() + any_repo)).matches(&agent.folded());
        }
        // A bare `vendor` means that owner alone, never `vendor-evil/`.
        self.0.eq_ignore_ascii_case(agent.as_str())
            || self.0.trim_end_matches('/').eq_ignore_ascii_case(agent.namespace())
    }
}

/// Refuses an entry that could match nothing, since in a deny list it would silently stop nobody.
impl FromStr for AgentPattern {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        let is_allowed = |b: u8| b.is_ascii_alphanumeric() || b"_.-*/".contains(&b);
        let has_one_owner = text.matches('/').count() <= 1 && !text.starts_with('/');
        if (1..=MAX_LENGTH).contains(&text.len()) && has_one_owner && text.bytes().all(is_allowed) {
            return Ok(Self(text.to_owned()));
        }
        Err(Invalid::new("must be owner/repo, owner/ or a glob with *"))
    }
}

impl fmt::Display for AgentPattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

field_type!([] AgentPattern, parse_string, { "type": "string", "examples": ["vendor/", "acme/bot-*"] });
