//! How `judge verify` grows with a repository.

use std::process::Command;
use std::time::Duration;
use std::{fs, thread};

use anyhow::{Result, ensure};

use crate::bench::{Bench, heading, race, succeed};
use crate::cases::PYTHON_ECHO;

const SIZES: [usize; 2] = [30, 300];

pub fn growth(bench: &Bench) -> Result<()> {
    if !bench.has("python") {
        return Ok(());
    }
    for size in SIZES {
        for number in 0..size {
            let folder = format!("{size}/문제 {number}");
            bench.write_problem(&format!("{folder}/problem.toml"), "int", "1", 3)?;
            bench.write(&format!("{folder}/풀이.py"), &format!("{PYTHON_ECHO} # {number}"))?;
        }
    }
    let verify = |size: usize| bench.judge(&format!("verify {size}"));
    let times = race(&[&|| succeed(verify(SIZES[0])), &|| succeed(verify(SIZES[1]))])?;

    heading(
        "`judge verify`",
        &["Python solutions", "Time", "Ratio", "The judge's heap and stacks"],
    );
    for (size, time) in SIZES.into_iter().zip(&times) {
        let memory = most_data_kilobytes(verify(size))?
            .map_or("-".to_owned(), |kb| format!("{:.1} MB", f64::from(kb) / 1024.0));
        let (median, ratio) = (time.median(), time.ratio_to(&times[0]));
        println!("| {size} | {median:.0} ms | {ratio:.1}× | {memory} |");
    }
    Ok(())
}

/// The largest of many samples, on Linux. Sampling takes time, so this run is not timed.
fn most_data_kilobytes(mut command: Command) -> Result<Option<u32>> {
    let mut process = command.spawn()?;
    let mut most = None;
    while process.try_wait()?.is_none() {
        most = most.max(data_kilobytes(process.id()));
        thread::sleep(Duration::from_millis(1));
    }
    ensure!(process.wait()?.success(), "{command:?} failed");
    Ok(most)
}

/// Not the resident size, which is mostly code: how much of that is mapped depends on the page
/// cache and on where the program was loaded, and differs by a megabyte from run to run.
fn data_kilobytes(pid: u32) -> Option<u32> {
    let status = fs::read_to_string(format!("/proc/{pid}/status")).ok()?;
    status.split_once("RssAnon:")?.1.split_whitespace().next()?.parse().ok()
}
