//! Ids, as links to their pages.

use agentpay_core::AgentId;
use maud::{Markup, html};

use super::or_dash;
use crate::json::Json;
use crate::pages;

/// `path` with a query, less its blank fields.
pub(crate) fn url(path: &str, fields: &[(&str, &str)]) -> String {
    let fields = fields.iter().filter(|(_, value)| !value.is_empty());
    let query = form_urlencoded::Serializer::new(String::new()).extend_pairs(fields).finish();
    if query.is_empty() { path.to_owned() } else { format!("{path}?{query}") }
}

/// Leads to the agent's controls if it is the visitor's, and otherwise to its passport.
pub(crate) fn agent(id: &Json) -> Markup {
    match id.text().parse::<AgentId>() {
        Ok(agent) if agent.is_reserved() => html! { span.muted { (id) } },
        Ok(_) => html! { a.agent href=(url("/dashboard/agent", &[("repo", id.text())])) { (id) } },
        Err(_) => or_dash(id),
    }
}

/// An id such as `esc_…`, shortened, and linked if a page has claimed its prefix.
pub(crate) fn object(id: &Json) -> Markup {
    let Some((prefix, rest)) = id.text().rsplit_once('_') else { return or_dash(id) };
    let short = format!("{prefix}_…{}", rest.get(rest.len().saturating_sub(6)..).unwrap_or(rest));
    match pages::ALL.iter().find(|page| page.id_prefix == Some(prefix)) {
        Some(page) => html! { a.id href=(page.path.replace("{id}", id.text())) title=(id) { (short) } },
        None => html! { span.id title=(id) { (short) } },
    }
}
