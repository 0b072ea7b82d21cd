//! Turns a request, as clients really send one, into one clean object of fields.

use agentpay_core::Refusal;
use schemars::Schema;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::Request;

const BYTE_ORDER_MARK: &[u8] = b"\xEF\xBB\xBF";

type Fields = Map<String, Value>;

/// What an input's schema says about how its fields are read.
#[derive(Debug, Default)]
pub(super) struct FieldRules {
    /// Fields marked `x-blank-clears`. In any other, `null` and `""` mean "left out".
    clearable: Vec<String>,
    /// Each entry of a field's `x-aliases`, with that field's name.
    aliases: Vec<(String, String)>,
}

impl FieldRules {
    pub(super) fn of(schema: &Schema) -> Self {
        let mut rules = Self::default();
        for (name, field) in schema.get("properties").and_then(Value::as_object).into_iter().flatten() {
            if field.get("x-blank-clears").is_some() {
                rules.clearable.push(name.clone());
            }
            let aliases = field.get("x-aliases").and_then(Value::as_array).into_iter().flatten();
            rules.aliases.extend(aliases.filter_map(Value::as_str).map(|it| (it.into(), name.clone())));
        }
        rules
    }

    pub(super) fn gather(&self, request: &Request) -> Result<Fields, Refusal> {
        let query = form_urlencoded::parse(request.query.as_bytes()).into_owned();
        let as_text = request.path_fields.iter().chain(&request.header_fields).cloned().chain(query);
        let sent = as_text.map(|(name, text)| (name, text.into())).chain(read_body(&request.body)?);

        let mut fields = Fields::new();
        for (mut name, value) in sent {
            if let Some((_, canonical)) = self.aliases.iter().find(|(alias, _)| *alias == name) {
                name.clone_from(canonical);
            }
            if !is_blank(&value) || self.clearable.contains(&name) {
                add(&mut fields, name, value)?;
            }
        }
        Ok(fields)
    }
}

/// Removes a field that the runner reads for itself, which may have come as a `header` instead.
pub(super) fn take<T: DeserializeOwned>(
    fields: &mut Fields,
    name: &str,
    header: Option<&str>,
) -> Result<Option<T>, Refusal> {
    if let Some(value) = header.filter(|value| !value.is_empty()) {
        add(fields, name.into(), value.into())?;
    }
    fields.remove(name).map(T::deserialize).transpose().map_err(|problem| Refusal::invalid(name, problem))
}

/// Names the field that serde could not read.
pub(super) fn explain(error: &serde_path_to_error::Error<serde_json::Error>) -> Refusal {
    let (path, problem) = (error.path().to_string(), error.inner().to_string());
    match problem.strip_prefix("missing field `").map(|rest| rest.trim_end_matches('`')) {
        Some(field) if path == "." => Refusal::invalid(field, "required"),
        Some(field) => Refusal::invalid(&format!("{path}.{field}"), "required"),
        None => Refusal::invalid(&path, problem),
    }
}

fn add(fields: &mut Fields, name: String, value: Value) -> Result<(), Refusal> {
    if fields.get(&name).is_some_and(|earlier| *earlier != value) {
        return Err(Refusal::invalid(&name, "was given twice, with different values"));
    }
    fields.insert(name, value);
    Ok(())
}

fn is_blank(value: &Value) -> bool {
    value.is_null() || value.as_str() == Some("")
}

pub(super) fn read_body(body: &[u8]) -> Result<Fields, Refusal> {
    let body = body.strip_prefix(BYTE_ORDER_MARK).unwrap_or(body).trim_ascii();
    if body.is_empty() {
        return Ok(Fields::new());
    }
    serde_json::from_slice(body).map_err(|error| {
        let refusal = Refusal::new(400, "invalid_json", format!("The body must be a JSON object: {error}"));
        // Tracking the path costs time, so only a body that has failed is read that way.
        let again = serde_path_to_error::deserialize::<_, Fields>(&mut serde_json::Deserializer::from_slice(body));
        match again.err().map(|error| error.path().to_string()) {
            Some(field) if !field.ends_with(['.', '?']) => refusal.with("field", field),
            _ => refusal,
        }
    })
}
