mod account;
mod key_creation;
mod keys;
mod operator;

use agentpay_store::operation::Operation;

/// The operations on users, sign-ins and keys.
pub fn operations() -> Vec<Operation> {
    let groups = [
        account::operations,
        key_creation::operations,
        keys::operations,
        operator::operations,
        crate::oauth::operations,
    ];
    groups.into_iter().flat_map(|group: fn() -> Vec<Operation>| group()).collect()
}
