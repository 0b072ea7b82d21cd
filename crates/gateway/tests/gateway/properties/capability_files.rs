//! The files that a scan reads, from a forge on loopback.

use agentpay_testkit::property::for_fewer;
use agentpay_testkit::provider::{Account, Provider, Repo};
use agentpay_testkit::{App, Response, json};
use proptest::collection::{btree_set, vec};
use proptest::prelude::*;
use proptest::sample::select;

use super::{AGENT, REQUESTS};

const FILES: [&str; 3] = [".agentpay/capabilities.json", "AP-Capabilities", "wrangler.toml"];

fn scanner() -> (App, impl Fn(&str, Vec<u8>) -> Response) {
    let (app, [forge]) = Provider::with_app(["github"], &[]);
    let ada = forge.sign_in(&app, &Account::new(1, "ada"));
    (app, move |path: &str, content: Vec<u8>| {
        forge.state().repos = vec![Repo::of("ada", AGENT).with_file(path, content)];
        ada.post("/api/agents/scan", json!({ "repo": AGENT, "provider": "github" }))
    })
}

#[test]
fn tags_are_the_same_in_every_format_however_it_was_saved() {
    let (_app, scan) = scanner();
    let saving = ("\u{feff}?", "\n|\r\n", any::<bool>());
    let text_joint = ", ?|;| |\t|\n+| # [a-z, ]{0,9}\n|\n- ";
    for_fewer(REQUESTS, (btree_set("[a-z][a-z0-9_./-]{0,9}", 1..6), 0..5, text_joint, saving), |sent| {
        let (tags, format, joint, (mark, line_end, is_shouted)) = sent;
        let mut tags = Vec::from_iter(tags);
        let (path, content) = match format {
            0 => (FILES[0], format!("{:#}", json!({ "capabilities": tags }))),
            1 => (FILES[0], json!([&tags[..], &tags[..]].concat()).to_string()),
            2 => (FILES[1], tags.join(&joint)),
            3 => (FILES[2], format!("name = 'bot'\n[agentpay]\ncapabilities = {:#}\n", json!(tags))),
            _ => (FILES[2], format!("[vars]\nap_capabilities = '{}'\n", tags.join(", "))),
        };
        let content = mark + &content.replace('\n', &line_end);
        let scanned = scan(path, if is_shouted { content.to_uppercase() } else { content }.into()).ok();
        tags.push("vcs:github".into());
        assert_eq!(scanned["capabilities"], json!(tags));
    });
}

#[test]
fn any_bytes_give_clean_tags_or_a_refusal_that_names_the_file() {
    let (_app, scan) = scanner();
    let text = "(capabilities ?=|\\{\"capabilities\":)?[\\[\\]{}\"',#=\na-cA-Cé\0 ]{0,20}";
    for_fewer(
        REQUESTS,
        (select(FILES.to_vec()), prop_oneof![vec(any::<u8>(), 0..20), text.prop_map(Vec::from)]),
        |sent| {
            let (path, bytes) = sent;
            let reply = scan(path, bytes);
            let Some(tags) = reply.json["capabilities"].as_array() else {
                return assert_eq!(reply.refused(400, "capability_file_invalid")["file"], path);
            };
            let mut letters = tags.iter().flat_map(|tag| tag.as_str().unwrap().chars());
            assert!(letters.all(|it| matches!(it, 'a'..='z' | '0'..='9' | '_' | '.' | ':' | '/' | '-')), "{tags:?}");
        },
    );
}
