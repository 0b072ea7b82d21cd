//! Where each crate's module and settings come together.

use std::sync::Arc;

use agentpay_coordination::Coordination;
use agentpay_core::Mode;
use agentpay_core::secret::{MIN_LENGTH, MasterSecret};
use agentpay_identity::{IdentitySettings, KEY_CREATION, OAuth};
use agentpay_metering::Metering;
use agentpay_objects::Objects;
use agentpay_safety::{LONG_APPROVALS, PublicUrl, SafetySettings};
use agentpay_store::deadlines::Kind;
use agentpay_store::events::{Catalogue, EventKind};
use agentpay_store::operation::Operation;
use agentpay_store::rate::{RateLimits, WRONG_SECRETS};
use agentpay_store::{Gauge, Module, Options, Result, Tx, deadlines, freeze};
use agentpay_webhooks::Webhooks;
use rust_decimal::Decimal;
use rust_decimal::prelude::ToPrimitive;
use secrecy::{ExposeSecret, SecretString};

use crate::{Settings, StartError, api, master_secret, monitor, secret_file};

pub(crate) const SQLITE_FILE: &str = "agentpay.db";
pub(crate) const FILES_FOLDER: &str = "files";

const MODULES: &[Module] = &[
    OWN,
    agentpay_identity::MODULE,
    agentpay_ledger::MODULE,
    agentpay_safety::MODULE,
    agentpay_directory::MODULE,
    agentpay_settlement::MODULE,
    agentpay_coordination::MODULE,
    agentpay_payments::MODULE,
    agentpay_metering::MODULE,
    agentpay_reports::MODULE,
    agentpay_webhooks::MODULE,
];

/// What concerns the deployment as a whole.
const OWN: Module = Module {
    operations: || {
        [api::operations(), monitor::operations(), crate::users::operations(), crate::account_file::operations()]
            .into_iter()
            .flatten()
            .collect()
    },
    gauges: |tx| {
        let frozen = Gauge::count("frozen", "1 while the deployment is frozen, else 0", freeze::is_frozen(tx)?.into());
        Ok([vec![frozen], deadlines::gauges(tx)?].concat())
    },
    ..Module::EMPTY
};

/// Every operation of the API.
pub fn operations() -> Vec<Operation> {
    MODULES.iter().flat_map(|module| (module.operations)()).collect()
}

/// Every kind of event that a user may be told of.
pub fn events() -> Vec<EventKind> {
    MODULES.iter().flat_map(|module| (module.events)()).collect()
}

pub(crate) fn deadlines() -> Vec<Kind> {
    MODULES.iter().flat_map(|module| (module.deadlines)()).collect()
}

pub(crate) fn audit(tx: &mut Tx) -> Result<Vec<String>> {
    gather(|module| (module.audit)(tx))
}

/// The name of each object that a snapshot refers to. It may be of an earlier release.
pub(crate) fn stored_objects(tx: &mut Tx) -> Result<Vec<String>> {
    gather(|module| (module.stored_objects)(tx))
}

pub(crate) fn gauges(tx: &mut Tx) -> Result<Vec<Gauge>> {
    gather(|module| (module.gauges)(tx))
}

fn gather<T: Clone>(read: impl FnMut(&Module) -> Result<Vec<T>>) -> Result<Vec<T>> {
    Ok(MODULES.iter().map(read).collect::<Result<Vec<_>>>()?.concat())
}

/// Checks what is left to check of the settings before it touches the disk.
pub(crate) fn database_options(
    settings: &Settings,
    operations: &[Arc<Operation>],
    may_create: bool,
) -> Result<Options, StartError> {
    if settings.is_demo && settings.mode != Mode::Sandbox {
        return Err(StartError::setting("mode", "must be sandbox for --demo"));
    }
    let (rate_limits, identity) = (rate_limits(settings, operations)?, identity(settings)?);
    let coordination = Coordination::new(settings.coordination.clone()).with_jobs(agentpay_settlement::share_open_job);
    let objects = Objects::new(settings.coordination.s3(), settings.data_dir.join(FILES_FOLDER))
        .map_err(|error| StartError::setting("coordination.s3", error))?;
    let oauth = OAuth::new(settings.oauth.clone(), &settings.server.base_url())
        .map_err(|error| StartError::setting("oauth", error))?;
    let webhooks = Webhooks::new(settings.webhooks.clone()).map_err(|error| StartError::setting("webhooks", error))?;
    let (webhooks, x402) = (webhooks.linking_to(settings.server.base_url()), settings.x402()?);
    let metering = Metering::new(&settings.services, settings.server.base_url(), settings.clock.clone())
        .map_err(|(name, problem)| StartError::setting(name, problem))?;
    let mut options = locate(settings, master_secret::find(settings, may_create)?)?;
    if may_create && settings.database.url.is_none() {
        let folder = &settings.data_dir;
        secret_file::create_private_folder(folder).map_err(|error| StartError::DataFolder(folder.clone(), error))?;
    }
    options.clock = settings.clock.clone();
    options.parallelism = settings.database.parallelism.get().try_into().unwrap_or(1);
    options.max_connections = settings.database.max_connections.and_then(|most| most.get().try_into().ok());
    options.create = may_create;
    let options = options.provide(PublicUrl(settings.server.base_url())).provide(metering);
    let options = options.provide(settings.coordination.kept_free());
    let options = settings.limits.clone().apply_to(options).provide(objects).provide(Catalogue(events()));
    let options =
        options.provide(coordination).provide(rate_limits).provide(identity).provide(api::Index::of(operations));
    Ok(options.provide(settings.retention).provide(safety(settings)).provide(oauth).provide(webhooks).provide(x402))
}

