//! Users, sign-ins and keys, through the API.
#![cfg(test)]

mod oauth;
mod sessions;
