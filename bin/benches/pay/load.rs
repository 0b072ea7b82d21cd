//! Sends requests over many connections, and times them. Any refusal fails the run.

use std::cell::{Cell, RefCell};
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;
use futures_util::future::try_join_all;
use hdrhistogram::Histogram;
use tokio::sync::Semaphore;

use crate::connection::Connection;

#[derive(Clone, Copy)]
pub(crate) struct Round {
    pub(crate) per_second: f64,
    /// The latencies are NaN where they were not measured.
    pub(crate) p50_ms: f64,
    pub(crate) p99_ms: f64,
}

impl Round {
    /// The same round, when each step counts as this many.
    pub(crate) fn times(self, count: u32) -> Self {
        Self { per_second: self.per_second * f64::from(count), ..self }
    }
}

pub(crate) struct Stopwatch {
    pub(crate) started: Instant,
    nanos: RefCell<Histogram<u64>>,
}

impl Stopwatch {
    pub(crate) fn start() -> Result<Self> {
        Ok(Self { started: Instant::now(), nanos: Histogram::new(3)?.into() })
    }

    pub(crate) fn record_since(&self, began: Instant) -> Result<()> {
        Ok(self.nanos.borrow_mut().record(began.elapsed().as_nanos().try_into()?)?)
    }

    pub(crate) fn stop(self) -> Result<Round> {
        let nanos = self.nanos.into_inner();
        let millis = |quantile| Duration::from_nanos(nanos.value_at_quantile(quantile)).as_secs_f64() * 1000.0;
        let per_second = f64::from(u32::try_from(nanos.len())?) / self.started.elapsed().as_secs_f64();
        Ok(Round { per_second, p50_ms: millis(0.5), p99_ms: millis(0.99) })
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Load<'a> {
    pub(crate) address: &'a str,
    pub(crate) connections: usize,
    pub(crate) length: Duration,
}

impl Load<'_> {
    /// Each connection takes one step after another.
    pub(crate) async fn closed(self, step: impl AsyncFn(&mut Connection) -> Result<()>) -> Result<Round> {
        let connections = self.connect().await?;
        let watch = Stopwatch::start()?;
        let work = async |mut connection| {
            while watch.started.elapsed() < self.length {
                let sent = Instant::now();
                step(&mut connection).await?;
                watch.record_since(sent)?;
            }
            anyhow::Ok(())
        };
        try_join_all(connections.into_iter().map(work)).await?;
        watch.stop()
    }

    /// Steps fall due at a steady rate whatever the server does. Each is timed from when it fell due, so that
    /// a stall counts against every request that it delays.
    pub(crate) async fn open(self, rate: f64, step: impl AsyncFn(&mut Connection) -> Result<()>) -> Result<Round> {
        let interval = Duration::try_from_secs_f64(rate.recip())?;
        let steps = u32::try_from(self.length.as_nanos() / interval.as_nanos())?;
        // The gateway closes a connection that stays idle, so each gets a step at least once a second.
        let busy = usize::try_from(Duration::from_secs(1).as_nanos() / interval.as_nanos())?;
        let connections = Self { connections: busy.clamp(1, self.connections), ..self }.connect().await?;

        let (watch, taken) = (Stopwatch::start()?, Cell::new(0));
        let due = pace(watch.started, interval, steps);
        let work = async |mut connection| loop {
            due.acquire().await?.forget();
            let turn = taken.replace(taken.get() + 1);
            if turn >= steps {
                return anyhow::Ok(());
            }
            step(&mut connection).await?;
            watch.record_since(watch.started + interval * turn)?;
        };
        try_join_all(connections.into_iter().map(work)).await?;
        watch.stop()
    }

    /// Takes a step for each item, however long that is, and returns the results in order.
    pub(crate) async fn each<Item, T>(
        self,
        items: impl IntoIterator<Item = Item>,
        step: impl AsyncFn(&mut Connection, Item) -> Result<T>,
    ) -> Result<Vec<T>> {
        let (items, results) = (RefCell::new(items.into_iter().enumerate()), RefCell::new(Vec::new()));
        let next = || items.borrow_mut().next();
        let work = async |mut connection| {
            while let Some((place, item)) = next() {
                let result = step(&mut connection, item).await?;
                results.borrow_mut().push((place, result));
            }
            anyhow::Ok(())
        };
        try_join_all(self.connect().await?.into_iter().map(work)).await?;
        let mut results = results.into_inner();
        results.sort_by_key(|(place, _)| *place);
        Ok(results.into_iter().map(|(_, result)| result).collect())
    }

    async fn connect(self) -> Result<Vec<Connection>> {
        try_join_all((0..self.connections).map(|_| Connection::open(self.address))).await
    }
}

/// Gains a permit as each step falls due, and after the last enough for every waiter. It has a thread of its
/// own, since tokio's timers would add up to a millisecond to each latency.
fn pace(started: Instant, interval: Duration, steps: u32) -> Arc<Semaphore> {
    let due = Arc::new(Semaphore::new(0));
    let permits = Arc::clone(&due);
    thread::spawn(move || {
        for turn in 0..steps {
            thread::sleep((started + interval * turn).saturating_duration_since(Instant::now()));
            permits.add_permits(1);
        }
        permits.add_permits(Semaphore::MAX_PERMITS / 2);
    });
    due
}
