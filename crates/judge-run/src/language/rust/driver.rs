//! Calls a Rust `solution` once. The generated entry point lets inference pick each type.

use std::fmt::Write as _;
use std::fs::{self, File};
use std::io::{self, BufReader, Read, Write as _};
use std::time::Instant;
use std::{panic, process};

/// Runs `call`, which reads its arguments and then hands the call itself to [`time`].
pub fn run(call: fn(&mut Input) -> String) -> i32 {
    let mut input = Input(BufReader::new(File::open("judge-input").unwrap()));
    match panic::catch_unwind(move || call(&mut input)) {
        Ok(record) => finish(&record),
        Err(_) => process::exit(101),
    }
}

/// Returns the record of the call.
pub fn time<T: Answer>(call: impl FnOnce() -> T) -> String {
    let started = Instant::now();
    let answer = std::hint::black_box(call());
    let elapsed = started.elapsed();
    let mut json = String::new();
    answer.write(&mut json);
    format!("{json}\n{}\n", elapsed.as_nanos())
}

fn finish(record: &str) -> ! {
    fs::write("judge-result", record).unwrap();
    let _ = io::stdout().flush();
    process::exit(0)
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
            finish("\nmisdeclared\n");
        }
        (tag, i64::from_le_bytes(payload))
    }
}

pub trait Argument {
    fn read(input: &mut Input) -> Self;
}

pub trait Answer {
    fn write(&self, json: &mut String);
}

macro_rules! integers {
    ($($integer:ty)*) => {$(
        impl Argument for $integer {
            fn read(input: &mut Input) -> Self {
                input.header(b"i").1 as Self
            }
        }

        impl Answer for $integer {
            fn write(&self, json: &mut String) {
                write!(json, "{self}").unwrap();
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
    fn write(&self, json: &mut String) {
        json.push_str(&format!("{self:?}").replace("inf", "Infinity"));
    }
}

impl Answer for bool {
    fn write(&self, json: &mut String) {
        write!(json, "{self}").unwrap();
    }
}

impl Answer for &str {
    fn write(&self, json: &mut String) {
        json.push('"');
        for character in self.chars() {
            match character {
                '\0'..='\x1f' | '"' | '\\' => write!(json, "\\u{:04x}", character as u32).unwrap(),
                _ => json.push(character),
            }
        }
        json.push('"');
    }
}

impl Answer for String {
    fn write(&self, json: &mut String) {
        self.as_str().write(json);
    }
}

impl<T: Answer> Answer for Vec<T> {
    fn write(&self, json: &mut String) {
        json.push('[');
        for (index, item) in self.iter().enumerate() {
            if index > 0 {
                json.push(',');
            }
            item.write(json);
        }
        json.push(']');
    }
}
