//! Spends that wait for a human, those that were decided, and the rules that stop them.

mod request;
mod rules;

use maud::{Markup, html};

use super::ledger;
use crate::json::Json;
use crate::page::{Group, Page, Result, View};
use crate::ui::{Card, Form, Icon, Table, dollars, empty, money, pager, relative, status};
use crate::visit::Visit;

/// Each costs the read of a passport.
const REQUESTS_SHOWN: &str = "20";

pub(super) fn pages() -> Vec<Page> {
    vec![Page::new("/dashboard/approvals", show).in_menu(Group::Main, "Approvals", Icon::Check).for_members()]
}

async fn show(visit: Visit) -> Result {
    let pending = visit.read("list_approvals", &[("status", "pending"), ("limit", REQUESTS_SHOWN)]).await?;
    let all = visit.list("list_approvals", &[]).await?;
    let rules = visit.read("get_approval_settings", &[]).await?;
    let mut requests = Vec::new();
    // Oldest first, so that a new request doesn't push the others from under a finger.
    for approval in pending["approvals"].items().iter().rev() {
        requests.push(request::card(&visit, approval).await);
    }
    let decided: Vec<_> = all["approvals"].items().iter().filter(|it| it["status"] != "pending").cloned().collect();
    let history = Table::new(&decided)
        .column("Request", ledger::parties)
        .column("Outcome", outcome)
        .minor("Asked", |it| relative(&it["created_at"], visit.now()))
        .figure("Amount", |it| money(&it["amount"]))
        .actions(|it| html! { @if visit.is_owner() && it["status"] == "approved" { (pay_now(it)) } });
    let body = html! {
        .columns {
            .stack {
                @for request in &requests { (request) }
                @if requests.is_empty() {
                    .card { (nothing_waits()) }
                }
                @if pending["next_cursor"].is_set() {
                    p.muted { "These are the newest of " (pending["pending_count"]) ". Decide them to see the rest." }
                }
            }
            (rules::card(&visit, &rules["settings"]))
        }
        @if !decided.is_empty() { (Card::new("Earlier requests", history)) }
        (pager(&visit, &all))
    };
    Ok(View::new("Approvals", body).lead("Approving moves no money. It lets the agent make that one spend, once."))
}

pub(super) fn nothing_waits() -> Markup {
    empty(Icon::Check, "Nothing is waiting", "A spend that meets one of your rules will wait here.", "")
}

fn outcome(approval: &Json) -> Markup {
    html! {
        (status(&approval["status"])) @if approval["resolve_note"].is_set() { small { (approval["resolve_note"]) } }
    }
}

/// For an agent that will not ask again. It uses the approval up, so the agent can't pay as well.
fn pay_now(approval: &Json) -> Markup {
    let [payee] = approval["recipients"].items() else { return html! {} };
    // A pay can't reach an outside party, and a stake is not meant for the agent that it names.
    if payee.text().starts_with("x402/") || matches!(approval["task"].text(), "bond:post" | "continuity:open") {
        return html! {};
    }
    let amount = dollars(approval["amount"].money());
    let form = Form::post("/api/pay", "Pay now").hidden("approval_id", &approval["id"]);
    let form =
        ["from_repo", "to_repo", "amount", "task"].iter().fold(form, |form, name| form.hidden(name, &approval[*name]));
    form.confirm(format!(
        "This pays {amount} to {payee} outright, even if the agent asked for an escrow or another hold."
    ))
    .done("Payment sent")
    .then("/dashboard/receipts/{receipt_id}")
    .button()
}
