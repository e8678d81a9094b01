//! `submit.sh`, against stand-ins for Slurm and for the estimate.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use super::Folder;

pub(super) const SCRIPT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/slurm/submit.sh");

fn cluster(core_hours: &str) -> Folder {
    let folder = Folder::new();
    let estimate = format!(
        r#"echo '{{"n":26,"core_hours_high":{core_hours},"memory_bytes_high":268435456,"tasks":9}}'"#
    );
    for (program, body) in [
        ("sbatch", r#"echo "$@""#),
        ("scontrol", "echo 'MaxArraySize    = 1001'"),
        ("nqueens", &estimate),
    ] {
        folder.write(program, format!("#!/bin/sh\n{body}\n"));
        fs::set_permissions(folder.path(program), Permissions::from_mode(0o755)).unwrap();
    }
    folder
}

/// The exit code, and all that it printed.
fn submit(folder: &Folder, cpus: &str) -> (i32, String) {
    let mut command = Command::new("sh");
    command.args([SCRIPT, "26", "run", "--partition=long"]).current_dir(&folder.0).env_clear();
    command.env("PATH", format!("{}:{}", folder.0.path().display(), env!("PATH")));
    let output = command.env("NQUEENS_CPUS", cpus).output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
    )
}

#[test]
fn the_estimate_sizes_the_array() {
    for (core_hours, cpus, options, arguments) in [
        (
            "2.5e-7",
            "1",
            "--array=1-1 --time=5 --mem=256M --cpus-per-task=1",
            "26 1 run --memory 256",
        ),
        (
            "9.5",
            "1",
            "--array=1-10 --time=119 --mem=256M --cpus-per-task=1",
            "26 10 run --memory 256",
        ),
        (
            "80000.0",
            "8",
            "--array=1-1000 --time=1205 --mem=2048M --cpus-per-task=8",
            "26 1000 run --memory 2048",
        ),
    ] {
        let (code, printed) = submit(&cluster(core_hours), cpus);
        assert!(
            code == 0 && printed.starts_with(&format!("{options} --partition=long ")),
            "{printed}"
        );
        assert!(printed.contains(&format!("/count.sbatch {arguments}\n")), "{printed}");
    }
}

#[test]
fn a_second_run_keeps_the_plan_and_submits_what_is_missing() {
    let folder = cluster("4.5");
    submit(&folder, "1");
    folder.write("run/n26-3-of-5.shard", "record");
    assert!(submit(&folder, "4").1.starts_with("--array=1-2,4-5 --time=113 --mem=256M "));
    for shard in 1..=5 {
        folder.write(&format!("run/n26-{shard}-of-5.shard"), "record");
    }
    assert!(submit(&folder, "1").1.starts_with("note: every shard is finished"));

    folder.write("run/n26.plan", "milk, eggs");
    let (code, printed) = submit(&folder, "1");
    assert!(code == 2 && printed.starts_with("error: run/n26.plan:1: expected"), "{printed}");
    assert_eq!(fs::read(folder.path("run/n26.plan")).unwrap(), b"milk, eggs");
}
