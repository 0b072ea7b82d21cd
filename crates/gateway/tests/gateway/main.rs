//! The HTTP face: access, bad input, browsers and the OpenAPI document.
#![cfg(test)]

mod access;
mod bad_input;
mod browsers;
mod junk;
mod openapi;

/// `path`, with each `{name}` segment replaced by what `value` gives for that name.
fn fill(path: &str, mut value: impl FnMut(&str) -> String) -> String {
    let fill = |segment: &str| match segment.strip_prefix('{') {
        Some(name) => value(name.trim_end_matches('}')),
        None => segment.to_owned(),
    };
    path.split('/').map(fill).collect::<Vec<_>>().join("/")
}
