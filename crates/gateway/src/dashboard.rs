//! The dashboard's pages, and the routes at which a browser should get one instead of JSON.

use std::sync::Arc;

use actix_web::guard::{self, Guard};
use actix_web::http::header::{ACCEPT, LOCATION};
use actix_web::web::{self, Data, ServiceConfig};
use actix_web::{HttpRequest, HttpResponse};
use agentpay_dashboard::HOME;
use agentpay_store::operation::Operation;

use crate::site::Site;
use crate::{request, response};

/// These go before the API's routes, which get whatever the guards turn away.
pub(crate) fn register(config: &mut ServiceConfig, site: &Site) {
    let pages = web::resource([HOME.to_owned(), format!("{HOME}/{{page:.*}}")]);
    config.service(pages.guard(guard::Any(guard::Get()).or(guard::Head())).to(page));
    let go_home = async || HttpResponse::Found().insert_header((LOCATION, HOME)).finish();
    config.service(web::resource("/").guard(from_a_browser()).to(go_home));
    for operation in site.runtime.operations().iter().filter(|it| it.route().redirects) {
        let (path, operation) = (operation.route().path, Arc::clone(operation));
        let handler = move |site, http| sign_in(Arc::clone(&operation), site, http);
        config.service(web::resource(path).guard(from_a_browser()).to(handler));
    }
}

fn from_a_browser() -> impl Guard {
    guard::All(guard::Get()).and(guard::fn_guard(|request| {
        let accepted = request.head().headers().get(ACCEPT).and_then(|types| types.to_str().ok());
        accepted.is_some_and(|types| types.contains("text/html"))
    }))
}

async fn page(site: Data<Site>, http: HttpRequest) -> HttpResponse {
    let reply = match request::read_head(&site, &agentpay_dashboard::route(), HOME, &http) {
        Ok(request) => agentpay_dashboard::respond(&site.runtime, http.path(), request).await,
        Err(refusal) => site.runtime.turn_away("dashboard", refusal),
    };
    response::write(&site, reply)
}

async fn sign_in(operation: Arc<Operation>, site: Data<Site>, http: HttpRequest) -> HttpResponse {
    let reply = match request::read_head(&site, operation.route(), operation.route().path, &http) {
        Ok(request) => site.runtime.call(&operation, request).await,
        Err(refusal) => site.runtime.turn_away(operation.route().name, refusal),
    };
    response::write(&site, agentpay_dashboard::explain(&site.runtime, reply))
}
