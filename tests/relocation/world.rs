//! A deployment that holds one of everything, and what must be true of it wherever it goes.

use std::collections::BTreeMap;
use std::fs;
use std::sync::Arc;

use agentpay_testkit::{App, Response, Storage, Value, json};
use serde::{Deserialize, Serialize};

use crate::node::Node;
use crate::server::{Reply, decode, encode, serve};
use crate::wallet::{USDC, authorization_in};
use crate::{BUYER, NETWORK, SELLER};

const SCRIPT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/relocation/world.txt");
const YEAR: u64 = 365 * 86_400;
/// The chain never mines this one, so it stays open until it expires.
const UNMINED: &str = r#"buyer POST /api/x402/withdraw
    {"amount":3,"network":"eip155:84532","address":"0x5aAeb6053F3E94C9b9A09f33669435E7Ef1BeAed"}"#;

/// Each call is a line of the script, with its names filled in.
#[derive(Default, Deserialize, Serialize)]
pub(crate) struct Expectations {
    /// Keys and cookies, by their callers' names.
    pub(crate) callers: BTreeMap<String, String>,
    pub(crate) checks: Vec<(String, Value)>,
    endings: Vec<String>,
    pub(crate) afterwards: Vec<(String, Value)>,
}

/// A gateway and its chain.
pub(crate) struct World {
    pub(crate) app: App,
    node: Node,
}

impl World {
    /// Opens what `storage` holds. No webhook may be sent, since its receiver is gone.
    pub(crate) fn open(storage: &Arc<Storage>, settings: &[(&str, &str)]) -> Self {
        let (node, [treasury, relayer]) = (Node::start(), ["1", "2"].map(|digit| digit.repeat(64)));
        let ours = [
            ("SERVER__PUBLIC_URL", "https://pay.example.com"),
            ("X402__BASE__NETWORK", NETWORK),
            ("X402__BASE__RPC_URL", &node.url),
            ("X402__BASE__TREASURY_KEY", &treasury),
            ("X402__BASE__RELAYER_KEY", &relayer),
            ("X402__WAIT_SECONDS", "0"),
        ];
        Self { app: App::on(Arc::clone(storage), &[&ours, settings].concat()), node }
    }

    /// Runs the script on empty `storage`. What it leaves open is still open.
    pub(crate) fn create(storage: &Arc<Storage>, settings: &[(&str, &str)]) -> (Self, Expectations) {
        let loopback =
            ["WEBHOOKS__ALLOW_HOSTS", "X402__ALLOW_HOSTS", "SERVICES__ALLOW_HOSTS"].map(|it| (it, "127.0.0.1"));
        let world = Self::open(storage, &[&loopback, settings].concat());
        let mut expected = Expectations::default();
        let mut names = BTreeMap::from([("webhook".to_owned(), serve(|_| Some(Reply::new(200, ""))))]);
        names.insert("website".to_owned(), serve(|_| Some(Reply::new(200, "The report."))));
        names.insert("paywall".to_owned(), serve_paywall(world.node.clone()));
        for paragraph in fs::read_to_string(SCRIPT).unwrap().split("\n\n") {
            if paragraph.contains("\nend ") {
                world.run(paragraph, true, &mut names, &mut expected);
            }
            world.run(paragraph, false, &mut names, &mut expected);
        }
        world.app.runtime.sign_in_link(&"buyer@example.com".parse().unwrap()).unwrap();
        world.node.state().is_mining = false;
        assert_eq!(world.call(UNMINED, &expected.callers).status, 202);
        expected.checks = world.replies(&expected.checks, &expected.callers);
        (world, expected)
    }

    fn run(&self, paragraph: &str, ends_now: bool, names: &mut BTreeMap<String, String>, expected: &mut Expectations) {
        for line in paragraph.lines().filter(|line| !line.starts_with('#')) {
            let line =
                names.iter().fold(line.to_owned(), |line, (name, value)| line.replace(&format!("${name}"), value));
            let (line, captures) = line.split_once(" -> ").unwrap_or((&line, ""));
            let reply = match line.split_once(' ').unwrap() {
                ("check", call) => {
                    expected.checks.push((call.to_owned(), Value::Null));
                    continue;
                }
                ("after", call) => {
                    expected.afterwards.push((call.to_owned(), Value::Null));
                    continue;
                }
                ("end", call) if !ends_now => {
                    expected.endings.push(call.to_owned());
                    continue;
                }
                ("end", call) => self.succeed(call, &expected.callers),
                ("refused", call) => self.call(call, &expected.callers).refused(403, "approval_required"),
                _ => self.succeed(line, &expected.callers),
            };
            for (name, pointer) in captures.split(' ').filter_map(|capture| capture.split_once('=')) {
                let value = reply.pointer(pointer).and_then(Value::as_str);
                let value = value.unwrap_or_else(|| panic!("{line}: no {pointer} in {reply}"));
                let is_caller = ["/key", "/session_token"].contains(&pointer);
                if is_caller { &mut expected.callers } else { &mut *names }.insert(name.to_owned(), value.to_owned());
            }
        }
    }

    /// Ends what is open, and notes how that leaves things.
    pub(crate) fn complete(&self, expected: &mut Expectations) {
        self.end_everything(expected);
        expected.afterwards = self.replies(&expected.afterwards, &expected.callers);
    }

