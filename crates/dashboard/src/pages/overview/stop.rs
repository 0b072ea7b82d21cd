//! Stopping everything, and undoing just that.

use maud::{Markup, html};

use crate::json::Json;
use crate::ui::{Form, Icon, Tone, count, notice};
use crate::visit::Visit;

/// It tells these locks from earlier ones, which keep their own reasons and which the undo leaves.
const REASON: &str = "The owner has stopped all agents";

pub(super) fn everything(fleet: &[Json]) -> Markup {
    let form = Form::post("/api/me/safety/lock", "Stop everything")
        .hidden("all", true)
        .hidden("reason", REASON)
        .danger()
        .icon(Icon::Stop)
        .confirm("No agent of yours can spend until you resume. They can still be paid. Each loses 5 reputation.")
        .done("Every agent is stopped");
    html! { @if fleet.iter().any(|it| !it["locked"].is_true()) { (form.button()) } }
}

pub(super) fn undo(visit: &Visit, fleet: &[Json]) -> Markup {
    let stopped: Vec<_> = fleet.iter().filter(|it| it["lock_reason"] == REASON).map(|it| it["repo"].text()).collect();
    let extent = match fleet.iter().all(|it| it["locked"].is_true()) {
        true => "Everything is stopped.".to_owned(),
        false => format!("{} still stopped.", count(stopped.len(), "agent")),
    };
    let resume = Form::post("/api/me/safety/unlock", "Resume").for_each("repo", &stopped).done("Resumed");
    html! {
        @if !stopped.is_empty() {
            (notice(
                Tone::Bad,
                html! { b { (extent) } " Resuming leaves locked any agent that was locked before." },
                html! { @if visit.is_owner() { (resume.button()) } },
            ))
        }
    }
}
