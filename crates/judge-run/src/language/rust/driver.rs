//! Calls a Rust `solution` or `main` once. The generated entry point lets inference pick each type.

#[path = "clock.rs"]
mod clock;
#[path = "fault.rs"]
mod fault;

use std::fs::{self, File};
use std::io::{self, BufReader, BufWriter, Read, Write};
use std::panic::UnwindSafe;
use std::process::{ExitCode, Termination};
use std::sync::Once;
use std::time::Duration;
use std::{panic, process, thread};

const STACK_BYTES: usize = 256 << 20;
const TICK: Duration = Duration::from_millis(10);

type Json = BufWriter<File>;

/// A kill would lose a line that has not ended.
pub fn keep_flushing() {
    let _flusher = thread::Builder::new().spawn(|| loop {
        thread::sleep(TICK);
        let _ = io::stdout().flush();
    });
}

/// Runs `call`, which reads its arguments and then hands the call itself to [`time`].
pub fn run(call: fn(&mut Input)) -> i32 {
    let mut input = Input(BufReader::new(File::open("judge-input").unwrap()));
    run_program(move || call(&mut input))
}

pub fn run_program<T: Termination>(main: impl FnOnce() -> T + UnwindSafe + Send + 'static) -> i32 {
    // Elsewhere the sandbox gives the process its stack.
    if cfg!(windows) {
        let thread = thread::Builder::new().name("main".into()).stack_size(STACK_BYTES);
        return thread.spawn(|| run_here(main)).unwrap().join().unwrap();
    }
    run_here(main)
}

fn run_here<T: Termination>(main: impl FnOnce() -> T + UnwindSafe) -> i32 {
    fault::watch_panics();
    let cause = match panic::catch_unwind(main) {
        Ok(end) => leave(i32::from(end.report() != ExitCode::SUCCESS)),
        Err(cause) => cause,
    };
    let error = io::Error::last_os_error();
    let is_about = |message: &String| message.ends_with(&format!("{error:?}"));
    if error.kind() == io::ErrorKind::PermissionDenied && cause.downcast_ref().is_some_and(is_about)
    {
        note("denied");
    }
    leave(101)
}

/// Writes the record of the call.
pub fn time<T: Answer>(call: impl FnOnce() -> T) {
    let since_start = clock::start();
    let answer = std::hint::black_box(call());
    let elapsed = since_start();
    let mut result = File::create("judge-result").unwrap();
    result.write_all(b" ").unwrap();
    let mut json = BufWriter::with_capacity(1 << 16, result);
    answer.write(&mut json).unwrap();
    writeln!(json, "\n{}", elapsed.as_nanos()).unwrap();
    json.flush().unwrap();
    leave(0)
}

/// Stands around each `stdin()` of the user's.
pub fn noting_input<T>(stdin: T) -> T {
    static NOTED: Once = Once::new();
    NOTED.call_once(|| note("read-input"));
    stdin
}

fn note(fact: &str) {
    if let Ok(mut facts) = File::options().create(true).append(true).open("judge-facts") {
        let _ = writeln!(facts, "{fact}");
    }
}

fn leave(code: i32) -> ! {
    let _ = io::stdout().flush();
    process::exit(code)
}

pub struct Input(BufReader<File>);

impl Input {
    pub fn argument<T: Argument>(&mut self) -> T {
        T::read(self)
    }

    /// The next value's tag, which must be among `tags`, and its payload.
    fn header(&mut self, tags: &[u8]) -> (u8, i64) {
        let mut header = [0; 9];
        self.0.read_exact(&mut header).unwrap();
        let [tag, payload @ ..] = header;
        if !tags.contains(&tag) {
            fs::write("judge-result", "\nmisdeclared\n").unwrap();
            leave(0);
        }
        (tag, i64::from_le_bytes(payload))
    }
}

pub trait Argument {
    fn read(input: &mut Input) -> Self;
}

pub trait Answer {
    fn write(&self, json: &mut Json) -> io::Result<()>;
}

macro_rules! integers {
    ($($integer:ty)*) => {$(
        impl Argument for $integer {
            fn read(input: &mut Input) -> Self {
                input.header(b"i").1 as Self
            }
        }

        impl Answer for $integer {
            fn write(&self, json: &mut Json) -> io::Result<()> {
                write!(json, "{self}")
            }
        }
    )*};
}
integers!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);

impl Argument for f64 {
    fn read(input: &mut Input) -> Self {
        match input.header(b"di") {
            (b'i', integer) => integer as f64,
            (_, bits) => f64::from_bits(bits as u64),
        }
    }
}

impl Argument for bool {
    fn read(input: &mut Input) -> Self {
        input.header(b"b").1 != 0
    }
}

impl Argument for String {
    fn read(input: &mut Input) -> Self {
        let mut bytes = vec![0; input.header(b"s").1 as usize];
        input.0.read_exact(&mut bytes).unwrap();
        String::from_utf8(bytes).unwrap()
    }
}

impl Argument for &str {
    fn read(input: &mut Input) -> Self {
        Box::leak(String::read(input).into_boxed_str())
    }
}

impl<T: Argument> Argument for Vec<T> {
    fn read(input: &mut Input) -> Self {
        (0..input.header(b"l").1).map(|_| T::read(input)).collect()
    }
}

impl<T: Argument> Argument for &[T] {
    fn read(input: &mut Input) -> Self {
        Vec::read(input).leak()
    }
}

impl Answer for f64 {
    fn write(&self, json: &mut Json) -> io::Result<()> {
        json.write_all(format!("{self:?}").replace("inf", "Infinity").as_bytes())
    }
}

impl Answer for bool {
    fn write(&self, json: &mut Json) -> io::Result<()> {
        write!(json, "{self}")
    }
}

impl Answer for &str {
    fn write(&self, json: &mut Json) -> io::Result<()> {
        json.write_all(b"\"")?;
        for byte in self.bytes() {
            match byte {
                0..=0x1f | b'"' | b'\\' => write!(json, "\\u{byte:04x}")?,
                _ => json.write_all(&[byte])?,
            }
        }
        json.write_all(b"\"")
    }
}

impl Answer for String {
    fn write(&self, json: &mut Json) -> io::Result<()> {
        self.as_str().write(json)
    }
}

impl<T: Answer> Answer for Vec<T> {
    fn write(&self, json: &mut Json) -> io::Result<()> {
        json.write_all(b"[")?;
        for (index, item) in self.iter().enumerate() {
            if index > 0 {
                json.write_all(b",")?;
            }
            item.write(json)?;
        }
        json.write_all(b"]")
    }
}
