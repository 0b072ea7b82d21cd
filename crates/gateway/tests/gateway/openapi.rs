use std::collections::BTreeSet;
use std::{env, fs};

use agentpay_testkit::App;

const SNAPSHOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/openapi.json");

#[test]
fn the_served_document_is_the_one_in_docs() {
    let served = format!("{:#}\n", App::sandbox().anyone.get("/openapi.json").json);
    if env::var("UPDATE_SNAPSHOTS").is_ok_and(|value| value == "1") {
        fs::write(SNAPSHOT, &served).unwrap();
    }
    let is_current = fs::read_to_string(SNAPSHOT).unwrap() == served;
    assert!(is_current, "docs/openapi.json is out of date; run this test with UPDATE_SNAPSHOTS=1");
}

#[test]
fn the_document_has_each_route_of_the_index_once_and_no_dangling_reference() {
    let app = App::sandbox();
    let reply = app.anyone.get("/openapi.json");
    assert_eq!(reply.json["openapi"], "3.1.0");

    let mut names = BTreeSet::new();
    for endpoint in app.anyone.get("/").ok()["endpoints"].as_array().unwrap() {
        let (method, path) = endpoint.as_str().unwrap().split_once(' ').unwrap();
        let described = &reply.json["paths"][path][method.to_lowercase()];
        assert!(described["summary"].as_str().is_some_and(|it| !it.is_empty()), "{endpoint} has no summary");
        assert!(names.insert(described["operationId"].to_string()), "{endpoint} repeats a name");
    }
    assert!(names.contains("\"pay\""));
    for rest in reply.text.split(r##""$ref":"#"##).skip(1) {
        let pointer = rest.split('"').next().unwrap();
        assert!(reply.json.pointer(pointer).is_some(), "nothing at {pointer}");
    }
}
