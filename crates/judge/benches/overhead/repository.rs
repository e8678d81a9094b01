//! How `judge verify` grows with a repository.

use std::cell::Cell;
use std::time::Duration;
use std::{fs, thread};

use anyhow::{Result, ensure};

use crate::bench::{Bench, heading, race};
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
    let peaks = [Cell::new(None), Cell::new(None)];
    let verify = |index: usize| {
        let mut judge = bench.judge(&format!("verify {}", SIZES[index])).spawn()?;
        while judge.try_wait()?.is_none() {
            peaks[index].set(peaks[index].get().max(peak_kilobytes(judge.id())));
            thread::sleep(Duration::from_millis(10));
        }
        ensure!(judge.wait()?.success(), "`judge verify` failed");
        Ok(())
    };
    let times = race(&[&|| verify(0), &|| verify(1)])?;

    heading("`judge verify`", &["Python solutions", "Time", "Ratio", "The judge's peak memory"]);
    for ((size, time), peak) in SIZES.iter().zip(&times).zip(&peaks) {
        let peak =
            peak.get().map_or("-".to_owned(), |kb| format!("{:.1} MB", f64::from(kb) / 1024.0));
        println!("| {size} | {time:.0} ms | {:.1}× | {peak} |", time / times[0]);
    }
    Ok(())
}

/// The process's own, on Linux. `wait4` would count its children too.
fn peak_kilobytes(pid: u32) -> Option<u32> {
    let status = fs::read_to_string(format!("/proc/{pid}/status")).ok()?;
    status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()
}
