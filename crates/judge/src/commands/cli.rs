//! The command line.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, ValueEnum, value_parser};
use judge_bank::builtin::Entry;
use judge_engine::Settings;
use judge_engine::stress::Sampling;
use judge_model::problem::{Limits, TOPICS};
use judge_report::Locale;
use judge_report::topics;
use judge_run::{Language, language};

use super::compare::CompareArgs;
use super::debug::DebugArgs;
use super::exam::ExamArgs;
use super::history::HistoryArgs;
use super::import::ImportArgs;
use super::new::NewArgs;
use super::run::RunArgs;
use super::serve::ServeArgs;
use super::stress::StressArgs;
use super::verify::VerifyArgs;

/// Judges solutions to Programmers problems on your own machine, and says why they fail.
///
/// With no command, judges the built-in N-Queens solver.
#[derive(Parser)]
#[command(
    name = "judge",
    version,
    after_help = "Exit codes: 0 all passed; 1 a submission failed; 2 the judge could not judge."
)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub options: Options,
}

#[derive(Subcommand)]
pub enum Command {
    /// Practise in a browser, on the solutions in a folder
    Serve(ServeArgs),
    /// Score every case, like the site's 제출 후 채점하기
    Submit {
        /// The solution; without one, the built-in N-Queens solver
        file: Option<PathBuf>,
        /// Keep the failing input beside the solution, for later runs
        #[arg(long, requires = "file", conflicts_with = "no_explain")]
        save: bool,
    },
    /// Try the sample cases and show their prints, like 코드 실행
    Run(RunArgs),
    /// Write a copy with a main that makes one call, for an IDE or a debugger; never overwrites
    Debug(DebugArgs),
    /// List or search the built-in problems
    List(ListArgs),
    /// Show a problem's statement and examples
    Show {
        #[command(flatten)]
        problem: ProblemArg,
        /// Show a worked solution instead, in the language of --lang if there is one
        #[arg(long)]
        solution: bool,
    },
    /// Show how to approach a problem
    Hint(ProblemArg),
    /// Write the site's starter code in the language of --lang; never overwrites
    New(NewArgs),
    /// Turn an example table into DIR/problem.toml; never overwrites
    Import(ImportArgs),
    /// Find a small input on which a solution is wrong
    Stress(StressArgs),
    /// Show several solutions' time and memory side by side
    Compare(CompareArgs),
    /// Judge every solution under a folder, for CI
    Verify(VerifyArgs),
    /// List your past submissions, or show one
    History(HistoryArgs),
    /// Suggest what to solve next, and say why
    Next,
    /// Start a timed mock exam; or show the running one, or its review
    Exam(ExamArgs),
    /// Check problems, not solutions: their cases, programs and kept solutions
    Check {
        /// Problems, or folders with problems under them [default: every built-in problem]
        #[arg(id = "names", value_name = "PROBLEM")]
        problems: Vec<PathBuf>,
        /// Run no solution
        #[arg(long)]
        cases_only: bool,
    },
    /// Print random valid inputs of a problem with their answers, one JSON object a line
    Inputs {
        #[command(flatten)]
        problem: ProblemArg,
        #[command(flatten)]
        sampling: SamplingArgs,
    },
    /// Show the toolchains found and the guards that are on
    Doctor,
    /// Print a completion script for a shell
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Format {
    Text,
    Json,
    Junit,
}

#[derive(Args)]
pub struct ProblemArg {
    /// A built-in id, a lesson's number, title or URL, a folder or a TOML file
    #[arg(value_name = "PROBLEM")]
    pub name: PathBuf,
}

#[derive(Args)]
pub struct ListArgs {
    /// Words that the id, title, lesson number or topics must hold
    pub words: Vec<String>,
    /// Only this level; repeatable
    #[arg(long = "level", value_name = "N", value_delimiter = ',', value_parser = level_parser())]
    pub levels: Vec<u8>,
    /// Only this topic, in English or Korean; repeat it to ask for all of several
    #[arg(long = "topic", value_name = "T", value_parser = topic_parser())]
    pub topics: Vec<&'static str>,
    /// Only problems that you have not passed
    #[arg(long)]
    pub unsolved: bool,
}

#[derive(Args)]
pub struct SamplingArgs {
    /// Repeat an earlier search [default: random]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// How many random inputs to try
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = value_parser!(u32).range(1..=1_000_000))]
    pub runs: u32,
}

impl From<&SamplingArgs> for Sampling {
    fn from(args: &SamplingArgs) -> Sampling {
        let seed = args.seed.unwrap_or_else(|| fastrand::u64(..1_000_000));
        Sampling { seed, runs: args.runs as usize, small_domain: 1000 }
    }
}

