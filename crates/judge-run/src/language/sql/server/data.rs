//! The server's data folder. It takes seconds to make, so the cache keeps one to copy.

use std::path::Path;
use std::{fs, io};

use sandbox::Sandbox;
use walkdir::WalkDir;

use super::{AS_ON_THE_SITE, PATIENCE_TO_START, PRIVATE_AND_LIGHT, broken, complaint, job, option};
use crate::cache::{Cache, Care, Key};
use crate::error::{Error, Result};
use crate::language::args;
use crate::toolchain::in_bin;
use crate::{Cancel, Toolchain};

pub const FOLDER: &str = "data";

/// Puts a new one into the sandbox's scratch folder.
pub fn provide(
    sandbox: &mut Sandbox,
    toolchain: &Toolchain,
    cache: &Cache,
    cancel: &Cancel,
) -> Result<()> {
    let program = toolchain.program.to_string_lossy();
    let key = Key::of([&*program, &toolchain.version, AS_ON_THE_SITE, PRIVATE_AND_LIGHT]);
    let own = sandbox.scratch().join(FOLDER);
    if let Some(kept) = cache.get(&key, Care::SmallFiles) {
        return copy(&kept.path.join(FOLDER), &own).map_err(Error::writing(&own));
    }
    // Made here and not in the cache, which AppArmor may keep the server from.
    cancel.during(sandbox, |sandbox| initialise(sandbox, toolchain))?;
    let keep = |entry: &Path| copy(&own, &entry.join(FOLDER)).map_err(Error::writing(entry));
    cache.get_or_fill(&key, keep).map(drop)
}

fn initialise(sandbox: &mut Sandbox, toolchain: &Toolchain) -> Result<()> {
    let mut job = job(toolchain, sandbox.scratch());
    job.limits.wall_time = 3 * PATIENCE_TO_START;
    if toolchain.is_mariadb() {
        job.program = in_bin(&toolchain.home, "mariadb-install-db");
        job.args.retain(|arg| arg != "--user=root");
        job.args.extend(args![
            "--auth-root-authentication-method=normal",
            "--skip-test-db",
            "--force"
        ]);
    } else {
        job.args.push("--initialize-insecure".into());
        job.args.extend(cfg!(unix).then(|| option("innodb-flush-method", "nosync")));
    }
    let run = sandbox.run(&job)?;
    if run.exit == sandbox::Exit::Code(0) {
        Ok(())
    } else {
        Err(broken(toolchain, &complaint(&run)))
    }
}

fn copy(from: &Path, to: &Path) -> io::Result<()> {
    for entry in WalkDir::new(from) {
        let entry = entry?;
        let copy = to.join(entry.path().strip_prefix(from).map_err(io::Error::other)?);
        match entry.file_type().is_dir() {
            true => fs::create_dir(copy)?,
            false => fs::copy(entry.path(), copy).map(drop)?,
        }
    }
    Ok(())
}
