//! Property tests. `AGENTPAY_SEED` chooses the cases, and `PROPTEST_CASES` says how many.

use std::{env, thread};

use proptest::strategy::Strategy;
use proptest::test_runner::{Config, RngSeed, TestRunner};

/// Runs `test`, which fails by panicking, on generated values.
#[track_caller]
pub fn for_all<S: Strategy>(values: S, test: impl Fn(S::Value)) {
    for_fewer(1, values, test);
}

/// The same with the number of cases divided by `cost`, for a test that makes requests.
#[track_caller]
pub fn for_fewer<S: Strategy>(cost: u32, values: S, test: impl Fn(S::Value)) {
    let seed = env::var("AGENTPAY_SEED").map_or(1, |seed| seed.parse().unwrap());
    let asked = Config::default().cases;
    let config = Config { rng_seed: RngSeed::Fixed(seed), failure_persistence: None, ..Config::default() };
    let outcome = TestRunner::new(Config { cases: asked.div_ceil(cost), ..config }).run(&values, |value| {
        test(value);
        Ok(())
    });
    if let Err(failure) = outcome {
        let name = thread::current().name().unwrap_or_default().to_owned();
        panic!("{failure}\nReplay: AGENTPAY_SEED={seed} PROPTEST_CASES={asked} cargo test --workspace --tests {name}");
    }
}

/// `text` in any letter case.
pub fn any_case(text: &str) -> impl Strategy<Value = String> + use<> {
    let letters: Vec<_> = text.chars().collect();
    proptest::collection::vec(proptest::bool::ANY, letters.len()).prop_map(move |raised| {
        let cased = |(it, up): (&char, bool)| if up { it.to_ascii_uppercase() } else { it.to_ascii_lowercase() };
        letters.iter().zip(raised).map(cased).collect()
    })
}
