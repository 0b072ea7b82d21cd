//! The gate that every spend passes, and the limits that it enforces.
//!
//! [`authorize`] is the gate alone, for a program that spends as the owner in a transaction of its own. An agent
//! should pay with a key, through the `Payer` of `agentpay-settlement`, so that [`Sentinel`] watches it too.
//!
//! ```
//! use agentpay_core::{AgentId, Caller, Money, ObjectId, Principal, User};
//! use agentpay_core::secret::{MasterSecret, new_token};
//! use agentpay_ledger::{Memo, deposit};
//! use agentpay_safety::{LimitsChange, Spend, SpendError, authorize, set_limits};
//! use agentpay_store::{Database, Options, ownership};
//!
//! let folder = tempfile::tempdir()?;
//! let secret = MasterSecret::new(&new_token("")?)?;
//! let database = Database::open(Options::sqlite(folder.path().join("books.db"), secret))?;
//! let (buyer, seller): (AgentId, AgentId) = ("acme/buyer".parse()?, "vendor/api".parse()?);
//! let user = database.write(|tx| {
//!     let user = ownership::find_or_create_owner(tx, "owner@example.com")?;
//!     ownership::assign(tx, &buyer, &user.id)?;
//!     set_limits(tx, &user.id, &buyer, &LimitsChange::new().daily_budget(Money::from_dollars(2)))?;
//!     deposit(tx, &buyer, Money::from_dollars(10), "wire-1").map(|_| user)
//! })?;
//! let caller = Caller::from(Principal::Human(User::new(user.id, None), ObjectId::ordered("ses")));
//!
//! let pay = |amount| {
//!     database.write(|tx| {
//!         let permit = authorize(tx, &caller, Spend::to(&buyer, &seller, amount, "render"))?;
//!         permit.spend(tx)?.pay(tx, &seller, amount, Memo::task("render"))
//!     })
//! };
//! pay(Money::from_dollars(2))?;
//! let second = pay(Money::from_dollars(1)).map_err(SpendError::from);
//! assert!(matches!(second, Err(SpendError::OverCap(over)) if over.spent == Money::from_dollars(2)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod api;
mod approvals;
mod budgets;
pub mod codes;
mod departure;
mod errors;
mod event;
mod gate;
mod oversight;
mod reservation;
mod runaway;
mod runs;
mod sentinel;
mod settings;
mod shield;
mod wallet;

use agentpay_store::Module;
use agentpay_store::deadlines::Kind;

pub use api::agents::set_agent;
pub use api::approval_rules::{SetApprovalRules, replace_approval_rules, saved_approval_rules};
pub use api::fleet::{FleetBudget, SetFleet, fleet_budget_of, set_fleet_budget};
pub use api::limits::SetLimits;
pub use api::limits::chosen::{prefetch_limits, replace_limits, saved_limits};
pub use api::limits::typed::{LimitsChange, set_limits};
pub use api::operations;
pub use api::policy::typed::{PolicyChange, set_policy};
pub use api::policy::{SetPolicy, replace_policy, saved_policy};
pub use api::settings::set_time_zone;
pub use approvals::{LONG_APPROVALS, PublicUrl};
pub use budgets::plan::{budgets_of, replace_budgets, replace_budgets_knowing};
pub use budgets::start::EarlierSpending;
pub use budgets::terms::{BudgetMode, BudgetName, BudgetTerms, WarnAt};
pub use departure::{keep_account_limits, withdraw_approvals, withdraw_approvals_since};
pub use errors::{CapKind, ChangeError, NeedsApproval, OverCap, PolicyBreach, SpendError, TooManySpends, WalletLocked};
pub use gate::call::{
    Call, CallTicket, Reserved, afford_call, check_call, check_overrun, lapse_call, prefetch_call, prefetch_settlement,
    record_call, reserve_call, settle_call,
};
pub use gate::forfeit::check_forfeit;
pub use gate::headroom::Headroom;
pub use gate::lock::{check_unlocked, lock_wallet};
pub use gate::uncapped::spend_uncapped;
pub use gate::{
    Permit, Spend, authorize, authorize_payout, authorize_scheduled, check_release, prefetch_release, prefetch_spend,
};
pub use oversight::{AgentControls, FleetControls};
pub use reservation::prune_reservations;
pub use sentinel::Sentinel;
pub use settings::SafetySettings;
pub use shield::set_frozen;

/// All that this crate adds to a deployment.
pub const MODULE: Module =
    Module { operations, deadlines: || DEADLINES.to_vec(), events: || event::ALL.to_vec(), ..Module::EMPTY };

/// The deadlines that a scheduler must run for the gate.
pub const DEADLINES: &[Kind] = &[approvals::EXPIRY];
