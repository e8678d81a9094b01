use std::process::Command;
use std::thread;
use std::time::Duration;

use super::{Folder, NQUEENS, await_progress};
use crate::published;

const SCRIPT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/slurm/count.sbatch");

fn slurm(folder: &Folder, program: &str, args: &[&str]) -> String {
    let mut command = Command::new(program);
    let output = command
        .args(args)
        .env("NQUEENS", NQUEENS)
        .env("NQUEENS_SECONDS", "1")
        .current_dir(&folder.0)
        .output()
        .unwrap();
    assert!(output.status.success(), "{program}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap().trim().to_owned()
}

/// Returns the job's id. The portable path is slow enough for a task to be caught running.
fn submit(folder: &Folder, tasks: &str) -> String {
    let args = ["--parsable", "--array", tasks, SCRIPT, "18", "3", ".", "--strategy", "portable"];
    slurm(folder, "sbatch", &args)
}

fn await_end(folder: &Folder, job: &str) {
    for _ in 0..600 {
        if slurm(folder, "squeue", &["--noheader", "--jobs", job]).is_empty() {
            return;
        }
        thread::sleep(Duration::from_millis(500));
    }
    panic!("job {job} did not end");
}

#[test]
#[ignore = "needs a Slurm cluster: see docs/solver.md"]
fn a_cancelled_slurm_task_resumes_when_submitted_again() {
    let folder = Folder::new();
    let job = submit(&folder, "1-3");
    await_progress(&folder.path("n18-2-of-3.checkpoint"), 0);
    slurm(&folder, "scancel", &[&format!("{job}_2")]);
    await_end(&folder, &job);
    folder.refuses("merge n18-1-of-3.shard n18-3-of-3.shard", "missing shard 2/3");
    folder.refuses("merge n18-2-of-3.checkpoint", "shard 2/3 is unfinished");

    await_end(&folder, &submit(&folder, "2"));
    let total = folder.output("merge n18-1-of-3.shard n18-2-of-3.shard n18-3-of-3.shard");
    assert_eq!(total, format!("{}\n", published(18)));
}

#[test]
#[ignore = "needs a Slurm cluster: see docs/solver.md"]
fn slurm_takes_the_plan_of_an_estimate() {
    let folder = Folder::new();
    await_end(&folder, &slurm(&folder, super::submit::SCRIPT, &["18", ".", "--parsable"]));
    assert_eq!(folder.output("merge n18-1-of-1.shard"), format!("{}\n", published(18)));
}
