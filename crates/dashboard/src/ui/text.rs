//! Amounts, times and words, as people read them.

use agentpay_core::{Money, Timestamp};
use maud::{Markup, Render, html};

use crate::json::Json;

const MONTHS: [&str; 12] = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];
pub(super) const TIME_UNITS: [(i64, &str); 4] = [(86_400, "day"), (3600, "hour"), (60, "minute"), (1, "second")];

/// Exact, with at least cents: `$1,250.00`, `$0.000125`, `−$3.50`.
pub(crate) fn dollars(amount: Money) -> String {
    let micros = amount.micros().unsigned_abs();
    let fraction = format!("{:06}", micros % 1_000_000);
    let sign = if amount < Money::ZERO { "−" } else { "" };
    format!("{sign}${}.{:0<2}", grouped(micros / 1_000_000), fraction.trim_end_matches('0'))
}

fn grouped(number: u64) -> String {
    if number < 1000 { number.to_string() } else { format!("{},{:03}", grouped(number / 1000), number % 1000) }
}

/// The same with any fraction of a cent in smaller type, unless that is all there is.
pub(crate) fn figure(amount: Money) -> Markup {
    let text = dollars(amount);
    let after_cents = text.find('.').filter(|_| amount.micros().unsigned_abs() >= 10_000).map(|point| point + 3);
    let (cents, rest) = after_cents.and_then(|at| text.split_at_checked(at)).unwrap_or((&text, ""));
    html! { span.amount { (cents) @if !rest.is_empty() { span.fine { (rest) } } } }
}

/// An amount from a reply, or a dash for null.
pub(crate) fn money(amount: &Json) -> Markup {
    money_or(amount, "—")
}

pub(crate) fn money_or(amount: &Json, blank: &str) -> Markup {
    if amount.is_set() { figure(amount.money()) } else { text_or(amount, blank) }
}

pub(crate) fn or_dash(value: &Json) -> Markup {
    text_or(value, "—")
}

pub(crate) fn text_or(value: &Json, blank: &str) -> Markup {
    if value.is_set() {
        value.render()
    } else {
        html! { span.muted { (blank) } }
    }
}

/// Hundredths of a percent, with no sign: `80`, `33.33`.
pub(crate) fn percent(basis_points: i64) -> String {
    Money::from_micros(basis_points.saturating_mul(10_000)).to_string()
}

/// `1 agent`, `1,200 agents`.
pub(crate) fn count(number: impl TryInto<u64>, noun: &str) -> String {
    let number = number.try_into().unwrap_or(0);
    format!("{} {noun}{}", grouped(number), if number == 1 { "" } else { "s" })
}

/// In the largest unit that divides it.
pub(crate) fn duration(seconds: i64) -> String {
    let (size, unit) = exact_unit(seconds);
    count(seconds / size, unit)
}

pub(super) fn exact_unit(seconds: i64) -> (i64, &'static str) {
    TIME_UNITS.into_iter().find(|(size, _)| seconds % size == 0).unwrap_or((1, "second"))
}

/// `Jun 15`.
pub(crate) fn day(at: Timestamp) -> String {
    let date = at.date();
    let mut numbers = date.split('-').skip(1).map(|it| it.parse::<usize>().unwrap_or(1));
    let month = numbers.next().and_then(|month| MONTHS.get(month - 1)).unwrap_or(&"");
    format!("{month} {}", numbers.next().unwrap_or(1))
}

/// `Jun 15, 2026, 13:04`, or a dash for null.
pub(crate) fn when(time: &Json) -> Markup {
    let Some(at) = time.time() else { return or_dash(time) };
    let full = at.to_string();
    dated(at, &format!("{}, {}, {}", day(at), full.get(..4).unwrap_or(""), full.get(11..16).unwrap_or("")))
}

/// `5 minutes ago`, `in 2 days`, or a dash for null.
pub(crate) fn relative(time: &Json, now: Timestamp) -> Markup {
    let Some(at) = time.time() else { return or_dash(time) };
    let seconds = (at.millis() - now.millis()).abs() / 1000;
    let words = match TIME_UNITS.into_iter().find(|(size, _)| seconds >= *size && seconds >= 60) {
        Some((size, unit)) if at > now => format!("in {}", count((seconds + size / 2) / size, unit)),
        Some((size, unit)) => format!("{} ago", count(seconds / size, unit)),
        None if at > now => "in under a minute".to_owned(),
        None => "just now".to_owned(),
    };
    dated(at, &words)
}

fn dated(at: Timestamp, words: &str) -> Markup {
    html! { time datetime=(at.iso().to_string()) title={ (at.to_string()) " UTC" } { (words) } }
}

/// One of the API's names as words: `key.edge_mismatch` is `Key edge mismatch`.
pub(crate) fn sentence(name: &str) -> String {
    let words = name.replace(['_', '.'], " ");
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
