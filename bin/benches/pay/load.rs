//! The load. It shares its cores with the server, so it speaks bare HTTP/1.1 to cost little.

use std::hash::{BuildHasher, RandomState};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use futures_util::future::try_join_all;
use hdrhistogram::Histogram;
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;

use crate::CONNECTIONS;
use crate::fleet::Fleet;

pub(crate) struct Round {
    pub(crate) per_second: f64,
    pub(crate) p50_ms: f64,
    pub(crate) p99_ms: f64,
}

/// Pays between agents chosen at random, each connection waiting for its reply. Any refusal fails the run.
pub(crate) async fn pay(fleet: &Fleet, round: u64, length: Duration) -> Result<Round> {
    let (started, random) = (Instant::now(), &RandomState::new());
    let workers = (0..CONNECTIONS).map(|_| Connection::open(&fleet.address));
    let workers = try_join_all(workers).await?.into_iter().enumerate().map(|(worker, mut connection)| async move {
        let mut micros = Histogram::<u64>::new(3)?;
        while started.elapsed() < length {
            let [key, payer, offset] = [0, 1, 2].map(|part| random.hash_one((round, worker, micros.len(), part)));
            let (count, payer) = (fleet.agents.len(), usize::try_from(payer >> 32)?);
            let payee = payer + 1 + usize::try_from(offset >> 32)? % (count - 1);
            let (from, to) =
                fleet.agents.get(payer % count).zip(fleet.agents.get(payee % count)).context("no agents")?;
            let body = format!(r#"{{"to_repo":"{}","amount":0.01,"task":"bench","idempotency_key":"{key:x}"}}"#, to.id);

            let sent = Instant::now();
            connection.post("/api/pay", &from.authorization, &body).await?;
            micros.record(sent.elapsed().as_micros().try_into()?)?;
        }
        anyhow::Ok(micros)
    });
    let mut all = Histogram::<u64>::new(3)?;
    try_join_all(workers).await?.iter().try_for_each(|micros| all.add(micros))?;
    let millis = |quantile| Duration::from_micros(all.value_at_quantile(quantile)).as_secs_f64() * 1000.0;
    let per_second = f64::from(u32::try_from(all.len())?) / started.elapsed().as_secs_f64();
    Ok(Round { per_second, p50_ms: millis(0.5), p99_ms: millis(0.99) })
}

pub(crate) struct Connection {
    stream: BufReader<TcpStream>,
    head: String,
    body: Vec<u8>,
}

impl Connection {
    pub(crate) async fn open(address: &str) -> Result<Self> {
        let stream = TcpStream::connect(address).await?;
        stream.set_nodelay(true)?;
        Ok(Self { stream: BufReader::new(stream), head: String::new(), body: Vec::new() })
    }

    /// The body of the reply, which must be a 200.
    pub(crate) async fn post(&mut self, path: &str, header: &str, body: &str) -> Result<&[u8]> {
        let request =
            format!("POST {path} HTTP/1.1\r\nhost: bench\r\n{header}\r\ncontent-length: {}\r\n\r\n{body}", body.len());
        self.stream.write_all(request.as_bytes()).await?;
        self.head.clear();
        while !self.head.ends_with("\r\n\r\n") {
            ensure!(self.stream.read_line(&mut self.head).await? > 0, "the gateway hung up");
        }
        let length = self.head.lines().find_map(|line| line.strip_prefix("content-length: "));
        self.body.resize(length.context("no content-length")?.parse()?, 0);
        self.stream.read_exact(&mut self.body).await?;
        ensure!(self.head.starts_with("HTTP/1.1 200"), "{path}: {}", String::from_utf8_lossy(&self.body));
        Ok(&self.body)
    }
}
