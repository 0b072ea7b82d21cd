//! The guard as a pure function, and the client against receivers on loopback.
#![cfg(test)]

mod properties;
mod rule;
mod sending;