    /// Audits, reads everything back, ends what is open, and pays.
    pub(crate) fn verify(&self, expected: &Expectations) {
        assert_eq!(self.app.runtime.audit().unwrap(), Vec::<String>::new());
        let replies = self.compare(&expected.checks, &expected.callers);
        let reply_to = |words| &replies.iter().find(|(call, _)| call.contains(words)).unwrap().1;
        assert_eq!(reply_to("/api/receipt/verify")["valid"], true);
        assert_eq!(reply_to("idempotency_key")["replayed"], true);
        assert_eq!(reply_to("plan.md"), "The plan.");

        self.end_everything(expected);
        self.compare(&expected.afterwards, &expected.callers);

        let micros =
            || self.app.balances([BUYER, SELLER]).map(|it| it.parse::<agentpay_core::Money>().unwrap().micros());
        let [buyer, seller] = micros();
        self.succeed(&format!("key POST /api/pay {}", json!({ "to_repo": SELLER, "amount": 1 })), &expected.callers);
        assert_eq!(micros(), [buyer - 1_000_000, seller + 1_000_000]);
    }

    pub(crate) fn end_everything(&self, Expectations { callers, endings, .. }: &Expectations) {
        endings.iter().for_each(|call| drop(self.succeed(call, callers)));
        let mut chain = self.node.state();
        chain.is_mining = false;
        (0..10).for_each(|_| chain.skip(YEAR));
        drop(chain);
        self.app.advance(60);
        for caller in ["buyer", "seller", "judge"] {
            let agents = self.succeed(&format!("{caller} GET /api/me/agents"), callers);
            assert_eq!(agents["agents"][0]["held"], 0, "{agents}");
        }
    }

    fn compare(&self, expected: &[(String, Value)], callers: &BTreeMap<String, String>) -> Vec<(String, Value)> {
        let replies = self.replies(expected, callers);
        for ((call, expected), (_, reply)) in expected.iter().zip(&replies) {
            // An upgrade may retire the signing keys, and newer ones are listed first.
            let keys = reply["keys"].as_array().zip(expected["keys"].as_array()).filter(|_| call.contains("jwks"));
            let is_kept = keys.map_or_else(|| includes(reply, expected), |(listed, old)| listed.ends_with(old));
            assert!(is_kept, "{call}\nexpected {expected}\n     got {reply}");
        }
        replies
    }

    fn replies(&self, calls: &[(String, Value)], callers: &BTreeMap<String, String>) -> Vec<(String, Value)> {
        calls.iter().map(|(call, _)| (call.clone(), self.succeed(call, callers))).collect()
    }

    pub(crate) fn succeed(&self, call: &str, callers: &BTreeMap<String, String>) -> Value {
        let Response { status, text, mut json, .. } = self.call(call, callers);
        assert_eq!(status, 200, "{call}: {text}");
        let Some(fields) = json.as_object_mut() else { return text.into() };
        fields.retain(|name, _| name != "latency_ms");
        json
    }

    pub(crate) fn call(&self, call: &str, callers: &BTreeMap<String, String>) -> Response {
        let mut parts = call.splitn(4, [' ', '\n']);
        let [caller, method, path, body] = std::array::from_fn(|_| parts.next().unwrap_or_default());
        let client = match caller {
            "admin" => self.app.admin.clone(),
            "anyone" => self.app.anyone.clone(),
            "key" | "job" | "manager" => self.app.anyone.with_key(&callers[caller].as_str().into()),
            _ => self.app.anyone.with("cookie", &format!("a2a_session={}", callers[caller])),
        };
        client.with("content-type", "application/json").send(method, path, body)
    }
}

/// An x402 seller, whose page costs five cents.
fn serve_paywall(node: Node) -> String {
    let offer = json!({
        "scheme": "exact", "network": NETWORK, "amount": "50000", "asset": USDC.to_string(), "maxTimeoutSeconds": 300,
        "payTo": "0x5aAeb6053F3E94C9b9A09f33669435E7Ef1BeAed", "extra": { "name": "USDC", "version": "2" },
    });
    let challenge = encode(&json!({ "x402Version": 2, "resource": { "url": "/" }, "accepts": [offer] }));
    serve(move |request| {
        let Some(payment) = request.headers.get("payment-signature") else {
            return Some(Reply::new(402, "{}").with("PAYMENT-REQUIRED", &challenge));
        };
        node.state().spend(&[authorization_in(&decode(payment))]);
        Some(Reply::new(200, "The forecast."))
    })
}

/// A later release may add fields to a reply, and change none.
fn includes(reply: &Value, expected: &Value) -> bool {
    match (reply, expected) {
        (Value::Object(reply), Value::Object(expected)) => {
            // A cursor's inside may change between releases.
            let is_kept = |name: &str, reply: &Value, expected: &Value| match name {
                "next_cursor" => reply.is_null() == expected.is_null(),
                // What the program offers is not stored data, and grows.
                "available_verbs" => expected
                    .as_array()
                    .into_iter()
                    .flatten()
                    .all(|verb| reply.as_array().is_some_and(|verbs| verbs.contains(verb))),
                _ => includes(reply, expected),
            };
            expected.iter().all(|(name, expected)| reply.get(name).is_some_and(|reply| is_kept(name, reply, expected)))
        }
        (Value::Array(reply), Value::Array(expected)) => {
            reply.len() == expected.len()
                && reply.iter().zip(expected).all(|(reply, expected)| includes(reply, expected))
        }
        _ => reply == expected,
    }
}
