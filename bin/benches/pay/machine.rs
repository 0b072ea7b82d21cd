//! The hardware and a process's memory, as Linux reports them. Elsewhere they are unknown.

use std::{fs, thread};

pub(crate) fn describe() -> String {
    let cores = thread::available_parallelism().map_or(0, usize::from);
    let processor = entry("/proc/cpuinfo", "model name").unwrap_or_else(|| "an unknown processor".into());
    let memory = mebibytes("/proc/meminfo", "MemTotal") / 1024.0;
    let build = if cfg!(debug_assertions) { "An unoptimised" } else { "A release" };
    format!("{build} build on {cores} cores of {processor}, with {memory:.0} GiB")
}

pub(crate) fn resident_mebibytes(process: u32) -> f64 {
    mebibytes(&format!("/proc/{process}/status"), "VmRSS")
}

pub(crate) fn peak_mebibytes(process: u32) -> f64 {
    mebibytes(&format!("/proc/{process}/status"), "VmHWM")
}

fn mebibytes(file: &str, name: &str) -> f64 {
    entry(file, name).and_then(|value| value.strip_suffix(" kB")?.parse().ok()).unwrap_or(f64::NAN) / 1024.0
}

fn entry(file: &str, name: &str) -> Option<String> {
    let text = fs::read_to_string(file).ok()?;
    let (_, value) = text.lines().find(|line| line.starts_with(name))?.split_once(':')?;
    Some(value.trim().to_owned())
}
