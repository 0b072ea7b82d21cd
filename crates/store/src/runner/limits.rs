//! How much a process takes on at once. Past any limit, or past a tenant's share of it, callers are told to come back.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use agentpay_core::input::Whole;
use agentpay_core::{Refusal, keyword};
use serde::{Deserialize, Deserializer};

use super::faults::disguise;
use crate::{Database, Fault, Options, Tenant};

const MIB: usize = 1024 * 1024;
/// A request this small counts against no memory limit, so large ones can't crowd out payments.
const SMALL_REQUEST: usize = 8 * 1024;

/// The operator's choices. docs/settings.md explains each.
#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Limits {
    /// Transactions that may wait in each of the queue's lanes, and for each batch thread.
    #[serde(deserialize_with = "count")]
    pub queued: usize,
    /// See [`Resource::Connections`].
    #[serde(deserialize_with = "count")]
    pub connections: usize,
    /// See [`Resource::LongRequests`].
    #[serde(deserialize_with = "count")]
    pub long_requests: usize,
    /// See [`Resource::Waiters`].
    #[serde(deserialize_with = "count")]
    pub waiters: usize,
    /// See [`Resource::RequestBytes`].
    #[serde(rename = "request_mib", deserialize_with = "mebibytes")]
    pub request_bytes: usize,
    /// See [`Resource::UploadBytes`].
    #[serde(rename = "upload_mib", deserialize_with = "mebibytes")]
    pub upload_bytes: usize,
    /// How long a request's headers may take to arrive.
    #[serde(rename = "header_seconds", deserialize_with = "seconds")]
    pub header_time: Duration,
    /// How long a JSON body may take to arrive.
    #[serde(rename = "body_seconds", deserialize_with = "seconds")]
    pub body_time: Duration,
    /// How long an upload, or the reader of a reply, may make no headway.
    #[serde(rename = "stall_seconds", deserialize_with = "seconds")]
    pub stall_time: Duration,
    /// How long a connection is kept open between requests.
    #[serde(rename = "idle_seconds", deserialize_with = "seconds")]
    pub idle_time: Duration,
}

impl Limits {
    /// Holds the database that `options` will open to these limits. Databases that have none share the default ones.
    pub fn apply_to(self, mut options: Options) -> Options {
        options.max_queued = self.queued;
        options.provide(Resources::new(self))
    }
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            queued: Options::DEFAULT_MAX_QUEUED,
            connections: 10_000,
            long_requests: 6000,
            waiters: 5000,
            request_bytes: 128 * MIB,
            upload_bytes: 512 * MIB,
            header_time: Duration::from_secs(10),
            body_time: Duration::from_secs(30),
            stall_time: Duration::from_secs(60),
            idle_time: Duration::from_secs(75),
        }
    }
}

fn count<'de, D: Deserializer<'de>>(from: D) -> Result<usize, D::Error> {
    Ok(Whole::<1, 1_000_000>::deserialize(from)?.get().try_into().unwrap_or(usize::MAX))
}

fn mebibytes<'de, D: Deserializer<'de>>(from: D) -> Result<usize, D::Error> {
    Ok(count(from)?.saturating_mul(MIB))
}

fn seconds<'de, D: Deserializer<'de>>(from: D) -> Result<Duration, D::Error> {
    Ok(Whole::<1, 86_400>::deserialize(from)?.seconds())
}

keyword! {
    /// Something of which a process has only so much.
    pub enum Resource {
        /// Open connections of clients.
        Connections = "connections",
        /// Handlers that run in stages, which may outlast their callers. Waiters are among them.
        LongRequests = "long_requests",
        /// Long polls and event streams.
        Waiters = "waiters",
        /// The memory of large requests, from their first byte until their transactions end.
        RequestBytes = "request_bytes",
        /// The buffers of uploads.
        UploadBytes = "upload_bytes",
    }
}

/// A part of a [`Resource`], which is given back on drop.
#[derive(Debug)]
pub struct Reservation {
    stock: Arc<Stock>,
    tenant: Tenant,
    amount: usize,
}

struct Resources {
    limits: Limits,
    connections: Arc<Stock>,
    long_requests: Arc<Stock>,
    waiters: Arc<Stock>,
    request_bytes: Arc<Stock>,
    upload_bytes: Arc<Stock>,
}

#[derive(Debug)]
struct Stock {
    limit: usize,
    taken: Mutex<Taken>,
}

#[derive(Debug, Default)]
struct Taken {
    total: usize,
    by_tenant: HashMap<Tenant, usize>,
}

impl Resources {
    fn of(database: &Database) -> &Self {
        static DEFAULT: LazyLock<Resources> = LazyLock::new(|| Resources::new(Limits::default()));
        database.provided::<Self>().unwrap_or_else(|| LazyLock::force(&DEFAULT))
    }

    fn new(limits: Limits) -> Self {
        let stock = |limit| Arc::new(Stock { limit, taken: Mutex::default() });
        Self {
            connections: stock(limits.connections),
            long_requests: stock(limits.long_requests),
            waiters: stock(limits.waiters),
            request_bytes: stock(limits.request_bytes),
            upload_bytes: stock(limits.upload_bytes),
            limits,
        }
    }

