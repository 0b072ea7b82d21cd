//! The list of who gets what share, as a request sends it.

use agentpay_core::input::Whole;
use agentpay_core::{AgentId, Refusal, field_type};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::shares::WHOLE_BPS;

const MIN_LEGS: usize = 2;
const MAX_LEGS: usize = 50;

#[derive(Serialize)]
pub(super) struct Share {
    pub(super) repo: AgentId,
    pub(super) bps: i64,
}

/// The shares, or what is wrong with them. That is kept for [`check`], since it has a code of its own.
#[derive(Serialize)]
pub(super) struct Recipients(Result<Vec<Share>, String>);

field_type!([] Recipients, |value| Ok(Recipients(read(&value))), {
    "type": "array",
    "minItems": MIN_LEGS,
    "maxItems": MAX_LEGS,
    "items": {
        "type": "object",
        "properties": {
            "repo": { "type": "string", "examples": ["swarm/bot-2"] },
            "bps": { "type": "integer", "minimum": 1, "maximum": WHOLE_BPS },
        },
        "required": ["repo", "bps"],
    },
});

/// The shares, if they are well formed, make a whole, and leave out the `payer`.
pub(super) fn check<'a>(sent: Option<&'a Recipients>, payer: &AgentId) -> Result<&'a [Share], Refusal> {
    let invalid = |problem: &str| {
        Refusal::new(400, "invalid_recipients", format!("recipients{problem}")).with("field", "recipients")
    };
    let Recipients(shares) = sent.ok_or_else(|| invalid(" required"))?;
    let shares = shares.as_deref().map_err(|problem| invalid(problem))?;
    let sum: i64 = shares.iter().map(|it| it.bps).sum();
    if sum != WHOLE_BPS {
        let message = format!("The recipients' bps must sum to {WHOLE_BPS}, not {sum}");
        return Err(Refusal::new(400, "bps_sum", message).with("bps_sum", sum));
    }
    if shares.iter().any(|it| it.repo == *payer) {
        return Err(Refusal::new(
            400,
            "self_recipient",
            format!("{payer} pays this split, so it can't be a recipient"),
        ));
    }
    Ok(shares)
}

/// A problem is worded to follow the word "recipients".
fn read(value: &Value) -> Result<Vec<Share>, String> {
    let entries = value.as_array().filter(|it| (MIN_LEGS..=MAX_LEGS).contains(&it.len()));
    let entries = entries.ok_or_else(|| format!(" must be an array of {MIN_LEGS} to {MAX_LEGS} {{repo, bps}}"))?;
    let mut shares: Vec<Share> = Vec::new();
    for (index, entry) in entries.iter().enumerate() {
        let repo = field(entry, index, "repo", &["to_repo", "to"])?;
        if shares.iter().any(|earlier| earlier.repo == repo) {
            return Err(format!(" names {repo} twice"));
        }
        shares.push(Share { repo, bps: field::<Whole<1, WHOLE_BPS>>(entry, index, "bps", &[])?.get() });
    }
    Ok(shares)
}

fn field<T: DeserializeOwned>(entry: &Value, index: usize, name: &str, aliases: &[&str]) -> Result<T, String> {
    let blame = |problem: &str| format!("[{index}].{name} {problem}");
    let sent = aliases.iter().chain([&name]).filter_map(|name| entry.get(name));
    let mut sent = sent.filter(|value| !value.is_null() && value.as_str() != Some(""));
    let value = sent.next().ok_or_else(|| blame("required"))?;
    if sent.any(|other| other != value) {
        return Err(blame("was given twice, with different values"));
    }
    T::deserialize(value).map_err(|problem| blame(&problem.to_string()))
}
