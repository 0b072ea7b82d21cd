//! Uploads that take time, break off or leave bytes behind.

use std::fs;

use agentpay_testkit::{App, json, wait_until};
use ring::digest::{SHA256, digest};

use super::{RawPut, objects_of_size, s3_endpoint, team};
use crate::{Team, WORKER, holding, new_space, text};

const MIB: usize = 1024 * 1024;

/// Begins an upload of four bytes in a space that has had none, and waits until it is admitted.
fn admitted(team: &Team, headers: &str) -> RawPut {
    let mut put = RawPut::begin(team, "out/result", &format!("Content-Length: 4{headers}"));
    put.send("ha");
    wait_until("the upload to be admitted", || team.app.storage.contains("obj_").then_some(()));
    put
}

#[test]
fn a_file_of_several_parts_arrives_whole_without_a_declared_length() {
    let team = team(&[]);
    let bytes: String = (0..11 * MIB / 1024).map(|n| format!("{n:1024}")).collect();
    let mut put = RawPut::begin(&team, "big", "Transfer-Encoding: chunked");
    assert_eq!(put.send(&format!("{:x}\r\n{bytes}\r\n0\r\n\r\n", bytes.len())).outcome(), "200 ok");
    let read = team.owner.key.get(&team.file("big"));
    assert_eq!(read.header("x-content-sha256").unwrap(), hex::encode(digest(&SHA256, bytes.as_bytes())));
    assert!(read.text == bytes);
}

#[test]
fn an_upload_that_is_cut_off_leaves_the_old_version_whole() {
    let team = team(&[]);
    team.put(&team.owner.key, "plan", "old").ok();
    let part = "x".repeat(6 * MIB);
    RawPut::begin(&team, "plan", &format!("Content-Length: {}", 7 * MIB)).send(&part);
    RawPut::begin(&team, "plan", "Transfer-Encoding: chunked").send(&format!("{:x}\r\n{part}\r\n", part.len()));
    // Only an upload that has been given up is due for collection this soon.
    let loose = |tx: &mut agentpay_store::Tx| {
        use diesel::{RunQueryDsl, dsl::sql, sql_types::BigInt};
        let soon = format!("(SELECT count(*) FROM loose_objects WHERE collect_at <= {})", tx.now().millis() + 60_000);
        tx.query(|db| diesel::select(sql::<BigInt>(&soon)).get_result::<i64>(db))
    };
    let database = team.app.runtime.queue().database();
    wait_until("both uploads to be given up", || (database.read(loose).unwrap() == 2).then_some(()));

    let read = team.owner.key.get(&team.file("plan"));
    assert_eq!((read.text.as_str(), read.header("etag")), ("old", Some("\"1\"")));
    assert_eq!(team.owner.key.get(&team.space).ok()["usage"]["bytes"], 3);
    assert_eq!([5 * MIB, 6 * MIB].map(|size| objects_of_size(&team, size)), [0, 0]);
    team.app.advance(60);
    assert_eq!(database.read(loose).unwrap(), 0);
}

#[test]
fn an_oversize_upload_is_refused_before_it_has_all_arrived() {
    let usual = team(&[]);
    let declared = format!("Content-Length: {}", 64 * MIB + 1);
    assert_eq!(RawPut::begin(&usual, "big", &declared).outcome(), "413 file_too_large");
    let small = team(&[("COORDINATION__MAX_FILE_BYTES", "15")]);
    let mut chunked = RawPut::begin(&small, "big", "Transfer-Encoding: chunked");
    assert_eq!(chunked.send("10\r\n0123456789abcdef\r\n").outcome(), "413 file_too_large");
}

#[test]
fn a_key_revoked_during_an_upload_writes_nothing() {
    let team = team(&[]);
    let mut put = admitted(&team, "");
    team.worker.owner.post("/api/me/keys/revoke", json!({ "id": put.key_id })).ok();
    assert_eq!(put.send("lf").outcome(), "401 unauthorized");
    team.owner.key.get(&team.file("out/result")).refused(404, "not_found");
}

#[test]
fn a_member_removed_during_an_upload_writes_nothing() {
    let team = team(&[]);
    let mut put = admitted(&team, "");
    team.admit(json!({ "repo": WORKER, "access": "none" })).ok();
    assert_eq!(put.send("lf").outcome(), "404 not_found");
}

#[test]
fn a_lease_lost_during_an_upload_writes_nothing() {
    let team = team(&[]);
    let acquire = |key| team.lock(key, "job", "acquire", json!({ "guard_prefix": "out/" })).ok();
    let mut put = admitted(&team, &format!("\r\nX-Lease-Id: {}", text(&acquire(&team.worker.key)["lease_id"])));
    team.app.pass_time(60);
    team.put(&holding(&team.owner.key, &acquire(&team.owner.key)), "out/result", "mine").ok();
    assert_eq!(put.send("lf").outcome(), "409 lease_lost");
    assert_eq!(team.owner.key.get(&team.file("out/result")).text, "mine");
}

#[test]
fn an_upload_whose_object_was_given_up_for_lost_is_not_kept() {
    let team = team(&[]);
    let mut put = admitted(&team, "");
    team.app.advance(24 * 3600);
    assert_eq!(put.send("lf").outcome(), "408 upload_stalled");
}

#[test]
fn equal_bytes_are_stored_once_and_collected_when_no_file_has_them() {
    let team = team(&[]);
    let (key, [first, second]) = (&team.owner.key, [4001, 4002].map(|size| "x".repeat(size)));
    let stored_soon = || {
        team.app.advance(60);
        [4001, 4002].map(|size| objects_of_size(&team, size))
    };
    for path in ["a", "b", "b"] {
        team.put(key, path, &first).ok();
    }
    assert_eq!(stored_soon(), [1, 0]);
    team.put(key, "a", &second).ok();
    assert_eq!((stored_soon(), key.get(&team.file("b")).text), ([1, 1], first.clone()));
    key.send("DELETE", &team.file("b"), "").ok();
    team.put(key, "c", &first).ok();
    assert_eq!((stored_soon(), key.get(&team.file("c")).text), ([1, 1], first));
    key.send("DELETE", &team.file("c"), "").ok();
    assert_eq!(stored_soon(), [0, 1]);
    key.send("DELETE", &team.space, "").ok();
    assert_eq!(stored_soon(), [0, 0]);
    assert_eq!(team.app.storage.folder().join("files").exists(), s3_endpoint().is_none());
}

#[test]
fn what_a_crash_left_in_the_folder_is_collected() {
    let app = App::sandbox();
    let folder = app.storage.folder().join("files");
    fs::create_dir(&folder).unwrap();
    fs::write(folder.join("obj_half#1"), "half").unwrap();
    fs::write(folder.join("obj_whole"), "whole").unwrap();
    app.storage.tamper("INSERT INTO loose_objects VALUES ('obj_half', 1), ('obj_whole', 1), ('obj_never', 1)");
    app.run_scheduler();
    assert_eq!(fs::read_dir(folder).unwrap().count(), 0);
}

#[test]
fn a_write_that_storage_refuses_is_503_and_leaves_no_file() {
    let app = App::sandbox();
    fs::write(app.storage.folder().join("files"), "not a folder").unwrap();
    let key = app.agent("acme/bot", 0).key;
    let file = format!("{}/files/plan", new_space(&key));
    key.send("PUT", &file, "x").refused(503, "unavailable");
    key.get(&file).refused(404, "not_found");
}
