use std::time::Duration;

use agentpay_core::{SlidingWindow, Timestamp};
use agentpay_testkit::property::for_all;
use proptest::prelude::*;

use super::SPACE;

const MINUTE: Duration = Duration::from_secs(60);

/// Days since 1970 began, counted one month at a time. `None` if the calendar has no such day.
fn days(year: i64, month: usize, day: i64) -> Option<i64> {
    let lengths = |year: i64| {
        let is_leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
        [31, 28 + i64::from(is_leap), 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]
    };
    let before: i64 = (1970..year).flat_map(lengths).chain(lengths(year).into_iter().take(month - 1)).sum();
    (1..=*lengths(year).get(month - 1)?).contains(&day).then_some(before + day - 1)
}

fn millis(text: &str) -> Option<i64> {
    text.parse().ok().map(Timestamp::millis)
}

#[test]
fn a_printed_time_reads_back_the_same() {
    for_all(0..250_000_000_000_000_i64, |at| {
        let time = Timestamp::from_millis(at);
        assert_eq!([millis(&time.iso().to_string()), millis(&time.to_string())], [Some(at), Some(at - at % 1000)]);
    });
}

#[test]
fn a_time_in_any_spelling_is_the_instant_that_counting_days_gives() {
    let (date, clock) = ((1970..2500_i64, 1..=13_usize, 0..=32_i64), (0..24_i64, 0..60_i64, 0..60_i64, 0..1000_i64));
    for_all((date, clock, -839..840_i64, "[Tt ]", SPACE), |(date, clock, offset, joint, space)| {
        let ((year, month, day), (hour, minute, second, milli)) = (date, clock);
        let midnight = days(year, month, day).map(|days| days * 86_400_000);
        let date = format!("{space}{year}-{month:02}-{day:02}");
        assert_eq!(millis(&date), midnight);

        let local = midnight.map(|at| at + ((hour * 60 + minute) * 60 + second) * 1000 + milli);
        let time = format!("{date}{joint}{hour:02}:{minute:02}:{second:02}.{milli:03}");
        let zone = format!("{}{:02}:{:02}", if offset < 0 { '-' } else { '+' }, offset.abs() / 60, offset.abs() % 60);
        for (zone, minutes) in [("", 0), ("Z", 0), ("999Z", 0), (&zone, offset), (&zone.replace('+', " "), offset)] {
            let text = format!("{time}{zone}{space}");
            assert_eq!(millis(&text), local.map(|at| at - minutes * 60_000), "{text:?}");
        }
    });
}

#[test]
fn a_time_or_offset_that_cannot_be_read_is_never_dropped() {
    let wrong_hour = "(2[5-9]|[3-9][0-9]):[0-5][0-9]:00Z?";
    let wrong_zone = "12:30:00([-+][3-9][0-9]:00| ?(PM|CET|EST))";
    for_all(("[T ]", prop_oneof![wrong_hour, wrong_zone]), |(joint, time)| {
        assert_eq!(millis(&format!("2026-09-19{joint}{time}")), None);
    });
}

#[test]
fn whatever_parses_as_a_time_prints_as_one() {
    let near = "[-+]?[0-9]{4,6}-?(W?[01][0-9])-?[0-3]?[0-9]([T ][0-9]{2}(:?[0-9]{2}){0,2}([.,][0-9]{1,12})?(Z|[-+][0-9:]{2,5})?)?";
    for_all(prop_oneof![near, any::<String>()], |text| {
        if let Ok(time) = text.parse::<Timestamp>() {
            assert!(time.iso().to_string().starts_with(&time.date()) && time < time.end_of_month());
        }
    });
}

#[test]
fn the_window_never_reads_low_and_reads_high_by_a_twentieth_at_most() {
    for_all(prop::collection::vec((0..5000_i64, 1..100_i64), 1..200), |steps| {
        let (mut window, mut added, mut now) = (SlidingWindow::default(), Vec::new(), 0);
        for (wait, amount) in steps {
            now += wait;
            let within = |millis| added.iter().filter(|(at, _)| at + millis > now).map(|(_, it)| it).sum::<i64>();
            let total = window.total(Timestamp::from_millis(now), MINUTE);
            assert!((within(60_000)..=within(63_000)).contains(&total));
            window.add(Timestamp::from_millis(now), MINUTE, amount);
            added.push((now, amount));
        }
    });
}
