//! File paths, prefixes, `Range` and the conditional headers.

use agentpay_testkit::property::{any_case, for_fewer};
use agentpay_testkit::{App, Client, Value, json};
use proptest::collection::vec;
use proptest::option;

use super::{AGENT, REQUESTS, escaped};

const CONTENT: &str = "0123456789abcdef";

/// A key, and the path of its space's files, of which `file` holds `CONTENT`.
fn space(app: &App) -> (Client, String) {
    let key = app.agent(AGENT, 0).key;
    let made = key.post("/api/spaces", json!({ "name": "shared" })).ok();
    let files = format!("/api/spaces/{}/files", made["space"]["id"].as_str().unwrap());
    key.send("PUT", &format!("{files}/file"), CONTENT).ok();
    (key, files)
}

#[test]
fn a_path_is_stored_as_it_was_sent_unless_a_segment_is_empty_dots_or_control() {
    let app = App::sandbox();
    let (key, files) = space(&app);
    let segment = proptest::prop_oneof![8 => "[a-cA %+?#*_.\\\\é💸]{1,4}", 1 => "|\\.|\\.\\.|a[\0\n\u{7f}\u{85}]"];
    for_fewer(REQUESTS, vec(segment, 2..4), |segments| {
        let is_sound = |it: &String| !["", ".", ".."].contains(&it.as_str()) && !it.chars().any(char::is_control);
        // The slashes are escaped too, or the client would resolve the dots.
        let path = segments.join("/");
        let written = key.send("PUT", &format!("{files}/{}", escaped(&path)), path.clone());
        if !segments.iter().all(is_sound) {
            written.invalid("path");
            return;
        }
        assert_eq!(written.ok()["file"]["path"], path);
        let url = format!("{files}/{}", segments.iter().map(|it| escaped(it)).collect::<Vec<_>>().join("/"));
        assert_eq!(key.get(&url).text, path);
        key.send("DELETE", &url, "").ok();
    });
}

#[test]
fn a_prefix_lists_the_paths_that_start_with_it_byte_for_byte() {
    let app = App::sandbox();
    let (key, files) = space(&app);
    let paths = ["%/a", "A/a", "_a", "a%", "a/_", "a/a", "aa", "file", "é/a", "💸a"];
    for path in paths {
        key.send("PUT", &format!("{files}/{}", escaped(path)), "").ok();
    }
    for_fewer(REQUESTS, ("/?", "([aA%_é💸][a%_/]?)?"), |(slash, prefix)| {
        let listed = key.get(&format!("{files}?prefix={slash}{}", escaped(&prefix))).ok();
        let listed: Value = listed["files"].as_array().unwrap().iter().map(|file| file["path"].clone()).collect();
        assert_eq!(listed, paths.into_iter().filter(|path| path.starts_with(&prefix)).collect::<Value>());
    });
}

#[test]
fn a_range_gives_the_bytes_whose_positions_it_names() {
    let app = App::sandbox();
    let (key, files) = space(&app);
    let end = || option::weighted(0.7, 0..20_usize);
    for_fewer(REQUESTS / 2, (any_case("bytes"), end(), end(), " ?"), |(unit, first, last, space)| {
        let [from, to] = [first, last].map(|end| end.map(|it| it.to_string()).unwrap_or_default());
        let reply = key.with("range", &format!("{unit}={space}{from}-{to}")).get(&format!("{files}/file"));
        let is_named = |at: &usize| match first {
            Some(first) => *at >= first && last.is_none_or(|last| *at <= last),
            None => last.is_some_and(|length| at + length >= CONTENT.len()),
        };
        let named: Vec<_> = (0..CONTENT.len()).filter(is_named).collect();
        let is_malformed = first.or(last).is_none() || first.zip(last).is_some_and(|(first, last)| first > last);
        match named.first().zip(named.last()) {
            _ if is_malformed => assert_eq!((reply.status, &*reply.text), (200, CONTENT)),
            None => assert_eq!((reply.status, reply.header("content-range")), (416, Some("bytes */16"))),
            Some((first, last)) => {
                assert_eq!((reply.status, Some(&*reply.text)), (206, CONTENT.get(*first..=*last)));
                assert_eq!(reply.header("content-range").unwrap(), format!("bytes {first}-{last}/16"));
            }
        }
    });
}

#[test]
fn any_other_range_gives_some_of_the_file_or_416() {
    let app = App::sandbox();
    let (key, files) = space(&app);
    for_fewer(REQUESTS, "(bytes=|items=)?([0-9]{0,22}-[0-9]{0,22}|[-0-9,+ ]{0,8}|[ -~]{0,8})", |range| {
        let reply = key.with("range", &range).get(&format!("{files}/file"));
        assert!(reply.status == 416 || ([200, 206].contains(&reply.status) && CONTENT.contains(&reply.text)));
    });
}

#[test]
fn if_match_compares_tags_strongly_and_if_none_match_weakly() {
    let app = App::sandbox();
    let (key, files) = space(&app);
    for_fewer(REQUESTS, (vec(("(W/)?", "1|2|11|01", "\"?"), 1..4), " ?, ?"), |(tags, comma)| {
        let written: Vec<_> = tags.iter().map(|(weak, tag, quote)| format!("{weak}{quote}{tag}{quote}")).collect();
        let status = |header| key.with(header, &written.join(&comma)).get(&format!("{files}/file")).status;
        let ours = || tags.iter().filter(|(_, tag, _)| tag == "1");
        assert_eq!(status("if-match"), if ours().any(|(weak, ..)| weak.is_empty()) { 200 } else { 412 });
        assert_eq!(status("if-none-match"), if ours().count() > 0 { 304 } else { 200 });
    });
}
