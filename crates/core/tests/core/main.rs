//! The shared vocabulary: money, ids, times and windows.
#![cfg(test)]

mod ids;
mod money;
mod properties;
mod times;
