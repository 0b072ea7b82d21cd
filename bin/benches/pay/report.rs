//! Figures as Markdown.

use std::fmt;

use crate::machine;
use crate::options::Options;

/// One figure from each round. It prints as their median and range.
#[derive(Clone)]
pub(crate) struct Series(pub(crate) Vec<f64>);

#[derive(Clone, Copy)]
pub(crate) enum Goal {
    AtLeast(f64),
    AtMost(f64),
}

impl Series {
    /// Pairs each round's figure with the other's from the same round, which met the same noise.
    pub(crate) fn combine(&self, other: &Self, with: impl Fn(f64, f64) -> f64) -> Self {
        Self(self.0.iter().zip(&other.0).map(|(ours, theirs)| with(*ours, *theirs)).collect())
    }

    pub(crate) fn over(&self, other: &Self) -> Self {
        self.combine(other, |ours, theirs| ours / theirs)
    }

    /// It prints without a range.
    pub(crate) fn median(&self) -> Self {
        Self(Vec::from_iter(self.spread().map(|[_, median, _]| median)))
    }

    /// The lowest, the median and the highest, if anything was measured.
    fn spread(&self) -> Option<[f64; 3]> {
        let mut sorted: Vec<_> = self.0.iter().copied().filter(|value| !value.is_nan()).collect();
        sorted.sort_by(f64::total_cmp);
        let last = sorted.len().checked_sub(1)?;
        let median = sorted.get(last / 2)?.midpoint(*sorted.get(last.div_ceil(2))?);
        Some([*sorted.first()?, median, *sorted.last()?])
    }

    /// The cells `Measured | Goal | Met`, if anything was measured.
    pub(crate) fn beside(&self, goal: Goal) -> Option<String> {
        let [_, median, _] = self.spread()?;
        let (bound, limit, is_met) = match goal {
            Goal::AtLeast(limit) => ("at least", limit, median >= limit),
            Goal::AtMost(limit) => ("at most", limit, median <= limit),
        };
        Some(format!("{self} | {bound} {limit} | {}", if is_met { "yes" } else { "**no**" }))
    }
}

impl fmt::Display for Series {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some([lowest, median, highest]) = self.spread() else { return Ok(()) };
        let decimals = [100.0, 10.0, 0.1].iter().filter(|bound| median < **bound).count();
        write!(f, "{median:.decimals$}")?;
        if self.0.len() > 1 { write!(f, " ({lowest:.decimals$} to {highest:.decimals$})") } else { Ok(()) }
    }
}

pub(crate) fn print_conditions(Options { agents, connections, rounds, length, .. }: &Options) {
    println!("\n{}, which the gateway, the databases and the load share.", machine::describe());
    println!("{agents} agents, {connections} connections. Medians and ranges of {rounds} rounds of {length:?}.");
}

pub(crate) fn print_head(columns: &[&str]) {
    println!("\n| {} |\n|{}", columns.join(" | "), "---|".repeat(columns.len()));
}
