//! Clients that move money as fast as they are answered, and retry each request until they are.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use agentpay_core::Money;
use agentpay_testkit::{Client, Value, json, wait_until};
use fastrand::Rng;

use crate::deployment::{Deployment, gateway_url, new_agent};

pub(crate) const CLIENTS: usize = 8;
/// Between a standing order's runs. It outlasts an escrow, and a scheduler's lease.
pub(crate) const INTERVAL: Duration = Duration::from_secs(30);
pub(crate) const RUNS: usize = 2;
const RETRY_PAUSE: Duration = Duration::from_millis(50);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Pay,
    /// It is left to expire.
    Escrow,
    StandingOrder,
}

/// A line in a client's own books: what it asked for, and was told was done.
#[derive(Debug)]
pub(crate) struct Entry {
    pub(crate) kind: Kind,
    pub(crate) from: String,
    pub(crate) to: String,
    pub(crate) amount: Money,
    /// Also the idempotency key.
    pub(crate) task: String,
    pub(crate) receipt_id: Value,
}

/// How the attempts have ended so far.
#[derive(Clone, Debug, Default)]
pub(crate) struct Tally {
    /// By each gateway.
    pub(crate) acknowledged: Vec<usize>,
    /// Requests that had landed unheard when they were retried.
    pub(crate) replayed: usize,
    /// Requests that were acknowledged before a fault, and sent again after it.
    pub(crate) repeated: usize,
    /// With 503 and `Retry-After`, for each client.
    pub(crate) turned_away: [usize; CLIENTS],
    /// The connection broke with the request in flight.
    pub(crate) cut_off: usize,
    /// Nothing was listening.
    pub(crate) unreachable: usize,
}

pub(crate) struct Load {
    pub(crate) keys: Vec<Client>,
    shared: Arc<Shared>,
    clients: Vec<JoinHandle<Vec<Entry>>>,
}

struct Shared {
    gateways: usize,
    tally: Mutex<Tally>,
    is_stopping: AtomicBool,
}

impl Shared {
    fn tally(&self) -> MutexGuard<'_, Tally> {
        self.tally.lock().unwrap()
    }
}

pub(crate) fn agent(client: usize) -> String {
    format!("team-{client}/agent")
}

impl Load {
    pub(crate) fn start(deployment: &Deployment, chance: &mut Rng) -> Self {
        let gateways = deployment.gateways.len();
        let tally = Mutex::new(Tally { acknowledged: vec![0; gateways], ..Tally::default() });
        let shared = Arc::new(Shared { gateways, tally, is_stopping: AtomicBool::new(false) });
        let keys: Vec<_> = (0..CLIENTS).map(|number| new_agent(&agent(number))).collect();
        let clients = keys.iter().cloned().enumerate().map(|(number, key)| {
            let (choices, route) = (chance.fork(), chance.fork());
            let payer = Payer { number, key, shared: Arc::clone(&shared), choices, route, last: None };
            thread::spawn(move || payer.run())
        });
        Self { clients: clients.collect(), keys, shared }
    }

    pub(crate) fn tally(&self) -> Tally {
        self.shared.tally().clone()
    }

    /// Waits until every gateway has acknowledged this many more requests.
    #[track_caller]
    pub(crate) fn wait_for_service(&self, requests: usize) {
        self.wait_for("service", requests, |tally| &tally.acknowledged);
    }

    /// Waits until every client has been turned away this many more times.
    #[track_caller]
    pub(crate) fn wait_for_503s(&self, times: usize) {
        self.wait_for("503s", times, |tally| &tally.turned_away);
    }

    #[track_caller]
    fn wait_for(&self, what: &str, more: usize, counts: fn(&Tally) -> &[usize]) {
        let before = self.tally();
        wait_until(what, || {
            assert!(!self.clients.iter().any(JoinHandle::is_finished), "a client has failed");
            counts(&self.tally()).iter().zip(counts(&before)).all(|(now, before)| *now >= before + more).then_some(())
        });
    }

    /// Lets each client finish its request, and gathers their books.
    pub(crate) fn stop(&mut self) -> Vec<Entry> {
        self.shared.is_stopping.store(true, Ordering::SeqCst);
        wait_until("the last replies", || self.clients.iter().all(JoinHandle::is_finished).then_some(()));
        self.clients.drain(..).flat_map(|client| client.join().unwrap()).collect()
    }
}

struct Payer {
    number: usize,
    key: Client,
    shared: Arc<Shared>,
    choices: Rng,
    /// Apart from `choices`, so that a seed makes the same requests however often each is retried.
    route: Rng,
    /// The path, body and reply of the latest request.
    last: Option<(&'static str, String, Value)>,
}

impl Payer {
    fn run(mut self) -> Vec<Entry> {
        let mut books = Vec::new();
        while !self.shared.is_stopping.load(Ordering::SeqCst) {
            books.push(self.act(format!("job-{}-{}", self.number, books.len())));
        }
        books
    }

    fn act(&mut self, task: String) -> Entry {
        let to = agent((self.number + self.choices.usize(1..CLIENTS)) % CLIENTS);
        let amount = Money::from_micros(self.choices.i64(1..1000));
        let (kind, path, mut body) = match self.choices.u8(..10) {
            0 => {
                let terms = json!({ "interval_sec": INTERVAL.as_secs(), "max_runs": RUNS });
                (Kind::StandingOrder, "/api/standing/open", terms)
            }
            1 | 2 => (Kind::Escrow, "/api/escrow/hold", json!({ "ttl_seconds": 10 })),
            _ => (Kind::Pay, "/api/pay", json!({})),
        };
        (body["to_repo"], body["amount"], body["task"]) = (json!(to), json!(amount), json!(task));
        body["idempotency_key"] = json!(task);
        let receipt_id = self.send(path, body.to_string())["receipt_id"].take();
        Entry { kind, from: agent(self.number), to, amount, task, receipt_id }
    }

    /// Few faults fall between a commit and its reply. So after each, the client also repeats the
    /// request before, as it would have had that reply been lost.
    fn send(&mut self, path: &'static str, body: String) -> Value {
        let (reply, met_fault) = self.insist(path, &body);
        self.shared.tally().replayed += usize::from(reply["replayed"] == true);
        if let Some((path, body, mut first_reply)) = self.last.replace((path, body, reply.clone()))
            && met_fault
        {
            first_reply["replayed"] = true.into();
            assert_eq!(self.insist(path, &body).0, first_reply);
            self.shared.tally().repeated += 1;
        }
        reply
    }

    /// Returns the reply, and whether it took a retry. Any answer but a success or a 503 fails the
    /// test, and so does none in 30 seconds.
    fn insist(&mut self, path: &str, body: &str) -> (Value, bool) {
        let mut is_retry = false;
        loop {
            let gateway = self.route.usize(..self.shared.gateways);
            let outcome = self.key.at(&gateway_url(gateway)).try_send("POST", path, body);
            let tally = || self.shared.tally();
            match outcome {
                Ok(response) if response.status == 503 => {
                    assert!(response.refused(503, "unavailable")["retry_after_sec"].is_u64());
                    tally().turned_away[self.number] += 1;
                }
                Ok(response) => {
                    tally().acknowledged[gateway] += 1;
                    return (response.ok(), is_retry);
                }
                Err(error) if error.is_timeout() => panic!("{path} hung"),
                Err(error) if error.is_connect() => tally().unreachable += 1,
                Err(_) => tally().cut_off += 1,
            }
            is_retry = true;
            thread::sleep(RETRY_PAUSE);
        }
    }
}
