//! What a job is given, and what is reported of it.

use std::ffi::OsString;
use std::fs::{self, Permissions};
use std::hint::black_box;
use std::os::unix::ffi::OsStringExt;
use std::os::unix::fs::PermissionsExt;

use libtest_mimic::Trial;
use sandbox::{Exit, Fault, Job};

use crate::actor::DONE;
use crate::jobs::{act, prints, run, shell, start};

pub fn trials() -> Vec<Trial> {
    trials![
        the_code_and_both_streams_come_back,
        a_signal_names_its_fault,
        signals_that_the_supervisor_ignores_still_end_a_job,
        long_output_keeps_both_ends,
        arguments_arrive_byte_for_byte,
        the_environment_is_the_jobs_own,
        input_is_empty,
        a_job_starts_in_its_working_folder,
        peak_memory_is_the_jobs_own,
        recursion_has_room,
        what_cannot_start_is_an_error_and_the_sandbox_lives_on,
    ]
}

fn the_code_and_both_streams_come_back() {
    let run = run(&shell(r"printf 'out\377'; echo err >&2; exit 3"));
    assert_eq!((run.exit, run.exceeded, run.exit.fault()), (Exit::Code(3), None, None));
    assert_eq!((&run.stdout[..], &run.stderr[..]), (&b"out\xff"[..], &b"err\n"[..]));
}

fn a_signal_names_its_fault() {
    let faults = [
        ("SEGV", Some(Fault::Segmentation)),
        ("BUS", Some(Fault::Bus)),
        ("ABRT", Some(Fault::Abort)),
        ("ILL", Some(Fault::IllegalInstruction)),
        ("TRAP", Some(Fault::Trap)),
        ("FPE", Some(Fault::Arithmetic)),
        ("KILL", None),
    ];
    let mut sandbox = start();
    for (signal, fault) in faults {
        let run = sandbox.run(&shell(&format!("kill -s {signal} $$"))).unwrap();
        assert!(matches!(run.exit, Exit::Signal(_)), "{signal}: {run:?}");
        assert_eq!((run.exit.fault(), run.exceeded), (fault, None), "{signal}");
    }
    assert_eq!(fs::read_dir(sandbox.scratch()).unwrap().count(), 0, "a core file was left");
}

fn signals_that_the_supervisor_ignores_still_end_a_job() {
    for (signal, number) in [("HUP", 1), ("INT", 2), ("QUIT", 3), ("PIPE", 13), ("TERM", 15)] {
        assert_eq!(run(&shell(&format!("kill -s {signal} $$"))).exit, Exit::Signal(number));
    }
}

fn long_output_keeps_both_ends() {
    const END: usize = 32 << 10;
    let padded = |bytes: usize| shell(&format!("printf 'first%{}s' last", bytes - "first".len()));
    let mut sandbox = start();
    assert_eq!(prints(&mut sandbox, &padded(2 * END)).len(), 2 * END);
    assert_eq!(
        prints(&mut sandbox, &padded(2 * END + 1000)),
        format!("{:<END$}\n[… 1000 bytes left out …]\n{:>END$}", "first", "last")
    );
}

fn arguments_arrive_byte_for_byte() {
    let bytes = b"a b\n\"$x\" \xed\x95\x9c \xff".to_vec();
    let mut job = shell(r#"printf %s "$1""#);
    job.args.push(OsString::from_vec(bytes.clone()));
    assert_eq!(run(&job).stdout, bytes);
}

fn the_environment_is_the_jobs_own() {
    let mut job = shell(r#"echo "$HOME $TMPDIR $PATH $ADDED ${LC_ALL#*.} ${CARGO-cleared}""#);
    job.env = vec![("ADDED".into(), "added".into()), ("PATH".into(), "/bin".into())];
    let mut sandbox = start();
    let expected = format!("{0} {0} /bin added UTF-8 cleared\n", sandbox.scratch().display());
    assert_eq!(prints(&mut sandbox, &job), expected);
}

fn input_is_empty() {
    assert_eq!(prints(&mut start(), &shell("read line || echo end")), "end\n");
}

fn a_job_starts_in_its_working_folder() {
    let (mut sandbox, mut job) = (start(), shell("pwd -P"));
    let folder = sandbox.scratch().join("문제 1");
    assert_eq!(prints(&mut sandbox, &job), format!("{}\n", sandbox.scratch().display()));
    fs::create_dir(&folder).unwrap();
    job.working_dir = Some(folder.clone());
    assert_eq!(prints(&mut sandbox, &job), format!("{}\n", folder.display()));
}

fn peak_memory_is_the_jobs_own() {
    let _callers = black_box(vec![1_u8; 64 << 20]);
    let mut sandbox = start();
    let mut megabytes = |job| sandbox.run(&job).unwrap().peak_memory_bytes >> 20;
    let (large, small) = (megabytes(act("fill", &[&"40"])), megabytes(shell(":")));
    assert!((40..56).contains(&large) && small < 8, "{large} MB and {small} MB");
}

fn recursion_has_room() {
    assert_eq!(prints(&mut start(), &act("recurse", &[&"24"])), DONE);
}

fn what_cannot_start_is_an_error_and_the_sandbox_lives_on() {
    let mut sandbox = start();
    let text = sandbox.scratch().join("text");
    fs::write(&text, "").unwrap();
    fs::set_permissions(&text, Permissions::from_mode(0o600)).unwrap();
    let mut homeless = shell(":");
    homeless.working_dir = Some(sandbox.scratch().join("missing"));
    let causes = [
        (Job::new(sandbox.scratch().join("missing")), "No such file"),
        (Job::new(text), "Permission denied"),
        (homeless, "No such file"),
        (shell("\0"), "nul byte"),
    ];
    for (job, cause) in causes.iter().flat_map(|pair| [pair; 2]) {
        let message = sandbox.run(job).unwrap_err().to_string();
        let program = job.program.display().to_string();
        assert!(message.contains(&program) && message.contains(cause), "{message}");
    }
    assert_eq!(prints(&mut sandbox, &shell("echo alive")), "alive\n");
}
