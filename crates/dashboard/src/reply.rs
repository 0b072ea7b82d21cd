//! Pages and redirects as replies, with the headers that confine them.

use std::time::Duration;

use agentpay_store::operation::{BrowserReply, Output, Reply};
use maud::{Markup, html};

use crate::page::{Stop, View};
use crate::ui::{Icon, empty};
use crate::{ACCOUNT_COOKIE, HOME, SIGN_IN};

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
                      form-action 'self'; base-uri 'none'; frame-ancestors 'none'";
const ACCOUNT_COOKIE_LIFETIME: Duration = Duration::from_secs(14 * 24 * 3600);

pub(crate) fn of(status: u16, media_type: &str, body: String) -> Reply {
    let mut reply = Reply::default();
    (reply.status, reply.body) = (status, body);
    reply.headers = vec![
        ("Content-Type", format!("{media_type}; charset=utf-8")),
        ("Content-Security-Policy", POLICY.into()),
        ("Referrer-Policy", "same-origin".into()),
    ];
    reply
}

pub(crate) fn html(status: u16, page: Markup) -> Reply {
    of(status, "text/html", page.into_string())
}

pub(crate) fn redirect(location: &str) -> Reply {
    BrowserReply::redirect(location).into_reply().unwrap_or_default()
}

pub(crate) fn stopped(stop: Stop, frame: impl FnOnce(View) -> Markup) -> Reply {
    match stop {
        Stop::Redirect(location) => redirect(&location),
        Stop::Switch(account) => {
            let home = BrowserReply::redirect(HOME).set_cookie(ACCOUNT_COOKIE, account.into(), ACCOUNT_COOKIE_LIFETIME);
            home.into_reply().unwrap_or_default()
        }
        Stop::Refused { status: 401, .. } => redirect(SIGN_IN),
        Stop::Refused { status, message } => {
            let title = match status {
                403 => "Not allowed",
                404 => "Not found",
                500.. => "Something went wrong",
                _ => "This can't be shown",
            };
            let way_out = html! { a.button href=(HOME) { "Go to the overview" } };
            html(status, frame(View::new(title, html! { .card { (empty(Icon::Alert, &message, "", way_out)) } })))
        }
    }
}
