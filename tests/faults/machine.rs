//! A machine for each test: Linux namespaces with their own loopback, mounts and processes.
//! So ports can be fixed, a fault reaches nothing else, and no process outlives its test.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, thread};

use fastrand::Rng;

use crate::{rounds, seed};

pub(crate) const SCRIPTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../scripts");
const IS_INSIDE: &str = "AGENTPAY_FAULT_MACHINE";

/// Starts the calling test again inside a new machine, and there runs `test`.
pub(crate) fn on_own_machine(test: impl FnOnce(&mut Rng)) {
    if env::var_os(IS_INSIDE).is_some() {
        run("ip link set lo up");
        return test(&mut Rng::with_seed(seed()));
    }
    let (name, scratch) = (thread::current().name().unwrap().to_owned(), tempfile::tempdir().unwrap());
    let mut unshare = Command::new("unshare");
    if scratch.path().metadata().unwrap().uid() != 0 {
        unshare.args(["--user", "--map-current-user", "--keep-caps"]);
    }
    unshare.args(["--net", "--mount", "--pid", "--mount-proc", "--kill-child"]);
    unshare.arg(env::current_exe().unwrap()).args(["--exact", &name, "--nocapture"]);
    let path = format!("{}:{}:/usr/sbin:/sbin", postgres_programs(), env::var("PATH").unwrap());
    let output = unshare.env(IS_INSIDE, "1").env("PATH", path).env("TMPDIR", scratch.path()).output().unwrap();

    print!("{}", String::from_utf8_lossy(&output.stderr));
    assert!(
        output.status.success() && String::from_utf8_lossy(&output.stdout).contains(" 1 passed"),
        "to replay: AGENTPAY_SEED={} AGENTPAY_FAULT_ROUNDS={} cargo test --workspace --test faults {name}",
        seed(),
        rounds()
    );
}

/// Looked for once, since that may install them.
fn postgres_programs() -> &'static str {
    static FOLDER: std::sync::OnceLock<String> = std::sync::OnceLock::new();
    FOLDER.get_or_init(|| output_of(&mut Command::new(format!("{SCRIPTS}/find-postgres"))).unwrap())
}

/// What the command printed, or its complaint if it failed.
pub(crate) fn output_of(command: &mut Command) -> Result<String, String> {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    let text = |bytes| String::from_utf8(bytes).unwrap().trim().to_owned();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

/// Runs a line of shell, which must never reach the real machine.
pub(crate) fn run(line: &str) {
    assert!(env::var_os(IS_INSIDE).is_some());
    output_of(Command::new("sh").args(["-ec", line])).expect(line);
}

/// From now on every packet to or from this port vanishes, as if its host had lost power.
pub(crate) fn silence(port: u16) {
    run("ip link add name nowhere type veth; ip link set nowhere up; tc qdisc add dev lo ingress");
    for end in ["sport", "dport"] {
        let packets = format!("dev lo ingress protocol ip u32 match ip {end} {port} 0xffff");
        run(&format!("tc filter add {packets} action mirred egress redirect dev nowhere"));
    }
}

/// A small file system.
pub(crate) struct Disk {
    ballast: PathBuf,
}

impl Disk {
    pub(crate) fn mount(folder: &Path) -> Self {
        run(&format!("mount -t tmpfs -o size=192m,mode=755 tmpfs '{}'", folder.display()));
        Self { ballast: folder.join("ballast") }
    }

    /// Takes whatever room there is.
    pub(crate) fn fill(&self) {
        let ballast = File::options().create(true).append(true).open(&self.ballast).unwrap();
        let mut ballast = io::BufWriter::with_capacity(1 << 20, ballast);
        assert_eq!(io::copy(&mut io::repeat(0), &mut ballast).unwrap_err().kind(), ErrorKind::StorageFull);
    }

    pub(crate) fn make_room(&self) {
        fs::remove_file(&self.ballast).unwrap();
    }
}