/// Just enough to find the database, and to check that it is the right one.
pub(crate) fn locate(settings: &Settings, secret: MasterSecret) -> Result<Options, StartError> {
    let mut options = match &settings.database.url {
        Some(url) => Options::url(url, secret).map_err(|error| StartError::setting("database.url", error))?,
        None => Options::sqlite(settings.data_dir.join(SQLITE_FILE), secret),
    };
    options.mode = settings.mode;
    Ok(options)
}

/// A secret that callers offer. A blank one is none.
fn bearer_secret(name: &str, given: Option<&SecretString>, mode: Mode) -> Result<Option<SecretString>, StartError> {
    let secret = given.map(|secret| secret.expose_secret().trim()).filter(|secret| !secret.is_empty());
    if mode != Mode::Sandbox && secret.is_some_and(|secret| secret.chars().count() < MIN_LENGTH) {
        let problem = format!("must be {MIN_LENGTH} characters or more in live mode; `openssl rand -hex 32` makes one");
        return Err(StartError::setting(name, problem));
    }
    Ok(secret.map(Into::into))
}

fn identity(settings: &Settings) -> Result<IdentitySettings, StartError> {
    let mut identity = IdentitySettings::default();
    identity.admin_secret = bearer_secret("admin.secret", settings.admin.secret.as_ref(), settings.mode)?;
    identity.metrics_token = bearer_secret("metrics.token", settings.metrics.token.as_ref(), settings.mode)?;
    if let (Some(admin), Some(metrics)) = (&identity.admin_secret, &identity.metrics_token)
        && admin.expose_secret() == metrics.expose_secret()
    {
        return Err(StartError::setting("metrics.token", "must differ from admin.secret, which can move money"));
    }
    identity.is_demo = settings.is_demo;
    identity.max_keys = settings.keys.max_active.get().try_into().unwrap_or(u32::MAX);
    identity.max_instances = settings.instances.max_active.get().try_into().unwrap_or(usize::MAX);
    identity.always_require_proof = settings.claims.always_require_proof.get();
    Ok(identity)
}

fn safety(settings: &Settings) -> SafetySettings {
    let mut safety = SafetySettings::default();
    safety.default_daily_budget = settings.safety.default_daily_budget.get();
    safety.spike_tx_per_sec = settings.safety.spike_tx_per_sec.get();
    safety.burst_max = settings.safety.burst_max.get();
    safety.denial_max = settings.safety.denial_max.get();
    safety
}

fn rate_limits(settings: &Settings, operations: &[Arc<Operation>]) -> Result<RateLimits, StartError> {
    let buckets = || {
        operations.iter().filter_map(|operation| operation.route().bucket).chain([
            KEY_CREATION,
            LONG_APPROVALS,
            WRONG_SECRETS,
        ])
    };
    let mut limits = RateLimits::default();
    for (name, value) in &settings.rate_limits {
        let wrong = |problem| StartError::setting(format!("rate_limits.{name}"), problem);
        if name == "scale" {
            let scale = value.trim().parse::<Decimal>().ok().and_then(|it| it.checked_mul(1000.into())?.to_u64());
            limits.scale_thousandths = scale.filter(|it| *it > 0).ok_or(wrong("must be a number, 0.001 or more"))?;
        } else if buckets().any(|bucket| bucket.name() == name) {
            let max = value.trim().parse().ok().filter(|max| *max > 0);
            limits.allowances.insert(name.clone(), max.ok_or(wrong("must be a whole number, 1 or more"))?);
        } else {
            return Err(wrong("there is no such rate limit"));
        }
    }
    Ok(limits)
}
