//! The fleet, and the budget that it shares.

mod controls;
mod detail;

use maud::{Markup, html};

use crate::json::Json;
use crate::page::{Group, Page, Result, View};
use crate::ui::{
    Card, Field, Form, Icon, Table, Tone, agent, badge, empty, meter, money, notice, pager, percent, status,
};
use crate::visit::Visit;

pub(super) use controls::shield_level;

pub(super) const PATH: &str = "/dashboard/agents";

pub(super) fn pages() -> Vec<Page> {
    vec![
        Page::new(PATH, list).in_menu(Group::Main, "Agents", Icon::Agent).for_members(),
        Page::new("/dashboard/agent", detail::show).under(PATH).public(),
    ]
}

async fn list(visit: Visit) -> Result {
    let list = visit.list("list_my_agents", &[]).await?;
    let fleet = visit.read("get_fleet", &[]).await?;
    let table = Table::new(list["agents"].items())
        .column("Agent", name)
        .column("Status", |it| status(&it["state"]))
        .column("Spent today", |it| meter("", it["daily_spent"].money(), &it["daily_budget"]))
        .number("Held", |it| money(&it["held"]))
        .figure("Balance", |it| money(&it["balance"]))
        .or(empty(Icon::Agent, "No agents yet", "An agent is an account that a program spends from.", ""));
    let add = Form::post("/api/me/agent", "Add agent")
        .about("It becomes your default: the agent that acts when a request names none.")
        .field(Field::text("default_repo", "Agent").placeholder("owner/name").required())
        .then("/dashboard/agent?repo={default_repo}");
    let body = html! { (budget(&visit, &fleet["fleet"])) .card { (table) } (pager(&visit, &list)) };
    Ok(View::new("Agents", body)
        .lead("Each has its own balance, limits and policy.")
        .actions(html! { @if visit.is_owner() { (add.primary().icon(Icon::Plus).button()) } }))
}

fn name(summary: &Json) -> Markup {
    html! {
        b { (agent(&summary["repo"])) }
        @if summary["is_default"].is_true() { " " (badge(Tone::Plain, "Default")) }
        @if summary["lock_reason"].is_set() { small { (summary["lock_reason"]) } }
    }
}

/// The `fleet` of a reply, with the form that changes it.
pub(super) fn budget(visit: &Visit, fleet: &Json) -> Card {
    let cap = |name, label| Field::money(name, label).value(&fleet[name]).placeholder("No cap").half();
    let edit = Form::post("/api/me/fleet", "Save")
        .title("Fleet budget")
        .about("These caps are for all of your agents together, by UTC day and month.")
        .field(cap("daily_budget", "Each day"))
        .field(cap("monthly_budget", "Each month"))
        .field(Field::percent("warn_bps", "Warn me at").value(&fleet["warn_bps"]).hint("Of the daily budget."))
        .done("Budget saved");
    let warning = format!("Today's spending has reached {}% of its budget.", percent(fleet["warn_bps"].whole()));
    let body = html! {
        .meters {
            (meter("Today", fleet["daily_spent"].money(), &fleet["daily_budget"]))
            (meter("This month", fleet["monthly_spent"].money(), &fleet["monthly_budget"]))
        }
        @if fleet["at_warn"].is_true() { (notice(Tone::Warn, warning, "")) }
    };
    Card::new("Fleet budget", body).actions(html! { @if visit.is_owner() { (edit.behind("Edit")) } })
}
