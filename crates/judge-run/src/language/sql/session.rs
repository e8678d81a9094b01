//! The one server of a judge, which answers one query at a time.

use std::collections::HashMap;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use judge_model::Crash;
use judge_model::finding::Hint;
use judge_model::problem::{Limits, Query};
use judge_model::value::Value;
use mysql::Conn;
use mysql::prelude::Queryable;
use sandbox::Limit;

use super::answer::{self, Stop};
use super::server::{Server, broken};
use super::{pitfalls, script};
use crate::error::Result;
use crate::{Call, Cancel, Outcome, Runner, Source, lock};

const POLL_INTERVAL: Duration = Duration::from_millis(20);
/// A query that ends this soon after its cancellation spares the next one a new server.
const GRACE: Duration = Duration::from_millis(200);

/// A source, with the tables that it is asked of.
pub struct Prepared {
    source: Source,
    query: Arc<Query>,
    hints: Vec<Hint>,
}

impl Prepared {
    pub fn new(source: &Source, query: &Arc<Query>) -> Prepared {
        Prepared {
            source: source.clone(),
            query: query.clone(),
            hints: pitfalls::hints(source, query),
        }
    }
}

/// Its server starts on first use, and again after a query that had to be stopped.
#[derive(Default)]
pub struct Database(Mutex<Option<Session>>);

struct Session {
    server: Server,
    administrator: Conn,
    /// By the statements that made its tables: a database's name, which is also its one reader's.
    databases: HashMap<String, String>,
    /// The database that was filled last, and with what.
    filled: Option<(String, Vec<Value>)>,
}

impl Database {
    pub fn call(
        &self,
        runner: &Runner,
        Prepared { source, query, hints }: &Prepared,
        input: &[Value],
        limits: Limits,
    ) -> Result<Call> {
        let (toolchain, cancel) = (runner.toolchain(source.language)?, runner.cancel());
        let mut slot = lock(&self.0);
        cancel.check()?;
        // The last query may have left the server unusable, as by changing its own password.
        let reused =
            slot.take().and_then(|mut session| Some((session.open(query, input).ok()?, session)));
        let (mut reader, session) = match reused {
            Some(reused) => reused,
            None => {
                let (server, administrator) = Server::start(&toolchain, runner.cache()?, cancel)?;
                let mut session =
                    Session { server, administrator, databases: HashMap::new(), filled: None };
                let reader = session.open(query, input);
                (reader.map_err(|error| broken(&toolchain, &error.to_string()))?, session)
            }
        };

        let ask =
            || answer::ask(&mut reader, source, limits.output_mb << 20, || session.server.kill());
        let Some(answer) = within(limits.time, cancel, &session.server, ask) else {
            return cancel.check().map(|()| Call::of(Outcome::TimeLimit));
        };
        let call = match answer {
            Ok(call) => Ok(Call { hints: hints.clone(), ..call }),
            Err(Stop::Refused(complaint)) => complaint.into_call(source),
            Err(Stop::TooMuchOutput) => return Ok(Call::of(Outcome::OutputLimit)),
            Err(Stop::Lost(error)) => return Ok(lost(session.server, &error)),
        };
        *slot = Some(session);
        cancel.check().and(call)
    }
}

impl Session {
    /// Fills the tables, and connects as an account that can only read them.
    fn open(&mut self, query: &Query, input: &[Value]) -> mysql::Result<Conn> {
        // With exact statistics, the same rows always get the same plan and so the same order.
        let create = |table| format!("{} ENGINE = MEMORY;", script::create(table));
        let tables: String = query.tables.iter().map(create).collect();
        let fresh = format!("judge_{}", self.databases.len());
        let name = self.databases.entry(tables.clone()).or_insert(fresh.clone()).clone();
        if name == fresh {
            // There is no routine to execute, but without the right a misspelt function is "denied".
            let (reader, password) = (format!("{name}@localhost"), &self.server.password);
            self.execute(format!(
                "CREATE DATABASE {name}; USE {name}; {tables}
                 CREATE USER {reader} IDENTIFIED BY '{password}';
                 GRANT SELECT, EXECUTE ON {name}.* TO {reader};"
            ))?;
        }
        if self.filled.as_ref().is_none_or(|(last, rows)| *last != name || rows != input) {
            let mut fill = format!("USE {name};");
            fill.extend(query.tables.iter().map(|table| format!("DELETE FROM `{}`;", table.name)));
            fill.extend(script::inserts(query, input));
            self.execute(fill)?;
            self.filled = Some((name.clone(), input.to_vec()));
        }
        self.server.connect(&name, Some(&name))
    }

    /// Unlike `query_drop`, it fails if any of the statements does.
    fn execute(&mut self, statements: String) -> mysql::Result<()> {
        let mut results = self.administrator.query_iter(statements.trim_end())?;
        while let Some(mut result) = results.iter() {
            result.try_for_each(|row| row.map(drop))?;
        }
        Ok(())
    }
}

/// `None` if the server had to be killed. Nothing gentler is sure to stop every statement.
fn within<T>(
    time: Duration,
    cancel: &Cancel,
    server: &Server,
    work: impl FnOnce() -> T,
) -> Option<T> {
    let (working, end) = mpsc::channel::<()>();
    thread::scope(|threads| {
        let watchdog = threads.spawn(move || {
            let mut deadline = Instant::now() + time;
            while end.recv_timeout(POLL_INTERVAL) == Err(RecvTimeoutError::Timeout) {
                if cancel.is_cancelled() {
                    deadline = deadline.min(Instant::now() + GRACE);
                }
                if Instant::now() > deadline {
                    server.kill();
                    return true;
                }
            }
            false
        });
        let result = work();
        drop(working);
        watchdog.join().is_ok_and(|has_killed| !has_killed).then_some(result)
    })
}

/// Of a query during which the connection broke.
fn lost(server: Server, error: &mysql::Error) -> Call {
    match server.exceeded() {
        Some(Limit::Memory) => Call::of(Outcome::MemoryLimit),
        Some(Limit::Disk | Limit::Output) => Call::of(Outcome::OutputLimit),
        _ => Call { stderr: error.to_string(), ..Call::of(Outcome::Crashed(Crash::NoResult)) },
    }
}
