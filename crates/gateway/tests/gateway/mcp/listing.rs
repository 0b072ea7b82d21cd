use agentpay_store::operation::Method;
use agentpay_testkit::{App, json};

use super::tools;
use crate::check_snapshot;

#[test]
fn the_tools_are_those_of_the_snapshot() {
    let app = App::sandbox();
    let tools = tools(&app.agent("acme/bot", 0).key);
    assert_eq!(tools.len(), 31, "a tool names no operation");
    check_snapshot("docs/mcp-tools.json", &tools.into());
}

#[test]
fn each_tool_has_a_plain_schema_and_hints_that_fit_its_operation() {
    let app = App::sandbox();
    for tool in tools(&app.agent("acme/bot", 0).key) {
        let (schema, hints) = (&tool["inputSchema"], &tool["annotations"]);
        for unwanted in ["$ref", "$defs", "anyOf", "oneOf", "null", r#""type":["#, r#""x-"#] {
            assert!(!schema.to_string().contains(unwanted), "{unwanted} in {tool}");
        }
        let route = app.runtime.operations().iter().map(|it| it.route()).find(|it| tool["name"] == it.name).unwrap();
        let needs_key = schema["required"].as_array().is_some_and(|names| names.contains(&json!("idempotency_key")));
        assert!(!route.is_gated || hints["readOnlyHint"] == true || needs_key, "{tool}");
        assert!(!needs_key || (route.is_idempotent && hints["destructiveHint"] == true), "{tool}");
        assert_eq!(hints["readOnlyHint"], route.method == Method::Get || route.name == "check_payment", "{tool}");
    }
}

#[test]
fn a_key_is_offered_only_what_its_verbs_allow() {
    let app = App::sandbox();
    let owner = app.owner_of("acme/bot");
    let offered = |verbs: &[&str]| {
        let tools = tools(&owner.new_key(json!({ "verbs": verbs })));
        let sample = ["get_balance", "pay", "hold_escrow", "accept_quote", "put_file"];
        sample.into_iter().filter(|name| tools.iter().any(|tool| tool["name"] == *name)).collect::<Vec<_>>()
    };
    assert_eq!(offered(&["read", "pay"]), ["get_balance", "pay", "hold_escrow"]);
    assert_eq!(offered(&["escrow"]), ["hold_escrow"]);
    assert_eq!(offered(&["hire", "coordinate"]), ["accept_quote", "put_file"]);
    assert!(tools(&owner.new_key(json!({}))).iter().all(|tool| tool["annotations"]["readOnlyHint"] == true));
}
