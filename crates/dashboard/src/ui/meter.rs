//! How much of something is used.

use agentpay_core::Money;
use maud::{Markup, Render, html};

use super::{Tone, figure, percent};
use crate::json::Json;

const WHOLE: i64 = 10_000;
const NEARLY_ALL: i64 = 8000;

/// `part` of `whole` in hundredths of a percent, from none to all. Anything fills a whole of zero.
pub(crate) fn share(part: i64, whole: i64) -> i64 {
    let share = (i128::from(part) * i128::from(WHOLE)).checked_div(whole.into());
    share.and_then(|it| it.try_into().ok()).unwrap_or(WHOLE).clamp(0, WHOLE)
}

/// A bar alone, which repeats figures that stand beside it.
pub(crate) fn bar(share: i64, tone: Tone) -> Markup {
    html! {
        svg class={ "bar " (tone.class()) } aria-hidden="true" { rect width={ (percent(share)) "%" } height="100%" {} }
    }
}

/// Progress to a goal, such as a pool's target or a saga's last step.
pub(crate) fn progress(label: impl Render, figures: impl Render, done: i64, goal: i64) -> Markup {
    labelled(label, figures, bar(share(done, goal), Tone::Busy))
}

/// Spending against a cap, which may be null. It changes colour near the cap.
pub(crate) fn meter(label: impl Render, spent: Money, cap: &Json) -> Markup {
    let used = if cap.is_set() { share(spent.micros(), cap.money().micros()) } else { 0 };
    let tone = match used {
        WHOLE => Tone::Bad,
        NEARLY_ALL.. => Tone::Warn,
        _ => Tone::Busy,
    };
    let figures = html! {
        (figure(spent))
        span.muted { @if cap.is_set() { " of " (figure(cap.money())) } @else { ", no cap" } }
    };
    labelled(label, figures, bar(used, tone))
}

fn labelled(label: impl Render, figures: impl Render, bar: Markup) -> Markup {
    html! { .meter { div { span.meter-label { (label) } span.amount { (figures) } } (bar) } }
}
