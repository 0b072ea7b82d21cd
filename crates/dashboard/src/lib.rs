//! The pages for humans. Each is rendered from the API's own read operations, called as the visitor,
//! and its forms post to the public API. So this crate has no SQL, no rule, and no HTTP server.
//!
//! ```
//! use agentpay_runtime::{Runtime, Settings};
//! use agentpay_store::operation::Request;
//!
//! # #[tokio::main] async fn main() -> Result<(), Box<dyn std::error::Error>> {
//! let folder = tempfile::tempdir()?;
//! let data_dir = ("AGENTPAY__DATA_DIR".to_owned(), folder.path().display().to_string());
//! let runtime = Runtime::start(Settings::load(None, [data_dir])?)?;
//!
//! let reply = agentpay_dashboard::respond(&runtime, "/dashboard/keys", Request::default()).await;
//! assert_eq!(reply.location.as_deref(), Some("/dashboard/sign-in"));
//! # Ok(()) }
//! ```

mod assets;
mod json;
mod layout;
mod page;
mod pages;
mod reply;
mod ui;
mod visit;

use agentpay_runtime::Runtime;
use agentpay_store::operation::{Reply, Request, Route};

use json::Json;
use layout::Menu;
use page::{Audience, Stop};
use visit::Visit;

/// The path of the first page. Every other is below it.
pub const HOME: &str = "/dashboard";
const SIGN_IN: &str = "/dashboard/sign-in";
/// Names the other user's account that a member is looking at.
const ACCOUNT_COOKIE: &str = "agentpay_account";

/// What a front end must read from a request for a page.
pub fn route() -> Route {
    Route::get(HOME, "dashboard").reads_cookie(ACCOUNT_COOKIE)
}

/// Answers a `GET` of `path`, which is [`HOME`] or below it.
pub async fn respond(runtime: &Runtime, path: &str, request: Request) -> Reply {
    if let Some(asset) = assets::find(path) {
        return asset;
    }
    let found = pages::ALL.iter().find_map(|page| Some((page, page.matches(path)?)));
    let (page, segments) = found.unzip();
    let visit = match Visit::begin(runtime, path, segments.unwrap_or_default(), request).await {
        Ok(visit) => visit,
        Err(stop) => return reply::stopped(stop, |view| layout::bare(runtime, view)),
    };
    if !visit.is_signed_in() && page.is_none_or(|page| page.audience != Audience::Anyone) {
        return reply::redirect(SIGN_IN);
    }
    // The menu notes where the event feed stands, so it is read first: no later event is missed.
    let menu = Menu::read(&visit, page).await;
    let shown = match page {
        Some(page) => page.show(&visit).await,
        None => Err(Stop::refused(404, "There is no page at this address")),
    };
    match shown {
        Ok(view) => reply::html(200, layout::page(&visit, &menu, view)),
        Err(stop) => reply::stopped(stop, |view| layout::page(&visit, &menu, view)),
    }
}

/// Turns the API's refusal of a sign-in into a page. Any other reply stays as it is.
pub fn explain(runtime: &Runtime, reply: Reply) -> Reply {
    if reply.status < 400 {
        return reply;
    }
    let message = Json::parse(&reply.body)["error"].to_string();
    reply::html(reply.status, layout::bare(runtime, pages::sign_in::failed(&message)))
}
