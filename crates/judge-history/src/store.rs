//! The database file: where it is, and how it is opened without ever being replaced.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs};

use etcetera::BaseStrategy;
use rusqlite::{Connection, OpenFlags, Transaction, TransactionBehavior};

use crate::error::{Cause, Error, Result};

/// "JUDG", which tells a history from any other SQLite file.
const APPLICATION_ID: i32 = 0x4a55_4447;
/// Each takes the schema to the next version. A released one never changes.
const MIGRATIONS: [&str; 1] = [include_str!("schema.sql")];
const VERSION: u32 = MIGRATIONS.len() as u32;

pub struct History {
    connection: Connection,
    file: PathBuf,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Access {
    /// Creates nothing: a missing file is an empty history.
    Read,
    Write,
}

impl History {
    /// The user's own.
    pub fn open(access: Access) -> Result<History> {
        let data = env::var_os("XDG_DATA_HOME").map(PathBuf::from).filter(|it| it.is_absolute());
        let native = || Some(etcetera::base_strategy::choose_native_strategy().ok()?.data_dir());
        let data = data.or_else(native).ok_or(Error::NoHome)?;
        History::at(&data.join("judge").join("history.sqlite3"), access)
    }

    pub fn at(file: &Path, access: Access) -> Result<History> {
        match connect(file, access) {
            Ok(connection) => Ok(History { connection, file: file.to_owned() }),
            Err(cause) => Err(Error::Unusable { file: file.to_owned(), cause }),
        }
    }

    pub(crate) fn read<T>(
        &self,
        ask: impl FnOnce(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T> {
        ask(&self.connection)
            .map_err(|error| Error::Unusable { file: self.file.clone(), cause: error.into() })
    }

    /// All of `change` is stored, or none of it.
    pub(crate) fn write<T>(
        &self,
        change: impl FnOnce(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T> {
        self.read(|connection| {
            let transaction = begin(connection)?;
            let result = change(&transaction)?;
            transaction.commit().map(|()| result)
        })
    }
}

fn connect(file: &Path, access: Access) -> Result<Connection, Cause> {
    if access == Access::Write {
        file.parent().map_or(Ok(()), fs::create_dir_all)?;
    }
    let connection = match (fs::metadata(file), access) {
        (Ok(found), _) if !found.is_file() => return Err(Cause::Damaged),
        (Err(_), Access::Read) if !file.try_exists()? => Connection::open_in_memory()?,
        // Even a reader may have to roll back what a killed writer left.
        _ => Connection::open_with_flags(file, OpenFlags::default() - OpenFlags::SQLITE_OPEN_URI)?,
    };
    let patience = if access == Access::Write { 3 } else { 1 };
    connection.busy_timeout(Duration::from_secs(patience))?;
    if version(&connection)? < VERSION {
        migrate(&connection, file)?;
    }
    Ok(connection)
}

fn version(connection: &Connection) -> Result<u32, Cause> {
    let both = "SELECT * FROM pragma_application_id, pragma_user_version";
    match connection.query_row(both, [], |row| Ok((row.get(0)?, row.get(1)?)))? {
        (APPLICATION_ID, version) if version > VERSION => Err(Cause::Newer(version)),
        (APPLICATION_ID, version) | (0, version @ 0) => Ok(version),
        _ => Err(Cause::Damaged),
    }
}

fn migrate(connection: &Connection, file: &Path) -> Result<(), Cause> {
    let transaction = begin(connection)?;
    // Another judge may have done it meanwhile.
    let version = version(&transaction)?;
    let is_stored = connection.path() != Some("");
    if version == 0 && is_stored && fs::metadata(file)?.len() > 0 {
        return Err(Cause::Damaged);
    }
    for migration in &MIGRATIONS[version as usize..] {
        transaction.execute_batch(migration)?;
    }
    transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
    transaction.pragma_update(None, "user_version", VERSION)?;
    Ok(transaction.commit()?)
}

fn begin(connection: &Connection) -> rusqlite::Result<Transaction<'_>> {
    Transaction::new_unchecked(connection, TransactionBehavior::Immediate)
}
