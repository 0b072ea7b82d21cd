//! Exactly what an approval is for.

use std::collections::BTreeMap;

use agentpay_core::input::AnyAccount;
use agentpay_core::{AgentId, Caller, Money, RequestFields};
use agentpay_store::{Fault, Result, Tx};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};
use serde_json::{Map, Value, json};

use crate::Spend;

/// A pay's body is a tenth of this, and that of a full batch up to sixty times as much.
pub(super) const LONG_BODY_BYTES: usize = 4096;

/// A spend, with the route and every field of the request that makes it.
pub(crate) struct Terms {
    /// Stands for all of that. Stored approvals depend on how it is made.
    pub(crate) digest: Vec<u8>,
    pub(crate) request: Option<AskedRequest>,
    pub(crate) shares: Vec<Share>,
}

/// The request that waits, as it should be sent again.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
pub(crate) struct AskedRequest {
    path: String,
    // Parsed, a page of full batches would take hundreds of megabytes.
    #[schemars(with = "Map<String, Value>")]
    body: Box<RawValue>,
    /// The fields that were sent too, and are not kept because they may be secret.
    omitted: Vec<String>,
}

/// What one recipient gets in all.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[schemars(rename = "ApprovalShare")]
pub(crate) struct Share {
    to_repo: AnyAccount,
    amount: Money,
}

impl Terms {
    pub(crate) fn of(tx: &Tx, caller: &Caller, spend: &Spend) -> Result<Self> {
        let mut totals = BTreeMap::<_, Money>::new();
        spend.shares().for_each(|(to, amount)| *totals.entry(to).or_default() += amount);
        let shares: Vec<_> =
            totals.into_iter().map(|(to, amount)| Share { to_repo: to.clone().into(), amount }).collect();
        let (purpose, request) = match caller.request.as_ref().filter(|_| spend.schedule_id.is_none()) {
            Some(request) => {
                let fields = request.fields().ok_or_else(|| Fault::internal("a request's fields are not JSON"))?;
                let purpose = json!({ "path": request.path, "fields": fields.parsed });
                (purpose, Some(AskedRequest::new(request.path, fields, spend.payer)?))
            }
            None => (json!({ "schedule": spend.schedule_id, "task": spend.task }), None),
        };
        let whole =
            json!({ "for": purpose, "to": spend.recipients, "micros": spend.amount.micros(), "shares": shares });
        let digest = tx.secrets().first().derive(&format!("approval {} {}", spend.payer, essence(whole, spend.payer)));
        Ok(Self { digest: digest.as_ref().to_vec(), request, shares })
    }
}

impl AskedRequest {
    /// It spells out the payer and the task where the request left them to a default.
    fn new(path: &str, fields: RequestFields, payer: &AgentId) -> Result<Self> {
        let RequestFields { parsed, sent: mut body, omitted } = fields;
        if parsed.get("from_repo").is_some() {
            body.entry("from_repo").or_insert_with(|| payer.as_str().into());
        }
        if let Some(task) = parsed.get("task").filter(|task| task.is_string()) {
            body.entry("task").or_insert_with(|| task.clone());
        }
        Ok(Self { path: path.to_owned(), body: to_raw_value(&body)?, omitted })
    }

    pub(super) fn is_long(&self) -> bool {
        self.body.get().len() > LONG_BODY_BYTES
    }
}

/// Drops what can't change the spend: the order of a list, a trace id, and whether the payer is named or implied.
fn essence(value: Value, payer: &AgentId) -> Value {
    match value {
        Value::Object(mut fields) => {
            fields.retain(|name, field| !field.is_null() && name != "trace_id" && *field != payer.as_str());
            fields.sort_keys();
            fields.into_iter().map(|(name, field)| (name, essence(field, payer))).collect()
        }
        Value::Array(items) => {
            let mut items: Vec<_> = items.into_iter().map(|item| essence(item, payer)).collect();
            items.sort_by_cached_key(Value::to_string);
            items.into()
        }
        other => other,
    }
}
