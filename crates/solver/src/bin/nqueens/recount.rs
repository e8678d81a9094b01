//! `nqueens recount`.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Context, Result};
use solver::{Recount, Recounted};

use crate::args::RecountArgs;
use crate::{CANNOT_WRITE, escape, tell};

pub(crate) fn run(args: &RecountArgs) -> Result<ExitCode> {
    let mut recount = Recount::new(args.tasks);
    if let Some(threads) = args.threads {
        recount = recount.threads(threads);
    }
    if let Some(seed) = args.seed {
        recount = recount.seed(seed);
    }
    let (mut tasks, mut wrong, mut written) = (0, 0, Ok(()));
    recount.run(
        &args.files,
        |Recounted { path, line, shard, task, recorded, recounted, .. }| {
            tasks += 1;
            let verdict = if recorded == recounted {
                format!("{recorded} is right")
            } else {
                wrong += 1;
                format!("{recorded} is WRONG: the recount is {recounted}")
            };
            let report =
                format!("{}:{line}: shard {shard}, task {task}: {verdict}", path.display());
            if written.is_ok() {
                written = writeln!(io::stdout(), "{}", escape(&report));
            }
        },
    )?;
    // Before any failure to write, since a closed pipe would end the command with success.
    if wrong > 0 {
        tell(
            "error",
            &format!(
                "the recount differs in {wrong} of {tasks} tasks; count those shards again on another machine"
            ),
        );
        return Ok(ExitCode::FAILURE);
    }
    written.context(CANNOT_WRITE)?;
    tell("note", &format!("the recount agrees in {tasks} of {tasks} tasks"));
    Ok(ExitCode::SUCCESS)
}
