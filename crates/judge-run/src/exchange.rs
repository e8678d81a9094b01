//! One call in a sandbox: the input goes in, the process runs, and its result is read.

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::sync::Arc;
use std::time::Duration;

use judge_model::Crash;
use judge_model::finding::{Fault, Refusal};
use judge_model::problem::{Limits, significant_output};
use judge_model::value::Value;
use sandbox::{Job, Run, Sandbox};

use crate::error::{Error, Result};
use crate::language::Process;
use crate::program::{in_users_terms, text_of};
use crate::wire::{self, Fact, Record};
use crate::{Call, Outcome, Program, crash, notes};

const MAX_RESULT_BYTES: u64 = 64 << 20;
/// What a process may spend beyond the call's limit, on starting up and on its data.
const OVERHEAD: Duration = Duration::from_secs(1);
const OVERHEAD_PER_INPUT_MB: Duration = Duration::from_millis(200);
/// What a driver may spend on a result, once the usual overhead has proved too little.
const PATIENCE: Duration = Duration::from_secs(20);
/// A probe may wait this many times as long as it works, so that a busy machine does not stop it.
const BUSIEST: u32 = 8;

pub fn call_in(
    sandbox: &mut Sandbox,
    program: &Program,
    input: &[Value],
    expected: Option<&Arc<Value>>,
    limits: Limits,
) -> Result<Call> {
    let has_returned = |sandbox: &Sandbox| {
        sandbox.scratch().join(wire::RESULT_FILE).metadata().is_ok_and(|result| result.len() > 0)
    };
    let usual = Clock::for_verdict(limits.time);
    let (call, was_stopped) = attempt(sandbox, program, input, expected, limits, usual)?;
    if !(was_stopped && has_returned(sandbox)) || program.stdin.is_some() {
        return Ok(call);
    }
    // The time limit covers the call alone, and this one returned.
    sandbox.clear_scratch()?;
    let patient = Clock::for_verdict(limits.time + PATIENCE);
    let (call, was_stopped) = attempt(sandbox, program, input, expected, limits, patient)?;
    let is_unwritable = was_stopped && has_returned(sandbox);
    Ok(if is_unwritable { Call { outcome: Outcome::OutputLimit, ..call } } else { call })
}

/// `limits.time` is processor time, and covers the whole process.
pub fn probe_in(
    sandbox: &mut Sandbox,
    program: &Program,
    input: &[Value],
    expected: Option<&Arc<Value>>,
    limits: Limits,
) -> Result<Call> {
    let clock = Clock { cpu: limits.time, waiting: limits.time * BUSIEST + OVERHEAD };
    let limits = Limits { time: Duration::MAX, ..limits };
    Ok(attempt(sandbox, program, input, expected, limits, clock)?.0)
}

/// When a process is stopped, besides what its input's size earns it.
#[derive(Clone, Copy)]
struct Clock {
    cpu: Duration,
    waiting: Duration,
}

impl Clock {
    fn for_verdict(limit: Duration) -> Clock {
        Clock { cpu: limit + OVERHEAD, waiting: limit / 2 + OVERHEAD }
    }
}

