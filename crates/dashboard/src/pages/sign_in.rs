//! The way in.

use maud::html;

use crate::page::{Page, Result, Stop, View};
use crate::ui::{Tone, notice, snippet};
use crate::visit::Visit;
use crate::{HOME, SIGN_IN};

pub(super) fn pages() -> Vec<Page> {
    vec![Page::new(SIGN_IN, show).public()]
}

/// Those that are set up, each with its name in the API and its title.
pub(super) async fn providers(visit: &Visit) -> Vec<(&'static str, &'static str)> {
    let mut providers = Vec::new();
    for (name, title) in [("google", "Google"), ("github", "GitHub"), ("gitlab", "GitLab")] {
        // Starting a sign-in stores nothing, and is refused if the provider is not set up.
        if visit.read(&format!("start_{name}_sign_in"), &[]).await.is_ok() {
            providers.push((name, title));
        }
    }
    providers
}

async fn show(visit: Visit) -> Result {
    if visit.is_signed_in() {
        return Err(Stop::Redirect(HOME.into()));
    }
    let providers = providers(&visit).await;
    let body = html! {
        .card {
            @for (name, title) in &providers {
                a.button.large href={ "/api/auth/" (name) } { "Continue with " (title) }
            }
            h2 { @if providers.is_empty() { "Use a one-time link" } @else { "Or use a one-time link" } }
            p.muted {
                "Run this on the server, or ask its operator to. The link that it prints works once, within an hour."
            }
            (snippet("agentpay login --email you@example.com"))
        }
    };
    Ok(View::new("Sign in", body).lead("See the money, approve a spend, stop an agent.").bare())
}

pub(crate) fn failed(message: &str) -> View {
    let body = html! { (notice(Tone::Bad, message, "")) a.button.large href=(SIGN_IN) { "Back to sign-in" } };
    View::new("That sign-in didn't work", body)
}
