mod basics;
mod uploads;

use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::Duration;
use std::{env, fs};

use agentpay_testkit::json;
use futures_util::TryStreamExt;
use object_store::ObjectStore;
use object_store::aws::AmazonS3Builder;

use crate::{Team, text};

/// The bucket's name, its key's id and that key's secret, as `scripts/with-s3` sets them.
const S3_NAME: &str = "agentpay-tests";

fn s3_endpoint() -> Option<String> {
    env::var("AGENTPAY_TEST_S3").ok()
}

fn team(settings: &[(&str, &str)]) -> Team {
    let Some(endpoint) = s3_endpoint() else { return Team::with(settings) };
    let s3 = [
        ("COORDINATION__S3__ENDPOINT", endpoint.as_str()),
        ("COORDINATION__S3__BUCKET", S3_NAME),
        ("COORDINATION__S3__ACCESS_KEY_ID", S3_NAME),
        ("COORDINATION__S3__SECRET_ACCESS_KEY", S3_NAME),
    ];
    Team::with(&[&s3, settings].concat())
}

/// How many stored objects have this size. Tests share the bucket, so each uses sizes of its own.
fn objects_of_size(team: &Team, size: usize) -> usize {
    let sizes: Vec<u64> = match s3_endpoint() {
        Some(endpoint) => {
            let bucket = AmazonS3Builder::new().with_endpoint(endpoint).with_allow_http(true).with_bucket_name(S3_NAME);
            let bucket = bucket.with_access_key_id(S3_NAME).with_secret_access_key(S3_NAME).build().unwrap();
            team.app.block_on(bucket.list(None).map_ok(|object| object.size).try_collect()).unwrap()
        }
        None => {
            let files = fs::read_dir(team.app.storage.folder().join("files")).unwrap();
            files.map(|file| file.unwrap().metadata().unwrap().len()).collect()
        }
    };
    sizes.into_iter().filter(|it| usize::try_from(*it) == Ok(size)).count()
}

/// A `PUT` by the worker whose path is sent as it is given, and whose body the test sends in its own time.
struct RawPut {
    socket: TcpStream,
    key_id: String,
}

impl RawPut {
    fn begin(team: &Team, path: &str, headers: &str) -> Self {
        let made = team.worker.owner.post("/api/me/keys", json!({ "preset": "full" })).ok();
        let mut socket = TcpStream::connect(team.app.url.trim_start_matches("http://")).unwrap();
        socket.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        let (path, key) = (team.file(path), text(&made["key"]));
        let head = format!("PUT {path} HTTP/1.1\r\nHost: test\r\nAuthorization: Bearer {key}\r\n{headers}\r\n\r\n");
        socket.write_all(head.as_bytes()).unwrap();
        Self { socket, key_id: text(&made["id"]).to_owned() }
    }

    fn send(&mut self, bytes: &str) -> &mut Self {
        self.socket.write_all(bytes.as_bytes()).unwrap();
        self
    }

    /// The reply's status and code, such as `409 lease_lost`.
    fn outcome(&mut self) -> String {
        let mut reply = String::new();
        while !reply.ends_with('}') {
            let mut buffer = [0; 4096];
            let length = self.socket.read(&mut buffer).unwrap();
            assert!(length > 0, "{reply}");
            reply.push_str(str::from_utf8(&buffer[..length]).unwrap());
        }
        let body: serde_json::Value = serde_json::from_str(reply.split_once("\r\n\r\n").unwrap().1).unwrap();
        format!("{} {}", reply.split(' ').nth(1).unwrap(), body["code"].as_str().unwrap_or("ok"))
    }
}