/// Also says whether the process was stopped for its time.
fn attempt(
    sandbox: &mut Sandbox,
    program: &Program,
    input: &[Value],
    expected: Option<&Arc<Value>>,
    limits: Limits,
    clock: Clock,
) -> Result<(Call, bool)> {
    if program.needs_expected_lengths() && !input.iter().all(Value::is_rectangular) {
        return Err(Error::JaggedInput);
    }
    let input_path = sandbox.scratch().join(wire::INPUT_FILE);
    let write_input = || {
        let mut file = BufWriter::with_capacity(1 << 16, File::create(&input_path)?);
        match &program.stdin {
            Some(stdin) => file.write_all(stdin.text(input).as_bytes())?,
            None => {
                wire::write_input(&mut file, program.launch.wire, input, expected.map(Arc::as_ref))?
            }
        }
        file.flush()?;
        Ok(file.get_ref().metadata()?.len())
    };
    let input_bytes = write_input().map_err(Error::writing(&input_path))?;

    let mut job = job(program, limits, clock, input_bytes);
    job.stdin = program.stdin.is_some().then_some(input_path);
    let run = sandbox.run(&job)?;
    let stderr = text_of(&run.stderr);
    let notes = text_of(&fs::read(sandbox.scratch().join(wire::FACTS_FILE)).unwrap_or_default());
    let process = Process { executable: &program.launch.program, exit: run.exit, stderr: &stderr };
    let notes = (program.launch.translate_notes)(notes, &process);
    let mut facts = wire::parse_facts(&notes);
    facts.extend((program.language.read_fatal_error)(run.exit, &stderr));
    facts.retain(|fact| program.stdin.is_none() || *fact != Fact::ReadInput);
    let stderr = (program.language.tidy_trace)(stderr);
    let in_terms = |text| in_users_terms(text, program.language, &program.name, &program.entries);
    let stderr = in_terms(stderr);

    let result_path = sandbox.scratch().join(wire::RESULT_FILE);
    let failure = crash::failure(&run, &facts);
    let was_stopped = matches!(failure, Some(Outcome::TimeLimit));
    let outcome = match failure {
        Some(failure) => failure,
        None if result_path.metadata().is_ok_and(|result| result.len() > MAX_RESULT_BYTES) => {
            Outcome::OutputLimit
        }
        None => match record(sandbox, program, &run, expected)? {
            Some(Record::Returned(_, time)) if time > limits.time => Outcome::TimeLimit,
            Some(Record::Returned(value, time)) => Outcome::Returned { value, time },
            Some(Record::Misdeclared) => Outcome::Refused(program.misdeclared.clone()),
            Some(Record::Jagged) => return Err(Error::JaggedMatrix),
            Some(Record::Unparsable) => Outcome::Refused(Refusal::Compiler(stderr.clone())),
            None => Outcome::Crashed(Crash::NoResult),
        },
    };
    let call = Call {
        hints: crash::hints(&outcome, &facts),
        fault: crash::fault(&outcome, &notes)
            .map(|fault| Fault { message: in_terms(fault.message), ..fault }),
        samples: notes::samples(&notes),
        habits: notes::habits(&notes),
        cpu_time: run.cpu_time,
        outcome,
        headings: Vec::new(),
        memory_bytes: run.peak_memory_bytes,
        stdout: text_of(&run.stdout),
        stderr,
    };
    Ok((call, was_stopped))
}

/// Of a process that ended well. A whole program's time is the processor time of all of it.
fn record(
    sandbox: &Sandbox,
    program: &Program,
    run: &Run,
    expected: Option<&Arc<Value>>,
) -> Result<Option<Record>> {
    let bytes = fs::read(sandbox.scratch().join(wire::RESULT_FILE)).unwrap_or_default();
    Ok(match wire::parse_record(&bytes, expected) {
        Some(Record::Returned(..)) | None if program.stdin.is_some() => {
            let output = significant_output(&text_of(&sandbox.whole_stdout()?));
            Some(Record::Returned(Arc::new(Value::String(output)), run.cpu_time))
        }
        record => record,
    })
}

fn job(program: &Program, limits: Limits, clock: Clock, input_bytes: u64) -> Job {
    let mut job = Job::new(&program.launch.program);
    job.args = program.launch.args.clone();
    job.env = [&program.toolchain.env[..], &program.launch.env].concat();
    job.readable = program.toolchain.readable.clone();
    job.readable.extend(program.entries.iter().map(|entry| entry.path.clone()));
    job.limits.cpu_time = clock.cpu + OVERHEAD_PER_INPUT_MB * (input_bytes >> 20) as u32;
    job.limits.wall_time = job.limits.cpu_time + clock.waiting;
    job.limits.memory_bytes = limits.memory_mb << 20;
    job.limits.output_bytes = limits.output_mb << 20;
    job.limits.disk_bytes = input_bytes + 2 * MAX_RESULT_BYTES;
    job
}