    fn stock(&self, resource: Resource) -> &Arc<Stock> {
        match resource {
            Resource::Connections => &self.connections,
            Resource::LongRequests => &self.long_requests,
            Resource::Waiters => &self.waiters,
            Resource::RequestBytes => &self.request_bytes,
            Resource::UploadBytes => &self.upload_bytes,
        }
    }
}

impl Stock {
    /// What the same request `already` has doesn't count against the share, so none is refused for its size alone.
    fn take(self: &Arc<Self>, tenant: Tenant, amount: usize, already: usize) -> Result<Reservation, Refusal> {
        let (mut taken, amount) = (self.taken(), amount.min(self.limit));
        let free = self.limit - taken.total;
        if amount > free || !tenant.has_share_left(taken.by(tenant).saturating_sub(already), free) {
            return Err(disguise(&Fault::Overloaded));
        }
        taken.add(tenant, amount);
        Ok(Reservation { stock: Arc::clone(self), tenant, amount })
    }

    fn taken(&self) -> MutexGuard<'_, Taken> {
        self.taken.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Taken {
    fn by(&self, tenant: Tenant) -> usize {
        self.by_tenant.get(&tenant).copied().unwrap_or(0)
    }

    fn add(&mut self, tenant: Tenant, amount: usize) {
        self.total += amount;
        *self.by_tenant.entry(tenant).or_default() += amount;
    }

    fn remove(&mut self, tenant: Tenant, amount: usize) {
        self.total -= amount;
        match self.by_tenant.get_mut(&tenant) {
            Some(held) if *held > amount => *held -= amount,
            _ => drop(self.by_tenant.remove(&tenant)),
        }
    }
}

impl Reservation {
    /// Counts it against `tenant` from now on, unless that tenant has had its share.
    pub fn pass_to(&mut self, tenant: Tenant) -> Result<(), Refusal> {
        if tenant == self.tenant {
            return Ok(());
        }
        let mut taken = self.stock.taken();
        let free_without_it = self.stock.limit - taken.total + self.amount;
        if !tenant.has_share_left(taken.by(tenant), free_without_it) {
            return Err(disguise(&Fault::Overloaded));
        }
        taken.remove(self.tenant, self.amount);
        taken.add(tenant, self.amount);
        self.tenant = tenant;
        Ok(())
    }
}

impl Drop for Reservation {
    fn drop(&mut self) {
        self.stock.taken().remove(self.tenant, self.amount);
    }
}

/// The limits that were [applied](Limits::apply_to) to a [`Database`].
pub trait Limited {
    /// How much the process takes on at once.
    fn limits(&self) -> &Limits;

    /// Takes `amount` of `resource` for a tenant that has not yet had its share, or all of it if that is less.
    /// It never waits.
    fn reserve(&self, tenant: Tenant, resource: Resource, amount: usize) -> Result<Reservation, Refusal>;

    /// How much of `resource` is taken, and how much there is.
    fn usage(&self, resource: Resource) -> (usize, usize);
}

impl Limited for Database {
    fn limits(&self) -> &Limits {
        &Resources::of(self).limits
    }

    fn reserve(&self, tenant: Tenant, resource: Resource, amount: usize) -> Result<Reservation, Refusal> {
        Resources::of(self).stock(resource).take(tenant, amount, 0)
    }

    fn usage(&self, resource: Resource) -> (usize, usize) {
        let stock = Resources::of(self).stock(resource);
        (stock.taken().total, stock.limit)
    }
}

/// The memory that one request takes. It counts until the last clone is dropped, so a request
/// whose caller has hung up counts for as long as it is queued.
#[derive(Clone, Debug, Default)]
pub struct Footprint {
    tenant: Tenant,
    bytes: usize,
    reserved_bytes: usize,
    reservations: Vec<Arc<Reservation>>,
}

impl Footprint {
    /// That of a new request of this tenant's.
    pub fn of(tenant: Tenant) -> Self {
        Self { tenant, ..Self::default() }
    }

    /// Whose share it uses.
    pub fn tenant(&self) -> Tenant {
        self.tenant
    }

    /// Adds `bytes`. No request is refused for its size alone: at most it takes a whole share.
    pub fn grow(&mut self, database: &Database, bytes: usize) -> Result<(), Refusal> {
        self.bytes = self.bytes.saturating_add(bytes);
        if self.bytes <= SMALL_REQUEST {
            return Ok(());
        }
        let most = Tenant::largest_share(database.limits().request_bytes);
        let needed = self.bytes.next_multiple_of(SMALL_REQUEST).min(most);
        if needed > self.reserved_bytes {
            let (stock, already) = (&Resources::of(database).request_bytes, self.reserved_bytes);
            self.reservations.push(Arc::new(stock.take(self.tenant, needed - already, already)?));
            self.reserved_bytes = needed;
        }
        Ok(())
    }
}
