use agentpay_testkit::App;

#[test]
fn the_reference_shows_every_operation_and_loads_nothing_from_elsewhere() {
    let app = App::live();
    let page = app.anyone.get("/docs");
    assert_eq!(page.header("content-type"), Some("text/html; charset=utf-8"));
    assert_eq!(page.header("content-security-policy"), Some("default-src 'none'; style-src 'self'"));
    assert!(!page.text.contains("<script") && !page.text.contains(" src="));

    let section = |name: &str| {
        let rest = page.text.split_once(&format!(r#"id="{name}""#)).unwrap_or_else(|| panic!("no {name}")).1;
        rest.split_once("</details>").unwrap().0
    };
    for operation in app.runtime.operations() {
        assert!(section(operation.route().name).contains("<code>internal_error</code>"));
    }
    for shown in ["a key with <code>pay</code>", "Idempotency-Key", "to_repo", "receipt_id", "insufficient_funds"] {
        assert!(section("pay").contains(shown), "{shown}");
    }
    for link in page.text.split(r#"href=""#).skip(1).map(|rest| rest.split('"').next().unwrap()) {
        match link.strip_prefix('#') {
            Some(id) => assert_eq!(page.text.matches(&format!(r#" id="{id}""#)).count(), 1, "{link}"),
            None => assert_eq!(app.anyone.get(&format!("/{link}")).status, 200, "{link}"),
        }
    }
}
