//! A private, throwaway server.
//!
//! It is a job in a sandbox of its own, on a copy of a data folder. So it has no network and none
//! of the user's files, and it ends with the judge, however that ends.

mod data;

use std::ffi::OsString;
use std::path::Path;
use std::thread::{self, JoinHandle};
use std::time::Duration;
use std::{fs, io};

use mysql::{Conn, OptsBuilder};
use sandbox::{Interrupter, Job, Limit, Run, Sandbox};

use super::SQL;
use crate::cache::Cache;
use crate::error::{Error, Result};
use crate::language::args;
use crate::{Cancel, Toolchain, ToolchainError};

const PATIENCE_TO_START: Duration = Duration::from_secs(120);
const POLL_INTERVAL: Duration = Duration::from_millis(10);
const MEMORY_BYTES: u64 = 2 << 30;
const DISK_BYTES: u64 = 1 << 30;

/// What accepted solutions show of the site's: any case in a table's name, and a lenient `GROUP BY`.
const AS_ON_THE_SITE: &str = "--lower-case-table-names=1 --sql-mode=NO_ENGINE_SUBSTITUTION \
    --character-set-server=utf8mb4 --collation-server=utf8mb4_general_ci";
/// With `loose`, a server passes over an option that it lacks.
const PRIVATE_AND_LIGHT: &str = "--skip-networking --loose-mysqlx=0 --local-infile=0 --skip-log-bin \
    --loose-auto-generate-certs=0 --loose-sha256-password-auto-generate-rsa-keys=0 \
    --loose-caching-sha2-password-auto-generate-rsa-keys=0 --performance-schema=0 \
    --event-scheduler=OFF --max-heap-table-size=256M \
    --innodb-buffer-pool-size=32M --innodb-doublewrite=0 \
    --innodb-flush-log-at-trx-commit=0 --loose-innodb-use-native-aio=0 \
    --loose-innodb-redo-log-capacity=8M --loose-innodb-log-file-size=8M --loose-no-monitor --console";

pub struct Server {
    socket: String,
    /// Every account's. On Windows it is all that keeps others from the named pipe.
    pub password: String,
    interrupter: Interrupter,
    job: Option<JoinHandle<Option<Run>>>,
}

impl Server {
    /// Returns once it answers, with a connection as its administrator.
    pub fn start(toolchain: &Toolchain, cache: &Cache, cancel: &Cancel) -> Result<(Server, Conn)> {
        let mut sandbox = Sandbox::start()?;
        data::provide(&mut sandbox, toolchain, cache, cancel)?;
        let scratch = sandbox.scratch();
        let secret =
            || getrandom::u64().map(|bits| format!("{bits:016x}")).map_err(io::Error::other);
        let password = secret().map_err(Error::writing(scratch))?;
        let socket = match cfg!(windows) {
            true => format!("judge-{}", secret().map_err(Error::writing(scratch))?),
            false => scratch.join("s").to_string_lossy().into_owned(),
        };
        let first = scratch.join("first.sql");
        fs::write(&first, format!("ALTER USER root@localhost IDENTIFIED BY '{password}';\n"))
            .map_err(Error::writing(&first))?;

        let mut job = job(toolchain, scratch);
        job.args.extend([option("socket", &socket), option("init-file", first)]);
        job.args.extend(cfg!(windows).then(|| "--enable-named-pipe".into()));
        let interrupter = sandbox.interrupter();
        let job = Some(thread::spawn(move || sandbox.run(&job).ok()));
        let mut server = Server { socket, password, interrupter, job };

        for _ in 0..PATIENCE_TO_START.div_duration_f64(POLL_INTERVAL) as usize {
            cancel.check()?;
            match server.connect("root", None) {
                Ok(administrator) => return Ok((server, administrator)),
                Err(_) if server.job.as_ref().is_some_and(JoinHandle::is_finished) => break,
                Err(_) => thread::sleep(POLL_INTERVAL),
            }
        }
        Err(broken(toolchain, &server.end().map(|run| complaint(&run)).unwrap_or_default()))
    }

    pub fn connect(&self, user: &str, database: Option<&str>) -> mysql::Result<Conn> {
        let options = OptsBuilder::new()
            .socket(Some(&self.socket))
            .user(Some(user))
            .pass(Some(&self.password))
            .db_name(database)
            .max_allowed_packet(Some(64 << 20))
            .init(vec!["SET NAMES utf8mb4 COLLATE utf8mb4_general_ci"]);
        Conn::new(options)
    }

    /// From any thread. Whatever it is asked then fails.
    pub fn kill(&self) {
        self.interrupter.interrupt();
    }

    /// The limit for which the sandbox ended it, if that is why it has stopped answering.
    pub fn exceeded(mut self) -> Option<Limit> {
        const TIME_TO_TELL: usize = 200;
        let is_running = |_: &usize| self.job.as_ref().is_some_and(|job| !job.is_finished());
        (0..TIME_TO_TELL).take_while(is_running).for_each(|_| thread::sleep(POLL_INTERVAL));
        self.end()?.exceeded
    }

    fn end(&mut self) -> Option<Run> {
        self.kill();
        self.job.take()?.join().ok()?
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.end();
    }
}

/// `mysqld`, on the data in the `scratch` folder and with no configuration of the user's.
fn job(toolchain: &Toolchain, scratch: &Path) -> Job {
    let mut job = Job::new(&toolchain.program);
    job.args = args![
        "--no-defaults",
        option("basedir", &toolchain.home),
        option("datadir", scratch.join(data::FOLDER)),
        option("tmpdir", scratch),
        option("secure-file-priv", scratch),
        // Only root needs this, and only root is affected.
        "--user=root",
    ];
    job.args.extend(
        [AS_ON_THE_SITE, PRIVATE_AND_LIGHT].iter().flat_map(|it| it.split(' ')).map(Into::into),
    );
    job.readable.clone_from(&toolchain.readable);
    (job.may_spawn, job.may_listen) = (true, true);
    (job.limits.cpu_time, job.limits.wall_time) = (Duration::MAX, Duration::MAX);
    (job.limits.memory_bytes, job.limits.disk_bytes) = (MEMORY_BYTES, DISK_BYTES);
    job
}

fn option(name: &str, value: impl Into<OsString>) -> OsString {
    [format!("--{name}=").into(), value.into()].into_iter().collect::<OsString>()
}

/// Its first error, or else its last words.
fn complaint(run: &Run) -> String {
    let log = String::from_utf8_lossy(&[&run.stdout[..], &run.stderr].concat()).into_owned();
    let line = log.lines().find(|line| line.contains("ERROR")).or(log.lines().next_back());
    line.unwrap_or_default().to_owned()
}

pub fn broken(toolchain: &Toolchain, complaint: &str) -> Error {
    let program = toolchain.program.clone();
    let cause = match complaint {
        "" => ToolchainError::Silent { program, seconds: PATIENCE_TO_START.as_secs() },
        _ => ToolchainError::Broken { program, complaint: complaint.to_owned() },
    };
    Error::Toolchain { language: &SQL, cause: cause.into() }
}
