//! Schemas, as tables of fields.

use maud::{Markup, html};
use serde_json::Value;

use super::json::{at, entries, items, text};

/// An object's fields. In a reply most are always there, so only a request marks the required ones.
pub(super) fn of_object(schema: &Value, is_request: bool) -> Markup {
    let is_required = |name: &str| is_request && items(schema, "/required").iter().any(|it| it == name);
    html! {
        table {
            @for (name, field) in entries(schema, "/properties") {
                (row(name, field, text(field, "/description"), "", is_required(name), is_request))
            }
        }
    }
}

pub(super) fn of_parameters(parameters: &[Value]) -> Markup {
    html! {
        table {
            @for it in parameters {
                @let description = [text(it, "/description"), text(it, "/schema/description")].concat();
                (row(text(it, "/name"), at(it, "/schema"), &description, text(it, "/in"), at(it, "/required") == true, true))
            }
        }
    }
}

fn row(name: &str, schema: &Value, description: &str, place: &str, is_required: bool, is_request: bool) -> Markup {
    let inner = [schema, at(schema, "/items")].into_iter().find(|it| at(it, "/properties").is_object());
    html! {
        tr {
            th scope="row" {
                code { (name) }
                @if !place.is_empty() { " " small { (place) } }
                @if is_required { " " small.required { "required" } }
            }
            td.kind { (kind(schema, is_request)) }
            td {
                (prose(description))
                @if is_request { " " small { (limits(schema)) } }
                @if let Some(inner) = inner { (of_object(inner, is_request)) }
            }
        }
    }
}

/// A schema's type in words. In a request, null only means "left out".
pub(super) fn kind(schema: &Value, is_request: bool) -> Markup {
    let is_shown = |name: &&Value| !(is_request && (name.is_null() || *name == "null"));
    let choices = [items(schema, "/anyOf"), items(schema, "/oneOf")].into_iter().flatten();
    let choices: Vec<_> = choices.filter(|choice| !is_request || text(choice, "/type") != "null").collect();
    let types = schema.get("type").map_or(&[][..], |it| it.as_array().map_or(std::slice::from_ref(it), Vec::as_slice));
    let values = schema.get("const").map_or(items(schema, "/enum"), std::slice::from_ref);

    let alternatives: Vec<_> = if let Some(name) = text(schema, "/$ref").strip_prefix("#/components/schemas/") {
        vec![html! { a href={ "#schema-" (name) } { (name) } }]
    } else if !choices.is_empty() {
        choices.into_iter().map(|choice| kind(choice, is_request)).collect()
    } else if !values.is_empty() {
        values.iter().filter(is_shown).map(|value| html! { code { (value) } }).collect()
    } else {
        let name = |name: &Value| match name.as_str() {
            Some("array") => html! { "array of " (kind(at(schema, "/items"), is_request)) },
            name => html! { (name.unwrap_or_default()) },
        };
        types.iter().filter(is_shown).map(name).collect()
    };
    html! {
        @if alternatives.is_empty() { "any" }
        @for (n, alternative) in alternatives.iter().enumerate() { @if n > 0 { " or " } (alternative) }
    }
}

fn limits(schema: &Value) -> String {
    const LIMITS: [(&str, &str, &str); 7] = [
        ("minimum", "At least ", "."),
        ("maximum", "At most ", "."),
        ("maxLength", "Up to ", " characters."),
        ("minItems", "At least ", " items."),
        ("maxItems", "Up to ", " items."),
        ("default", "Default: ", "."),
        ("x-aliases", "Also read as ", "."),
    ];
    let stated = LIMITS.iter().filter_map(|(keyword, before, after)| {
        let value = schema.get(keyword).filter(|value| !value.is_null())?;
        // JSON would print the least amount as 1e-6.
        let value = value.as_f64().filter(|_| value.is_f64()).map_or_else(|| value.to_string(), |it| it.to_string());
        Some(format!("{before}{value}{after}"))
    });
    stated.collect::<Vec<_>>().join(" ")
}

/// Descriptions mark code with backticks.
pub(super) fn prose(text: &str) -> Markup {
    html! { @for (n, part) in text.split('`').enumerate() { @if n % 2 == 1 { code { (part) } } @else { (part) } } }
}
