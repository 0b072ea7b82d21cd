//! The ranges that stand in for exact figures.

use agentpay_core::{Money, keyword};

keyword! {
    /// A range of dollars, which includes its lower end.
    pub(super) enum VolumeBand {
        Nothing = "0",
        Cents = "<0.1",
        Dimes = "0.1-1",
        Dollars = "1-10",
        Tens = "10-100",
        Hundreds = "100-1k",
        Thousands = "1k-10k",
        More = "10k+",
    }
}

keyword! {
    /// A range of counts.
    pub(super) enum CountBand {
        Zero = "0",
        FromOne = "1-4",
        FromFive = "5-19",
        FromTwenty = "20-99",
        FromHundred = "100-499",
        FromFiveHundred = "500+",
    }
}

impl From<Money> for VolumeBand {
    fn from(amount: Money) -> Self {
        match amount.micros() {
            ..=0 => Self::Nothing,
            1..100_000 => Self::Cents,
            100_000..1_000_000 => Self::Dimes,
            1_000_000..10_000_000 => Self::Dollars,
            10_000_000..100_000_000 => Self::Tens,
            100_000_000..1_000_000_000 => Self::Hundreds,
            1_000_000_000..10_000_000_000 => Self::Thousands,
            10_000_000_000.. => Self::More,
        }
    }
}

impl From<i64> for CountBand {
    fn from(count: i64) -> Self {
        match count {
            ..=0 => Self::Zero,
            1..5 => Self::FromOne,
            5..20 => Self::FromFive,
            20..100 => Self::FromTwenty,
            100..500 => Self::FromHundred,
            500.. => Self::FromFiveHundred,
        }
    }
}
