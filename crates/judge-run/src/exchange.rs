//! One call in a sandbox: the input goes in, the process runs, and its result is read.

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::sync::Arc;
use std::time::Duration;

use judge_model::Crash;
use judge_model::finding::Refusal;
use judge_model::problem::Limits;
use judge_model::value::Value;
use sandbox::{Job, Sandbox};

use crate::error::{Error, Result};
use crate::program::in_users_terms;
use crate::wire::{self, Record};
use crate::{Call, Outcome, Program, crash};

const MAX_RESULT_BYTES: u64 = 64 << 20;
/// What a process may spend beyond the call's limit, on starting up and on its data.
const OVERHEAD: Duration = Duration::from_secs(1);
const OVERHEAD_PER_INPUT_MB: Duration = Duration::from_millis(200);

pub fn call_in(
    sandbox: &mut Sandbox,
    program: &Program,
    input: &[Value],
    expected: Option<&Arc<Value>>,
    limits: Limits,
) -> Result<Call> {
    if program.needs_expected_lengths() && !input.iter().all(Value::is_rectangular) {
        return Err(Error::JaggedInput);
    }
    let input_path = sandbox.scratch().join(wire::INPUT_FILE);
    let write_input = || {
        let mut file = BufWriter::with_capacity(1 << 16, File::create(&input_path)?);
        wire::write_input(&mut file, program.launch.wire, input, expected.map(Arc::as_ref))?;
        file.flush()?;
        Ok(file.get_ref().metadata()?.len())
    };
    let input_bytes = write_input().map_err(Error::writing(&input_path))?;

    let run = sandbox.run(&job(program, limits, input_bytes))?;
    let stderr = (program.language.tidy_trace)(String::from_utf8_lossy(&run.stderr).into_owned());
    let stderr = in_users_terms(stderr, program.language, &program.name, &program.entries);

    let result_path = sandbox.scratch().join(wire::RESULT_FILE);
    let outcome = match crash::failure(&run, program.language, &stderr) {
        Some(failure) => failure,
        None if result_path.metadata().is_ok_and(|result| result.len() > MAX_RESULT_BYTES) => {
            Outcome::OutputLimit
        }
        None => {
            match fs::read(result_path).ok().and_then(|bytes| wire::parse_record(&bytes, expected))
            {
                Some(Record::Returned(_, time)) if time > limits.time => Outcome::TimeLimit,
                Some(Record::Returned(value, time)) => Outcome::Returned { value, time },
                Some(Record::Misdeclared) => {
                    Outcome::Refused(Refusal::Misdeclared(program.starter.clone()))
                }
                Some(Record::Unparsable) => Outcome::Refused(Refusal::Compiler(stderr.clone())),
                None => Outcome::Crashed(Crash::NoResult),
            }
        }
    };
    Ok(Call {
        hints: crash::hints(&outcome, &stderr, program.reads_input),
        outcome,
        memory_bytes: run.peak_memory_bytes,
        stdout: String::from_utf8_lossy(&run.stdout).into_owned(),
        stderr,
    })
}

fn job(program: &Program, limits: Limits, input_bytes: u64) -> Job {
    let mut job = Job::new(&program.launch.program);
    job.args = program.launch.args.clone();
    job.env = program.toolchain.env.clone();
    job.readable = program.toolchain.readable.clone();
    job.readable.extend(program.entries.iter().map(|entry| entry.path.clone()));
    job.limits.cpu_time =
        limits.time + OVERHEAD + OVERHEAD_PER_INPUT_MB * (input_bytes >> 20) as u32;
    job.limits.wall_time = job.limits.cpu_time + limits.time / 2 + OVERHEAD;
    job.limits.memory_bytes = limits.memory_mb << 20;
    job.limits.output_bytes = limits.output_mb << 20;
    job.limits.disk_bytes = input_bytes + 2 * MAX_RESULT_BYTES;
    job
}
