//! C++20. The driver deduces the types that the user declared.

mod all_headers;
mod as_once_accepted;
mod debug;
mod habits;
mod probed;
mod program;
mod reserved;
mod site;
mod toolchain;
mod used_headers;

use std::convert::identity;
use std::ffi::OsString;
use std::path::PathBuf;

use judge_model::problem::Signature;
use judge_model::value::{Scalar, Type};

use super::native::probe;
use super::{C_LIKE, Language, Launch, Wire, args, native, placeholder};
use crate::Source;
use crate::builder::{BuildError, Builder, Step};

pub static CPP: Language = Language {
    name: "cpp",
    title: "C++",
    extensions: &["cpp", "cc", "cxx", "c++"],
    line_comment: "//",
    comments_and_literals: C_LIKE,
    tools: toolchain::TOOLS,
    site_check: Some(site::CHECK),
    starter,
    is_reserved: reserved::is_reserved,
    build,
    read_fatal_error: |_, _| None,
    tidy_trace: identity,
    profiles: probe::PROFILES,
    slow_habit: habits::on_line,
    programs: Some(program::PROGRAMS),
    debugging: debug::DEBUGGING,
};

const DRIVER: &str = include_str!("driver.hpp");
const UNCAUGHT: &str = include_str!("uncaught.cpp");
/// A function that ends without `return` would otherwise run on into whatever code follows it.
const TRAP_ON_MISSING_RETURN: [&str; 2] =
    ["-fsanitize=return", "-fsanitize-undefined-trap-on-error"];

fn starter(signature: &Signature) -> String {
    let result = spell(signature.returns);
    let value = placeholder(signature.returns, ["", " = \"\"", " = true", " = 0", " = 0"]);
    format!(
        "#include <string>\n#include <vector>\n\nusing namespace std;\n\n\
         {result} solution({}) {{\n    {result} answer{value};\n    return answer;\n}}\n",
        signature.list(|param| format!("{} {}", spell(param.ty), param.name))
    )
}

fn spell(ty: Type) -> String {
    let scalar = match ty.scalar {
        Scalar::Int => "int",
        Scalar::Long => "long long",
        Scalar::Double => "double",
        Scalar::Bool => "bool",
        Scalar::String => "string",
    };
    format!("{}{scalar}{}", "vector<".repeat(ty.depth), ">".repeat(ty.depth))
}

fn build(builder: &mut Builder<'_>) -> Result<Launch, BuildError> {
    let source = native::as_on_the_site(builder.source);
    let refusal = match build_from(builder, &source) {
        Err(BuildError::Refused(refusal)) => refusal,
        built => return built,
    };
    let mended = as_once_accepted::mended(&source, &refusal);
    match mended.map(|(source, objection)| (build_from(builder, &source), objection)) {
        // The compiler's words must not show a name that the user never wrote.
        Some((Err(BuildError::Refused(_)), Some(_))) | None => Err(BuildError::Refused(refusal)),
        Some((built, objection)) => {
            Ok(Launch { objections: objection.into_iter().collect(), ..built? })
        }
    }
}

fn build_from(builder: &mut Builder<'_>, source: &Source) -> Result<Launch, BuildError> {
    let file = CPP.submission_file();
    let uncaught =
        Step::running(args![&builder.toolchain.program, "-std=gnu++20", "-c", "uncaught.cpp"])
            .file("runtime.h", native::RUNTIME_HEADER)
            .file("uncaught.cpp", UNCAUGHT);
    let mut objects = native::runtime(builder)?;
    objects.push(builder.support_step(&uncaught)?.join("uncaught.o").into());
    let (arity, is_program) = (builder.signature.params.len(), builder.signature.is_program());
    let with_sources = |step: Step| {
        if is_program {
            return step.file(&file, &source.text).file("main.cpp", native::including(&file));
        }
        step.file(&file, with_synced_prints(source))
            .file("runtime.h", native::RUNTIME_HEADER)
            .file("driver.hpp", format!("{DRIVER}{}", deduction(arity)))
            .file("main.cpp", native::preamble("driver.hpp", &file) + MAIN)
    };
    let executable = if probe::is_needed(builder.profile) {
        probed::build(builder, with_sources, objects)?
    } else {
        build_judged(builder, source, with_sources, objects)?
    };
    Ok(probe::prepared(Launch::new(executable, Vec::new(), Wire::Binary), builder))
}

fn build_judged(
    builder: &mut Builder<'_>,
    source: &Source,
    with_sources: impl Fn(Step) -> Step,
    objects: Vec<OsString>,
) -> Result<PathBuf, BuildError> {
    let file = CPP.submission_file();
    let mut compiler = args![&builder.toolchain.program, "-std=gnu++20", "-O2", "-w", "-pthread"];
    compiler.extend(TRAP_ON_MISSING_RETURN.map(Into::into));
    if source.has(r"#\s*include\s*<bits/stdc\+\+\.h>") {
        compiler.extend(all_headers::flags(builder, &compiler)?);
    }
    let compile = |rest| Step::running([compiler.clone(), rest].concat());
    let alone = compile(args!["-c", &file]).file(&file, &source.text);
    let link = [args!["main.cpp", "-o", native::EXECUTABLE], objects].concat();
    Ok(builder.step_or_diagnose(&with_sources(compile(link)), &alone)?.join(native::EXECUTABLE))
}

/// Out of sync, `cout` keeps its prints in a buffer of its own, which a crash would lose.
fn with_synced_prints(source: &Source) -> String {
    let switches = source.find(r"\bsync_with_stdio\s*\(\s*(false|0|NULL)\s*\)");
    source.edited(switches.into_iter().map(|switch| (switch, "true".to_owned())))
}

/// Calls by name, so that default arguments apply.
const MAIN: &str = "judge_status main() {
    return judge_driver::judge_run(judge_parameters(::solution, 0), [](auto &&...judge_arguments) {
        return ::solution(static_cast<decltype(judge_arguments)>(judge_arguments)...);
    });
}
";

/// Picks the overload of this arity, or else the first parameters of the only `solution`.
fn deduction(arity: usize) -> String {
    let each =
        |prefix: &str| (0..arity).map(|index| format!("{prefix}P{index}")).collect::<Vec<_>>();
    let overload = |more_classes: &[&str], more_types: &[&str], rank: &str| {
        let joined = |first: Vec<String>, more: &[&str]| {
            first
                .iter()
                .map(String::as_str)
                .chain(more.iter().copied())
                .collect::<Vec<_>>()
                .join(", ")
        };
        format!(
            "template <{}>\njudge_driver::Parameters<{}> judge_parameters(Result (*)({}), {rank}) {{ return {{}}; }}\n",
            joined(each("class "), more_classes),
            each("").join(", "),
            joined(each(""), more_types),
        )
    };
    overload(&["class Result"], &[], "int")
        + &overload(&["class Result", "class... Rest"], &["Rest..."], "long")
}
