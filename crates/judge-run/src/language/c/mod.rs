//! C. An array travels as a pointer and its lengths.

mod debug;
mod main_function;
mod program;
mod prototypes;
mod reserved;
mod toolchain;

use std::convert::identity;
use std::ffi::OsString;
use std::path::PathBuf;

use judge_model::problem::{Param, Signature};
use judge_model::value::Scalar;

use super::native::{probe, probed};
use super::{C_LIKE, Language, Launch, Wire, args, native};
use crate::Source;
use crate::builder::{BuildError, Builder, Step};
use crate::site_compiler::SiteCheck;

pub static C: Language = Language {
    name: "c",
    title: "C",
    extensions: &["c"],
    line_comment: "//",
    comments_and_literals: C_LIKE,
    tools: toolchain::TOOLS,
    site_check: Some(SiteCheck {
        compiler: "clang",
        steps: |source, start| vec![compile(source, start, &[C.submission_file().into()])],
    }),
    starter,
    is_reserved: reserved::is_reserved,
    build,
    read_fatal_error: |_, _| None,
    tidy_trace: identity,
    profiles: probe::PROFILES,
    slow_habit: |_, _| None,
    programs: Some(program::PROGRAMS),
    debugging: debug::DEBUGGING,
};

const DRIVER_HEADER: &str = include_str!("driver.h");
const DRIVER: &str = include_str!("driver.c");
/// The site's compiler takes as warnings what newer ones refuse.
const AS_ON_THE_SITE: [&str; 4] = [
    "-Wno-error=implicit-function-declaration",
    "-Wno-error=implicit-int",
    "-Wno-error=incompatible-pointer-types",
    "-Wno-error=int-conversion",
];
const REFUSE_LOCALS: &str = "-Werror=return-local-addr";

fn starter(signature: &Signature) -> String {
    let returns = signature.returns;
    let result = spell(returns.scalar).replace("const ", "") + &"*".repeat(returns.depth);
    let (note, value) = match (returns.levels(), returns.scalar) {
        (0, Scalar::Bool) => ("", "true"),
        (0, _) => ("", "0"),
        _ => ("    // Allocate the answer with malloc.\n", "NULL"),
    };
    format!(
        "#include <stdio.h>\n#include <stdbool.h>\n#include <stdlib.h>\n\n\
         {result} solution({}) {{\n{note}    {result} answer = {value};\n    return answer;\n}}\n",
        signature.list(declare)
    )
}

fn spell(scalar: Scalar) -> &'static str {
    match scalar {
        Scalar::Int => "int",
        Scalar::Long => "long long",
        Scalar::Double => "double",
        Scalar::Bool => "bool",
        Scalar::String => "const char*",
    }
}

fn declare(param: &Param) -> String {
    let (name, scalar) = (&param.name, spell(param.ty.scalar));
    let value = match param.ty.depth {
        1 => format!("{scalar} {name}[]"),
        depth => format!("{scalar}{} {name}", "*".repeat(depth)),
    };
    length_names(param).fold(value, |list, length| format!("{list}, size_t {length}"))
}

/// The parameters that follow an array.
fn length_names(Param { name, ty, .. }: &Param) -> impl Iterator<Item = String> {
    let lengths: &[&str] = match ty.depth {
        0 => &[],
        1 => &["len"],
        2 => &["rows", "cols"],
        _ => &["layers", "rows", "cols"],
    };
    lengths.iter().map(move |length| format!("{name}_{length}"))
}

/// A step that runs `start`, with the site's leniency, and then `rest`.
fn compile(source: &Source, start: &[OsString], rest: &[OsString]) -> Step {
    // Clang would refuse a global named `index`.
    let dialect = args!["-std=gnu17", "-fno-builtin-index", "-include", "prototypes.h"];
    Step::running([start, &dialect, &AS_ON_THE_SITE.map(Into::into), rest].concat())
        .file("prototypes.h", prototypes::missing_from(source))
        .file(&C.submission_file(), &source.text)
}

fn build(builder: &mut Builder<'_>) -> Result<Launch, BuildError> {
    let (source, file) = (&native::as_on_the_site(builder.source), C.submission_file());
    let compiler = args![&builder.toolchain.program];
    let is_probed = probe::is_needed(builder.profile);
    let with_headers =
        |step: Step| step.file("runtime.h", native::RUNTIME_HEADER).file("driver.h", DRIVER_HEADER);
    let mut driver = args![&builder.toolchain.program, "-c", "driver.c"];
    driver.push(if is_probed { "-DJUDGE_PROBED" } else { "-O2" }.into());
    let driver = with_headers(Step::running(driver)).file("driver.c", DRIVER);
    let driver = args![builder.support_step(&driver)?.join("driver.o")];
    let objects = [driver, native::runtime(builder)?, args!["-lm"]].concat();

    let alone = compile(source, &compiler, &["-w", "-c", &file].map(Into::into));
    let Some(main) = main_file(source, builder.signature) else {
        builder.step(&alone)?;
        return Err(BuildError::Misdeclared);
    };
    let with_main =
        |rest: Vec<OsString>| with_headers(compile(source, &compiler, &rest)).file("main.c", &main);
    let executable = if is_probed {
        let flags = [probed::flags(builder)?, args!["-fno-common", "-c", "main.c"]].concat();
        let compiled = builder.step(&with_main(flags))?;
        probed::link(builder, compiled, objects)?
    } else {
        let link = [args!["-O2", "main.c", "-o", native::EXECUTABLE, "-pthread"], objects].concat();
        build_judged(builder, |flags| with_main([flags, link.clone()].concat()), &alone)?
    };
    Ok(probe::prepared(Launch::new(executable, Vec::new(), Wire::BinaryWithLengths), builder))
}

fn main_file(source: &Source, signature: &Signature) -> Option<String> {
    let file = C.submission_file();
    let main = if !signature.is_program() {
        main_function::for_source(source, signature)?
    } else if source.has(r"\bvoid\s+main\s*\(\s*(void\s*)?\)") {
        // Its exit code would be whatever a register holds.
        "judge_status main() { judge_unused_main(); return 0; }\n".to_owned()
    } else {
        return Some(native::including(&file));
    };
    Some(native::preamble("driver.h", &file) + &main)
}

fn build_judged(
    builder: &mut Builder<'_>,
    with_driver: impl Fn(Vec<OsString>) -> Step,
    alone: &Step,
) -> Result<PathBuf, BuildError> {
    // GCC returns null in place of a local's address, which only its warning tells from any null.
    let returning_local = with_driver(args!["-w", "-DJUDGE_NULL_IS_LOCAL"]);
    let folder = if builder.is_cached(&returning_local) {
        builder.step(&returning_local)?
    } else {
        match builder.step(&with_driver(args![REFUSE_LOCALS])) {
            Err(BuildError::Refused(output)) if output.contains(&format!("[{REFUSE_LOCALS}]")) => {
                builder.step_or_diagnose(&returning_local, alone)?
            }
            Err(BuildError::Refused(_)) => {
                builder.step_or_diagnose(&with_driver(args!["-w"]), alone)?
            }
            built => built?,
        }
    };
    Ok(folder.join(native::EXECUTABLE))
}
