use agentpay_testkit::provider::{Provider, Repo};
use agentpay_testkit::{Client, Response, json};

use crate::{BOT, FORGES, assert_has, scan, signed_in_at};

const JSON: &str = "{\n  \"capabilities\": [\"model/vision\", \"api:tool\"]\n}\n";
const TEXT: &str = "# What it does\nmodel/vision\napi:tool\n";
const TOML: &str = "name = \"bot\"\n[vars]\nAP_CAPABILITIES = \"model/vision, api:tool\"\n";
const FILES: [(&str, &str); 7] = [
    (".agentpay/capabilities.json", JSON),
    ("agentpay.capabilities.json", JSON),
    ("AP-Capabilities.json", JSON),
    ("AP-Capabilities", TEXT),
    (".agentpay/capabilities", TEXT),
    ("CAPABILITIES", TEXT),
    ("wrangler.toml", TOML),
];

fn scan_file(forge: &Provider, ada: &Client, provider: &str, path: &str, content: impl Into<Vec<u8>>) -> Response {
    forge.state().repos = vec![Repo::of("ada", BOT).with_file(path, content)];
    scan(ada, provider, BOT)
}

#[test]
fn the_first_of_the_seven_files_that_exists_is_read() {
    for name in FORGES {
        let (_app, forge, ada) = signed_in_at(name);
        let mut repo = Repo::of("ada", BOT);
        for (path, content) in FILES.into_iter().rev() {
            repo = repo.with_file(path, content);
            forge.state().repos = vec![repo.clone()];
            let tags = json!(["model/vision", "api:tool", format!("vcs:{name}")]);
            assert_has(&scan(&ada, name, BOT).ok(), json!({ "source": path, "capabilities": tags }));
        }
    }
}

#[test]
fn a_file_as_people_save_it_gives_the_tags_of_a_clean_one() {
    let (_app, forge, ada) = signed_in_at("github");
    let resaved = [FILES[0], FILES[5], FILES[6]].into_iter().flat_map(|(path, clean)| {
        let (crlf, spaced) = (clean.replace('\n', "\r\n"), clean.replace('\n', " \n\n\t"));
        [format!("\u{feff}{crlf}"), crlf, spaced, clean.to_uppercase()].map(|content| (path, content))
    });
    let retyped = [
        (FILES[0].0, r#"["model/vision", " API: tool", "", "model/vision"]"#),
        (FILES[0].0, r#"{"name": "bot", "capabilities": "model/vision api:tool"}"#),
        ("CAPABILITIES", "# Tags\r- model/vision # for OCR\r* \"api:tool\""),
        ("CAPABILITIES", "model/vision;\u{a0}api:tool,"),
        ("wrangler.toml", "capabilities = [\n  'model/vision', # for OCR\n  'api:tool',\n]\nsince = 2026-01-02"),
        ("wrangler.toml", "# capabilities = ['old']\n[agentpay]\ncapabilities = ['model/vision', 'api:tool']"),
    ];
    for (path, content) in resaved.chain(retyped.map(|(path, content)| (path, content.to_owned()))) {
        let scanned = scan_file(&forge, &ada, "github", path, content.clone()).ok();
        assert_eq!(scanned["capabilities"], json!(["model/vision", "api:tool", "vcs:github"]), "{content:?}");
    }
}

#[test]
fn a_folder_or_a_wrangler_file_that_declares_nothing_is_passed_over() {
    let (_app, forge, ada) = signed_in_at("github");
    for (path, content) in [("CAPABILITIES/README.md", "ocr"), ("wrangler.toml", "name = 'bot'")] {
        let scanned = scan_file(&forge, &ada, "github", path, content).ok();
        assert_has(&scanned, json!({ "source": null, "capabilities": ["vcs:github"] }));
    }
}

#[test]
fn a_broken_file_is_named_and_leaves_the_listing_as_it_was() {
    let (app, forge, ada) = signed_in_at("github");
    scan_file(&forge, &ada, "github", "CAPABILITIES", "ocr").ok();
    let broken: [(&str, &[u8], &str); 6] = [
        (FILES[0].0, b"{\n\"capabilities\": [\"ocr\",]}", "line 2"),
        (FILES[1].0, b"{\"skills\": []}", "must have the form"),
        (FILES[2].0, b"{\"capabilities\": [{\"name\": \"ocr\"}]}", "as strings"),
        ("CAPABILITIES", b"\xff\xfeo\0c\0r\0", "UTF-8"),
        ("wrangler.toml", b"name = 'bot'\n\ncapabilities = ['ocr' 'pdf']", "line 3"),
        ("wrangler.toml", b"capabilities = 7", "as strings"),
    ];
    for (path, content, words) in broken {
        let refusal = scan_file(&forge, &ada, "github", path, content).refused(400, "capability_file_invalid");
        let message = refusal["error"].as_str().unwrap();
        assert!(refusal["file"] == path && message.starts_with(path) && message.contains(words), "{refusal}");
    }
    assert_eq!(app.anyone.get("/api/agents").ok()["agents"][0]["capabilities"], json!(["ocr", "vcs:github"]));
}

#[test]
fn a_file_may_be_256_kib_and_no_more() {
    for name in FORGES {
        let (_app, forge, ada) = signed_in_at(name);
        let of_size = |bytes: usize| scan_file(&forge, &ada, name, "CAPABILITIES", " ".repeat(bytes - 3) + "ocr");
        assert_eq!(of_size(256 << 10).ok()["capabilities"][0], "ocr");
        for bytes in [(256 << 10) + 1, 3 << 20] {
            let refusal = of_size(bytes).refused(400, "capability_file_invalid");
            assert_eq!(refusal["error"], "CAPABILITIES is over 256 KiB");
        }
    }
}

#[test]
fn forty_tags_of_64_characters_are_kept_and_the_forges_is_always_one() {
    let (_app, forge, ada) = signed_in_at("gitlab");
    for (declared, truncated) in [(39, false), (40, true), (3000, true)] {
        let tags: Vec<_> = (0..declared).map(|n| format!("{n:x<70}")).collect();
        let scanned = scan_file(&forge, &ada, "gitlab", "CAPABILITIES", tags.join("\n")).ok();
        let expected: Vec<_> = (0..39).map(|n| format!("{n:x<64}")).chain(["vcs:gitlab".into()]).collect();
        assert_has(&scanned, json!({ "capabilities": expected, "truncated": truncated }));
    }
}
