use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::ser::{Serialize, SerializeMap, Serializer};

/// Something that is listed in pages.
pub trait Listed {
    /// The name of the reply's array.
    const PLURAL: &'static str;

    /// The cursor that continues a list after this item.
    fn cursor(&self) -> String;
}

/// One page of a list. It serializes as `count`, the items, and `next_cursor`, which is null on
/// the last page.
#[derive(Debug)]
pub struct Page<T> {
    items: Vec<T>,
    next_cursor: Option<String>,
}

impl<T: Listed> Page<T> {
    /// Takes rows from a query that asked for `limit + 1`: the spare one shows that more follow.
    pub fn new<Row: Into<T>>(rows: impl IntoIterator<Item = Row>, limit: i64) -> Self {
        let mut rows = rows.into_iter();
        let items: Vec<T> = rows.by_ref().take(limit.try_into().unwrap_or(0)).map(Into::into).collect();
        let next_cursor = rows.next().and(items.last()).map(T::cursor);
        Self { items, next_cursor }
    }

    /// Like [`new`](Self::new), for rows that are the items themselves.
    pub fn of(rows: Vec<T>, limit: i64) -> Self {
        Self::new(rows, limit)
    }

    /// The page's items.
    pub fn items(&self) -> &[T] {
        &self.items
    }
}

impl<T: Listed + Serialize> Serialize for Page<T> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let mut map = to.serialize_map(Some(3))?;
        map.serialize_entry("count", &self.items.len())?;
        map.serialize_entry(T::PLURAL, &self.items)?;
        map.serialize_entry("next_cursor", &self.next_cursor)?;
        map.end()
    }
}

impl<T: Listed + JsonSchema> JsonSchema for Page<T> {
    fn schema_name() -> Cow<'static, str> {
        format!("{}Page", T::schema_name()).into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        json_schema!({
            "type": "object",
            "properties": {
                "count": { "type": "integer", "description": "The number of items on this page." },
                (T::PLURAL): generator.subschema_for::<Vec<T>>(),
                "next_cursor": {
                    "type": ["string", "null"],
                    "description": "Send this as `cursor` for the next page. Null on the last.",
                },
            },
            "required": ["count", T::PLURAL, "next_cursor"],
        })
    }
}
