use agentpay_core::input::{AnyAccount, Clipped, Text};
use agentpay_core::{AgentId, AgentPattern, ObjectId};
use serde_json::{from_value, json};

#[test]
fn an_agent_id_is_two_names_around_one_slash() {
    for id in ["acme/vision-bot", "A.b_c/1"] {
        assert_eq!(id.parse::<AgentId>().unwrap().as_str(), id);
    }
    for id in ["", "acme", "acme/", "/bot", "a/b/c", "a b/c", "acmé/bot", "a/b\0", "a/*"] {
        assert!(id.parse::<AgentId>().is_err(), "{id:?}");
    }
}

#[test]
fn an_agent_id_has_at_most_200_characters() {
    let parses = |length: usize| format!("a/{}", "b".repeat(length - 2)).parse::<AgentId>().is_ok();
    assert_eq!([200, 201].map(parses), [true, false]);
}

#[test]
fn ids_that_differ_in_case_are_two_accounts_with_one_folded_form() {
    let [upper, lower] = ["Acme/Bot", "acme/bot"].map(|id| id.parse::<AgentId>().unwrap());
    assert_ne!(upper, lower);
    assert_eq!(upper.folded(), lower.folded());
}

#[test]
fn a_reserved_id_can_be_looked_up_but_never_be_a_party() {
    for id in ["system/escrow", "SYSTEM/x", "x402/base", " X402/a"] {
        assert!(from_value::<AgentId>(json!(id)).is_err(), "{id}");
        assert!(from_value::<AnyAccount>(json!(id)).unwrap().is_reserved(), "{id}");
    }
    assert!(!from_value::<AgentId>(json!("systems/bot")).unwrap().is_reserved());
}

#[test]
fn ordered_ids_sort_as_they_were_made_and_keep_their_prefix() {
    let ids: Vec<_> = (0..1000).map(|_| ObjectId::ordered("esc")).collect();
    assert!(ids.is_sorted_by(|earlier, later| earlier < later));
    assert!(ids.iter().all(|id| id.as_str().starts_with("esc_")));
    assert!(!(0..100).map(|_| ObjectId::unguessable("rcpt")).is_sorted());
}

#[test]
fn a_pattern_covers_an_id_an_owner_or_a_glob_in_any_case() {
    let matches = |pattern: &str, id: &str| pattern.parse::<AgentPattern>().unwrap().matches(&id.parse().unwrap());
    for pattern in ["vendor/api", "VENDOR/", "vendor", "vendor/*", "*/a*", "*", "vend*/", "*/"] {
        assert!(matches(pattern, "Vendor/API"), "{pattern}");
    }
    for pattern in ["vendor/api", "vendor/", "vendor", "vendor/*", "*/ap", "*dor/"] {
        assert!(!matches(pattern, "vendor-evil/api"), "{pattern}");
    }
    assert!(!matches("vendor/api", "vendor/api2"));
}

#[test]
fn a_pattern_that_could_match_nothing_is_refused() {
    for pattern in ["", "/bot", "a/b/c", "a b", "bot?", "https://example.com"] {
        assert!(pattern.parse::<AgentPattern>().is_err(), "{pattern}");
    }
}

#[test]
fn text_is_measured_in_characters_and_never_holds_a_nul() {
    assert_eq!(&*"ééé€".parse::<Clipped<3>>().unwrap(), "ééé");
    assert_eq!(["ééé", "éééé", "a\0"].map(|text| text.parse::<Text<3>>().is_ok()), [true, false, false]);
    assert!("a\0".parse::<Clipped<3>>().is_err());
}
