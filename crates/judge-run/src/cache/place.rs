//! Where the cache is, and how large it may grow.

use std::path::{Path, PathBuf};
use std::{env, fs};

use etcetera::BaseStrategy;
use sandbox::Sandbox;

use super::{Cache, CacheError};
use crate::error::Result;

const DEFAULT_LIMIT_MB: u64 = 1024;
const ENTRIES: &str = "entries";

impl Cache {
    /// The user's own cache or, where that cannot be written, one for this process alone.
    pub fn from_environment() -> Result<Cache> {
        let limit_mb = match env::var("JUDGE_CACHE_MB") {
            Ok(text) => text.parse().map_err(|_| CacheError::BadLimit(text))?,
            Err(_) => DEFAULT_LIMIT_MB,
        };
        let within = |root: &Path| Cache {
            tally: Some(root.join("tally")),
            ..Cache::at(root.join(ENTRIES), limit_mb.saturating_mul(1 << 20))
        };
        match users_root() {
            Ok(root) => Ok(within(&root)),
            Err(trouble) => {
                // A scratch folder is private, and is removed even if the judge is killed.
                let sandbox = Sandbox::start()?;
                let cache = within(sandbox.scratch());
                Ok(Cache { makeshift: Some((trouble, sandbox)), ..cache })
            }
        }
    }
}

fn users_root() -> Result<PathBuf, CacheError> {
    let home = (env::var_os("XDG_CACHE_HOME").map(PathBuf::from).filter(|path| path.is_absolute()))
        .or_else(|| Some(etcetera::base_strategy::choose_native_strategy().ok()?.cache_dir()))
        .ok_or(CacheError::NoHome)?;
    let root = home.join("judge");
    let folder = root.join(ENTRIES);
    match fs::create_dir_all(&folder).and_then(|()| tempfile::tempfile_in(&folder)) {
        Ok(_) => Ok(root),
        Err(cause) => Err(CacheError::Unwritable { folder, cause }),
    }
}
