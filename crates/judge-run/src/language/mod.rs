//! The languages. Each is one folder, which [`ALL`] lists.

mod c;
mod cpp;
mod csharp;
pub mod debugging;
mod go;
mod java;
mod javascript;
mod jvm;
mod kotlin;
mod names;
mod native;
mod programs;
mod python;
mod ruby;
mod rust;
mod scala;
pub(crate) mod sql;

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use judge_model::finding::{Refusal, SiteObjection, SlowHabit};
use judge_model::problem::Signature;
use judge_model::value::{Scalar, Type};
use sandbox::Exit;

use crate::builder::{BuildError, Builder};
use crate::site_compiler::SiteCheck;
use crate::toolchain::Tools;
use crate::wire::Fact;
use crate::{Error, Profile, Source};

pub static ALL: &[&Language] = &[
    &c::C,
    &cpp::CPP,
    &java::JAVA,
    &python::PYTHON,
    &javascript::JAVASCRIPT,
    &kotlin::KOTLIN,
    &go::GO,
    &rust::RUST,
    &csharp::CSHARP,
    &ruby::RUBY,
    &scala::SCALA,
    &sql::SQL,
];

/// The language of what is linked into the judge.
pub(crate) static LINKED: &Language = &rust::RUST;

/// The user's file is always built under this name, which messages then swap for its own.
const SUBMISSION: &str = "judge_submission";

#[derive(Debug)]
pub struct Language {
    /// As in `--lang` and in JSON.
    pub name: &'static str,
    /// As the site's menu has it.
    pub title: &'static str,
    /// The usual one first.
    pub extensions: &'static [&'static str],
    pub line_comment: &'static str,
    /// Matches each comment and literal, to tell them from code.
    pub(crate) comments_and_literals: &'static str,
    pub(crate) tools: Tools,
    /// Where the site's compiler may refuse what the user's takes.
    pub(crate) site_check: Option<SiteCheck>,
    /// The site's starter code, which compiles and runs as it is.
    starter: fn(&Signature) -> String,
    /// Whether starter code cannot give this name to a parameter of the signature.
    is_reserved: fn(&str, &Signature) -> bool,
    pub(crate) build: fn(&mut Builder<'_>) -> Result<Launch, BuildError>,
    /// Reads the runtime's own report of an end that no driver can catch, from how the process
    /// ended and its standard error. The user writes there too, so words alone never decide.
    pub(crate) read_fatal_error: fn(Exit, &str) -> Option<Fact>,
    /// Removes the driver's frames from standard error, where the driver cannot do that itself.
    pub(crate) tidy_trace: fn(String) -> String,
    /// What `build` offers besides [`Profile::Judged`].
    pub(crate) profiles: &'static [Profile],
    /// Why a line, from 1, on which much time is spent may be slow. Only if the source proves it.
    pub slow_habit: fn(&Source, usize) -> Option<SlowHabit>,
    pub(crate) programs: Option<programs::Programs>,
    pub(crate) debugging: debugging::Debugging,
}

impl Language {
    pub fn offers(&self, profile: Profile) -> bool {
        self.profiles.contains(&profile)
    }

    /// SQL is for queries, and only SQL is.
    pub fn suits(&self, signature: &Signature) -> bool {
        self.is_sql() == signature.query.is_some()
    }

    pub fn is_sql(&self) -> bool {
        self.name == sql::SQL.name
    }

    /// Fails unless it [suits](Language::suits). `subject` names the file or the problem.
    pub fn check_task(&self, signature: &Signature, subject: &str) -> Result<(), Error> {
        let (subject, needs_sql) = (subject.to_owned(), !self.is_sql());
        if self.suits(signature) { Ok(()) } else { Err(Error::OtherTask { subject, needs_sql }) }
    }

    /// By its name or one of its extensions.
    pub fn named(name: &str) -> Option<&'static Language> {
        ALL.iter()
            .copied()
            .find(|language| language.name == name || language.extensions.contains(&name))
    }

    pub fn of_file(file: &Path) -> Option<&'static Language> {
        Language::named(&file.extension()?.to_str()?.to_ascii_lowercase())
    }

    pub fn starter_code(&self, signature: &Signature) -> String {
        match signature.stdin.as_ref().zip(self.programs.as_ref()) {
            Some((stdin, programs)) => programs.starter_code(signature, stdin, self.is_reserved),
            None => (self.starter)(&names::without_reserved(signature.clone(), self.is_reserved)),
        }
    }

    /// Of a source that has nothing fit to call.
    pub fn misdeclared(&self, signature: &Signature) -> Refusal {
        let refusal = if signature.is_program() { Refusal::NoMain } else { Refusal::Misdeclared };
        refusal(self.starter_code(signature))
    }

    /// The name under which the user's file is built.
    pub fn submission_file(&self) -> String {
        self.usual_file(SUBMISSION)
    }

    pub fn usual_file(&self, stem: &str) -> String {
        format!("{stem}.{}", self.extensions[0])
    }
}

/// How to start a built solution.
pub(crate) struct Launch {
    pub program: PathBuf,
    pub args: Vec<OsString>,
    pub env: Vec<(String, OsString)>,
    pub wire: Wire,
    pub objections: Vec<SiteObjection>,
    /// Turns what the runtime itself wrote among the driver's facts into notes.
    pub translate_notes: fn(String, &Process<'_>) -> String,
}

/// What else an ended call leaves to read.
pub(crate) struct Process<'a> {
    pub executable: &'a Path,
    pub exit: Exit,
    pub stderr: &'a str,
}

impl Launch {
    pub fn new(program: PathBuf, args: Vec<OsString>, wire: Wire) -> Launch {
        let (env, objections) = (Vec::new(), Vec::new());
        Launch { program, args, env, wire, objections, translate_notes: |notes, _| notes }
    }

    /// A driver then leaves the standard streams alone, and lets the process end by itself.
    pub fn of_program(mut self) -> Launch {
        self.env.push(("JUDGE_PROGRAM".to_owned(), "1".into()));
        Launch { wire: Wire::Text, ..self }
    }

    /// A compiled driver picks its clock as it starts, so the judged build serves for timing too.
    fn timed(self) -> Launch {
        Launch { env: vec![("JUDGE_TIMED".to_owned(), "1".into())], ..self }
    }
}

/// How a driver wants its arguments.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Wire {
    Json,
    /// JSON, into a language whose only number is the double.
    JsonWithDoubles,
    Binary,
    /// Binary and rectangular, followed by the lengths of the expected answer.
    BinaryWithLengths,
    /// Text, on standard input.
    Text,
}

/// Comments and literals in the C family. A closing mark is optional, to keep matching linear.
const C_LIKE: &str = r#"//.*|/\*(?s:.*?)(?:\*/|$)|"""(?s:.*?)(?:"""|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.\w*|[^'\\\n])'|`[^`]*`?"#;

/// Picks what starter code returns, from a language's spellings of a value of each kind.
fn placeholder(ty: Type, [array, string, boolean, double, integer]: [&str; 5]) -> &str {
    match ty.scalar {
        _ if ty.depth > 0 => array,
        Scalar::String => string,
        Scalar::Bool => boolean,
        Scalar::Double => double,
        Scalar::Int | Scalar::Long => integer,
    }
}

/// A command line from strings and paths.
macro_rules! args {
    ($($arg:expr),* $(,)?) => { vec![$(std::ffi::OsString::from($arg)),*] };
}
pub(crate) use args;

/// Compiles a pattern that is written in this crate.
pub(crate) fn pattern(pattern: &str) -> regex_lite::Regex {
    regex_lite::Regex::new(pattern).expect("the pattern is valid")
}
