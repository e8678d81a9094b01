//! Tests of the `judge` command, used as people use it.
//!
//! They lean on a Unix shell and signals. `xtask/tests/package` runs on Windows too.

#![cfg(unix)]

#[macro_use]
mod toolchains;

mod bank;
mod broken_toolchains;
mod c_family;
mod c_findings;
mod cache;
mod causes;
mod check;
mod chosen_compilers;
mod damaged_cache;
mod debug;
mod desk;
mod exam;
mod explanations;
mod faults;
mod finding;
mod finding_problems;
mod findings;
mod guards;
mod habits;
mod history;
mod import;
mod import_statement;
mod interruptions;
mod korean_errors;
mod large_results;
mod long_arrays;
mod marked_lines;
mod messages;
mod mock_tools;
#[cfg(target_os = "linux")]
mod old_kernel;
mod own_inputs;
mod practice;
mod prints;
mod problem_files;
mod processes;
mod released;
mod reports;
mod saved_cases;
mod shims;
mod slow_compilers;
mod snippets;
mod sql;
mod sql_server;
mod starters;
mod stress;
mod stress_outside;
mod tables;
mod types;
mod verify;
mod verify_edges;
mod vscode;
mod whole_programs;
mod workbench;
