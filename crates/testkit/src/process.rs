use std::fs::{self, File};
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus};
use std::thread;
use std::time::{Duration, Instant};

use agentpay_core::ObjectId;

use crate::{ADMIN_SECRET, Client, Storage};

const PATIENCE: Duration = Duration::from_secs(60);

/// One of our binaries, run on a [`Storage`]. It is killed on drop.
pub struct Process {
    child: Child,
    stdout: PathBuf,
    stderr: PathBuf,
}

impl Process {
    /// Starts `program`. `settings` are named without `AGENTPAY__`.
    pub fn spawn(program: &str, arguments: &[&str], storage: &Storage, settings: &[(&str, &str)]) -> Self {
        let [stdout, stderr] = ["out", "err"].map(|name| storage.folder().join(ObjectId::ordered(name).as_str()));
        let mut command = Command::new(program);
        command.args(arguments).env_clear().envs(storage.environment(settings));
        let child = command.stdout(File::create(&stdout).unwrap()).stderr(File::create(&stderr).unwrap()).spawn();
        Self { child: child.unwrap(), stdout, stderr }
    }

    /// The address of a gateway, once it answers.
    pub fn url(&mut self) -> String {
        let url = wait_until("the gateway to listen", || {
            assert_eq!(self.child.try_wait().unwrap(), None, "{}", self.stderr());
            Some(self.stdout().split_once("listening at ")?.1.split_once('\n')?.0.to_owned())
        });
        Client::new(&url).get("/health").ok();
        url
    }

    /// The operator of a gateway.
    pub fn admin(&mut self) -> Client {
        Client::new(&self.url()).with("x-admin-cleanup-key", ADMIN_SECRET)
    }

    /// Its process id.
    pub fn id(&self) -> u32 {
        self.child.id()
    }

    /// Sends SIGTERM.
    pub fn terminate(&self) {
        assert!(Command::new("sh").args(["-c", &format!("kill {}", self.child.id())]).status().unwrap().success());
    }

    /// Waits for the end.
    pub fn wait(&mut self) -> ExitStatus {
        wait_until("the process to end", || self.child.try_wait().unwrap())
    }

    /// What it has printed so far.
    pub fn stdout(&self) -> String {
        fs::read_to_string(&self.stdout).unwrap()
    }

    /// What it has logged so far.
    pub fn stderr(&self) -> String {
        fs::read_to_string(&self.stderr).unwrap()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        drop(self.child.kill());
        drop(self.child.wait());
    }
}

/// Polls for something that another process or thread will do. The limit only ends a test that hangs.
#[track_caller]
pub fn wait_until<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let started = Instant::now();
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(started.elapsed() < PATIENCE, "gave up waiting for {what}");
        thread::sleep(Duration::from_millis(10));
    }
}
