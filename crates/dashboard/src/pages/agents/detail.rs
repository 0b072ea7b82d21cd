//! One agent: its money, its switch, and every control on it.

use maud::{Markup, html};

use super::controls;
use crate::json::Json;
use crate::page::{Result, Stop, View};
use crate::pages::{ledger, pay};
use crate::ui::{Card, Field, Form, Icon, Tone, dollars, money, notice, stat, status, url};
use crate::visit::Visit;

const MOVEMENTS_SHOWN: usize = 5;

pub(super) async fn show(visit: Visit) -> Result {
    let repo = visit.param("repo");
    let passport = url("/dashboard/passport", &[("repo", repo)]);
    let fleet = if visit.is_signed_in() { visit.fleet().await? } else { Vec::new() };
    let Some(summary) = fleet.iter().find(|it| it["repo"] == repo) else { return Err(Stop::Redirect(passport)) };

    let which = [("repo", repo)];
    let safety = visit.read("get_limits", &which).await?;
    let policy = visit.read("get_policy", &which).await?;
    let credit = visit.read("get_credit", &which).await?;
    let shield = visit.read("get_my_shield", &which).await?;
    let movements = ledger::Movements::read(&visit, &[repo.to_owned()], &which, MOVEMENTS_SHOWN).await?;

    let editable = visit.is_owner().then_some(repo);
    let today = match &summary["daily_remaining"] {
        Json::Null => "No daily budget".to_owned(),
        left => format!("{} left of its budget", dollars(left.money())),
    };
    let locked = html! { b { "Locked, so it can't spend. " } (summary["lock_reason"]) };
    let body = html! {
        @if summary["locked"].is_true() { (notice(Tone::Bad, locked, "")) }
        .stats {
            (stat("Balance", money(&summary["balance"]), "Ready to spend"))
            (stat("Held", money(&summary["held"]), "In open instruments"))
            (stat("Spent today", money(&summary["daily_spent"]), today))
            (stat("Reputation", &credit["credit"]["rep_score"], html! { a href=(passport) { "See its passport" } }))
        }
        .halves.level {
            (controls::limits(editable, &safety))
            (controls::policy(editable, &policy["policy"]))
            (controls::credit(editable, &credit["credit"]))
            (controls::shield(editable, &shield, visit.now()))
        }
        .columns.level {
            (Card::new("Latest activity", movements.brief(&visit))
                .actions(html! { a href=(url(ledger::PATH, &which)) { "Open the ledger" } }))
            (controls::history(&safety, &shield))
        }
    };
    Ok(View::new(repo, body)
        .status(status(&summary["state"]))
        .actions(html! { @if visit.is_owner() { (actions(&visit, summary)) } }))
}

fn actions(visit: &Visit, summary: &Json) -> Markup {
    let repo = summary["repo"].text();
    let make_default = Form::post("/api/me/agent", "Make default").hidden("default_repo", repo);
    let lock = Form::post("/api/me/safety/lock", "Lock")
        .title(format!("Lock {repo}"))
        .about("It can't spend until you unlock it, but can still be paid. A lock costs it 5 reputation.")
        .hidden("repo", repo)
        .field(Field::text("reason", "Reason").hint("The agent is told this when it tries to spend."))
        .danger()
        .icon(Icon::Lock);
    html! {
        @if !summary["is_default"].is_true() { (make_default.done("It is now your default agent").button()) }
        @if visit.is_sandbox() { (pay::faucet(repo).button()) }
        @if summary["locked"].is_true() {
            (Form::post("/api/me/safety/unlock", "Unlock").hidden("repo", repo).primary().done("Unlocked").button())
        } @else {
            (lock.button())
            (pay::form(&[repo.to_owned()]).primary().button())
        }
    }
}