#[derive(Args)]
#[command(next_help_heading = "Common options")]
pub struct Options {
    /// A built-in id, a lesson number, a folder or a TOML file [default: found from the file]
    #[arg(short, long, global = true)]
    pub problem: Option<PathBuf>,
    /// The solution's language [default: from its extension]
    #[arg(long = "lang", global = true, value_name = "LANG", value_parser = language_parser())]
    pub language: Option<&'static Language>,
    /// The report's format
    #[arg(long, global = true, value_enum, default_value_t = Format::Text)]
    pub format: Format,
    /// In JSON, cut a large value to its start and its length
    #[arg(long, global = true)]
    excerpts: bool,
    /// The report's language [default: from the system's settings]
    #[arg(long, global = true, value_parser = locale_parser())]
    locale: Option<Locale>,
    /// Override the problem's time limit
    #[arg(long, global = true, value_name = "MS", value_parser = value_parser!(u64).range(1..=Limits::MAX_TIME_MS))]
    time_limit: Option<u64>,
    /// Override the problem's memory limit
    #[arg(long, global = true, value_name = "MB", value_parser = value_parser!(u64).range(1..=Limits::MAX_MEMORY_MB))]
    memory_limit: Option<u64>,
    /// Fail what the site would refuse, in place of a warning
    #[arg(long, global = true)]
    strict: bool,
    /// After the score, look for the cause of a failure [default: for the text report of submit]
    #[arg(long, global = true, overrides_with = "no_explain")]
    explain: bool,
    /// Do not look for the cause
    #[arg(long, global = true, overrides_with = "explain")]
    no_explain: bool,
    /// Look for the cause for about this long, as on a slow machine [default: 5]
    #[arg(long, global = true, value_name = "SECONDS", conflicts_with = "no_explain", value_parser = value_parser!(u64).range(1..=3600))]
    explain_time: Option<u64>,
    /// How many cases run at once [default: 1; for verify, stress and check, one a core]
    #[arg(short, long, global = true, value_name = "N", value_parser = value_parser!(u16).range(1..=256))]
    jobs: Option<u16>,
}

impl Options {
    pub fn locale(&self) -> Locale {
        self.locale.unwrap_or_else(Locale::of_system)
    }

    /// One case at a time unless told otherwise, for the steadiest figures.
    pub fn settings(&self) -> Settings {
        Settings {
            time_limit: self.time_limit.map(Duration::from_millis),
            memory_limit_mb: self.memory_limit,
            is_strict: self.strict,
            jobs: self.jobs.map_or(1, usize::from),
            keeps_whole_values: self.format == Format::Json && !self.excerpts,
            explains: self.explains(false),
            explain_time: self.explain_time.map_or(Settings::EXPLAIN_TIME, Duration::from_secs),
            repeats_short_calls: false,
        }
    }

    pub fn explains(&self, by_default: bool) -> bool {
        self.explain || self.explain_time.is_some() || by_default && !self.no_explain
    }

    /// For work in which only verdicts matter.
    pub fn jobs_or_cores(&self) -> usize {
        self.jobs.map_or_else(
            || std::thread::available_parallelism().map_or(1, NonZeroUsize::get),
            usize::from,
        )
    }
}

/// A language's extensions are accepted for its name.
fn language_parser() -> impl TypedValueParser<Value = &'static Language> {
    let names = language::ALL
        .iter()
        .map(|language| PossibleValue::new(language.name).aliases(language.extensions));
    PossibleValuesParser::new(names)
        .try_map(|name| Language::named(&name).ok_or("unknown language"))
}

pub fn level_parser() -> impl TypedValueParser<Value = u8> {
    value_parser!(u8).range(0..=i64::from(Entry::TOP_LEVEL))
}

pub fn topic_parser() -> impl TypedValueParser<Value = &'static str> {
    let names = |topic| [topic, topics::name(topic, Locale::Ko)];
    PossibleValuesParser::new(TOPICS.map(|topic| PossibleValue::new(topic).alias(names(topic)[1])))
        .try_map(move |given| {
            TOPICS.into_iter().find(|topic| names(topic).contains(&&*given)).ok_or("unknown topic")
        })
}

fn locale_parser() -> impl TypedValueParser<Value = Locale> {
    let korean = PossibleValue::new("ko").help("Korean, in the site's exact words");
    PossibleValuesParser::new([korean, PossibleValue::new("en").help("English")])
        .map(|name| if name == "ko" { Locale::Ko } else { Locale::En })
}
