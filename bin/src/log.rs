//! The log on standard error.

use std::fmt;
use std::io::{IsTerminal, stderr};

use agentpay_runtime::{LogFormat, Settings};
use agentpay_store::RequestId;
use anyhow::{Context, Result, bail};
use tracing::level_filters::LevelFilter;
use tracing::{Event, Subscriber};
use tracing_subscriber::EnvFilter;
use tracing_subscriber::fmt::format::{self, Writer};
use tracing_subscriber::fmt::{FmtContext, FormatEvent, FormatFields};
use tracing_subscriber::registry::LookupSpan;

/// The MCP library logs three lines a request. The HTTP library logs a client's malformed request as an error,
/// so anybody could fill the log.
const UNLESS_NAMED: [&str; 3] = ["error", "rmcp=error", "actix_http=off"];

pub(crate) fn start(settings: &Settings) -> Result<()> {
    let filter = filter(&settings.log).context("setting log (AGENTPAY__LOG)")?;
    // A complaint that the log's disk is full would go to the same disk, and panic.
    let log = tracing_subscriber::fmt().with_env_filter(filter).with_writer(stderr).log_internal_errors(false);
    if settings.log_format == LogFormat::Json {
        let json = format::format().json().flatten_event(true).with_current_span(false).with_span_list(false);
        log.json().event_format(Tagged(LogFormat::Json, json)).init();
    } else {
        let is_coloured = stderr().is_terminal();
        let text = format::format().with_ansi(is_coloured);
        log.with_ansi(is_coloured).event_format(Tagged(LogFormat::Text, text)).init();
    }
    std::panic::set_hook(Box::new(|panic| tracing::error!("{panic}")));
    Ok(())
}

fn filter(setting: &str) -> Result<EnvFilter> {
    let directives: Vec<_> = setting.split(',').map(str::trim).filter(|it| !it.is_empty()).collect();
    // `tracing` takes any other bare word for a module's name, and then logs that module alone.
    if let Some(word) = directives.iter().find(|it| !it.contains('=') && it.parse::<LevelFilter>().is_err()) {
        bail!("{word} is no level; use off, error, warn, info, debug or trace, or module=level");
    }
    Ok(EnvFilter::try_new([&UNLESS_NAMED, directives.as_slice()].concat().join(","))?)
}

/// Adds the current request's id to the end of each line.
struct Tagged<F>(LogFormat, F);

impl<S, N, F> FormatEvent<S, N> for Tagged<F>
where
    S: Subscriber + for<'a> LookupSpan<'a>,
    N: for<'a> FormatFields<'a> + 'static,
    F: FormatEvent<S, N>,
{
    fn format_event(&self, context: &FmtContext<'_, S, N>, mut out: Writer<'_>, event: &Event<'_>) -> fmt::Result {
        let Self(format, untagged) = self;
        let Some(id) = RequestId::current() else { return untagged.format_event(context, out, event) };
        let mut line = String::new();
        untagged.format_event(context, Writer::new(&mut line), event)?;
        let (line, id) = (line.trim_end(), id.as_str());
        match line.strip_suffix('}').filter(|_| *format == LogFormat::Json) {
            Some(fields) => writeln!(out, r#"{fields},"request_id":"{id}"}}"#),
            None => writeln!(out, "{line} request_id={id}"),
        }
    }
}
