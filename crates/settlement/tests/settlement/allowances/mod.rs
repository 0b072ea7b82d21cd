//! Sub-wallets, intent capsules and delegations, as agents use them.

mod delegations;
mod every_face;
mod fixture;
mod intents;
mod races;
mod safety;
mod sub_wallets;
