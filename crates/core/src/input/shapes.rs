use std::borrow::Cow;
use std::ops::Deref;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

use crate::{Invalid, field_type};

/// A yes or no, sent as a boolean, as 1 or 0, or as either in quotes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Flag(bool);

impl Flag {
    /// Whether the answer is yes.
    pub fn get(self) -> bool {
        self.0
    }

    fn read(value: Value) -> Result<Self, Invalid> {
        let word = value.as_str().map_or_else(|| value.to_string(), str::to_ascii_lowercase);
        match word.trim() {
            "true" | "1" => Ok(Self(true)),
            "false" | "0" => Ok(Self(false)),
            _ => Err(Invalid::new("must be true or false")),
        }
    }
}

field_type!([] Flag, Flag::read, { "type": "boolean" });

/// Up to `MAX` entries, sent as an array or as one string with commas or line breaks between them.
/// Entries are trimmed, and blank ones dropped.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct List<T, const MAX: usize = 64>(Vec<T>);

impl<T, const MAX: usize> Default for List<T, MAX> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T, const MAX: usize> Deref for List<T, MAX> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.0
    }
}

impl<'de, T: DeserializeOwned, const MAX: usize> Deserialize<'de> for List<T, MAX> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let value = Value::deserialize(from)?;
        let entries: Option<Vec<&str>> = match &value {
            Value::String(text) => Some(text.split([',', '\n']).collect()),
            Value::Array(items) => items.iter().map(Value::as_str).collect(),
            _ => None,
        };
        let entries = entries.ok_or_else(|| D::Error::custom("must be a list of strings"))?;
        let entries: Vec<_> = entries.into_iter().map(str::trim).filter(|it| !it.is_empty()).collect();
        if entries.len() > MAX {
            return Err(D::Error::custom(format!("must have at most {MAX} entries")));
        }
        let read = |entry| {
            T::deserialize(Value::from(entry))
                .map_err(|problem| D::Error::custom(format!("has an entry that {problem}")))
        };
        entries.into_iter().map(read).collect::<Result<_, _>>().map(Self)
    }
}

impl<T: JsonSchema, const MAX: usize> JsonSchema for List<T, MAX> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        std::any::type_name::<Self>().into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        let items = generator.subschema_for::<T>();
        json_schema!({ "type": ["array", "string"], "items": items, "maxItems": MAX })
    }
}

/// A change to a setting: left out it stays, and `null` or `""` clears it.
/// Declare the field `#[serde(default)]`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Patch<T> {
    /// The field was left out.
    #[default]
    Keep,
    /// The field was blank, or held a new value.
    Set(Option<T>),
}

impl<T> Patch<T> {
    /// Applies the change to `setting`. Clearing it restores its type's default.
    pub fn apply<S: Default>(&self, setting: &mut S, convert: impl FnOnce(&T) -> S) {
        if let Self::Set(value) = self {
            *setting = value.as_ref().map(convert).unwrap_or_default();
        }
    }
}

impl<'de, T: DeserializeOwned> Deserialize<'de> for Patch<T> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        match Value::deserialize(from)? {
            Value::Null => Ok(Self::Set(None)),
            Value::String(text) if text.is_empty() => Ok(Self::Set(None)),
            value => T::deserialize(value).map(|it| Self::Set(Some(it))).map_err(D::Error::custom),
        }
    }
}

impl<T: JsonSchema> JsonSchema for Patch<T> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        std::any::type_name::<Self>().into()
    }

    /// The marker tells the request reader to pass blanks through instead of dropping them.
    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        let mut schema = generator.subschema_for::<Option<T>>();
        schema.insert("x-blank-clears".to_owned(), true.into());
        schema
    }
}
