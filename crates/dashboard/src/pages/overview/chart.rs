//! A column for each day. Positions are percentages, so that the chart stretches and its text does not.

use std::time::Duration;

use agentpay_core::{Money, Timestamp};
use maud::{Markup, html};

use crate::json::Json;
use crate::ui::{count, day, dollars, percent, share};

const DAYS: u32 = 30;
const DAY: Duration = Duration::from_secs(86_400);
const MOST_GRID_LINES: i64 = 4;
const WHOLE: i64 = 10_000;

pub(super) fn by_day(since: Timestamp, groups: &[Json]) -> Markup {
    let most = groups.iter().map(|it| it["amount"].money().micros()).max().unwrap_or(0).max(1);
    let step = round_step(most);
    let lines = (most - 1) / step + 1;
    let top = step.saturating_mul(lines);
    let at = |share: i64| format!("{}%", percent(share));
    let height_of = |micros: i64| at(WHOLE - share(micros, top));
    let slot = WHOLE / i64::from(DAYS);
    let label = format!("Spending on each of the last {DAYS} days, at most {}", dollars(Money::from_micros(most)));
    html! {
        .chart {
            svg role="img" aria-label=(label) {
                @for micros in (0..=lines).map(|line| step.saturating_mul(line)) {
                    line x2="100%" y1=(height_of(micros)) y2=(height_of(micros)) {}
                    text.scale x="-10" y=(height_of(micros)) dy="4" {
                        (dollars(Money::from_micros(micros)).trim_end_matches(".00"))
                    }
                }
                @for index in 0..DAYS {
                    @let (date, left) = (since + DAY * index, i64::from(index) * slot);
                    @if let Some(spent) = groups.iter().find(|it| it["key"] == *date.date()) {
                        @let amount = spent["amount"].money();
                        @let height = share(amount.micros(), top).max(WHOLE / 200);
                        rect.today[index == DAYS - 1] x=(at(left + slot / 6)) y=(at(WHOLE - height))
                            width=(at(slot * 2 / 3)) height=(at(height)) rx="2"
                        {
                            title {
                                (day(date)) ": " (dollars(amount)) " in " (count(spent["payments"].whole(), "payment"))
                            }
                        }
                    }
                    @if index % 7 == 1 {
                        text x=(at(left + slot / 2)) y="100%" dy="20" {
                            @if index == DAYS - 1 { "Today" } @else { (day(date)) }
                        }
                    }
                }
            }
        }
    }
}

/// The least of 1, 2, 5, 10, 20 and so on that reaches `most` in a few steps.
fn round_step(most: i64) -> i64 {
    let mut steps = (0..18).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_i64.pow(power)));
    steps.find(|step| step * MOST_GRID_LINES >= most).unwrap_or(most)
}
