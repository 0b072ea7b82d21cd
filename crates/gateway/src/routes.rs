//! The operation table, as actix-web routes.

use std::collections::BTreeMap;
use std::future::ready;
use std::sync::Arc;

use actix_web::http::Method;
use actix_web::http::header::{ALLOW, ContentType, HeaderValue};
use actix_web::web::{self, Bytes, Data, Payload, ServiceConfig};
use actix_web::{HttpRequest, HttpResponse, Route};
use agentpay_core::Refusal;
use agentpay_store::operation::Operation;

use crate::site::Site;
use crate::{request, response};

pub(crate) fn register(config: &mut ServiceConfig, site: &Site, openapi: Bytes) {
    let send_document = move || ready(HttpResponse::Ok().insert_header(ContentType::json()).body(openapi.clone()));
    // In this order `/api/escrow/hold` comes before `/api/escrow/{id}`, which would swallow it.
    let mut paths = BTreeMap::from([("/openapi.json", vec![("GET", web::to(send_document))])]);
    for operation in site.runtime.operations() {
        for path in operation.route().paths() {
            let (method, operation) = (operation.route().method.as_str(), Arc::clone(operation));
            let handler = move |site, http, body| call(Arc::clone(&operation), site, http, body);
            paths.entry(path).or_default().push((method, web::to(handler)));
        }
    }
    for (path, methods) in paths {
        config.service(resource(path, methods));
    }
    config.default_service(web::to(|site: Data<Site>| {
        ready(response::write(&site, Refusal::new(404, "not_found", "No such route; GET / lists them").into()))
    }));
}

fn resource(path: &str, methods: Vec<(&'static str, Route)>) -> actix_web::Resource {
    let allowed = methods.iter().map(|(method, _)| *method).collect::<Vec<_>>().join(", ");
    let resource = web::resource(path).default_service(web::to(move |site: Data<Site>| {
        let refusal = Refusal::new(405, "method_not_allowed", format!("This route takes {allowed}"));
        let mut response = response::write(&site, refusal.into());
        if let Ok(methods) = HeaderValue::from_str(&allowed) {
            response.headers_mut().insert(ALLOW, methods);
        }
        ready(response)
    }));
    let guarded = methods.into_iter().filter_map(|(method, route)| Some(route.method(method.parse::<Method>().ok()?)));
    guarded.fold(resource, actix_web::Resource::route)
}

async fn call(operation: Arc<Operation>, site: Data<Site>, http: HttpRequest, body: Payload) -> HttpResponse {
    let reply = match request::read(&site, operation.route(), &http, body).await {
        Ok(request) => site.runtime.call(&operation, request).await,
        Err(refusal) => refusal.into(),
    };
    response::write(&site, reply)
}
