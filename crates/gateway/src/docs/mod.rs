//! The API's description of itself: the OpenAPI document, and a page drawn from it.

mod fields;
mod json;
mod page;

use std::future::ready;
use std::sync::OnceLock;

use actix_web::http::header::{CONTENT_SECURITY_POLICY, ContentType, TryIntoHeaderPair, X_CONTENT_TYPE_OPTIONS};
use actix_web::web::{self, Data};
use actix_web::{HttpResponse, Route};

use crate::openapi;
use crate::site::Site;

pub(crate) fn routes() -> [(&'static str, Route); 3] {
    [
        ("/openapi.json", web::to(|site: Data<Site>| ready(send(ContentType::json(), document(&site))))),
        ("/docs", web::to(|site: Data<Site>| ready(send(ContentType::html(), page(&site))))),
        ("/docs/style.css", web::to(|| ready(send(("Content-Type", "text/css"), include_str!("style.css"))))),
    ]
}

/// Like the page, it depends only on the program, and is made when first asked for.
fn document(site: &Site) -> &'static str {
    static TEXT: OnceLock<String> = OnceLock::new();
    TEXT.get_or_init(|| openapi::document(site.runtime.operations()).to_string())
}

fn page(site: &Site) -> &'static str {
    static TEXT: OnceLock<String> = OnceLock::new();
    TEXT.get_or_init(|| page::render(&openapi::document(site.runtime.operations())).into_string())
}

fn send(content_type: impl TryIntoHeaderPair, text: &'static str) -> HttpResponse {
    HttpResponse::Ok()
        .insert_header(content_type)
        .insert_header((CONTENT_SECURITY_POLICY, "default-src 'none'; style-src 'self'"))
        .insert_header((X_CONTENT_TYPE_OPTIONS, "nosniff"))
        .body(text)
}
