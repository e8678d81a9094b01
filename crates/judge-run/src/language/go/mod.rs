//! Go. The site's files have no package line.

mod crash;
mod debug;
mod program;
mod reserved;
mod toolchain;

use judge_model::problem::Signature;
use judge_model::value::{Scalar, Type};

use super::native::EXECUTABLE;
use super::{C_LIKE, Language, Launch, Wire, args, pattern, placeholder};
use crate::builder::{BuildError, Builder, Step};
use crate::{Profile, Source};

pub static GO: Language = Language {
    name: "go",
    title: "Go",
    extensions: &["go"],
    line_comment: "//",
    comments_and_literals: C_LIKE,
    tools: toolchain::TOOLS,
    site_check: None,
    starter,
    is_reserved: reserved::is_reserved,
    build,
    read_fatal_error: crash::read_fatal_error,
    tidy_trace: crash::tidy_trace,
    profiles: &[Profile::Timed],
    slow_habit: |_, _| None,
    programs: Some(program::PROGRAMS),
    debugging: debug::DEBUGGING,
};

const DRIVER: &str = include_str!("driver.go");
const FACTS: &str = include_str!("facts.go");
const FAULT: &str = include_str!("fault.go");
const CLOCK: &str = include_str!("clock.go");
const WINDOWS_CLOCK: &str = include_str!("clock_windows.go");
const HEAD: &str = "package main\n\nimport judge_driver \"submission/driver\"\n";
const PACKAGE_LINE: &str = r"^\s*(package\s+\w+;?)";

fn starter(signature: &Signature) -> String {
    let result = spell(signature.returns);
    let array = format!("{result}{{}}");
    let value = placeholder(signature.returns, [&array, "\"\"", "true", "0", "0"]);
    let params = signature.list(|param| format!("{} {}", param.name, spell(param.ty)));
    format!("func solution({params}) {result} {{\n    return {value}\n}}\n")
}

fn spell(ty: Type) -> String {
    let scalar = match ty.scalar {
        Scalar::Int => "int",
        Scalar::Long => "int64",
        Scalar::Double => "float64",
        Scalar::Bool => "bool",
        Scalar::String => "string",
    };
    "[]".repeat(ty.depth) + scalar
}

fn build(builder: &mut Builder<'_>) -> Result<Launch, BuildError> {
    let (toolchain, file) = (builder.toolchain, GO.submission_file());
    // Without this line a module gets the language of Go 1.16.
    let release =
        pattern(r"1\.\d+").find(&toolchain.version).map_or("1.18", |found| found.as_str());
    let step = Step::running(args![
        &toolchain.program,
        "build",
        "-trimpath",
        "-buildvcs=false",
        "-o",
        EXECUTABLE,
        "."
    ])
    .env("GOCACHE", builder.workshop()?)
    .env("CGO_ENABLED", "0")
    .env("GOTOOLCHAIN", "local")
    .env("GOPROXY", "off")
    .env("GOWORK", "off")
    // With nowhere to keep settings, go starts no telemetry process.
    .env("XDG_CONFIG_HOME", "none")
    .file("go.mod", format!("module submission\n\ngo {release}\n"))
    .file("driver/driver.go", DRIVER)
    .file("driver/facts.go", FACTS)
    .file("driver/fault.go", FAULT)
    .file("driver/clock.go", CLOCK)
    .file("driver/clock_windows.go", WINDOWS_CLOCK);
    let step = if builder.signature.is_program() {
        let text = as_program(builder.source).ok_or(BuildError::Misdeclared)?;
        step.file(&file, format!("{HEAD}//line {file}:1:1\n{text}"))
    } else {
        step.file("main.go", format!("{HEAD}\nfunc main() {{ judge_driver.Run(solution) }}\n"))
            .file(&file, format!("package main\n//line {file}:1:1\n{}", as_library(builder.source)))
    };
    match builder.step(&step) {
        Ok(folder) => {
            let launch = Launch::new(folder.join(EXECUTABLE), Vec::new(), Wire::Binary);
            let launch = Launch { translate_notes: crash::with_stack_overflow, ..launch };
            Ok(if builder.profile == Profile::Timed { launch.timed() } else { launch })
        }
        Err(BuildError::Refused(output)) => {
            let of_the_judge = pattern(r"^\.[/\\]main\.go:|^# submission$");
            let own: Vec<_> = output.lines().filter(|line| !of_the_judge.is_match(line)).collect();
            Err(if own.is_empty() {
                BuildError::Misdeclared
            } else {
                BuildError::Refused(own.join("\n") + "\n")
            })
        }
        Err(other) => Err(other),
    }
}

/// Drops a package line, and makes a leftover `main` nameless, which keeps its imports in use.
fn as_library(source: &Source) -> String {
    let package = source.find(PACKAGE_LINE).into_iter().map(|line| (line, String::new()));
    let main =
        source.find(r"\bfunc\s+(main)\s*\(").into_iter().map(|name| (name, "_   ".to_owned()));
    source.edited(package.chain(main))
}

/// Drops a package line, and has the driver watch `main`.
fn as_program(source: &Source) -> Option<String> {
    let package = source.find(PACKAGE_LINE).into_iter().map(|line| (line, String::new()));
    let brace = source.find(r"\bfunc\s+main\s*\(\s*\)\s*(\{)").pop()?;
    Some(source.edited(package.chain([(brace, "{ defer judge_driver.Watch()();".to_owned())])))
}
