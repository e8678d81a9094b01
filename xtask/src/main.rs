//! `cargo xtask`: the project's own commands. They build and start programs, and nothing more.

mod bench;
mod check;
mod ci;
mod dist;
mod editor;
mod judge;
mod mutate;
mod workspace;

use std::ffi::OsString;
use std::process::ExitCode;

const USAGE: &str = "\
Usage: cargo xtask TASK

  judge [ARGS]                 The judge command, optimised
  bench [solver [ARGS]]        The benchmarks; `bench --help` lists the solver's options
        [judge [workbench]]
  check [--since REV]          Every problem's cases; then the solutions of those that changed,
        [--sample N]           and of N others (10)
  mutate [PROBLEM]...          Small changes to each right solution, and which the cases miss
  ci                           Everything that CI checks, after installing what that needs
  editor                       Bundles the workbench's editor for later builds; needs npm
  dist [--target TRIPLE]       An archive and a wheel in target/dist";

fn main() -> ExitCode {
    let mut args = std::env::args_os().skip(1);
    let task = args.next().unwrap_or_default();
    let args: Vec<OsString> = args.collect();
    let result = match (task.to_str(), &args[..]) {
        (Some("judge"), _) => judge::run(&args),
        (Some("bench"), _) => bench::run(&args),
        (Some("check"), _) => check::run(&args),
        (Some("mutate"), _) => mutate::run(&args),
        (Some("ci"), []) => ci::run(),
        (Some("editor"), []) => editor::run(),
        (Some("dist"), _) => dist::run(&args),
        (Some("help" | "--help" | "-h"), _) => {
            println!("{USAGE}");
            Ok(())
        }
        _ => Err(anyhow::anyhow!("no such task or arguments\n\n{USAGE}")),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::from(2)
        }
    }
}
